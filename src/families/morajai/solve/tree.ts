import { NEXTS, pressStates } from "./presses.ts";
import { FIRST_HOPEFUL_SLOT, type Ranking, SLOT_COUNT, SLOTS } from "./ranking.ts";
import { withRoom } from "./state-set.ts";

// States are pressed, ranked and marked a batch at a time, in loops that seldom branch, so that their reads of memory
// overlap. The tables are shared by all searches, and the system gives them memory only where they are used.

/** A bit for each slot: whether its state has been reached, and whether that was before the layer that is growing. */
const REACHED = new Int32Array(SLOT_COUNT / 32);
const SETTLED = new Int32Array(SLOT_COUNT / 32);

/** What a batch adds to a tree: states with their parents, and links. */
const NEW_STATES = new Int32Array(NEXTS.length);
const NEW_PARENTS = new Int32Array(NEXTS.length);
const NEW_LINKS = new Int32Array(2 * NEXTS.length);

/** A bit for each press from `first` up to `end` that leads to the growing layer. */
function flagDeeper(first: number, end: number): number {
  const settled = SETTLED;
  const slots = SLOTS;
  let flags = 0;
  for (let k = end - 1; k >= first; k--) flags = (flags << 1) | ((~settled[slots[k] >> 5] >> slots[k]) & 1);
  return flags;
}

/**
 * Marks the states that the presses of a batch reach, and lists what is new. `first` is the index of the batch's first
 * state. A link is a press that leads one deeper: the index of the state before, and then the slot of the one after.
 * It is shaped like `pressWhileFilled`.
 */
function markBatch(first: number, count: number): [states: number, links: number] {
  const reached = REACHED;
  const slots = SLOTS;
  const nexts = NEXTS;
  const states = NEW_STATES;
  const parents = NEW_PARENTS;
  const links = NEW_LINKS;
  let size = 0;
  let linksEnd = 0;
  for (let group = 0; group < count; group += 32) {
    for (let left = flagDeeper(group, Math.min(group + 32, count)); left !== 0; left &= (left - 1) | 0) {
      const k = (group + 31 - Math.clz32(left & (0 - left))) | 0;
      const slot = slots[k];
      const parent = (first + ((k / 9) | 0)) | 0;
      const word = reached[slot >> 5];
      reached[slot >> 5] = word | (1 << slot);
      states[size] = nexts[k];
      parents[size] = parent;
      size = (size + ((~word >> slot) & 1)) | 0;
      links[linksEnd++] = parent;
      links[linksEnd++] = slot;
    }
  }
  return [size, linksEnd];
}

/** The tree that holds the shared tables. */
let holder: SearchTree | undefined;

/** The states of a breadth-first search, in the order in which it reached them. It must be closed. */
export class SearchTree {
  size = 1;
  states = new Int32Array(256);
  /** The index of the state from which each was first reached. */
  parents = new Int32Array(256);
  readonly #ranking: Ranking;
  /** For each layer that has been pressed, the links of each of its batches, if the tree keeps them. */
  readonly #links: Int32Array[][] | undefined;
  /** A budget's `onProgress` may start a search within a search. This gives the tables back to the outer one. */
  readonly #resumeOuter: (() => void) | undefined;

  constructor(start: number, ranking: Ranking, keepsLinks: boolean) {
    this.#ranking = ranking;
    this.#links = keepsLinks ? [] : undefined;
    this.#resumeOuter = holder ? holder.#setAside() : undefined;
    holder = this;
    this.states[0] = start;
    const slot = ranking.slotOf(start);
    REACHED.fill(-1, 0, FIRST_HOPEFUL_SLOT / 32)[slot >> 5] |= 1 << slot;
  }

  /** How many words of a bitmap are in use. */
  get #words(): number {
    return Math.ceil(this.#ranking.size / 32);
  }

  /** All the states so far are shallower than those that will be added. */
  startLayer(): void {
    SETTLED.set(REACHED.subarray(0, this.#words));
    this.#links?.push([]);
  }

  /** Presses at most `BATCH` states, from the index `first` up to `end`, and adds what is new. */
  grow(first: number, end: number): void {
    const count = 9 * (end - first);
    pressStates(this.states.subarray(first, end));
    this.#ranking.rank(count);
    const [added, links] = markBatch(first, count);
    this.#links?.at(-1)?.push(NEW_LINKS.slice(0, links));
    this.states = withRoom(this.states, this.size + added);
    this.parents = withRoom(this.parents, this.size + added);
    this.states.set(NEW_STATES.subarray(0, added), this.size);
    this.parents.set(NEW_PARENTS.subarray(0, added), this.size);
    this.size += added;
  }

  /** Adds to `layer` the states from which these links lead to a slot that has its bit in `wins`. */
  #keepLinked(links: Int32Array, wins: Int32Array, layer: Set<number>): void {
    for (let at = 0; at < links.length; at += 2)
      if ((wins[links[at + 1] >> 5] >> links[at + 1]) & 1) layer.add(this.states[links[at]]);
  }

  /** By depth, the states from which links lead to those at these indexes of the last layer. */
  listLayersTo(ends: readonly number[]): Set<number>[] {
    if (!this.#links) return [];
    const layers = [new Set(ends.map((index) => this.states[index]))];
    const wins = new Int32Array(this.#words);
    for (const batches of this.#links.toReversed()) {
      for (const state of layers[0]) {
        const slot = this.#ranking.slotOf(state);
        wins[slot >> 5] |= 1 << slot;
      }
      layers.unshift(new Set());
      for (const links of batches) this.#keepLinked(links, wins, layers[0]);
    }
    return layers;
  }

  #release(): void {
    for (const bits of [REACHED, SETTLED]) bits.fill(0, 0, this.#words);
    this.#ranking.release();
    holder = undefined;
  }

  #setAside(): () => void {
    const [reached, settled] = [REACHED, SETTLED].map((bits) => bits.slice(0, this.#words));
    this.#release();
    return () => {
      REACHED.set(reached);
      SETTLED.set(settled);
      this.#ranking.resume();
      holder = this;
    };
  }

  close(): void {
    this.#release();
    this.#resumeOuter?.();
  }
}
