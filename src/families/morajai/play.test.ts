import { expect, test } from "vitest";
import { parsePuzzle } from "../../index.ts";
import { play } from "./play.ts";

const after = (puzzle, ...moves) => moves.reduce((state, move) => play.move(puzzle, state, move), play.start(puzzle));

test("a lit button goes dark when its corner changes, and a wrong button resets the box", () => {
  const box = parsePuzzle("Trading Post");
  expect(after(box, { button: 3 }).lit).toEqual([false, false, true, false]);
  expect(after(box, { button: 3 }, { tile: 6 }, { tile: 9 }).lit).toEqual([false, false, false, false]);
  expect(after(box, { tile: 1 }, { button: 3 }, { button: 1 })).toEqual(play.start(box));
});

test("a hint says when the box is lost, and starts it again", () => {
  const box = parsePuzzle("O.O/.../O.W:OO.O");
  const lost = after(box, { tile: 1 });
  const { texts, move } = play.hint(box, lost);
  expect(texts[0]).toContain("no longer be won");
  expect(play.move(box, lost, move)).toEqual(play.start(box));
});
