import { Batch } from "../../batch/batch.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { TechniqueWishes } from "../../core/contract/techniques.ts";
import { InputError } from "../../core/errors.ts";
import { type Fit, fitMinutes } from "../times/fit.ts";
import type { Request } from "./pick.ts";
import type { Choice } from "./terms.ts";

/** A puzzle that a family's generator could make for a round. */
export interface Recipe extends Choice {
  readonly id?: undefined;
  readonly settings: Settings;
}

/** The ratio between the times of neighbouring recipes. */
const TIME_STEP = 1.05;
/** A made puzzle's time is within this share of its recipe's, and within a tenth of a minute at least. */
const TIME_TOLERANCE = 0.07;

/** The wishes that concern a family, as settings of its generator. */
function spellWishes({ techniques }: WholeFamily, wishes?: TechniqueWishes): Settings {
  const avoids = wishes?.avoids.filter((name) => Object.hasOwn(techniques?.texts ?? {}, name));
  return { ...(wishes?.uses.length && { uses: `${wishes.uses}` }), ...(avoids?.length && { avoids: `${avoids}` }) };
}

/** A batch checks its request when it is made, and searches only when it is run. */
function isPossible({ name }: WholeFamily, settings: Settings): boolean {
  try {
    return Boolean(new Batch(name, settings));
  } catch (error) {
    if (error instanceof InputError || error instanceof UnmetRequest) return false;
    throw error;
  }
}

/** Each kind of puzzle in the families' repertoires that a request allows, at every time in its range. */
export function listRecipes(request: Omit<Request, "budget">, fits: ReadonlyMap<string, Fit>): Recipe[] {
  return request.families.flatMap((family) =>
    (family.review.repertoire ?? []).flatMap((kind) => {
      const { stars, mode } = kind;
      const settings = { ...kind.settings, stars, ...spellWishes(family, request.wishes) };
      if (request.stars?.includes(stars) === false || !isPossible(family, settings)) return [];
      const [least, most] = kind.minutes;
      const steps = Math.floor(Math.log(most / least) / Math.log(TIME_STEP));
      return Array.from({ length: steps + 1 }, (_, k): Recipe => {
        const minutes = Math.round(10 * least * TIME_STEP ** k) / 10;
        const margin = Math.max(0.1, TIME_TOLERANCE * minutes);
        const range = [minutes - margin, minutes + margin].map((end) => end.toFixed(2)).join("-");
        const tenths = Math.round(10 * fitMinutes(fits.get(family.name), minutes));
        return { family: family.name, stars, mode, tenths, settings: { ...settings, minutes: range } };
      });
    }),
  );
}
