import type { Rows } from "../../families/marupeke/types.ts";
import type { Formula } from "../sat.ts";
import type { Triple } from "./formula.ts";

// A rival of a solution is another solution. In its formula a variable is true where the two differ.

/** A triple of a solution: two cells hold the same mark, and the odd one holds the other. */
interface Split {
  readonly one: number;
  readonly two: number;
  readonly odd: number;
}

function splitTriple(marks: string, cells: Triple): Split {
  const odd = marks[cells[0]] === marks[cells[1]] ? 2 : marks[cells[0]] === marks[cells[2]] ? 1 : 0;
  return { one: cells[(odd + 1) % 3], two: cells[(odd + 2) % 3], odd: cells[odd] };
}

/** Whether each cell may differ in a rival. By unit propagation, an odd cell cannot if the two beside it cannot. */
function findLooseCells(rows: Rows, splits: readonly Split[]): boolean[] {
  const isLoose = rows
    .join("")
    .split("")
    .map((symbol) => symbol === ".");
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (const { one, two, odd } of splits) {
      if (!isLoose[odd] || isLoose[one] || isLoose[two]) continue;
      isLoose[odd] = false;
      isChanged = true;
    }
  }
  return isLoose;
}

/** The formula for a rival of a solution that has been checked. Only the cells that may differ get a variable. */
export function encodeRival(rows: Rows, solution: Rows, triples: readonly Triple[]): Formula {
  const marks = solution.join("");
  const splits = triples.map((cells) => splitTriple(marks, cells));
  const someDiffer: number[] = [];
  const variables = findLooseCells(rows, splits).map((isLoose) =>
    isLoose ? someDiffer.push(someDiffer.length + 1) : 0,
  );
  const clauses = [someDiffer];
  for (const split of splits) {
    const one = variables[split.one];
    const two = variables[split.two];
    const odd = variables[split.odd];
    // Three equal marks come of changing the odd cell alone, or the other two without it.
    if (odd) clauses.push(one && two ? [-odd, one, two] : [-odd, one || two]);
    if (one && two) clauses.push(odd ? [-one, -two, odd] : [-one, -two]);
  }
  return { variables: someDiffer.length, clauses };
}
