import type { Picture } from "../picture.ts";
import type { Budget } from "../search/budget.ts";
import type { Settings } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Sketch } from "./sketch.ts";

// The optional parts of the contract that books use. A family that lacks them is printed from `View.picture`, with
// its `rules` and the texts of its hints.

/**
 * The room for a printed picture, and what the press can print. Lengths are in points. A picture is drawn at its
 * printed size, as large as the room allows. One that cannot keep to the least sizes comes out larger than its room,
 * and the book then gives it more.
 */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** Only black and grays will be printed. */
  readonly isBlack: boolean;
  readonly minType: number;
  readonly minLine: number;
  /** The least side of a cell that the reader writes in. It is 0 in a picture that is only looked at. */
  readonly minCell: number;
  /** Some text names this picture's cells, so its rows and columns are labelled. */
  readonly hasCoordinates: boolean;
  /** Translates a word that the picture shows. */
  say(text: string): string;
}

/** The frame in which a screen's pictures are drawn, in pixels. It has no room, so a picture takes its least size. */
export const SCREEN: Frame = {
  width: 0,
  height: 0,
  isBlack: false,
  minType: 11,
  minLine: 0.6,
  minCell: 40,
  hasCoordinates: true,
  say: (text) => text,
};

/** Whether a reader can write small letters in a frame's cells. If not, a puzzle is drawn without its room for working. */
export function hasWritingRoom({ minCell, minType }: Frame): boolean {
  return minCell >= 2 * minType;
}

/** How a family's puzzles look on paper. A puzzle comes with its `solution`. */
export interface PrintView<P extends Puzzle, Solution> {
  puzzle(puzzle: P, frame: Frame): Picture;
  /** If the frame has cells to write in, it is the puzzle as a solver would fill it in. */
  answer(puzzle: P, solution: Solution, frame: Frame): Picture;
  /** What a marker compares a written answer with. Any of the solutions is right. Default: the first one's `answer`. */
  key?(puzzle: P, solutions: readonly Solution[], frame: Frame): Picture;
  /** A state of the family's play, under one sketch of a hint. */
  step(puzzle: P, state: unknown, sketch: Sketch<unknown>, frame: Frame): Picture;
  /** Pieces to cut out, at the scale that the puzzle has in this frame. */
  pieces?(puzzle: P, solution: Solution, frame: Frame): Picture[];
  /** Short sentences for the rules that differ between the family's puzzles. */
  notes?(puzzle: P): string[];
  /** How many times as long a puzzle takes with a pencil as on a screen. Default 1. */
  readonly slowdown?: number;
}

/** A rule in a reader's words. */
export interface PrintedRule {
  readonly text: string;
  figure?(frame: Frame): Picture;
}

/** A way of reasoning that a chapter teaches, and that each of its puzzles then needs. */
export interface Technique<P extends Puzzle = Puzzle, Solution = unknown> {
  /** What a recipe calls it. */
  readonly name: string;
  readonly title: string;
  /** The idea, in a paragraph. */
  readonly idea: string;
  /** Chapters teach it from this many stars up to those of the next technique. With `Infinity`, stars never choose it. */
  readonly stars: number;
  /** The values of `Step.technique` and `Hint.technique` that are uses of it. */
  readonly steps: readonly string[];
  /** The generator's settings for small puzzles, among whose hints the lesson is found. */
  readonly example: Settings;
  /** The lesson is a hint with at least this many texts. */
  readonly minTexts?: number;
  /** A solver is stuck without it, so a book's hint is for its first use and not for the first move. */
  readonly isBreakthrough?: boolean;
  /** A book teaches it before the first puzzle that needs it. Default: any with its `stars` or more. Throws `OutOfBudget`. */
  isNeededBy?(puzzle: P, budget: Budget): boolean;
  /** Default: the number of `steps` in the puzzle's explanation. Throws `OutOfBudget`. */
  countUses?(puzzle: P, solution: Solution, budget: Budget): number;
}

/** What a book teaches about a family. */
export interface Tutorial<P extends Puzzle = Puzzle, Solution = unknown> {
  /** A sentence for the copyright page that says whose invention the puzzle is. */
  readonly credit?: string;
  /** The rules that a reader of these puzzles needs. */
  rules(puzzles: readonly P[]): PrintedRule[];
  /** The generator's settings for a small puzzle, which the book solves step by step. */
  readonly example: Settings;
  /** In a family whose modes differ in their rules, the settings for a small puzzle of the same mode as this one. */
  exampleLike?(puzzle: P): Settings;
  /** A puzzle's rules in brief, which a competition's booklet prints above it. Each text starts a line. */
  remind?(puzzle: P): string[];
  /** The puzzle as a pencil plays it, if a screen plays it by other moves. A book gives the hints of this one. */
  onPaper?(puzzle: P): P;
  /** In the order of their stars. */
  readonly techniques: readonly Technique<P, Solution>[];
}
