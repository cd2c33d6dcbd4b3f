import type { ComponentType } from "preact";
import type { Sketch } from "../../core/contract/family.ts";
import type { Puzzle, Step } from "../../core/contract/puzzle.ts";

/** Pencil marks, by cell. They are the player's own, and no part of the game's state. */
export type Notes = Readonly<Record<number, string>>;

/** A board shows a state and proposes moves. The family's `play` decides whether they are allowed, and what they do. */
export interface BoardProps<P extends Puzzle = Puzzle, State = unknown, Move = unknown> {
  readonly puzzle: P;
  readonly state: State;
  /**
   * Without it the board is only shown. `tapped` is the cell, if taps take it through its marks in turn: two of those in
   * a row are one step for Undo.
   */
  readonly onMove?: (move: Move, tapped?: number) => void;
  /** The move that a hint gives away. */
  readonly advised?: Move;
  /** The cells that a hint or a step rests on. */
  readonly marked?: readonly number[];
  /** The rest of what a hint draws. It is set whenever a hint is shown. */
  readonly sketch?: Sketch<Move>;
  readonly faulty?: readonly number[];
  readonly notes?: Notes;
  /** Gets the pencil marks that change. An empty one is rubbed out. */
  readonly onPencil?: (marks: Notes, tapped?: number) => void;
  /** The state at which each open trial began, the outermost first. `findTrialDepth` reads it. */
  readonly trials?: readonly State[];
}

/** A small puzzle that teaches one thing. */
export interface Lesson<P extends Puzzle = Puzzle> {
  /** Its name in a link. */
  readonly topic: string;
  readonly title: string;
  readonly puzzle: string;
  /** What it teaches, and how to start. */
  readonly text: string;
  /** Whether it is offered beside a puzzle. Default: beside all. */
  helpsWith?(puzzle: P): boolean;
  /** Set if it teaches a rule that only some puzzles have. It is announced beside the first puzzle that it helps with. */
  readonly isRule?: boolean;
}

/** What the web app needs of a family, besides the library's `Family`. */
export interface FamilyView<P extends Puzzle = Puzzle, State = unknown, Move = unknown, Solution = unknown> {
  readonly Board: ComponentType<BoardProps<P, State, Move>>;
  readonly motto: string;
  /** The rules that this puzzle adds to its family's. They stay in sight beside the board, so they must be short. */
  readonly Legend?: ComponentType<{ puzzle: P }>;
  /** How to work the board, and with `hasHints` how to read a hint. */
  controls(puzzle: P, hasHints: boolean): string;
  /** Whether the player has filled every cell, rightly or not. */
  isFull?(puzzle: P, state: State): boolean;
  /** How to work it from a keyboard. */
  readonly keys: string;
  /** The move that a key makes wherever the focus is, if any. */
  readKey?(key: string): Move | undefined;
  /** In the order in which to take them. */
  readonly lessons: readonly Lesson<P>[];
  /** The state once some steps of an explanation are taken. */
  stateAfter(puzzle: P, solution: Solution, steps: readonly Step[]): State;
  /** The solution that a won game amounts to, as a contest takes it. */
  readAnswer(state: State, moves: readonly Move[]): Solution;
  /** Such as "7 presses, par 5". `report` is what the family says of a solution, once that is known. */
  score?(moves: readonly Move[], report: Readonly<Record<string, unknown>>): string;
}

/**
 * The trial in which a part of the board got its present value: 1 for the outermost, and 0 if it is older than every
 * trial. `isSame` says whether the part is the same in an earlier state.
 */
export function findTrialDepth<State>(trials: readonly State[] = [], isSame: (earlier: State) => boolean): number {
  return trials.findLastIndex((earlier) => !isSame(earlier)) + 1;
}

type Highlights = Pick<BoardProps, "marked" | "faulty" | "sketch">;

export function classifyCell(cell: number, { marked, faulty, sketch }: Highlights): string {
  return [
    marked?.includes(cell) && "marked",
    faulty?.includes(cell) && "faulty",
    sketch?.deadEnd?.includes(cell) && "dead-end",
  ]
    .filter(Boolean)
    .join(" ");
}

/** What `classifyCell` shows, for a screen reader. */
export function describeHighlights(cell: number, { marked, faulty, sketch }: Highlights): string {
  return [
    faulty?.includes(cell) && ", breaks a rule",
    marked?.includes(cell) && ", in the hint",
    sketch?.deadEnd?.includes(cell) && ", dead end",
  ]
    .filter(Boolean)
    .join("");
}
