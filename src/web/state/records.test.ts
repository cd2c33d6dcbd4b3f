import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BrowserModel } from "../../../test/web/browser-model.ts";
import { parsePuzzle } from "../../index.ts";
import { BLANK_TILE, makePaintedPuzzle, paintSide, pairColors } from "../families/wang/painting.ts";
import { paintDraft } from "../studio/draft-edits.ts";
import { packPuzzle, unpackPuzzle } from "./link.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { BOX_ENTRY } from "./records/box-entry.ts";
import { deleteDraft, listDrafts, readDraft } from "./records/drafts.ts";
import { Game, removeGames } from "./records/game.ts";
import { identifyPuzzle } from "./records/identity.ts";
import { listReceipts, removeReceipt } from "./records/receipts.ts";
import { readResults, recordLineup } from "./records/results.ts";

const { daily, links, storage } = JSON.parse(
  readFileSync(new URL("../../../test/fixtures/browser-storage-0.2.json", import.meta.url)),
);
const openTab = (items) => new BrowserModel(items).openTab();
const PAIR = parsePuzzle("OO./...");

test("each game of version 0.2 opens, whether it was a daily or a link", () => {
  const { store } = openTab(storage);
  const puzzles = [
    ...daily.puzzles.map(({ puzzle }) => puzzle),
    ...links.map((link) => unpackPuzzle(link.split("/")[2])),
  ];
  const games = puzzles.map((puzzle) => new Game(store, puzzle));
  expect(games.map(({ position }) => position.moves.length)).toEqual([4, 2, 19, 1, 1, 1]);
  expect({ isWon: games[2].position.isWon, ...games[2].tally }).toEqual({ isWon: true, seconds: 4, hints: 19 });
  games[0].redo();
  games[0].move({ cell: 1, mark: "X" });
  expect(new Game(store, puzzles[0]).position).toMatchObject({ moves: { length: 6 }, notes: { 99: "O" } });
});

test("a result of version 0.2 stays with its puzzle when boards are removed, and passes to no other", () => {
  const { store } = openTab(storage);
  removeGames(store);
  expect(new Game(store, daily.puzzles[0].puzzle).canRestart).toBe(false);
  recordLineup(store, daily.date, daily.puzzles);
  expect(readResults(store, daily.date)).toMatchObject({ morajai: { score: "15 presses, par 15" } });
  recordLineup(store, daily.date, [{ family: "morajai", puzzle: parsePuzzle("Tunnel") }]);
  expect(readResults(store, daily.date)).toEqual({});
});

test("a draft or receipt of version 0.2 that is deleted stays deleted, and its originals are left alone", () => {
  const tab = openTab(storage);
  deleteDraft(tab.store, listDrafts(tab.store)[0].id);
  removeReceipt(tab.store, listReceipts(tab.store)[0].receipt);
  tab.reload();
  expect(
    listDrafts(tab.store)
      .map(({ puzzle }) => puzzle.family)
      .sort(),
  ).toEqual(["morajai", "wang"]);
  expect(listReceipts(tab.store)).toEqual([]);
  expect(Object.fromEntries(tab.items)).toMatchObject(storage);
});

test("presses that version 0.2 saved for another box are dropped", () => {
  const tab = openTab();
  tab.store.write({ name: "my box" }, undefined, parsePuzzle("Tunnel"));
  tab.store.write({ name: "my place" }, undefined, { solution: [1, 4, 6, 8, 4, 8, 4, 4, 4], done: 3 });
  tab.reload();
  expect(tab.store.read(BOX_ENTRY)).toEqual({
    name: "Tunnel",
    tiles: parsePuzzle("Tunnel").tiles,
    goals: Array(4).fill("orange"),
  });
});

test("a puzzle's id is the same as a daily and by a link, and is the one that players' records are stored under", () => {
  for (const { puzzle } of daily.puzzles)
    expect(identifyPuzzle(unpackPuzzle(packPuzzle({ ...puzzle, name: "Other" }))).id).toBe(identifyPuzzle(puzzle).id);
  expect(daily.puzzles.map(({ puzzle }) => identifyPuzzle(puzzle).id)).toMatchInlineSnapshot(`
    [
      "4a42ee92b5be1c04dec61f9f7c9a070b",
      "4bd7db1ef4ee5330b77699251194b735",
      "268664244faad921be9e6abf769cdf88",
    ]
  `);
});

