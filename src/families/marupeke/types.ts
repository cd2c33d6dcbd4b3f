import type { Difficulty, Keys } from "../../core/contract/difficulty.ts";
import type { Grade } from "../../core/contract/grade.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";

/** A string for each row: `.` is empty, `O` and `X` are marks, `#` is a block. */
export type Rows = readonly string[];

export type Mark = "O" | "X";

export interface MarupekePuzzle extends Puzzle<Rows> {
  readonly family: "marupeke";
  readonly rows: Rows;
}

export interface MarupekeState {
  readonly rows: Rows;
}

/** Writes a mark in a cell, numbered row by row from 0, or with `.` rubs one out. */
export interface MarupekeMove {
  readonly cell: number;
  readonly mark: Mark | ".";
}

/** A mark that a hint draws. Suppositions may nest, so each says whether it is supposed or forced. */
export interface MarupekeGhost extends MarupekeMove {
  readonly isSupposed?: boolean;
}

export type Technique = "pair" | "gap" | "triangle" | "corner" | "chain" | "nested" | "search" | "choice";

export type MarupekeGrade = Grade &
  Difficulty &
  Keys & {
    /** How often a solver who always takes the simplest step uses each technique. */
    readonly techniques: Readonly<Partial<Record<Technique, number>>>;
    /** The summed length of the cheapest proofs where pairs and gaps run out. */
    readonly proofLength: number;
    /** The sum, over pairs and gaps, of 1 / the number of them open at the time. */
    readonly scarcity: number;
    /** The shares of all cells that are clues and blocks. */
    readonly filled: number;
    readonly blocks: number;
    /** The share of open cells in which the answer agrees with the nearest brick pattern. */
    readonly brick: number;
  };
