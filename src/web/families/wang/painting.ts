import {
  BLANK,
  listSides,
  listTiles,
  neighbourOf,
  OFF_BOARD,
  pointOf,
  SIDES,
  WILD,
} from "../../../families/wang/geometry.ts";
import { makeMeet } from "../../../families/wang/mates.ts";
import { makeScene } from "../../../families/wang/render/scene.ts";
import { makePuzzle, usesTray } from "../../../families/wang/rules.ts";
import type { Board, Mates, Placements, Side, Sides, WangPuzzle } from "../../../families/wang/types.ts";

/** A setter paints the solved board. It is a draft until every side has a colour. */
export interface Painting extends Board {
  readonly cells: readonly { readonly sides: Sides; readonly isGiven: boolean }[];
  readonly rotations?: boolean;
  readonly frame?: number;
  readonly mates?: Mates;
}

export const BLANK_TILE = { sides: SIDES.map(() => BLANK), isGiven: false };

/** Whether a puzzle has a side that the generator is to choose, or too few pieces to cover its board. */
export function isOpen({ pieces, width, height }: WangPuzzle): boolean {
  const area = pieces.reduce((sum, piece) => sum + listTiles(piece).length * (piece.count ?? Infinity), 0);
  return area < width * height || pieces.some((piece) => listSides(piece).includes(BLANK));
}

/** Where the pieces lie in the solved board, as far as that is known. */
export function findLayout(puzzle: WangPuzzle): Placements {
  return (isOpen(puzzle) ? undefined : puzzle.solution) ?? puzzle.start ?? [];
}

function makeWithRules(painting: Painting, parts: Pick<WangPuzzle, "pieces" | "start" | "solution">): WangPuzzle {
  const { width, height, loop, rotations, frame, mates } = painting;
  return makePuzzle({
    width,
    height,
    ...parts,
    frame,
    loop: loop === "none" ? undefined : loop,
    rotations: rotations || undefined,
    start: parts.start?.length ? parts.start : undefined,
    mates: mates?.length ? mates : undefined,
  });
}

/** The draft that has a piece for each painted cell, and lays it there. */
export function makePaintedDraft(painting: Painting): WangPuzzle {
  const painted = painting.cells.flatMap(({ sides, isGiven }, cell) =>
    isGiven || sides.some((side) => side !== BLANK) ? { sides, isGiven, cell } : [],
  );
  return makeWithRules(painting, {
    pieces: painted.map(({ sides }) => ({ sides, count: 1 })),
    start: painted.map(({ cell, isGiven }, piece) => ({
      piece,
      ...pointOf(painting, cell),
      ...(isGiven && { fixed: true }),
    })),
  });
}

/** A draft, or once nothing is left open, the puzzle whose pieces are the tiles, sorted so that their order tells nothing. */
export function makePaintedPuzzle(painting: Painting): WangPuzzle {
  const tiles = painting.cells.map(({ sides }, cell) =>
    sides.map((side, k) =>
      side === BLANK && neighbourOf(painting, cell, k) === OFF_BOARD ? (painting.frame ?? BLANK) : side,
    ),
  );
  if (tiles.flat().includes(BLANK)) return makePaintedDraft(painting);
  const keys = tiles.map((sides) => `${sides}`);
  const kinds = [...new Set(keys)].sort();
  const solution = keys.map((key, cell) => ({ piece: kinds.indexOf(key), ...pointOf(painting, cell) }));
  const pieces = kinds.map((kind) => ({
    sides: tiles[keys.indexOf(kind)],
    count: keys.filter((key) => key === kind).length,
  }));
  const start = solution.flatMap((placement, cell) =>
    painting.cells[cell].isGiven ? { ...placement, fixed: true } : [],
  );
  return makeWithRules(painting, { pieces, solution, start });
}

/** Undefined for a puzzle with rules or pieces that painting would lose. */
export function readPainting(puzzle: WangPuzzle): Painting | undefined {
  const { pieces, walls = [], start = [], mental } = puzzle;
  const { cells } = makeScene(puzzle, findLayout(puzzle));
  const copies = pieces.reduce((sum, piece) => sum + ("sides" in piece ? (piece.count ?? Infinity) : Infinity), 0);
  const hasLooseStart = !isOpen(puzzle) && start.some(({ fixed }) => !fixed);
  if (copies !== cells.filter(Boolean).length || walls.length > 0 || !usesTray(puzzle) || mental || hasLooseStart)
    return undefined;
  return { ...puzzle, cells: cells.map((tile) => tile ?? BLANK_TILE) };
}

/** Also gives the neighbour's facing side the matching colour, unless the brush is a wildcard. */
export function paintSide(painting: Painting, cell: number, side: number, color: Side): Painting {
  const beyond = color === WILD ? OFF_BOARD : neighbourOf(painting, cell, side);
  const repaint = (old: Side, at: number, k: number): Side =>
    at === cell && k === side ? color : at === beyond && k === (side ^ 2) ? makeMeet(painting.mates)(color) : old;
  const cells = painting.cells.map((tile, at) => ({ ...tile, sides: tile.sides.map((old, k) => repaint(old, at, k)) }));
  return { ...painting, cells };
}

/** Makes two colours mates, and ends the pairs that they were in. A colour that is paired with itself has no mate. */
export function pairColors(painting: Painting, head: number, tail: number): Painting {
  const others = (painting.mates ?? []).filter((pair) => !pair.includes(head) && !pair.includes(tail));
  return { ...painting, mates: head === tail ? others : [...others, [head, tail]] };
}
