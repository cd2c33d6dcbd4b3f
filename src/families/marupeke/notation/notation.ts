import type { Notation, Reading } from "../../../core/contract/family.ts";
import { readChoice, type Settings } from "../../../core/contract/options.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { cleanLine, type Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { MAX_SIDE, makePuzzle } from "../rules.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { findGrids, rateCertainty } from "./find-grids.ts";
import { cut, isRow, rowsOfLine } from "./line-kind.ts";
import { checkRows, doubtsAbout, rowsOfGrid } from "./rows.ts";

const WRITERS: Readonly<Record<string, (rows: Rows) => string>> = {
  // Without its slash, a grid of one row would join the next one in a file.
  rows: (rows) => rows.join("/") + (rows.length === 1 ? "/" : ""),
  grid: (rows) => rows.map((row) => [...row].join(" ")).join("\n"),
  table: (rows) => rows.map((row) => `|${[...row.replaceAll(".", " ").replaceAll("#", "B")].join("|")}|`).join("\n"),
  csv(rows: Rows): string {
    const needsDots = rows[0].length === 1 || /^\.+$/.test(rows.join(""));
    return rows
      .map((row) => [...row].map((symbol) => (symbol === "." && !needsDots ? "" : symbol)).join(","))
      .join("\n");
  },
};

function rowsFromJson(field: string, value: unknown): Rows {
  const rows = typeof value === "string" ? value.trim().split(/\r?\n|\//) : value;
  const wrong = (): InputError =>
    new InputError(`"${field}" must be a list of rows, such as ["..O", "X.#"], not ${quoted(value)}.`);
  if (!Array.isArray(rows)) throw wrong();
  return checkRows(
    rows.map((row) => {
      if (Array.isArray(row) && row.every((cell) => typeof cell === "string")) return row.map(cleanLine);
      if (typeof row !== "string") throw wrong();
      return [...cleanLine(row).replace(/\s/g, "")];
    }),
  );
}

function read(passage: readonly Line[]): Reading<MarupekePuzzle>[] {
  return findGrids(passage).map((found) => {
    const line = found.lines[0].number;
    return attempt(() => {
      const rows = rowsOfGrid(found);
      return { line, puzzle: makePuzzle(rows), notes: doubtsAbout(found, rows) };
    }, line);
  });
}

function readSolution(text: string): Rows {
  const lines = text.split(/\r?\n/).map((line, k) => ({ number: k + 1, text: cleanLine(line) }));
  const found = findGrids(lines.filter((line) => line.text));
  if (found.length === 1) return rowsOfGrid(found[0]);
  throw new InputError(`a solution is one full grid, such as X#OO/OXXO/XOOX/OXXO, not ${quoted(text)}.`);
}

/**
 * A title may touch the first row of a double-spaced grid, and a remark its last. Rows that are too few for a square
 * wait for the next block, in case the blank line is a slip.
 */
function continues(passage: readonly Line[], next: Line): boolean {
  const following = cut(next);
  const last = cut(passage[passage.length - 1]);
  if (!isRow(last)) return false;
  const lines = findGrids(passage.slice(-2 * MAX_SIDE)).at(-1)?.lines ?? [last];
  const isSpaced = lines.slice(1).every(({ isAfterGap }) => isAfterGap);
  const fits = isRow(following) && following.fields.length === last.fields.length;
  if (next.number > last.number + 1)
    return fits && (isSpaced || (lines.length < last.fields.length && !lines.some(({ isAfterGap }) => isAfterGap)));
  if (isRow(following)) return fits && lines.length === 2 && isSpaced && lines[0].fields.length === last.fields.length;
  return isSpaced && lines.length > 1 && /\p{L}{2}/u.test(next.text);
}

export const notation: Notation<MarupekePuzzle, Rows> = {
  formats: Object.keys(WRITERS),
  example: "X#.O/..../X.O./...O",
  options: [],
  named: [],
  fields: ["rows"],
  synonyms: { grid: "rows", blocks: "rows", clues: "rows" },
  fromJson: ({ rows, solution }) => ({
    ...makePuzzle(rowsFromJson("rows", rows)),
    ...(solution === undefined ? {} : { solution: rowsFromJson("solution", solution) }),
  }),
  standsAlone: (text) => /[Xx#_]|(\/.*){3}/.test(text) && (rowsOfLine({ number: 1, text })?.every(isRow) ?? false),
  continues,
  recognise: (passage) => findGrids(passage).reduce((most, found) => Math.max(most, rateCertainty(found)), 0),
  read,
  format({ rows }: MarupekePuzzle, format: string, _: Settings, notes: string[]): string {
    const chosen = readChoice("the format of a Marupeke puzzle", format, notation.formats);
    if (rows.length === 1 && chosen !== "rows")
      notes.push("this lone row would join a row that follows it. --to rows keeps them apart.");
    return WRITERS[chosen](rows);
  },
  readSolution,
};
