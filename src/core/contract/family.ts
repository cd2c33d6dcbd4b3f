import type { InputError } from "../errors.ts";
import type { Paint, Picture } from "../picture.ts";
import type { Line } from "../reading/text.ts";
import type { Budget } from "../search/budget.ts";
import type { PuzzleGenerator } from "./generator.ts";
import type { Grade, Grading } from "./grade.ts";
import type { OptionSpec, Settings } from "./options.ts";
import type { PrintView, Tutorial } from "./print.ts";
import type { Answer, Count, CountOptions, Insight, Phase, Puzzle, Step, Verdict } from "./puzzle.ts";
import type { Review } from "./review.ts";
import type { PictureSettings, SourceSettings, TextSettings } from "./settings.ts";
import type { Sketch } from "./sketch.ts";
import type { Techniques } from "./techniques.ts";

export type { Sketch };

/** The rules that a text did not state, for which the usual ones of its format were assumed. */
export interface Assumptions {
  /** The value that was taken, by the name of the option that would state it. */
  readonly rules: Readonly<Record<string, string | boolean>>;
  /** The text's own names for things that the puzzle holds as numbers, such as colours. */
  readonly names: Readonly<Record<number, string>>;
}

/** One puzzle of an input, or the reason that it cannot be read. */
export type Reading<P extends Puzzle = Puzzle> =
  | { readonly line: number; readonly puzzle: P; readonly notes: readonly string[]; readonly assumed?: Assumptions }
  | InputError;

/**
 * How a family's puzzles are read and written. The importer has already cleaned and split the text.
 * `Settings` holds the values of its `options`.
 */
export interface Notation<P extends Puzzle, Solution> {
  /** The names of the formats, besides `json`. The first is the usual one. */
  readonly formats: readonly string[];
  /** One puzzle in the usual format, for help and messages. */
  readonly example: string;
  readonly options: readonly OptionSpec[];
  /** Puzzles that can be asked for by name. */
  readonly named: readonly P[];
  /** The JSON fields that this family adds to the shared ones. */
  readonly fields: readonly string[];
  /** Those of them that are claims rather than rules. */
  readonly claims?: readonly string[];
  /** Wrong names for those fields, each with the right one. Ignoring one would change the puzzle, so it is refused. */
  readonly synonyms?: Readonly<Record<string, string>>;
  /** Checks those fields, and the claimed `solution`. */
  fromJson(value: Readonly<Record<string, unknown>>, settings?: SourceSettings): P;
  /** Reads another program's JSON file, if the value is one that it knows. */
  fromForeignJson?(value: Readonly<Record<string, unknown>>, settings: Settings & SourceSettings): P | undefined;
  /** Reads another program's link, if it is one that it knows. */
  readLink?(link: string): P | undefined;
  /** Applies the notation's options to a puzzle, however that was read. */
  adapt?(puzzle: P, settings: Settings & SourceSettings, assumed?: Assumptions): P;
  /** For a puzzle with no solution: what was assumed in reading it, and which other rules would give one. */
  questionRules?(puzzle: P, assumed: Assumptions, budget: Budget): string | undefined;
  /** Whether a line is a whole puzzle, so that a file of them can be streamed. */
  standsAlone(text: string): boolean;
  /** Whether `next` belongs to the unfinished puzzle in a passage, though a blank line parts them. */
  continues(passage: readonly Line[], next: Line, settings: Settings & SourceSettings): boolean;
  /** How sure the family is that a passage is its own: 0 for prose, up to 1. */
  recognise(passage: readonly Line[], settings: Settings & SourceSettings): number;
  /** The puzzles in a passage. It passes over titles and remarks, and refuses any other line that it cannot read. */
  read(passage: readonly Line[], settings: Settings & SourceSettings): Reading<P>[];
  /** Adds to `notes` what a reader of the text could mistake. */
  format(puzzle: P, format: string, settings: Settings, notes: string[]): string;
  readSolution(text: string, settings: Settings): Solution;
}

/** How puzzles and solutions are shown. `Own` holds the values of its `options`. */
export interface View<P extends Puzzle, Solution, Own = Settings> {
  /** Options for how solutions are shown and typed. */
  readonly options: readonly OptionSpec[];
  /** What `count` counts, in the singular. */
  readonly counts: string;
  /** The fields that show a solution in JSON output. They are for display, and are never stored. */
  report(solution: Solution, settings: Own): { readonly solution: Solution };
  solutionLine(solution: Solution, settings: Own): string;
  text(puzzle: P, solution: Solution | undefined, paint: Paint, settings: Own & TextSettings): string;
  picture(puzzle: P, solution: Solution | undefined, settings: Own & PictureSettings): Picture;
  /** The pictures for books. Without it, books scale `picture`. */
  readonly print?: PrintView<P, Solution>;
}

export interface Hint<Move> {
  /** From a nudge, through the reasons, to the move itself. They are meant to be shown one at a time. */
  readonly texts: readonly string[];
  /** One for each text. */
  readonly sketches?: readonly Sketch<Move>[];
  readonly cells: readonly number[];
  readonly move: Move;
  /** The `technique` of its step, by which a book finds a lesson. */
  readonly technique?: string;
}

/** What is plainly wrong with a position, to someone who does not know the solution. */
export interface Fault {
  readonly text: string;
  readonly cells: readonly number[];
}

