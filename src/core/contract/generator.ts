import type { Budget } from "../search/budget.ts";
import type { Random } from "../search/random.ts";
import { type Grade, LEVELS } from "./grade.ts";
import type { GivenSettings, OptionSpec, Settings } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";

/** No puzzle fits a request. The message says what to relax. */
export class UnmetRequest extends Error {
  override name = "UnmetRequest";
}

export const LEVEL_OPTION = {
  name: "level",
  kind: "choice",
  choices: LEVELS,
  help: "the difficulty for a solving program",
} as const;

/** The steps that one unit of effort buys: about a second's worth. */
export const STEPS_AN_EFFORT = 20_000_000;

export const EFFORT_OPTION = {
  name: "effort",
  kind: "integer",
  least: 0,
  most: 100_000,
  bare: 3,
  default: 0,
  help: "keep improving each puzzle for about n seconds, which are counted in steps",
} as const;

/** A proper puzzle with its solution and grade, or the name of the stage that dropped it. */
export type Candidate<P extends Puzzle = Puzzle> = (
  | { readonly puzzle: P & { readonly grade: Grade } }
  | { readonly dropped: string }
) & {
  /**
   * Set by a generator that tries every possibility: no more different puzzles than this meet the request. A batch
   * then goes on until it has that many, however many steps they take.
   */
  readonly outOf?: number;
  /** What the setter should know about the puzzle. A batch tells each text once. */
  readonly note?: string;
};

/** A test that a candidate may fail. */
export interface Stage {
  /** What was wrong with the dropped candidates, as words that follow their number: "were too easy". */
  readonly fault: string;
  /** What would make it drop fewer, for a request that runs out of time: "ask for a lower ‹level›". */
  readonly mend: string;
  /** Whether one candidate dropped here shows that all would be. */
  readonly isFinal?: boolean;
}

/** Makes a family's puzzles, a candidate at a time. */
export interface PuzzleGenerator<
  P extends Puzzle = Puzzle,
  Request = unknown,
  Specs extends readonly OptionSpec[] = readonly OptionSpec[],
> {
  readonly options: Specs;
  /** Options for the command's help. */
  readonly examples: readonly string[];
  readonly stages: Readonly<Record<string, Stage>>;
  /** A request is unmet once an unbroken run of dropped candidates has spent this many steps: some seconds' worth. */
  readonly patience: number;
  /** Checks settings and fills in the defaults, as plain data. Throws `InputError` or `UnmetRequest`. */
  request(settings: Settings): Request;
  /**
   * Changes that might let an unmet request be met, the mildest first. A value of `undefined` leaves its option out.
   * Each is tried before it is advised. `false` and `undefined` stand for changes that do not apply. A change
   * that its options do not describe, such as a smaller draft, has words to follow "It works": `inWords`.
   */
  relaxations?(request: Request): ((GivenSettings<Specs> & { readonly inWords?: string }) | false | undefined)[];
  /** The draft that a request finishes, if it has one. Its name and author pass to the puzzles. */
  draftOf?(request: Request): P | undefined;
  /** Depends on the request and the draws alone. Throws `OutOfBudget`. */
  candidate(request: Request, random: Random, budget: Budget): Candidate<P>;
}
