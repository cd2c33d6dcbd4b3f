import { distanceFromRange, MAX_STARS } from "../../../core/contract/difficulty.ts";
import { LEVELS } from "../../../core/contract/grade.ts";
import { nearestBrick } from "../grade/brick.ts";
import { MAX_SHORT_CHAIN } from "../grade/difficulty.ts";
import { type Form, makeForm, measureReasoning, type Reasoning } from "../grade/grade.ts";
import { countKeys } from "../grade/keys.ts";
import { BLOCK, EMPTY, formatRows } from "../grid.ts";
import { countMarks, type Design, makePosition } from "./clues.ts";
import type { Workbench } from "./workbench.ts";

// How far a design is from a request. Every cost is measured in clues.

/** Making the canonical form and the list of steps takes as long as this many steps of search, for each cell. */
const STEPS_A_CELL = 20;
/** Exchange rates into clues: for the logarithm of a ratio of times, and for each cell of a proof. */
const CLUES_A_LOG_MINUTE = 10;
const CLUES_A_PROOF_CELL = 0.25;
/** The same for a block too many, and for a whole board of brick pattern too much. */
const CLUES_A_BLOCK = 0.6;
const CLUES_A_BRICK_BOARD = 20;
/** Unsolved cells cost more than any miss of a finished puzzle is likely to, and then by the logarithm of their number. */
const UNSOLVED_COST = 10;
const CLUES_A_LOG_CELL = 1.2;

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

/** An unwanted technique costs more the more often it is used. */
function weighTechniques({ request: { uses, avoids } }: Workbench, { techniques }: Reasoning): number {
  const unwanted = avoids.reduce((sum, name) => sum + (techniques[name] ?? 0), 0);
  return 2 * (uses.filter((name) => !techniques[name]).length + Math.sqrt(unwanted));
}

/** The most clues that may be added. A draft's own count toward the limit, unless they pass it. */
function countSpareClues({ request, shape, draft }: Workbench): number {
  const [limit, own] = [Math.floor(request.maxFilled * shape.places.length + 1e-9), draft.clues.length];
  return own > limit ? limit : limit - own;
}

function countSpareBlocks(
  { request: { blocks }, shape, draft, orbits, maxBlocks }: Workbench,
  { answer }: Design,
): number {
  const count = shape.places.reduce((sum, place) => sum + (answer[place] === BLOCK ? 1 : 0), 0);
  const slack = orbits[shape.places[1]].length >> 1;
  return (
    Math.max(draft.blocks, blocks === undefined ? maxBlocks : Math.round(blocks * shape.places.length) + slack) - count
  );
}

/** The canonical form, on which a design is measured as its grade will be. */
export function makeDesignForm(bench: Workbench, design: Design): Form {
  const { shape, budget } = bench;
  budget.spend(STEPS_A_CELL * shape.places.length);
  return makeForm(formatRows(shape, makePosition(bench, design)), formatRows(shape, design.answer));
}

/** Each part of a request, by the name of its stage, with the cost of missing it. The quickest to measure come first. */
export function* weighRequest(bench: Workbench, design: Design): Generator<[stage: string, cost: number]> {
  const { request, shape, draft, level, budget } = bench;
  const { answer, clues, unsolved, picker } = design;
  yield ["unsolved", unsolved.length > 0 ? UNSOLVED_COST + CLUES_A_LOG_CELL * Math.log(unsolved.length) : 0];
  yield ["filled", Math.max(0, countMarks(clues) - countSpareClues(bench))];
  // Where clues are free, the search never leaves these two limits.
  if (draft.bindsClues) {
    yield ["blocks", CLUES_A_BLOCK * Math.max(0, -countSpareBlocks(bench, design))];
    yield ["brick", CLUES_A_BRICK_BOARD * Math.max(0, nearestBrick(shape, answer).share - request.maxBrick)];
  }
  if (unsolved.length > 0) return;
  const position = makePosition(bench, design);
  yield ["solved", position.includes(EMPTY) ? 0 : Infinity];
  if (request.level) yield ["level", LEVELS.indexOf(level) - LEVELS.indexOf(picker.rateLevel(clues, level))];
  const hasWishes = request.uses.length + request.avoids.length > 0;
  if (!request.goal && !hasWishes) return;
  const [{ stars, keys, minutes } = {}, form] = [request.goal, makeDesignForm(bench, design)];
  const reasoning = measureReasoning(form, budget);
  if (stars) yield ["stars", weighStars(reasoning, stars)];
  if (minutes) yield ["minutes", CLUES_A_LOG_MINUTE * distanceFromRange(reasoning.minutes, minutes)];
  if (hasWishes) {
    // The grade counts the steps of the canonical form, and an explanation those of the puzzle as it stands.
    const cost = weighTechniques(bench, reasoning);
    yield ["techniques", cost || weighTechniques(bench, measureReasoning({ shape, position, answer }, budget)) / 2];
  }
  if (keys)
    yield ["keys", weighKeys(reasoning, keys - countKeys(form.shape, form.position, form.answer, budget, keys).keys)];
}

/** The first part of a request that a design does not meet. */
export function findMiss(bench: Workbench, design: Design): string | undefined {
  for (const [stage, cost] of weighRequest(bench, design)) if (cost > 0) return stage;
  return undefined;
}
