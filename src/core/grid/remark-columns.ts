import type { Alphabet } from "./alphabet.ts";
import { type CutLine, hasColumns } from "./lines.ts";
import { isOrdinaryWord } from "./slips.ts";

/** The columns from `start` up to `end`, which is left out. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** The heading of a column of remarks. */
const HEADING = /^(notes?|remarks?|comments?)[:.]?$/i;

/** Finds the remarks beside the grids in one table or sheet. A column of remarks holds words, and no cell. */
class Sheet {
  readonly #lines: readonly CutLine[];
  readonly #alphabet: Alphabet;

  constructor(lines: readonly CutLine[], alphabet: Alphabet) {
    [this.#lines, this.#alphabet] = [lines, alphabet];
  }

  /** The lines without the remarks, or as they are if there are none. */
  removeRemarks(): readonly CutLine[] {
    const lines = this.#lines;
    const cells = lines.map((line) => this.#findCells(line));
    const [top, bottom] = [cells.findIndex(Boolean), cells.findLastIndex(Boolean)];
    if (top < 0) return lines;
    const used = cells.reduce((a, b) => (a && b ? joinSpans(a, b) : (a ?? b))) as Span;
    const isWholeRows = used.end - used.start === 1 && lines[top].fields[used.start].length > 2;
    if (!isWholeRows && (top === bottom || used.end - used.start < 2)) return lines;

    // Words above or below all cells may be a title, or a remark on an empty row. A square grid decides.
    const inner = this.#findGridColumns(lines.slice(top, bottom + 1), used);
    const outer = this.#findGridColumns(lines, used);
    const isRemarkOnly = (line: CutLine, { start, end }: Span): boolean =>
      line.fields.slice(start, end).every((field) => !field) && line.fields.some(Boolean);
    for (const span of isWholeRows ? [] : [inner, outer]) {
      if (!span) continue;
      for (const keepsEdges of [false, true]) {
        const isGridLine = (line: CutLine, k: number): boolean =>
          (k >= top && k <= bottom) ||
          line.fields.every((field) => !field) ||
          (keepsEdges && isRemarkOnly(line, span) && !line.fields.some((field) => HEADING.test(field)));
        const square = fitSquare(span, used, lines.filter(isGridLine).length, lines[top].fields.length);
        if (square) return lines.map((line, k) => (isGridLine(line, k) ? keepColumns(line, square) : line));
      }
    }
    if (!inner) return lines;
    const doubt = isWholeRows
      ? undefined
      : "the words beside the grid, and any line with only words, are read as remarks.";
    return lines.map((line, k) =>
      (k < top || k > bottom) && isRemarkOnly(line, inner) ? line : { ...keepColumns(line, inner), doubt },
    );
  }

  #isRemark(field: string): boolean {
    if (field.length < 2 || !/\p{L}{3}|\p{Ll}{2}|\p{Lo}{2}|^OK$/u.test(field)) return false;
    return field.split(/[\s,;/-]+/).some((word) => isOrdinaryWord(word, this.#alphabet));
  }

  /** The columns of a line that hold cells, up to a remark that follows them. */
  #findCells({ fields }: CutLine): Span | undefined {
    let [start, end] = [-1, -1];
    for (let column = 0; column < fields.length; column++) {
      const field = fields[column];
      if (this.#isRemark(field)) {
        if (start >= 0 || column > 1) break;
      } else if (field && this.#alphabet.spells(field)) [start, end] = [start < 0 ? column : start, column + 1];
    }
    return start < 0 ? undefined : { start, end };
  }

  /** The columns between the nearest remarks on either side of the cells. Undefined if these lines have no remark. */
  #findGridColumns(lines: readonly CutLine[], used: Span): Span | undefined {
    let [start, end] = [0, Infinity];
    for (const { fields } of lines) {
      fields.forEach((field, column) => {
        if (column < used.start && this.#isRemark(field)) start = Math.max(start, column + 1);
        if (column >= used.end && this.#isRemark(field)) end = Math.min(end, column);
      });
    }
    return start > 0 || end < Infinity ? { start, end } : undefined;
  }
}

function joinSpans(one: Span, other: Span): Span {
  return { start: Math.min(one.start, other.start), end: Math.max(one.end, other.end) };
}

/** The columns that make a square grid: the whole span, or all but a blank spacer next to the remarks. */
function fitSquare(span: Span, used: Span, height: number, columns: number): Span | undefined {
  const { start } = span;
  const end = span.end === Infinity ? columns : span.end;
  // A slip beyond the last column must stay in sight, so an open end stays open.
  if (end - start === height) return span;
  if (end - start !== height + 1) return undefined;
  if (span.end < Infinity && used.end < end) return { start, end: end - 1 };
  return start > 0 && used.start > start ? { start: start + 1, end: span.end } : undefined;
}

function keepColumns(line: CutLine, { start, end }: Span): CutLine {
  return { ...line, fields: line.fields.slice(start, end) };
}

/** Takes the columns of remarks out of each run of lines that have columns. */
export function removeRemarkColumns(lines: readonly CutLine[], alphabet: Alphabet): readonly CutLine[] {
  const kept = [...lines];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    if (!hasColumns(lines[start])) continue;
    while (end < lines.length && lines[end].parting === lines[start].parting) end++;
    const run = lines.slice(start, end);
    if (!run.some(({ text }) => /\p{L}{2}/u.test(text))) continue;
    for (const [k, line] of new Sheet(run, alphabet).removeRemarks().entries()) kept[start + k] = line;
  }
  return kept;
}
