import type { Budget } from "../core/budget.ts";
import { counted } from "../core/words.ts";
import { countColors, demandsOf, describeObstacle, findObstacle } from "./obstacles.ts";
import { actingColor, boxSolvedBy, goalsOf, PLACES, pressed, recolors, unpack } from "./rules.ts";
import { StateSet } from "./state-set.ts";

/** The states on shortest solutions. Layer d holds those that are d presses from the start. */
export type Layers = readonly ReadonlySet<number>[];

export type Outcome =
  | {
      /** The shortest solution that comes first in dictionary order. */
      readonly first: number[];
      /** Finding these takes about as long again as the search did. */
      layers(): Layers;
    }
  | { readonly reason: string };

const COUNT_WORTH = Float64Array.from({ length: 10 }, (_, color) => 10 ** color);

/** A test of whether a state's colours can still meet the goals, which remembers each mix of colours. */
function hopeTest(box: number): (state: number) => boolean {
  const demands = demandsOf(goalsOf(box));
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

/** Walks back from the solved states, and keeps in each layer those with a press into the next. */
function keepWinning(seen: StateSet, starts: readonly number[], solved: readonly number[], budget: Budget): Layers {
  const layers = [new Set(solved)];
  const tiles = new Uint8Array(9);
  for (let depth = starts.length - 2; depth >= 0; depth--) {
    const ahead = layers[0];
    const layer = new Set<number>();
    for (const state of seen.states.subarray(starts[depth], starts[depth + 1])) {
      budget.spend();
      unpack(state, tiles);
      for (let place = 0; place < 9; place++) {
        const next = pressed(state, tiles, place);
        if (next !== state && ahead.has(next)) layer.add(state);
      }
    }
    layers.unshift(layer);
  }
  return layers;
}

function pressesTo(end: number, seen: StateSet): number[] {
  const presses: number[] = [];
  for (let state = end; seen.parentOf(state) !== state; state = seen.parentOf(state)) {
    const parent = seen.parentOf(state);
    presses.unshift(1 + PLACES.findIndex((place) => pressed(parent, unpack(parent), place) === state));
  }
  return presses;
}

/** Breadth first from the start, with no cap on depth: the states are finite, and the budget is the bound. */
export function search(box: number, start: number, budget: Budget): Outcome {
  const tiles = unpack(start);
  const obstacle = findObstacle(demandsOf(goalsOf(box)), countColors(tiles));
  if (obstacle) return { reason: describeObstacle(obstacle) };

  const hasHope = hopeTest(box);
  const seen = new StateSet();
  seen.add(start, start);
  const starts: number[] = [];
  let gaveUpSome = false;
  for (let first = 0; first < seen.size; ) {
    starts.push(first);
    const layer = seen.states.subarray(first, seen.size);
    first = seen.size;
    const solved = layer.filter((state) => boxSolvedBy(unpack(state, tiles)) === box);
    if (solved.length > 0) {
      return { first: pressesTo(solved[0], seen), layers: () => keepWinning(seen, starts, [...solved], budget) };
    }
    for (const state of layer) {
      budget.spend();
      unpack(state, tiles);
      for (let place = 0; place < 9; place++) {
        const next = pressed(state, tiles, place);
        if (next === state || seen.has(next)) continue;
        if (!recolors(actingColor(tiles, place)) || hasHope(next)) seen.add(next, state);
        else gaveUpSome = true;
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
      const state = pressed(top.state, unpack(top.state), top.tile++);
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
        places.reduce((sum, place) => sum + (ahead.get(pressed(state, tiles, place)) ?? 0n), 0n),
      );
    }
  }
  return [...ways.values()][0];
}
