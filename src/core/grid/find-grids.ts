import type { Line } from "../reading/text.ts";
import type { Alphabet } from "./alphabet.ts";
import { removeLabels } from "./labels.ts";
import {
  type CutLine,
  cut,
  haveSameForm,
  isBlank,
  isRow,
  isTableRule,
  isWordy,
  joinTyped,
  splitAtSlashes,
  splitCells,
  splitColumns,
  splitList,
} from "./lines.ts";
import { removeRemarkColumns } from "./remark-columns.ts";
import { MAX_SIDE } from "./rows.ts";
import { isLoneSlip, isSlip, removeRemark } from "./slips.ts";

/** Lines that are meant as one grid, perhaps with slips in them. */
export interface FoundGrid {
  readonly lines: readonly CutLine[];
  /** The remarks that touch it, above and below. */
  readonly beside: readonly CutLine[];
  /** Set if one line held all the rows. */
  readonly isOneLine?: true;
  /** Set if a blank line parts it from a grid of its shape, and the two would make a square. */
  readonly isHalf?: true;
}

function cutPassage(passage: readonly Line[], alphabet: Alphabet): CutLine[] {
  const columns: CutLine[] = [];
  passage.forEach((line, k) => {
    if (!isTableRule(line.text)) columns.push(splitColumns(line, k > 0 && line.number > passage[k - 1].number + 1));
  });
  const cells = removeRemarkColumns(columns, alphabet).map((line) => splitCells(line, alphabet));
  return removeLabels(cells, alphabet);
}

/** For each line, the row that comes next, looking past slips and rows with remarks. */
function listRowsBelow(lines: readonly CutLine[], alphabet: Alphabet): (CutLine | undefined)[] {
  const below: (CutLine | undefined)[] = new Array(lines.length).fill(undefined);
  for (let k = lines.length - 1; k > 0; k--) {
    const row = below[k];
    if (isRow(lines[k], alphabet)) below[k - 1] = lines[k];
    else if (row && isSlip(lines[k], row, alphabet)) below[k - 1] = row;
  }
  return below;
}

