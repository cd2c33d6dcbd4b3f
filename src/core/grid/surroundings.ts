import type { Line } from "../reading/text.ts";
import type { Alphabet } from "./alphabet.ts";
import {
  type CutLine,
  cutLine,
  hasColumns,
  haveSameForm,
  isBlank,
  isRow,
  joinFields,
  splitCells,
  splitColumns,
} from "./lines.ts";
import { isOrdinaryWord } from "./row-lines.ts";

// Takes off what people put around a grid's cells: a table's rules, labels, margins, and remarks beside the rows.

/** The first column of a grid, and the one after its last. */
type Span = readonly [start: number, end: number];

/** Whether a line frames a table or parts its rows. A Markdown rule of single dashes could be a row, and is none. */
function isTableRule(text: string): boolean {
  return /^[+=─-╿|:\s-]+$/.test(text) && /[+=─━═]|^[^|]*\|.*(--|:)/.test(text) && !/^(-+=-*|=-+)$/.test(text);
}

/** Takes out Markdown's rule under a table's head, `|-|-|`, if no other line has a dash. */
function removeHeadRule(table: CutLine[]): CutLine[] {
  const isRule = table[1]?.parting === "pipes" && /^-+$/.test(joinFields(table[1]));
  return isRule && table.every(({ fields }, k) => k === 1 || !fields.includes("-")) ? table.toSpliced(1, 1) : table;
}

/** Takes off the columns that hold words and no cell. A blank one beside them goes too, if that leaves a square. */
function removeRemarkColumns(table: CutLine[], alphabet: Alphabet): CutLine[] {
  const isWords = (field: string): boolean =>
    /\p{L}{3}|\p{Ll}{2}|\p{Lo}{2}|^OK$/u.test(field) &&
    field.split(/[\s,;/-]+/).some((word) => isOrdinaryWord(word, alphabet));
  if (!table.some(({ fields }) => fields.some(isWords))) return table;
  const isCell = (field: string): boolean => field !== "" && alphabet.spells(field) && !isWords(field);
  const rows = table.filter(({ fields }) => fields.some(isCell));
  if (rows.length === 0) return table;
  const first = rows.reduce((least, { fields }) => Math.min(least, fields.findIndex(isCell)), Infinity);
  const last = rows.reduce((most, { fields }) => Math.max(most, fields.findLastIndex(isCell)), 0);
  const findSpan = (lines: readonly CutLine[]): Span => {
    const columns = lines.flatMap(({ fields }) => fields.flatMap((field, x) => (isWords(field) ? x : [])));
    return columns.reduce<Span>(
      ([start, end], x) => [x < first ? Math.max(start, x + 1) : start, x > last ? Math.min(end, x) : end],
      [0, Infinity],
    );
  };
  const keep = (lines: readonly CutLine[], span: Span): CutLine[] => {
    const kept = new Set(lines);
    return table.map((line) =>
      kept.has(line) ? { ...line, fields: line.fields.slice(...span), hadRemarks: true } : line,
    );
  };

  // Words above or below all cells may be a title, or a remark on an empty row. A square grid decides.
  const [top, bottom] = [rows[0].number, rows[rows.length - 1].number];
  const inner = table.filter((line) => (line.number >= top && line.number <= bottom) || isBlank(line));
  const spans = [findSpan(inner), findSpan(table)].filter(([start, end]) => start > 0 || end < Infinity);
  for (const [start, end] of rows[0].fields.some((field) => field.length > 1 && isCell(field)) ? [] : spans) {
    const isEmptyRow = ({ fields }: CutLine): boolean =>
      !fields.slice(start, end).some(Boolean) && !fields.some((field) => /^(note|remark|comment)s?\W?$/i.test(field));
    const outer = table.filter((line) => (line.number >= top && line.number <= bottom) || isEmptyRow(line));
    const width = (end < Infinity ? end : rows[0].fields.length) - start;
    const [square, spaced] = [0, 1].map((spare) => [inner, outer].find(({ length }) => length === width - spare));
    if (square) return keep(square, [start, end]);
    if (spaced && end < Infinity && last + 1 < end) return keep(spaced, [start, end - 1]);
    if (spaced && start > 0 && start < first) return keep(spaced, [start + 1, end]);
  }
  const [start, end] = findSpan(inner);
  return start > 0 || end < Infinity ? keep(inner, [start, end]) : table;
}

/** How many of `count` labels follow on from the first: as A, B, C, or as 0, 1, 2, or as 1, 2, 3. */
function measureSequence(count: number, labelAt: (k: number) => string): number {
  const bare = (k: number): string => (labelAt(k) ?? "").replace(/^[rc](?=\d)|(?<=\d)[.:)]$/gi, "").toUpperCase();
  const first = count > 1 && labelAt(0) ? bare(0) : "";
  if (first !== "A" && first !== "0" && first !== "1") return 0;
  const expected = (k: number): string => (first === "A" ? String.fromCharCode(65 + k) : `${Number(first) + k}`);
  let length = 1;
  while (length < count && bare(length) === expected(length)) length++;
  return length;
}

