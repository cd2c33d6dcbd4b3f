import { isRemark } from "../reading/remarks.ts";
import type { Line } from "../reading/text.ts";
import type { Alphabet } from "./alphabet.ts";
import { type CutLine, cutLine, haveSameForm, isRow, shareOfCells, splitAtSlashes, splitList } from "./lines.ts";
import { makeRowTest } from "./row-lines.ts";
import { MAX_SIDE } from "./rows.ts";
import { cutPassage } from "./surroundings.ts";

const SIZE = /^(\d{1,3})(?: ?[ x×,;\t] ?)(\d{1,3})[,;\t]*$/i;
/** A file that does not end in a line break runs into the size line of the next, when the two are joined. */
const GLUED_SIZE = /^(\D*[^\d\s]) ?(\d\d?[ x]\d\d?)$/;

/** Lines that are meant as one grid, whatever their faults. */
export interface FoundGrid {
  lines: CutLine[];
  /** The remarks between it and the grid before. */
  readonly remarks: readonly CutLine[];
  /** The remark that follows it. */
  below?: CutLine;
  /** The line above it that gives its two sides, in either order. */
  size?: CutLine;
  /** Set if one line held all the rows. */
  isOneLine?: true;
  /** Where a blank line or a remark tears it, so that it may as well be two grids. */
  tear?: { readonly line: CutLine; readonly rows: number };
}

/** The two numbers of a size line. */
export function readSides({ text }: Line): number[] | undefined {
  return SIZE.exec(text)?.slice(1).map(Number);
}

/** How many rows a grid of this width has by its size line, or else if it is square. */
function expectHeight(width: number, size: Line | undefined): number {
  const [one, other] = (size && readSides(size)) ?? [width, width];
  return (one * other) / width;
}

function separateSizes(passage: readonly Line[], alphabet: Alphabet): readonly Line[] {
  if (!passage.some(readSides)) return passage;
  return passage.flatMap((line, k) => {
    const [, row, size] = (k > 0 && passage[k + 1] && GLUED_SIZE.exec(line.text)) || [];
    const start = row ? cutLine({ ...line, text: row }, alphabet) : undefined;
    const isGlued = start && isRow(start, alphabet) && haveSameForm(start, cutLine(passage[k - 1], alphabet));
    return isGlued ? [row, size].map((text) => ({ ...line, text })) : line;
  });
}

/** Whether two grids are more likely one, with a blank line or a remark inside it. */
function isTorn(above: FoundGrid, below: FoundGrid): boolean {
  const [upper, lower, width] = [above.lines.length, below.lines.length, above.lines[0]?.fields.length];
  if (above.isOneLine || below.isOneLine || below.size || !width) return false;
  if (!haveSameForm(above.lines[upper - 1], below.lines[0])) return false;
  const height = expectHeight(width, above.size);
  if (above.size) return upper + lower <= height;
  if (below.remarks.length === 0) return upper === 1 || lower === 1 || (upper + lower === height && upper !== lower);
  const [heading, next] = [above, below].map(({ remarks }) => remarks.at(-1)?.text.replace(/\d+/g, ""));
  const isSetOff = [below.remarks[0], below.lines[0]].some(({ gap }) => gap > 0);
  if (heading === next || (isSetOff && upper + lower > height)) return false;
  const areTwins = upper === lower && (upper === height || !/\p{L}/u.test(next ?? ""));
  return upper + lower <= height || upper === 1 || lower === 1 || (!heading && !areTwins);
}

/** What a line is: a size line, a whole grid as its rows, one row however mistyped, or a remark. */
type Role = "size" | CutLine[] | "row" | "remark";

