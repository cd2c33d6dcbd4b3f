import { expect, test } from "vitest";
import { Alphabet, createGridPlay } from "./index.ts";

// A toy puzzle: write as many lamps, L, as the clue says, and leave the other cells empty.
const count = (rows) => rows.join("").replace(/[^L]/g, "").length;
const play = createGridPlay({
  alphabet: new Alphabet({ marks: { L: "l", 1: "", 2: "" }, clueOnly: ["1", "2"] }),
  findFault: (rows) => (rows[0].includes("LL") ? { text: "Two lamps touch.", cells: [] } : undefined),
  isComplete: (rows, puzzle) => count(rows) === Number(puzzle.rows[0][0]),
  hint: () => undefined,
});
const puzzle = { rows: ["2...."] };
const write = (...cells) =>
  cells.reduce((state, cell) => play.move(puzzle, state, { cell, mark: "L" }), play.start(puzzle));

test("a player cannot write a mark that is only for clues", () => {
  expect(() => play.move(puzzle, play.start(puzzle), { cell: 1, mark: "1" })).toThrow("A mark is L or a dot, not 1.");
});

test("the family's rules say when a grid is won, though cells are empty", () => {
  expect([write(1), write(1, 2), write(1, 3)].map((state) => play.isFinished(puzzle, state))).toEqual([
    false,
    false,
    true,
  ]);
});
