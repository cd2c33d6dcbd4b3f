import type { Candidate } from "../../../core/contract/generator.ts";
import { anneal, type LocalSearch } from "../../../core/search/anneal.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { measureShape, rateComplexity } from "../grade/complexity.ts";
import { givesUpCorner } from "../grade/hazards.ts";
import { tracePresses } from "../grade/press-trace.ts";
import { findRepeats } from "../grade/repeats.ts";
import { makeTechniqueMeasure } from "../grade/techniques.ts";
import { decodeGoals, pack } from "../rules.ts";
import { listReachableBoxes, type ReachedBox } from "../solve/reachable.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../types.ts";
import { findComplexityRange } from "./complexity-range.ts";
import { judge } from "./judge.ts";
import { MIN_DEEP, type Space } from "./moves.ts";
import { isSlowToFind, suggestDepthFor } from "./needs.ts";
import { isAimed, type Request } from "./request.ts";

const MAX_BOXES_READ = 12;
/** A climb gives up after this many changes without a gain, or this many steps. One for a deep box gets longer. */
const PATIENCE = 60;
const MAX_STEPS = 6_000_000;
/** The shortfall of tiles from which no press reaches any goals. */
const NO_GOALS = 1000;
/** The shortfall of a box that misses the request by rounding alone. */
const NEAR_MISS = 0.01;
/** A box below this complexity takes a press or two, so one is made only if nothing more is allowed. */
const TRIVIAL_COMPLEXITY = 6;
/** Boxes above this complexity are rare, so a climb aims past it only if it must. */
const RARE_COMPLEXITY = 30;
/** How near to its target a box must seem before it is graded in full. */
const TARGET_TOLERANCE = 1.5;
/** The share of presses at which a box is taken to have a trap, since finding out is slow. */
const USUAL_TRAP_SHARE = 0.7;
const MAX_CHOSEN_DEPTH = 36;
/** Setting up a search, and reading one press of a solution, take about as long as this many steps of search. */
const STEPS_TO_SET_UP = 200;
const STEPS_A_PRESS_READ = 20;
/** Looking for the presses that lose takes about as long as reading a solution this many times. */
const SLOW_TECHNIQUE_READS = 20;
/** The shortfall of a box that shows nothing of a technique that is asked, or has one that is barred. */
const TECHNIQUE_WEIGHT = 10;

/** What one climb is after. */
interface Aim {
  readonly request: Request;
  readonly space: Space;
  readonly minDepth: number;
  readonly maxDepth: number;
  /** Set if stars or minutes are asked. */
  readonly complexity?: number;
}

/** Starting tiles, with the goals that suit an aim best. */
interface Trial {
  readonly tiles: readonly number[];
  readonly goals?: ReachedBox;
  /** How far it falls short of the aim, in presses and points of complexity. */
  readonly shortfall: number;
  /** Set once it has been graded in full. */
  readonly verdict?: Candidate<MoraJaiPuzzle>;
}

/** The depth at which a climb soon finds this complexity. It is a fit to measured boxes. */
function suggestDepth(complexity: number): number {
  return Math.min(MAX_CHOSEN_DEPTH, Math.max(1, 0.9 * complexity - 3));
}

/** Draws a target from the range, so that a batch spreads over the range that was asked. */
function drawAim(request: Request, space: Space, random: Random): Aim {
  const { depths, isDepthGiven, uses } = request;
  // A technique shows more readily in a long solution, so the climb may go that deep and settle for less.
  const roomy = Math.min(depths[1], suggestDepthFor(uses));
  const drawn = Math.max(roomy, depths[0] + random.below(depths[1] - depths[0] + 1));
  const isExact = uses.length === 0 && !request.draft;
  if (!isAimed(request)) return { request, space, minDepth: isExact ? drawn : depths[0], maxDepth: drawn };
  const usualDepth = isDepthGiven ? drawn : suggestDepth(findComplexityRange(request, 0)[0]);
  const [least, limit] = findComplexityRange(request, usualDepth);
  const low = Math.max(least, Math.min(TRIVIAL_COMPLEXITY, 0.7 * limit));
  const high = Math.min(limit, Math.max(low, RARE_COMPLEXITY));
  const complexity = low + random.fraction() * (high - low);
  // Few colours, or set goals, need more presses for the same complexity. So some climbs are allowed more.
  const chosen = Math.round(suggestDepth(complexity) * (1 + random.fraction() ** 3 / 2) + random.fraction());
  return { request, space, complexity, minDepth: depths[0], maxDepth: isDepthGiven ? drawn : Math.max(roomy, chosen) };
}

