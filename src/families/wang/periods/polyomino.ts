import { modulo } from "../geometry.ts";
import type { Signature } from "./periods.ts";

/**
 * A repeating patch that is no rectangle: a body, over a strip of two rows moved one cell right. One cell of the
 * strip's last row is taken out, and put back as a cap on the body's top left.
 */
export interface Polyomino {
  readonly width: number;
  /** The body's height. */
  readonly height1: number;
  /** Which cell of the strip's last row is taken out, from 0. */
  readonly dentX: number;
}

const STRIP_HEIGHT = 2;
const STRIP_OFFSET = 1;

export function polyominoSignature({ width, height1, dentX }: Polyomino): Signature {
  return [width, height1 + STRIP_HEIGHT, (STRIP_OFFSET + dentX) % width];
}

/** The body's top left is at 0, 0. */
export function polyominoCells({ width, height1, dentX }: Polyomino): [x: number, y: number][] {
  const cells: [number, number][] = [[0, -1]];
  for (let y = 0; y < height1 + STRIP_HEIGHT; y++) {
    for (let x = 0; x < width; x++) {
      if (y < height1 + STRIP_HEIGHT - 1 || x !== dentX) cells.push([y < height1 ? x : x + STRIP_OFFSET, y]);
    }
  }
  return cells;
}

/** The polyomino that has a signature. There is none under 2 wide or 3 high. */
export function polyominoFor([w, H, q]: Signature): Polyomino | undefined {
  return w < 2 || H <= STRIP_HEIGHT
    ? undefined
    : { width: w, height1: H - STRIP_HEIGHT, dentX: modulo(q - STRIP_OFFSET, w) };
}
