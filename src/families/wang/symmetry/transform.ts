import { cellAt, listTiles, makePiece, measureExtent, pointOf, SIDE_LETTERS } from "../geometry.ts";
import type { Board, Piece, Placement, Sides, Wall, WangPuzzle } from "../types.ts";
import { turnedPoint } from "./motions.ts";

/** The rules alone, without the puzzle's name or claims. */
export function stripLabels({ name, author, solution, grade, seed, ...rules }: WangPuzzle): WangPuzzle {
  return rules;
}

function rebuilt(
  puzzle: WangPuzzle,
  piece: (old: Piece) => Piece,
  wall: (old: Wall) => Wall,
  placement: (old: Placement) => Placement,
): WangPuzzle {
  const { pieces, walls, start } = puzzle;
  return {
    ...puzzle,
    pieces: pieces.map((old) => ({ ...piece(old), ...(old.count === undefined ? {} : { count: old.count }) })),
    ...(walls ? { walls: walls.map(wall) } : {}),
    ...(start ? { start: start.map(placement) } : {}),
  };
}

function measureBox({ pieces }: WangPuzzle, { piece, turns }: Placement): { width: number; height: number } {
  return measureExtent(listTiles(pieces[piece], turns));
}

/** The whole puzzle after a quarter turn clockwise. */
function turnPuzzle(puzzle: WangPuzzle): WangPuzzle {
  const { width, height, loop } = puzzle;
  const board: Board = {
    width: height,
    height: width,
    ...(loop ? { loop: loop === "x" ? "y" : loop === "y" ? "x" : loop } : {}),
  };
  const image = rebuilt(
    puzzle,
    (piece) => makePiece(listTiles(piece, 1)),
    (wall) => {
      const [x, y] = turnedPoint(puzzle, wall.x, wall.y, 1);
      return { ...wall, x, y, side: SIDE_LETTERS[(SIDE_LETTERS.indexOf(wall.side) + 1) & 3] };
    },
    (old) => ({ ...old, ...pointOf(board, cellAt(board, height - old.y - measureBox(puzzle, old).height, old.x)) }),
  );
  return { ...image, ...board };
}

/** The whole puzzle with left and right exchanged. */
function mirrorPuzzle(puzzle: WangPuzzle): WangPuzzle {
  const flipped = ([n, e, s, w]: Sides): Sides => [n, w, s, e];
  return rebuilt(
    puzzle,
    (piece) =>
      makePiece(listTiles({ cells: listTiles(piece).map(({ x, y, sides }) => ({ x: -x, y, sides: flipped(sides) })) })),
    (wall) => ({ ...wall, x: puzzle.width - 1 - wall.x, side: SIDE_LETTERS[-SIDE_LETTERS.indexOf(wall.side) & 3] }),
    (old) => ({
      ...old,
      ...pointOf(puzzle, cellAt(puzzle, puzzle.width - old.x - measureBox(puzzle, old).width, old.y)),
      ...(old.turns ? { turns: -old.turns & 3 } : {}),
    }),
  );
}

/** The whole puzzle moved along its loops. */
export function shiftPuzzle(puzzle: WangPuzzle, dx: number, dy: number): WangPuzzle {
  const moved = <T extends Wall | Placement>(old: T): T => ({
    ...old,
    ...pointOf(puzzle, cellAt(puzzle, old.x + dx, old.y + dy)),
  });
  return rebuilt(puzzle, (piece) => piece, moved, moved);
}

/** The puzzle in its 8 turns and flips. */
export function orientations(puzzle: WangPuzzle): WangPuzzle[] {
  const images = [stripLabels(puzzle), mirrorPuzzle(stripLabels(puzzle))];
  while (images.length < 8) images.push(turnPuzzle(images[images.length - 2]));
  return images;
}
