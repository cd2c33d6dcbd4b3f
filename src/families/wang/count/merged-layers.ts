import { WORDS } from "./counters.ts";
import { ENTRY, type Machine, STATE } from "./machine.ts";

/** The share of the free memory that one layer or table may take. The rest is for later layers. */
const MEMORY_SHARE = 0.6;
const MAX_LOAD = 0.85;
/** The successors that are made and then merged at a time. */
const BATCH = 256;
/** The same for successors that are not merged. */
const PLAIN_BATCH = 8192;
/** However short memory is, a layer or table has room for this many entries. */
const MIN_ROOM = 1024;
/** The size of a layer is estimated from this many runs of this many entries of the one before. */
const SAMPLES = 32;
const SAMPLE_RUN = 8;
/** Merging costs about three plain steps, so it waits until it promises to shrink a layer by this factor. */
const MIN_GAIN = 2.5;
/** The bits of a join's filter for each entry, and the slots of its table. Both keep false leads rare. */
const FILTER_BITS = 16;
const JOIN_SLOTS = 4;

/** Entries side by side in the machine's memory. */
export interface Layer {
  readonly from: number;
  readonly end: number;
  /** The factor by which merging would probably shrink it. */
  readonly gain: number;
}

export function countEntries({ from, end }: Layer): number {
  return (end - from) / ENTRY;
}

/**
 * Dynamic programming over a scan. A layer holds states with weights: the number of partial boards that each stands
 * for. Equal states are merged wherever that pays. Layers lie above the machine's other data as a stack, whose top the
 * callers pass as `free`.
 */
export class MergedLayers {
  /** The layer in which nothing is laid yet. */
  readonly start: Layer;
  readonly #machine: Machine;
  readonly #batch: number;
  readonly #joined: number;
  readonly #maxBytes: number;
  /** By step: the factor by which it raised the gain, when that was last measured on a large layer. */
  readonly #gains = new Map<number, number>();

