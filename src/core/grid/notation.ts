import { refuseDraftMark } from "../contract/draft.ts";
import type { Notation, Reading } from "../contract/family.ts";
import { readChoice, type Settings } from "../contract/options.ts";
import type { SourceSettings } from "../contract/settings.ts";
import { attempt, InputError } from "../errors.ts";
import { rememberLatest } from "../reading/memo.ts";
import { refuseLine } from "../reading/remarks.ts";
import { cleanLine, type Line } from "../reading/text.ts";
import { quoted } from "../words.ts";
import type { Alphabet } from "./alphabet.ts";
import { checkRows } from "./check-rows.ts";
import { listDoubts, refuseDoubts, refuseSpacesAsCells } from "./doubts.ts";
import { continuesGrid, type FoundGrid, findGrids } from "./find-grids.ts";
import { isRow, joinFields, shareOfCells, splitAtSlashes } from "./lines.ts";
import type { GridPuzzle, Rows } from "./rows.ts";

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

function readRows(grid: FoundGrid, alphabet: Alphabet): Rows {
  const { lines, size } = grid;
  if (size && lines.length === 0) throw refuseLine(size);
  refuseSpacesAsCells(grid, alphabet);
  const rows = checkRows(
    lines.map(({ fields }) => fields),
    alphabet,
    (row) => lines[row].number,
  );
  refuseDoubts(grid, alphabet);
  return rows;
}

/** The notation for one alphabet. */
function makeNotation<P extends GridPuzzle>(spec: GridNotationSpec<P>): Notation<P, Rows> {
  const { title, alphabet, example, makePuzzle, distinctive } = spec;
  const formats = Object.keys(WRITERS);
  const rateByMarks = (typed: string, isClean: boolean): number => {
    if (/^\d*$/.test(typed)) return 0.15;
    if (![...typed].some((field) => alphabet.hasMark(alphabet.read(field) ?? ""))) return 0.1;
    return isClean ? 0.85 : 0.55;
  };
  const rateCertainty = spec.rateCertainty ?? rateByMarks;
  const rateGrid = ({ lines }: FoundGrid): number => {
    const typed = lines.map((line) => joinFields(line)).join("");
    const rows = lines.filter((line) => isRow(line, alphabet)).length;
    const isLikely = rows > 0 || (lines.length > 1 && /^[0-3]+$/.test(typed));
    const isMistyped = /\..*\./.test(typed) && shareOfCells([...typed], alphabet) > 0.7;
    return isLikely || isMistyped ? rateCertainty(typed, rows === lines.length) : 0;
  };
  // A passage is first recognised and then read, and both need its grids.
  const findOnce = rememberLatest((passage: readonly Line[]) => findGrids(passage, alphabet), 1);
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
      (distinctive?.test(text) || text.split("/", 4).length > 3) &&
      (splitAtSlashes({ number: 1, text }, alphabet)?.every((row) => isRow(row, alphabet)) ?? false),
    continues: (passage, next) => continuesGrid(passage, next, alphabet),
    recognise: (passage) => findOnce(passage).reduce((most, grid) => Math.max(most, rateGrid(grid)), 0),
    read: (passage) =>
      findOnce(passage).map((grid, k, grids): Reading<P> => {
        const line = (grid.size ?? grid.lines[0]).number;
        const read = (): Reading<P> => ({
          line,
          puzzle: makePuzzle(readRows(grid, alphabet)),
          notes: listDoubts(grid, grids[k - 1]),
        });
        return attempt(read, line);
      }),
    format({ rows }: P, format: string, _: Settings, notes: string[]): string {
      const chosen = readChoice(`the format of a ${title} puzzle`, format, formats);
      if (rows.length === 1 && chosen !== "rows")
        notes.push("this lone row would join a row that follows it. ‹to› rows keeps them apart.");
      return WRITERS[chosen](rows);
    },
    readSolution(text: string): Rows {
      const lines = text.split(/\r?\n/).map((line, k) => ({ number: k + 1, text: cleanLine(line) }));
      const found = findGrids(
        lines.filter((line) => line.text),
        alphabet,
      );
      if (found.length === 1) return readRows(found[0], alphabet);
      throw new InputError(`a solution is one full grid, with a slash between its rows, not ${quoted(text)}.`);
    },
  };
}

/**
 * Reads and writes a family's grids as rows between slashes, a row a line, a pipe table, a spreadsheet and JSON.
 * A draft's marks, such as a star, are also ornaments. So a text is only taken for a draft if it is no puzzle.
 */
export function createGridNotation<P extends GridPuzzle>(spec: GridNotationSpec<P>): Notation<P, Rows> {
  const { draftMarks, forDrafts } = spec.alphabet;
  const plain = makeNotation(spec);
  if (draftMarks.length === 0) return plain;
  const drafts = makeNotation({ ...spec, alphabet: forDrafts });
  const findMark = (text: string): string | undefined => draftMarks.find((mark) => text.includes(mark));
  const isPuzzle = (reading: Reading<P>): boolean => !(reading instanceof InputError);
  /** A passage's readings with each draft refused, if it holds one. */
  const refuseDrafts = (passage: readonly Line[]): Reading<P>[] | undefined => {
    if (!passage.some(({ text }) => findMark(text))) return undefined;
    const asPuzzles = plain.read(passage, {});
    if (asPuzzles.length > 0 && asPuzzles.every(isPuzzle)) return undefined;
    const asDrafts = drafts.read(passage, {});
    const refused = asDrafts.map((reading) => {
      const rows = reading instanceof InputError ? [] : reading.puzzle.rows;
      const mark = rows.length > 1 && new Set(rows.join("")).size > 1 && findMark(rows.join(""));
      if (!mark) return reading;
      const line = passage.find(({ number, text }) => number >= (reading.line ?? 0) && text.includes(mark));
      return refuseDraftMark(mark, line?.number);
    });
    return refused.some((reading, k) => reading !== asDrafts[k]) ? refused : undefined;
  };
  return {
    ...plain,
    fromJson(value: Settings, { asDraft }: SourceSettings = {}): P {
      const mark = findMark(JSON.stringify(value.rows ?? ""));
      const puzzle = (mark ? drafts : plain).fromJson(value);
      if (mark && !asDraft) throw refuseDraftMark(mark);
      return puzzle;
    },
    standsAlone: (text) => plain.standsAlone(text) || (findMark(text) !== undefined && drafts.standsAlone(text)),
    continues: (passage, next, settings) => (settings.asDraft ? drafts : plain).continues(passage, next, settings),
    recognise: (passage, settings) =>
      (settings.asDraft || refuseDrafts(passage) ? drafts : plain).recognise(passage, settings),
    read: (passage, settings) =>
      settings.asDraft ? drafts.read(passage, settings) : (refuseDrafts(passage) ?? plain.read(passage, settings)),
  };
}
