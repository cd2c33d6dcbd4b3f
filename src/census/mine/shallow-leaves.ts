import { Budget } from "../../core/search/budget.ts";
import { Random } from "../../core/search/random.ts";
import { PLACES, pack } from "../../families/morajai/rules.ts";
import { makePruning } from "../../families/morajai/solve/hope.ts";
import { listPredecessors } from "../../families/morajai/solve/predecessors.ts";
import { listReachableBoxes } from "../../families/morajai/solve/reachable.ts";
import type { JobKind } from "../../jobs/runner.ts";
import { type Leaf, type StartFilter, startFits } from "./filter.ts";

// A shallow leaf needs no census. One search from a random start gives its depth in every box that is near. It is a
// leaf of those boxes which each of its predecessors solves in no more presses, and one search from each shows that.
// If it is a leaf of none, the hunt climbs to a predecessor that is deeper.

export interface LeafHunt extends StartFilter {
  readonly boxes: readonly number[];
  readonly seed: number;
}

export const HUNT_LEAVES_JOB: JobKind<LeafHunt, Leaf[]> = { name: "huntLeaves" };

/** A hunt draws no more starts once it has drawn this many, or has spent this many steps. */
const MAX_STARTS = 2000;
const MAX_STEPS = 100_000;
/** About a quarter of a start's boxes have it as a leaf. This many of each depth are tested. */
const BOXES_A_DEPTH = 8;
const LEAVES_A_START = 3;
/** A start's search is half as broad as a generator's, and a predecessor's has room to be larger than the start's. */
const START_BREADTH = 0.5;
const PREDECESSOR_BREADTH = 2;

/**
 * Sorts the boxes of one state into those that have it as a leaf, and those in which one predecessor is deeper. A search
 * that is cut short proves neither, so its boxes are dropped.
 */
function sortOut(candidates: readonly Leaf[], random: Random, budget: Budget): { leaves: Leaf[]; deeper: Leaf[] } {
  let [leaves, deeper]: Leaf[][] = [[...candidates], []];
  for (const state of random.shuffle(listPredecessors(candidates[0].state))) {
    if (leaves.length === 0) break;
    const [boxes, deepest] = [leaves.map(({ box }) => box), Math.max(...leaves.map(({ depth }) => depth))];
    const reach = { hasHope: makePruning(boxes), breadth: PREDECESSOR_BREADTH };
    const groups = listReachableBoxes(state, boxes, deepest + 1, budget, reach);
    const depths = new Map(groups.flat().map(({ box, depth }) => [box, depth]));
    const climbed = leaves.filter(({ box, depth }) => depths.get(box) === depth + 1);
    if (climbed.length > deeper.length) deeper = climbed.map(({ box, depth }) => ({ box, state, depth: depth + 1 }));
    leaves = leaves.filter(({ box, depth }) => (depths.get(box) ?? Infinity) <= depth);
  }
  return { leaves, deeper };
}

/** A few leaves that share their start and differ in depth, or none. They are leaves among the states of all ten colours. */
export function huntLeaves(hunt: LeafHunt): Leaf[] {
  const { seed, boxes, maxDepth, needed, palette } = hunt;
  const [random, budget, hasHope] = [new Random("hunt", seed), new Budget({ steps: Infinity }), makePruning(boxes)];
  const fits = (leaf: Leaf): boolean => startFits(hunt, leaf);
  for (let starts = 0; starts < MAX_STARTS && budget.spent < MAX_STEPS; starts++) {
    const state = pack(random.shuffle(PLACES.map((k) => needed[k] ?? random.pick(palette))));
    let candidates = listReachableBoxes(state, boxes, maxDepth, budget, { hasHope, breadth: START_BREADTH })
      .flatMap((group) => random.shuffle(group).slice(0, BOXES_A_DEPTH))
      .map(({ box, depth }) => ({ box, state, depth }))
      .filter(fits);
    while (candidates.length > 0) {
      const { leaves, deeper } = sortOut(candidates, random, budget);
      const byDepth = new Map(leaves.map((leaf) => [leaf.depth, leaf]));
      if (byDepth.size > 0) return random.shuffle([...byDepth.values()]).slice(0, LEAVES_A_START);
      candidates = deeper.filter(fits);
    }
  }
  return [];
}
