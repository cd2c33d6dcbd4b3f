import type { ComponentType } from "preact";
import type { Settings, Size } from "../../core/contract/options.ts";
import type { Puzzle, Step } from "../../core/contract/puzzle.ts";

// What the Studio needs of a family. Wherever a puzzle is named here, it may have the marks of a draft.

/** What is on the Studio's board. */
export interface Sheet<P extends Puzzle = Puzzle> {
  readonly puzzle: P;
  /** Set if the puzzle is a completion: what the setter stated. The rest of the puzzle was added. */
  readonly draft?: P;
}

/** Where a brush touches the board. `side` counts clockwise from the top, and is missing for the middle of the cell. */
export interface Spot {
  readonly cell: number;
  readonly side?: number;
}

export interface Brush {
  /** What `paint` is given. */
  readonly id: string;
  readonly label: string;
  /** Shown on the button in place of a label that is too long. */
  readonly caption?: string;
  readonly keys: readonly string[];
  /** SVG markup for a square of `CELL`. */
  readonly icon: string;
  /** What a tap paints where this brush would change nothing. Default: the editor's `eraser`. */
  readonly opposite?: string;
}

/** The side of a cell in a drawing. */
export const CELL = 60;

interface DrawnCell {
  readonly x: number;
  readonly y: number;
  /** Such as "r2c3". */
  readonly name: string;
  /** What it holds, in words. */
  readonly content: string;
  /** Whether the generator added that. */
  readonly isAdded?: boolean;
}

export interface Drawing {
  /** The left, top, width and height of the markup. */
  readonly box: readonly number[];
  readonly markup: string;
  /** The board's cells row by row, and then any others that can be painted. */
  readonly cells: readonly DrawnCell[];
}

export interface PanelProps<P extends Puzzle = Puzzle> {
  /** The puzzle on the board, with its solution where one is known. */
  readonly puzzle: P;
  /** What the setter stated, and a way to change that. */
  readonly stated: P;
  readonly onChange: (stated: P) => void;
}

export interface Editor<P extends Puzzle = Puzzle> {
  readonly blank: P;
  /** How to begin, for an empty board. */
  readonly invitation: string;
  /** How to paint from a keyboard. */
  readonly keys: string;
  /** The first is in hand at the start. */
  readonly brushes: readonly Brush[];
  readonly eraser: string;
  /** Whether a brush paints the sides of a cell one at a time. */
  readonly hasSides?: boolean;
  /** For a board that is filled at a cursor, as a form is: the cells that a brush fills when the cursor is on this one. */
  aim?(puzzle: P, cell: number): number[];
  /** Default: true. If not, the puzzle can be changed only as text. */
  canPaint?(puzzle: P): boolean;
  paint(puzzle: P, spots: readonly Spot[], brush: string): P;
  /** The draft, which then also states what its completion has in these cells. */
  keep(draft: P, completion: P, cells: readonly number[]): P;
  /** Draws a figure through these cells. `brush` is the one in hand. */
  stamp?(puzzle: P, cells: readonly number[], brush: string): P;
  measure(puzzle: P): Size;
  /** For a board that has more than one size. `sides` are those of the squares to offer. */
  readonly sizes?: { readonly sides: readonly number[]; readonly maxSide: number; resize(puzzle: P, size: Size): P };
  /** For any other board, the generator's option that stands for its size. */
  readonly sizeOption?: { readonly name: string; readonly label: string; readonly choices: readonly string[] };
  /** Whether it states nothing but its size and its rules. */
  isBlank(puzzle: P): boolean;
  /** Whether it leaves something to the generator, and so is no puzzle yet. */
  isOpen(puzzle: P): boolean;
  /** What is plainly wrong, without a search. */
  findClash?(puzzle: P): { readonly text: string; readonly cells: readonly number[] } | undefined;
  /** The generator's settings that finish a draft. Each is tried if those before it find nothing. */
  listRequests(draft: P, symmetry: string): Settings[];
  /** The generator's options that the board itself stands for. */
  readonly paintedOptions: readonly string[];
  /** With `steps`, the puzzle has its solution, and is drawn as those steps of its explanation leave it. */
  draw(sheet: Sheet<P>, steps?: readonly Step[]): Drawing;
  /** The cells that step `index` of the explanation fills or presses. The puzzle has its solution. */
  locateStep(puzzle: P, step: Step, index: number): readonly number[];
  /** The techniques of steps that are no breakthrough. Without them, a breakthrough is the end of a phase. */
  readonly routine?: readonly string[];
  /** Folding sections that only this family has. */
  readonly Panel?: ComponentType<PanelProps<P>>;
}

/** Where the cells of a board lie in its drawing, row by row. */
export function placeCells({ width, height }: Size): { x: number; y: number }[] {
  return Array.from({ length: width * height }, (_, k) => ({ x: (k % width) * CELL, y: Math.floor(k / width) * CELL }));
}

/** A board's cells at another size, with its middle in the same place. */
export function resizeCells<T>(cells: readonly T[], from: Size, to: Size, blank: T): T[] {
  const [left, top] = [Math.trunc((to.width - from.width) / 2), Math.trunc((to.height - from.height) / 2)];
  return Array.from({ length: to.width * to.height }, (_, k) => {
    const [x, y] = [(k % to.width) - left, Math.floor(k / to.width) - top];
    return x >= 0 && x < from.width && y >= 0 && y < from.height ? cells[y * from.width + x] : blank;
  });
}
