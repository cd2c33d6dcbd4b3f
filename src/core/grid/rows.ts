import type { Puzzle } from "../contract/puzzle.ts";

export const MAX_SIDE = 64;

/** A string for each row and a character for each cell: `.` is empty, `#` is a block, and any other is a mark. */
export type Rows = readonly string[];

/** A puzzle whose clues are its rows, and whose solution is those rows filled in. */
export interface GridPuzzle extends Puzzle<Rows> {
  readonly rows: Rows;
}

/** The rows with one cell changed. Cells are numbered row by row from 0. */
export function setCell(rows: Rows, cell: number, symbol: string): Rows {
  const [x, y] = [cell % rows[0].length, Math.floor(cell / rows[0].length)];
  return rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1));
}
