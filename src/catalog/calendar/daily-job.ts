import { findHere } from "../../batch/batch.ts";
import { isNearTwin } from "../../batch/variety.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import type { DayPlan } from "../../core/contract/week.ts";
import { OutOfBudget } from "../../core/search/budget.ts";
import { examine, type Passed } from "../examine.ts";

export interface DailyJob extends DayPlan {
  readonly family: string;
  readonly seed: string;
  /** The traits of the dailies of the month around it. */
  readonly taken: readonly string[];
  /** The fingerprints of puzzles that the catalog is known to have. */
  readonly known: readonly string[];
}

/** A puzzle with its traits, or why none could be made. */
export type Daily =
  (Required<Pick<Passed, "traits">> & Passed) | { readonly outcome: "unmet"; readonly problem: string };

const MAX_TRIES = 24;
/** A duplicate or a warning keeps a day waiting, and so is worse than a near twin. */
const PENALTIES = { duplicate: 4, warning: 2, nearTwin: 1 };

/** The first fair puzzle that is new, draws no warning and is no near twin, or failing that the best of some tries. */
export async function makeDaily({ family, settings, credit, seed, taken, known }: DailyJob): Promise<Daily> {
  const takenTraits = new Set(taken);
  let best: Daily = { outcome: "unmet", problem: "those that were made all take trial and error. Ask for ‹stars›." };
  let least = Infinity;
  try {
    for await (const { puzzle, traits } of findHere(family, { ...settings, seed, count: MAX_TRIES })) {
      const likeness = isNearTwin(traits, takenTraits) ? PENALTIES.nearTwin : 0;
      if (puzzle.grade.stars === null || likeness >= least) continue;
      const passed = await examine({ puzzle: { ...puzzle, ...credit } });
      if (passed.outcome !== "verified") continue;
      const penalty =
        likeness +
        (passed.checks.some(({ warning }) => warning) ? PENALTIES.warning : 0) +
        (passed.namedTwin || known.includes(puzzle.grade.fingerprint) ? PENALTIES.duplicate : 0);
      if (penalty < least) [best, least] = [{ ...passed, traits }, penalty];
      if (least === 0) break;
    }
  } catch (error) {
    if (!(error instanceof UnmetRequest || error instanceof OutOfBudget)) throw error;
    if (best.outcome === "unmet") return { outcome: "unmet", problem: error.message };
  }
  return best;
}