/** Takes off a header that labels the columns, and the labels of rows. */
function removeLabels(lines: readonly CutLine[], alphabet: Alphabet): CutLine[] {
  const isWholeRow = (line: CutLine): boolean => isRow(line, alphabet);
  const bare = lines.filter((line, k) => {
    if (line.parting === "none" || !lines[k + 1] || isWholeRow(line)) return true;
    const labels = line.fields.filter((field) => field && !isOrdinaryWord(field, alphabet));
    const isHeader = labels.length > 1 && measureSequence(labels.length, (x) => labels[x]) === labels.length;
    return !isHeader || /^\d{3,}$/.test(joinFields(lines[k + 1]));
  });
  for (let start = 0; start < bare.length; start++) {
    const labelAt = (k: number): string => (bare[start + k].parting === "none" ? "" : bare[start + k].fields[0]);
    const labelled = bare.slice(start, start + measureSequence(bare.length - start, labelAt));
    const rows = labelled.map((line) => ({
      ...line,
      text: line.text.replace(/^\w+\S? /, ""),
      fields: line.fields.slice(1),
    }));
    // Where digits are marks, rows that start with 0 and 1 are whole as they stand.
    if (rows.length > 1 && rows.some(isWholeRow) && !labelled.every(isWholeRow))
      for (const [k, row] of rows.entries()) bare[start + k] = row;
    start += Math.max(0, rows.length - 1);
  }
  return bare;
}

/** A spreadsheet that spells its empty cells has blank ones only around its grids, and between them. */
function removeMargins(lines: readonly CutLine[], alphabet: Alphabet): readonly CutLine[] {
  const isSheetRow = (line: CutLine): boolean => line.parting === "separators" && isRow(line, alphabet);
  const rows = lines.filter((line) => isSheetRow(line) && !isBlank(line));
  if (!rows.some(({ fields }) => fields.some((field) => field && alphabet.read(field) === "."))) return lines;
  const outlines = rows.map(({ fields }) =>
    fields
      .map((field) => (field ? "x" : " "))
      .join("")
      .trimEnd(),
  );
  const isSolid = (outline: string, k: number): boolean =>
    /^ *x+$/.test(outline) && (rows.length === 1 || outline === outlines[k - 1] || outline === outlines[k + 1]);
  if (!outlines.every(isSolid)) return lines;
  const isSpacer = (line?: CutLine): boolean => line !== undefined && isSheetRow(line) && isBlank(line);
  return lines.flatMap((line, k) => {
    if (!isSheetRow(line)) return line;
    return isBlank(line)
      ? []
      : { ...line, fields: line.fields.filter(Boolean), gap: isSpacer(lines[k - 1]) ? 1 : line.gap };
  });
}

/** Takes the words off the end of each row that has some, if the line above or below is about as wide. */
function removeRowRemarks(lines: readonly CutLine[], alphabet: Alphabet): CutLine[] {
  const starts = lines.map((line) => {
    if (isRow(line, alphabet) || line.parting !== "spaces") return line;
    const words = line.text.split(" ");
    const end = words.findIndex((word) => !alphabet.spells(word) || isOrdinaryWord(word, alphabet));
    const hasWords = end > 0 && words.slice(end).some((word) => isOrdinaryWord(word, alphabet));
    return hasWords ? cutLine({ number: line.number, text: words.slice(0, end).join(" ") }, alphabet, line.gap) : line;
  });
  return starts.map((start, k) => {
    if (start === lines[k]) return start;
    const near = [k - 1, k + 1].filter((other) => starts[other] && isRow(starts[other], alphabet));
    // A last # or dash starts the remark, unless a row next to it surely has a cell there.
    const hasLastCell = (other: number): boolean =>
      starts[other] === lines[other] || !/ [#-]$/.test(starts[other].text);
    const endsInCell = near.some((other) => hasLastCell(other) && haveSameForm(start, starts[other]));
    const row = endsInCell ? start : cutLine({ ...start, text: start.text.replace(/ [#-]$/, "") }, alphabet, start.gap);
    const isPunctuation = /^([#_ -]+|\.{3})$/.test(row.text);
    const fits = ({ fields, text }: CutLine): boolean =>
      isPunctuation
        ? fields.length === row.fields.length &&
          row.text[0] !== "#" &&
          (row.text === "..." || text.includes(row.text[0]))
        : row.fields.length > (fields.length === row.fields.length ? 1 : 2) && row.fields.length >= fields.length - 1;
    return near.some((other) => fits(starts[other])) ? row : lines[k];
  });
}

/** A passage's lines, each cut into cells, without what surrounds the cells. */
export function cutPassage(passage: readonly Line[], alphabet: Alphabet): CutLine[] {
  const tables: CutLine[][] = [];
  passage.forEach((typed, k) => {
    if (isTableRule(typed.text)) return;
    const line = splitColumns(typed, k > 0 ? typed.number - passage[k - 1].number - 1 : 0);
    const table = tables.at(-1);
    const isNextTable = line.gap > 0 && table?.[1]?.gap === 0;
    if (table?.[0].parting === line.parting && !isNextTable) table.push(line);
    else tables.push([line]);
  });
  const lines = tables
    .flatMap((table) => (hasColumns(table[0]) ? removeRemarkColumns(removeHeadRule(table), alphabet) : table))
    .map((line) => splitCells(line, alphabet));
  return removeRowRemarks(removeMargins(removeLabels(lines, alphabet), alphabet), alphabet);
}
