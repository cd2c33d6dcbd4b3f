import type { Line } from "../reading/text.ts";
import type { Alphabet } from "./alphabet.ts";

/** A line, cut into the fields that would be its cells if it were a row. */
export interface CutLine extends Line {
  readonly fields: readonly string[];
  /** What parts the fields: pipes, a spreadsheet's separators, spaces, or nothing. */
  readonly parting: "pipes" | "separators" | "spaces" | "none";
  readonly isAfterGap?: boolean;
}

/** A line that frames a table or parts its rows. A Markdown rule of single dashes could be a row, and is not one. */
export function isRule(text: string): boolean {
  return /^[+=─-╿|:\s-]+$/.test(text) && /[+=─━═]|\|.*(--|:)/.test(text);
}

function trimField(field: string): string {
  return field.replace(/^[\s"']+|[\s"']+$/g, "");
}

export function cut(line: Line, alphabet: Alphabet): CutLine {
  const text = line.text.replace(/[│┃║｜]/g, "|").replace(/^\[+|\]+,?$/g, "");
  const isPiped = text.includes("|");
  const parted = isPiped
    ? text.replace(/^\s*\||\|[\s,;]*$/g, "").split("|")
    : text.split(text.includes("\t") && !/[,;]/.test(text) ? "\t" : /[,;]/);
  const fields = parted.map((field) => trimField(isPiped ? field.replace(/\*\*(.+)\*\*|\\(.)/, "$1$2") : field));
  const filled = fields.filter(Boolean);
  // A whole row may lie in one field: in quotes, between two pipes, indented, or in a spreadsheet's first column.
  if (fields.length > 1 && (filled.length !== 1 || [...filled[0]].length === 1 || /^\d+$/.test(filled[0]))) {
    return { ...line, fields, parting: isPiped ? "pipes" : "separators" };
  }
  const whole = filled[0] ?? "";
  if (isPiped && whole.length <= 1) return { ...line, fields: [whole], parting: "pipes" };
  const words = whole.split(" ");
  if (words.length === 1) return { ...line, fields: [...whole], parting: "none" };
  return {
    ...line,
    fields: words.flatMap((word) => ([...word].every(alphabet.read) ? [...word] : word)),
    parting: "spaces",
  };
}

export function isRow({ fields }: CutLine, alphabet: Alphabet): boolean {
  return fields.length > 0 && fields.every(alphabet.read);
}

/** Whether the fields number columns: 1, 2, 3 or A, B, C, perhaps after a blank corner. */
export function isHeader({ fields, parting }: CutLine): boolean {
  const labels = fields[0] === "" ? fields.slice(1) : fields;
  return parting !== "none" && labels.length > 1 && isSequence(labels);
}

export function isSequence(labels: readonly string[]): boolean {
  const letters = labels.every((label, k) => label.toUpperCase() === String.fromCharCode(65 + k));
  return (
    letters ||
    [0, 1].some((first) => labels.every((label, k) => label.replace(/^[rc]|[.:)]$/gi, "") === `${first + k}`))
  );
}

/** The rows of a line that holds a whole grid: between slashes. */
export function rowsOfLine(line: Line, alphabet: Alphabet): CutLine[] | undefined {
  const text = line.text.replace(/^(\d+[.)]|[*•]|[^/]{1,60}:) /, "").replace(/ (#|\/\/) \p{L}{2}.*$/u, "");
  if (!text.includes("/") || /:|^\/\/|\/\/./.test(text)) return undefined;
  const rows = trimField(text.replace(/[\s,;]+$/, ""))
    .replace(/\/$/, "")
    .split("/")
    .map((row) => cut({ ...line, text: row.trim() }, alphabet));
  const fields = rows.flatMap((row) => row.fields);
  return fields.filter(alphabet.read).length > fields.length * 0.7 &&
    fields.some((field) => /^\P{L}/u.test(field) || alphabet.hasMark(field))
    ? rows
    : undefined;
}

/** The rows of a line that lists them as words, as JSON or a shell does. */
export function rowsOfList(line: Line, alphabet: Alphabet): CutLine[] | undefined {
  const rows = (line.text.match(/[^\s,;"'[\]]+/g) ?? []).map((text) => cut({ ...line, text }, alphabet));
  const isList =
    rows.length > 1 && rows.every((row) => row.fields.length > 1 && row.parting === "none" && isRow(row, alphabet));
  const typed = joinTyped(rows);
  const hasTwoMarks = alphabet.marks.some((one) => alphabet.marks.some((other) => typed.includes(one + other)));
  return isList && (/[^\p{L}#-]/u.test(typed) || hasTwoMarks) ? rows : undefined;
}

/** The fields of some lines, run together. */
export function joinTyped(lines: readonly CutLine[]): string {
  return lines.map(({ fields }) => fields.join("")).join("");
}

export function isBlank({ fields }: CutLine): boolean {
  return fields.every((field) => field === "");
}

/** Whether a line reads as a word or a heading, such as "Box" or "# Ox", though its letters are all cell symbols. */
export function isWordy({ text, parting }: CutLine, alphabet: Alphabet): boolean {
  return (parting === "none" || parting === "spaces") && alphabet.isWord(text);
}
