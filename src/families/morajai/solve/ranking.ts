import { encodeMix } from "./hope.ts";
import { NEXTS } from "./presses.ts";

// A perfect hash of the states that one search meets. A state is cut into its first five tiles and its last four. Each
// half has a mix of colours, and a rank among the halves of that mix. The states whose halves have the same two mixes
// form a block of consecutive slots, which is given out when the search first meets one of them. Presses mostly move
// tiles, so a search fills its blocks well, and a bit for each slot stays in the processor's cache.

const LOW_VALUES = 100_000;
/** The mixes of four tiles and of five are numbered from 1, and below these. */
const HIGH_MIXES = 716;
const LOW_MIXES = 2003;
/** The orders of five different tiles times those of four. */
const LARGEST_BLOCK = 120 * 24;

/** The states that have no hope all share the slots from 1 up to this one, at which a word of a bitmap starts. */
export const FIRST_HOPEFUL_SLOT = 32 + LARGEST_BLOCK;
/** No search needs more, since it stays within one closed part of the states, and this is more than any has. */
export const SLOT_COUNT = 2 ** 24;
/** The slot of each state in `NEXTS`, once they are ranked. */
export const SLOTS = new Int32Array(NEXTS.length);

/** The halves of one length. Mixes and ranks are numbered as they are met, so that a small search pays for little. */
class Halves {
  /** From the top: the mix's number, and then a byte each for how many halves have it and for the rank. 0 until met. */
  readonly entries: Int32Array;
  readonly #length: number;
  /** For each mix, the entry of the next half that has it. */
  readonly #nextEntries = new Map<number, number>();

  constructor(length: number) {
    this.#length = length;
    this.entries = new Int32Array(10 ** length);
  }

  /** The number of orders of these tiles, which is a multinomial coefficient. */
  #countOrders(half: number): number {
    const counts = new Array(10).fill(0);
    let orders = 1;
    for (let tiles = 1, rest = half; tiles <= this.#length; tiles++, rest = (rest / 10) | 0)
      orders = (orders * tiles) / ++counts[rest % 10];
    return orders;
  }

  findEntry(half: number): number {
    if (this.entries[half] !== 0) return this.entries[half];
    const mix = encodeMix(half);
    const entry = this.#nextEntries.get(mix) ?? ((this.#nextEntries.size + 1) << 16) | (this.#countOrders(half) << 8);
    this.#nextEntries.set(mix, entry + 1);
    this.entries[half] = entry;
    return entry;
  }
}

const LOWS = new Halves(5);
const HIGHS = new Halves(4);
/** The first slot of each block, or 0 if it has none. */
const BLOCKS = new Int32Array(LOW_MIXES * HIGH_MIXES);

/** Stops at the first state whose halves or block are new, and returns its index. It is shaped like `pressWhileFilled`. */
function rankWhileKnown(first: number, end: number): number {
  const nexts = NEXTS;
  const slots = SLOTS;
  const lows = LOWS.entries;
  const highs = HIGHS.entries;
  const blocks = BLOCKS;
  let at = first | 0;
  for (; at < end; at++) {
    const state = nexts[at];
    const highHalf = (state / LOW_VALUES) | 0;
    const high = highs[highHalf];
    const low = lows[(state - Math.imul(highHalf, LOW_VALUES)) | 0];
    const block = blocks[(high >> 16) * LOW_MIXES + (low >> 16)];
    if (block === 0) break;
    slots[at] = block + (high & 255) * ((low >> 8) & 255) + (low & 255);
  }
  return at;
}

/** The slots of one search. All searches share one table of blocks, which only one may hold at a time. */
export class Ranking {
  /** No slot so far is as high as this. */
  size = FIRST_HOPEFUL_SLOT;
  hasMetHopeless = false;
  readonly #hasHope: (state: number) => boolean;
  /** Each block that it has opened, and then that block's first slot. */
  readonly #opened: number[] = [];

  /** `hasHope` must depend on a state's mix alone. */
  constructor(hasHope: (state: number) => boolean) {
    this.#hasHope = hasHope;
  }

  #openBlock(state: number): void {
    const high = HIGHS.findEntry((state / LOW_VALUES) | 0);
    const low = LOWS.findEntry(state % LOW_VALUES);
    const block = (high >> 16) * LOW_MIXES + (low >> 16);
    if (BLOCKS[block] !== 0) return;
    const hasHope = this.#hasHope(state);
    BLOCKS[block] = hasHope ? this.size : 1;
    this.#opened.push(block, BLOCKS[block]);
    if (hasHope) this.size += ((low >> 8) & 255) * ((high >> 8) & 255);
    else this.hasMetHopeless = true;
  }

  /** Ranks this many of `NEXTS` into `SLOTS`. */
  rank(count: number): void {
    for (let at = rankWhileKnown(0, count); at < count; at = rankWhileKnown(at, count)) this.#openBlock(NEXTS[at]);
  }

  /** It writes over the start of `NEXTS` and `SLOTS`. */
  slotOf(state: number): number {
    NEXTS[0] = state;
    this.rank(1);
    return SLOTS[0];
  }

  release(): void {
    for (let at = 0; at < this.#opened.length; at += 2) BLOCKS[this.#opened[at]] = 0;
  }

  /** Undoes `release`. */
  resume(): void {
    for (let at = 0; at < this.#opened.length; at += 2) BLOCKS[this.#opened[at]] = this.#opened[at + 1];
  }
}