  /** The machine must have all its scans loaded. */
  constructor(machine: Machine, maxBytes: number) {
    [this.#machine, this.#maxBytes] = [machine, maxBytes];
    this.#batch = machine.allocate(ENTRY * (BATCH + machine.longestList + 1));
    this.#joined = machine.allocate(STATE);
    machine.viewWords(this.#joined, WORDS).set(machine.counters.joined);
    const from = machine.allocate(ENTRY);
    machine.writeStart(from);
    new DataView(machine.kernel.memory.buffer).setFloat64(from + STATE, 1, true);
    this.start = { from, end: from + ENTRY, gain: 1 };
  }

  /**
   * The layer that some steps make of another, which is kept. One that is too large for memory comes in parts, which
   * loses the merges between them. Each part lasts until the next is asked for, and an empty one is left out.
   */
  *lay(steps: readonly number[], layer: Layer, free: number, depth = 0): Generator<Layer> {
    if (depth === steps.length) return yield layer;
    const [machine, step] = [this.#machine, steps[depth]];
    for (let next = layer.from; next < layer.end; ) {
      const [rest, gain] = [{ ...layer, from: next }, layer.gain * (this.#gains.get(step) ?? Infinity)];
      const end = gain < MIN_GAIN ? this.#expand(step, rest, free) : this.#merge(step, rest, free);
      next = machine.stoppedAt;
      // The new layer takes the place of the old one, if that is used up and is not the caller's.
      const from = depth > 0 && next === layer.end ? layer.from : free;
      new Uint8Array(machine.kernel.memory.buffer).copyWithin(from, free, end);
      const made = { from, end: from + end - free, gain: gain < MIN_GAIN ? gain : 1 };
      if (end > free) yield* this.lay(steps, made, made.end, depth + 1);
    }
  }

  /**
   * Counts the pairs of half boards that use all the tiles between them. It is a hash join behind a Bloom filter: most
   * half boards have no partner, and the filter keeps them out of the table.
   */
  join(one: Layer, other: Layer, free: number): number {
    const [machine, { kernel }] = [this.#machine, this.#machine];
    const words = 2 * Math.ceil((FILTER_BITS * countEntries(one)) / 64);
    const wanted = free + 4 * words;
    const room = Math.min(countEntries(other), Math.ceil(this.#findRoom(wanted) / (1 + JOIN_SLOTS)));
    machine.clear(free, 4 * words);
    machine.reach(wanted + ENTRY * room);
    kernel.mark(one.from, one.end, free, 32 * words);
    let pairs = 0;
    for (let next = other.from; next < other.end; next = machine.stoppedAt) {
      machine.budget.spend(countEntries(one) + room);
      const table = kernel.sift(next, other.end, wanted, wanted + ENTRY * room, free, 32 * words, this.#joined);
      if (table === wanted) continue;
      const slots = (JOIN_SLOTS * (table - wanted)) / ENTRY;
      machine.clear(table, ENTRY * slots);
      kernel.merge(wanted, table, table, slots);
      pairs += kernel.weigh(one.from, one.end, table, slots);
    }
    return pairs;
  }

  sumWeights({ from, end }: Layer): number {
    const view = new DataView(this.#machine.kernel.memory.buffer);
    let sum = 0;
    for (let entry = from; entry < end; entry += ENTRY) sum += view.getFloat64(entry + STATE, true);
    return sum;
  }

  /** In entries. */
  #findRoom(free: number): number {
    return Math.max(MIN_ROOM, Math.floor((MEMORY_SHARE * (this.#maxBytes - free)) / ENTRY));
  }

  /** Writes about `most` successors of the entries from `next` on, and returns where they end. */
  #writeSuccessors(step: number, next: number, end: number, to: number, most: number): number {
    const machine = this.#machine;
    const written = machine.kernel.expandEntries(step, next, end, to, to + ENTRY * most);
    machine.budget.spend((machine.stoppedAt - next + written - to) / ENTRY);
    return written;
  }

  /** Writes a layer's successors as they come, until room runs out, which `stoppedAt` then tells. Returns their end. */
  #expand(step: number, layer: Layer, from: number): number {
    const [machine, limit] = [this.#machine, from + ENTRY * this.#findRoom(from)];
    let end = from;
    for (let next = layer.from; next < layer.end && end < limit; next = machine.stoppedAt) {
      const most = Math.min(PLAIN_BATCH, (limit - end) / ENTRY);
      machine.reach(end + ENTRY * (most + machine.longestList + 1));
      end = this.#writeSuccessors(step, next, layer.end, end, most);
    }
    return end;
  }

  #estimateSuccessors(step: number, layer: Layer): number {
    const stride = ENTRY * Math.max(SAMPLE_RUN, Math.floor(countEntries(layer) / SAMPLES));
    let [read, written] = [0, 0];
    for (let next = layer.from; next < layer.end; next += stride) {
      const end = Math.min(layer.end, next + ENTRY * SAMPLE_RUN);
      written += this.#writeSuccessors(step, next, end, this.#batch, BATCH) - this.#batch;
      read += this.#machine.stoppedAt - next;
    }
    return (countEntries(layer) * written) / read;
  }

  /** The same, but equal successors are merged in a hash table, which is then closed up. */
  #merge(step: number, layer: Layer, table: number): number {
    const machine = this.#machine;
    const needed = BATCH + (1.5 * this.#estimateSuccessors(step, layer)) / MAX_LOAD;
    const size = Math.ceil(Math.min(needed, this.#findRoom(table)));
    // The last batch may pass the load, and must still find free slots.
    const slots = size + BATCH + machine.longestList;
    // The table is paid for first, so that a small budget ends before much memory is taken.
    machine.budget.spend(slots);
    machine.clear(table, ENTRY * slots);
    let [offered, held] = [0, 0];
    for (let next = layer.from; next < layer.end && held <= MAX_LOAD * size; next = machine.stoppedAt) {
      const end = this.#writeSuccessors(step, next, layer.end, this.#batch, BATCH);
      offered += (end - this.#batch) / ENTRY;
      held += machine.kernel.merge(this.#batch, end, table, slots);
    }
    if (offered >= MIN_ROOM) this.#gains.set(step, Math.max(1, offered / held / layer.gain));
    return machine.kernel.compact(table, slots);
  }
}