function measureShortfall(
  { depth, repeats, complexity }: Pick<MoraJaiGrade, "depth" | "repeats" | "complexity">,
  { request, minDepth, complexity: target }: Aim,
): number {
  const [least, limit] = findComplexityRange(request, depth);
  return [
    2 * (minDepth - depth),
    (repeats - request.maxRepeats) * depth,
    Math.max(least, (target ?? 0) - TARGET_TOLERANCE) - complexity,
    complexity - Math.min(limit, (target ?? Infinity) + 2 * TARGET_TOLERANCE),
  ].reduce((sum, part) => sum + Math.max(0, part), 0);
}

/** Judges a choice of goals by one of its solutions, which is far quicker than grading it. It may stop at `ceiling`. */
function estimateShortfall(
  start: number,
  { box, depth, solutions, solution }: ReachedBox,
  aim: Aim,
  ceiling: number,
  budget: Budget,
): number {
  const [trace, goals] = [tracePresses(start, solution()), decodeGoals(box)];
  const repeats = findRepeats(trace);
  const shape = measureShape(trace, repeats);
  const detours = trace.filter((press) => givesUpCorner(press, goals)).length;
  const complexity = rateComplexity({ ...shape, solutions, detours, traps: USUAL_TRAP_SHARE * depth });
  const shortfall = measureShortfall({ ...shape, complexity }, aim);
  const { uses, avoids } = aim.request;
  if (uses.length + avoids.length === 0 || shortfall >= ceiling) return shortfall;
  budget.spend(STEPS_A_PRESS_READ * depth * [...uses, ...avoids].filter(isSlowToFind).length * SLOW_TECHNIQUE_READS);
  const layers = [start, ...trace.map(({ state }) => state)].map((state) => new Set([state]));
  const measure = makeTechniqueMeasure({ trace, repeats, layers, box });
  const lacks = uses.map((name) => Math.max(0, 1 - measure(name)));
  const excess = avoids.filter((name) => measure(name) >= 1).length;
  return shortfall + TECHNIQUE_WEIGHT * lacks.reduce((sum, lack) => sum + lack, excess);
}

/** Grades a box in full. If it misses the request, the climb goes on from the true figures. */
function examine(tiles: readonly number[], goals: ReachedBox, aim: Aim, budget: Budget): Required<Trial> {
  const { grade, unmetWishes, verdict } = judge(pack(tiles), goals, aim.request, budget);
  const shortfall = measureShortfall(grade, aim) + TECHNIQUE_WEIGHT * unmetWishes || NEAR_MISS;
  return { tiles, goals, verdict, shortfall: "puzzle" in verdict ? 0 : shortfall };
}

/** The best of a start's deepest choices of goals. Only one that seems to meet the aim is graded in full. */
function chooseGoals(tiles: readonly number[], aim: Aim, random: Random, budget: Budget): Trial {
  budget.spend(STEPS_TO_SET_UP);
  const deepest: ReachedBox[] = [];
  const { space, maxDepth } = aim;
  for (const group of listReachableBoxes(pack(tiles), space.listBoxes(tiles), maxDepth, budget, space).reverse())
    if (deepest.length < MAX_BOXES_READ && group[0].depth >= (deepest.length > 0 ? aim.minDepth : 1))
      deepest.push(...random.shuffle(group));
  let best: Trial = { tiles, shortfall: NO_GOALS };
  for (const goals of deepest.slice(0, MAX_BOXES_READ)) {
    budget.spend(STEPS_A_PRESS_READ * goals.depth);
    const shortfall = estimateShortfall(pack(tiles), goals, aim, best.shortfall, budget);
    if (shortfall === 0) return examine(tiles, goals, aim, budget);
    if (shortfall < best.shortfall) best = { tiles, goals, shortfall };
  }
  return best;
}

/** Makes one candidate by hill climbing: it changes a random start a tile or two at a time, until some goals fit. */
export function climb(request: Request, space: Space, random: Random, budget: Budget): Candidate<MoraJaiPuzzle> {
  const aim = drawAim(request, space, random);
  const start = space.drawStart(aim.maxDepth, random);
  if (request.colorCount && new Set(start).size !== request.colorCount) return { dropped: "colors" };
  const isDeep = aim.minDepth > MIN_DEEP;
  const search: LocalSearch<Trial> = {
    move: ({ tiles }) => chooseGoals(space.change(tiles, random), aim, random, budget),
    costs: ({ shortfall }) => [shortfall],
    patience: PATIENCE + (isDeep ? (aim.minDepth - MIN_DEEP) ** 2 / 4 : 0),
    steps: isDeep ? Infinity : MAX_STEPS,
  };
  const { tiles, goals, verdict } = anneal(chooseGoals(start, aim, random, budget), search, random, budget).state;
  if (!goals || goals.depth < request.depths[0]) return { dropped: "depth" };
  return verdict ?? examine(tiles, goals, aim, budget).verdict;
}
