import type { Reading } from "../../../core/contract/family.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import type { WangPuzzle } from "../types.ts";
import type { Form } from "./form.ts";
import { findLoneNumber, findSize, isMostlyNumbers, isNumberLike, type ListLine, splitLine } from "./list-lines.ts";
import { pieces, TILES_HEADING, tetravex, tiles } from "./lists.ts";
import type { NotationSettings } from "./options.ts";
import { SAGE_START, sage, stripCode } from "./sage.ts";
import { findOrder } from "./side-order.ts";
import { tiled } from "./tiled.ts";

// Tells which form a passage of text is in, and where it ends.

export const FORMS = [sage, pieces, tetravex, tiles, tiled];

/** How many lines at either end of a passage decide whether it goes on. */
const MAX_LINES_SEEN = 12;
const MAX_LIST_LINE_LENGTH = 200;

const hasFourWords = ({ words }: ListLine): boolean => words.length === 4;
const isNumberTile = (line: ListLine): boolean =>
  hasFourWords(line) && line.words.every((word) => /^(-?\d{1,3}|\*)$/.test(word));
const isRunTogether = ({ words }: ListLine): boolean => words.length > 0 && words.every((word) => /^\d{4}$/.test(word));

/** The form that `--from` or the file's extension names. */
function findNamedForm({ from, extension }: NotationSettings): Form | undefined {
  return FORMS.find(({ name, extensions }) => (from ? name === from : extensions.includes(String(extension))));
}

/** A form that a passage shows by itself, and how sure that is. */
interface Evidence {
  readonly form: Form;
  readonly certainty: number;
}

/** What the lines under a line of width and height show. */
function weighSizedList(lines: readonly ListLine[]): Evidence | undefined {
  const at = lines.findIndex((line) => isMostlyNumbers(line) && findLoneNumber(line) !== 0);
  const size = at < 0 ? undefined : findSize(lines[at]);
  if (!size) return undefined;
  const below = lines.slice(at + 1);
  const cells = size.width * size.height;
  const runs = below.filter(({ words }) => words.every((word) => /^(\d{4}|\p{Lu}{4})$/u.test(word)));
  if (runs.flatMap(({ words }) => words).length === cells) return { form: tetravex, certainty: 0.8 };
  const count = below.filter(hasFourWords).length;
  const numbers = below.find((line) => isMostlyNumbers(line) && findLoneNumber(line) !== 0);
  if (count === cells && count > (numbers ? 0 : 1)) return { form: pieces, certainty: 1 };
  if (numbers && numbers.words.length > 2) return { form: pieces, certainty: 0.8 };
  // As many lines as the board is high would be the rows of another family's grid.
  return count > 1 && count !== size.height && count * 2 > below.length ? { form: pieces, certainty: 0.7 } : undefined;
}

function findEvidence(passage: readonly Line[], lines: readonly ListLine[]): Evidence | undefined {
  if (passage.some(({ text }) => /<(tileset|wangset)(\s|$)/.test(text))) return { form: tiled, certainty: 0.8 };
  if (
    passage.some(({ text }) => text.includes("[")) &&
    SAGE_START.test(passage.map(stripCode).filter(Boolean).join("\n"))
  )
    return { form: sage, certainty: 0.8 };
  if (passage.some(({ text }) => text === TILES_HEADING) && lines.some(isListed)) return { form: tiles, certainty: 1 };
  return weighSizedList(lines);
}

function splitLines(passage: readonly Line[]): ListLine[] {
  return passage.map(splitLine).filter(({ words }) => words.length > 0);
}

function isListed(line: ListLine): boolean {
  return isMostlyNumbers(line) || hasFourWords(line);
}

/** Whether there is a list in a passage that is said to be one. A lone line of four words is a title. */
function holdsList(lines: readonly ListLine[]): boolean {
  const ofWords = lines.filter((line) => hasFourWords(line) || line.words.every((word) => word.length === 4));
  return (
    lines.some((line) => isMostlyNumbers(line) || (isNumberLike(line.words[0]) && !/\p{L}{2}/u.test(line.text))) ||
    ofWords.length > 1 ||
    ofWords.some(
      ({ words }) => words.length === 4 && (new Set(words).size < 4 || words.every((word) => word.length <= 2)),
    )
  );
}

