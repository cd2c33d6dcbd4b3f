import { LEVELS, type Level } from "../../../core/contract/grade.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { nearestBrick } from "../grade/brick.ts";
import { makeForm, measureReasoning } from "../grade/grade.ts";
import { BLOCK, columnOf, EMPTY, formatRows, rowOf, type Shape } from "../grid.ts";
import { type Clue, CluePicker, countMarks, type Draft, makePosition } from "./clues.ts";
import { measureShortfall } from "./goal.ts";
import { Filling } from "./local-search.ts";
import type { Orbits } from "./orbits.ts";
import type { Request } from "./request.ts";

/** What the stages that make one candidate share. */
export interface CandidateContext {
  readonly request: Request;
  readonly shape: Shape;
  readonly orbits: Orbits;
  /** The highest level that the clues may need. */
  readonly level: Level;
  readonly random: Random;
  readonly budget: Budget;
}

/** The usual range of the share of blocks in published puzzles. */
const MIN_BLOCKS = 0.1;
const MAX_BLOCKS = 0.24;

const SETTLING_MOVES = 40;
/** After a change, only clues this near to it are tested again. */
const NEARBY = 4;
/** Costs are measured in clues, and so is the temperature. It stays constant. */
const TEMPERATURE = 0.2;
/** When the aim is complexity, this many points of it are worth one clue. */
const POINTS_A_CLUE = 8;

/** Flips, blocks or opens one cell, and mends the runs that this makes. */
function mutateFilling(
  { request, shape, orbits, random, budget }: CandidateContext,
  draft: Draft,
  place: number,
): Filling | undefined {
  const filling = new Filling(shape, orbits, draft.answer, random);
  const blocks = filling.blocks;
  if (draft.answer[place] === BLOCK) {
    if (request.layout) return undefined;
    filling.open(place);
  } else if (request.layout || random.fraction() < 0.6) filling.flip(place);
  else filling.block(place);
  const share = filling.blocks / shape.places.length;
  if (request.blocks !== undefined || share < MIN_BLOCKS || share > MAX_BLOCKS) filling.resize(blocks);
  if (request.blocks !== undefined && filling.blocks !== blocks) return undefined;
  const settled = filling.settle(SETTLING_MOVES, !request.layout, budget);
  return settled && nearestBrick(shape, filling.grid).share <= request.maxBrick ? filling : undefined;
}

/** A draft that differs around one cell: in its answer and blocks, or in its clues alone. */
function proposeNeighbour(context: CandidateContext, draft: Draft): { draft: Draft; picker: CluePicker } | undefined {
  const { shape, orbits, level, random, budget } = context;
  budget.spend(shape.places.length);
  const movesClue = random.fraction() < 0.3;
  const place = movesClue ? random.pick(draft.clues)[0] : random.pick(shape.places);
  const answer = movesClue ? draft.answer : mutateFilling(context, draft, place)?.grid;
  if (!answer) return undefined;
  const isNear = (clue: Clue): boolean =>
    clue.some(
      (other) =>
        Math.abs(rowOf(shape, other) - rowOf(shape, place)) <= NEARBY &&
        Math.abs(columnOf(shape, other) - columnOf(shape, place)) <= NEARBY,
    );
  const kept = draft.clues.filter(([first]) => answer[first] !== BLOCK && !(movesClue && first === place));
  const everyClue = random.shuffle([...shape.places]).map((other) => orbits[other]);
  const picker = new CluePicker(shape, answer, budget);
  const added = picker.take(kept, everyClue, level, 2);
  if (!added) return undefined;
  const far = kept.filter((clue) => !isNear(clue));
  const near = picker.thin(far, [...random.shuffle(kept.filter(isNear)), ...added], level);
  return { draft: { answer, clues: [...far, ...near] }, picker };
}

/**
 * Two costs in clues, compared in order: how far a draft is from meeting the request, and how bad it is for the aim.
 */
function weighDraft(
  { request, shape, level, budget }: CandidateContext,
  draft: Draft,
  picker: CluePicker,
): [lack: number, cost: number] {
  const marks = countMarks(draft.clues);
  const tooEasy = request.level ? LEVELS.indexOf(level) - LEVELS.indexOf(picker.rateLevel(draft.clues, level)) : 0;
  let lack = tooEasy + Math.max(0, marks - Math.floor(request.maxFilled * shape.places.length + 1e-9));
  if (request.goal) {
    if (!makePosition(shape, draft).includes(EMPTY)) return [Infinity, marks];
    const { stars, keys, minutes } = measureShortfall(shape, draft, request.goal, budget);
    lack += stars + keys + minutes;
  }
  if (request.aim === "clues" || lack > 0) return [lack, marks];
  const { complexity } = measureReasoning(
    makeForm(formatRows(shape, makePosition(shape, draft)), formatRows(shape, draft.answer)),
    budget,
  );
  return [0, -complexity / POINTS_A_CLUE];
}

/**
 * Simulated annealing over blocks, answer and clues, with the Metropolis rule. It returns the best draft that it saw
 * within `steps`. Without effort it stops as soon as the request is met.
 */
export function anneal(context: CandidateContext, start: Draft, steps: number): Draft {
  const { request, shape, orbits, level, random, budget } = context;
  const end = budget.spent + steps;
  let [draft, best] = [start, start];
  let [lack, cost] = weighDraft(context, start, new CluePicker(shape, start.answer, budget));
  let [bestLack, bestCost] = [lack, cost];
  while (budget.spent < end && (request.effort > 0 || bestLack > 0)) {
    const next = proposeNeighbour(context, draft);
    if (!next || next.draft.clues.length === 0) continue;
    const [nextLack, nextCost] = weighDraft(context, next.draft, next.picker);
    const loss = (nextLack - lack || nextCost - cost) / orbits[shape.places[1]].length;
    if (loss > 0 && random.fraction() >= Math.exp(-loss / TEMPERATURE)) continue;
    [draft, lack, cost] = [next.draft, nextLack, nextCost];
    if ((lack - bestLack || cost - bestCost) < 0) [best, bestLack, bestCost] = [draft, lack, cost];
  }
  // Removing more clues would change the complexity, stars, keys or minutes that were reached.
  if (request.aim === "complexity" || request.goal) return best;
  return { ...best, clues: new CluePicker(shape, best.answer, budget).thin([], best.clues, level) };
}
