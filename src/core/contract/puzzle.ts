export const FORMAT = "puzzlewright/1";

/** What the puzzles of every family share. A puzzle is plain, immutable JSON data. */
export interface Puzzle<Solution = unknown> {
  readonly format: typeof FORMAT;
  readonly family: string;
  readonly name?: string;
  readonly author?: string;
  /** A claim, which `verify` checks and nothing else trusts. */
  readonly solution?: Solution;
  readonly grade?: Readonly<Record<string, unknown>>;
  readonly seed?: string | number;
}

export type Answer<Solution> =
  | { readonly status: "solved"; readonly solution: Solution }
  | { readonly status: "unsolvable" | "undecided"; readonly reason: string };

/** One of several parts of a search, numbered from 0. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

export interface CountOptions {
  /** Counts one part only, for a family that has `countsInShares`. The parts add up to the whole. */
  readonly share?: Share;
  /** Counting stops here. Default 1,000,000. */
  readonly limit?: number;
  /** Counts once the solutions that a symmetry of the puzzle turns into each other. */
  readonly upToSymmetry?: boolean;
}

export const DEFAULT_COUNT_LIMIT = 1_000_000;

export interface Count {
  readonly solutions: number;
  /** False when the limit was reached or the budget ran out, so that there may be more. */
  readonly exact: boolean;
  /** Set when the budget ran out. */
  readonly reason?: string;
}

/** One step of a solution, with its reason. */
export interface Step {
  readonly technique: string;
  readonly text: string;
  /** The cells that it rests on, numbered row by row from 0. */
  readonly cells: readonly number[];
}

/** A proved statement of what a puzzle's solutions do. */
export interface Insight {
  /** Whether it holds of every solution, or is proved only of the shortest ones. */
  readonly scope: "every" | "shortest";
  readonly text: string;
}

/** Steps that belong together. */
export interface Phase {
  readonly text: string;
  /** The index of its first step. */
  readonly first: number;
  readonly length: number;
  /** How many of its first steps are worth showing. The rest repeat steps already shown. */
  readonly fresh: number;
}

export interface Verdict {
  readonly verified: boolean;
  readonly problems: readonly string[];
  /** Set when the budget ran out before any fault was found. */
  readonly undecided?: true;
  /** Findings that are no fault. */
  readonly notes?: readonly string[];
  /** Two solutions, where there should be one. */
  readonly solutions?: readonly unknown[];
  /** Where those differ, or the clues that conflict, numbered row by row from 0. */
  readonly cells?: readonly number[];
}
