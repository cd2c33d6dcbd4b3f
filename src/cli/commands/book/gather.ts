import type { Catalog } from "../../../catalog/catalog.ts";
import { EXAMINE_JOB, type Passed } from "../../../catalog/examine.ts";
import { loadPlan } from "../../../catalog/sets/plan.ts";
import type { Entry } from "../../../catalog/shapes.ts";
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

/** A puzzle with its file and line or its id, and a colon, to start a message with. */
export interface Placed {
  readonly puzzle: Puzzle;
  readonly place: string;
}

/** Opens the catalog that the flags name, for as long as it is read. */
export async function readCatalog<T>(flags: BookFlags, read: (catalog: Catalog) => Promise<T>): Promise<T> {
  const catalog = new (await import("../../../catalog/catalog.ts")).Catalog(flags.db, {
    mustExist: true,
    onNote: note,
  });
  return read(catalog).finally(() => catalog.close());
}

/** The puzzles that are reserved under a name, in the order of their round. */
export async function listReserved(catalog: Catalog, name: string): Promise<Entry[]> {
  const entries = await catalog.list({ book: name.trim() || " ", limit: MAX_BOOK_PUZZLES + 1 });
  if (entries.length === 0)
    throw new InputError(`nothing is reserved as ${quoted(name)}. \`catalog round\` lists the reserved sets.`);
  if (entries.some(({ damaged }) => damaged)) throw new InputError("a book cannot hold a damaged puzzle.");
  const order = (await loadPlan(catalog.database, name.trim())).places.map(({ id }) => id);
  return entries.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

async function readBookPuzzles(inputs: readonly string[], flags: BookFlags): Promise<Placed[]> {
  const { reserved } = flags;
  if (inputs.length === 0 && reserved === undefined)
    throw new InputError("name the puzzles, or give --recipe or --reserved.");
  const entries = reserved === undefined ? [] : await readCatalog(flags, (catalog) => listReserved(catalog, reserved));
  const puzzles: Placed[] = entries.map(({ id, puzzle }) => ({ puzzle, place: `${id}: ` }));
  for await (const task of inputs.length > 0 ? readTasks(inputs, { ...flags, publishing: true }) : []) {
    if (puzzles.push(task) > MAX_BOOK_PUZZLES) break;
  }
  if (puzzles.length > MAX_BOOK_PUZZLES) throw new LimitError("a book holds at most 1,000 puzzles. Split the input.");
  return puzzles;
}

/** Those that pass, in their order. Each that fails is reported, and sets the exit status. */
export async function verifyAll(puzzles: readonly Placed[], flags: BookFlags): Promise<Passed[]> {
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
      if (twin) note(`${place}note: puzzle ${number} of the input is a copy of puzzle ${twin}.`);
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
  const read = await readBookPuzzles(inputs, flags);
  const puzzles = process.exitCode ? [] : await verifyAll(read, flags);
  if (process.exitCode) return undefined;
  if (flags.sort) puzzles.sort((a, b) => compareDifficulty(a.puzzle.grade, b.puzzle.grade));
  // A round has a section for each number of stars too, unless its editor has mixed them.
  const stars = puzzles.map(({ puzzle }) => puzzle.grade.stars ?? Infinity);
  const isRisingRound = inputs.length === 0 && stars.every((count, k) => k === 0 || count >= stars[k - 1]);
  return gatherPuzzles({ title, author }, puzzles, flags.sort || isRisingRound);
}
