import type { Candidate } from "../../../core/contract/generator.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { measureShape, rateComplexity } from "../grade/complexity.ts";
import { givesUpCorner } from "../grade/hazards.ts";
import { tracePresses } from "../grade/press-trace.ts";
import { findRepeats } from "../grade/repeats.ts";
import { boxesFor } from "../notation/box-choice.ts";
import { decodeGoals, pack } from "../rules.ts";
import { type End, findEnds } from "../solve/ends.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../types.ts";
import { type Draft, gradeDraft, judge, NO_DRAFT } from "./draft.ts";
import type { Request } from "./request.ts";
import { changeTiles, randomTiles } from "./starts.ts";
import { findWindow } from "./window.ts";

const MAX_BOXES_READ = 12;
/** A climb ends after this many changes without a gain, or this many steps in all. */
const MAX_IDLE_CHANGES = 60;
const MAX_STEPS = 6_000_000;
/** A box below this complexity takes a press or two, so one is made only if nothing more is allowed. */
const TRIVIAL_COMPLEXITY = 6;
/** Boxes above this complexity are rare, so a climb aims past it only if it must. */
const RARE_COMPLEXITY = 30;
/** How near to its target a draft must seem before it is graded in full. */
const TARGET_TOLERANCE = 1.5;
/** The share of presses at which a draft is taken to have a trap, since finding out is slow. */
const USUAL_TRAP_SHARE = 0.7;
const MAX_CHOSEN_DEPTH = 36;
/** Setting up a search, and reading one press of a solution, take about as long as this many steps of search. */
const STEPS_TO_SET_UP = 200;
const STEPS_A_PRESS_READ = 20;

/** What one climb is after. */
interface Aim {
  readonly request: Request;
  readonly allowed: readonly number[];
  readonly complexity: number;
  readonly maxDepth: number;
}

/** The depth at which a climb soon finds this complexity. It is a fit to measured boxes. */
function suggestDepth(complexity: number): number {
  return Math.min(MAX_CHOSEN_DEPTH, Math.max(1, 0.9 * complexity - 3));
}

/** Draws a target from the window, so that a batch spreads over the range that was asked. */
function drawAim(request: Request, random: Random): Aim {
  const { depths, isDepthGiven, goals, palette } = request;
  const drawn = depths[0] + random.below(depths[1] - depths[0] + 1);
  const usualDepth = isDepthGiven ? drawn : suggestDepth(findWindow(request, 0)[0]);
  const [least, limit] = findWindow(request, usualDepth);
  const low = Math.max(least, Math.min(TRIVIAL_COMPLEXITY, 0.7 * limit));
  const high = Math.min(limit, Math.max(low, RARE_COMPLEXITY));
  const complexity = low + random.fraction() * (high - low);
  // Few colours, or set goals, need more presses for the same complexity. So some climbs are allowed more.
  const chosen = Math.round(suggestDepth(complexity) * (1 + random.fraction() ** 3 / 2) + random.fraction());
  return { request, allowed: boxesFor(goals, palette), complexity, maxDepth: isDepthGiven ? drawn : chosen };
}

function measureShortfall(
  { depth, repeats, complexity }: Pick<MoraJaiGrade, "depth" | "repeats" | "complexity">,
  { request, complexity: target }: Aim,
): number {
  const [least, limit] = findWindow(request, depth);
  return [
    2 * (request.depths[0] - depth),
    (repeats - request.maxRepeats) * depth,
    Math.max(least, target - TARGET_TOLERANCE) - complexity,
    complexity - Math.min(limit, target + 2 * TARGET_TOLERANCE),
  ].reduce((sum, part) => sum + Math.max(0, part), 0);
}

/** Judges a choice of goals by one of its solutions, which is far quicker than grading it. */
function estimate(tiles: readonly number[], { box, depth, solutions, solution: read }: End, aim: Aim): Draft {
  const [solution, goals] = [read(), decodeGoals(box)];
  const trace = tracePresses(pack(tiles), solution);
  const shape = measureShape(trace, findRepeats(trace));
  const detours = trace.filter((press) => givesUpCorner(press, goals)).length;
  const complexity = rateComplexity({ ...shape, solutions, detours, traps: USUAL_TRAP_SHARE * depth });
  return { tiles, box, solution, shortfall: measureShortfall({ ...shape, complexity }, aim) };
}

/** The best of a start's deepest choices of goals. */
function chooseGoals(tiles: readonly number[], aim: Aim, random: Random, budget: Budget): Draft {
  budget.spend(STEPS_TO_SET_UP);
  const ends: End[] = [];
  for (const group of findEnds(pack(tiles), aim.allowed, aim.maxDepth, budget).reverse())
    if (ends.length < MAX_BOXES_READ && group[0].depth > 0) ends.push(...random.shuffle(group));
  let best: Draft = { ...NO_DRAFT, tiles };
  for (const end of ends.slice(0, MAX_BOXES_READ)) {
    budget.spend(STEPS_A_PRESS_READ * end.depth);
    const draft = estimate(tiles, end, aim);
    if (draft.shortfall < best.shortfall) best = draft;
  }
  return best;
}

/**
 * Hill climbing on complexity, towards the stars and minutes that are asked. A change is judged by an estimate. When
 * that meets the aim the box is graded in full, and if the grade falls short the climb goes on from the true figure.
 */
export function climbToDifficulty(request: Request, random: Random, budget: Budget): Candidate<MoraJaiPuzzle> {
  const aim = drawAim(request, random);
  const start = randomTiles(request, random.pick(aim.allowed), aim.maxDepth, random);
  if (request.colorCount && new Set(start).size !== request.colorCount) return { dropped: "colors" };
  const lastStep = budget.spent + MAX_STEPS;
  let best: Draft = { ...NO_DRAFT, tiles: start };
  for (let idle = 0, tiles = start; idle < MAX_IDLE_CHANGES && budget.spent < lastStep; idle++) {
    let draft = chooseGoals(tiles, aim, random, budget);
    if (draft.shortfall === 0) {
      const puzzle = gradeDraft(draft, budget);
      const candidate = judge(puzzle, request);
      if ("puzzle" in candidate) return candidate;
      draft = { ...draft, shortfall: measureShortfall(puzzle.grade, aim) };
    }
    if (draft.shortfall < best.shortfall) idle = 0;
    if (draft.shortfall <= best.shortfall) best = draft;
    tiles = changeTiles(best.tiles, request, random);
  }
  return best.solution.length < request.depths[0] ? { dropped: "depth" } : judge(gradeDraft(best, budget), request);
}
