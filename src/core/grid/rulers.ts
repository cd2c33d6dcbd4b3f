import type { Frame } from "../contract/print.ts";
import { label } from "../picture.ts";

/** The room that the rulers take, above a board and to its left. */
export function measureRulers({ hasCoordinates, minType }: Frame): number {
  return hasCoordinates ? 2 * minType : 0;
}

/** The halves of the cells' names: c1, c2 along the top, and r1, r2 down the left. The board's corner is at `inset`, `inset`. */
export function drawRulers(columns: number, rows: number, cell: number, inset: number, frame: Frame): string {
  if (!frame.hasCoordinates) return "";
  const write = (text: string, x: number, y: number): string =>
    label(text, x, y, 1.1 * frame.minType, { fill: "#3c3c3c" });
  const edge = measureRulers(frame) / 2;
  return [
    ...Array.from({ length: columns }, (_, x) => write(`c${x + 1}`, inset + (x + 0.5) * cell, 1.2 * edge)),
    ...Array.from({ length: rows }, (_, y) => write(`r${y + 1}`, edge, inset + (y + 0.5) * cell)),
  ].join("");
}
