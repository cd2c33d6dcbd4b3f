import type { Budget } from "./budget.ts";
import type { Random } from "./random.ts";

/** What a family gives to a local search: its moves, its costs and when to give up. */
export interface LocalSearch<State> {
  /** A state one random change away, or undefined if the change that was drawn cannot be made. */
  move(state: State): State | undefined;
  /**
   * The terms of a state's cost. None is negative, `Infinity` forbids the state, and a sum of 0 ends the search. Yield
   * the cheapest first: the rest are never worked out once the sum is too high. `room` says how much more it can bear.
   */
  costs(state: State, room: () => number): Iterable<number>;
  /** A move that adds this much to the cost is taken about one time in three. The default, 0, is hill climbing. */
  readonly temperature?: number;
  /** The search gives up once it has spent `steps` of the budget, or made `patience` moves without a gain. */
  readonly steps?: number;
  readonly patience?: number;
}

/** The cheapest state that a search came to. Of equally cheap ones, it is the last. */
export interface Best<State> {
  readonly state: State;
  readonly cost: number;
}

/**
 * Changes a state little by little until it costs nothing. Every generator improves its puzzles with this loop. It is
 * simulated annealing at a fixed temperature, with the Metropolis rule.
 */
export function anneal<State>(start: State, search: LocalSearch<State>, random: Random, budget: Budget): Best<State> {
  const { temperature = 0, steps = Infinity, patience = Infinity } = search;
  const weigh = (state: State, ceiling: number): number => {
    let sum = 0;
    for (const term of search.costs(state, () => ceiling - sum)) {
      sum += term;
      if (sum > ceiling || sum === Infinity) return Infinity;
    }
    return sum;
  };
  let current = { state: start, cost: weigh(start, Infinity) };
  let best = current;
  const end = budget.spent + steps;
  for (let idle = 0; best.cost > 0 && idle < patience && budget.spent < end; idle++) {
    budget.spend();
    const state = search.move(current.state);
    if (state === undefined) continue;
    // The draw comes before the weighing, which can then stop as soon as the move is sure to be refused.
    const tolerance = temperature > 0 ? -temperature * Math.log(1 - random.fraction()) : 0;
    const cost = weigh(state, current.cost + tolerance);
    if (cost === Infinity) continue;
    current = { state, cost };
    if (cost < best.cost) idle = 0;
    if (cost <= best.cost) best = current;
  }
  return best;
}
