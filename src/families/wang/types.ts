import type { Keys } from "../../core/contract/difficulty.ts";
import type { Grade } from "../../core/contract/grade.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";

/** A colour, or a wildcard. */
export type Side = number | "*";

/** North, east, south, west. */
export type Sides = readonly Side[];

export interface Tile {
  readonly x: number;
  readonly y: number;
  readonly sides: Sides;
}

/** One tile, or Linked Tiles. Without a `count` it may be used any number of times. */
export type Piece = ({ readonly sides: Sides } | { readonly cells: readonly Tile[] }) & { readonly count?: number };

/** A piece, turned clockwise, with the top left of its bounding box at x, y. */
export interface Placement {
  readonly piece: number;
  readonly x: number;
  readonly y: number;
  readonly turns?: number;
  /** In `start`: a given. */
  readonly fixed?: boolean;
}

export type Placements = readonly Placement[];

export interface Wall {
  readonly x: number;
  readonly y: number;
  readonly side: "n" | "e" | "s" | "w";
  readonly color: number;
}

/** Pairs of colours, each a head and a tail. A paired colour meets its mate, and not itself. */
export type Mates = readonly (readonly [head: number, tail: number])[];

export type Loop = "none" | "x" | "y" | "both";
export type Mode = "place" | "shuffle" | "rotation-only";

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly loop?: Loop;
}

export interface WangPuzzle extends Puzzle<Placements>, Board {
  readonly family: "wang";
  readonly pieces: readonly Piece[];
  readonly mates?: Mates;
  readonly rotations?: boolean;
  readonly walls?: readonly Wall[];
  readonly frame?: number;
  readonly start?: Placements;
  readonly mode?: Mode;
  readonly links?: readonly (readonly number[])[];
  readonly mental?: boolean;
}

export type WangGrade = Grade &
  Keys & {
    /** The placements that the reference solver makes, those that it takes back included. */
    readonly placements: number;
    /** The share of its steps that are forced cells or forced pieces. */
    readonly forcedShare: number;
    /** How many suppositions it holds at once, at most. */
    readonly guessDepth: number;
    /** The share of its placements that vanishes when the best single placement is given. */
    readonly oneGuessShare: number;
  };
