import { distanceFromRange, roundMinutes } from "../../../core/contract/difficulty.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { countForks, solveWithForks } from "../grade/forks.ts";
import { countKeySets } from "../grade/keys.ts";
import { makeForcedMoves, type NeedBoard, openNeedBoard } from "../grade/needs.ts";
import { rate } from "../grade/stars.ts";
import type { Tiling } from "../solve/model.ts";
import { countLostFeatures, periodicCells, surplusCells } from "./flaws.ts";
import type { Goal } from "./goal.ts";
import { mutate } from "./mutate.ts";
import type { Plan } from "./plan.ts";
import { PlanCompiler, type PlanModel } from "./plan-model.ts";
import type { Request } from "./request.ts";

const TEMPERATURE = 0.15;

/** The terms of a plan's cost. Getting stuck must cost more than lacking a key, or ambiguous plans would win. */
const COST = {
  extraGiven: 0.8,
  period: 0.5,
  stuck: 3,
  stuckShare: 4,
  tooEasy: 1.5,
  firstForks: 0.4,
  lastKey: 0.5,
  otherKey: 2,
  keySets: 0.4,
  minutes: 3,
};
/** The cost of short periods grows with this power of their number. */
const PERIOD_POWER = 0.8;
const MAX_KEY_SETS_COUNTED = 1000;

/** A run starts by allowing one given for this many cells, and as many again after every so many steps. */
const CELLS_A_GIVEN = 12;
const STEPS_TO_DOUBLE_GIVENS = 12_000_000;

/** A plan that is fair and has no flaw, with how far it is from a goal: 0 if it meets it. */
export interface Attempt {
  readonly plan: Plan;
  readonly shortfall: number;
}

/**
 * The cost of having too few keys. Fewer smallest key sets cost less, which gives the search a slope to follow.
 * Counting stops once the cost is known to pass the ceiling.
 */
function costOfKeys(board: NeedBoard, answer: Tiling, keys: number, ceiling: number): number {
  // Where forced moves finish, the slope is toward fewer of them at the start.
  const openings = board.listForcedMoves().length;
  makeForcedMoves(board);
  for (let size = board.emptyCells === 0 ? 0 : 1; size < keys; size++) {
    const floor = COST.lastKey + COST.otherKey * (keys - 1 - size);
    const bearable = Math.min(MAX_KEY_SETS_COUNTED, Math.floor(Math.exp((ceiling - floor) / COST.keySets)));
    const sets = size === 0 ? openings ** 2 : countKeySets(board, answer, size, bearable + 1);
    if (sets !== 0) return floor + COST.keySets * Math.log(sets ?? 1);
  }
  return 0;
}

/** The forks of some stars where forced moves first stop; if they never stop, the cells. Fewer is nearer to none. */
function countFirstForks(board: NeedBoard, answer: Tiling, stars: number): number {
  board.save();
  makeForcedMoves(board);
  const forks = board.emptyCells > 0 ? countForks(board, answer, stars) : board.model.cells;
  board.restore();
  return forks;
}

/** Simulated annealing, at a fixed temperature, of a solved board toward a fair puzzle. A fair puzzle needs no search. */
export class Annealer {
  readonly #request: Request;
  readonly #palette: readonly number[];
  readonly #random: Random;
  readonly #budget: Budget;
  readonly #compiler: PlanCompiler;

