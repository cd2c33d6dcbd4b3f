import { makePuzzle, unpack } from "../../families/morajai/rules.ts";
import { countColors } from "../../families/morajai/solve/obstacles.ts";
import { imageOfBox, imageOfState, NEAR_SYMMETRIES } from "../../families/morajai/symmetry/canonical.ts";
import type { MoraJaiPuzzle } from "../../families/morajai/types.ts";
import type { DepthJob } from "../cpu/backward.ts";
import { listParts, numberPart } from "../plan/parts.ts";
import { hopefulMixes } from "../plan/ruled-out.ts";
import type { BoxTable } from "../table.ts";

// The search for all the states of a depth, as the command and the web app share it. The atlas says how many there
// are, so the search can end as soon as it has them all.

export interface PlannedDepthJob extends DepthJob {
  /** The states that it may have to search. */
  readonly size: number;
}

/** All the states of one box at one depth. */
export interface DepthStates {
  readonly box: string;
  readonly depth: number;
  /** Their numbers, ascending. */
  readonly states: Uint32Array;
  /** 1 for each of them that is a leaf, and 0 for the others. */
  readonly isLeaf: Uint8Array;
}

/** The state with this index, as a puzzle that says where the census has it. */
export function makeStatePuzzle(
  { box, depth, states, isLeaf }: DepthStates,
  k: number,
): MoraJaiPuzzle & { readonly box: string; readonly state: number; readonly leaf: boolean } {
  return Object.assign(makePuzzle(Number(box), states[k]), { depth, box, state: states[k], leaf: isLeaf[k] > 0 });
}

/**
 * A job for each part in which the box may be solved. Deep states gather in a few parts, so those of the atlas's
 * sampled leaves come first, the deepest leaf's before the others.
 */
export function planDepthJobs(
  { box: id, sampled = {} }: BoxTable,
  palette: readonly number[],
  [from, to]: readonly [number, number],
): PlannedDepthJob[] {
  const box = Number(id);
  const ownSymmetries = NEAR_SYMMETRIES.filter((symmetry) => imageOfBox(symmetry, box) === box);
  const likely = Object.values(sampled)
    .flatMap((state) => [...ownSymmetries.map((symmetry) => imageOfState(symmetry, state)), state])
    .map((state) => numberPart(countColors(unpack(state))));
  return listParts(palette)
    .map((part) => {
      const mixes = hopefulMixes(part)(box).map((k) => part.mixes[k]);
      const size = mixes.reduce((sum, { states }) => sum + states, 0);
      return { palette, part: part.id, mixes: mixes.map(({ state }) => state), box, from, to, size };
    })
    .filter(({ size }) => size > 0)
    .sort((a, b) => likely.lastIndexOf(b.part) - likely.lastIndexOf(a.part) || b.size - a.size);
}

/** Gathers one depth's states from the jobs. */
export class DepthGatherer {
  readonly #box: string;
  readonly #depth: number;
  readonly #marked: Uint32Array;
  found = 0;

  constructor({ box, depths }: BoxTable, depth: number) {
    [this.#box, this.#depth, this.#marked] = [box, depth, new Uint32Array(depths[depth] ?? 0)];
  }

  get isComplete(): boolean {
    return this.found === this.#marked.length;
  }

  /** Takes what `listDepths` gives for this depth. */
  add(marked: Uint32Array): void {
    this.#marked.set(marked, this.found);
    this.found += marked.length;
  }

  /** Call it once: the states are sorted and unmarked in place, since there may be 51 million of them. */
  finish(): DepthStates {
    if (!this.isComplete) throw new Error(`the search of box ${this.#box} disagrees with its table`);
    const states = this.#marked.sort();
    const isLeaf = new Uint8Array(states.length);
    for (let k = 0; k < states.length; k++) {
      isLeaf[k] = states[k] & 1;
      states[k] >>>= 1;
    }
    return { box: this.#box, depth: this.#depth, states, isLeaf };
  }
}
