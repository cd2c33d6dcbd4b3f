import { EXAMINE_JOB, type Passed } from "../../../catalog/examine.ts";
import { compareBy, ORDERS } from "../../../catalog/stars.ts";
import { readChoice } from "../../../core/contract/options.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { InputError, LimitError } from "../../../core/errors.ts";
import { counted, listed, quoted } from "../../../core/words.ts";
import { openRunner } from "../../../jobs/open-runner.ts";
import { runInOrder } from "../../../jobs/runner.ts";
import { printBook } from "../../../print/book/book.ts";
import { MAX_BOOK_PUZZLES, readLayout } from "../../../print/book/layout.ts";
import { Pages } from "../../../print/book/pages.ts";
import { missingLetters } from "../../../print/pdf.ts";
import { EXIT, raiseExit } from "../../exit.ts";
import type { PuzzleFlags } from "../../flags.ts";
import { readTasks } from "../../input.ts";
import { complain, note } from "../../output.ts";
import { WholeFile } from "../../whole-file.ts";

type Flags = PuzzleFlags & { readonly output: string; readonly sort?: boolean; readonly answers: boolean } & Partial<
    Record<"reserved" | "order" | "title" | "author" | "paper" | "gutter" | "perPage" | "threads", string>
  >;

async function readBookPuzzles(inputs: readonly string[], flags: Flags): Promise<{ puzzle: Puzzle; place: string }[]> {
  if (inputs.length === 0 && flags.reserved === undefined)
    throw new InputError("name the puzzles, or give --reserved.");
  const puzzles: { puzzle: Puzzle; place: string }[] = [];
  if (flags.reserved !== undefined) {
    const catalog = new (await import("../../../catalog/catalog.ts")).Catalog(flags.db, {
      mustExist: true,
      onNote: note,
    });
    const entries = await catalog
      .list({ book: flags.reserved.trim() || " ", limit: MAX_BOOK_PUZZLES + 1 })
      .finally(() => catalog.close());
    if (entries.length === 0)
      throw new InputError(
        `nothing is reserved for ${quoted(flags.reserved)}. See \`catalog list --status reserved\`.`,
      );
    puzzles.push(...entries.map(({ id, puzzle }) => ({ puzzle, place: `${id}: ` })));
  }
  for await (const task of inputs.length > 0 ? readTasks(inputs, { ...flags, publishing: true }) : []) {
    if (puzzles.push(task) > MAX_BOOK_PUZZLES) break;
  }
  if (puzzles.length > MAX_BOOK_PUZZLES) throw new LimitError("a book holds at most 1,000 puzzles. Split the input.");
  return puzzles;
}

async function verifyAll(puzzles: readonly { puzzle: Puzzle; place: string }[], flags: Flags): Promise<Passed[]> {
  const passed: Passed[] = [];
  const numbers = new Map<string, number>();
  const runner = await openRunner({ threads: flags.threads });
  const jobs = puzzles.map(({ puzzle, place }, k) => ({ puzzle, place, number: k + 1, seconds: flags.timeout }));
  try {
    for await (const { input, output } of runInOrder(runner, EXAMINE_JOB, jobs)) {
      const { place, number } = input;
      if (output.outcome !== "verified") {
        complain(`${place}puzzle ${number} is not verified: ${output.problems.join("; ")}.`);
        raiseExit(output.outcome === "undecided" ? EXIT.undecided : EXIT.no);
        continue;
      }
      const twin = numbers.get(output.puzzle.grade.fingerprint);
      if (twin) note(`${place}note: puzzle ${number} of the input is isomorphic to puzzle ${twin}.`);
      numbers.set(output.puzzle.grade.fingerprint, twin ?? number);
      passed.push(output);
    }
  } finally {
    await runner.close();
  }
  return passed;
}

export async function runBook(inputs: readonly string[], flags: Flags): Promise<void> {
  const { output, title = flags.reserved ?? "Puzzles", author } = flags;
  if (!/\.pdf$/i.test(output)) throw new InputError(`cannot write a book to ${output}: end its name in .pdf.`);
  const { paper, perPage, gutter } = readLayout(flags, { paper: "--paper", perPage: "--per-page", gutter: "--gutter" });
  const isSorted = flags.sort || flags.order !== undefined || inputs.length === 0;
  const order = isSorted ? readChoice("--order", flags.order ?? "stars", ORDERS) : undefined;
  const file = new WholeFile(output);
  const read = await readBookPuzzles(inputs, flags);
  const puzzles = process.exitCode ? [] : await verifyAll(read, flags);
  if (process.exitCode) return note("No book was written.");
  if (order) puzzles.sort((a, b) => compareBy(order)(a.puzzle.grade, b.puzzle.grade));
  const unfair = puzzles.flatMap(({ puzzle }, k) => (puzzle.grade.stars === null ? k + 1 : []));
  if (unfair.length > 0)
    note(
      `note: ${counted(unfair.length, "puzzle is", "puzzles are")} not fair, from number ${unfair[0]} on. The book says so.`,
    );
  const pages = new Pages(paper, gutter, { Title: title, ...(author && { Author: author }) });
  const missing = missingLetters(
    [title, author, ...puzzles.flatMap(({ puzzle }) => [puzzle.name, puzzle.author])].join(""),
  );
  if (missing.length > 0)
    note(`note: the PDF's font lacks ${listed(missing.slice(0, 8))}, so boxes stand in their place.`);
  const { pdf, tiny } = await printBook(pages, puzzles, {
    title,
    author,
    perPage,
    hasSections: order === "stars",
    hasAnswers: flags.answers,
  });
  file.write(pdf).finish();
  if (tiny.length > 0)
    note(
      `note: ${counted(tiny.length, "puzzle is", "puzzles are")} too small to read, from number ${tiny[0]} on. Lower --per-page, or use a larger --paper.`,
    );
  note(`Wrote ${counted(puzzles.length, "puzzle")} on ${counted(pages.number, "page")} in ${output}.`);
}
