import { distanceFromRange, MAX_STARS, type MinuteRange } from "../../../core/contract/difficulty.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { MAX_SHORT_CHAIN } from "../grade/difficulty.ts";
import { makeForm, measureReasoning, type Reasoning } from "../grade/grade.ts";
import { countKeys } from "../grade/keys.ts";
import { formatRows, type Shape } from "../grid.ts";
import { type Draft, makePosition } from "./clues.ts";

/** What is asked of a puzzle's grade, besides its level. */
export interface Goal {
  readonly stars?: number;
  /** The fewest keys that will do. */
  readonly keys?: number;
  readonly minutes?: MinuteRange;
}

/** How far a draft is from each part of a goal. Each is a cost in clues, as in `anneal`, and 0 if that part is met. */
export type Shortfall = Readonly<Record<keyof Goal, number>>;

/** Making the canonical form and the list of steps takes as long as this many steps of search, for each cell. */
const STEPS_A_CELL = 20;
/** Exchange rates into clues: for the logarithm of a ratio of times, and for each cell of a proof. */
const CLUES_A_LOG_MINUTE = 10;
const CLUES_A_PROOF_CELL = 0.25;

function measureStars({ stars, level, longestProof }: Reasoning, wanted: number): number {
  if (stars === wanted) return 0;
  if (stars === null) return MAX_STARS;
  const cells = wanted > stars ? MAX_SHORT_CHAIN + 1 - longestProof : longestProof - MAX_SHORT_CHAIN;
  return level === "hard" && wanted < MAX_STARS ? CLUES_A_PROOF_CELL * Math.max(1, cells) : Math.abs(stars - wanted);
}

/** A missing key costs less the more suppositions the explanation has, since each may become a key. */
function measureKeys({ techniques }: Reasoning, missing: number): number {
  const { triangle = 0, corner = 0, chain = 0, nested = 0 } = techniques;
  return missing > 0 ? missing + 4 / Math.sqrt(1 + triangle + corner + chain + nested) : 0;
}

/** Measures a draft as its grade will, but counts keys only as far as the goal needs. */
export function measureShortfall(
  shape: Shape,
  draft: Draft,
  { stars, keys, minutes }: Goal,
  budget: Budget,
): Shortfall {
  budget.spend(STEPS_A_CELL * shape.places.length);
  const form = makeForm(formatRows(shape, makePosition(shape, draft)), formatRows(shape, draft.answer));
  const reasoning = measureReasoning(form, budget);
  return {
    stars: stars ? measureStars(reasoning, stars) : 0,
    keys: keys
      ? measureKeys(reasoning, keys - countKeys(form.shape, form.position, form.answer, budget, keys).keys)
      : 0,
    minutes: minutes ? CLUES_A_LOG_MINUTE * distanceFromRange(reasoning.minutes, minutes) : 0,
  };
}

/** The first part of a goal that is not met. */
export function findMiss(shortfall: Shortfall): keyof Goal | undefined {
  return (["stars", "keys", "minutes"] as const).find((part) => shortfall[part] > 0);
}
