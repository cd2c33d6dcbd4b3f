import { listed, nameCell } from "../../core/words.ts";
import type { Rows } from "../../families/marupeke/types.ts";
import { listTriples } from "./formula.ts";

const MAX_NAMED = 12;

export function nameCells(rows: Rows, cells: readonly number[], most = MAX_NAMED): string {
  const names = cells.slice(0, most).map((cell) => nameCell(rows[0].length, cell));
  return listed(cells.length > most ? [...names, `${cells.length - most} more`] : names);
}

/** What is wrong with the solution that a puzzle claims, if anything. */
export function findClaimFault(rows: Rows, solution: Rows): string | undefined {
  const size = (grid: Rows): string => `${grid[0].length}x${grid.length}`;
  if (size(solution) !== size(rows)) return `the solution is ${size(solution)}, and the puzzle is ${size(rows)}`;
  const [asked, given] = [[...rows.join("")], solution.join("")];
  const where = (holds: (cell: number) => boolean): number[] => [...asked.keys()].filter(holds);
  const changed = where((cell) => (asked[cell] === "." ? given[cell] === "#" : given[cell] !== asked[cell]));
  if (changed.length > 0)
    return `the solution does not keep the puzzle's clues and blocks, at ${nameCells(rows, changed)}`;
  const empty = where((cell) => given[cell] === ".");
  if (empty.length > 0) return `the solution leaves ${nameCells(rows, empty)} empty`;
  const run = listTriples(rows).find(([a, b, c]) => given[a] === given[b] && given[b] === given[c]);
  return run && `the solution has three ${given[run[0]]} in a line, at ${nameCells(rows, run)}`;
}
