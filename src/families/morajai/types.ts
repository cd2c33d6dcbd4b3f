import type { Difficulty } from "../../core/contract/difficulty.ts";
import type { Grade } from "../../core/contract/grade.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Trope } from "./grade/tropes.ts";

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

/** Where a puzzle has several shortest solutions, the parts describe the dullest. */
export type MoraJaiGrade = Grade &
  Difficulty & {
    /** Never null: a box is always fair. */
    readonly stars: number;
    readonly depth: number;
    /** The number of shortest solutions. */
    readonly solutions: number;
    readonly tropes: readonly Trope[];
    /** The share of presses that lie in a loop, a reprise or a conveyor. */
    readonly repeats: number;
    readonly repetitive: boolean;
    /** The solution's length once repeats are folded. */
    readonly novelty: number;
    /** The different effects of its presses. Each role of blue is one. */
    readonly mechanics: number;
    /** The presses that must give up a matched corner. */
    readonly detours: number;
    /** The points of the solution at which some press is proven to lose for good. */
    readonly traps: number;
    /** The colours, gray aside, that are no goal and need be neither pressed nor copied. */
    readonly idleColors: number;
  };

export interface MoraJaiState {
  readonly tiles: readonly Color[];
  /** Which outer buttons are lit, in the order of the goals. */
  readonly lit: readonly boolean[];
}

/** A press of tile 1 to 9, or of outer button 1 to 4, clockwise from the top left. */
export type MoraJaiMove = { readonly tile: number } | { readonly button: number };
