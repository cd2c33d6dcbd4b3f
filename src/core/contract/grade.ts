import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { withinBudget } from "../search/budget.ts";
import type { Difficulty } from "./difficulty.ts";

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** A puzzle's difficulty. Each family adds the parts that its figure is made of. */
export type Grade = Difficulty & {
  readonly level: Level;
  /** A model of the effort, to compare puzzles of one family. */
  readonly complexity: number;
  /** The same for two puzzles exactly when they are isomorphic. */
  readonly fingerprint: string;
};

export type Grading<G extends Grade = Grade> =
  | { readonly status: "graded"; readonly grade: G }
  | { readonly status: "improper" | "undecided"; readonly reason: string };

/** The outcome of a grader that gives a grade, or says why there is none, or runs out of budget. */
export function tryGrading<G extends Grade>(find: () => G | string): Grading<G> {
  return withinBudget(
    (): Grading<G> => {
      const found = find();
      return typeof found === "string" ? { status: "improper", reason: found } : { status: "graded", grade: found };
    },
    (reason): Grading<G> => ({ status: "undecided", reason }),
  );
}

/** 128 bits of the SHA-256 of a canonical form. Users store these, so neither it nor the forms may change. */
export function makeFingerprint(family: string, canonical: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${family} ${canonical}`))).slice(0, 32);
}

export function rounded(value: number, places: number): number {
  return Math.round(value * 10 ** places) / 10 ** places;
}
