import type { Store } from "../store.ts";

/**
 * A change's identity and its place in time, from a hybrid logical clock: milliseconds in base 36, then the tab. Stamps
 * sort as text.
 */
export type Stamp = string;

/** A value of which the one with the later stamp wins. */
export interface Stamped {
  readonly stamp: Stamp;
}

const TIME_DIGITS = 9;

export function formatStamp(time: number, tab: string): Stamp {
  return `${time.toString(36).padStart(TIME_DIGITS, "0")}-${tab}`;
}

/** Earlier than any change. */
export const FIRST_STAMP: Stamp = formatStamp(0, "0000");

/** In milliseconds since 1970. */
export function readStampTime(stamp: Stamp): number {
  return Number.parseInt(stamp.slice(0, TIME_DIGITS), 36);
}

/** A stamp that sorts after `latest`, even if the device's clock has been set back. */
export function makeStamp({ tab }: Store, latest: Stamp = FIRST_STAMP): Stamp {
  return formatStamp(Math.max(Date.now(), readStampTime(latest) + 1), tab);
}

/** A tie is broken by the values' text, so that every tab picks the same one. */
export function pickLater<T extends Stamped>(one: T, other: T): T {
  const [a, b] = [one, other].map((value) => value.stamp + JSON.stringify(value));
  return a >= b ? one : other;
}

/** The entries of both maps, sorted by key. `pick` decides where both have the key. */
export function mergeMaps<T>(
  one: Readonly<Record<string, T>>,
  other: Readonly<Record<string, T>>,
  pick: (a: T, b: T) => T,
): Record<string, T> {
  const keys = Object.keys({ ...one, ...other }).sort();
  return Object.fromEntries(keys.map((key) => [key, pick(one[key] ?? other[key], other[key] ?? one[key])]));
}
