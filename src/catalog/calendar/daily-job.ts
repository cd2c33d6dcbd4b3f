import { generate } from "../../batch/batch.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import type { Settings } from "../../core/contract/options.ts";
import { OutOfBudget } from "../../core/search/budget.ts";
import { examine, type Passed } from "../examine.ts";

export interface DailyJob {
  readonly family: string;
  readonly settings: Settings;
  readonly seed: string;
}

const MAX_TRIES = 16;

/** The first puzzle that draws no warning, or failing that the last fair one. Null if none could be made. */
export async function makeDaily({ family, settings, seed }: DailyJob): Promise<Passed | null> {
  let last: Passed | null = null;
  try {
    for await (const puzzle of generate(family, { ...settings, seed, count: MAX_TRIES })) {
      const examination = await examine({ puzzle });
      if (examination.outcome !== "verified" || examination.puzzle.grade.stars === null) continue;
      last = examination;
      if (!last.checks.some(({ warning }) => warning)) break;
    }
  } catch (error) {
    if (!(error instanceof UnmetRequest || error instanceof OutOfBudget)) throw error;
  }
  return last;
}
