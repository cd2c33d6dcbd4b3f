import type { Budget } from "../../../core/search/budget.ts";
import { applyPress, boxSolvedBy, unpack } from "../rules.ts";
import { listPressesTo } from "./search.ts";
import { StateSet } from "./state-set.ts";

/** The search stops after this many states times the square of its depth limit, which keeps generating quick. */
const STATES_A_SQUARED_PRESS = 60;

/** A choice of goals that a start can reach. */
export interface ReachedBox {
  readonly box: number;
  readonly depth: number;
  /** The number of shortest solutions. */
  solutions: number;
  solution(): number[];
}

/**
 * Every state solves one box, so one breadth-first search from a start gives its depth for all choices of goals.
 * Returns the allowed boxes within reach, in groups of one depth, the deepest last.
 */
export function listReachableBoxes(
  start: number,
  allowed: readonly number[],
  maxDepth: number,
  budget: Budget,
): ReachedBox[][] {
  const unsolved = new Uint8Array(10_000);
  for (const box of allowed) unsolved[box] = 1;
  const seen = new StateSet();
  seen.add(start, 0);
  const tiles = new Uint8Array(9);
  const maxStates = STATES_A_SQUARED_PRESS * maxDepth ** 2;
  const groups: ReachedBox[][] = [];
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
        else if (index < 0) {
          seen.add(next, at);
          ways.push(ways[at]);
        }
      }
    }
    for (const box of reached.keys()) unsolved[box] = 0;
    left -= reached.size;
    if (reached.size > 0) groups.push([...reached.values()]);
  }
  return groups;
}
