import { afterEach, expect, test, vi } from "vitest";
import { parsePuzzle } from "../../index.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { recordClock } from "./records/clock.ts";
import { Game, removeGames } from "./records/game.ts";
import { countLongestStreak, countStreak, recordLineup, recordWin } from "./records/results.ts";
import { Store } from "./store.ts";

afterEach(() => vi.useRealTimers());

test.each([
  { begun: "02T23:57", won: "03T00:02", streak: 2 },
  { begun: "03T00:01", won: "03T00:02", streak: 0 },
  { begun: "02T23:57", won: "04T00:02", streak: 0 },
])("the daily of the 2nd, begun at $begun and won at $won, leaves a streak of $streak", (times) => {
  const [store, elsewhere] = [new Store(), new Store()];
  for (const [day, text, begun, won] of [
    ["01", "OO.", "01T12:00", "01T12:05"],
    ["02", "XX.", times.begun, times.won],
  ]) {
    const puzzle = parsePuzzle(text);
    recordLineup(store, `2027-03-${day}`, [{ family: "marupeke", puzzle }]);
    for (const time of [begun, won]) {
      vi.setSystemTime(`2027-03-${time}Z`);
      new Game(store, puzzle).tick();
    }
    recordWin(store, puzzle, { seconds: 2, hints: 0 });
  }
  removeGames(store);
  importBackup(elsewhere, exportBackup(store));
  expect([store, elsewhere].map(countStreak)).toEqual([times.streak, times.streak]);
});

/** Wins the daily of a day in March 2027, at a time in UTC. */
function win(store, day, time) {
  const puzzle = parsePuzzle(`OO${".".repeat(Number(day))}`);
  vi.setSystemTime(`2027-03-${time}Z`);
  recordLineup(store, `2027-03-${day}`, [{ family: "marupeke", puzzle }]);
  recordWin(store, puzzle, { seconds: 2, hints: 0 });
}

test("a streak follows the site's time zone", () => {
  const store = new Store();
  recordClock(store, { timeZone: "America/Los_Angeles" });
  win(store, "01", "02T07:00");
  win(store, "02", "03T07:00");
  vi.setSystemTime("2027-03-04T07:59Z");
  expect(countStreak(store)).toBe(2);
  vi.setSystemTime("2027-03-04T08:00Z");
  expect([countStreak(store), countLongestStreak(store)]).toEqual([0, 2]);
});

test.each([
  { clock: { timeZone: "America/Los_Angeles", reached: "2027-03-02" }, now: "02T02:00", next: ["03", "04T07:00"] },
  { clock: { timeZone: "America/Los_Angeles" }, now: "02T02:00", next: ["03", "04T07:00"] },
  { clock: { timeZone: "Pacific/Auckland", shortDays: ["2027-03-03"] }, now: "03T20:00", next: ["04", "03T21:00"] },
])("wins from the days of UTC keep their streak after a move to $clock", ({ clock, now, next }) => {
  const store = new Store();
  win(store, "01", "01T20:00");
  win(store, "02", "02T01:00");
  recordClock(store, clock);
  vi.setSystemTime(`2027-03-${now}Z`);
  expect(countStreak(store)).toBe(2);
  win(store, ...next);
  expect([countStreak(store), countLongestStreak(store)]).toEqual([3, 3]);
});

test("the longest streak is the longest run of days, and a day that is solved late is in none", () => {
  const store = new Store();
  for (const day of ["01", "03", "04", "05", "07", "08"]) win(store, day, `${day}T12:00`);
  win(store, "06", "08T13:00");
  expect([countStreak(store), countLongestStreak(store)]).toEqual([2, 3]);
});