function listRoles(lines: readonly CutLine[], alphabet: Alphabet): Role[] {
  const isMeantAsRow = makeRowTest(lines, alphabet);
  return lines.map((line, k) => {
    const near = [lines[k - 1], lines[k + 1]].filter(Boolean);
    // Where digits are marks, "1 0" may be a row.
    if (readSides(line) && !(isRow(line, alphabet) && near.some((other) => haveSameForm(line, other)))) return "size";
    const touchesRow = (other: CutLine): boolean => Math.abs(other.number - line.number) <= 1 && isRow(other, alphabet);
    const rows =
      // A row of a sheet may have had a slash in its remark.
      (line.hadRemarks ? undefined : splitAtSlashes(line, alphabet)) ??
      (line.parting === "none" || near.some(touchesRow) ? undefined : splitList(line, alphabet));
    return rows ?? (isMeantAsRow(line, k) || !isRemark(line.text) ? "row" : "remark");
  });
}

/** Cuts lines at each remark, size line and blank line. Rows with a blank line after each are cut only at a wider gap. */
function cutIntoParts(lines: readonly CutLine[], roles: readonly Role[]): FoundGrid[] {
  const parts: FoundGrid[] = [];
  // The blank lines between a row and the row before it.
  const gapAt = (k: number): number => (roles[k] === "row" && roles[k - 1] === "row" ? lines[k].gap : Infinity);
  let remarks: CutLine[] = [];
  for (const [k, line] of lines.entries()) {
    const [role, open] = [roles[k], parts.at(-1)];
    if (role === "remark") {
      if (open) open.below ??= line;
      remarks.push(line);
      continue;
    }
    const goesOn = gapAt(k) < Infinity && gapAt(k) <= Math.min(gapAt(k - 1), gapAt(k + 1));
    const isAwaited = open?.lines.length === 0 && role !== "size";
    if (!isAwaited && !goesOn) parts.push({ lines: [], remarks });
    const part = parts[parts.length - 1];
    if (role === "size") part.size = line;
    else if (role === "row") part.lines.push(line);
    else [part.lines, part.isOneLine] = [role, true];
    [remarks, part.below] = [[], undefined];
  }
  return parts;
}

/** The grids among a passage's titles and remarks. Every other line is in one of them. */
export function findGrids(passage: readonly Line[], alphabet: Alphabet): FoundGrid[] {
  const lines = cutPassage(separateSizes(passage, alphabet), alphabet);
  const grids: FoundGrid[] = [];
  for (const part of cutIntoParts(lines, listRoles(lines, alphabet))) {
    const above = grids.at(-1);
    if (above && isTorn(above, part)) {
      above.tear ??= { line: part.remarks[0] ?? part.lines[0], rows: above.lines.length };
      for (const line of part.lines) above.lines.push(line);
    } else if (part.lines.length > 0 || !isRemark(part.size?.text ?? "")) grids.push(part);
  }
  return grids;
}

/** Whether a row goes on with a passage that ends in a size line, in a double-spaced row, or in too few rows. */
export function continuesGrid(passage: readonly Line[], next: Line, alphabet: Alphabet): boolean {
  const end = passage[passage.length - 1];
  if (readSides(end) || /^\d\d?$/.test(end.text))
    return isRow(cutLine(next, alphabet), alphabet) || splitAtSlashes(next, alphabet) !== undefined;
  const [last, following] = cutPassage([end, next], alphabet);
  if (!following) return false;
  // One of the two may be mistyped: with a stray symbol, or a cell too many or too few.
  const share = Math.min(...[last, following].map(({ fields }) => shareOfCells(fields, alphabet)));
  const difference = Math.abs(last.fields.length - following.fields.length);
  if (last.parting !== following.parting || !(share > 0.5) || difference > (share === 1 ? 1 : 0)) return false;
  if ((passage.at(-2)?.number ?? 0) < last.number - 1) return true;
  const recent = passage.slice(-MAX_SIDE - 1);
  const above = recent.findLastIndex((line) => !haveSameForm(last, cutLine(line, alphabet)));
  return recent.length - above - 1 < expectHeight(last.fields.length, recent[above]);
}
