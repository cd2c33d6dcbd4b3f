import type { Settings } from "../../../core/contract/options.ts";
import type { Frame, PrintedRule, Tutorial } from "../../../core/contract/print.ts";
import { type Picture, placePicture } from "../../../core/picture.ts";
import { isBorder, listTiles, WILD } from "../geometry.ts";
import { findLeastTile } from "../render/board-picture.ts";
import { drawPiece } from "../render/tile-picture.ts";
import { countCopies } from "../rules.ts";
import type { Mates, Placements, Sides, WangPuzzle } from "../types.ts";
import { techniques } from "./techniques.ts";

/** In points. */
const MAX_TILE = 66;

/** A figure of two tiles that touch rightly. With `isLinked` they are one piece. */
function illustrate(left: Sides, right: Sides, mates?: Mates, isLinked = false): (frame: Frame) => Picture {
  return (frame) => {
    const size = Math.max(findLeastTile(mates, frame), Math.min(frame.width / 2 - 3, frame.height - 3, MAX_TILE));
    const style = { size, frame, mates };
    const tiles = [left, right].map((sides, x) => ({ x, y: 0, sides }));
    if (isLinked) return drawPiece(tiles, "A", style);
    const [first, second] = tiles.map((tile, k) => drawPiece([{ ...tile, x: 0 }], "AB"[k], style));
    return { ...first, width: first.width + size, markup: first.markup + placePicture(second, size, 0) };
  };
}

function hasSparePieces(puzzle: WangPuzzle): boolean {
  const tiles = countCopies(puzzle).reduce((sum, count, k) => sum + count * listTiles(puzzle.pieces[k]).length, 0);
  return tiles > puzzle.width * puzzle.height;
}

function hasInnerWall(puzzle: WangPuzzle): boolean {
  const { width, walls = [] } = puzzle;
  return walls.some(({ x, y, side }) => !isBorder(puzzle, y * width + x, "nesw".indexOf(side)));
}

/** The rules that every puzzle has, and then each that some of these puzzles add. */
function listRules(puzzles: readonly WangPuzzle[]): PrintedRule[] {
  const shapes = puzzles.flatMap(({ pieces }) => pieces.map((piece) => listTiles(piece)));
  return [
    {
      text: "Fill the board with the lettered pieces. Wherever two tiles touch, their sides must show the same number. Every puzzle has exactly one answer.",
      figure: illustrate([1, 3, 0, 2], [2, 1, 0, 3]),
    },
    "Use each piece once, unless a count below it allows more. Turn a piece only if the puzzle says that you may, and never flip it. To place one, write its letter in a square, and cross it off. It helps to copy its four numbers too, and for a piece that may turn they are part of the answer.",
    puzzles.some(({ mode }) => mode === "shuffle") &&
      "In Shuffle, the pieces start on the board, in the wrong places. Put each of them into the empty board.",
    puzzles.some(({ mode }) => mode === "rotation-only") &&
      "In Rotation Only, each tile stays in its square and may only turn. Write the four numbers of the turned tile around it, each at the side that it then faces.",
    puzzles.some(hasSparePieces) && "Where there are more tiles than squares, some are left over.",
    puzzles.some(({ mates }) => mates?.length) && {
      text: "Heads and tails: a number on a black disc must touch its mate in a white ring, and never itself. The puzzle lists the pairs. Here 0 meets 1.",
      figure: illustrate(
        [2, 0, 3, 1],
        [0, 2, 3, 1],
        [0, 2].map((head) => [head, head + 1]),
      ),
    },
    shapes.flat().some(({ sides }) => sides.includes(WILD)) && {
      text: "A star matches any number.",
      figure: illustrate([1, WILD, 0, 2], [2, 1, 0, 3]),
    },
    shapes.some((tiles) => tiles.length > 1) && {
      text: "Tiles inside one heavy outline are one piece, and move together.",
      figure: illustrate([1, 3, 0, 2], [2, 1, 0, 3], undefined, true),
    },
    puzzles.some(({ walls, frame }) => walls?.length || frame !== undefined) &&
      "A bar with a number is a wall. A tile that touches it must show the wall's number on that side.",
    puzzles.some(hasInnerWall) &&
      "A thin bar between two squares is an inner wall. The tiles on both sides must show its number.",
    puzzles.some(({ walls, mates }) => walls?.length && mates?.length) &&
      "With heads and tails, the tile above or to the left of an inner wall shows the mate of its number.",
    puzzles.some(({ start }) => start?.some(({ fixed }) => fixed)) &&
      "A tile with a black square in its middle is given. It stays as it is.",
    puzzles.some(({ loop = "none" }) => loop !== "none") &&
      "A dashed border wraps round: the tiles along it touch those along the opposite border.",
    puzzles.some(({ links }) => links?.length) && "Where tiles only turn, those with the same letter turn together.",
  ].flatMap((rule) => (typeof rule === "string" ? { text: rule } : rule || []));
}

