import { hasWildcard } from "../../../families/wang/grade/counts.ts";
import { makePuzzle, usesTray } from "../../../families/wang/rules.ts";
import type { WangPuzzle } from "../../../families/wang/types.ts";
import type { Lesson } from "../view.ts";

/** A square puzzle as JSON. Each tile is four digits, from the top clockwise, and equal ones are listed once. */
function writePuzzle(tiles: string, fields: Partial<WangPuzzle>): string {
  const all = tiles.split(" ");
  const pieces = [...new Set(all)].map((digits) => ({
    sides: Array.from(digits, Number),
    count: all.filter((other) => other === digits).length,
  }));
  return JSON.stringify(makePuzzle({ width: Math.sqrt(all.length), height: Math.sqrt(all.length), pieces, ...fields }));
}

export const LESSONS: readonly Lesson<WangPuzzle>[] = [
  {
    topic: "basics",
    title: "The basics",
    puzzle: writePuzzle("3004 0120 2400 0031", { frame: 0 }),
    text: "The wall all round is 0. So the piece with 0 at its top and on its left can only go in the top left corner. Then match the sides that it shows.",
  },
  {
    topic: "forks",
    title: "Forks",
    puzzle: writePuzzle("1013 3323 3200 0222 0312 1202 2110 1332 1332", {
      start: [{ piece: 4, x: 1, y: 2, fixed: true }],
    }),
    text: "When nothing is forced, find a fork: a cell that few pieces fit, or a piece with few places. Here only pieces C and F fit in the middle. Suppose one, and follow what it forces. If a cell is left with no piece, or a piece with no place, the other one is right. Press Hint to see it drawn.",
  },
  {
    topic: "counting",
    title: "Counting",
    puzzle: writePuzzle("2003 1123 2300 1312 1312 1333 2213 1000 3221", {
      start: [{ piece: 3, x: 2, y: 1, fixed: true }],
    }),
    text: "From three stars up, it can help to count sides. Here three pieces have 0 at the bottom, and none has 0 on top to meet them. So those three fill the bottom row, and only one of them fits under the black-labelled piece. Press Hint to see the counted sides ringed.",
    helpsWith: (puzzle) => puzzle.mode !== "rotation-only" && !puzzle.pieces.some(hasWildcard),
  },
  {
    topic: "locks",
    title: "Locks",
    puzzle: writePuzzle("3032 3323 2132 1002 2330 0312 0131 0010 1011", {
      mode: "rotation-only",
      start: [1, 1, 1, 3, 3, 2, 1, 1, 0].map((turns, piece) => ({
        piece,
        x: piece % 3,
        y: Math.floor(piece / 3),
        turns,
        fixed: piece === 4,
      })),
    }),
    text: "When pieces start on the board, it is easy to forget which ones you have worked out. Turn the tile to the left of the black-labelled one until it matches. Then press Lock tiles and tap it: it gets a ring, and stays put until you tap it again. Hints start from what you have locked.",
    helpsWith: (puzzle) => !usesTray(puzzle),
  },
  {
    topic: "mental",
    title: "Mental play",
    puzzle: writePuzzle("1202 2130 3130 2322 2322 3123 3210 0232 0021", {
      mental: true,
      start: [{ piece: 0, x: 1, y: 0, fixed: true }],
    }),
    text: "In Mental play a piece from the tray, or else a lock, is final, and a wrong one ends the attempt. So place only what is forced, and try a fork in your head first. Here pieces F and G both fit in the top left corner. But piece F would need a piece with 1 on top beneath it, and none is left.",
    helpsWith: ({ mental }) => mental === true,
  },
];
