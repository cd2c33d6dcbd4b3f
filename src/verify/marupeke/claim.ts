import { listed, nameCell } from "../../core/words.ts";
import type { Rows } from "../../families/marupeke/types.ts";
import { listTriples, type Triple } from "./formula.ts";

const MAX_NAMED = 12;

export function nameCells(rows: Rows, cells: readonly number[], most = MAX_NAMED): string {
  const names = cells.slice(0, most).map((cell) => nameCell(rows[0].length, cell));
  return listed(cells.length > most ? [...names, `${cells.length - most} more`] : names);
}

/** What is wrong with the solution that a puzzle claims, if anything. */
export function findClaimFault(
  rows: Rows,
  solution: Rows,
  triples: readonly Triple[] = listTriples(rows),
): string | undefined {
  const size = (grid: Rows): string => `${grid[0].length}x${grid.length}`;
  if (size(solution) !== size(rows)) return `the solution is ${size(solution)}, and the puzzle is ${size(rows)}`;
  const [asked, given] = [rows.join(""), solution.join("")];
  const [changed, empty]: number[][] = [[], []];
  for (let cell = 0; cell < asked.length; cell++) {
    if (asked[cell] === "." ? given[cell] === "#" : given[cell] !== asked[cell]) changed.push(cell);
    if (given[cell] === ".") empty.push(cell);
  }
  if (changed.length > 0)
    return `the solution does not keep the puzzle's clues and blocks, at ${nameCells(rows, changed)}`;
  if (empty.length > 0) return `the solution leaves ${nameCells(rows, empty)} empty`;
  const run = triples.find((cells) => given[cells[0]] === given[cells[1]] && given[cells[1]] === given[cells[2]]);
  return run && `the solution has three ${given[run[0]]} in a line, at ${nameCells(rows, run)}`;
}
