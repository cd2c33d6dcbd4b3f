import type { Budget } from "../../../core/search/budget.ts";
import { actingColor, applyPress, boxSolvedBy, recolors, unpack } from "../rules.ts";
import { listPressesTo } from "./search.ts";
import { StateSet } from "./state-set.ts";

/** A quick search stops after this many states times the square of its depth limit, which keeps generating quick. */
const STATES_A_SQUARED_PRESS = 60;

/** A choice of goals that a start can reach. */
export interface ReachedBox {
  readonly box: number;
  readonly depth: number;
  /** The number of shortest solutions. */
  solutions: number;
  solution(): number[];
}

/** How far a search goes. It leaves out the states that `hasHope` refuses, which it asks after a recolouring. */
export interface Reach {
  readonly maxDepth: number;
  readonly maxStates: number;
  readonly hasHope?: (state: number) => boolean;
}

/**
 * Every state solves one box, so one breadth-first search from a start gives its depth for all choices of goals.
 * Yields the allowed boxes within reach, in groups of one depth, the deepest last.
 */
export function* reachBoxes(
  start: number,
  allowed: readonly number[],
  { maxDepth, maxStates, hasHope }: Reach,
  budget: Budget,
): Generator<ReachedBox[]> {
  if (hasHope && !hasHope(start)) return;
  const unsolved = new Uint8Array(10_000);
  for (const box of allowed) unsolved[box] = 1;
  const seen = new StateSet();
  seen.add(start, 0);
  const tiles = new Uint8Array(9);
  /** The number of shortest ways to each state. */
  const ways = [1];
  for (let depth = 0, at = 0, left = allowed.length; at < seen.size && seen.size < maxStates && left > 0; depth++) {
    const reached = new Map<number, ReachedBox>();
    for (const layerEnd = seen.size; at < layerEnd; at++) {
      budget.spend();
      const state = seen.states[at];
      const box = boxSolvedBy(unpack(state, tiles));
      if (unsolved[box]) {
        const [known, index] = [reached.get(box), at];
        if (known) known.solutions += ways[at];
        else reached.set(box, { box, depth, solutions: ways[at], solution: () => listPressesTo(index, seen) });
      }
      for (let place = 0; place < 9 && depth < maxDepth; place++) {
        const next = applyPress(state, tiles, place);
        if (next === state) continue;
        const index = seen.indexOf(next);
        if (index >= layerEnd) ways[index] += ways[at];
        else if (index < 0 && (!hasHope || !recolors(actingColor(tiles, place)) || hasHope(next))) {
          seen.add(next, at);
          ways.push(ways[at]);
        }
      }
    }
    for (const box of reached.keys()) unsolved[box] = 0;
    left -= reached.size;
    if (reached.size > 0) yield [...reached.values()];
  }
}

/** The groups that a quick search reaches, which may not be all. `breadth` multiplies the states that it may see. */
export function listReachableBoxes(
  start: number,
  allowed: readonly number[],
  maxDepth: number,
  budget: Budget,
  { hasHope, breadth = 1 }: Pick<Reach, "hasHope"> & { readonly breadth?: number } = {},
): ReachedBox[][] {
  const maxStates = breadth * STATES_A_SQUARED_PRESS * maxDepth ** 2;
  return [...reachBoxes(start, allowed, { maxDepth, maxStates, hasHope }, budget)];
}
