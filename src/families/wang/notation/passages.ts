import type { Reading } from "../../../core/contract/family.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { isComment } from "../../../core/reading/remarks.ts";
import type { Line } from "../../../core/reading/text.ts";
import type { WangPuzzle } from "../types.ts";
import type { Form } from "./form.ts";
import { pieces, TILES_HEADING, tetravex, tiles } from "./lists.ts";
import type { NotationSettings } from "./options.ts";
import { SAGE_START, sage, stripCode } from "./sage.ts";
import { findBoardSize, findSize, isMostlyNumbers, isRunTogether, type ListLine, splitLine } from "./sections.ts";
import { findOrder } from "./side-order.ts";
import { tiled } from "./tiled.ts";

// Tells which form a passage of text is in, and where it ends.

export const FORMS = [sage, pieces, tetravex, tiles, tiled];

/** How many lines at either end of a passage decide whether it goes on. */
const MAX_LINES_SEEN = 12;
const MAX_LIST_LINE_LENGTH = 200;
const CHOICES =
  "‹from› pieces (north east south west), tetravex (the same, unturned and without a frame) " +
  "or tiles (an unlimited set: north south west east, or as its heading says)";

const hasFourWords = ({ words }: ListLine): boolean => words.length === 4;
const isListed = (line: ListLine): boolean => isMostlyNumbers(line) || hasFourWords(line);

/** The form that `--from` or the file's extension names. */
function findNamedForm({ from, extension }: NotationSettings): Form | undefined {
  return FORMS.find(({ name, extensions }) => (from ? name === from : extensions.includes(String(extension))));
}

/** The form that the lines under a size line show, and how sure that is. */
function weighSizedList(lines: readonly ListLine[]): [Form, number] | undefined {
  const [header, numbers] = lines.filter((line) => isMostlyNumbers(line) && `${line.words}` !== "0");
  const size = header && findBoardSize(header);
  if (!size?.width || !size.height) return undefined;
  const [below, cells] = [lines.slice(lines.indexOf(header) + 1), size.width * size.height];
  const listed = below.filter(hasFourWords);
  if (!findSize(header)) {
    // Tetravex boards come after a lone side too, but have no frame: a 0 for each cell's side on the border.
    const zeros = listed.flatMap(({ words }) => words).filter((word) => word === "0").length;
    return listed.length === cells && cells > 4 && zeros === 4 * size.width ? [pieces, 1] : undefined;
  }
  const runs = below.flatMap(({ words }) => (words.every((word) => /^(\d{4}|\p{Lu}{4})$/u.test(word)) ? words : []));
  if (runs.length === cells) return [tetravex, 0.8];
  if (listed.length === cells && cells > (numbers ? 0 : 1)) return [pieces, 1];
  if (numbers && numbers.words.length > 2) return [pieces, 0.8];
  // As many lines as the board is high would be the rows of another family's grid.
  return listed.length > 1 && listed.length !== size.height && listed.length * 2 > below.length
    ? [pieces, 0.7]
    : undefined;
}

/** The form that a passage shows by itself, and how sure that is. */
function findEvidence(passage: readonly Line[], lines: readonly ListLine[]): [Form, number] | undefined {
  if (passage.some(({ text }) => /<(tileset|wangset|wangtile)(\s|$)/.test(text))) return [tiled, 0.8];
  if (passage.some(({ text }) => text.includes("[")) && SAGE_START.test(passage.map(stripCode).join("\n")))
    return [sage, 0.8];
  if (passage.some(({ text }) => text === TILES_HEADING) && lines.some(isListed)) return [tiles, 1];
  return weighSizedList(lines);
}

function splitLines(passage: readonly Line[]): ListLine[] {
  return passage.map(splitLine).filter(({ words }) => words.length > 0);
}

/** Whether there is a list in a passage that is said to be one. A lone line of four words is a title. */
function holdsList(lines: readonly ListLine[]): boolean {
  const ofWords = lines.filter((line) => hasFourWords(line) || isRunTogether(line));
  const isTile = ({ words }: ListLine): boolean => new Set(words).size < 4 || words.every((word) => word.length <= 2);
  return lines.some(isMostlyNumbers) || ofWords.length > 1 || ofWords.filter(hasFourWords).some(isTile);
}

