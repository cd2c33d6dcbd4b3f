import { bitCount } from "../../../core/search/bits.ts";
import { BLACK, VIOLET, YELLOW } from "../colors.ts";
import { encodeEffect, type TracedPress } from "./press-trace.ts";

/** A stretch of a solution that does again what was done before. Presses are counted from 0, and `end` is just after it. */
export interface Repeat {
  readonly trope: "loop" | "reprise" | "conveyor";
  readonly first: number;
  readonly end: number;
  /** How many of its presses are new: a loop's first round, none of a reprise, the start of a conveyor. */
  readonly fresh: number;
  /** For a reprise, where the presses were first made. */
  readonly source?: number;
}

const MAX_ROUND = 12;
const MIN_ROUNDS = 3;
const MIN_REPRISE = 5;
const MIN_CONVEYOR = 10;
const FRESH_IN_A_CONVEYOR = 4;

type Likeness = (one: TracedPress, other: TracedPress) => boolean;

const byPlace: Likeness = (one, other) => one.place === other.place;
const byEffect: Likeness = (one, other) => encodeEffect(one) === encodeEffect(other);
const byBoth: Likeness = (one, other) => byPlace(one, other) && byEffect(one, other);

/** How many presses just before `end` are like those that came `gap` earlier. */
function countMatchesBefore(trace: readonly TracedPress[], end: number, gap: number, alike: Likeness): number {
  let at = end - 1;
  while (at >= gap && alike(trace[at], trace[at - gap])) at--;
  return end - 1 - at;
}

function findConveyorEndingAt(trace: readonly TracedPress[], end: number): Repeat | undefined {
  let [first, shifts] = [end, 0];
  for (; first > 0 && [BLACK, VIOLET, YELLOW].includes(trace[first - 1].acting); first--) {
    if (trace[first - 1].acting === BLACK) shifts++;
  }
  const ferries = end - first >= MIN_CONVEYOR && shifts >= 3 && end - first - shifts >= 3;
  return ferries ? { trope: "conveyor", first, end, fresh: FRESH_IN_A_CONVEYOR } : undefined;
}

/** The repeats whose last press is the one before `end`. They depend on no later press, so a search can grow them. */
export function findRepeatsEndingAt(trace: readonly TracedPress[], end: number): Repeat[] {
  const repeats: Repeat[] = [];
  for (let gap = 1; gap < end; gap++) {
    for (const alike of gap <= MAX_ROUND ? [byPlace, byEffect] : []) {
      const length = gap + countMatchesBefore(trace, end, gap, alike);
      if (length >= MIN_ROUNDS * gap) repeats.push({ trope: "loop", first: end - length, end, fresh: gap });
    }
    const first = end - Math.min(gap, countMatchesBefore(trace, end, gap, byBoth));
    if (end - first >= MIN_REPRISE) repeats.push({ trope: "reprise", first, end, fresh: 0, source: first - gap });
  }
  const conveyor = findConveyorEndingAt(trace, end);
  return conveyor ? [...repeats, conveyor] : repeats;
}

export function findRepeats(trace: readonly TracedPress[]): Repeat[] {
  return trace.flatMap((_, k) => findRepeatsEndingAt(trace, k + 1));
}

/** A bit for each press from `first` up to `end`. */
export function span(first: number, end: number): bigint {
  return (1n << BigInt(end)) - (1n << BigInt(first));
}

export function countPresses(bits: bigint): number {
  return bits === 0n ? 0 : bitCount(Number(BigInt.asIntN(32, bits))) + countPresses(bits >> 32n);
}
