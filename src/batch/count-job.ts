import type { Count, CountOptions, Puzzle } from "../core/contract/puzzle.ts";
import { Budget } from "../core/search/budget.ts";
import { familyNamed } from "../registry.ts";

export interface CountJob {
  readonly puzzle: Puzzle;
  readonly options: CountOptions;
  /** When time is up, in milliseconds since 1970, so that the start of a thread counts too. */
  readonly deadline: number;
}

export function countShare({ puzzle, options, deadline }: CountJob): Count {
  return familyNamed(puzzle.family).count(puzzle, options, new Budget({ seconds: (deadline - Date.now()) / 1000 }));
}
