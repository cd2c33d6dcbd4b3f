import { optionError } from "../errors.ts";
import { quoted } from "../words.ts";

export const MAX_STARS = 5;
const MAX_KEYS = 8;
const MAX_MINUTES = 600;
/** One number of minutes stands for the range within this share of it. */
const MINUTES_TOLERANCE = 0.15;

/** How hard a puzzle is for a person, on scales that mean about the same in every family. */
export type Difficulty = {
  /** From 1 to 5. Null if the puzzle is not fair: it takes trial and error. */
  readonly stars: number | null;
  /** A model of a practised solver's time. */
  readonly minutes: number;
};

/** How many breakthroughs a puzzle takes, whatever the route. */
export type Keys = {
  /** The fewest parts of the solution that must be given before forced moves finish the puzzle. */
  readonly keys: number;
  /** False if `keys` is only a proven lower bound. */
  readonly keysExact: boolean;
};

export type MinuteRange = readonly [least: number, most: number];

export const STARS_OPTION = {
  name: "stars",
  kind: "integer",
  least: 1,
  most: MAX_STARS,
  help: "the difficulty for a person, from 1 to 5",
} as const;

export const KEYS_OPTION = {
  name: "keys",
  kind: "integer",
  least: 0,
  most: MAX_KEYS,
  help: "make the solver need at least this many breakthroughs",
} as const;

export const MINUTES_OPTION = {
  name: "minutes",
  kind: "text",
  help: "the estimated minutes to solve it, as a range such as 10-15, or as one number for within 15% of it",
} as const;

/** Reads `20-30`, `20..30`, `20 to 30`, `0.5-2`, or `20` for about twenty. */
export function readMinutes(typed: string): MinuteRange {
  const pattern = /^(\d*\.?\d+)(?:\s*(?:[-–—]|\.\.|to)\s*(\d+(?:\.\d+)?))?\s*(?:m|mins?|minutes?)?$/i;
  const [, first, second] = pattern.exec(typed.trim()) ?? [];
  const [least, most] = [Number(first), Number(second ?? first)];
  if (!(least <= most && most > 0 && least <= MAX_MINUTES))
    throw optionError(MINUTES_OPTION.name, `must be like 10 or 20-30, up to ${MAX_MINUTES}, not ${quoted(typed)}.`);
  return least < most ? [least, most] : [least * (1 - MINUTES_TOLERANCE), most * (1 + MINUTES_TOLERANCE)];
}

/** How far a time is outside a range, as the logarithm of a ratio. It is 0 inside the range. */
export function distanceFromRange(minutes: number, [least, most]: MinuteRange): number {
  return Math.max(0, Math.log(least / minutes), Math.log(minutes / most));
}

/** Rounds a modelled time as grades state it: to a tenth of a minute, and never to 0. */
export function roundMinutes(minutes: number): number {
  return Math.max(1, Math.round(10 * minutes)) / 10;
}

/** "3 stars", or "not fair". */
export function describeStars(stars: number | null): string {
  return stars === null ? "not fair" : `${stars} star${stars === 1 ? "" : "s"}`;
}

/** "about 12 minutes". */
export function describeMinutes(minutes: number): string {
  const whole = Math.round(minutes);
  return whole < 1 ? "under a minute" : whole === 1 ? "about a minute" : `about ${whole} minutes`;
}

/** "2 keys", or "at least 4 keys". */
export function describeKeys({ keys, keysExact }: Keys): string {
  return `${keysExact ? "" : "at least "}${keys} key${keys === 1 ? "" : "s"}`;
}
