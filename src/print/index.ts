import { examine, type Passed } from "../catalog/examine.ts";
import { compareDifficulty } from "../catalog/stars.ts";
import { readChoice } from "../core/contract/options.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { InputError, LimitError } from "../core/errors.ts";
import { OutOfBudget } from "../core/search/budget.ts";
import { grouped } from "../core/words.ts";
import { printBook } from "./book/book.ts";
import { type DesignOptions, INTERIOR_KEYS, readDesign } from "./book/design.ts";
import { gatherPuzzles, MAX_BOOK_PUZZLES } from "./book/manuscript.ts";

export { type Examination, examine, type Passed } from "../catalog/examine.ts";

export interface BookOptions extends DesignOptions {
  /** Default "Puzzles". */
  readonly title?: string;
  readonly author?: string;
  /** By stars, and then by time. Default: the order in which the puzzles are given. */
  readonly order?: "stars";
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
  const { title = "Puzzles", author, order, seconds, ...others } = options;
  const stray = Object.keys(others).find((key) => !INTERIOR_KEYS.some((known) => known === key));
  if (stray) throw new InputError(`a book has no option ${stray}.`);
  const design = readDesign(others);
  const sortBy = order && readChoice("order", order, ["stars"]);
  const verified: Passed[] = [];
  for await (const source of puzzles) {
    if (verified.length === MAX_BOOK_PUZZLES)
      throw new LimitError(`a book holds at most ${grouped(MAX_BOOK_PUZZLES)} puzzles.`);
    verified.push(await requireVerified(source, verified.length + 1, seconds));
  }
  if (verified.length === 0) throw new InputError("a book needs at least one puzzle.");
  if (sortBy) verified.sort((a, b) => compareDifficulty(a.puzzle.grade, b.puzzle.grade));
  return (await printBook(gatherPuzzles({ title, author }, verified, sortBy === "stars"), design)).interior;
}
