import { NEXTS, pressStates } from "./presses.ts";
import { FIRST_HOPEFUL_SLOT, type Ranking, SLOT_COUNT, SLOTS } from "./ranking.ts";
import { withRoom } from "./state-set.ts";

// States are pressed, ranked and marked a batch at a time, in loops that seldom branch, so that their reads of memory
// overlap. The tables are shared by all searches, and the system gives them memory only where they are used.

/** A slot's mark is 0 until its state is reached, and then tells the depth. No solution is so deep that marks repeat. */
const MARKS = new Uint8Array(SLOT_COUNT);
const markDepth = (depth: number): number => 1 + (depth % 250);
const HOPELESS = 254;
const WINNING = 255;

/** What a batch adds to a tree: states with their parents, and links. */
const NEW_STATES = new Int32Array(NEXTS.length);
const NEW_PARENTS = new Int32Array(NEXTS.length);
const NEW_LINKS = new Int32Array(2 * NEXTS.length);

/** A bit for each press from `first` up to `end` that leads to a new state, or to one that has this mark. */
function flagDeeper(first: number, end: number, mark: number): number {
  const marks = MARKS;
  const slots = SLOTS;
  let flags = 0;
  for (let k = end - 1; k >= first; k--) {
    const old = marks[slots[k]];
    flags = (flags << 1) | Number(old === 0) | Number(old === mark);
  }
  return flags;
}

/**
 * Marks the states that the presses of a batch reach, and lists what is new. `first` is the index of the batch's first
 * state. A link is a press that leads one deeper: the index of the state before, and then the slot of the one after.
 * It is shaped like `pressWhileFilled`.
 */
function markBatch(first: number, count: number, mark: number, keepsLinks: boolean): [states: number, links: number] {
  const marks = MARKS;
  const slots = SLOTS;
  const nexts = NEXTS;
  const states = NEW_STATES;
  const parents = NEW_PARENTS;
  const links = NEW_LINKS;
  const linked = keepsLinks ? mark : 0;
  let size = 0;
  let linksEnd = 0;
  for (let group = 0; group < count; group += 32) {
    for (let left = flagDeeper(group, Math.min(group + 32, count), linked); left !== 0; left &= (left - 1) | 0) {
      const k = (group + 31 - Math.clz32(left & (0 - left))) | 0;
      const slot = slots[k];
      const parent = (first + ((k / 9) | 0)) | 0;
      const isNew = Number(marks[slot] === 0);
      marks[slot] = mark;
      states[size] = nexts[k];
      parents[size] = parent;
      size = (size + isNew) | 0;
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
  /** The links of each batch, if the tree keeps them. */
  readonly #links: Int32Array[] | undefined;
  /** A budget's `onProgress` may start a search within a search. This gives the tables back to the outer one. */
  readonly #resumeOuter: (() => void) | undefined;

  constructor(start: number, ranking: Ranking, keepsLinks: boolean) {
    this.#ranking = ranking;
    this.#links = keepsLinks ? [] : undefined;
    this.#resumeOuter = holder ? holder.#setAside() : undefined;
    holder = this;
    this.states[0] = start;
    MARKS.fill(HOPELESS, 0, FIRST_HOPEFUL_SLOT);
    MARKS[ranking.slotOf(start)] = markDepth(0);
  }

  /** Presses at most `BATCH` states, from the index `first` up to `end`, and adds what is new at this depth. */
  grow(first: number, end: number, depth: number): void {
    const count = 9 * (end - first);
    pressStates(this.states.subarray(first, end));
    this.#ranking.rank(count);
    const [added, links] = markBatch(first, count, markDepth(depth), this.#links !== undefined);
    this.#links?.push(NEW_LINKS.slice(0, links));
    this.states = withRoom(this.states, this.size + added);
    this.parents = withRoom(this.parents, this.size + added);
    this.states.set(NEW_STATES.subarray(0, added), this.size);
    this.parents.set(NEW_PARENTS.subarray(0, added), this.size);
    this.size += added;
  }

  #keep(index: number, layers: number[][]): void {
    const slot = this.#ranking.slotOf(this.states[index]);
    if (MARKS[slot] !== WINNING) layers[MARKS[slot] - markDepth(0)].push(this.states[index]);
    MARKS[slot] = WINNING;
  }

  #keepLinked(links: Int32Array, layers: number[][]): void {
    const marks = MARKS;
    for (let at = links.length - 2; at >= 0; at -= 2)
      if (marks[links[at + 1]] === WINNING) this.#keep(links[at], layers);
  }

  /** By depth, the states from which links lead to these. The links are in breadth-first order, so one pass back does it. */
  listLayersTo(ends: readonly number[], depth: number): Set<number>[] {
    if (!this.#links) return [];
    const layers = Array.from({ length: depth + 1 }, (): number[] => []);
    for (const index of ends.toReversed()) this.#keep(index, layers);
    for (const links of this.#links.toReversed()) this.#keepLinked(links, layers);
    return layers.map((layer) => new Set(layer.reverse()));
  }

  #release(): void {
    MARKS.fill(0, 0, this.#ranking.size);
    this.#ranking.release();
    holder = undefined;
  }

  #setAside(): () => void {
    const marks = MARKS.slice(0, this.#ranking.size);
    this.#release();
    return () => {
      MARKS.set(marks);
      this.#ranking.resume();
      holder = this;
    };
  }

  close(): void {
    this.#release();
    this.#resumeOuter?.();
  }
}
