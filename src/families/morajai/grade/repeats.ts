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

/** A solution as a number for each press, which has its effect above its place. */
export type Keys = Int32Array;

/** Two presses are alike if their keys agree in the bits of one of these masks. */
const BY_PLACE = 0b1111;
const BY_EFFECT = ~BY_PLACE;
const BY_BOTH = BY_PLACE | BY_EFFECT;

export function encodeKey(press: TracedPress): number {
  return (encodeEffect(press) << 4) | press.place;
}

export function decodeEffect(key: number): number {
  return key >> 4;
}

function encodeKeys(trace: readonly TracedPress[]): Keys {
  return new Int32Array(trace.map(encodeKey));
}

/** How many presses just before `end` are like those that came `gap` earlier. */
function countMatchesBefore(keys: Keys, end: number, gap: number, mask: number): number {
  let at = end - 1;
  while (at >= gap && ((keys[at] ^ keys[at - gap]) & mask) === 0) at--;
  return end - 1 - at;
}

function findLoopEndingAt(keys: Keys, end: number, round: number, mask: number): Repeat | undefined {
  const length = round + countMatchesBefore(keys, end, round, mask);
  return length >= MIN_ROUNDS * round ? { trope: "loop", first: end - length, end, fresh: round } : undefined;
}

/** The run of row shifts and vertical swaps that ends before `end`. It is a conveyor if its `progress` is 1 or more. */
function findFerrying(keys: Keys, end: number): { first: number; progress: number } {
  let first = end;
  let shifts = 0;
  for (; first > 0; first--) {
    const acting = decodeEffect(keys[first - 1]) % 10;
    if (acting === BLACK) shifts++;
    else if (acting !== VIOLET && acting !== YELLOW) break;
  }
  const length = end - first;
  const lack = Math.max(MIN_CONVEYOR - length, MIN_OF_A_KIND - Math.min(shifts, length - shifts));
  return { first, progress: 1 - lack / MIN_CONVEYOR };
}

/** How many presses just before `end` play again, in place and effect, those that came `gap` earlier. */
function countReplayed(keys: Keys, end: number, gap: number): number {
  return Math.min(gap, countMatchesBefore(keys, end, gap, BY_BOTH));
}

export function measureConveyor(trace: readonly TracedPress[]): number {
  const keys = encodeKeys(trace);
  return Math.max(...trace.map((_, k) => findFerrying(keys, k + 1).progress));
}

export function measureReprise(trace: readonly TracedPress[]): number {
  const keys = encodeKeys(trace);
  let most = 0;
  for (let end = 2; end <= trace.length; end++)
    for (let gap = 1; gap < end; gap++) most = Math.max(most, countReplayed(keys, end, gap));
  return most / MIN_REPRISE;
}

/** The repeats whose last press is the one before `end`. They depend on no later press, so a search can grow them. */
export function findRepeatsEndingAt(keys: Keys, end: number): Repeat[] {
  const repeats: Repeat[] = [];
  const last = keys[end - 1];
  for (let gap = 1; gap < end; gap++) {
    const difference = last ^ keys[end - 1 - gap];
    if (gap <= MAX_ROUND && MIN_ROUNDS * gap <= end) {
      // A loop's last press is like those of two rounds before it. That is seldom so, and quick to see.
      const differences = difference | (last ^ keys[end - 1 - 2 * gap]);
      const byPlace = (differences & BY_PLACE) === 0 && findLoopEndingAt(keys, end, gap, BY_PLACE);
      const byEffect = (differences & BY_EFFECT) === 0 && findLoopEndingAt(keys, end, gap, BY_EFFECT);
      if (byPlace) repeats.push(byPlace);
      if (byEffect) repeats.push(byEffect);
    }
    if (difference !== 0) continue;
    const first = end - countReplayed(keys, end, gap);
    if (end - first >= MIN_REPRISE) repeats.push({ trope: "reprise", first, end, fresh: 0, source: first - gap });
  }
  const { first, progress } = findFerrying(keys, end);
  if (progress >= 1) repeats.push({ trope: "conveyor", first, end, fresh: FRESH_IN_A_CONVEYOR });
  return repeats;
}

export function findRepeats(trace: readonly TracedPress[]): Repeat[] {
  const keys = encodeKeys(trace);
  return trace.flatMap((_, k) => findRepeatsEndingAt(keys, k + 1));
}

/** A bit for each press from `first` up to `end`. */
export function span(first: number, end: number): bigint {
  return (1n << BigInt(end)) - (1n << BigInt(first));
}

export function countPresses(bits: bigint): number {
  return bits === 0n ? 0 : bitCount(Number(BigInt.asIntN(32, bits))) + countPresses(bits >> 32n);
}
