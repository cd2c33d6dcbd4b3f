import type { Budget } from "../../../core/search/budget.ts";
import { boxSolvedBy, CORNERS, goalsOf, PLACES, pack, pressed, unpack } from "../rules.ts";
import { hopeTest, type Layers } from "../solve/search.ts";
import { type Moment, momentOf } from "./press-trace.ts";

/** A press counts as a trap only if this many states are enough to prove it one. */
const MOST_PROVING_STATES = 200;

/** The least total, over all shortest solutions, of what their presses cost. */
export function leastOver(layers: Layers, costOf: (moment: Moment) => number): number {
  let costs = new Map([...layers[layers.length - 1]].map((state) => [state, 0]));
  for (const layer of layers.slice(0, -1).reverse()) {
    const ahead = costs;
    costs = new Map();
    for (const state of layer) {
      const moments = PLACES.map((place) => momentOf(state, place)).filter((moment) => ahead.has(moment.state));
      costs.set(state, Math.min(...moments.map((moment) => costOf(moment) + (ahead.get(moment.state) ?? 0))));
    }
  }
  return [...costs.values()][0];
}

export function givesUpCorner({ before, after }: Moment, goals: readonly number[]): boolean {
  return CORNERS.some((corner, k) => before[corner] === goals[k] && after[corner] !== goals[k]);
}

/** How many presses must give up a matched corner, whichever shortest solution is taken. */
export function detoursOf(layers: Layers, box: number): number {
  const goals = goalsOf(box);
  return leastOver(layers, (moment) => Number(givesUpCorner(moment, goals)));
}

/** A quick test that is true only of states from which the box cannot be won. `winning` are some from which it can. */
export function lossTest(box: number, budget: Budget, winning: Iterable<number> = []): (state: number) => boolean {
  const hasHope = hopeTest(box);
  const unproven = new Set(winning);
  const tiles = new Uint8Array(9);
  return (start) => {
    const reached = new Set([start]);
    for (const state of reached) {
      budget.spend();
      if (!hasHope(state)) continue;
      if (unproven.has(state) || reached.size > MOST_PROVING_STATES || boxSolvedBy(unpack(state, tiles)) === box) {
        unproven.add(start);
        return false;
      }
      for (const place of PLACES) reached.add(pressed(state, tiles, place));
    }
    return true;
  };
}

/** At how many points of a solution some press is proven to lose the box for good. */
export function trapsAlong(moments: readonly Moment[], layers: Layers, box: number, budget: Budget): number {
  const isLost = lossTest(
    box,
    budget,
    layers.flatMap((layer) => [...layer]),
  );
  return moments.filter(({ before }) => PLACES.some((place) => isLost(pressed(pack(before), before, place)))).length;
}
