import { distanceFromRange, roundMinutes } from "../../../core/contract/difficulty.ts";
import { STEPS_AN_EFFORT } from "../../../core/contract/generator.ts";
import type { TechniqueWishes } from "../../../core/contract/techniques.ts";
import { anneal, type Best, type LocalSearch } from "../../../core/search/anneal.ts";
import { COUNTING_STARS, listCounts, strikeOut } from "../grade/counts.ts";
import { countForks } from "../grade/forks.ts";
import { countKeySets } from "../grade/keys.ts";
import { rate } from "../grade/stars.ts";
import { canFinish, solveFairly, type Technique } from "../grade/steps.ts";
import type { Tiling } from "../solve/model.ts";
import type { Position } from "../solve/position.ts";
import { weighViolations } from "./constraints.ts";
import type { Goal } from "./goal.ts";
import { mutate } from "./moves.ts";
import { type Objective, openPlan, type Plan, type Workbench } from "./plan.ts";
import type { Request } from "./request.ts";

// The cost of a puzzle for people: how far it is from the stars, keys and minutes of a goal.

const TEMPERATURE = 0.15;
/** Getting stuck must cost more than lacking a key, or ambiguous plans would win. */
const COST = {
  extraGiven: 0.8,
  stuck: 3,
  stuckShare: 4,
  tooEasy: 1.5,
  firstForks: 0.4,
  lastKey: 0.5,
  otherKey: 2,
  keySets: 0.4,
  minutes: 3,
  technique: 1,
};
const MAX_KEY_SETS_COUNTED = 1000;

/** A run starts by allowing one given for this many cells, and a quarter as many again after each round of steps. */
const CELLS_A_GIVEN = 12;
const ROUND_STEPS = 3_000_000;
/** A run that has not met its goal by then seldom does, and a new board is the better bet. */
const RUN_STEPS_A_CELL_SQUARED = 50_000;
const MAX_RUN_STEPS = 60_000_000;
/** A larger board has the usual stars at once or hardly ever, so unless they are asked for it gets one short run. */
const MAX_MEDIUM_CELLS = 100;
const LARGE_RUN_STEPS = 15_000_000;
const MAX_RUNS = 4;

const RIVALS_BY_STARS = [0, 0.45, 0.6, 0.8, 0.9, 1.1];
/** Tiles that stay in their cells are ambiguous only if they have few colours, which short periods bar on a large board. */
const TURNING_RIVALS = 1.5;

/** The cost of having too few keys. Fewer smallest key sets cost less, which gives the search a slope to follow. */
function weighKeys(board: Position, answer: Tiling, keys: number, room: number): number {
  // Where forced moves finish, the slope is toward fewer of them at the start.
  const openings = board.listForcedMoves().length;
  board.makeForcedMoves();
  for (let size = board.emptyCells === 0 ? 0 : 1; size < keys; size++) {
    const floor = COST.lastKey + COST.otherKey * (keys - 1 - size);
    const bearable = Math.min(MAX_KEY_SETS_COUNTED, Math.floor(Math.exp((room - floor) / COST.keySets)));
    const sets = size === 0 ? openings ** 2 : countKeySets(board, answer, size, bearable + 1);
    if (sets !== 0) return floor + COST.keySets * Math.log(sets ?? 1);
  }
  return 0;
}

/** The forks of some stars where forced moves first stop; if they never stop, the cells. Fewer is nearer to none. */
function countFirstForks(board: Position, answer: Tiling, stars: number, mayCount: boolean): number {
  board.makeForcedMoves();
  if (board.emptyCells === 0) return answer.length;
  if (mayCount) strikeOut(board, listCounts(board));
  return countForks(board, answer, stars);
}

/** The cost of the techniques that a board lacks or should lack, where it can be finished without those to avoid. */
function weighTechniques(board: Position, answer: Tiling, stars: number, wishes: TechniqueWishes<Technique>): number {
  const { uses, avoids } = wishes;
  // Only the explanation of a puzzle that needs a count takes counts before forks.
  const mustCount = stars >= COUNTING_STARS && (uses.includes("counting") || avoids.includes("supposition"));
  if (mustCount && canFinish(board, answer, stars, ["counting"]))
    return COST.technique + COST.firstForks * Math.log1p(countFirstForks(board, answer, stars, false));
  if (uses.includes("supposition") && canFinish(board, answer, stars, ["supposition"])) return COST.technique;
  const mayShowCounts = avoids.includes("counting") && stars > COUNTING_STARS;
  return mayShowCounts ? COST.technique * Math.log1p(rate(board, answer).countedSteps) : 0;
}

