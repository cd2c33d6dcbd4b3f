import { expect, test } from "vitest";
import { parsePuzzle } from "../../index.ts";
import { wang } from "./family.ts";

const { play } = wang;
const of = (fields) => parsePuzzle(JSON.stringify({ family: "wang", height: 1, ...fields }));
const after = (puzzle, ...moves) => moves.reduce((state, move) => play.move(puzzle, state, move), play.start(puzzle));
const put = (piece, x, from) => ({ place: { piece, x, y: 0 }, from });
const where = ({ placements }) =>
  placements
    .toSorted((a, b) => a.x - b.x)
    .map(({ piece, x }) => `${piece}@${x}`)
    .join(" ");
const CHAIN = [0, 1, 2].map((k) => ({ sides: [9, k + 1, 9, k], count: 1 }));

test("the tray keeps to its counts, givens stay, and a covered piece goes back", () => {
  const puzzle = of({ width: 3, pieces: CHAIN, start: [{ piece: 2, x: 2, y: 0, fixed: true }] });
  expect(where(after(puzzle, put(0, 1), put(0, 0), put(1, 2), { lift: 2 }, { turn: 1 }))).toBe("0@1 2@2");
  expect(play.hint(puzzle, after(puzzle, put(0, 1))).move).toEqual({ lift: 1 });
  expect(play.isFinished(puzzle, after(puzzle, put(0, 1), put(1, 1), put(0, 0)))).toBe(true);
});

test("in Mental play a placement is final, and a wrong one ends the attempt", () => {
  const puzzle = of({ width: 3, pieces: CHAIN, mental: true });
  expect(where(after(puzzle, put(0, 0), { lift: 0 }, { lock: 0 }, put(1, 0)))).toBe("0@0");
  const lost = after(puzzle, put(0, 1), put(1, 2));
  expect([where(lost), lost.failed, play.hint(puzzle, lost).move]).toEqual(["0@1", true, { restart: true }]);
});

test("in Shuffle, covered pieces take the cells that were left if they fit, and otherwise go to the tray", () => {
  const domino = { cells: [0, 1].map((x) => ({ x, y: 0, sides: [0, 0, 0, 0] })) };
  const start = [
    [0, 0],
    [1, 2],
    [2, 3],
  ].map(([piece, x]) => ({ piece, x, y: 0 }));
  const puzzle = of({ width: 4, mode: "shuffle", pieces: [domino, ...CHAIN.slice(0, 2)], start });
  expect(where(after(puzzle, put(0, 2, 1)))).toBe("1@0 2@1 0@2");
  expect(where(after(puzzle, put(0, 1, 0)))).toBe("1@0 0@1 2@3");
  expect(where(after(puzzle, put(2, 0, 3)))).toBe("2@0 1@2");
  expect(where(after(puzzle, put(2, 0, 3), put(2, 3, 0), put(0, 0)))).toBe("0@0 1@2 2@3");
});

test("links turn together, and a fixed or locked member holds them still", () => {
  const start = [0, 1, 2, 3].map((x) => ({ piece: 0, x, y: 0, turns: x, fixed: x === 3 }));
  const puzzle = of({
    width: 4,
    mode: "rotation-only",
    pieces: [{ sides: [1, 2, 3, 4] }],
    start,
    links: [
      [0, 1],
      [2, 3],
    ],
  });
  const turns = (...moves) => after(puzzle, ...moves).placements.map((placement) => placement.turns);
  expect(turns({ turn: 1 }, { turn: 2 }, { lift: 0 }, { lock: 2 }, { turn: 2 })).toEqual([1, 2, 2, 3]);
  expect(turns({ lock: 0 }, { turn: 1 }, { lock: 1 }, { turn: 0, by: 2 })).toEqual([2, 3, 2, 3]);
});
