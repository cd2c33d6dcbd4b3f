import type { ComponentType } from "preact";
import type { Sketch } from "../../core/contract/family.ts";
import type { Puzzle, Step } from "../../core/contract/puzzle.ts";

/** Pencil marks, by cell. They are the player's own, and no part of the game's state. */
export type Notes = Readonly<Record<number, string>>;

/** A board shows a state and proposes moves. Whether they are allowed, and what they do, is the family's business. */
export interface BoardProps<P extends Puzzle = Puzzle, State = unknown, Move = unknown> {
  readonly puzzle: P;
  readonly state: State;
  /** Without it the board is only shown. */
  readonly onMove?: (move: Move) => void;
  /** The move that a hint gives away. */
  readonly advised?: Move;
  /** The cells that a hint or a step rests on. */
  readonly marked?: readonly number[];
  /** The rest of what a hint draws. It is set whenever a hint is shown. */
  readonly sketch?: Sketch<Move>;
  readonly faulty?: readonly number[];
  readonly notes?: Notes;
  readonly onNotes?: (notes: Notes) => void;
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
}

/** What the web app knows of a family, beyond its contract. */
export interface FamilyView<P extends Puzzle = Puzzle, State = unknown, Move = unknown, Solution = unknown> {
  readonly Board: ComponentType<BoardProps<P, State, Move>>;
  readonly motto: string;
  /** How to work the board. */
  controls(puzzle: P): string;
  /** How to work it from a keyboard. */
  readonly keys: string;
  /** In the order in which to take them. */
  readonly lessons: readonly Lesson<P>[];
  /** The state once some steps of an explanation are taken. */
  stateAfter(puzzle: P, solution: Solution, steps: readonly Step[]): State;
  /** Such as "7 presses, par 5". `report` is what the family says of a solution, once that is known. */
  score?(moves: readonly Move[], report: Readonly<Record<string, unknown>>): string;
}

type Highlights = Pick<BoardProps, "marked" | "faulty" | "sketch">;

export function cellClass(cell: number, { marked, faulty, sketch }: Highlights): string {
  return [
    marked?.includes(cell) && "marked",
    faulty?.includes(cell) && "faulty",
    sketch?.deadEnd?.includes(cell) && "dead-end",
  ]
    .filter(Boolean)
    .join(" ");
}

/** What `cellClass` shows, for a screen reader. */
export function cellRemark(cell: number, { marked, faulty, sketch }: Highlights): string {
  return [
    faulty?.includes(cell) && ", breaks a rule",
    marked?.includes(cell) && ", in the hint",
    sketch?.deadEnd?.includes(cell) && ", dead end",
  ]
    .filter(Boolean)
    .join("");
}