/** The costs of a plan's difficulty. It returns their sum, or `Infinity` if the plan is not fair. */
export function* weighDifficulty(
  bench: Workbench,
  plan: Plan,
  goal: Goal,
  room: () => number,
): Generator<number, number> {
  const { board, answer } = openPlan(bench, plan);
  board.save();
  const { techniques } = bench.request;
  const isTooEasy = goal.stars > 1 && !goal.orFewer && solveFairly(board, answer, goal.stars - 1);
  // The forks of fewer stars would hide whether counts finish without any.
  if (techniques.avoids.includes("supposition")) {
    board.restore();
    board.save();
  }
  if (!solveFairly(board, answer, goal.stars, techniques.avoids)) {
    yield COST.stuck + (COST.stuckShare * board.emptyCells) / answer.length;
    return Infinity;
  }
  let total = 0;
  const terms = [
    () => (isTooEasy ? COST.tooEasy : 0),
    () =>
      isTooEasy && goal.stars > 2
        ? COST.firstForks * Math.log(countFirstForks(board, answer, goal.stars - 1, goal.stars > COUNTING_STARS))
        : 0,
    () => weighTechniques(board, answer, goal.stars, techniques),
    () => weighKeys(board, answer, goal.keys, room()),
    () =>
      goal.minutes ? COST.minutes * distanceFromRange(roundMinutes(rate(board, answer).seconds / 60), goal.minutes) : 0,
  ];
  for (const weigh of terms) {
    board.restore();
    board.save();
    const term = weigh();
    total += term;
    yield term;
  }
  return total;
}

/**
 * The plan nearest to a goal that some steps find, of those that are fair and violate nothing. Keys are raised one at
 * a time from two, since each costs more to test than the last, and minutes come after them.
 */
function approach(bench: Workbench, start: Plan, goal: Goal, steps: number): Best<Plan> {
  const { request, random, budget } = bench;
  const [begin, usualGivens] = [budget.spent, Math.floor((request.width * request.height) / CELLS_A_GIVEN)];
  let nearest = { state: start, cost: Infinity };
  for (let [plan, keys] = [start, Math.min(goal.keys, 2)]; keys <= goal.keys && budget.spent - begin < steps; ) {
    const stage = keys < goal.keys ? { ...goal, keys, minutes: undefined } : goal;
    const mostGivens = Math.max(1, Math.round(usualGivens * (1 + (budget.spent - begin) / (4 * ROUND_STEPS))));
    const search: LocalSearch<Plan> = {
      move: (from) => mutate(bench, from),
      *costs(state, room) {
        const { length } = state.givens;
        yield length < state.groups.length ? COST.extraGiven * Math.max(0, length - mostGivens) : Infinity;
        const isValid = yield* weighViolations(bench, state, room);
        const cost = (yield* weighDifficulty(bench, state, stage, room)) + COST.otherKey * (goal.keys - keys);
        if (isValid && cost <= nearest.cost) nearest = { state, cost };
      },
      temperature: TEMPERATURE,
      steps: Math.min(ROUND_STEPS, begin + steps - budget.spent),
    };
    const { state, cost } = anneal(plan, search, random, budget);
    plan = state;
    if (cost === 0) keys++;
  }
  return nearest;
}

/** Many keys take longer. With most colours locked there is little to move, which is soon done. */
function allowRunSteps({ width, height, wishes }: Request, { locked, colors }: Plan, { keys }: Goal): number {
  const cells = width * height;
  if (cells > MAX_MEDIUM_CELLS && wishes.stars === undefined) return LARGE_RUN_STEPS;
  const freedom = Math.min(1, 1 / 16 + 3 * (1 - locked.size / colors.length) ** 2);
  return Math.min(MAX_RUN_STEPS, RUN_STEPS_A_CELL_SQUARED * cells ** 2) * Math.max(1, keys - 3) * freedom;
}

/** Where the stars were not asked for, the rules may not allow the usual ones, and the best of a few runs will do. */
export function aimAtGoal(request: Request, goal: Goal): Objective {
  const isMedium = request.width * request.height <= MAX_MEDIUM_CELLS;
  return {
    rivals: RIVALS_BY_STARS[goal.stars] * (request.mode === "rotation-only" && isMedium ? TURNING_RIVALS : 1),
    runs: request.wishes.stars === undefined && isMedium ? MAX_RUNS : 1,
    listStuckCells(bench, plan) {
      const { board, answer } = openPlan(bench, plan);
      solveFairly(board, answer, goal.stars, request.techniques.avoids);
      return board.listEmptyCells();
    },
    improve(bench, start) {
      let best = approach(bench, start, goal, allowRunSteps(request, start, goal));
      // Effort goes into more keys, one at a time.
      const end = bench.budget.spent + request.effort * STEPS_AN_EFFORT;
      for (let keys = goal.keys + 1; best.cost === 0 && goal.stars > 1 && bench.budget.spent < end; keys++) {
        const harder = approach(bench, best.state, { ...goal, keys }, end - bench.budget.spent);
        if (harder.cost === 0) best = harder;
      }
      return best;
    },
  };
}
