import type { Verifier } from "../../core/contract/family.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Verdict } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import type { MarupekePuzzle, Rows } from "../../families/marupeke/types.ts";
import { smallestConflict } from "../conflict.ts";
import { reachVerdict, type Sat } from "../sat.ts";
import { findClaimFault, nameCells } from "./claim.ts";
import { dimacs, encodeMarks, encodeRules, listTriples, readFilling } from "./formula.ts";
import { encodeRival } from "./rival.ts";

/** The cells of a smallest set of clues that conflict. It adds to `problems` first, in case the budget runs out. */
function findConflictingClues(rows: Rows, sat: Sat, problems: string[]): number[] {
  const at = problems.push("the puzzle has no solution") - 1;
  const { conflict, isSmallest } = smallestConflict(sat, encodeMarks(rows));
  const cells = conflict.map((literal) => Math.abs(literal) - 1).sort((a, b) => a - b);
  const quality = isSmallest ? "no fewer do" : "none of them can be left out";
  problems[at] += `: the clues at ${nameCells(rows, cells, Infinity)} conflict, and ${quality}`;
  return cells;
}

/** Solves once for a solution, and again with that solution barred, to show that there is no other. */
function examine(rows: Rows, problems: string[], budget: Budget): Promise<Verdict> {
  return reachVerdict(problems, budget, (sat) => {
    const clues = encodeMarks(rows);
    sat.load(encodeRules(rows));
    if (!sat.isSatisfiable(clues)) return { cells: findConflictingClues(rows, sat, problems) };
    if (!rows.join("").includes(".")) problems.push("the puzzle is already solved: it has no empty cell");
    const first = readFilling(rows, sat);
    sat.solver.addClause(encodeMarks(first).map((literal) => -literal));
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

/** A right solution need only be shown to have no rival. Any other puzzle is examined in full, to name its faults. */
async function verify({ rows, solution }: MarupekePuzzle, _?: Settings, budget = new Budget()): Promise<Verdict> {
  const triples = listTriples(rows);
  const fault = solution && findClaimFault(rows, solution, triples);
  if (solution && !fault && rows.some((row) => row.includes("."))) {
    const rival = encodeRival(rows, solution, triples);
    if (rival.variables === 0) return { verified: true, problems: [] };
    const problems: string[] = [];
    const verdict = await reachVerdict(problems, budget, (sat) => {
      sat.load(rival);
      if (sat.isSatisfiable()) problems.push("the solution has a rival");
      return {};
    });
    if (verdict.verified || verdict.undecided) return verdict;
  }
  return examine(rows, fault ? [fault] : [], budget);
}

export const marupekeVerifier: Verifier<MarupekePuzzle> = {
  verify,
  dimacs,
  isSolution: ({ rows }, solution) => !findClaimFault(rows, solution),
};
