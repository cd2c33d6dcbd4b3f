import { expect, test } from "vitest";
import { brokenCells, play } from "./play.ts";
import { puzzleOf } from "./rules.ts";

const puzzle = puzzleOf(["....", ".O.O", ".X..", "..X#"]);
const after = (...moves) =>
  moves.reduce((state, [cell, mark]) => play.move(puzzle, state, { cell, mark }), play.start(puzzle));

test("clues and blocks stay, and marks can be rubbed out", () => {
  expect(after([5, "X"], [15, "O"], [0, "O"], [0, "."]).rows).toEqual(puzzle.rows);
  expect(() => after([16, "O"])).toThrow(RangeError);
});

test("a hint starts with a mistake, even one that breaks no rule yet", () => {
  expect(play.hint(puzzle, after([1, "O"], [0, "O"]))).toMatchObject({
    move: { cell: 0, mark: "." },
    texts: [expect.stringContaining("mistake"), expect.anything(), expect.anything()],
  });
  expect(play.hint(puzzle, after([0, "O"], [6, "O"]))).toMatchObject({
    move: { cell: 6, mark: "." },
    cells: [6, 5, 7],
  });
  expect(brokenCells(after([6, "O"]).rows)).toEqual([5, 6, 7]);
});

test("any filling that obeys the rule wins, whatever answer is stored", () => {
  const loose = { ...puzzleOf(["OO.."]), solution: ["OOXO"] };
  expect([["OOXX"], ["OOOX"], ["OOX."]].map((rows) => play.isFinished(loose, { rows }))).toEqual([true, false, false]);
});
