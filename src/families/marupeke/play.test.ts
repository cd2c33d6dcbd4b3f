import { expect, test } from "vitest";
import { brokenCells, play } from "./play.ts";
import { makePuzzle } from "./rules.ts";

const puzzle = makePuzzle(["X#.O", "....", "X.O.", "...O"]);
const after = (...moves) =>
  moves.reduce((state, [cell, mark]) => play.move(puzzle, state, { cell, mark }), play.start(puzzle));

test("clues and blocks stay, and marks can be rubbed out", () => {
  expect(after([0, "O"], [1, "O"], [2, "O"], [2, "."]).rows).toEqual(puzzle.rows);
  expect(() => after([16, "O"])).toThrow(RangeError);
});

test("a hint starts with a mistake, even one that breaks no rule yet", () => {
  expect(play.hint(puzzle, after([4, "O"], [2, "X"]))).toMatchObject({
    move: { cell: 2, mark: "." },
    texts: expect.arrayContaining(["There is a mistake in row 1.", "Suppose that your X in r1c3 is right."]),
  });
  expect(play.hint(puzzle, after([2, "X"], [4, "X"]))).toMatchObject({
    move: { cell: 4, mark: "." },
    cells: [4, 0, 8],
  });
  expect(brokenCells(after([4, "X"]).rows)).toEqual([0, 4, 8]);
});

test("any filling that obeys the rule wins, whatever answer is stored", () => {
  const loose = { ...makePuzzle(["OO.."]), solution: ["OOXO"] };
  expect([["OOXX"], ["OOOX"], ["OOX."]].map((rows) => play.isFinished(loose, { rows }))).toEqual([true, false, false]);
});
