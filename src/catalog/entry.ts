import type { Level } from "../core/contract/grade.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Check } from "../core/contract/review.ts";

export const STATUSES = [
  "submitted",
  "verified",
  "accepted",
  "rejected",
  "published",
  "reserved",
  "retracted",
] as const;
export type Status = (typeof STATUSES)[number];

/** The statuses of a puzzle that has been accepted, and not taken back. */
export const TAKEN: readonly Status[] = ["accepted", "published", "reserved"];

export function isPublic({ status, day }: { status: string; day?: string | null }, today: string): boolean {
  return status === "published" && typeof day === "string" && day <= today;
}

export const ID_PATTERN = /^pz-[0-9a-z]{10}$/i;

/** A puzzle in the catalog. */
export interface Entry {
  readonly id: string;
  readonly family: string;
  readonly status: Status;
  /** A private submission that is not yet accepted. */
  readonly private: boolean;
  /** The day that it is published on, or that it was made for. */
  readonly day?: string;
  /** What it is reserved for. */
  readonly book?: string;
  /** These three, and the puzzle's solution and grade, are there once it is verified. */
  readonly level?: Level;
  readonly mode?: string;
  readonly minutes?: number;
  /** Null if it is not fair. Missing from a verified entry only if an upgrade had to skip it. */
  readonly stars?: number | null;
  /** For the families that have keys. */
  readonly keys?: number;
  readonly keysExact?: boolean;
  /** Why it is not verified. */
  readonly problems?: readonly string[];
  readonly puzzle: Puzzle;
}

/** An entry after a step. */
export interface Decided extends Entry {
  /** Set if the step put a puzzle on the calendar that filling would not have. */
  readonly warning?: string;
}

export interface Decision {
  /** The status that it led to. */
  readonly status: Status;
  readonly who: string;
  readonly at: string;
  readonly why: string;
}

/** An isomorphic puzzle: another entry, or one that is known by name. */
export type Twin = Entry | { readonly id?: undefined; readonly puzzle: Puzzle };

/** All that a reviewer sees of an entry. */
export interface Dossier extends Entry {
  readonly checks: readonly Check[];
  readonly twins: readonly Twin[];
  readonly history: readonly Decision[];
}

/** Who decides, and why. */
export interface Signature {
  readonly by: string;
  readonly why?: string;
}

/** The catalog's rules forbid a step. The message says why. */
export class Refusal extends Error {
  override name = "Refusal";
}
