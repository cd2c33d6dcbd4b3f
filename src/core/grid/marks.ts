import { label } from "../picture.ts";

/** Where and how to draw a mark: the centre and the side of its cell, and its colour. */
export interface MarkPlace {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly ink: string;
  readonly isClue: boolean;
}

/** SVG markup for one mark. */
export type DrawMark = (mark: string, place: MarkPlace) => string;

/** The size of a written mark, as a share of its cell. */
export const MARK_SHARE = 0.6;

export const writeMark: DrawMark = (mark, { x, y, size, ink, isClue }) =>
  label(mark, x, y, size * MARK_SHARE, { fill: ink, "font-weight": isClue ? "bold" : "normal" });