/** Play as pure functions. States and moves are JSON data, so a game is saved as its moves. */
export interface Play<P extends Puzzle, State, Move> {
  start(puzzle: P): State;
  move(puzzle: P, state: State, move: Move): State;
  isFinished(puzzle: P, state: State): boolean;
  /** Whether moves may not be taken back. */
  isFinal?(puzzle: P): boolean;
  fault?(puzzle: P, state: State): Fault | undefined;
  /** Undefined when the puzzle is finished or cannot be won from its start. Throws `OutOfBudget`. */
  hint(puzzle: P, state: State, budget?: Budget): Hint<Move> | undefined;
}

export interface Grader<P extends Puzzle> {
  grade(puzzle: P, budget?: Budget): Grading;
  /** The parts of one of its own grades, in sentences. */
  describe(grade: Grade): string[];
  /**
   * Whether a grade from a release that defined stars differently has the stars that were right then. The puzzle has
   * its solution. Throws `OutOfBudget`.
   */
  hasFormerStars?(puzzle: P, claimed: Partial<Grade>, budget: Budget): boolean;
}

/** A proper puzzle near to a draft. */
export interface Repair<P extends Puzzle = Puzzle> {
  readonly puzzle: P;
  readonly changes: readonly string[];
}

/** A question that only one family can answer. Each becomes a command. */
export interface Analysis<P extends Puzzle = Puzzle> {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionSpec[];
  /** Arguments for the command's help. */
  readonly examples: readonly string[];
  /** `report` is JSON data, and `text` says the same. With `undecided`, it is what was found before the budget ran out. May throw `OutOfBudget`. */
  run(
    puzzle: P,
    settings: Settings,
    budget: Budget,
  ): { report: unknown; text: string; picture?: Picture; undecided?: string };
}

/** A link that opens a puzzle in another program. Unlike a notation's formats, it is written and never read. */
export interface OutsideLink<P extends Puzzle = Puzzle> {
  /** What `convert --to` calls it. */
  readonly name: string;
  /** The other program's name. */
  readonly title: string;
  /** Throws `InputError` for a puzzle that the program cannot take, and `OutOfBudget`. */
  write(puzzle: P, budget?: Budget): Promise<string>;
}

/** The contract of a kind of puzzle. The command, the catalog and the books use a family only through it. */
export interface Family<P extends Puzzle = Puzzle, Solution = unknown, State = unknown, Move = unknown> {
  readonly name: string;
  readonly title: string;
  /** The rules in words, a paragraph each. */
  readonly rules: readonly string[];
  readonly notation: Notation<P, Solution>;
  readonly view: View<P, Solution>;
  readonly play: Play<P, State, Move>;
  solve(puzzle: P, budget?: Budget): Answer<Solution>;
  /** Every solution that `count` counts, in a fixed order. Throws `OutOfBudget`. */
  solutions(puzzle: P, budget?: Budget): Iterable<Solution>;
  count(puzzle: P, options?: CountOptions, budget?: Budget): Count;
  /** Whether `count` heeds `share`, so that a long count can use every core. */
  readonly countsInShares?: boolean;
  /** The steps that lead to a solution which `solve` gave. Throws `OutOfBudget`. */
  explain(puzzle: P, solution: Solution, settings?: Settings, budget?: Budget): Step[];
  /** The claims that are stored with a solved puzzle. Default: the `solution` alone. */
  claims?(solution: Solution): { readonly solution: Solution };
  /** What a solver has to see, the main thing first. It leaves out whatever it cannot prove within the budget. */
  idea?(puzzle: P, budget?: Budget): Insight[];
  /** The steps of `explain` in groups, for a family whose solutions are long and repeat themselves. */
  phases?(puzzle: P, solution: Solution, settings?: Settings, budget?: Budget): Phase[];
  /** The puzzle's images under its family's symmetries, itself first, without names or claims. */
  symmetries(puzzle: P): P[];
  /** The same puzzle for all that are isomorphic, and for no others. */
  canonical(puzzle: P, budget?: Budget): P;
  /** For a family whose searches grow in memory: the most steps that keep a search within a phone's memory. */
  readonly stepsInLittleMemory?: number;
  readonly grader?: Grader<P>;
  readonly generator?: PuzzleGenerator<P>;
  readonly review?: Review<P, Solution>;
  readonly tutorial?: Tutorial<P, Solution>;
  readonly links?: readonly OutsideLink<P>[];
  readonly analyses?: readonly Analysis<P>[];
  readonly techniques?: Techniques<P>;
  /**
   * Texts that describe how a proper puzzle looks and plays, such as its layout or the order of its techniques. Two
   * puzzles that share one are near twins. The puzzle has its solution and grade, and what `draft` states does not count.
   */
  traits?(puzzle: P, draft?: P): string[];
  /** The options that a repair keeps to. */
  readonly repairOptions?: readonly OptionSpec[];
  /**
   * The nearest puzzle found that is proper and meets `settings`, which has the values of `repairOptions`. Undefined if
   * it finds none. Throws `OutOfBudget`.
   */
  repair?(puzzle: P, budget?: Budget, settings?: Settings): Repair<P> | undefined;
}

/** A family with all that the registry asks of one. */
export type WholeFamily = Family & Required<Pick<Family, "grader" | "generator" | "review">>;

/** A second implementation of a family's rules, which checks a puzzle and the claims that it carries. */
export interface Verifier<P extends Puzzle = Puzzle> {
  verify(puzzle: P, settings?: Settings, budget?: Budget): Promise<Verdict>;
  /** Whether a well-formed solution obeys the rules. It does no search. A contest judges answers by it. */
  isSolution?(puzzle: P, solution: NonNullable<P["solution"]>): boolean;
  /** The puzzle as a SAT formula, where the verifier uses one. */
  dimacs?(puzzle: P): string;
}
