import type { Line } from "../reading/text.ts";
import type { Alphabet } from "./alphabet.ts";

// A pattern that ends in `$` starts with a lookbehind where it could otherwise take quadratic time.

/** What parts the fields of a line: pipes, a spreadsheet's separators, spaces, or nothing. */
type Parting = "pipes" | "separators" | "spaces" | "none";

/** A line, cut into the fields that would be its cells if it were a row. */
export interface CutLine extends Line {
  readonly fields: readonly string[];
  readonly parting: Parting;
  /** Whether a blank line comes before it. */
  readonly isAfterGap: boolean;
  /** A note for the user, where the line was cut in one of two possible ways. */
  readonly doubt?: string;
}

/** Whether a line frames a table or parts its rows. A Markdown rule of single dashes could be a row, and is none. */
export function isTableRule(text: string): boolean {
  return /^[+=─-╿|:\s-]+$/.test(text) && /[+=─━═]|^[^|]*\|.*(--|:)/.test(text) && !/^(-+=-*|=-+)$/.test(text);
}

function trimField(field: string): string {
  return field.length === 0 ? field : field.replace(/^[\s"']+|(?<![\s"'])[\s"']+$/g, "");
}

function splitAtSeparators(text: string): string[] {
  const hasWords = /\p{L}{3}/u.test(text);
  const tabbed = text.split("\t");
  // A remark in a cell may hold commas: in quotes, or among more tabs than that.
  const plain = hasWords
    ? text.replace(/"[^"]*"/g, (field) => (/\p{L}{3}/u.test(field) ? field.replace(/[,;]/g, " ") : field))
    : text;
  const separated = plain.split(/[,;]/);
  return separated.length === 1 || (hasWords && tabbed.length > separated.length) ? tabbed : separated;
}

/** Splits a line into the columns of a table or a spreadsheet. Any other line is one field. */
export function splitColumns({ number, text }: Line, isAfterGap = false): CutLine {
  if (!/[|│┃║｜,;\t"'[\]]/.test(text)) return { number, text, fields: [text], parting: "none", isAfterGap };
  const bare = text.replace(/[│┃║｜]/g, "|").replace(/^\[+|(?<!\])\]+,?$/g, "");
  if (!bare.includes("|")) {
    const fields = splitAtSeparators(bare).map(trimField);
    return { number, text, fields, parting: fields.length > 1 ? "separators" : "none", isAfterGap };
  }
  const fields = bare
    .replace(/^\s*\||\|[\s,;]*$/g, "")
    .split("|")
    .map((field) => trimField(field.replace(/\*\*(.+)\*\*|\\(.)/, "$1$2")));
  return { number, text, fields, parting: "pipes", isAfterGap };
}

/**
 * Cuts a line of columns into cells. A whole row may lie in one column: in quotes, between two pipes, indented, or in
 * a spreadsheet's first column.
 */
export function splitCells(line: CutLine, alphabet: Alphabet): CutLine {
  const { number, text, fields, parting, isAfterGap, doubt } = line;
  const filled = fields.length > 1 ? fields.filter(Boolean) : fields;
  const [whole = ""] = filled;
  const isNumber = /^\d+$/.test(whole) && !alphabet.spells(whole);
  if (fields.length > 1 && (filled.length !== 1 || /^.$/u.test(whole) || isNumber)) return line;
  if (parting === "pipes" && whole.length <= 1) return line;
  if (!whole.includes(" ")) return { number, text, fields: [...whole], parting: "none", isAfterGap, doubt };
  const cells: string[] = [];
  for (const word of whole.split(" ")) for (const cell of alphabet.spells(word) ? word : [word]) cells.push(cell);
  return { number, text, fields: cells, parting: "spaces", isAfterGap, doubt };
}

export function cut(line: Line, alphabet: Alphabet): CutLine {
  return splitCells(splitColumns(line), alphabet);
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

/** Whether a line reads as a word or a heading, such as "Box" or "- Bob", though its letters are all cell symbols. */
export function isWordy(line: CutLine, alphabet: Alphabet): boolean {
  if (hasColumns(line)) return false;
  if (alphabet.isWord(line.text)) return true;
  const isWord = (word: string): boolean => alphabet.isWord(word.replace(/\.$/, ""));
  return line.parting === "spaces" && isRow(line, alphabet) && line.text.split(" ").some(isWord);
}

/** Whether two lines have as many fields, parted in the same way. */
export function haveSameForm(line: CutLine, other: CutLine | undefined): boolean {
  return other?.fields.length === line.fields.length && other.parting === line.parting;
}

/** The fields of some lines, run together. */
export function joinTyped(lines: readonly CutLine[]): string {
  return lines.map(({ fields }) => fields.join("")).join("");
}

/** The rows of a line that holds a whole grid between slashes, perhaps after a label and before a comment. */
export function splitAtSlashes({ number, text: typed }: Line, alphabet: Alphabet): CutLine[] | undefined {
  if (!typed.includes("/")) return undefined;
  const label = /^(\d+[.)]|[*•]|[^/]{1,60}:) /;
  const text = typed.replace(label, "").replace(/ (#|\/\/) \p{L}{2}.*$/u, "");
  if (!text.includes("/") || /:|^\/\/|\/\/./.test(text)) return undefined;
  const rows = trimField(text.replace(/(?<![\s,;])[\s,;]+$/, ""))
    .replace(/\/$/, "")
    .split("/")
    .map((row) => cut({ number, text: row.trim() }, alphabet));
  let [all, cells] = [0, 0];
  for (const { fields } of rows) [all, cells] = [all + fields.length, cells + fields.filter(alphabet.read).length];
  const isUnlikeWords = (field: string): boolean => /^\P{L}/u.test(field) || alphabet.hasMark(field);
  return cells > all * 0.7 && rows.some(({ fields }) => fields.some(isUnlikeWords)) ? rows : undefined;
}

/** The rows of a line that lists them as words, as JSON or a shell does. */
export function splitList({ number, text }: Line, alphabet: Alphabet): CutLine[] | undefined {
  const words = text.match(/[^\s,;"'[\]]+/g) ?? [];
  if (words.length < 2 || !words.every((word) => word.length > 1 && alphabet.spells(word))) return undefined;
  const typed = words.join("");
  const hasTwoMarks = alphabet.marks.some((one) => alphabet.marks.some((other) => typed.includes(one + other)));
  if (alphabet.isWord(text) || !(/[^\p{L}#-]/u.test(typed) || hasTwoMarks)) return undefined;
  return words.map((word) => cut({ number, text: word }, alphabet));
}
