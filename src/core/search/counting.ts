import { type Count, DEFAULT_COUNT_LIMIT } from "../contract/puzzle.ts";
import { withinBudget } from "./budget.ts";

/** Counts what a search gives, until it ends, reaches the limit or runs out of budget. */
export function countUpTo(search: () => Iterable<unknown>, limit = DEFAULT_COUNT_LIMIT): Count {
  let solutions = 0;
  return withinBudget(
    () => {
      for (const _ of search()) if (++solutions >= limit) return { solutions, exact: false };
      return { solutions, exact: true };
    },
    (reason) => ({ solutions, exact: false, reason }),
  );
}
