import type { Share } from "../../../core/contract/puzzle.ts";
import type { Position } from "../solve/position.ts";
import { scanOrders } from "../solve/row-scan.ts";
import { packCounters } from "./counters.ts";
import { type Cut, countByHalves, cutInHalves } from "./halves.ts";
import { Machine, STATE } from "./machine.ts";
import { countEntries, MergedLayers } from "./merged-layers.ts";
import { loadScan } from "./packed-scan.ts";

/** The states that a layer of the plain search holds at a time, few enough to stay in the processor's cache. */
const BATCH = 1024;
/** The states that an estimate keeps of each layer. */
const SAMPLE = 1000;
/** A search of fewer states is over before merging or halving could pay. */
const MIN_STATES_TO_MERGE = 200_000_000;
/** A state of a merged layer costs about this many plain ones, and so does a colouring of the seam between halves. */
const MERGE_COST = 6;
const COLORING_COST = 3000;
/** The gain of merging is judged in the first layer of this size. */
const PROBE_ENTRIES = 100_000;
/** With less gain there, merging seldom pays later. With a great one, it beats halves, which never merge across their seam. */
const MIN_PROBE_GAIN = 1.13;
const GREAT_PROBE_GAIN = 1000;
/** The memory of all threads together, unless that leaves each less than its least. */
const MAX_BYTES = 880_000_000;
const LEAST_BYTES_A_THREAD = 220_000_000;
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

function allocateLayer(machine: Machine, states: number): number {
  return machine.allocate(STATE * (states + machine.longestList + 1));
}

/** Stochastic enumeration: each layer is thinned to a sample, and the thinning is multiplied back in. */
function estimateLayers(machine: Machine, steps: readonly number[]): LoadedScan {
  const [top, room] = [machine.top, SAMPLE * machine.longestList];
  let [from, to] = [allocateLayer(machine, room), allocateLayer(machine, room)];
  machine.writeStart(from);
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

/** Goes depth first through batches of states. Each thread takes its share of the first large layer. */
function* countPlainly(machine: Machine, { steps, sizes }: LoadedScan, { index, of }: Share): Generator<number> {
  const { kernel, budget } = machine;
  const layers = [...steps, 0].map(() => allocateLayer(machine, BATCH));
  const [next, ends] = [[...layers], [...layers]];
  const firstLarge = sizes.findIndex((size) => size >= MIN_STATES_TO_SHARE);
  machine.writeStart(layers[0]);
  ends[0] += STATE;
  for (let depth = 0; depth >= 0; ) {
    if (next[depth] >= ends[depth]) {
      depth--;
      continue;
    }
    const to = layers[depth + 1];
    let end = kernel.expand(steps[depth], next[depth], ends[depth], to, to + STATE * BATCH);
    if (depth === Math.max(0, firstLarge)) end = kernel.thin(to, end, index, of);
    next[depth] = machine.stoppedAt;
    budget.spend(1 + Math.floor((end - to) / STATE / STATES_A_STEP));
    if (depth + 1 === steps.length) yield (end - to) / STATE;
    else {
      depth++;
      next[depth] = to;
      ends[depth] = end;
    }
  }
}

/** How many partial boards an entry stands for in the first large layer. Infinite if no layer is large. */
function probeGain(machine: Machine, steps: readonly number[]): number {
  const layers = new MergedLayers(machine, MAX_BYTES);
  let layer = layers.start;
  for (const step of steps) {
    if (countEntries(layer) >= PROBE_ENTRIES) return layers.sumWeights(layer) / countEntries(layer);
    const [next] = layers.lay([step], layer, Math.max(machine.top, layer.end));
    if (!next) break;
    layer = next;
  }
  return Infinity;
}

/** One pass over the whole board, which threads cannot share without losing its merges. */
export function* countByMerging(machine: Machine, steps: readonly number[], maxBytes: number): Generator<number> {
  const layers = new MergedLayers(machine, maxBytes);
  for (const layer of layers.lay(steps, layers.start, machine.top)) yield layers.sumWeights(layer);
}

/** The cost, in plain states, of finding a part of the tilings by halves. It is an upper bound, as if nothing merged. */
function estimateHalves(machine: Machine, { model }: Position, { halves, colors }: Cut, part: number): number {
  const states = halves.reduce((sum, { order }) => {
    const steps = loadScan(machine, model, order);
    return sum + (steps ? estimateLayers(machine, steps).states : Infinity);
  }, 0);
  const colorings = Math.min(
    states,
    colors.reduce((product, { length }) => product * length, 1),
  );
  return (MERGE_COST * states + COLORING_COST * colorings) * Math.max(part, 1 / colorings);
}

/**
 * Counts tilings in lots, a layer at a time, where a layer is the partial boards with so many tiles. It estimates the
 * work of each method, and takes the one that promises to be fastest. Undefined if partial boards cannot be packed.
 */
export function countInLayers(position: Position, limit: number, share: Share): Iterable<number> | undefined {
  const { model, budget } = position;
  const counters = model.isLinked || model.isTurning ? undefined : packCounters(position);
  if (!counters) return undefined;
  const machine = new Machine(counters, budget);
  const scans = scanOrders(position).flatMap((order) => {
    const steps = loadScan(machine, model, order);
    return steps ? estimateLayers(machine, steps) : [];
  });
  if (scans.length === 0) return undefined;
  // The first four orders go by rows, which have the fewest open edges, and so the most equal states.
  const [best, rows] = [scans, scans.slice(0, 4)].map((some) => some.reduce((a, b) => (b.states < a.states ? b : a)));
  const tilings = scans.reduce((sum, { sizes }) => sum + sizes[sizes.length - 1], 0) / scans.length;
  const part = Math.min(1, limit / tilings);
  if (best.states * part < MIN_STATES_TO_MERGE) return countPlainly(machine, best, share);
  const gain = rows.states < MERGE_COST * best.states ? probeGain(machine, rows.steps) : 0;
  const cut = model.slack === 0 && gain < GREAT_PROBE_GAIN ? cutInHalves(position) : undefined;
  if (cut && estimateHalves(machine, position, cut, part) < best.states * part) {
    const lots = countByHalves(machine, position, cut, share, Math.max(LEAST_BYTES_A_THREAD, MAX_BYTES / share.of));
    if (lots) return lots;
  }
  if (gain < MIN_PROBE_GAIN) return countPlainly(machine, best, share);
  return share.index === 0 ? countByMerging(machine, rows.steps, MAX_BYTES) : [];
}
