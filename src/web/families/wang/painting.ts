import type { Size } from "../../../core/contract/options.ts";
import { cellAt, listCells, neighbourOf, OFF_BOARD, pointOf, WILD } from "../../../families/wang/geometry.ts";
import { makeMeet } from "../../../families/wang/mates.ts";
import { makeScene } from "../../../families/wang/render/scene.ts";
import { makePuzzle } from "../../../families/wang/rules.ts";
import type { Board, Mates, Side, Sides, WangPuzzle } from "../../../families/wang/types.ts";

/** A setter paints the solution. The puzzle is its tiles, sorted so that their order tells nothing. */
export interface Painting extends Board {
  readonly cells: readonly { readonly sides: Sides; readonly isGiven: boolean }[];
  readonly rotations?: boolean;
  readonly frame?: number;
  readonly mates?: Mates;
}

const BLANK_TILE = { sides: [0, 0, 0, 0], isGiven: false };

export const BLANK_PAINTING: Painting = { width: 3, height: 3, frame: 0, cells: Array(9).fill(BLANK_TILE) };

export function makePaintedPuzzle({ cells, width, height, loop, rotations, frame, mates }: Painting): WangPuzzle {
  const keys = cells.map(({ sides }) => `${sides}`);
  const kinds = [...new Set(keys)].sort();
  const solution = keys.map((key, cell) => ({ piece: kinds.indexOf(key), ...pointOf({ width, height }, cell) }));
  const pieces = kinds.map((kind) => ({
    sides: cells[keys.indexOf(kind)].sides,
    count: keys.filter((key) => key === kind).length,
  }));
  const start = solution.flatMap((placement, cell) => (cells[cell].isGiven ? { ...placement, fixed: true } : []));
  return makePuzzle({
    width,
    height,
    pieces,
    solution,
    frame,
    loop: loop === "none" ? undefined : loop,
    rotations: rotations || undefined,
    start: start.length > 0 ? start : undefined,
    mates: mates?.length ? mates : undefined,
  });
}

/** Undefined for a puzzle with rules that painting would lose. */
export function readPainting(puzzle: WangPuzzle): Painting | undefined {
  const { solution, pieces, walls = [], start = [], mode = "place", mental } = puzzle;
  const area = pieces.reduce((sum, piece) => sum + ("sides" in piece ? (piece.count ?? Infinity) : Infinity), 0);
  const hasOtherRules = walls.length > 0 || mode !== "place" || mental || start.some(({ fixed }) => !fixed);
  if (!solution || area !== puzzle.width * puzzle.height || hasOtherRules) return undefined;
  return { ...puzzle, cells: makeScene(puzzle, solution).cells.map((tile) => tile ?? BLANK_TILE) };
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

export function resizePainting(painting: Painting, size: Size): Painting {
  const cells = listCells(size).map((cell) => {
    const { x, y } = pointOf(size, cell);
    return painting.cells[cellAt({ ...painting, loop: "none" }, x, y)] ?? BLANK_TILE;
  });
  return { ...painting, ...size, cells };
}
