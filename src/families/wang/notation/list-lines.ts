import type { Size } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { findOrder } from "./side-order.ts";

// Finds the lines of a plain list among its titles, headings and remarks.

export interface ListLine extends Line {
  /** Its words, without its comment. */
  readonly words: readonly string[];
}

/** The lines of one board or set, after the line that gives its size, if it has one. */
export interface Section {
  readonly header?: ListLine;
  readonly lines: readonly ListLine[];
  readonly notes: readonly string[];
}

const splitWords = rememberLatest(
  (text): readonly string[] => text.replace(/(#|\/\/).*/, "").match(/[^\s,;|"]+/g) ?? [],
);

export function splitLine({ number, text }: Line): ListLine {
  return { number, text, words: splitWords(text) };
}

/** `6 4` or `6x4`. */
export function findSize({ words }: ListLine): Size | undefined {
  const [, width, height] = (words.length <= 3 && /^(\d{1,3}) ?[ x×] ?(\d{1,3})$/i.exec(words.join(" "))) || [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

/** A number on a line of its own: the side of a Tetravex board, or a count of hints. */
export function findLoneNumber({ words }: ListLine): number | undefined {
  return words.length === 1 && /^\d\d?$/.test(words[0]) ? Number(words[0]) : undefined;
}

const isHeader = (line: ListLine): boolean => findSize(line) !== undefined || findLoneNumber(line) !== undefined;

/** A whole number or a wildcard, perhaps with a slip. "1." numbers a paragraph, and is none. */
export function isNumberLike(word: string): boolean {
  return /^([-+]?\d[\w.]*|\*)$/.test(word) && !/^\d+\.$/.test(word);
}

/** Whether a line is mostly numbers, and does not start with a word, as a title does. */
export function isMostlyNumbers({ words }: ListLine): boolean {
  const bare = words.length > 2 ? words.map((word) => word.replace(/^[[(]|[\])]$/, "")) : words;
  return bare.filter(isNumberLike).length * 2 > words.length && !/^\p{L}{3}/u.test(words[0]);
}

/** Whether a line beside a list of numbers may be a tile, however it is marked or mistyped. */
function looksLikeNumbers(line: ListLine, runsTogether: boolean): boolean {
  const { words } = line;
  if (isMostlyNumbers(line) || (words.length === 4 && words.every((word) => word.length <= 2))) return true;
  if (runsTogether && /^\d{4}$/.test(words[0])) return true;
  const text = words.join(" ");
  const isDate = /\d[-/:]\d\d?[-/:]\d/.test(text);
  const digits = text.replace(/\D/g, "").length;
  return !isDate && (/\p{L}{2}/u.test(text) ? /(\d+ -?){3}\d/.test(text.slice(0, 80)) : digits >= 3);
}

/** The colours that a line would have. Where tiles run together, each character is one. */
function listColors({ words }: ListLine, runsTogether: boolean): string[] {
  const names = runsTogether && words.every((word) => word.length === 4) ? [...words.join("")] : words;
  return names.map((name) => name.replace(/^-/, "").toLowerCase());
}

/** Tells the lines that are data. In a list of words, they are those whose colours other lines have too. */
function makeDataTest(lines: readonly ListLine[], runsTogether: boolean): (line: ListLine) => boolean {
  const isShaped = ({ words }: ListLine): boolean =>
    words.length === 4 || (runsTogether && words.every((word) => word.length === 4));
  const shaped = lines.filter(isShaped);
  const numeric = lines.filter((line) => isMostlyNumbers(line) && !isHeader(line));
  const ofWords = shaped.filter((line) => !isMostlyNumbers(line));
  if (numeric.length > 0 && ofWords.length <= Math.max(2, numeric.length))
    return (line) => looksLikeNumbers(line, runsTogether) && (isMostlyNumbers(line) || !findOrder(line));

  const uses = new Map<string, number>();
  for (const line of shaped)
    for (const color of new Set(listColors(line, runsTogether))) uses.set(color, (uses.get(color) ?? 0) + 1);
  const countKnown = (line: ListLine): number =>
    listColors(line, runsTogether).filter((color) => (uses.get(color) ?? 0) > Number(isShaped(line))).length;
  const sharing = shaped.some((line) => countKnown(line) > 0);
  return (line) => {
    if (isMostlyNumbers(line)) return true;
    if (findOrder(line)) return countKnown(line) >= 3;
    if (!isShaped(line)) return countKnown(line) >= (line.words.length < 4 ? 2 : 3);
    return !sharing || countKnown(line) > 0 || looksLikeNumbers(line, runsTogether);
  };
}

/** A section from its first line of data to its last. What lies between those cannot be a remark. */
function trimSection(header: ListLine | undefined, lines: readonly ListLine[], data: ReadonlySet<Line>): Section {
  const isData = (line: Line): boolean => data.has(line);
  const [first, end] = [Math.max(0, lines.findIndex(isData)), lines.findLastIndex(isData) + 1];
  const ofWords = first < end && !isMostlyNumbers(lines[first]);
  const doubtful = ofWords ? [lines[first - 1], lines[end]].filter((line) => line?.words.length === 4) : [];
  return {
    header,
    lines: lines.slice(first, end),
    notes: doubtful.map(({ number, text }) => `line ${number}, ${quoted(text)}, is read as a remark, not as a tile.`),
  };
}

export interface ListShape {
  /** Whether a tile may be one word of four characters. */
  readonly runsTogether?: boolean;
  /** How many tiles a header announces. Without this, the list has no headers. */
  readonly countCells?: (header: ListLine) => number | undefined;
}

/** The sections of a list, and its headings and comments, which may name the order of the sides. */
export function findSections(
  passage: readonly Line[],
  { runsTogether = false, countCells }: ListShape,
): { sections: Section[]; headings: Line[] } {
  const all = passage.map(splitLine);
  const written = all.filter(({ words }) => words.length > 0);
  const isData = makeDataTest(written, runsTogether);
  const data = new Set(written.filter(isData));
  const headings = all.map((line) => (data.has(line) ? { ...line, text: /#.*/.exec(line.text)?.[0] ?? "" } : line));

  const parts: { header?: ListLine; lines: ListLine[]; tiles: number }[] = [{ lines: [], tiles: 0 }];
  for (const line of written) {
    const part = parts[parts.length - 1];
    if (countCells?.(line) !== undefined) parts.push({ header: line, lines: [], tiles: 0 });
    else if (data.has(line)) {
      part.lines.push(line);
      part.tiles += runsTogether && line.words.every((word) => word.length === 4) ? line.words.length : 1;
    } else if (!findOrder(line)) part.lines.push(line);
  }
  // What looks like a header between two boards that are both incomplete is a tile that lacks some sides.
  const isComplete = ({ header, tiles }: (typeof parts)[number]): boolean =>
    header !== undefined && countCells?.(header) === tiles;
  const slip = parts.find(
    (part, k) => k > 0 && parts[k - 1].tiles > 0 && !isComplete(parts[k - 1]) && !isComplete(part),
  );
  if (slip?.header)
    throw new InputError(`a tile has 4 sides, and this line has ${slip.header.words.length}.`, slip.header.number);
  const sections = parts
    .filter(({ header, tiles }) => tiles > 0 || (header && countCells?.(header) !== 0))
    .map(({ header, lines }) => trimSection(header, lines, data));
  return { sections, headings };
}
