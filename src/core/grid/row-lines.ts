import type { Alphabet } from "./alphabet.ts";
import { type CutLine, hasColumns, haveSameForm, isBlank, isRow, joinFields, shareOfCells } from "./lines.ts";

// Tells the lines that are meant as rows, however mistyped, from the titles and remarks that they may look like.

const RULED = /^(-{3,}|_{3,}|#{3,}|(- ){2,}-)[,;\t]*$|^(-+|#+|•)$/;
/** Cell symbols that are also the end of a sentence, or the start of a heading. */
const PUNCTUATED_WORD = /^[#_-]*\p{L}?\p{Ll}*\.?[#_-]*$|^\p{Ll}*\.{3}$/u;

/** Whether this is a word of a language, such as "by", "Box," or "WINTER", and not a mistyped row, such as "OXZO". */
export function isOrdinaryWord(typed: string, alphabet: Alphabet): boolean {
  const word = /^\(?(\p{L}[\p{L}']+)[.,:!?)]?$/u.exec(typed)?.[1];
  if (!word) return false;
  if (alphabet.spells(word)) return alphabet.isWord(word);
  return /\p{Ll}/u.test(word) || shareOfCells([...word], alphabet) < 0.75;
}

/** Whether a line reads as a word or a heading, such as "Box" or "- Bob", though its letters are all cell symbols. */
export function isWordy(line: CutLine, alphabet: Alphabet): boolean {
  if (hasColumns(line) || !/\p{L}{2}/u.test(line.text)) return false;
  const words = line.text.includes(" ") ? line.text.split(/\.? |\.$/) : [];
  return isRow(line, alphabet) && [line.text, ...words].some(alphabet.isWord);
}

/** Whether the cells at the two ends of a line, around whatever else it has, make up a row or all but one cell of it. */
function wrapsRow(text: string, width: number, alphabet: Alphabet): boolean {
  const typed = [...text.replaceAll(" ", "")];
  const isStray = (character: string): boolean => !alphabet.read(character);
  const cells = [...typed.slice(0, typed.findIndex(isStray)), ...typed.slice(typed.findLastIndex(isStray) + 1)].join(
    "",
  );
  const marks = [...cells].filter((cell) => cell === "." || alphabet.hasMark(cell)).length;
  if (cells.length < width - 1) return false;
  // Words start and end in cell symbols by chance, so among them it takes more.
  const hasWords = /\p{Ll}/u.test(text) || text.split(" ").some((word) => isOrdinaryWord(word, alphabet));
  return hasWords ? marks > 1 && /[.#_]/.test(cells) && !PUNCTUATED_WORD.test(cells) : marks > 0;
}

/** Whether a line has something like a row of this width in it: as a word, or glued to its start or its end. */
function holdsRow(text: string, width: number, alphabet: Alphabet): boolean {
  const isLikeRow = (typed: string, leastShare: number): boolean =>
    typed.length === width &&
    shareOfCells([...typed], alphabet) >= leastShare &&
    !PUNCTUATED_WORD.test(typed) &&
    !isOrdinaryWord(typed, alphabet);
  const spaced = [text.slice(0, 2 * width - 1), text.slice(1 - 2 * width)].filter((end) => /^(\S )+\S$/.test(end));
  return (
    [text.slice(0, width), text.slice(-width)].some((end) => isLikeRow(end, 1) && alphabet.spells(end)) ||
    spaced.some((end) => isLikeRow(end.replaceAll(" ", ""), 0.6)) ||
    text.split(/[\s,;|"]+/).some((word) => isLikeRow(word, /[.#]./.test(word) && width > 3 ? 0.6 : 1))
  );
}

/** Whether a line that is no row was meant as one, given the rows next to it. */
function isMistypedRow(line: CutLine, rows: readonly CutLine[], alphabet: Alphabet): boolean {
  const widths = rows.map(({ fields }) => fields.length).filter((width) => width > 2);
  if (widths.some((width) => holdsRow(line.text, width, alphabet) || wrapsRow(line.text, width, alphabet))) return true;
  const isAlike = rows.some((row) => haveSameForm(line, row));
  const written = line.fields.filter(Boolean);
  const share = shareOfCells(written, alphabet);
  const words = line.parting === "none" ? [] : line.text.split(/[\s,;|"]+/).filter(Boolean);
  const hasWords = words.some((word) => isOrdinaryWord(word, alphabet));
  if (hasColumns(line)) return isAlike ? share > 0 || !hasWords : share > 0.5;
  if (hasWords) {
    // Among words, a letter, a dash or a heading's # is no sign of a row.
    const cells = words.filter((word) => alphabet.spells(word) && !isOrdinaryWord(word, alphabet));
    return cells.length > words.length / 2 && (isAlike || /[^\p{L}\d#-]/u.test(cells.join("")));
  }
  const typed = written.join("");
  const isTitle = /^\p{L}[\p{Ll}\d]*[.:]?$|^#+\d+$/u.test(typed);
  if (!isAlike) return !isTitle && written.length > 2 && share > 0.7;
  if (!/[\p{L}\d]/u.test(typed)) return !/^([=*~+─-╿★☆])\1*$/.test(typed);
  return share > 0.5 || (!isTitle && (share === 0.5 || /[._]./.test(typed)));
}

/** A test for whether a line of a passage, given with its index, is meant as a row. */
export function makeRowTest(lines: readonly CutLine[], alphabet: Alphabet): (line: CutLine, k: number) => boolean {
  const isWhole = lines.map((line) => isRow(line, alphabet));
  const strokes = [..."-_#"].filter((stroke) =>
    lines.some((line, k) => isWhole[k] && line.fields.includes(stroke) && !RULED.test(line.text)),
  );
  return (line, k) => {
    const rows = [k - 1, k + 1].filter((other) => isWhole[other]).map((other) => lines[other]);
    const alike = rows.filter((row) => haveSameForm(line, row));
    const touches = (row: CutLine): boolean => (row.number < line.number ? line : row).gap === 0;
    if (line.parting === "separators" && isBlank(line)) {
      // An empty row of a sheet belongs to the rows next to it, even across a line that is no part of the sheet.
      const isAcross = (step: number): boolean =>
        haveSameForm(line, lines[k + 2 * step]) && !hasColumns(lines[k + step]);
      return rows.some(hasColumns) || [-1, 1].some(isAcross);
    }
    if (RULED.test(line.text)) {
      // Where rows are drawn with its stroke, a ruled line of about their width is a row, unless it underlines a title.
      const isDrawn = strokes.includes(line.text[0]);
      const isUnderline = k > 0 && !isWhole[k - 1] && line.gap === 0;
      const isNear = (row: CutLine): boolean => touches(row) && line.fields.length <= row.fields.length + 1;
      const mayBeMistyped = isDrawn && !isUnderline && line.text[0] !== "#";
      return alike.some((row) => isDrawn || touches(row)) || (mayBeMistyped && rows.some(isNear));
    }
    if (isWordy(line, alphabet)) return alike.length === 2 || alike.some(touches);
    if (isWhole[k]) return true;
    // A grid in digits is found so that it can be refused for that.
    const isDigits = (other?: CutLine): boolean =>
      haveSameForm(line, other) && /^\d{2,}$/.test(joinFields(other ?? line));
    return isMistypedRow(line, rows, alphabet) || (isDigits(line) && [lines[k - 1], lines[k + 1]].some(isDigits));
  };
}