export function recognise(passage: readonly Line[], settings: NotationSettings): number {
  const named = findNamedForm(settings);
  if (!named && !passage.some(({ text }) => /[\d[<#]/.test(text))) return 0;
  const lines = splitLines(passage);
  if (named && holdsList(lines)) return 1;
  const evidence = findEvidence(passage, lines);
  if (evidence) return evidence[1];
  const rows = lines.filter(isMostlyNumbers).map(({ words }) => words);
  // A small square of the digits 0 to 3 is more likely another family's grid.
  if (rows.length > 1 && rows.length === rows[0].length && rows.flat().every((word) => /^[0-3]$/.test(word)))
    return 0.12;
  const long = rows.filter((row) => row.length > 2 || /^\d{4},\d{4}$/.test(`${row}`));
  if (long.length > 1 && rows.length - long.length <= rows.length / 4) return 0.3;
  return long.length > 0 || rows.filter(([word]) => word.length === 4).length > 1 ? 0.05 : 0;
}

/** Reads a passage that holds one form. */
function readForm(passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[] {
  const lines = splitLines(passage);
  const [named, evident] = [findNamedForm(settings), findEvidence(passage, lines)?.[0]];
  if (!evident && !holdsList(lines)) return [];
  const form = settings.from || (named === tetravex && evident === pieces) ? named : (evident ?? named);
  const line = (lines.find(isMostlyNumbers) ?? passage[0]).number;
  if (form) return [attempt(() => form.read(passage, settings), line)].flat();
  return [
    new InputError(`lists of numbers differ in the order of a tile's sides. Say which this is: ${CHOICES}.`, line),
  ];
}

/** Each heading that `convert` writes starts a set of its own. */
export function read(passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[] {
  const starts = passage.flatMap(({ text }, k) => (k === 0 || text === TILES_HEADING ? k : []));
  // What stands above the first heading is read with its set, unless it is a list itself.
  if (starts.length > 1 && recognise(passage.slice(0, starts[1]), settings) === 0) starts.splice(1, 1);
  return starts.flatMap((start, k) => readForm(passage.slice(start, starts[k + 1]), settings));
}

export function standsAlone(text: string): boolean {
  return text.startsWith("[") && /^\[[(].*\)\]$/.test(text) && SAGE_START.test(text);
}

/** Blank lines may stand inside a tag, a bracket, or a list of tiles. */
export function continues(passage: readonly Line[], next: Line, settings: NotationSettings): boolean {
  const shorten = ({ number, text }: Line): Line => ({ number, text: text.slice(0, MAX_LIST_LINE_LENGTH) });
  const [opening, closing] = [passage.slice(0, MAX_LINES_SEEN).map(shorten), passage.slice(-MAX_LINES_SEEN)];
  if (opening.some(({ text }) => /^<(\?xml|tileset|wangset)/.test(text)))
    return !closing.at(-1)?.text.includes("</tileset>");
  if (opening.some(({ text }) => text.includes("["))) {
    const code = closing
      .map((line) => stripCode({ ...line, text: line.text.slice(-MAX_LIST_LINE_LENGTH) }))
      .findLast(Boolean);
    if (/[[(,+)]$/.test(code ?? "") || /^[\],+]/.test(next.text)) return true;
  }
  const following = splitLine(shorten(next));
  const isHeading = isComment(next.text) || findOrder(next) !== undefined;
  const isData = isListed(following) || isRunTogether(following) || /\[|\d \d/.test(next.text);
  if (next.text === TILES_HEADING || !(isHeading || isData)) return false;
  // A heading that names the sides belongs to all the lists after it.
  if ([...opening, ...closing.slice(-1)].some((line) => line.text !== TILES_HEADING && findOrder(line))) return true;
  const [last, before] = splitLines(closing.map(shorten)).reverse();
  if (!last) return passage.some(({ text }) => text === TILES_HEADING) && isData;
  const ofWords =
    findNamedForm(settings) !== undefined ||
    opening.some((line) => line.text === TILES_HEADING || findSize(splitLine(line)));
  const isTile = (line: ListLine): boolean =>
    !findBoardSize(line) &&
    !/[[\]]/.test(line.words.join("")) &&
    (isMostlyNumbers(line) ? line.words.length > 1 : ofWords && isListed(line));
  if (findBoardSize(last)) return isTile(following) || isRunTogether(following);
  // Without a size line, a blank line parts two Tetravex boards.
  if (isRunTogether(last) && (isMostlyNumbers(last) || !hasFourWords(last)))
    return isRunTogether(following) && before !== undefined && findBoardSize(before) !== undefined;
  return isTile(last) && (isHeading || isTile(following));
}