export function recognise(passage: readonly Line[], settings: NotationSettings): number {
  const named = findNamedForm(settings);
  if (!named && !passage.some(({ text }) => /[\d[<#]/.test(text))) return 0;
  const lines = splitLines(passage);
  if (named && holdsList(lines)) return 1;
  const evidence = findEvidence(passage, lines);
  if (evidence) return evidence.certainty;
  const rows = lines.filter(isMostlyNumbers).map(({ words }) => words);
  // A small square of the digits 0 to 3 is more likely another family's grid.
  if (rows.length > 1 && rows.length === rows[0].length && rows.flat().every((word) => /^[0-3]$/.test(word)))
    return 0.12;
  const long = rows.filter((row) => row.length > 2 || /^\d{4},\d{4}$/.test(`${row}`));
  if (long.length > 1 && rows.length - long.length <= rows.length / 4) return 0.3;
  return rows.some((row) => row.length > 2 || row[0].length === 4) ? 0.05 : 0;
}

/** Reads a passage that holds one form. */
function readForm(passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[] {
  const lines = splitLines(passage);
  const [named, evident] = [findNamedForm(settings), findEvidence(passage, lines)?.form];
  const form = settings.from || (named === tetravex && evident === pieces) ? named : (evident ?? named);
  const isCode = form === sage || form === tiled;
  if (!evident && isCode) {
    const stray = lines.find((line) => line.words.length > 2 && isMostlyNumbers(line));
    return stray
      ? [new InputError(`these numbers are outside the list of the ${form.name} format.`, stray.number)]
      : [];
  }
  if (!evident && !holdsList(lines)) return [];
  const line = (isCode ? passage.find(({ text }) => /[[<]/.test(text)) : (lines.find(isMostlyNumbers) ?? lines[0]))
    ?.number;
  const refuse = (mend: string): InputError[] => [
    new InputError(`lists of numbers differ in the order of a tile's sides. ${mend}.`, line),
  ];
  if (!form)
    return refuse(
      "Say which this is: ‹from› pieces (north east south west), tetravex (the same, unturned and without a frame) " +
        "or tiles (an unlimited set: north south west east, or as its heading says)",
    );
  if (form === sage && named !== sage && !settings.sides && passage.every(({ text }) => /^[-\d\s,[\]]*$/.test(text)))
    return refuse("If these are east, north, west, south, add ‹from› sage");
  return [attempt(() => form.read(passage, settings), line)].flat();
}

/** Each heading that `convert` writes starts a set of its own. */
export function read(passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[] {
  const parts: Line[][] = [[]];
  for (const line of passage) {
    const part = parts[parts.length - 1];
    if (line.text === TILES_HEADING && part.length > 0) parts.push([line]);
    else part.push(line);
  }
  return parts.flatMap((part) => (parts.length > 1 && recognise(part, settings) === 0 ? [] : readForm(part, settings)));
}

export function standsAlone(text: string): boolean {
  return text.startsWith("[") && /^\[[(].*\)\]$/.test(text) && SAGE_START.test(text);
}

/** Blank lines may stand inside a tag, a bracket, or a list of tiles. */
export function continues(passage: readonly Line[], next: Line, settings: NotationSettings): boolean {
  const shorten = ({ number, text }: Line): Line => ({ number, text: text.slice(0, MAX_LIST_LINE_LENGTH) });
  const [opening, closing] = [passage.slice(0, MAX_LINES_SEEN), passage.slice(-MAX_LINES_SEEN)].map((some) =>
    some.map(shorten),
  );
  const end = passage[passage.length - 1];
  if (opening.some(({ text }) => /^<(\?xml|tileset|wangset)/.test(text))) return !end.text.includes("</tileset>");
  if (opening.some(({ text }) => text.includes("["))) {
    const code = passage.slice(-MAX_LINES_SEEN).findLast(({ text }) => !text.startsWith("#"));
    const isOpen =
      code !== undefined && /[[(,+]$|\)$/.test(stripCode({ ...code, text: code.text.slice(-MAX_LIST_LINE_LENGTH) }));
    if (isOpen || /^[\],+]/.test(next.text)) return true;
  }
  const following = splitLine(shorten(next));
  const isComment = next.text.startsWith("#");
  if (next.text === TILES_HEADING || !(isComment || isListed(following) || next.text.includes("["))) return false;
  const ofWords =
    findNamedForm(settings) !== undefined ||
    opening.some((line) => line.text === TILES_HEADING || findSize(splitLine(line)));
  const isTile = (line: ListLine): boolean =>
    isNumberTile(line) || (ofWords && hasFourWords(line) && !isRunTogether(line));
  // A heading that names the sides belongs to the tiles after it, and so does a size.
  if (findOrder(end) && (isTile(following) || next.text.includes("["))) return true;
  const [last, before] = splitLines(closing).reverse();
  if (!last) return false;
  const isHeader = (line?: ListLine): boolean => line !== undefined && Boolean(findSize(line) ?? findLoneNumber(line));
  if (isHeader(last)) return isTile(following) || isRunTogether(following);
  if (isHeader(before) && isRunTogether(last)) return isRunTogether(following);
  return isTile(last) && (isTile(following) || isComment);
}
