import type { Budget } from "../../../core/search/budget.ts";
import { actingColor, applyPress, boxSolvedBy, recolors, unpack } from "../rules.ts";
import type { Presses } from "../types.ts";
import type { Reach } from "./reachable.ts";
import { listPressesTo } from "./search.ts";
import { StateSet } from "./state-set.ts";

/**
 * Finds which of many starts solve one box at a depth within a range. Starts with the same colours lead to the same
 * states, so each breadth-first search leaves what it has proved for the later ones: a way to win that shows a start
 * to be too shallow, or the starts that can never win.
 */
export class DepthSieve {
  readonly #box: number;
  readonly #starts: readonly number[];
  readonly #minDepth: number;
  readonly #reach: Required<Reach>;
  readonly #lost = new Set<number>();
  /** States that are known to win, each with a number of presses that is enough. */
  readonly #winning = new StateSet();
  readonly #pressesLeft: number[] = [];

  constructor(box: number, starts: readonly number[], minDepth: number, reach: Required<Reach>) {
    this.#box = box;
    this.#starts = starts;
    this.#minDepth = minDepth;
    this.#reach = reach;
  }

  /** Notes the way to a state that wins in `left` more presses. */
  #noteWin({ states, parents }: StateSet, end: number, left: number): void {
    for (let at = end, presses = left + 1; at > 0; presses++) {
      at = parents[at];
      const index = this.#winning.indexOf(states[at]);
      if (index < 0) this.#winning.add(states[at], 0);
      const known = index < 0 ? this.#pressesLeft.length : index;
      this.#pressesLeft[known] = Math.min(presses, this.#pressesLeft[known] ?? presses);
    }
  }

  /** A shortest solution, if its length is in the range. The answer does not depend on which starts came before. */
  findSolution(start: number, budget: Budget): Presses | undefined {
    const { maxDepth, maxStates, hasHope } = this.#reach;
    const [tiles, after, nexts, seen] = [unpack(start), new Uint8Array(9), new Int32Array(9), new StateSet()];
    if (this.#lost.has(start) || boxSolvedBy(tiles) === this.#box || !hasHope(start)) return undefined;
    const firstGoal = Math.floor(this.#box / 1000);
    seen.add(start, 0);
    for (let depth = 1, at = 0; at < seen.size; depth++) {
      if (depth > maxDepth || seen.size >= maxStates) return undefined;
      for (const end = seen.size; at < end; at++) {
        budget.spend();
        const state = seen.states[at];
        const index = depth < this.#minDepth ? this.#winning.indexOf(state) : -1;
        if (index >= 0 && depth - 1 + this.#pressesLeft[index] < this.#minDepth) {
          this.#noteWin(seen, at, this.#pressesLeft[index]);
          return undefined;
        }
        unpack(state, tiles);
        for (let place = 0; place < 9; place++) nexts[place] = applyPress(state, tiles, place);
        for (let left = seen.flagPossiblyNew(nexts, seen.size); left !== 0; left &= left - 1) {
          const place = 31 - Math.clz32(left & -left);
          const next = nexts[place];
          if (seen.indexOf(next) >= 0 || (recolors(actingColor(tiles, place)) && !hasHope(next))) continue;
          seen.add(next, at);
          if (next % 10 !== firstGoal || boxSolvedBy(unpack(next, after)) !== this.#box) continue;
          this.#noteWin(seen, seen.size - 1, 0);
          return depth < this.#minDepth ? undefined : listPressesTo(seen.size - 1, seen);
        }
      }
    }
    if (seen.size > this.#starts.length)
      for (const other of this.#starts) if (seen.indexOf(other) >= 0) this.#lost.add(other);
    return undefined;
  }
}
