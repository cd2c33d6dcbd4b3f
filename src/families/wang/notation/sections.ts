import type { Size } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import { isComment, isRemark, removeComment } from "../../../core/reading/remarks.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { findOrder } from "./side-order.ts";

// Finds the boards and sets of a plain list among its titles, headings and remarks.

export interface ListLine extends Line {
  /** Its words, without its comment. */
  readonly words: readonly string[];
}

/** One board or set. */
export interface Section {
  /** The line that gives its size, or the length of its side. */
  header?: ListLine;
  /** The lines that must be its tiles. */
  readonly lines: ListLine[];
  /** The remarks and comments around them, which may name the order of the sides. */
  readonly headings: Line[];
  readonly notes: string[];
}

/** Words that titles have, and that are nobody's names for colours. */
const TITLE_WORD =
  /^(of|by|the|and|in|for|from|to|with|my|no\.?|x|tiles?|pieces|colou?rs|sets?|puzzle|page|version|size)$/i;

const YEAR = /^(19|20)\d\d$/;

const splitWords = rememberLatest((text): readonly string[] => removeComment(text).match(/[^\s,;|"]+/g) ?? []);

export function splitLine({ number, text }: Line): ListLine {
  return { number, text, words: splitWords(text) };
}

/** `6 4` or `6x4`. */
export function findSize({ words }: ListLine): Size | undefined {
  const [, width, height] = (words.length <= 3 && /^(\d{1,3}) ?[ x×] ?(\d{1,3})$/i.exec(words.join(" "))) || [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

/** The board that a line announces: by its size, or by a lone number for its side. A lone 0 announces none. */
export function findBoardSize(line: ListLine): Size | undefined {
  const side = line.words.length === 1 && /^\d\d?$/.test(line.words[0]) ? Number(line.words[0]) : undefined;
  return side === undefined ? findSize(line) : { width: side, height: side };
}

export function countCells(size: Size | undefined): number | undefined {
  return size && size.width * size.height;
}

/** A whole number, a wildcard or a draft's blank, perhaps mistyped. "1." numbers a paragraph, and is none. */
export function isNumberLike(word: string): boolean {
  return /^([-+]?\d[\w.]*|[*?]|(?=.*\d)[\d?]{4})$/.test(word) && !/^\d+\.$/.test(word);
}

/** Whether most words of a line are numbers, and they are no title's, as in "Size 3 3" or "Made 2024 03 01". */
export function isMostlyNumbers({ words }: ListLine): boolean {
  const bare = words.length > 2 ? words.map((word) => word.replace(/^[[(]|[\])]$/, "")) : words;
  if (bare.filter(isNumberLike).length * 2 <= words.length) return false;
  const isTitled = /^\p{Lu}\p{L}{2}/u.test(words[0]) || TITLE_WORD.test(words[0]);
  return !isTitled || (words.length === 4 && !words.some((word) => YEAR.test(word)));
}

/** Whether each word of a line is a tile, whose four colours are its characters. */
export function isRunTogether({ words }: ListLine): boolean {
  return words.length > 0 && words.every((word) => word.length === 4);
}

/** A test for the lines that are meant as tiles, though they have words. It goes by the colours that other lines have. */
function makeTileTest(lines: readonly ListLine[], runsTogether: boolean): (line: ListLine) => boolean {
  const isShaped = (line: ListLine): boolean => line.words.length === 4 || (runsTogether && isRunTogether(line));
  const listColors = (line: ListLine): string[] =>
    (runsTogether && isRunTogether(line) ? [...line.words.join("")] : line.words).map((name) =>
      name.replace(/^-/, "").toLowerCase(),
    );
  const uses = new Map<string, number>();
  for (const line of lines.filter(isShaped))
    for (const color of new Set(listColors(line))) uses.set(color, (uses.get(color) ?? 0) + 1);
  const hasNumbers = lines.some((line) => isMostlyNumbers(line) && !findBoardSize(line));
  const hasRuns = runsTogether && lines.some((line) => isRunTogether(line) && isMostlyNumbers(line));
  return (line) => {
    const { words } = line;
    if (isMostlyNumbers(line) && `${words}` !== "?") return true;
    if (runsTogether && words.length > 0 && words.every((word) => word === "????")) return true;
    if (!words.some((word) => /[\p{L}\d\p{So}]/u.test(word))) return false;
    // Among tiles of four digits, so is a line that starts with one, or that has one which is no year.
    if (hasRuns && words.some((word, k) => /\d{4}$/.test(word) && (k === 0 || !YEAR.test(word)))) return true;
    const colors = listColors(line);
    const known = colors.filter((color) => (uses.get(color) ?? 0) > Number(isShaped(line)));
    const hasKnownWord = known.some((color) => !isNumberLike(color) && !TITLE_WORD.test(color));
    if (findOrder(line)) return isShaped(line) && known.length >= 3;
    const text = words.slice(0, 40).join(" ");
    if (!/\d[-/:]\d\d?[-/:]\d/.test(text) && /(\d -?){3}\d|\d( -?\d+){3}/.test(text)) return true;
    if (!isShaped(line)) return hasKnownWord && known.length >= (words.length < 4 ? 2 : 3);
    if (hasKnownWord || new Set(colors).size < colors.length) return words.length === 4 || !hasNumbers;
    if (words.length !== 4 || words.some((word) => TITLE_WORD.test(word) || YEAR.test(word))) return false;
    return known.length >= 2 || words.every((word) => word.length <= 2 || /^[-\p{Ll}\d_]+$/u.test(word));
  };
}

/** What looks like a header between two boards that are both incomplete is a tile that lacks some sides. */
function refuseShortTiles(sections: readonly Section[], runsTogether: boolean): void {
  const countTiles = (line: ListLine): number => (runsTogether && isRunTogether(line) ? line.words.length : 1);
  const isComplete = ({ header, lines }: Section): boolean =>
    countCells(header && findBoardSize(header)) === lines.reduce((sum, line) => sum + countTiles(line), 0);
  const { header } = sections.find((one, k) => k > 0 && !isComplete(sections[k - 1]) && !isComplete(one)) ?? {};
  if (header) throw new InputError(`a tile has 4 sides, and this line has ${header.words.length}.`, header.number);
}

/**
 * The sections of a list. Every line that is no remark is in one, and so is a remark among the tiles, unless it is a
 * comment or names the sides. With `hasHeaders`, a size line starts a section.
 */
export function findSections(passage: readonly Line[], hasHeaders: boolean, runsTogether: boolean): Section[] {
  const lines = passage.map(splitLine);
  const isTile = makeTileTest(lines, runsTogether);
  const sections: Section[] = [{ lines: [], headings: [], notes: [] }];
  // The remarks since the last line of data. They go with the next one.
  const remarks: ListLine[] = [];
  const placeRemarks = (section: Section, areAmongTiles: boolean): void => {
    for (const remark of remarks.splice(0)) {
      section.headings.push(remark);
      if (isComment(remark.text) || findOrder(remark) || !/[\p{L}\d]/u.test(remark.text)) continue;
      if (areAmongTiles) section.lines.push(remark);
      else if (remark.words.length === 4 && !remark.words.some((word) => TITLE_WORD.test(word)))
        section.notes.push(`line ${remark.number}, ${quoted(remark.text)}, is read as a remark, not as a tile.`);
    }
  };
  for (const line of lines) {
    let section = sections[sections.length - 1];
    if (!isTile(line) && (isRemark(line.text) || findOrder(line))) {
      remarks.push(line);
      continue;
    }
    const size = hasHeaders ? findBoardSize(line) : undefined;
    // A lone 0 counts the hints above a list of pieces, or ends a file of Tetravex boards.
    const isAlone = section.lines.length === 0 && (!runsTogether || line === lines.at(-1));
    if (size?.width === 0 && (section.header || isAlone)) continue;
    if (size?.width && (section.header || section.lines.length > 0)) {
      section = { lines: [], headings: [], notes: [] };
      sections.push(section);
    }
    placeRemarks(section, section.lines.length > 0);
    const comment = line.text.slice(removeComment(line.text).length);
    if (comment) section.headings.push({ number: line.number, text: comment });
    if (size?.width) section.header = line;
    else section.lines.push(line);
  }
  placeRemarks(sections[sections.length - 1], false);
  refuseShortTiles(sections, runsTogether);
  return sections.filter(({ header, lines }) => header || lines.length > 0);
}
