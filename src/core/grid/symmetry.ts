import type { Rows } from "./rows.ts";

// A symmetry is a number made of these bits. 0 changes nothing.
const MIRROR_COLUMNS = 1;
const MIRROR_ROWS = 2;
const TRANSPOSE = 4;
const SWAP_MARKS = 8;

function measureImageWidth(rows: Rows, symmetry: number): number {
  return symmetry & TRANSPOSE ? rows.length : rows[0].length;
}

/** The 8 turns and flips of a grid, or 16 symmetries if the rules also let two marks change places. */
export class GridSymmetries {
  /** The identity comes first. */
  readonly all: readonly number[];
  readonly #first: number;
  readonly #second: number;

  constructor(swappable?: readonly [string, string]) {
    this.all = Array.from({ length: swappable ? 16 : 8 }, (_, symmetry) => symmetry);
    [this.#first, this.#second] = swappable?.map((mark) => mark.charCodeAt(0)) ?? [0, 0];
  }

  /** The image of the rows under a symmetry. */
  transform(rows: Rows, symmetry: number): Rows {
    const width = measureImageWidth(rows, symmetry);
    const codes: number[] = new Array(width);
    return Array.from({ length: measureImageWidth(rows, symmetry ^ TRANSPOSE) }, (_, y) => {
      for (let x = 0; x < width; x++) codes[x] = this.#codeAt(rows, symmetry, x, y);
      return String.fromCharCode(...codes);
    });
  }

  /** Orders two images of the rows without making them: the wider first, then by their text. */
  compare(rows: Rows, one: number, other: number): number {
    const width = measureImageWidth(rows, one);
    let order = measureImageWidth(rows, other) - width;
    for (let y = 0; order === 0 && y < measureImageWidth(rows, one ^ TRANSPOSE); y++) {
      for (let x = 0; order === 0 && x < width; x++)
        order = this.#codeAt(rows, one, x, y) - this.#codeAt(rows, other, x, y);
    }
    return order;
  }

  /** The symmetry that takes the rows to their canonical form, which is their least image. */
  findCanonical(rows: Rows): number {
    return this.all.reduce((best, next) => (this.compare(rows, next, best) < 0 ? next : best));
  }

  canonical(rows: Rows): Rows {
    return this.transform(rows, this.findCanonical(rows));
  }

  images(rows: Rows): Rows[] {
    return this.all.map((symmetry) => this.transform(rows, symmetry));
  }

  /**
   * A test that passes one solution of each set that the puzzle's own symmetries turn into each other: the least.
   * Undefined if the puzzle has no symmetry, so that every solution stands for itself.
   */
  representatives(puzzle: Rows): ((solution: Rows) => boolean) | undefined {
    const own = this.all.slice(1).filter((symmetry) => this.compare(puzzle, symmetry, 0) === 0);
    return own.length > 0 ? (solution) => own.every((symmetry) => this.compare(solution, 0, symmetry) <= 0) : undefined;
  }

  /** The character code of one cell of an image. */
  #codeAt(rows: Rows, symmetry: number, x: number, y: number): number {
    const column = symmetry & TRANSPOSE ? y : x;
    const row = symmetry & TRANSPOSE ? x : y;
    const text = rows[symmetry & MIRROR_ROWS ? rows.length - 1 - row : row];
    const code = text.charCodeAt(symmetry & MIRROR_COLUMNS ? text.length - 1 - column : column);
    if (!(symmetry & SWAP_MARKS)) return code;
    return code === this.#first ? this.#second : code === this.#second ? this.#first : code;
  }
}
