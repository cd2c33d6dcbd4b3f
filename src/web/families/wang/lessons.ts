import { WILD } from "../../../families/wang/geometry.ts";
import { makePuzzle, usesTray } from "../../../families/wang/rules.ts";
import type { Piece, WangPuzzle } from "../../../families/wang/types.ts";
import type { Lesson } from "../view.ts";
import { HAS_RULE } from "./rules.ts";

/** A tile is four digits or stars, from the top clockwise. A plus links it to a tile on its right. */
function readPiece(word: string): Piece {
  const tiles = word.split("+").map((digits) => Array.from(digits, (digit) => (digit === WILD ? WILD : Number(digit))));
  return tiles.length === 1 ? { sides: tiles[0] } : { cells: tiles.map((sides, x) => ({ x, y: 0, sides })) };
}

/**
 * A puzzle as JSON, from rows of pieces with a slash between them. The one marked with ! is given where it stands.
 * Without a tray the others start where they stand too, and with one their order means nothing.
 */
function writePuzzle(text: string, fields: Partial<WangPuzzle> = {}): string {
  const rows = text.split(" / ").map((row) => row.split(" "));
  const words = rows.flat().map((word) => word.replace("!", ""));
  const kinds = [...new Set(words)];
  const pieces = kinds.map((kind) => ({ ...readPiece(kind), count: words.filter((word) => word === kind).length }));
  const start = rows
    .flatMap((row, y) =>
      row.map((word, x) => ({ piece: kinds.indexOf(word.replace("!", "")), x, y, fixed: word.includes("!") })),
    )
    .filter(({ fixed }) => fixed || fields.mode !== undefined);
  return JSON.stringify(makePuzzle({ width: rows[0].length, height: rows.length, pieces, start, ...fields }));
}

function teachRule(topic: keyof typeof HAS_RULE, title: string, puzzle: string, text: string): Lesson<WangPuzzle> {
  return { topic, title, puzzle, text, helpsWith: HAS_RULE[topic], isRule: true };
}

