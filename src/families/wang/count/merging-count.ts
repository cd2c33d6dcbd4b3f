import { ENTRY, type Machine, STATE } from "./machine.ts";

const MAX_BYTES = 880_000_000;
/** The share of the free memory that one table may take. The rest is for later layers, if this one comes in parts. */
const TABLE_SHARE = 2 / 3;
const MAX_LOAD = 0.85;
/** The successors that are made and then merged at a time. */
const BATCH = 256;
const MIN_SLOTS = 4096;
/** The gain of merging is judged in the first layer of this size. With less there, it seldom pays later. */
const PROBE_ENTRIES = 200_000;
const MIN_PROBE_GAIN = 1.15;

/** Entries side by side in the machine's memory. */
interface Layer {
  readonly from: number;
  readonly end: number;
}

/**
 * Counts tilings by dynamic programming over a scan. Each layer holds its equal states once, with a weight: the number
 * of partial boards that the state stands for. Layers lie above the machine's other data, as a stack.
 */
export class MergingCount {
  readonly #machine: Machine;
  readonly #steps: readonly number[];
  readonly #batch: number;
  readonly #maxBytes: number;

  constructor(machine: Machine, steps: readonly number[], maxBytes = MAX_BYTES) {
    [this.#machine, this.#steps, this.#maxBytes] = [machine, steps, maxBytes];
    this.#batch = machine.allocate(ENTRY * (BATCH + machine.longestList + 1));
  }

  promisesGain(): boolean {
    let layer = this.#writeFirstLayer();
    for (const step of this.#steps) {
      const entries = (layer.end - layer.from) / ENTRY;
      if (entries >= PROBE_ENTRIES) return this.#sumWeights(layer) / entries >= MIN_PROBE_GAIN;
      layer = this.#mergeLayer(step, layer, layer.from).layer;
    }
    return true;
  }

  /** The tilings, in lots. A layer that is too large for memory is taken in parts, which loses the merges between them. */
  *count(layer = this.#writeFirstLayer(), depth = 0): Generator<number> {
    if (depth === this.#steps.length) return yield this.#sumWeights(layer);
    for (let next = layer.from; next < layer.end; ) {
      const merged = this.#mergeLayer(this.#steps[depth], layer, next);
      next = merged.next;
      yield* this.count(merged.layer, depth + 1);
    }
  }

  #writeFirstLayer(): Layer {
    const machine = this.#machine;
    machine.reach(machine.top + ENTRY);
    machine.writeStart(machine.top);
    new DataView(machine.kernel.memory.buffer).setFloat64(machine.top + STATE, 1, true);
    return { from: machine.top, end: machine.top + ENTRY };
  }

  #sumWeights({ from, end }: Layer): number {
    const view = new DataView(this.#machine.kernel.memory.buffer);
    let sum = 0;
    for (let entry = from; entry < end; entry += ENTRY) sum += view.getFloat64(entry + STATE, true);
    return sum;
  }

  /** Expands entries from `next` on into the batch, and returns where that ends. */
  #fillBatch(step: number, next: number, end: number): number {
    return this.#machine.kernel.expandEntries(step, next, end, this.#batch, this.#batch + ENTRY * BATCH);
  }

  /** Enough for all successors if memory allows. The first entries are a fair sample, as they come in hash order. */
  #chooseSlots(step: number, next: number, end: number): number {
    const successors = (this.#fillBatch(step, next, end) - this.#batch) / ENTRY;
    const expected = (successors * (end - next)) / Math.max(ENTRY, this.#machine.stoppedAt - next);
    const affordable = (TABLE_SHARE * (this.#maxBytes - end)) / ENTRY;
    return (
      Math.ceil(Math.max(MIN_SLOTS, Math.min(affordable, (1.5 * expected) / MAX_LOAD))) + this.#machine.longestList
    );
  }

  /**
   * Merges the successors of a layer's entries from `next` on, in a table above it, until that is full. The new layer
   * replaces the old one if that is used up, and otherwise lies above it.
   */
  #mergeLayer(step: number, { from, end }: Layer, next: number): { layer: Layer; next: number } {
    const [machine, { kernel }] = [this.#machine, this.#machine];
    const slots = this.#chooseSlots(step, next, end);
    const room = MAX_LOAD * (slots - machine.longestList);
    // The table is paid for first, so that a small budget ends before much memory is taken.
    machine.budget.spend(slots);
    machine.reach(end + ENTRY * (slots + 2));
    machine.viewWords(end, (ENTRY / 4) * slots).fill(0);
    let at = next;
    for (let held = 0; at < end && held <= room; at = machine.stoppedAt) {
      held += kernel.merge(this.#batch, this.#fillBatch(step, at, end), end, slots);
      machine.budget.spend(BATCH);
    }
    const to = at < end ? end : from;
    return { layer: { from: to, end: kernel.compact(end, slots, to) }, next: at };
  }
}