  constructor(request: Request, palette: readonly number[], random: Random, budget: Budget) {
    [this.#request, this.#palette, this.#random, this.#budget] = [request, palette, random, budget];
    this.#compiler = new PlanCompiler(request, budget);
  }

  /** Adds a given wherever forks of some stars get stuck. */
  addGivens(plan: Plan, stars: number): Plan {
    const { board, answer, moves } = this.#open(plan);
    const givens = [...plan.givens];
    while (!solveWithForks(board, answer, stars)) {
      const group = this.#random.pick([...moves.keys()].filter((k) => board.isEmpty(moves[k].cell)));
      givens.push(group);
      board.place(board.optionAt(moves[group].cell, moves[group].face));
    }
    return { ...plan, givens };
  }

  /**
   * The plan nearest to a goal that is found within some steps, if any is fair and flawless. Keys are raised one at
   * a time from two, since each costs more to test than the last, and minutes come after them.
   */
  anneal(start: Plan, goal: Goal, steps: number): Attempt | undefined {
    const [request, random, budget] = [this.#request, this.#random, this.#budget];
    const begin = budget.spent;
    const givensAllowed = (): number =>
      Math.ceil(
        Math.floor((request.width * request.height) / CELLS_A_GIVEN) *
          (1 + (budget.spent - begin) / STEPS_TO_DOUBLE_GIVENS) -
          0.5,
      );
    let [plan, best]: [Plan, Attempt | undefined] = [start, undefined];
    for (let keys = Math.min(goal.keys, 2); keys <= goal.keys; keys++) {
      const stage = keys < goal.keys ? { stars: goal.stars, keys } : goal;
      const extraCost = ({ givens }: Plan): number =>
        COST.extraGiven * Math.max(0, givens.length - Math.max(1, givensAllowed()));
      const weigh = (next: Plan, ceiling: number): number => {
        const { cost, isSound } = this.#weigh(next, stage, ceiling);
        const shortfall = cost + COST.otherKey * (goal.keys - keys);
        if (isSound && cost <= ceiling && shortfall <= (best?.shortfall ?? Infinity)) best = { plan: next, shortfall };
        return cost;
      };
      for (let cost = weigh(plan, Infinity); cost + extraCost(plan) > 0; ) {
        if (budget.spent - begin > steps) return best;
        const next = mutate(request, plan, this.#palette, random, budget);
        if (!next) continue;
        // The Metropolis draw comes first, so that weighing can stop as soon as the move is sure to be refused.
        const ceiling = cost + extraCost(plan) - extraCost(next) - TEMPERATURE * Math.log(1 - random.fraction());
        const nextCost = weigh(next, ceiling);
        if (nextCost <= ceiling) [plan, cost] = [next, nextCost];
      }
    }
    return { plan, shortfall: 0 };
  }

  #open(plan: Plan): PlanModel & { board: NeedBoard } {
    const compiled = this.#compiler.compile(plan);
    const givens = plan.givens.map((group) => compiled.moves[group]);
    return { ...compiled, board: openNeedBoard(compiled.model, givens, this.#budget) };
  }

  /** A plan's cost, or some figure past the ceiling, and whether it is fair and flawless. Cheap terms come first. */
  #weigh(plan: Plan, goal: Goal, ceiling: number): { cost: number; isSound: boolean } {
    const refused = { cost: Infinity, isSound: false };
    let flaws = surplusCells(this.#request, plan).length;
    if (flaws > ceiling || plan.givens.length === plan.groups.length) return refused;
    const tolerated = ((ceiling - flaws) / COST.period) ** (1 / PERIOD_POWER);
    flaws += COST.period * periodicCells(this.#request, plan, this.#budget, tolerated).length ** PERIOD_POWER;
    if (flaws <= ceiling) flaws += countLostFeatures(this.#request, plan);
    if (flaws > ceiling) return refused;

    const { board, answer, model } = this.#open(plan);
    board.save();
    const isTooEasy = goal.stars > 1 && solveWithForks(board, answer, goal.stars - 1);
    if (!solveWithForks(board, answer, goal.stars))
      return { cost: flaws + COST.stuck + (COST.stuckShare * board.emptyCells) / model.cells, isSound: false };
    let cost = flaws + (isTooEasy ? COST.tooEasy : 0);
    if (cost > ceiling) return refused;
    board.restore();
    if (isTooEasy && goal.stars > 2) cost += COST.firstForks * Math.log(countFirstForks(board, answer, goal.stars - 1));
    board.save();
    cost += costOfKeys(board, answer, goal.keys, ceiling - cost);
    board.restore();
    if (goal.minutes && cost <= ceiling)
      cost += COST.minutes * distanceFromRange(roundMinutes(rate(board, answer).seconds / 60), goal.minutes);
    return { cost, isSound: flaws === 0 };
  }
}
