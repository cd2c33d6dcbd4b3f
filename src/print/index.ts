import { examine, type Passed } from "../catalog/examine.ts";
import { compareBy, ORDERS } from "../catalog/stars.ts";
import { readChoice } from "../core/contract/options.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { InputError, LimitError } from "../core/errors.ts";
import { OutOfBudget } from "../core/search/budget.ts";
import { grouped } from "../core/words.ts";
import { printBook } from "./book/book.ts";
import { MAX_BOOK_PUZZLES, readLayout } from "./book/layout.ts";
import { Pages } from "./book/pages.ts";

export { type Examination, examine, type Passed } from "../catalog/examine.ts";

export interface BookOptions {
  /** Default "Puzzles". */
  readonly title?: string;
  readonly author?: string;
  /** Default "a4". */
  readonly paper?: "a4" | "a5" | "letter" | "6x9";
  /** The extra margin at the spine, in millimetres. Default 8. */
  readonly gutter?: number;
  /** Up to 12. Default: 2 on a4 and letter, otherwise 1. */
  readonly perPage?: number;
  /** Default true. */
  readonly answers?: boolean;
  /** Default: the order in which the puzzles are given. */
  readonly order?: "stars" | "level";
  /** The time allowed for examining each plain puzzle. Default 60. */
  readonly seconds?: number;
}

type Source = Puzzle | Passed;

async function requireVerified(source: Source, number: number, seconds?: number): Promise<Passed> {
  if (!(source instanceof Object && ("family" in source || "outcome" in source)))
    throw new InputError(`item ${number} is not a puzzle. Read a text with parsePuzzle first.`);
  const examined = "family" in source ? await examine({ puzzle: source, seconds }) : source;
  if (examined.outcome === "verified") return examined;
  const Failure = examined.outcome === "undecided" ? OutOfBudget : InputError;
  throw new Failure(`puzzle ${number} is not verified: ${examined.problems.join("; ")}.`);
}

/**
 * A print-ready PDF. A plain puzzle is first solved, verified and graded, and one from `examine` is taken as it is.
 * Throws `InputError` for a bad option or an improper puzzle, and `OutOfBudget` for a puzzle that takes too long.
 */
export async function makeBook(
  puzzles: Iterable<Source> | AsyncIterable<Source>,
  options: BookOptions = {},
): Promise<Uint8Array> {
  const { title = "Puzzles", author, answers = true, order, seconds, paper, gutter, perPage, ...others } = options;
  const [stray] = Object.keys(others);
  if (stray) throw new InputError(`a book has no option ${stray}.`);
  const layout = readLayout({ paper, gutter, perPage });
  const sortBy = order && readChoice("order", order, ORDERS);
  const verified: Passed[] = [];
  for await (const source of puzzles) {
    if (verified.length === MAX_BOOK_PUZZLES)
      throw new LimitError(`a book holds at most ${grouped(MAX_BOOK_PUZZLES)} puzzles.`);
    verified.push(await requireVerified(source, verified.length + 1, seconds));
  }
  if (verified.length === 0) throw new InputError("a book needs at least one puzzle.");
  if (sortBy) verified.sort((a, b) => compareBy(sortBy)(a.puzzle.grade, b.puzzle.grade));
  const pages = new Pages(layout.paper, layout.gutter, { Title: title, ...(author && { Author: author }) });
  const settings = { title, author, perPage: layout.perPage, hasAnswers: answers, hasSections: sortBy === "stars" };
  return (await printBook(pages, verified, settings)).pdf;
}
