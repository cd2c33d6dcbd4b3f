import type { Budget } from "../../../core/search/budget.ts";
import { counted } from "../../../core/words.ts";
import { applyPress, decodeGoals, PLACES, unpack } from "../rules.ts";
import { makeHopeTest } from "./hope.ts";
import { countColors, describeObstacle, findObstacle, listDemands } from "./obstacles.ts";
import { BATCH } from "./presses.ts";
import { Ranking } from "./ranking.ts";
import { SearchTree } from "./tree.ts";

/** The states on shortest solutions. Layer d holds those that are d presses from the start. */
export type Layers = readonly ReadonlySet<number>[];

export type Outcome =
  | {
      /** The shortest solution that comes first in dictionary order. */
      readonly first: number[];
      /** Empty unless the search was run with `forLayers`. */
      readonly layers: Layers;
    }
  | { readonly reason: string };

/** The presses that first reached the state at an index. */
export function listPressesTo(end: number, { states, parents }: Pick<SearchTree, "states" | "parents">): number[] {
  const presses: number[] = [];
  for (let at = end; at > 0; at = parents[at]) {
    const parent = states[parents[at]];
    presses.unshift(1 + PLACES.findIndex((place) => applyPress(parent, unpack(parent), place) === states[at]));
  }
  return presses;
}

/** The two corners of each row of three tiles, as a number of two digits. */
const ROW_ENDS = new Uint8Array(1000).map((_, row) => 10 * (row % 10) + Math.floor(row / 100));

/** The indexes, from `first` on, of the states that meet these goals. */
function listSolved({ states, size }: SearchTree, first: number, goals: readonly number[]): number[] {
  const ends = ROW_ENDS;
  const [top, bottom] = [10 * goals[0] + goals[1], 10 * goals[3] + goals[2]];
  const solved: number[] = [];
  for (let at = first; at < size; at++)
    if (((ends[states[at] % 1000] ^ top) | (ends[(states[at] / 1_000_000) | 0] ^ bottom)) === 0) solved.push(at);
  return solved;
}

/** Breadth first from the start, with no cap on depth: the states are finite, and the budget is the bound. */
export function search(box: number, start: number, budget: Budget, forLayers = false): Outcome {
  const goals = decodeGoals(box);
  const obstacle = findObstacle(listDemands(goals), countColors(unpack(start)));
  if (obstacle) return { reason: describeObstacle(obstacle) };

  const ranking = new Ranking(makeHopeTest(box));
  const tree = new SearchTree(start, ranking, forLayers);
  try {
    for (let at = 0; at < tree.size; ) {
      const solved = listSolved(tree, at, goals);
      if (solved.length > 0) return { first: listPressesTo(solved[0], tree), layers: tree.listLayersTo(solved) };
      tree.startLayer();
      for (const layerEnd = tree.size; at < layerEnd; ) {
        const end = Math.min(at + BATCH, layerEnd);
        budget.spend(end - at);
        tree.grow(at, end);
        at = end;
      }
    }
  } finally {
    tree.close();
  }
  if (tree.size === 1 && !ranking.hasMetHopeless)
    return { reason: "no press changes anything, so the search was exhaustive" };
  const kept = ranking.hasMetHopeless ? " with the colours that the goals need" : "";
  return { reason: `an exhaustive search reached ${counted(tree.size, "state")}${kept}, and none is solved` };
}
