import { resolve } from "node:path";
import { blameKey, Fields } from "../../batch/fields.ts";
import { type OpenPuzzle, readWrittenSettings } from "../../batch/written-settings.ts";
import { parseYaml } from "../../batch/yaml.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { readChoice, readInteger, type Settings } from "../../core/contract/options.ts";
import type { Technique } from "../../core/contract/print.ts";
import { listTurns } from "../../core/contract/week.ts";
import { InputError, LimitError } from "../../core/errors.ts";
import { isRecord } from "../../core/reading/json.ts";
import { grouped, quoted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import { DESIGN_KEYS, MAX_PER_PAGE, type TypedDesign } from "../book/design.ts";
import { type Chapter, MAX_BOOK_PUZZLES, type Manuscript } from "../book/manuscript.ts";
import { checkReplacement } from "../book/wording.ts";
import { readSources, type Source } from "./sources.ts";

/** The puzzles that a chapter has generated for it. */
export interface Order {
  readonly family: WholeFamily;
  readonly count: number;
  readonly technique?: Technique;
  /** The generator's settings, once for each size, draft, figure or text of its lists. */
  readonly variants: readonly Settings[];
  /** Whether each variant must have its share of the chapter. Otherwise the ramp chooses among them. */
  readonly sharesEqually: boolean;
}

export interface ChapterPlan extends Pick<Chapter, "title" | "introduction" | "perPage"> {
  /** Where the author's own puzzles are, in the author's order. */
  readonly sources: readonly Source[];
  readonly order?: Order;
}

export interface Recipe {
  readonly book: Omit<Manuscript, "chapters">;
  readonly design: TypedDesign;
  readonly seed?: string;
  /** Files of puzzles that the book must not repeat. */
  readonly exclude: readonly string[];
  readonly chapters: readonly ChapterPlan[];
  /** The files that are yet to be read for it. */
  readonly files: readonly string[];
}

const TEXT_KEYS = [
  "title",
  "subtitle",
  "author",
  "publisher",
  "year",
  "isbn",
  "copyright",
  "introduction",
  "blurb",
] as const;
const CHAPTER_KEYS = ["title", "introduction", "perPage", "family", "puzzles", "reserved"];
const ORDER_KEYS = ["count", "technique"];
const DRAFT_KEYS = ["draft", "spell", "figure"];
const FILE_KEYS = ["font", "boldFont", "coverPicture"] as const;
const MAX_TEXT_LENGTH = 50_000;
const MAX_SIZES = 12;

/** The last digit of an ISBN is a weighted checksum: modulo 10 in 13 digits, and modulo 11 in 10. */
function checkIsbn(isbn: string): void {
  const text = isbn.replace(/[- ]/g, "").toUpperCase();
  const sum = (weigh: (k: number) => number): number =>
    [...text].reduce((total, digit, k) => total + weigh(k) * (digit === "X" ? 10 : Number(digit)), 0);
  const isValid = /^\d{13}$/.test(text)
    ? sum((k) => (k % 2 === 0 ? 1 : 3)) % 10 === 0
    : /^\d{9}[\dX]$/.test(text) && sum((k) => 10 - k) % 11 === 0;
  if (!isValid)
    throw new InputError(
      `${quoted(isbn)} is not an ISBN. It needs 13 or 10 digits, of which the last checks the others.`,
    );
}

/** The technique that is named, or else the last whose stars the chapter has reached. */
function chooseTechnique({ tutorial }: WholeFamily, name: string | undefined, stars: number): Technique | undefined {
  const techniques = tutorial?.techniques ?? [];
  if (name === undefined) return techniques.findLast((technique) => technique.stars <= stars);
  const chosen = readChoice("technique", name, [...techniques.map((technique) => technique.name), "none"]);
  return techniques.find((technique) => technique.name === chosen);
}

async function readOrder(family: WholeFamily, count: string, fields: Fields, open?: OpenPuzzle): Promise<Order> {
  const settings = await readWrittenSettings(family, fields, [...CHAPTER_KEYS, ...ORDER_KEYS], open);
  if ([settings.size].flat().length > MAX_SIZES) throw new LimitError(`a chapter has at most ${MAX_SIZES} sizes.`);
  const variants = listTurns(settings);
  for (const variant of variants) family.generator.request(variant);
  // The usual technique might contradict the setter's own idea.
  const hasIdea = [...DRAFT_KEYS, "uses", "avoids"].some((key) => key in settings);
  return {
    family,
    count: readInteger("count", count, 1, MAX_BOOK_PUZZLES),
    technique: chooseTechnique(family, fields.text("technique"), hasIdea ? 0 : Number(settings.stars)),
    variants,
    sharesEqually: DRAFT_KEYS.some((key) => Array.isArray(settings[key])),
  };
}

async function readChapter(fields: Fields, folder: string, open?: OpenPuzzle): Promise<ChapterPlan> {
  const [name, count, perPage] = ["family", "count", "perPage"].map((key) => fields.text(key));
  const family = name === undefined ? undefined : familyNamed(name);
  const sources = readSources(fields, folder);
  if (count === undefined ? sources.length === 0 : !family)
    throw new InputError("it needs a family and a count of puzzles to generate, or a list of your own puzzles.");
  if (count === undefined) {
    const stray = [...ORDER_KEYS, ...(family?.generator.options ?? []).map((option) => option.name)].find(
      (key) => fields.value(key) !== undefined,
    );
    if (stray) throw new InputError(`‹${stray}› is for generated puzzles. Add a count of them, or leave it out.`);
    fields.allowOnly(CHAPTER_KEYS);
  }
  return {
    ...fields.pick(["title", "introduction"]),
    perPage: perPage === undefined ? undefined : readInteger("per-page", perPage, 1, MAX_PER_PAGE),
    sources,
    order: family && count !== undefined ? await readOrder(family, count, fields, open) : undefined,
  };
}

/** How many puzzles the chapters have generated for them. */
export function countOrdered(chapters: readonly ChapterPlan[]): number {
  return chapters.reduce((sum, { order }) => sum + (order?.count ?? 0), 0);
}

async function readChapters(list: unknown, folder: string, open?: OpenPuzzle): Promise<ChapterPlan[]> {
  if (!Array.isArray(list) || list.length === 0)
    throw new InputError("it needs a list of chapters. `book --init` prints an example.");
  const chapters: ChapterPlan[] = [];
  for (const [k, mapping] of list.entries()) {
    try {
      chapters.push(await readChapter(new Fields(mapping), folder, open));
    } catch (error) {
      throw blameKey(error, `chapter ${k + 1}`);
    }
  }
  if (countOrdered(chapters) > MAX_BOOK_PUZZLES)
    throw new LimitError(`a book holds at most ${grouped(MAX_BOOK_PUZZLES)} puzzles.`);
  return chapters;
}

function readWords(mapping: unknown = {}): Map<string, string> {
  if (!isRecord(mapping)) throw new InputError("words must be lines like `Answers: Solutions`.");
  return new Map(
    Object.entries(mapping).map(([phrase, replacement]) => {
      if (typeof replacement !== "string") throw new InputError(`put the replacement of ${quoted(phrase)} in quotes.`);
      checkReplacement(phrase, replacement);
      return [phrase, replacement];
    }),
  );
}

function readCoverColor(fields: Fields, text: string): string | undefined {
  const typed = fields.text("coverColor");
  // Without quotes, YAML takes the # for the start of a comment.
  const [, digits] = /^#?([\da-f]{6})$/i.exec(typed ?? /^cover-colou?r: +(#\w+)\s*$/m.exec(text)?.[1] ?? "") ?? [];
  if (typed !== undefined && !digits) throw new InputError(`cover-color must be like "#14507a", not ${quoted(typed)}.`);
  return digits && `#${digits}`;
}

/** Reads YAML or JSON, and checks all that can be checked before any puzzle is made. Files are found from `folder`. */
export async function readRecipe(text: string, folder: string, open?: OpenPuzzle): Promise<Recipe> {
  const fields = new Fields(parseYaml(text));
  fields.allowOnly([...TEXT_KEYS, ...DESIGN_KEYS, "coverColor", "seed", "exclude", "chapters", "words"]);
  const { title, ...texts } = fields.pick(TEXT_KEYS);
  if (title === undefined) throw new InputError("it needs a title.");
  if ([title, ...Object.values(texts)].some(({ length }) => length > MAX_TEXT_LENGTH))
    throw new LimitError(`a text has at most ${grouped(MAX_TEXT_LENGTH)} characters.`);
  if (texts.isbn !== undefined) checkIsbn(texts.isbn);
  if (texts.year !== undefined && !/^\d{4}$/.test(texts.year))
    throw new InputError(`year must have four digits, not ${quoted(texts.year)}.`);
  const design = { pieces: "false", ...fields.pick(DESIGN_KEYS) };
  for (const key of FILE_KEYS) design[key] &&= resolve(folder, design[key]);
  const [coverColor, words] = [readCoverColor(fields, text), readWords(fields.value("words"))];
  const exclude = fields.texts("exclude").map((file) => resolve(folder, file));
  const chapters = await readChapters(fields.value("chapters"), folder, open);
  const own = chapters.flatMap(({ sources }) => sources.flatMap(({ kind, place }) => (kind === "file" ? place : [])));
  return {
    book: { title, ...texts, hasOpeners: true, coverColor, words },
    design,
    seed: fields.text("seed"),
    exclude,
    files: [...exclude, ...own, ...FILE_KEYS.flatMap((key) => design[key] ?? [])],
    chapters,
  };
}
