import type { Passed } from "../../catalog/examine.ts";
import { MAX_STARS } from "../../core/contract/difficulty.ts";
import { counted } from "../../core/words.ts";
import type { Area, Pages } from "./pages.ts";

/** The puzzles of a book that have the same stars. */
export interface Section {
  readonly stars: number | null;
  /** Their numbers in the book, from 1. */
  readonly numbers: readonly number[];
  readonly minutes: readonly number[];
}

const LETTERING = { size: 9.5, lines: 1 };
/** In points: the stars, the puzzles, and the times. */
const COLUMN_WIDTHS = [80, 92, 64];

/** The embedded font has both of these glyphs, and they differ in black and white. */
export function drawStars(stars: number | null): string {
  return stars === null ? "Trial and error" : "★".repeat(stars) + "☆".repeat(MAX_STARS - stars);
}

/** The easiest first, and those that are not fair last. */
export function listSections(puzzles: readonly Passed[]): Section[] {
  return [...Array.from({ length: MAX_STARS }, (_, k) => k + 1), null].flatMap((stars) => {
    const numbers = puzzles.flatMap(({ puzzle }, k) => (puzzle.grade.stars === stars ? k + 1 : []));
    return numbers.length > 0 ? { stars, numbers, minutes: numbers.map((number) => puzzles[number - 1].minutes) } : [];
  });
}

function describeSpan(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? `${least}` : `${least}–${most}`;
}

/** A line for each section. It names the puzzles if they are in the order of their stars, and otherwise counts them. */
export function writeContents(pages: Pages, sections: readonly Section[], area: Area, isOrdered = false): void {
  const left = area.x + (area.width - COLUMN_WIDTHS.reduce((sum, width) => sum + width)) / 2;
  let { y } = area;
  for (const { stars, numbers, minutes } of sections) {
    const cells = [
      drawStars(stars),
      isOrdered
        ? `${numbers.length > 1 ? "Puzzles" : "Puzzle"} ${describeSpan(numbers)}`
        : counted(numbers.length, "puzzle"),
      `${describeSpan(minutes.map((time) => Math.max(1, Math.round(time))))} min`,
    ];
    let x = left;
    for (const [k, width] of COLUMN_WIDTHS.entries()) {
      pages.write(cells[k], { x, y, width }, { ...LETTERING, align: k === cells.length - 1 ? "right" : "left" });
      x += width;
    }
    y += 1.5 * LETTERING.size;
  }
}
