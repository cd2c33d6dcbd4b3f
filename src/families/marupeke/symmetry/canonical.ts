import { makePuzzle } from "../rules.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";

/** The 16 symmetries, as bits: 1 mirrors the columns, 2 the rows, 4 transposes, and 8 exchanges O and X. */
export const SYMMETRIES = Array.from({ length: 16 }, (_, symmetry) => symmetry);

const [O_CODE, X_CODE] = ["O".charCodeAt(0), "X".charCodeAt(0)];

function measureImageWidth(rows: Rows, symmetry: number): number {
  return symmetry & 4 ? rows.length : rows[0].length;
}

/** The character code of a cell of the image. */
function codeAt(rows: Rows, symmetry: number, x: number, y: number): number {
  const column = symmetry & 4 ? y : x;
  const row = symmetry & 4 ? x : y;
  const text = rows[symmetry & 2 ? rows.length - 1 - row : row];
  const code = text.charCodeAt(symmetry & 1 ? text.length - 1 - column : column);
  return symmetry & 8 && code >= O_CODE ? O_CODE + X_CODE - code : code;
}

export function transformRows(rows: Rows, symmetry: number): Rows {
  const width = measureImageWidth(rows, symmetry);
  const codes: number[] = new Array(width);
  return Array.from({ length: measureImageWidth(rows, symmetry ^ 4) }, (_, y) => {
    for (let x = 0; x < width; x++) codes[x] = codeAt(rows, symmetry, x, y);
    return String.fromCharCode(...codes);
  });
}

/** Orders two images: the wider first, then by their text. */
export function compareImages(rows: Rows, one: number, other: number): number {
  const width = measureImageWidth(rows, one);
  let order = measureImageWidth(rows, other) - width;
  for (let y = 0; order === 0 && y < measureImageWidth(rows, one ^ 4); y++) {
    for (let x = 0; order === 0 && x < width; x++) order = codeAt(rows, one, x, y) - codeAt(rows, other, x, y);
  }
  return order;
}

/** The symmetry that takes rows to their canonical form. */
export function canonicalSymmetry(rows: Rows): number {
  return SYMMETRIES.reduce((best, next) => (compareImages(rows, next, best) < 0 ? next : best));
}

export function canonical({ rows }: MarupekePuzzle): MarupekePuzzle {
  return makePuzzle(transformRows(rows, canonicalSymmetry(rows)));
}

export function symmetries({ rows }: MarupekePuzzle): MarupekePuzzle[] {
  return SYMMETRIES.map((symmetry) => makePuzzle(transformRows(rows, symmetry)));
}
