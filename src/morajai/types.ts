import type { Puzzle } from "../core/puzzle.ts";

export type Color = "gray" | "red" | "green" | "black" | "white" | "pink" | "violet" | "yellow" | "blue" | "orange";

/** The tiles to press, in order, numbered 1 to 9 row by row. */
export type Presses = readonly number[];

export interface MoraJaiPuzzle extends Puzzle<Presses> {
  readonly family: "morajai";
  /** Nine, row by row. */
  readonly tiles: readonly Color[];
  /** Four, clockwise from the top left. */
  readonly goals: readonly Color[];
  /** A claim: the fewest presses that solve it. */
  readonly depth?: number;
}
