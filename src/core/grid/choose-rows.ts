import { InputError } from "../errors.ts";
import { counted, quoted } from "../words.ts";
import type { Alphabet } from "./alphabet.ts";
import { type FoundGrid, findGaps } from "./find-grids.ts";
import { type CutLine, hasColumns, isBlank, isWordy, joinTyped } from "./lines.ts";
import type { Rows } from "./rows.ts";

function twoReadings(line: CutLine, other: string, height: number, mend: string): InputError {
  const both = `a row of a grid with ${counted(height, "row")}, or ${other} to one with ${height - 1}`;
  return new InputError(`${quoted(line.text)} could be ${both}. ${mend}`, line.number);
}

function refuseStrayGap(lines: readonly CutLine[]): void {
  const [gap] = findGaps(lines);
  if (gap === undefined) return;
  const both = `one grid of ${lines.length} rows with a stray blank line, or a grid of ${gap} and another`;
  const mend = "Remove the blank line above, or put a heading between the grids.";
  throw new InputError(`this could be ${both}. ${mend}`, lines[gap].number);
}

/** In a grid with no empty cell, unevenly spaced marks suggest that spaces stand for the empty cells. */
function refuseSpacesAsCells(lines: readonly CutLine[], alphabet: Alphabet): void {
  const hasUnspaced = lines.some(({ parting }) => parting === "none");
  const uneven = lines.find(
    ({ parting, text }) => parting === "spaces" && (hasUnspaced || /\S\S/.test(text.replace(/^\d+ /, ""))),
  );
  if (!uneven || lines.some(({ fields }) => fields.some((field) => alphabet.read(field) === "."))) return;
  const cause = "spaces between marks may be meant as empty cells, but they cannot be counted";
  throw new InputError(`${cause}. Write a dot for each.`, uneven.number);
}

/** Refuses a line that has a row's form, but is written so unlike the other rows that it may be a title or a rule. */
function refuseLookalikes(lines: readonly CutLine[], alphabet: Alphabet): void {
  const joinOthers = (line: CutLine): string => joinTyped(lines.filter((other) => other.text !== line.text));
  for (const line of [lines[0], lines[lines.length - 1]].filter((edge) => isWordy(edge, alphabet))) {
    const rest = joinOthers(line);
    if (/[A-Z][a-z]/.test(line.text) || rest.includes("#") || (/[a-z]/.test(line.text) && alphabet.hasMark(rest))) {
      const mend = "End a title with a colon, or write the row in capitals with # for a block.";
      throw twoReadings(line, "a title", lines.length, mend);
    }
  }
  for (const stroke of "-_") {
    const ruled = lines.find(({ fields }) => fields.length > 2 && fields.every((field) => field === stroke));
    if (!ruled) continue;
    const rest = joinOthers(ruled);
    const spellsEmptyOtherwise = /[-._]/.test(rest) || lines.some(({ fields }) => fields.includes(""));
    if (!rest.includes(stroke) && spellsEmptyOtherwise)
      throw twoReadings(
        ruled,
        "a ruled line next",
        lines.length,
        "Remove a ruled line, or write the row like the others.",
      );
  }
}

/** A blank line of a spreadsheet between a title and a grid that is higher than wide may be a spacer. */
function refuseSpacer({ lines, beside }: FoundGrid): void {
  const spacer = [lines[0], lines[lines.length - 1]].find(
    (line) =>
      isBlank(line) &&
      line.parting === "separators" &&
      beside.some(({ number, text }) => Math.abs(number - line.number) === 1 && /[,;\t]$/.test(text)),
  );
  if (spacer && lines.length > spacer.fields.length)
    throw twoReadings(
      spacer,
      "a spacer next",
      lines.length,
      "Remove a spacer, or write a dot in an empty cell of the row.",
    );
}

/** Whether the second line is Markdown's rule under a table's head, `|-|-|`: no other line has a dash. */
function hasHeadRule(lines: readonly CutLine[]): boolean {
  const isRule = lines[1]?.parting === "pipes" && /^-+$/.test(joinTyped([lines[1]]));
  return isRule && !joinTyped(lines.toSpliced(1, 1)).includes("-");
}

/** A spreadsheet that spells its empty cells has blank ones only around the grid. Undefined for any other grid. */
function cutMargins(lines: readonly CutLine[]): CutLine[] | undefined {
  if (!lines.every(({ parting }) => parting === "separators") || !/[._\-・·□⬜]/.test(joinTyped(lines)))
    return undefined;
  const isWritten = (line: CutLine): boolean => !isBlank(line);
  const rows = lines.slice(lines.findIndex(isWritten), lines.findLastIndex(isWritten) + 1);
  const start = rows[0].fields.findIndex(Boolean);
  const end = rows[0].fields.findLastIndex(Boolean) + 1;
  const fillsSpan = ({ fields }: CutLine): boolean =>
    fields.length >= end && fields.every((field, column) => (field !== "") === (column >= start && column < end));
  return rows.every(fillsSpan) ? rows.map((line) => ({ ...line, fields: line.fields.slice(start, end) })) : undefined;
}

/**
 * The lines of a grid that are its rows. It leaves out what is surely no row, and refuses what may or may not be one.
 */
export function chooseRows(grid: FoundGrid, alphabet: Alphabet): readonly CutLine[] {
  const { lines } = grid;
  if (grid.isOneLine) return lines;
  refuseStrayGap(lines);
  const isBulleted = lines.length > 1 && lines.every(({ text }) => /^- \S{2,}$/.test(text));
  if (isBulleted) return lines.map((line) => ({ ...line, fields: line.fields.slice(1) }));
  refuseSpacesAsCells(lines, alphabet);
  if (hasHeadRule(lines)) return lines.toSpliced(1, 1);
  if (lines.length > 1) refuseLookalikes(lines, alphabet);
  const inner = cutMargins(lines);
  if (!inner) refuseSpacer(grid);
  return inner ?? lines;
}

/** Notes on a grid that was read by the rules, but may have been meant otherwise. */
export function listDoubts({ lines, isHalf }: FoundGrid, rows: Rows): string[] {
  const size = `${rows[0].length}x${rows.length}`;
  if (isHalf) return [`read as a second ${size} grid. If the blank line above is a slip, remove it.`];
  if (lines.length > 1 && lines.every((line) => !hasColumns(line) && /^\S{2,}( \S{2,})+$/.test(line.text)))
    return [`read as one ${size} grid. If these are several grids side by side, put them one below another.`];
  if (rows[0].length === rows.length) return [];
  const doubts = lines[0].doubt ? [`read as ${size}: ${lines[0].doubt}`] : [];
  if (rows.length > 1 && [rows[0], rows[rows.length - 1]].some((row) => /^#{3,}$/.test(row)))
    doubts.push(`read as ${size}, with a row of blocks at its edge. If that is a ruled line, remove it.`);
  const isWide = rows[0].length > rows.length;
  const edges = [0, -1].map((at) => (isWide ? lines.map(({ fields }) => fields.at(at)) : (lines.at(at)?.fields ?? [])));
  if (rows.length < 3 || !edges.some((fields) => fields.every((field) => field === ""))) return doubts;
  const edge = `the blank ${isWide ? "column" : "row"} at its edge`;
  return [...doubts, `read as ${size}, with ${edge} as empty cells. If that is a margin, remove it.`];
}
