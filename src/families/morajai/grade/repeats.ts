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
/** A conveyor has at least this many shifts, and this many swaps. */
const MIN_OF_A_KIND = 3;
const FRESH_IN_A_CONVEYOR = 4;

/** Two presses are alike if their keys agree in the bits of one of these masks. */
const BY_PLACE = 0b1111;
const BY_EFFECT = ~BY_PLACE;
const BY_BOTH = BY_PLACE | BY_EFFECT;

function encodeKey(press: TracedPress): number {
  return (encodeEffect(press) << 4) | press.place;
}

/** How many presses just before `end` are like those that came `gap` earlier. */
function countMatchesBefore(trace: readonly TracedPress[], end: number, gap: number, mask: number): number {
  let at = end - 1;
  while (at >= gap && ((encodeKey(trace[at]) ^ encodeKey(trace[at - gap])) & mask) === 0) at--;
  return end - 1 - at;
}

function findLoopEndingAt(trace: readonly TracedPress[], end: number, round: number, mask: number): Repeat | undefined {
  const length = round + countMatchesBefore(trace, end, round, mask);
  return length >= MIN_ROUNDS * round ? { trope: "loop", first: end - length, end, fresh: round } : undefined;
}

/** The run of row shifts and vertical swaps that ends before `end`. It is a conveyor if its `progress` is 1 or more. */
function findFerrying(trace: readonly TracedPress[], end: number): { first: number; progress: number } {
  let first = end;
  let shifts = 0;
  for (; first > 0; first--) {
    const { acting } = trace[first - 1];
    if (acting === BLACK) shifts++;
    else if (acting !== VIOLET && acting !== YELLOW) break;
  }
  const length = end - first;
  const lack = Math.max(MIN_CONVEYOR - length, MIN_OF_A_KIND - Math.min(shifts, length - shifts));
  return { first, progress: 1 - lack / MIN_CONVEYOR };
}

/** How many presses just before `end` play again, in place and effect, those that came `gap` earlier. */
function countReplayed(trace: readonly TracedPress[], end: number, gap: number): number {
  return Math.min(gap, countMatchesBefore(trace, end, gap, BY_BOTH));
}

export function measureConveyor(trace: readonly TracedPress[]): number {
  return Math.max(...trace.map((_, k) => findFerrying(trace, k + 1).progress));
}

export function measureReprise(trace: readonly TracedPress[]): number {
  let most = 0;
  for (let end = 2; end <= trace.length; end++)
    for (let gap = 1; gap < end; gap++) most = Math.max(most, countReplayed(trace, end, gap));
  return most / MIN_REPRISE;
}

/** The repeats whose last press is the one before `end`. They depend on no later press, so a search can grow them. */
export function findRepeatsEndingAt(trace: readonly TracedPress[], end: number): Repeat[] {
  const repeats: Repeat[] = [];
  for (let gap = 1; gap < end; gap++) {
    if (gap <= MAX_ROUND && MIN_ROUNDS * gap <= end) {
      const byPlace = findLoopEndingAt(trace, end, gap, BY_PLACE);
      const byEffect = findLoopEndingAt(trace, end, gap, BY_EFFECT);
      if (byPlace) repeats.push(byPlace);
      if (byEffect) repeats.push(byEffect);
    }
    if (trace[end - 1].place !== trace[end - 1 - gap].place) continue;
    const first = end - countReplayed(trace, end, gap);
    if (end - first >= MIN_REPRISE) repeats.push({ trope: "reprise", first, end, fresh: 0, source: first - gap });
  }
  const { first, progress } = findFerrying(trace, end);
  if (progress >= 1) repeats.push({ trope: "conveyor", first, end, fresh: FRESH_IN_A_CONVEYOR });
  return repeats;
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
