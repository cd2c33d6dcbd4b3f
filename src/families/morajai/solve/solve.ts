import type { Answer, Count, CountOptions } from "../../../core/contract/puzzle.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { sumUpTo } from "../../../core/search/counting.ts";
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
  const answer = (): Answer<Presses> => {
    const outcome = explore(puzzle, budget);
    return "first" in outcome ? { status: "solved", solution: outcome.first } : { status: "unsolvable", ...outcome };
  };
  return withinBudget(answer, (reason): Answer<Presses> => ({ status: "undecided", reason }));
}

export function* solutions(puzzle: MoraJaiPuzzle, budget = new Budget()): Generator<Presses> {
  const outcome = explore(puzzle, budget, true);
  if ("layers" in outcome) yield* sequences(outcome.layers, budget);
}

export function count(puzzle: MoraJaiPuzzle, options: CountOptions = {}, budget = new Budget()): Count {
  const countAll = (): number[] => {
    const outcome = explore(puzzle, budget, true);
    if ("reason" in outcome) return [];
    // Burnside's lemma: average, over the symmetries, the sequences that each leaves as they are.
    const [layers, groups] = [outcome.layers, options.upToSymmetry ? listFixedPlaces(puzzle) : [PLACES]];
    return [Number(groups.reduce((sum, places) => sum + countSequences(layers, places), 0n) / BigInt(groups.length))];
  };
  return sumUpTo(countAll, options.limit);
}