test("a move from a tab that has not yet heard of the win leaves the board won", () => {
  const browser = new BrowserModel();
  const [winner, late] = [browser.openTab(), browser.openTab()].map(({ store }) => new Game(store, parsePuzzle("OO.")));
  winner.move({ cell: 2, mark: "X" });
  for (const mark of ["O", ".", "O"]) late.move({ cell: 2, mark });
  browser.settle();
  expect([winner, late].map(({ position }) => position.state.rows)).toEqual([["OOX"], ["OOX"]]);
});

test("in Mental play a restart can be undone, and a placement cannot", () => {
  const puzzle = parsePuzzle('{"family":"wang","width":2,"height":1,"mental":true,"pieces":[{"sides":[0,1,0,1]}]}');
  const game = new Game(openTab().store, puzzle);
  game.move({ place: { piece: 0, x: 0, y: 0 } });
  game.restart();
  game.undo();
  expect({ placed: game.position.state.placements.length, canUndo: game.canUndo }).toEqual({
    placed: 1,
    canUndo: false,
  });
});

test("a game that was played apart on two devices is not mixed by an import, however often it is imported", () => {
  const [here, there] = [openTab().store, openTab().store];
  const game = new Game(here, PAIR);
  game.move({ cell: 3, mark: "O" });
  for (const cell of [2, 4]) new Game(there, PAIR).move({ cell, mark: "X" });
  expect([1, 2].map(() => importBackup(here, exportBackup(there)))).toEqual([1, 0]);
  expect(game.position.state.rows).toEqual(["OOX", ".X."]);
  for (let k = 0; k < 3; k++) game.undo();
  expect(game.position.state.rows).toEqual(["OO.", "O.."]);
});

test("Undo and Redo pass through two games that began alike and were then played apart", () => {
  const [here, there] = [openTab().store, openTab().store];
  const [game, other] = [here, there].map((store) => new Game(store, PAIR));
  game.beginTrial();
  game.move({ cell: 5, mark: "O" });
  importBackup(there, exportBackup(here));
  game.move({ cell: 3, mark: "O" });
  for (const cell of [2, 4]) other.move({ cell, mark: "X" });
  importBackup(here, exportBackup(there));
  const walk = (step) => Array.from({ length: 5 }, () => [game[step](), game.position.state.rows.join("/")][1]);
  expect(walk("undo")).toEqual(["OOX/..O", "OO./..O", "OO./...", "OO./...", "OO./O.O"]);
  expect(walk("redo")).toEqual(["OO./...", "OO./...", "OO./..O", "OOX/..O", "OOX/.XO"]);
});

test.each([
  ["a draft of no family", '"family":"wang"', '"family":"chess"'],
  ["a colour that there is not", '"tiles":["pink"', '"tiles":["teal"'],
  ["a time that is text", '"seconds":4', '"seconds":"4"'],
  ["another format", "progress/1", "progress/2"],
])("a backup with %s is refused whole", (_, right, wrong) => {
  const tab = openTab();
  const text = exportBackup(openTab(storage).store).replace(right, wrong);
  expect(() => importBackup(tab.store, text)).toThrow(/nothing was imported/);
  expect(tab.items.size).toBe(0);
});

test("whatever is painted and named can be imported from a backup", () => {
  const color = fc.nat(10);
  const choices = fc.record({
    size: fc.record({ width: fc.integer({ min: 1, max: 4 }), height: fc.integer({ min: 1, max: 4 }) }),
    loop: fc.constantFrom("none", "x", "y", "both"),
    pair: fc.tuple(color, color),
    brush: fc.oneof(color, fc.constant("*")),
    name: fc.string({ unit: "binary", minLength: 1 }),
  });
  const property = fc.property(choices, ({ size, loop, pair, brush, name }) => {
    const board = {
      ...size,
      cells: Array(size.width * size.height).fill(BLANK_TILE),
      loop,
      frame: loop === "both" ? undefined : 0,
    };
    const { store } = openTab();
    paintDraft(store, "a", {
      puzzle: { ...makePaintedPuzzle(paintSide(pairColors(board, ...pair), 0, 1, brush)), name },
    });
    expect(importBackup(openTab().store, exportBackup(store))).toBe(1);
  });
  fc.assert(property, { numRuns: 60 });
});

test("a backup brings back a draft that was deleted here, and deletes none that was deleted elsewhere", () => {
  const { store } = openTab();
  paintDraft(store, "a", { puzzle: PAIR });
  const withDraft = exportBackup(store);
  deleteDraft(store, "a");
  const withoutDraft = exportBackup(store);
  for (const backup of [withDraft, withoutDraft]) {
    importBackup(store, backup);
    expect(readDraft(store, "a")?.puzzle).toEqual(PAIR);
  }
});
