import type { Rows } from "../../families/marupeke/types.ts";
import type { Formula } from "../sat.ts";
import type { Triple } from "./formula.ts";

// A rival of a solution is another solution. Here X is 1, O is -1 and any other cell 0, so a run of three adds up to ±3.

/** Probing stops after this many passes over the board, and leaves the rest to the SAT solver. */
const MAX_PASSES = 12;

function readMarks(rows: Rows): number[] {
  const symbols = rows.join("");
  const marks: number[] = [];
  for (let cell = 0; cell < symbols.length; cell++)
    marks.push(symbols[cell] === "X" ? 1 : symbols[cell] === "O" ? -1 : 0);
  return marks;
}

/** Unit propagation from the cells of `trail`, which takes in each cell that is forced. False on a run of three. */
function propagate(marks: number[], triplesAt: readonly Triple[][], trail: number[]): boolean {
  for (let at = 0; at < trail.length; at++) {
    for (const cells of triplesAt[trail[at]]) {
      const sum = marks[cells[0]] + marks[cells[1]] + marks[cells[2]];
      if (sum === 3 || sum === -3) return false;
      if (sum !== 2 && sum !== -2) continue;
      const forced = marks[cells[0]] === 0 ? cells[0] : marks[cells[1]] === 0 ? cells[1] : cells[2];
      marks[forced] = sum > 0 ? -1 : 1;
      trail.push(forced);
    }
  }
  return true;
}

/** Adds marks that every solution has, by failed-literal probing: where the other mark leads to a run, the answer's holds. */
function settleMarks(marks: number[], answer: readonly number[], triples: readonly Triple[]): void {
  const triplesAt = marks.map((): Triple[] => []);
  for (const cells of triples) for (const cell of cells) triplesAt[cell].push(cells);
  const clues: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] !== 0) clues.push(cell);
  propagate(marks, triplesAt, clues);
  for (let pass = 0, isChanged = true; isChanged && pass < MAX_PASSES; pass++) {
    isChanged = false;
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] === answer[cell]) continue;
      const trail = [cell];
      marks[cell] = -answer[cell];
      const holds = propagate(marks, triplesAt, trail);
      for (const tried of trail) marks[tried] = 0;
      if (holds) continue;
      marks[cell] = answer[cell];
      propagate(marks, triplesAt, [cell]);
      isChanged = true;
    }
  }
}

/**
 * The formula for a rival of a solution that has been checked. Each cell that the clues do not settle has a variable,
 * which is true for X. Without a variable, there is no rival.
 */
export function encodeRival(rows: Rows, solution: Rows, triples: readonly Triple[]): Formula {
  const [marks, answer] = [readMarks(rows), readMarks(solution)];
  settleMarks(marks, answer, triples);
  const someDiffer: number[] = [];
  const variables = marks.map((mark, cell) =>
    mark === answer[cell] ? 0 : someDiffer.push(-answer[cell] * (someDiffer.length + 1)),
  );
  const clauses = [someDiffer];
  for (const cells of someDiffer.length > 0 ? triples : []) {
    for (const mark of [1, -1]) {
      if (cells.some((cell) => marks[cell] === -mark)) continue;
      clauses.push(cells.filter((cell) => marks[cell] === 0).map((cell) => -mark * variables[cell]));
    }
  }
  return { variables: someDiffer.length, clauses };
}
