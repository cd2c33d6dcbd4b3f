import { distanceFromRange, MAX_STARS } from "../../../core/contract/difficulty.ts";
import { LEVELS, type Level } from "../../../core/contract/grade.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { MAX_SHORT_CHAIN } from "../grade/difficulty.ts";
import { type Form, makeForm, measureReasoning, type Reasoning } from "../grade/grade.ts";
import { countKeys } from "../grade/keys.ts";
import { EMPTY, formatRows, type Shape } from "../grid.ts";
import { countMarks, type Design, makePosition } from "./clues.ts";
import type { Orbits } from "./orbits.ts";
import type { Request } from "./request.ts";

// How far a design is from a request. Every cost is measured in clues.

/** What the stages that make one candidate share. */
export interface Workbench {
  readonly request: Request;
  readonly shape: Shape;
  readonly orbits: Orbits;
  /** The highest level that the clues may need. */
  readonly level: Level;
  readonly random: Random;
  readonly budget: Budget;
}

/** Making the canonical form and the list of steps takes as long as this many steps of search, for each cell. */
const STEPS_A_CELL = 20;
/** Exchange rates into clues: for the logarithm of a ratio of times, and for each cell of a proof. */
const CLUES_A_LOG_MINUTE = 10;
const CLUES_A_PROOF_CELL = 0.25;

function weighStars({ stars, level, longestProof }: Reasoning, wanted: number): number {
  if (stars === wanted) return 0;
  if (stars === null) return MAX_STARS;
  const cells = wanted > stars ? MAX_SHORT_CHAIN + 1 - longestProof : longestProof - MAX_SHORT_CHAIN;
  return level === "hard" && wanted < MAX_STARS ? CLUES_A_PROOF_CELL * Math.max(1, cells) : Math.abs(stars - wanted);
}

/** A missing key costs less the more suppositions the explanation has, since each may become a key. */
function weighKeys({ techniques }: Reasoning, missing: number): number {
  const { triangle = 0, corner = 0, chain = 0, nested = 0 } = techniques;
  return missing > 0 ? missing + 4 / Math.sqrt(1 + triangle + corner + chain + nested) : 0;
}

/** The canonical form, on which a design is measured as its grade will be. */
export function makeDesignForm({ shape, budget }: Workbench, design: Design): Form {
  budget.spend(STEPS_A_CELL * shape.places.length);
  return makeForm(formatRows(shape, makePosition(shape, design)), formatRows(shape, design.answer));
}

/** Each part of a request, by the name of its stage, with the cost of missing it. The quickest to measure come first. */
export function* weighRequest(bench: Workbench, design: Design): Generator<[stage: string, cost: number]> {
  const { request, shape, level, budget } = bench;
  yield ["solved", makePosition(shape, design).includes(EMPTY) ? 0 : Infinity];
  yield ["filled", Math.max(0, countMarks(design.clues) - Math.floor(request.maxFilled * shape.places.length + 1e-9))];
  if (request.level)
    yield ["level", LEVELS.indexOf(level) - LEVELS.indexOf(design.picker.rateLevel(design.clues, level))];
  if (!request.goal) return;
  const [{ stars, keys, minutes }, form] = [request.goal, makeDesignForm(bench, design)];
  const reasoning = measureReasoning(form, budget);
  if (stars) yield ["stars", weighStars(reasoning, stars)];
  if (minutes) yield ["minutes", CLUES_A_LOG_MINUTE * distanceFromRange(reasoning.minutes, minutes)];
  if (keys)
    yield ["keys", weighKeys(reasoning, keys - countKeys(form.shape, form.position, form.answer, budget, keys).keys)];
}

/** The first part of a request that a design does not meet. */
export function findMiss(bench: Workbench, design: Design): string | undefined {
  for (const [stage, cost] of weighRequest(bench, design)) if (cost > 0) return stage;
  return undefined;
}
