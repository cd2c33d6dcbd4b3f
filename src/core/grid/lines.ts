import type { Line } from "../reading/text.ts";
import type { Alphabet } from "./alphabet.ts";

// Cuts a line into cells. A pattern that ends in `$` starts with a lookbehind where it could take quadratic time.

/** A line, cut into the fields that would be its cells if it were a row. */
export interface CutLine extends Line {
  readonly fields: readonly string[];
  /** What parts the fields: pipes, a spreadsheet's separators, spaces, or nothing. */
  readonly parting: "pipes" | "separators" | "spaces" | "none";
  /** How many blank lines come before it. */
  readonly gap: number;
  /** Whether columns of words were taken off beside it. */
  readonly hadRemarks?: boolean;
}

function trimField(field: string): string {
  return field.replace(/^[\s"']+|(?<![\s"'])[\s"']+$/g, "");
}

function splitAtSeparators(text: string): string[] {
  if (!/\p{L}{3}/u.test(text)) return text.split(/[,;]/.test(text) ? /[,;]/ : "\t");
  // A remark in a cell may hold separators: in quotes, or of another kind than the one that parts the cells.
  const plain = text.replace(/"[^"]*"/g, (field) => (/\p{L}{3}/u.test(field) ? field.replace(/[,;]/g, " ") : field));
  return [..."\t;,"].map((mark) => plain.split(mark)).reduce((most, some) => (some.length > most.length ? some : most));
}

/** Splits a line into the columns of a table or a spreadsheet. Any other line is one field. */
export function splitColumns({ number, text }: Line, gap = 0): CutLine {
  if (!/[|│┃║｜,;\t"'[\]]/.test(text)) return { number, text, gap, fields: [text], parting: "none" };
  const bare = text.replace(/[│┃║｜]/g, "|").replace(/^\[+|(?<!\])\]+,?$/g, "");
  if (!bare.includes("|")) {
    const fields = splitAtSeparators(bare).map(trimField);
    return { number, text, gap, fields, parting: fields.length > 1 ? "separators" : "none" };
  }
  const fields = bare
    .replace(/^\s*\||\|[\s,;]*$/g, "")
    .split("|")
    .map((field) => trimField(field.replace(/\*\*(.+)\*\*|\\(.)/, "$1$2")));
  return { number, text, gap, fields, parting: "pipes" };
}

/**
 * Cuts a line of columns into cells. A whole row may lie in one column: in quotes, between two pipes, indented, after a
 * bullet, or in a spreadsheet's first column.
 */
export function splitCells(line: CutLine, alphabet: Alphabet): CutLine {
  const { number, text, gap, fields, parting } = line;
  const filled = fields.length > 1 ? fields.filter(Boolean) : fields;
  const whole = (filled[0] ?? "").replace(/^- (?=\S{2,}$)/, "");
  const isNumber = /^\d+$/.test(whole) && !alphabet.spells(whole);
  if (fields.length > 1 && (filled.length !== 1 || /^.$/u.test(whole) || isNumber)) return line;
  if (parting === "pipes" && whole.length <= 1) return line;
  if (!whole.includes(" ")) return { number, text, gap, fields: [...whole], parting: "none" };
  const cells: string[] = [];
  for (const word of whole.split(" ")) for (const cell of alphabet.spells(word) ? word : [word]) cells.push(cell);
  return { number, text, gap, fields: cells, parting: "spaces" };
}

export function cutLine(line: Line, alphabet: Alphabet, gap = 0): CutLine {
  return splitCells(splitColumns(line, gap), alphabet);
}

export function isRow({ fields }: CutLine, alphabet: Alphabet): boolean {
  return fields.length > 0 && fields.every(alphabet.read);
}

export function isBlank({ fields }: CutLine): boolean {
  return fields.every((field) => field === "");
}

/** Whether a line has the columns of a table or a spreadsheet. */
export function hasColumns({ parting }: CutLine): boolean {
  return parting === "pipes" || parting === "separators";
}

/** Whether two lines have as many fields, parted in the same way. */
export function haveSameForm(line: CutLine, other: CutLine | undefined): boolean {
  return other?.fields.length === line.fields.length && other.parting === line.parting;
}

/** The fields of some lines, run together. */
export function joinFields(...lines: readonly CutLine[]): string {
  return lines.map(({ fields }) => fields.join("")).join("");
}

/** The share of some fields that are cells. A zero counts, since people type it for the letter O. */
export function shareOfCells(fields: readonly string[], alphabet: Alphabet): number {
  return fields.filter((field) => field === "0" || alphabet.read(field)).length / fields.length;
}

/** The rows of a line that holds a whole grid between slashes, perhaps after a label and before a comment. */
export function splitAtSlashes({ number, text: typed }: Line, alphabet: Alphabet): CutLine[] | undefined {
  if (!typed.includes("/")) return undefined;
  // Where a star is a cell, it is no bullet before a row whose cells are spaced.
  const label = alphabet.read("*") && /^\* \S[ /]/.test(typed) ? "" : /^(\d+[.)]|[*•]|[^/]{1,60}:) /;
  const text = typed.replace(label, "").replace(/ (#|\/\/) \p{L}{2}.*$/u, "");
  if (!text.includes("/") || /:|^\/\/|\/\/./.test(text)) return undefined;
  const rows = trimField(text.replace(/(?<![\s,;])[\s,;]+$/, ""))
    .replace(/\/$/, "")
    .split("/")
    .map((row) => cutLine({ number, text: row.trim() }, alphabet));
  const fields: string[] = [];
  for (const row of rows) for (const field of row.fields) fields.push(field);
  const isUnlikeWords = (field: string): boolean => /^\P{L}/u.test(field) || alphabet.hasMark(field);
  return fields.filter(alphabet.read).length > 0.7 * fields.length && fields.some(isUnlikeWords) ? rows : undefined;
}

/** The rows of a line that lists them as words, as JSON or a shell does. */
export function splitList({ number, text }: Line, alphabet: Alphabet): CutLine[] | undefined {
  const words = text.match(/[^\s,;"'[\]]+/g) ?? [];
  if (words.length < 2 || !words.every((word) => word.length > 1 && alphabet.spells(word))) return undefined;
  const typed = words.join("");
  const hasTwoMarks = alphabet.marks.some((one) => alphabet.marks.some((other) => typed.includes(one + other)));
  if (alphabet.isWord(text) || !(/[^\p{L}#-]/u.test(typed) || hasTwoMarks)) return undefined;
  return words.map((word) => cutLine({ number, text: word }, alphabet));
}