function remind({ mode, rotations, mates = [] }: WangPuzzle): string[] {
  const match = `Touching sides must show the same number${mates.length > 0 ? ", or its mate if it has one" : ""}.`;
  if (mode === "rotation-only") return [`${match} Write the four numbers of each turned tile around it.`];
  const answer = rotations ? "letter and its four numbers" : "letter";
  return [`Fill the empty board with the pieces. ${match} In each square, write the piece’s ${answer}.`];
}

/** A small board, with one of each thing that the puzzle adds to the plain rules. */
function exampleLike(puzzle: WangPuzzle): Settings {
  const { mode, loop, rotations, mates, mental, frame, walls, pieces, links } = puzzle;
  const shapes = pieces.map((piece) => listTiles(piece));
  return {
    ...{ size: 3, mode, loop, rotations, mental, mates: Boolean(mates?.length), frame: frame !== undefined },
    stars: 1,
    walls: walls?.length ? 1 : 0,
    linked: links?.length || shapes.some((tiles) => tiles.length > 1) ? 1 : 0,
    wildcards: shapes.flat().some(({ sides }) => sides.includes(WILD)) ? 1 : 0,
    inventory: countCopies(puzzle).includes(Infinity) ? "unlimited" : "finite",
  };
}

/** Nothing is swapped on paper, so Shuffle is played by placing its pieces on an empty board. */
function onPaper(puzzle: WangPuzzle): WangPuzzle {
  if (puzzle.mode !== "shuffle") return puzzle;
  const counts = countCopies(puzzle);
  const pieces = puzzle.pieces.map((piece, k) => ({ ...piece, count: counts[k] }));
  return { ...puzzle, mode: "place", pieces, start: puzzle.start?.filter(({ fixed }) => fixed) };
}

export const tutorial: Tutorial<WangPuzzle, Placements> = {
  credit: "Wang tiles were devised by the mathematician Hao Wang.",
  rules: listRules,
  onPaper,
  remind,
  exampleLike,
  example: { size: "3x2", stars: 1 },
  techniques: [
    {
      name: "forced",
      title: "Forced moves",
      idea: "Look at an empty square beside the tiles that are in place, and list the pieces that fit it. If there is only one, it goes there. Or look at a piece: if it fits only one square, it goes there. Squares with two filled neighbours are the best to try.",
      stars: 1,
      steps: ["forced-cell", "forced-piece"],
      example: { size: 3, stars: 1 },
    },
    {
      name: "forks",
      title: "Forks",
      idea: "When nothing is forced, find a square that only two or three pieces fit. Pencil one in lightly, and follow the moves that it forces. If you reach a square that nothing fits, rub them out: that piece was wrong. When one choice is left, it is right.",
      stars: 2,
      steps: ["supposition"],
      example: { size: 3, stars: 2 },
      isBreakthrough: true,
    },
    {
      name: "counting",
      title: "Counting",
      idea: "Pick a number, and count it on the pieces that are left: on one side of them, or on all four if they may turn. If the tiles in place need them all, that number lies nowhere else. And a side that no piece can meet must lie on the border. In the pictures the counted sides are ringed, a bar marks a place that needs one, and what is ruled out is struck through.",
      stars: Infinity,
      steps: ["counting"],
      isNeededBy: (puzzle, budget) => techniques.find(puzzle, budget).includes("counting"),
      example: { size: 3, uses: "counting", avoids: "supposition" },
      isBreakthrough: true,
    },
  ],
};
