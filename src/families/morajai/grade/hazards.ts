import type { Budget } from "../../../core/search/budget.ts";
import { applyPress, boxSolvedBy, CORNERS, decodeGoals, PLACES, pack, unpack } from "../rules.ts";
import { makeHopeTest } from "../solve/hope.ts";
import type { Layers } from "../solve/search.ts";
import { StateSet } from "../solve/state-set.ts";
import { type TracedPress, tracePressesInto } from "./press-trace.ts";

/** A press counts as a trap only if a search of this many states proves that it loses. */
const MAX_PROVING_STATES = 200;

/** The least total cost of the presses of any shortest solution, by dynamic programming back from the last layer. */
export function findLeastCost(layers: Layers, costOf: (press: TracedPress) => number): number {
  let costs = new Map([...layers[layers.length - 1]].map((state) => [state, 0]));
  for (const layer of layers.slice(0, -1).reverse()) {
    const ahead = costs;
    costs = new Map();
    for (const state of layer) {
      const presses = tracePressesInto(state, ahead);
      costs.set(state, Math.min(...presses.map((press) => costOf(press) + (ahead.get(press.state) ?? 0))));
    }
  }
  return [...costs.values()][0];
}

export function givesUpCorner({ before, after }: TracedPress, goals: readonly number[]): boolean {
  return CORNERS.some((corner, k) => before[corner] === goals[k] && after[corner] !== goals[k]);
}

/** How many presses must give up a matched corner, whichever shortest solution is taken. */
export function countDetours(layers: Layers, box: number): number {
  const goals = decodeGoals(box);
  return findLeastCost(layers, (press) => Number(givesUpCorner(press, goals)));
}

/**
 * A test that is true only of states from which the box cannot be won: a small breadth-first search that ends without
 * a win. It can stop at the states of `layers`, which are known to win.
 */
export function makeLossTest(box: number, budget: Budget, layers: Layers = []): (state: number) => boolean {
  const hasHope = makeHopeTest(box);
  const unproven = new Set(layers.flatMap((layer) => [...layer]));
  const tiles = new Uint8Array(9);
  const reached = new StateSet();
  return (start) => {
    reached.clear();
    reached.add(start, 0);
    for (let at = 0; at < reached.size; at++) {
      budget.spend();
      const state = reached.states[at];
      if (!hasHope(state)) continue;
      if (unproven.has(state) || reached.size > MAX_PROVING_STATES || boxSolvedBy(unpack(state, tiles)) === box) {
        unproven.add(start);
        return false;
      }
      for (let place = 0; place < 9; place++) {
        const next = applyPress(state, tiles, place);
        if (next !== state && reached.indexOf(next) < 0) reached.add(next, at);
      }
    }
    return true;
  };
}

/** At how many points of a solution some press is proven to lose the box for good. */
export function countTraps(trace: readonly TracedPress[], layers: Layers, box: number, budget: Budget): number {
  const isLost = makeLossTest(box, budget, layers);
  return trace.filter(({ before }) => PLACES.some((place) => isLost(applyPress(pack(before), before, place)))).length;
}
