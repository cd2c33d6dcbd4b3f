import { afterEach, expect, test, vi } from "vitest";
import { parsePuzzle } from "../../index.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { listOffered, recordLineup, recordWin } from "./records/results.ts";
import { formatClock, writeShareText } from "./share.ts";
import { listResults, summarise } from "./statistics.ts";
import { Store } from "./store.ts";

afterEach(() => vi.useRealTimers());

const SITE = { title: "Morning Grid", timeZone: "UTC", address: "https://example.com/", pagesThrough: "2027-03-01" };

/** Two days with an estimate of two minutes for each puzzle. The Wang puzzle is never solved. */
function playTwoDays() {
  const store = new Store();
  for (const [day, texts, results] of [
    [
      "2027-03-01",
      ["OO.", "Tunnel"],
      [
        { seconds: 121, hints: 0 },
        { seconds: 5, hints: 2 },
      ],
    ],
    [
      "2027-03-02",
      ["XX.", "Trading Post"],
      [
        { seconds: 120, hints: 0 },
        { seconds: 3727, hints: 0 },
      ],
    ],
  ]) {
    vi.setSystemTime(`${day}T12:00Z`);
    const [grid, box] = texts.map((text) => parsePuzzle(text));
    const dailies = [grid, parsePuzzle("[(1, 0, 3, 2), (3, 2, 1, 0)]"), box];
    recordLineup(
      store,
      day,
      dailies.map((puzzle) => ({ family: puzzle.family, puzzle, stars: 2, minutes: 2 })),
    );
    for (const [k, puzzle] of [grid, box].entries()) recordWin(store, puzzle, results[k]);
  }
  return store;
}

test("a shared result is a square of medals, with the day's page if it has one", () => {
  const store = playTwoDays();
  expect(writeShareText(store, SITE, "2027-03-02").split("\n")).toEqual([
    "Morning Grid, 2 Mar 2027",
    "⭕⭕⭕ Marupeke 2:00",
    "▫️▫️▫️ Wang",
    "🟪🟪▫️ Mora Jai 1:02:07",
    "🔥 2 days",
    "https://example.com/#/day/2027-03-02",
  ]);
  vi.setSystemTime("2027-03-03T12:00Z");
  expect(writeShareText(store, SITE, "2027-03-01").split("\n").slice(1)).toEqual([
    "⭕⭕▫️ Marupeke 2:01",
    "▫️▫️▫️ Wang",
    "🟪▫️▫️ Mora Jai 0:05",
    "https://example.com/day/2027-03-01/",
  ]);
});

test("statistics take their times from results without hints, and survive an export", () => {
  const store = new Store();
  importBackup(store, exportBackup(playTwoDays()));
  expect(summarise(listResults(store))).toEqual({ solved: 4, unaided: 3, quick: 1, best: 120, median: 121 });
  expect(summarise([10, 40, 20, 90].map((seconds) => ({ seconds, hints: 0 }))).median).toBe(30);
  expect(summarise([])).toEqual({ solved: 0, unaided: 0, quick: 0 });
});

test("a clock shows hours only when it has some", () => {
  expect([0, 3599, 3600].map(formatClock)).toEqual(["0:00", "59:59", "1:00:00"]);
});

test("a day that is not loaded is taken to have the families that the site's last days have", () => {
  const [store, site] = [new Store(), { ...SITE, days: ["2027-03-01", "2027-03-02"] }];
  expect(listOffered(store, site, "2027-03-01")).toEqual(["marupeke", "wang", "morajai"]);
  recordLineup(store, "2027-03-02", [{ family: "marupeke", puzzle: parsePuzzle("OO.") }]);
  expect(listOffered(store, site, "2027-03-01")).toEqual(["marupeke"]);
});
