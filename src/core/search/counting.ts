import { type Count, DEFAULT_COUNT_LIMIT } from "../contract/puzzle.ts";
import { withinBudget } from "./budget.ts";

/** Adds up the partial counts of solutions that a search gives, until it ends, reaches the limit or runs out of budget. */
export function sumUpTo(search: () => Iterable<number>, limit = DEFAULT_COUNT_LIMIT): Count {
  let solutions = 0;
  return withinBudget(
    () => {
      for (const partial of search()) {
        solutions += partial;
        if (solutions >= limit) return { solutions: limit, exact: false };
      }
      return { solutions, exact: true };
    },
    (reason) => ({ solutions, exact: false, reason }),
  );
}

/** The same for a search that gives its solutions one at a time. */
export function countUpTo(search: () => Iterable<unknown>, limit?: number): Count {
  return sumUpTo(function* () {
    for (const _ of search()) yield 1;
  }, limit);
}
