import type { Rows } from "./types.ts";

export const EMPTY = 0;
export const O = 1;
export const X = 2;
export const BLOCK = 3;
export const SYMBOLS = ".OX#";

/**
 * What each place holds. A sentinel border of blocks, two deep, lies around the board, so that no step needs a bounds
 * check.
 */
export type Grid = Uint8Array;

/** The geometry of one size of board. A cell is numbered row by row; a place is an index into a grid. */
export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** The length of a grid. */
  readonly size: number;
  /** The place of each cell. */
  readonly places: readonly number[];
  /** The steps along a row, a column and both diagonals. */
  readonly directions: readonly number[];
  /**
   * The offsets of the other two places of the 12 triples through a place. In every third pair, the place is the middle
   * one.
   */
  readonly triples: readonly (readonly [number, number])[];
}

const shapes = new Map<number, Shape>();

export function makeShape(width: number, height: number): Shape {
  const key = width * 1000 + height;
  let shape = shapes.get(key);
  if (!shape) {
    const stride = width + 2;
    const directions = [1, stride, stride + 1, stride - 1];
    const placeOf = (cell: number): number => (Math.floor(cell / width) + 2) * stride + (cell % width) + 2;
    const places = Array.from({ length: width * height }, (_, cell) => placeOf(cell));
    const triples = directions.flatMap((d): [number, number][] => [
      [-2 * d, -d],
      [d, 2 * d],
      [-d, d],
    ]);
    shape = { width, height, stride, size: (height + 4) * stride + 2, places, directions, triples };
    shapes.set(key, shape);
  }
  return shape;
}

export function shapeOfRows(rows: Rows): Shape {
  return makeShape(rows[0].length, rows.length);
}

export function columnOf({ stride }: Shape, place: number): number {
  return (place % stride) - 2;
}

export function rowOf({ stride }: Shape, place: number): number {
  return Math.floor(place / stride) - 2;
}

export function cellOf(shape: Shape, place: number): number {
  return rowOf(shape, place) * shape.width + columnOf(shape, place);
}

export function opposite(mark: number): number {
  return mark ^ BLOCK;
}

export function isMark(value: number): boolean {
  return value === O || value === X;
}

export function makeGrid(shape: Shape, valueAt: (place: number, cell: number) => number): Grid {
  const grid = new Uint8Array(shape.size).fill(BLOCK);
  shape.places.forEach((place, cell) => {
    grid[place] = valueAt(place, cell);
  });
  return grid;
}

export function parseGrid(rows: Rows): Grid {
  const symbols = rows.join("");
  return makeGrid(shapeOfRows(rows), (_, cell) => SYMBOLS.indexOf(symbols[cell]));
}

export function formatRows({ width, height, places }: Shape, grid: Grid): Rows {
  const codes = places.map((place) => SYMBOLS.charCodeAt(grid[place]));
  const symbols = String.fromCharCode(...codes);
  return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width));
}

/** How many runs of three a mark at this place would lie in. */
export function countRuns({ directions }: Shape, grid: Grid, place: number, mark: number): number {
  let runs = 0;
  for (let k = 0; k < 4; k++) {
    const step = directions[k];
    const before = grid[place - step] === mark;
    if (before && grid[place - 2 * step] === mark) runs++;
    if (grid[place + step] === mark) runs += (before ? 1 : 0) + (grid[place + 2 * step] === mark ? 1 : 0);
  }
  return runs;
}

/** The places of a run of three through a mark, in reading order. */
export function findRun({ triples }: Shape, grid: Grid, place: number): number[] | undefined {
  const mark = grid[place];
  const triple = isMark(mark) && triples.find(([a, b]) => grid[place + a] === mark && grid[place + b] === mark);
  return triple ? [place, place + triple[0], place + triple[1]].sort((a, b) => a - b) : undefined;
}
