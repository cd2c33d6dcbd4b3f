import type { Budget } from "../search/budget.ts";
import { type Difficulty, describeKeys, describeStars, type Keys, type MinuteRange } from "./difficulty.ts";
import type { Grade } from "./grade.ts";
import type { Settings } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Week } from "./week.ts";

/** One thing for a reviewer to weigh. A warning only stops the puzzle from being accepted automatically. */
export interface Check {
  /** One of the usual names, or a family's own. The catalog adds `time`, `claims` and `duplicate`. */
  readonly name:
    | "clarity"
    | "prototypes"
    | "repetition"
    | "guess"
    | "fairness"
    | "time"
    | "claims"
    | "duplicate"
    | (string & {});
  readonly figure: number;
  readonly text: string;
  readonly warning: boolean;
}

/** A kind of puzzle that a generator makes readily, when it is asked for these `stars` and any `minutes` in the range. */
interface RoundKind {
  readonly stars: number;
  readonly minutes: MinuteRange;
  /** What `Review.mode` says of such a puzzle, or of most of them. */
  readonly mode: string;
  /** The generator's other settings. */
  readonly settings?: Settings;
}

/** What curating needs to know about a family. Its functions take a proper puzzle, with its own grade and solution. */
export interface Review<P extends Puzzle = Puzzle, Solution = unknown> {
  /** The kind of play, for variety in a set. */
  mode(puzzle: P): string;
  /** What a reviewer should weigh, with `fairnessCheck` among it. Throws `OutOfBudget`. */
  checks(puzzle: P, grade: Grade, solution: Solution, budget: Budget): Check[];
  /** The dailies, unless a catalog has a week of its own. */
  readonly week: Week;
  /** What can be made for a round. Without it, a round takes only such puzzles of the family as are in stock. */
  readonly repertoire?: readonly RoundKind[];
  /**
   * By the name of an option of the generator: whether a puzzle has what its value, once read, asks for. An accepted
   * puzzle takes a day only if it passes for all the day's options. The catalog tests difficulty and techniques itself.
   */
  readonly fits?: Readonly<Record<string, { test(puzzle: P, asked: never): boolean }["test"]>>;
}

/** From this many stars up, a puzzle should take more than one breakthrough. */
export const STARS_FOR_TWO_KEYS = 3;

/** Warns of a puzzle that takes trial and error, and of a hard one that a single key unlocks. The figure is its stars. */
export function fairnessCheck({ stars, keys, keysExact = true }: Difficulty & Partial<Keys>): Check {
  const check = { name: "fairness", figure: stars ?? 0 } as const;
  if (stars === null) return { ...check, text: "It is not fair: it takes trial and error.", warning: true };
  const fair = `It is fair, at ${describeStars(stars)}`;
  if (keys === 1 && keysExact && stars >= STARS_FOR_TWO_KEYS)
    return { ...check, text: `${fair}, but one key unlocks it.`, warning: true };
  return { ...check, text: keys ? `${fair} and ${describeKeys({ keys, keysExact })}.` : `${fair}.`, warning: false };
}

/** The share of the items that the commonest one makes up. */
export function commonestShare(items: readonly unknown[]): number {
  const counts = new Map<unknown, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return Math.max(0, ...counts.values()) / Math.max(1, items.length);
}
