import { EXAMINE_JOB, type Passed } from "../../../catalog/examine.ts";
import { compareDifficulty } from "../../../catalog/stars.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { InputError, LimitError } from "../../../core/errors.ts";
import { quoted } from "../../../core/words.ts";
import { openRunner } from "../../../jobs/open-runner.ts";
import { runInOrder } from "../../../jobs/runner.ts";
import { gatherPuzzles, MAX_BOOK_PUZZLES, type Manuscript } from "../../../print/book/manuscript.ts";
import { EXIT, raiseExit } from "../../exit.ts";
import { readTasks } from "../../input.ts";
import { complain, note } from "../../output.ts";
import type { BookFlags } from "./flags.ts";

async function readBookPuzzles(
  inputs: readonly string[],
  flags: BookFlags,
): Promise<{ puzzle: Puzzle; place: string }[]> {
  if (inputs.length === 0 && flags.reserved === undefined)
    throw new InputError("name the puzzles, or give --recipe or --reserved.");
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
    if (entries.some(({ damaged }) => damaged)) throw new InputError("a book cannot hold a damaged puzzle.");
    puzzles.push(...entries.map(({ id, puzzle }) => ({ puzzle, place: `${id}: ` })));
  }
  for await (const task of inputs.length > 0 ? readTasks(inputs, { ...flags, publishing: true }) : []) {
    if (puzzles.push(task) > MAX_BOOK_PUZZLES) break;
  }
  if (puzzles.length > MAX_BOOK_PUZZLES) throw new LimitError("a book holds at most 1,000 puzzles. Split the input.");
  return puzzles;
}

async function verifyAll(puzzles: readonly { puzzle: Puzzle; place: string }[], flags: BookFlags): Promise<Passed[]> {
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

/** A book of the puzzles that the command names. Undefined if one of them cannot be read or verified. */
export async function gatherBook(inputs: readonly string[], flags: BookFlags): Promise<Manuscript | undefined> {
  const { title = flags.reserved ?? "Puzzles", author } = flags;
  const isSorted = flags.sort || inputs.length === 0;
  const read = await readBookPuzzles(inputs, flags);
  const puzzles = process.exitCode ? [] : await verifyAll(read, flags);
  if (process.exitCode) return undefined;
  if (isSorted) puzzles.sort((a, b) => compareDifficulty(a.puzzle.grade, b.puzzle.grade));
  return gatherPuzzles({ title, author }, puzzles, isSorted);
}
