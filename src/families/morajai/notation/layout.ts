import { attempt, InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { counted, quoted } from "../../../core/words.ts";

// Tells the goals from the tiles of a box, by its labels or by how many colours each of its rows has.

/** Some colours as typed, between line ends, slashes, colons and labels. */
export interface Row {
  readonly line: number;
  readonly colors: readonly string[];
  /** Whether a label says that the goals start here. */
  readonly isGoals: boolean;
}

export interface Layout {
  readonly tiles: readonly number[];
  readonly goals: readonly number[];
  /** How the goals stand, where that tells their order: at the corners of the tiles, or in two rows of two. */
  readonly place?: "corners" | "square";
}

export const MAX_COLORS = 13;
const ROW_BREAK = /(\b(?:goals?|corners?|targets?|tiles|row ?\d)\b[\s*]*:?|[:/])/i;
const GOALS = "(1|4|2 2|1 1 1 1)";
const GOALS_FIRST = new RegExp(`^${GOALS} (3 3 3|9)$`);
const GOALS_LAST = new RegExp(`^(3 3 3|9|(1 ){8}1) ${GOALS}$|^3 3 [47]$`);
const AT_CORNERS = "2 3 3 3 2";
/** One line, or lines that were broken wherever they grew too long. */
const RUNNING_TEXT = /^(([5-9]|1\d) )*\d+$/;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const isBoxSize = (colors: number): boolean => colors === 10 || colors === MAX_COLORS;

function isUsualShape(lengths: readonly number[]): boolean {
  const shape = lengths.join(" ");
  return GOALS_FIRST.test(shape) || GOALS_LAST.test(shape) || shape === AT_CORNERS;
}

/** The rows of some lines. With `colonIsLabel`, the goals follow a bare colon too. */
export function splitRows(lines: readonly Line[], split: (text: string) => string[], colonIsLabel = false): Row[] {
  const rows: Row[] = [];
  let isGoals = false;
  for (const { number, text } of lines) {
    for (const [k, part] of text.split(ROW_BREAK).entries()) {
      const colors = k % 2 === 0 ? split(part) : [];
      if (colors.length > 0) rows.push({ line: number, colors, isGoals });
      if (k % 2 === 1) isGoals = /^[gc]|^ta/i.test(part) || (part === ":" && colonIsLabel);
      else isGoals &&= colors.length === 0;
    }
  }
  return rows;
}

/** Cuts lines into boxes of the usual shapes, given the colours in each. Lines that cannot all be cut so are one box. */
export function cutIntoBoxes(lines: readonly Line[], lengths: readonly number[]): (readonly Line[])[] {
  const boxes: Line[][] = [];
  for (let start = 0, left = sum(lengths); start < lines.length; ) {
    const next = lengths.slice(start, start + MAX_COLORS + 1);
    const heights = next
      .map((_, k) => k + 1)
      .filter((height) => isUsualShape(next.slice(0, height).filter(Boolean)) && next[height - 1]);
    const height = left % MAX_COLORS === 0 ? heights.at(-1) : heights[0];
    if (!height) return [lines];
    boxes.push(lines.slice(start, start + height));
    left -= sum(next.slice(0, height));
    start += height;
  }
  return boxes;
}

/** The tiles and the goals of a box's rows, as the digits that `read` gives. Throws `InputError`. */
export function readLayout(rows: readonly Row[], read: (color: string) => number, notes: string[]): Layout {
  const digits = rows.flatMap(({ line, colors }) => {
    const row = attempt(() => colors.map(read), line);
    if (row instanceof InputError) throw row;
    return row;
  });
  const [label, another] = rows.flatMap((row, k) => (row.isGoals ? k : []));
  if (label === 0 && another)
    throw new InputError(
      "the box has goals both above and below its tiles. Keep one line of them.",
      rows[another].line,
    );
  const lengths = rows.map(({ colors }) => colors.length);
  const byLine = [...new Set(rows.map(({ line }) => line))]
    .slice(0, MAX_COLORS + 1)
    .map((number) => sum(lengths.filter((_, k) => rows[k].line === number)));
  // Slashes and colons part the rows only where the line ends do not, and where that gives a usual shape.
  const shape = (isUsualShape(byLine) || !isUsualShape(lengths) ? byLine : lengths).join(" ");
  const place = /^2 2 | 2 2$/.test(shape) ? "square" : undefined;
  const cutAt = (tiles: number): Layout => ({ tiles: digits.slice(0, tiles), goals: digits.slice(tiles), place });
  if (label > 0) {
    const extra = rows[label + 1];
    if (extra && !new RegExp(`^${GOALS}$`).test(lengths.slice(label).join(" ")))
      throw new InputError("these colours follow the goals. Give 4 goals, or 1 for all four corners.", extra.line);
    const uneven = label === 3 ? lengths.slice(0, 3).findIndex((length) => length !== 3) : -1;
    if (uneven < 0) return cutAt(sum(lengths.slice(0, label)));
    const { colors, line } = rows[uneven];
    throw new InputError(
      `row ${uneven + 1}, ${quoted(colors.join(colors[0].length > 1 ? " " : ""))}, has ${counted(colors.length, "tile")}. It needs 3.`,
      line,
    );
  }
  if (!isBoxSize(digits.length)) {
    const mend = "Give 9 tiles and 1 goal or 4, and start a title that is a colour with #";
    throw new InputError(`the box has ${counted(digits.length, "colour")}. ${mend}.`);
  }
  if (shape === AT_CORNERS)
    return { tiles: digits.slice(2, 11), goals: [...digits.slice(0, 2), ...digits.slice(11)], place: "corners" };
  const isRunning = RUNNING_TEXT.test(shape) || /^(1 )+(1|9)$/.test(shape);
  if (GOALS_FIRST.test(shape) || (label === 0 && isRunning))
    return { tiles: digits.slice(-9), goals: digits.slice(0, -9), place };
  if (label === 0 || !(GOALS_LAST.test(shape) || isRunning))
    throw new InputError(
      "the rows do not show which colours are the goals. Put the goals on a line below the 9 tiles.",
    );
  if (shape === "3 3 4")
    notes.push("the last line is read as a row of tiles and one goal. If it is four goals, a row is missing.");
  return cutAt(9);
}
