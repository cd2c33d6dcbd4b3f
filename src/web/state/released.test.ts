import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { BrowserModel } from "../../../test/web/browser-model.ts";
import { unpackPuzzle } from "./link.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { BOX_ENTRY } from "./records/box-entry.ts";
import { listDrafts } from "./records/drafts.ts";
import { Game } from "./records/game.ts";
import { listReceipts } from "./records/receipts.ts";
import { countStreak, readResults } from "./records/results.ts";

// Version 0.4 was played in Chromium on what version 0.2 had stored. Its fixture has what it added, and its export.
const [older, newer] = ["0.2", "0.4"].map((version) =>
  JSON.parse(readFileSync(new URL(`../../../test/fixtures/browser-storage-${version}.json`, import.meta.url))),
);
const openStore = (items) => new BrowserModel(items).openTab().store;
const openStorage = () => openStore({ ...older.storage, ...newer.storage });

function openBackup(text) {
  const store = openStore();
  importBackup(store, text);
  return store;
}

afterEach(() => vi.useRealTimers());

test.each([
  ["storage", openStorage],
  ["export", () => openBackup(JSON.stringify(newer.backup))],
  ["storage, exported again,", () => openBackup(exportBackup(openStorage()))],
])("the %s of version 0.4 opens whole", (_, open) => {
  vi.setSystemTime(`${newer.daily.date}T18:00:00Z`);
  const store = open();
  expect(countStreak(store)).toBe(2);
  expect([older, newer].map(({ daily }) => readResults(store, daily.date))).toMatchObject([
    { morajai: { seconds: 4, hints: 19 } },
    { marupeke: { seconds: 2, hints: 0 } },
  ]);

  const continued = new Game(store, older.daily.puzzles[0].puzzle);
  expect(continued.position.moves.map(({ cell }) => cell)).toEqual([1, 2, 3]);
  expect([continued.position.notes, continued.tally.hints]).toEqual([{ 7: "O" }, 1]);
  expect(new Game(store, newer.daily.puzzles[0].puzzle).position.isWon).toBe(true);
  const joined = new Game(store, unpackPuzzle(newer.links[0].split("/")[2]));
  const boards = Array.from({ length: 5 }, () => [joined.position.state.rows.join("/"), joined.undo()][0]);
  expect(boards).toEqual(["OOX/.../...", "OO./.../...", "OO./.X./...", "OO./.../...", "OO./.../..X"]);

  expect(listDrafts(store)).toMatchObject([
    { text: "{ half typed", puzzle: { family: "wang" }, at: 2, history: { length: 3 } },
    { at: 0, history: [{ puzzle: { rows: { length: 4 } } }, { puzzle: { rows: { length: 5 } } }] },
    { puzzle: { name: "Noon", rows: ["X.OX.", "....O", "O..##", "....X", "X..X."] }, at: 2, history: { length: 4 } },
    { puzzle: { rows: ["X#.O", "....", "X.O.", "...O"] } },
    { puzzle: { family: "morajai" } },
  ]);
  expect(listReceipts(store).map(({ title }) => title)).toEqual(["Noon", "Dawn"]);
  expect(store.read(BOX_ENTRY)).toMatchObject({ goals: Array(4).fill("yellow"), guide: { done: 2 } });
});
