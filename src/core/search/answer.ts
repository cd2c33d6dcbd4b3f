import type { Answer } from "../contract/puzzle.ts";
import { withinBudget } from "./budget.ts";

/** The first solution that a search gives, why it gives none, or that its budget ran out. */
export function firstAnswer<Solution>(search: () => Iterable<Solution>, whyNone: () => string): Answer<Solution> {
  return withinBudget(
    (): Answer<Solution> => {
      for (const solution of search()) return { status: "solved", solution };
      return { status: "unsolvable", reason: whyNone() };
    },
    (reason): Answer<Solution> => ({ status: "undecided", reason }),
  );
}