/** Whether a line belongs to the grid of the rows around it. */
function isGridLine(
  line: CutLine,
  above: CutLine | undefined,
  below: CutLine | undefined,
  alphabet: Alphabet,
): boolean {
  const isWedged = haveSameForm(line, above) && haveSameForm(line, below);
  if (isWordy(line, alphabet)) {
    const touches = (row?: CutLine): boolean =>
      haveSameForm(line, row) && Math.abs((row?.number ?? 0) - line.number) === 1;
    return isWedged || touches(above) || touches(below);
  }
  if (isRow(line, alphabet)) return true;
  if (isWedged && /[^\p{L}\d:\s]/u.test(joinTyped([line])) && !/^#+\d+$/.test(line.text)) return true;
  return isSlip(line, above ?? below, alphabet);
}

/** Whether a line is a row of a grid in the digits 0 to 3, which is found so that it can be refused for that. */
function isDigitRow(lines: readonly CutLine[], k: number): boolean {
  const isDigits = ({ fields }: CutLine): boolean => fields.every((field) => /^[0-3]*$/.test(field));
  const isNeighbour = (other?: CutLine): boolean =>
    other !== undefined && haveSameForm(lines[k], other) && isDigits(other) && !isBlank(other);
  return (
    isDigits(lines[k]) && joinTyped([lines[k]]).length > 1 && (isNeighbour(lines[k - 1]) || isNeighbour(lines[k + 1]))
  );
}

/** The grids among a passage's titles, rules and remarks. It takes time in proportion to the text. */
export function findGrids(passage: readonly Line[], alphabet: Alphabet): FoundGrid[] {
  const lines = cutPassage(passage, alphabet);
  const rowsBelow = listRowsBelow(lines, alphabet);
  const touchesRow = (k: number, other?: CutLine): boolean =>
    other !== undefined && Math.abs(other.number - lines[k].number) <= 1 && isRow(other, alphabet);
  const found: FoundGrid[] = [];
  let open: { lines: CutLine[]; beside: CutLine[] } | undefined;
  lines.forEach((typed, k) => {
    const mayBeList = typed.parting !== "none" && !touchesRow(k, lines[k - 1]) && !touchesRow(k, lines[k + 1]);
    // A line with cells in its columns may have a slash in a remark.
    const isSheetRow = typed.parting !== "none" && isRow(typed, alphabet);
    const rows =
      (isSheetRow ? undefined : splitAtSlashes(typed, alphabet)) ??
      (mayBeList ? splitList(typed, alphabet) : undefined);
    if (rows) {
      found.push({ lines: rows, beside: [], isOneLine: true });
      open = undefined;
      return;
    }
    const [above, below] = [open?.lines.at(-1), rowsBelow[k]];
    const line = removeRemark(typed, above ?? below, alphabet);
    if (!isGridLine(line, above, below, alphabet) && !isDigitRow(lines, k)) {
      open?.beside.push(line);
      open = undefined;
    } else if (open) open.lines.push(line);
    else {
      open = { lines: [line], beside: k > 0 ? [lines[k - 1]] : [] };
      found.push(open);
    }
  });
  return found.flatMap((grid) =>
    grid.isOneLine
      ? grid
      : splitAtDividers(grid)
          .filter((part) => isMeantAsGrid(part, alphabet))
          .flatMap(splitAtGap),
  );
}

/**
 * A line of dashes, underscores or hashes underlines a title or parts two grids, unless it has the form of the rows.
 */
function splitAtDividers(grid: FoundGrid): FoundGrid[] {
  const { lines, beside } = grid;
  const isRuled = ({ text }: CutLine): boolean =>
    /^(-{3,}|_{3,}|#{3,}|#|(- ){2,}-)[,;\t]*$/.test(text) && !/^#[,;\t]/.test(text);
  if (!lines.some(isRuled) || (lines.length > 1 && lines.every(({ text }) => text === lines[0].text))) return [grid];
  // Rows with remarks count as spaced, so spaces and nothing are one form here.
  const formOf = ({ fields, parting }: CutLine): string =>
    `${fields.length} ${parting === "spaces" ? "none" : parting}`;
  const rowsByForm = new Map<string, Set<string>>();
  for (const line of lines)
    rowsByForm.set(formOf(line), (rowsByForm.get(formOf(line)) ?? new Set<string>()).add(line.fields.join()));
  const parts: CutLine[][] = [[]];
  for (const line of lines) {
    if (isRuled(line) && rowsByForm.get(formOf(line))?.size === 1) parts.push([]);
    else parts[parts.length - 1].push(line);
  }
  return parts.filter((part) => part.length > 0).map((part) => ({ lines: part, beside }));
}

/** The indexes of the lines that follow a blank line. There are none in a double-spaced grid, where all do. */
export function findGaps(lines: readonly CutLine[]): number[] {
  const gaps = [...lines.keys()].filter((k) => lines[k].isAfterGap && k > 0);
  return gaps.length === lines.length - 1 ? [] : gaps;
}

/** A blank line parts two grids. Where it is more likely a slip, the lines stay together, to be refused. */
function splitAtGap(grid: FoundGrid): FoundGrid[] {
  const { lines } = grid;
  const [gap, another] = findGaps(lines);
  if (gap === undefined || gap === 1 || gap === lines.length - 1 || another !== undefined) return [grid];
  const isSquare = lines.length === lines[0].fields.length;
  if (isSquare && 2 * gap !== lines.length) return [grid];
  return [
    { ...grid, lines: lines.slice(0, gap) },
    { ...grid, lines: lines.slice(gap), ...(isSquare ? { isHalf: true } : {}) },
  ];
}

/** False for lines that only happen to be made of cell symbols, such as Markdown's rules and bullets. */
function isMeantAsGrid({ lines }: FoundGrid, alphabet: Alphabet): boolean {
  const [first, second] = lines;
  if (!second && !isRow(first, alphabet)) return isLoneSlip(first, alphabet);
  if (!second) return !(isBlank(first) && first.parting !== "pipes") && !/^[-#•]+$/.test(first.text);
  if (second.number > first.number + 1 && lines.every(({ text }) => /^(-+|#+)$/.test(text))) return false;
  return (
    lines.some((line) => isRow(line, alphabet) || line.fields.includes(".") || line.fields.includes("")) ||
    /^[0-3]+$/.test(joinTyped(lines))
  );
}

/**
 * Whether `next` goes on with the grid that ends a passage. A title may touch the first row of a double-spaced grid,
 * and a remark its last. Rows that are too few for a square wait for the next block, in case the blank line is a slip.
 */
export function continuesGrid(passage: readonly Line[], next: Line, alphabet: Alphabet): boolean {
  const last = cut(passage[passage.length - 1], alphabet);
  if (!isRow(last, alphabet)) return false;
  const following = cut(next, alphabet);
  const fits = isRow(following, alphabet) && following.fields.length === last.fields.length;
  const isAfterGap = next.number > last.number + 1;
  if (isAfterGap ? !fits : !fits && (isRow(following, alphabet) || !/\p{L}{2}/u.test(next.text))) return false;
  // Three lines show how a grid is spaced. Only a block's height needs more, and that is asked once for each block.
  const [third, second] = [passage.at(-3), passage.at(-2)];
  const endsInBlock = second?.number === last.number - 1;
  if (isAfterGap && !endsInBlock && third && second && second.number > third.number + 1) return true;
  const recent = passage.slice(isAfterGap && endsInBlock ? -2 * MAX_SIDE : -4);
  const lines = findGrids(recent, alphabet).at(-1)?.lines ?? [last];
  const isSpaced = lines.slice(1).every((line) => line.isAfterGap);
  if (isAfterGap) return isSpaced || (lines.length < last.fields.length && !lines.some((line) => line.isAfterGap));
  return isSpaced && (fits ? lines.length === 2 && lines[0].fields.length === last.fields.length : lines.length > 1);
}