export const LESSONS: readonly Lesson<WangPuzzle>[] = [
  {
    topic: "basics",
    title: "The basics",
    puzzle: writePuzzle("3004 0120 / 2400 0031", { frame: 0 }),
    text: "The wall all round is 0. So the piece with 0 at its top and on its left can only go in the top left corner. Then match the sides that it shows.",
  },
  {
    topic: "forks",
    title: "Forks",
    puzzle: writePuzzle("1013 3323 3200 / 0222 1202 2110 / 1332 0312! 1332"),
    text: "When nothing is forced, find a fork: a cell that few pieces fit. Only the two with 0 at the bottom fit above the pinned tile. Try one, and follow what it forces. If a cell is left with no piece, or a piece with no place, the other one is right. Press Hint to see it drawn.",
  },
  {
    topic: "counting",
    title: "Counting",
    puzzle: writePuzzle("2003 1123 2300 / 1312 1333 1312! / 2213 1000 3221"),
    text: "From three stars up, it can help to count sides. Press Count: three pieces have 0 at the bottom, and none has 0 on top to meet them. So those three fill the bottom row, and only one of them fits under the pinned tile.",
    helpsWith: (puzzle) => !HAS_RULE.rotation(puzzle) && !HAS_RULE.wildcards(puzzle),
  },
  teachRule(
    "mates",
    "Mates",
    writePuzzle("0113 1232 2311! / 0000 0123 3311", {
      mates: [
        [0, 1],
        [2, 3],
      ],
    }),
    "Mates are colours that come in pairs, like heads and tails. The dark half of an ornament meets the light half, and never itself. The pinned tile has a light 1 on its left, so the piece beside it needs a dark 0 on its right.",
  ),
  teachRule(
    "loops",
    "Loops",
    writePuzzle("0301 2112 3233 / 0021 1121 3130!", { loop: "x" }),
    "A dashed border is joined to the opposite one, so the tiles along them touch. The pinned tile has 1 on its right. That side shows again beyond the left border, where the next piece needs 1 on its left.",
  ),
  teachRule(
    "wildcards",
    "Wildcards",
    writePuzzle("0133 0122 20*1 / 2011! 320* 1321"),
    "A star matches any colour. The cell beside the pinned tile needs 0 on its left. No piece has that, so take the one with a star there.",
  ),
  teachRule(
    "linked",
    "Linked Tiles",
    writePuzzle("0021 0121 1100 / 2330! 2033+0110"),
    "Tiles that are stapled together are one piece. The cell beside the pinned tile needs 3 on its left, which only the pair has. Tap the pair, and then the cell for its first tile, which has a dashed line.",
  ),
  teachRule(
    "shuffle",
    "Shuffle",
    writePuzzle("2210 1000 0021! / 0112 2211 1000", { mode: "shuffle" }),
    "In Shuffle all the pieces start on the board, out of order. Tap one and then another to swap them. The pinned tile has 1 on its left, so bring the piece with 1 on its right next to it.",
  ),
  teachRule(
    "rotation",
    "Rotation Only",
    writePuzzle("1110! 1200 / 0112 2110", { mode: "rotation-only" }),
    "In Rotation Only each tile stays in its cell, and a tap gives it a quarter turn. The pinned tile has 1 on its right, so turn the tile beside it until its 1 is on the left.",
  ),
  {
    topic: "locks",
    title: "Locks",
    puzzle: writePuzzle("2303 3332 2213 / 0021 3302! 1203 / 1013 0001 1011", { mode: "rotation-only" }),
    text: "When pieces start on the board, it is easy to forget which ones you have worked out. Turn the tile to the left of the pinned one until it matches. Then press Lock and tap it: it gets a ring, and stays put until you tap it again. Hints start from what you have locked.",
    helpsWith: (puzzle) => !usesTray(puzzle),
  },
  teachRule(
    "links",
    "Turning together",
    writePuzzle("1120 0212 0200! / 2100 0212 0021", { mode: "rotation-only", links: [[1, 4]] }),
    "Tiles with the same letter turn together. The pinned tile has 0 on its left, so turn the upper tile marked a until its 0 is on the right. That settles the lower one too.",
  ),
  teachRule(
    "turning",
    "Turning pieces",
    writePuzzle("0120! 0430 / 4002 1003", { rotations: true, frame: 0 }),
    "Here a piece may be turned. Tap it, and tap it again or press Turn. The top right corner needs 1 on its left, and 0 against both walls: turn the piece that has a 1 until it fits.",
  ),
  teachRule(
    "walls",
    "Walls",
    writePuzzle("0615 1402 / 3516 1234", {
      walls: [
        { x: 0, y: 0, side: "e", color: 2 },
        { x: 0, y: 1, side: "w", color: 6 },
      ],
    }),
    "A wall may stand on the border or between two cells, and each tile that touches it shows its colour. The wall in the top row is 2, so the piece before it has 2 on its right, and the piece after it 2 on its left.",
  ),
  teachRule(
    "unlimited",
    "Unlimited pieces",
    writePuzzle("0201 2122 0012! / 1002", { height: 3, pieces: ["0201", "2122", "0012", "1002"].map(readPiece) }),
    "A piece marked ×∞ never runs out, and need not be used at all. So look at cells, not at pieces. The cell beside the pinned tile needs 2 on its right, and only one piece has that.",
  ),
  teachRule(
    "mental",
    "Mental play",
    writePuzzle("2130 1202! 3130 / 2322 2322 3123 / 3210 0232 0021", { mental: true }),
    "In Mental play a piece from the tray, or else a lock, is final, and a wrong one ends the attempt. So try a fork in your head first. Both pieces with 2 on the right fit in the top left corner. But the one with 1 at the bottom would need a piece with 1 on top, and none is left.",
  ),
];
