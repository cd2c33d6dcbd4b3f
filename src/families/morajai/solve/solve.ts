import { type Answer, type Count, type CountOptions, DEFAULT_COUNT_LIMIT } from "../../../core/contract/puzzle.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { encodeGoals, encodeState, PLACES } from "../rules.ts";
import { listFixedPlaces } from "../symmetry/canonical.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { type Outcome, search } from "./search.ts";
import { countSequences, sequences } from "./sequences.ts";

function explore({ tiles, goals }: MoraJaiPuzzle, budget: Budget, forLayers = false): Outcome {
  return search(encodeGoals(goals), encodeState(tiles), budget, forLayers);
}

/** Undefined if there is none. Throws `OutOfBudget`. */
export function firstSolution(puzzle: MoraJaiPuzzle, budget: Budget): Presses | undefined {
  const outcome = explore(puzzle, budget);
  return "first" in outcome ? outcome.first : undefined;
}

/** The shortest solution that comes first in dictionary order. */
export function solve(puzzle: MoraJaiPuzzle, budget = new Budget()): Answer<Presses> {
  return withinBudget<Answer<Presses>, Answer<Presses>>(
    () => {
      const outcome = explore(puzzle, budget);
      if ("reason" in outcome) return { status: "unsolvable", reason: outcome.reason };
      return { status: "solved", solution: outcome.first };
    },
    (reason) => ({ status: "undecided", reason }),
  );
}

export function* solutions(puzzle: MoraJaiPuzzle, budget = new Budget()): Generator<Presses> {
  const outcome = explore(puzzle, budget, true);
  if ("layers" in outcome) yield* sequences(outcome.layers(), budget);
}

export function count(puzzle: MoraJaiPuzzle, options: CountOptions = {}, budget = new Budget()): Count {
  const { limit = DEFAULT_COUNT_LIMIT, upToSymmetry } = options;
  return withinBudget<Count, Count>(
    () => {
      const outcome = explore(puzzle, budget, true);
      if ("reason" in outcome) return { solutions: 0, exact: true };
      const layers = outcome.layers();
      // Burnside's lemma: average, over the symmetries, the sequences that each leaves as they are.
      const groups = upToSymmetry ? listFixedPlaces(puzzle) : [PLACES];
      const total = groups.reduce((sum, places) => sum + countSequences(layers, places), 0n);
      const solutions = Number(total / BigInt(groups.length));
      return solutions < limit ? { solutions, exact: true } : { solutions: limit, exact: false };
    },
    (reason) => ({ solutions: 0, exact: false, reason }),
  );
}
