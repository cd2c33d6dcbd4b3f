import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Tell } from "./serve.ts";

/** The usual time, and no more steps than a phone has memory for. */
export function makeBudget({ family }: Puzzle, tell: Tell): Budget {
  return new Budget({
    seconds: 60,
    steps: familyNamed(family).stepsInLittleMemory,
    onProgress: (steps) => tell(counted(steps, "step")),
  });
}
