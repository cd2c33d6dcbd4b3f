import type { Fault, Play } from "../../core/contract/family.ts";
import { createGridPlay } from "../../core/grid/play.ts";
import { hint } from "./explain/hint.ts";
import { cellOf, findRun, parseGrid, shapeOfRows } from "./grid.ts";
import { ALPHABET } from "./rules.ts";
import type { MarupekeMove, MarupekePuzzle, MarupekeState, Rows } from "./types.ts";

export type { MarupekeMove, MarupekeState };

/** The cells that lie in a run of three equal marks. */
export function brokenCells(rows: Rows): number[] {
  const [shape, grid] = [shapeOfRows(rows), parseGrid(rows)];
  return shape.places.filter((place) => findRun(shape, grid, place)).map((place) => cellOf(shape, place));
}

function findFault(rows: Rows): Fault | undefined {
  const cells = brokenCells(rows);
  return cells.length > 0 ? { text: "Three equal marks lie in a line.", cells } : undefined;
}

export const play: Play<MarupekePuzzle, MarupekeState, MarupekeMove> = createGridPlay({
  alphabet: ALPHABET,
  findFault,
  hint,
});
