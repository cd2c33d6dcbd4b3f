import type { Alphabet } from "./alphabet.ts";
import { type CutLine, hasColumns, haveSameForm, isRow, joinTyped } from "./lines.ts";

// A slip is a mistyped row. It stays in its grid and is refused there, whereas a remark is passed over.

function splitWords({ text }: CutLine): string[] {
  return text.match(/[^\s,;|"]+/g) ?? [];
}

function countCells(fields: Iterable<string>, alphabet: Alphabet): number {
  let cells = 0;
  for (const field of fields) if (field && alphabet.read(field)) cells++;
  return cells;
}

/**
 * Whether this is a word of a language, such as "by", "Box," or "WINTER", and not a row with a slip, such as "OXZO".
 */
export function isOrdinaryWord(typed: string, alphabet: Alphabet): boolean {
  const word = /^\(?(\p{L}[\p{L}']+)[.:!?)]?$/u.exec(typed)?.[1];
  if (!word) return false;
  if (alphabet.spells(word)) return alphabet.isWord(word);
  return /\p{Ll}/u.test(word) || countCells(word, alphabet) < 0.75 * word.length;
}

/** Whether a line starts with about as many cells as a row has, or has a word that looks like a whole row. */
function holdsRow(words: readonly string[], width: number, alphabet: Alphabet): boolean {
  const isCells = (word: string): boolean => alphabet.spells(word) && !isOrdinaryWord(word, alphabet);
  const end = words.findIndex((word) => !isCells(word));
  const lead = words.slice(0, end < 0 ? undefined : end).filter((word) => word !== "-");
  const start = lead.join("");
  if (start.length >= Math.max(3, width - 1) && !/^([#_-]+|\.{3})$/.test(start)) return true;
  return words.some(
    (word) =>
      word.length === width &&
      width > 3 &&
      !/^[#_-]+$/.test(word) &&
      (isCells(word) || (/[.#]./.test(word) && countCells(word, alphabet) > width / 2)),
  );
}

/** Whether a line that is no row was meant as one. `neighbour` is the nearest row of the grid that it touches. */
export function isSlip(line: CutLine, neighbour: CutLine | undefined, alphabet: Alphabet): boolean {
  const { fields, parting } = line;
  const isAlike = haveSameForm(line, neighbour);
  const words = parting === "none" ? [] : splitWords(line);
  if (neighbour && holdsRow(words, neighbour.fields.length, alphabet)) return true;
  const written = fields.filter(Boolean);
  const symbols = written.filter((field) => alphabet.read(field) || field === "0").length;
  if (!(isAlike && hasColumns(line)) && symbols === 0) return false;
  if (parting === "spaces" && words.some((word) => isOrdinaryWord(word, alphabet))) {
    // Among words, a letter, a dash or a heading's # is no sign of a row.
    const cells = words.filter((word) => alphabet.spells(word) && !isOrdinaryWord(word, alphabet));
    const hasSign = cells.some((cell) => /[^\p{L}\d#-]/u.test(cell));
    return cells.length > words.length / 2 && (hasSign || (isAlike && words.length === fields.length));
  }
  if (written.some((field) => field.length > 2)) return symbols > 1 && symbols >= fields.length / 2;
  if (hasColumns(line)) return isAlike || symbols > written.length / 2;
  const typed = written.join("");
  if (isAlike && /^\d*\.[\d.]+$/.test(typed)) return true;
  const isTitle = /^\p{L}[\p{Ll}\d]*[.:]?$/u.test(typed) || /^#+\d+$/.test(typed);
  if (!isAlike) return !isTitle && written.length > 2 && symbols > written.length * 0.7;
  return symbols > written.length / 2 || (!isTitle && symbols >= (/[\p{L}\d]/u.test(typed) ? written.length / 2 : 1));
}

/** Whether a slip that touches no row is still too much like a puzzle to pass over, as "X#.O/..../X.O.:" is. */
export function isLoneSlip(line: CutLine, alphabet: Alphabet): boolean {
  const typed = joinTyped([line]);
  return /\..*\./.test(typed) && alphabet.hasMark(typed) && countCells(typed, alphabet) > 0.7 * typed.length;
}

/** The row that a line starts with, if words follow it and `neighbour` is as wide. Otherwise the line as it is. */
export function removeRemark(line: CutLine, neighbour: CutLine | undefined, alphabet: Alphabet): CutLine {
  const width = neighbour?.fields.length ?? 0;
  if (width < 2 || line.parting !== "spaces" || line.fields.length <= width || isRow(line, alphabet)) return line;
  const start = { ...line, fields: line.fields.slice(0, width) };
  const [typed, remark] = [joinTyped([start]), line.fields.slice(width).join(" ")];
  if (!isRow(start, alphabet) || !/[^#-]/.test(typed) || /^\p{L}\p{Ll}+ /u.test(line.text)) return line;
  // The row is written in one piece or a cell at a time, which "# Box of tricks" is not.
  const words = splitWords(line);
  const isWhole = words.includes(typed) && !isOrdinaryWord(typed, alphabet);
  const isSpaced = neighbour?.parting !== "none" && line.text.includes(start.fields.join(" "));
  const isApart = /\p{L}{2}/u.test(remark) && remark[0] !== "." && !alphabet.marks.includes(line.fields[width]);
  return isApart && (isWhole || isSpaced) ? start : line;
}
