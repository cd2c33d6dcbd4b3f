import type { Fault, Play } from "../../core/contract/family.ts";
import { hint } from "./explain/hint.ts";
import { cellOf, parseGrid, runThrough, shapeOfRows } from "./grid.ts";
import type { MarupekeMove, MarupekePuzzle, MarupekeState, Rows } from "./types.ts";

export type { MarupekeMove, MarupekeState };

/** Clues and blocks cannot be changed: a move on one does nothing. */
function move(puzzle: MarupekePuzzle, state: MarupekeState, { cell, mark }: MarupekeMove): MarupekeState {
  const width = puzzle.rows[0].length;
  const [x, y] = [cell % width, Math.floor(cell / width)];
  if (puzzle.rows[y]?.[x] === undefined) throw new RangeError(`There is no cell ${cell} on this board.`);
  if (!["O", "X", "."].includes(mark)) throw new RangeError(`A mark is O, X or a dot, not ${mark}.`);
  if (puzzle.rows[y][x] !== ".") return state;
  return { ...state, rows: state.rows.with(y, state.rows[y].slice(0, x) + mark + state.rows[y].slice(x + 1)) };
}

/** The cells that lie in a run of three equal marks. */
export function brokenCells(rows: Rows): number[] {
  const [shape, grid] = [shapeOfRows(rows), parseGrid(rows)];
  return shape.places.filter((place) => runThrough(shape, grid, place)).map((place) => cellOf(shape, place));
}

function isFinished(_: MarupekePuzzle, { rows }: MarupekeState): boolean {
  return !rows.join("").includes(".") && brokenCells(rows).length === 0;
}

function fault(_: MarupekePuzzle, { rows }: MarupekeState): Fault | undefined {
  const cells = brokenCells(rows);
  return cells.length > 0 ? { text: "Three equal marks lie in a line.", cells } : undefined;
}

export const play: Play<MarupekePuzzle, MarupekeState, MarupekeMove> = {
  start: ({ rows }) => ({ rows }),
  move,
  isFinished,
  fault,
  hint,
};
