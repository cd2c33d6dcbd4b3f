import type { Hint } from "../../core/contract/family.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Tell } from "./serve.ts";

// What the site's worker shares with that of `<puzzle-board>`, which must stay small.

/** The usual time, and no more steps than a phone has memory for. */
export function makeBudget({ family }: Puzzle, tell: Tell): Budget {
  return new Budget({
    seconds: 60,
    steps: familyNamed(family).stepsInLittleMemory,
    onProgress: (steps) => tell(counted(steps, "step")),
  });
}

/** Null if the puzzle has no solution. */
export function findHint(tell: Tell, puzzle: Puzzle, state: unknown): Hint<unknown> | null {
  return familyNamed(puzzle.family).play.hint(puzzle, state, makeBudget(puzzle, tell)) ?? null;
}
