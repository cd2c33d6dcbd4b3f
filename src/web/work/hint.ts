import type { Hint } from "../../core/contract/family.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { makeBudget } from "./budget.ts";
import type { Tell } from "./serve.ts";

/** Null if the puzzle has no solution. */
export function findHint(tell: Tell, puzzle: Puzzle, state: unknown): Hint<unknown> | null {
  return familyNamed(puzzle.family).play.hint(puzzle, state, makeBudget(puzzle, tell)) ?? null;
}
