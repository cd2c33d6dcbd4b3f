import { counted, listed } from "../../core/words.ts";
import { UNFAIR } from "../rows.ts";
import { ALL_STARS } from "../stars.ts";
import { describeExcess, findPoints, measureExcess } from "./points.ts";

// The terms that a round must meet, and how far a set is from meeting them.

/** A puzzle that a set may take: one in stock, or one that could be made. */
export interface Choice {
  /** Missing if the puzzle has yet to be made. A set may then take it any number of times. */
  readonly id?: string;
  readonly family: string;
  /** From 1 to 5, or `UNFAIR`. */
  readonly stars: number;
  readonly mode: string;
  /** Its time in whole tenths of a minute, which add up exactly. */
  readonly tenths: number;
}

export interface Terms {
  /** The time, in tenths of a minute. */
  readonly budget: number;
  readonly count?: number;
  readonly families: readonly { readonly name: string; readonly title: string }[];
  /** Null stands for a puzzle that is not fair. Default: any, with the fair ones preferred. */
  readonly stars?: readonly (number | null)[];
}

/** For each term, how badly a set breaks it. A term that is met has 0. */
export type Faults = Record<"missing" | "unfilled" | "unfair" | "uneven" | "flat" | "excess", number>;

/** The least share of its time that a round fills. */
export const LEAST_FILL = 0.9;

export function sumTenths(set: readonly Choice[]): number {
  return set.reduce((sum, { tenths }) => sum + tenths, 0);
}

/** The order of a round: by stars, and then by time. Puzzles that are not fair come last. */
export function compareChoices(a: Choice, b: Choice): number {
  return Number(a.stars === UNFAIR) - Number(b.stars === UNFAIR) || a.stars - b.stars || a.tenths - b.tenths;
}

function countByFamily(set: readonly Choice[], { families }: Terms): number[] {
  return families.map(({ name }) => set.reduce((sum, { family }) => sum + Number(family === name), 0));
}

function listPoints(set: readonly Choice[]): number[] {
  return set.map(({ tenths }) => findPoints(tenths / 10));
}

export function measureFaults(set: readonly Choice[], terms: Terms): Faults {
  const { budget, count = 1, families, stars } = terms;
  const even = set.length / families.length;
  const canRise = set.length > 1 && (stars ?? ALL_STARS).length > 1;
  return {
    missing: Math.max(0, count - set.length),
    unfilled: Math.max(0, Math.ceil(LEAST_FILL * budget) - sumTenths(set)) / budget,
    unfair: stars ? 0 : set.filter((choice) => choice.stars === UNFAIR).length,
    uneven: countByFamily(set, terms).reduce(
      (sum, own) => sum + Math.max(0, Math.floor(even) - own, own - Math.ceil(even)),
      0,
    ),
    flat: Number(canRise && set.every((choice) => choice.stars === set[0].stars)),
    excess: measureExcess(listPoints(set)),
  };
}

/** A sentence for each term that a set breaks. The set is in its order. */
export function describeFaults(set: readonly Choice[], terms: Terms): string[] {
  const { missing, unfilled, unfair, uneven, flat } = measureFaults(set, terms);
  const counts = countByFamily(set, terms);
  const absent = terms.families.filter((_, k) => counts[k] === 0).map(({ title }) => title);
  const shares = terms.families.map(({ title }, k) => `${counts[k]} of ${title}`);
  return [
    missing > 0 && `It has ${set.length} of ${counted(terms.count ?? 1, "puzzle")}.`,
    unfilled > 0 && `It fills ${sumTenths(set) / 10} of ${terms.budget / 10} minutes.`,
    unfair > 0 && `${counted(unfair, "puzzle is", "puzzles are")} not fair.`,
    uneven > 0 &&
      (absent.length > 0 ? `It has no ${listed(absent, "or")} puzzle.` : `Its families are uneven: ${listed(shares)}.`),
    flat > 0 && "It does not rise in difficulty, since all its puzzles have the same stars.",
    ...describeExcess(listPoints(set)),
  ].filter((fault) => typeof fault === "string");
}
