import type { Frame } from "../contract/print.ts";
import { label } from "../picture.ts";

// In print, a cell is named as on a chessboard, but from the top: b3 is in the second column and the third row.

/** 0 is "a", 25 is "z" and 26 is "aa". */
export function spellIndex(index: number): string {
  return (index >= 26 ? spellIndex(Math.floor(index / 26) - 1) : "") + String.fromCharCode(97 + (index % 26));
}

export function nameSquare(x: number, y: number): string {
  return `${spellIndex(x)}${y + 1}`;
}

/** The room that the coordinates take, above a board and to its left. */
export function measureCoordinates({ hasCoordinates, minType }: Frame): number {
  return hasCoordinates ? 1.7 * minType : 0;
}

/** Letters along the top of a picture and numbers down its left, for a board whose corner is at `inset`, `inset`. */
export function drawCoordinates(columns: number, rows: number, cell: number, inset: number, frame: Frame): string {
  if (!frame.hasCoordinates) return "";
  const [edge, size] = [0.65 * frame.minType, 1.1 * frame.minType];
  const write = (text: string, x: number, y: number): string => label(text, x, y, size, { fill: "#444444" });
  return [
    ...Array.from({ length: columns }, (_, x) => write(spellIndex(x), inset + (x + 0.5) * cell, edge)),
    ...Array.from({ length: rows }, (_, y) => write(`${y + 1}`, edge, inset + (y + 0.5) * cell)),
  ].join("");
}
