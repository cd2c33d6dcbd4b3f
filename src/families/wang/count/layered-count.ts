import type { Share } from "../../../core/contract/puzzle.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Position } from "../solve/position.ts";
import { scanOrders } from "../solve/row-scan.ts";
import { type Counters, packCounters, WORDS } from "./counters.ts";
import { Machine, STATE } from "./machine.ts";
import { MergingCount } from "./merging-count.ts";
import { packScan } from "./packed-scan.ts";

/** The states that a layer of the plain search holds at a time, few enough to stay in the processor's cache. */
const BATCH = 1024;
/** The states that an estimate keeps of each layer. */
const SAMPLE = 1000;
/** A search of fewer states is over before merging could pay. */
const MIN_STATES_TO_MERGE = 500_000_000;
/** Merging costs about this many times what a plain step does. */
const MERGE_COST = 6;
/** A layer is split among threads once it is this large. */
const MIN_STATES_TO_SHARE = 4000;
/** States that cost one step of a budget. */
const STATES_A_STEP = 4;

/** A scan in the machine's memory, with estimates of its layers' sizes. The last layer is the tilings. */
interface LoadedScan {
  readonly steps: readonly number[];
  readonly sizes: readonly number[];
  readonly states: number;
}

/**
 * Counts tilings a layer at a time, where a layer is the partial boards with so many tiles. It picks the order of cells
 * with the fewest, and goes depth first through batches of them, unless merging equal ones promises to be faster.
 */
export class LayeredCount {
  readonly #machine = new Machine();
  readonly #counters: Counters;
  readonly #budget: Budget;

  private constructor(counters: Counters, budget: Budget) {
    [this.#counters, this.#budget] = [counters, budget];
  }

  /** The tilings of a position, in lots. Undefined if its partial boards cannot be packed. */
  static count(position: Position, limit: number, share: Share): Iterable<number> | undefined {
    const { model, budget } = position;
    const orders = model.isLinked || model.isTurning ? [] : scanOrders(position);
    const counters = orders.length > 0 ? packCounters(position, orders[0]) : undefined;
    if (!counters) return undefined;
    const search = new LayeredCount(counters, budget);
    const scans = orders.flatMap((order) => {
      budget.spend(order.length * model.faces.length);
      const steps = packScan(model, order, counters);
      return steps
        ? search.#estimate(steps.map((step) => search.#machine.loadStep(step, counters, model.palette.bits)))
        : [];
    });
    return scans.length > 0 ? search.#countBest(scans, limit, share) : undefined;
  }

  *#countBest(scans: readonly LoadedScan[], limit: number, share: Share): Generator<number> {
    const best = scans.reduce((a, b) => (b.states < a.states ? b : a));
    const tilings = scans.reduce((sum, { sizes }) => sum + sizes[sizes.length - 1], 0) / scans.length;
    const statesToLimit = best.states * Math.min(1, limit / tilings);
    // Rows have the fewest open edges, and so the most equal states.
    const rows = scans.slice(0, 4).reduce((a, b) => (b.states < a.states ? b : a));
    const isWorthMerging = statesToLimit > MIN_STATES_TO_MERGE && rows.states < MERGE_COST * best.states;
    const merging = isWorthMerging
      ? new MergingCount(this.#machine, this.#counters, rows.steps, this.#budget)
      : undefined;
    if (!merging?.promisesGain()) yield* this.#countPlainly(best, share);
    else if (share.index === 0) yield* merging.count();
  }

  #allocateLayer(states: number): number {
    return this.#machine.allocate(STATE * (states + this.#machine.longestList + 1));
  }

  /** Stochastic enumeration: each layer is thinned to a sample, and the thinning is multiplied back in. */
  #estimate(steps: readonly number[]): LoadedScan {
    const machine = this.#machine;
    const [top, room] = [machine.top, SAMPLE * machine.longestList];
    let [from, to] = [this.#allocateLayer(room), this.#allocateLayer(room)];
    machine.viewWords(from, WORDS).set(this.#counters.start);
    let [end, scale] = [from + STATE, 1];
    const sizes = steps.map((step) => {
      [end, from, to] = [machine.kernel.expand(step, from, end, to, to + STATE * room), to, from];
      const [size, stride] = [(scale * (end - from)) / STATE, Math.max(1, (end - from) / STATE / SAMPLE)];
      [end, scale] = [machine.kernel.thin(from, end, 0, stride), scale * stride];
      return size;
    });
    machine.top = top;
    return { steps, sizes, states: sizes.reduce((sum, size) => sum + size, 0) };
  }

  *#countPlainly({ steps, sizes }: LoadedScan, { index, of }: Share): Generator<number> {
    const [machine, { kernel }] = [this.#machine, this.#machine];
    const layers = [...steps, 0].map(() => this.#allocateLayer(BATCH));
    const [next, ends] = [[...layers], [...layers]];
    const sharedAt = Math.max(
      0,
      sizes.findIndex((size) => size >= MIN_STATES_TO_SHARE),
    );
    machine.viewWords(layers[0], WORDS).set(this.#counters.start);
    ends[0] += STATE;
    for (let depth = 0; depth >= 0; ) {
      if (next[depth] >= ends[depth]) {
        depth--;
        continue;
      }
      const to = layers[depth + 1];
      let end = kernel.expand(steps[depth], next[depth], ends[depth], to, to + STATE * BATCH);
      if (depth === sharedAt) end = kernel.thin(to, end, index, of);
      next[depth] = machine.stoppedAt;
      this.#budget.spend(1 + Math.floor((end - to) / STATE / STATES_A_STEP));
      if (depth + 1 === steps.length) yield (end - to) / STATE;
      else {
        depth++;
        next[depth] = to;
        ends[depth] = end;
      }
    }
  }
}
