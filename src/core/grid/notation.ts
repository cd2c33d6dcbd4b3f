import type { Notation, Reading } from "../contract/family.ts";
import { readChoice, type Settings } from "../contract/options.ts";
import { attempt, InputError } from "../errors.ts";
import { cleanLine, type Line } from "../reading/text.ts";
import { quoted } from "../words.ts";
import type { Alphabet } from "./alphabet.ts";
import { checkRows, doubtsAbout, rowsOfGrid } from "./check-rows.ts";
import { findGrids } from "./find-grids.ts";
import { cut, isRow, joinTyped, rowsOfLine } from "./lines.ts";
import { type GridPuzzle, MAX_SIDE, type Rows } from "./rows.ts";

export interface GridNotationSpec<P extends GridPuzzle> {
  readonly title: string;
  readonly alphabet: Alphabet;
  /** One puzzle as rows between slashes, for help and messages. */
  readonly example: string;
  /** The puzzle with these rows. It throws `InputError` if the family allows no such grid. */
  makePuzzle(rows: Rows): P;
  /**
   * How sure it is, from 0 to 1, that a grid is this family's. `typed` is its cells as typed, run together, and
   * `isClean` says that all of them are in the alphabet. The default trusts a grid that has the family's marks.
   */
  rateCertainty?(typed: string, isClean: boolean): number;
  /** Characters that no other family uses. Rows between slashes that hold one are a whole puzzle, however few. */
  readonly distinctive?: RegExp;
}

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

function rowsFromJson(field: string, value: unknown, alphabet: Alphabet): Rows {
  const rows = typeof value === "string" ? value.trim().split(/\r?\n|\//) : value;
  const wrong = (): InputError =>
    new InputError(
      `"${field}" must be a list of rows, such as ["..${alphabet.marks[0]}", "${alphabet.marks.at(-1)}.."], not ${quoted(value)}.`,
    );
  if (!Array.isArray(rows)) throw wrong();
  return checkRows(
    rows.map((row) => {
      if (Array.isArray(row) && row.every((cell) => typeof cell === "string")) return row.map(cleanLine);
      if (typeof row !== "string") throw wrong();
      return [...cleanLine(row).replace(/\s/g, "")];
    }),
    alphabet,
  );
}

/**
 * A title may touch the first row of a double-spaced grid, and a remark its last. Rows that are too few for a square
 * wait for the next block, in case the blank line is a slip.
 */
function continues(passage: readonly Line[], next: Line, alphabet: Alphabet): boolean {
  const following = cut(next, alphabet);
  const last = cut(passage[passage.length - 1], alphabet);
  if (!isRow(last, alphabet)) return false;
  const lines = findGrids(passage.slice(-2 * MAX_SIDE), alphabet).at(-1)?.lines ?? [last];
  const isSpaced = lines.slice(1).every(({ isAfterGap }) => isAfterGap);
  const fits = isRow(following, alphabet) && following.fields.length === last.fields.length;
  if (next.number > last.number + 1)
    return fits && (isSpaced || (lines.length < last.fields.length && !lines.some(({ isAfterGap }) => isAfterGap)));
  if (isRow(following, alphabet))
    return fits && lines.length === 2 && isSpaced && lines[0].fields.length === last.fields.length;
  return isSpaced && lines.length > 1 && /\p{L}{2}/u.test(next.text);
}

/** Reads and writes a family's grids as rows between slashes, a row a line, a pipe table, a spreadsheet and JSON. */
export function createGridNotation<P extends GridPuzzle>(spec: GridNotationSpec<P>): Notation<P, Rows> {
  const { title, alphabet, example, makePuzzle, distinctive } = spec;
  const formats = Object.keys(WRITERS);
  const rateByMarks = (typed: string, isClean: boolean): number => {
    if (/^\d*$/.test(typed)) return 0.15;
    if (![...typed].some((field) => alphabet.hasMark(alphabet.read(field) ?? ""))) return 0.1;
    return isClean ? 0.85 : 0.55;
  };
  const rateCertainty = spec.rateCertainty ?? rateByMarks;
  return {
    formats,
    example,
    options: [],
    named: [],
    fields: ["rows"],
    synonyms: { grid: "rows", blocks: "rows", clues: "rows" },
    fromJson: ({ rows, solution }) => ({
      ...makePuzzle(rowsFromJson("rows", rows, alphabet)),
      ...(solution === undefined ? {} : { solution: rowsFromJson("solution", solution, alphabet) }),
    }),
    standsAlone: (text) =>
      (distinctive?.test(text) || /(\/.*){3}/.test(text)) &&
      (rowsOfLine({ number: 1, text }, alphabet)?.every((row) => isRow(row, alphabet)) ?? false),
    continues: (passage, next) => continues(passage, next, alphabet),
    recognise: (passage) =>
      findGrids(passage, alphabet).reduce(
        (most, { lines }) =>
          Math.max(
            most,
            rateCertainty(
              joinTyped(lines),
              lines.every((line) => isRow(line, alphabet)),
            ),
          ),
        0,
      ),
    read: (passage) =>
      findGrids(passage, alphabet).map((found): Reading<P> => {
        const line = found.lines[0].number;
        return attempt(() => {
          const rows = rowsOfGrid(found, alphabet);
          return { line, puzzle: makePuzzle(rows), notes: doubtsAbout(found, rows) };
        }, line);
      }),
    format({ rows }: P, format: string, _: Settings, notes: string[]): string {
      const chosen = readChoice(`the format of a ${title} puzzle`, format, formats);
      if (rows.length === 1 && chosen !== "rows")
        notes.push("this lone row would join a row that follows it. --to rows keeps them apart.");
      return WRITERS[chosen](rows);
    },
    readSolution(text: string): Rows {
      const lines = text.split(/\r?\n/).map((line, k) => ({ number: k + 1, text: cleanLine(line) }));
      const found = findGrids(
        lines.filter((line) => line.text),
        alphabet,
      );
      if (found.length === 1) return rowsOfGrid(found[0], alphabet);
      throw new InputError(`a solution is one full grid, with a slash between its rows, not ${quoted(text)}.`);
    },
  };
}
