import type { Verifier } from "../../core/contract/family.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Verdict } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { counted, listed } from "../../core/words.ts";
import type { MarupekePuzzle, Rows } from "../../families/marupeke/types.ts";
import { smallestConflict } from "../conflict.ts";
import { type Formula, reachVerdict, type Sat, toDimacs } from "../sat.ts";

// Variable k + 1 is true where cell k, counted row by row, holds X.

const MAX_NAMED = 12;

/** Every three cells in a line, none of them a block. */
function listTriples(rows: Rows): number[][] {
  const triples: number[][] = [];
  const isOpen = (x: number, y: number): boolean => (rows[y]?.[x] ?? "#") !== "#";
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ]) {
        const [middle, step] = [y * row.length + x, dy * row.length + dx];
        if (isOpen(x - dx, y - dy) && isOpen(x, y) && isOpen(x + dx, y + dy))
          triples.push([middle - step, middle, middle + step]);
      }
    }
  });
  return triples;
}

function ruleFormula(rows: Rows): Formula {
  const clauses: number[][] = [];
  for (const [a, b, c] of listTriples(rows)) clauses.push([a + 1, b + 1, c + 1], [-a - 1, -b - 1, -c - 1]);
  [...rows.join("")].forEach((symbol, cell) => {
    if (symbol === "#") clauses.push([-cell - 1]);
  });
  return { variables: rows.length * rows[0].length, clauses };
}

function markLiterals(rows: Rows): number[] {
  return [...rows.join("")]
    .map((symbol, cell) => (symbol === "X" ? cell + 1 : symbol === "O" ? -cell - 1 : 0))
    .filter(Boolean);
}

function nameCells(rows: Rows, cells: readonly number[], most = MAX_NAMED): string {
  const width = rows[0].length;
  const names = cells.slice(0, most).map((cell) => `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`);
  return listed(cells.length > most ? [...names, `${cells.length - most} more`] : names);
}

function runIn(rows: Rows): number[] | undefined {
  const cells = rows.join("");
  return listTriples(rows).find(([a, b, c]) => cells[a] !== "." && cells[a] === cells[b] && cells[b] === cells[c]);
}

function faultOfClaim(rows: Rows, solution: Rows): string | undefined {
  const size = (grid: Rows): string => `${grid[0].length}x${grid.length}`;
  if (size(solution) !== size(rows)) return `the solution is ${size(solution)}, and the puzzle is ${size(rows)}`;
  const [asked, given] = [[...rows.join("")], solution.join("")];
  const where = (holds: (cell: number) => boolean): number[] => [...asked.keys()].filter(holds);
  const changed = where((cell) => (asked[cell] === "." ? given[cell] === "#" : given[cell] !== asked[cell]));
  if (changed.length > 0)
    return `the solution does not keep the puzzle's clues and blocks, at ${nameCells(rows, changed)}`;
  if (given.includes("."))
    return `the solution leaves ${nameCells(
      rows,
      where((cell) => given[cell] === "."),
    )} empty`;
  const run = runIn(solution);
  return run && `the solution has three ${given[run[0]]} in a line, at ${nameCells(rows, run)}`;
}

function readFilling(rows: Rows, { solver }: Sat): Rows {
  return rows.map((row, y) => row.replace(/\./g, (_, x: number) => (solver.value(y * row.length + x + 1) ? "X" : "O")));
}

/** Words the fault in `problems` as soon as it is known, and better once the conflict is small. */
function conflictingClues(rows: Rows, sat: Sat, problems: string[]): number[] {
  const at = problems.push("the puzzle has no solution") - 1;
  const { conflict, isSmallest } = smallestConflict(sat, markLiterals(rows));
  const cells = conflict.map((literal) => Math.abs(literal) - 1).sort((a, b) => a - b);
  const quality = isSmallest ? "no fewer do" : "none of them can be left out";
  problems[at] += `: the clues at ${nameCells(rows, cells, Infinity)} conflict, and ${quality}`;
  return cells;
}

function verify({ rows, solution }: MarupekePuzzle, _?: Settings, budget = new Budget()): Promise<Verdict> {
  const claim = solution && faultOfClaim(rows, solution);
  const problems = claim ? [claim] : [];
  return reachVerdict(problems, budget, (sat) => {
    const clues = markLiterals(rows);
    sat.load(ruleFormula(rows));
    if (!sat.isSatisfiable(clues)) return { cells: conflictingClues(rows, sat, problems) };
    if (!rows.join("").includes(".")) problems.push("the puzzle is already solved: it has no empty cell");
    const first = readFilling(rows, sat);
    sat.solver.addClause(markLiterals(first).map((literal) => -literal));
    if (!sat.isSatisfiable(clues)) return {};
    const second = readFilling(rows, sat);
    const [one, other] = [first.join(""), second.join("")];
    const cells = [...one].flatMap((symbol, cell) => (symbol === other[cell] ? [] : cell));
    problems.push(
      `the puzzle has more than one solution: two differ in ${counted(cells.length, "cell")}, at ${nameCells(rows, cells)}`,
    );
    return { cells, solutions: [first, second] };
  });
}

function dimacs({ rows }: MarupekePuzzle): string {
  const { variables, clauses } = ruleFormula(rows);
  const comments = [
    `Marupeke ${rows.join("/")}`,
    "Variable k is true where cell k, counted row by row from 1, holds X. Blocks are false.",
  ];
  return toDimacs({ variables, clauses: [...clauses, ...markLiterals(rows).map((literal) => [literal])] }, comments);
}

export const marupekeVerifier: Verifier<MarupekePuzzle> = { verify, dimacs };
