import type { Budget } from "../../../core/search/budget.ts";
import { counted } from "../../../core/words.ts";
import { actingColor, applyPress, boxSolvedBy, decodeGoals, PLACES, recolors, unpack } from "../rules.ts";
import { countColors, describeObstacle, findObstacle, listDemands } from "./obstacles.ts";
import { Links, StateSet } from "./state-set.ts";

/** The states on shortest solutions. Layer d holds those that are d presses from the start. */
export type Layers = readonly ReadonlySet<number>[];

export type Outcome =
  | {
      /** The shortest solution that comes first in dictionary order. */
      readonly first: number[];
      /** Only for a search that was asked to keep them. */
      layers(): Layers;
    }
  | { readonly reason: string };

const COUNT_WORTH = Float64Array.from({ length: 10 }, (_, color) => 10 ** color);

/** A test of whether a state's colours can still meet the goals, which remembers each mix of colours. */
export function hopeTest(box: number): (state: number) => boolean {
  const demands = listDemands(decodeGoals(box));
  const known = new Map<number, boolean>();
  const tiles = new Uint8Array(9);
  return (state) => {
    let mix = 0;
    for (const color of unpack(state, tiles)) mix += COUNT_WORTH[color];
    let hope = known.get(mix);
    if (hope === undefined) {
      hope = !findObstacle(demands, countColors(tiles));
      known.set(mix, hope);
    }
    return hope;
  };
}

/** Walks back from the solved states over `links`: each press that leads one layer on, in the order of the search. */
function keepWinning(seen: StateSet, links: Links, starts: readonly number[], solved: readonly number[]): Layers {
  const wins = new Uint8Array(seen.size);
  for (const index of solved) wins[index] = 1;
  for (let at = links.size - 2; at >= 0; at -= 2) wins[links.ends[at]] |= wins[links.ends[at + 1]];
  return starts.map((first, depth) => {
    const layer = new Set<number>();
    for (let at = first; at < (starts[depth + 1] ?? seen.size); at++) if (wins[at]) layer.add(seen.states[at]);
    return layer;
  });
}

export function pressesTo(end: number, { states, parents }: StateSet): number[] {
  const presses: number[] = [];
  for (let at = end; at > 0; at = parents[at]) {
    const parent = states[parents[at]];
    presses.unshift(1 + PLACES.findIndex((place) => applyPress(parent, unpack(parent), place) === states[at]));
  }
  return presses;
}

/** Breadth first from the start, with no cap on depth: the states are finite, and the budget is the bound. */
export function search(box: number, start: number, budget: Budget, forLayers = false): Outcome {
  const tiles = unpack(start);
  const obstacle = findObstacle(listDemands(decodeGoals(box)), countColors(tiles));
  if (obstacle) return { reason: describeObstacle(obstacle) };

  const hasHope = hopeTest(box);
  const seen = new StateSet();
  seen.add(start, 0);
  const [links, starts]: [Links, number[]] = [new Links(), []];
  const solved = boxSolvedBy(tiles) === box ? [0] : [];
  const [firstGoal] = decodeGoals(box);
  const after = new Uint8Array(9);
  let gaveUpSome = false;
  for (let at = 0; at < seen.size; ) {
    starts.push(at);
    if (solved.length > 0)
      return { first: pressesTo(solved[0], seen), layers: () => keepWinning(seen, links, starts, solved) };
    for (const end = seen.size; at < end; at++) {
      budget.spend();
      const state = seen.states[at];
      unpack(state, tiles);
      for (let place = 0; place < 9; place++) {
        const next = applyPress(state, tiles, place);
        if (next === state) continue;
        let index = seen.indexOf(next);
        if (index < 0 && recolors(actingColor(tiles, place)) && !hasHope(next)) gaveUpSome = true;
        else if (index < 0) {
          index = seen.size;
          seen.add(next, at);
          if (next % 10 === firstGoal && boxSolvedBy(unpack(next, after)) === box) solved.push(index);
        }
        if (forLayers && index >= end) links.add(at, index);
      }
    }
  }
  if (seen.size === 1 && !gaveUpSome) return { reason: "no press changes anything, so the search was exhaustive" };
  const kept = gaveUpSome ? " with the colours that the goals need" : "";
  return { reason: `an exhaustive search reached ${counted(seen.size, "state")}${kept}, and none is solved` };
}

/** The shortest press sequences, as tile numbers, in dictionary order. */
export function* sequences(layers: Layers, budget: Budget): Generator<number[]> {
  const [start] = layers[0];
  const path = [{ state: start, tile: 0 }];
  while (path.length > 0) {
    budget.spend();
    const top = path[path.length - 1];
    if (path.length === layers.length) yield path.slice(0, -1).map(({ tile }) => tile);
    if (path.length === layers.length || top.tile === 9) path.pop();
    else {
      const state = applyPress(top.state, unpack(top.state), top.tile++);
      if (layers[path.length].has(state)) path.push({ state, tile: 0 });
    }
  }
}

/** How many shortest sequences press only these places. */
export function countSequences(layers: Layers, places: readonly number[] = PLACES): bigint {
  let ways = new Map([...layers[layers.length - 1]].map((state) => [state, 1n]));
  for (const layer of layers.slice(0, -1).reverse()) {
    const ahead = ways;
    ways = new Map();
    for (const state of layer) {
      const tiles = unpack(state);
      ways.set(
        state,
        places.reduce((sum, place) => sum + (ahead.get(applyPress(state, tiles, place)) ?? 0n), 0n),
      );
    }
  }
  return [...ways.values()][0];
}
