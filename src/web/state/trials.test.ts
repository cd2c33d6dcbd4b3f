import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { BrowserModel } from "../../../test/web/browser-model.ts";
import { familyNamed, parsePuzzle } from "../../index.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { Game } from "./records/game.ts";

const BOARD = parsePuzzle("..../..../....");
const openStore = () => new BrowserModel().openTab().store;
const show = ({ position: { state, trials } }) => [...trials.map(({ before }) => before.state), state].map(readRow);
const readRow = ({ rows }) => rows[0];

afterEach(() => vi.useRealTimers());

test("a game with trials is a stack of boards, through undo, redo, reloads and an export", () => {
  const step = fc.oneof(
    fc.constantFrom("beginTrial", "keepTrial", "dropTrial", "undo", "redo", "restart", "reload"),
    fc.record({ cell: fc.nat(3), mark: fc.constantFrom("O", "X", ".") }),
  );
  const change = (stack, action) => {
    const top = stack.at(-1);
    if (action === "beginTrial") return [...stack, top];
    if (action === "keepTrial") return stack.length > 1 ? stack.toSpliced(-2, 1) : stack;
    if (action === "dropTrial") return stack.length > 1 ? stack.slice(0, -1) : stack;
    if (action === "restart") return ["...."];
    return top[action.cell] === action.mark ? stack : stack.with(-1, [...top].with(action.cell, action.mark).join(""));
  };
  const property = fc.property(fc.array(step, { maxLength: 30, size: "max" }), (actions) => {
    const tab = new BrowserModel().openTab();
    let [stacks, at] = [[["...."]], 0];
    for (const action of actions) {
      const game = new Game(tab.store, BOARD);
      if (action === "restart" && !game.canRestart) continue;
      if (action === "reload") tab.reload();
      else if (action.mark) game.move(action);
      else game[action]();
      if (action === "undo") at = Math.max(0, at - 1);
      else if (action === "redo") at = Math.min(stacks.length - 1, at + 1);
      else if (action !== "reload" && change(stacks[at], action) !== stacks[at])
        [stacks, at] = [[...stacks.slice(0, at + 1), change(stacks[at], action)], at + 1];
      expect(show(new Game(tab.store, BOARD))).toEqual(stacks[at]);
    }
    const elsewhere = openStore();
    importBackup(elsewhere, exportBackup(tab.store));
    expect(new Game(elsewhere, BOARD).position).toEqual(new Game(tab.store, BOARD).position);
  });
  fc.assert(property, { numRuns: 60 });
});

// Both tabs have seen the first turns. Then each acts without hearing of the other, the first tab first.
test.each([
  ["a sure move outlasts a trial that its tab never saw", "", "begin 0 drop", "1", [".O.."]],
  ["and is no part of that trial", "", "begin 0", "1", [".O..", "OO.."]],
  ["even if the trial is dropped after it", "", "begin 0 wait drop", "1", [".O.."]],
  ["a move in a trial that has just been dropped goes with it", "begin 0", "drop", "1", ["...."]],
  ["a move in a trial that has just been kept stays", "begin 0", "keep", "1", ["OO.."]],
  ["unless the trial round that one was dropped", "begin begin", "keep drop", "1", ["...."]],
  ["two drops end one trial", "begin 0 begin 1", "drop", "drop", ["....", "O..."]],
  ["two keeps end one trial", "begin 0 begin 1", "keep", "keep", ["....", "OO.."]],
  ["a trial that was kept is not dropped after all", "begin 0", "keep", "drop", ["O..."]],
  ["keeping a trial leaves open one that was begun inside it", "begin 0", "begin 1", "keep", ["O...", "OO.."]],
])("between tabs, %s", (_, shared, first, second, expected) => {
  const browser = new BrowserModel();
  const games = [browser.openTab(), browser.openTab()].map(({ store }) => new Game(store, BOARD));
  const play = (game, turns = "") => {
    for (const turn of turns.split(" ").filter(Boolean)) {
      vi.setSystemTime(Date.now() + 1000);
      if (/\d/.test(turn)) game.move({ cell: Number(turn), mark: "O" });
      else game[`${turn}Trial`]();
    }
  };
  play(games[0], shared);
  browser.settle();
  const [early, late] = first.split("wait");
  play(games[0], early);
  play(games[1], second);
  play(games[0], late);
  browser.settle();
  expect(games.map(show)).toEqual([expected, expected]);
});

test("dropping a trial takes back its pencil marks, and its presses from the count", () => {
  const game = new Game(openStore(), parsePuzzle("Trading Post"));
  game.move({ tile: 1 });
  game.pencil({ 0: "sure" });
  const { state, notes, moves } = game.position;
  game.beginTrial();
  game.pencil({ 0: "", 1: "tried" });
  // The second move is a wrong button, which resets the box.
  for (const move of [{ tile: 1 }, { button: 1 }]) game.move(move);
  expect(game.position).toMatchObject({ moves: [], trials: { length: 1 } });
  game.dropTrial();
  expect(game.position).toEqual(expect.objectContaining({ state, notes, moves, trials: [] }));
});

test("a win inside trials keeps them all, and its moves are a solution", () => {
  const puzzle = parsePuzzle("Trading Post");
  const [game, { play }] = [new Game(openStore(), puzzle), familyNamed("morajai")];
  while (!game.position.isWon) {
    game.beginTrial();
    game.move(play.hint(puzzle, game.position.state).move);
  }
  game.dropTrial();
  expect(game.position).toMatchObject({ isWon: true, trials: [], moves: { length: 9 + 4 } });
});

test("Mental play has no trials", () => {
  const puzzle = parsePuzzle('{"family":"wang","width":2,"height":1,"mental":true,"pieces":[{"sides":[0,1,0,1]}]}');
  const game = new Game(openStore(), puzzle);
  game.beginTrial();
  game.move({ place: { piece: 0, x: 0, y: 0 } });
  game.dropTrial();
  expect(game.position).toMatchObject({ trials: [], state: { placements: { length: 1 } } });
});
