import { FORMAT } from "../../core/contract/puzzle.ts";
import { listed } from "../../core/words.ts";
import { columnOf, rowOf, type Shape } from "./grid.ts";
import type { MarupekePuzzle, Rows } from "./types.ts";

export const MAX_SIDE = 64;

export const RULES = [
  "Fill every empty cell with O or X, so that no three equal marks follow each other in a row, a column or a diagonal.",
  "A block (a filled square, # in text) takes no mark, and breaks a run: two marks on either side of it do not follow each other.",
  "A proper puzzle has exactly one solution. A cell is named by its row and column: r2c3 is in row 2, column 3.",
];

export function makePuzzle(rows: Rows): MarupekePuzzle {
  return { format: FORMAT, family: "marupeke", rows };
}

export function namePlace(shape: Shape, place: number): string {
  return `r${rowOf(shape, place) + 1}c${columnOf(shape, place) + 1}`;
}

export function namePlaces(shape: Shape, places: readonly number[]): string {
  return listed(places.toSorted((a, b) => a - b).map((place) => namePlace(shape, place)));
}
