import type { Budget } from "../../../core/search/budget.ts";
import { applyPress, PLACES, unpack } from "../rules.ts";
import type { Layers } from "./search.ts";

/** The shortest press sequences, as tile numbers, in dictionary order, by depth-first search through the layers. */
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

/** How many shortest sequences press only these places, by dynamic programming back from the last layer. */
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
