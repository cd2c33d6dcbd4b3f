import { checkFreeFor } from "../../../catalog/secrecy.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { InputError, LimitError } from "../../../core/errors.ts";
import { grouped } from "../../../core/words.ts";
import { type BookPuzzle, MAX_BOOK_PUZZLES } from "../../../print/book/manuscript.ts";
import { makeKey } from "../../../print/recipe/chapters.ts";
import { type ChapterPlan, countOrdered } from "../../../print/recipe/recipe.ts";
import type { Source } from "../../../print/recipe/sources.ts";
import { readTasks } from "../../input.ts";
import type { BookFlags } from "./flags.ts";
import { listReserved, type Placed, readCatalog, verifyAll } from "./gather.ts";

/** The puzzles of a source. It refuses one of the catalog's that a book would give away. */
async function* readSource({ kind, place }: Source, flags: BookFlags): AsyncGenerator<Placed> {
  if (kind === "file") return yield* readTasks([place], {});
  const entries = await readCatalog(flags, async (catalog) => {
    const found = kind === "id" ? [await catalog.get(place)] : await listReserved(catalog, place);
    for (const { id } of found) await checkFreeFor(catalog.database, id, "chapter", catalog);
    return found;
  });
  if (kind === "reserved") return yield* entries.map(({ id, puzzle }) => ({ puzzle, place: `${id}: ` }));
  for await (const { puzzle } of readTasks([place], { db: flags.db, publishing: true }))
    yield { puzzle, place: `${place}: ` };
}

/** The author's own puzzles for each chapter, verified. One that fails is reported, and sets the exit status. */
export async function gatherOwnPuzzles(
  chapters: readonly ChapterPlan[],
  excluded: readonly Puzzle[],
  flags: BookFlags,
): Promise<BookPuzzle[][]> {
  const read: (Placed & { chapter: ChapterPlan })[] = [];
  const room = MAX_BOOK_PUZZLES - countOrdered(chapters);
  for (const chapter of chapters)
    for (const source of chapter.sources)
      for await (const { puzzle, place } of readSource(source, flags))
        if (read.push({ puzzle: { ...puzzle, ...source.credit }, place, chapter }) > room)
          throw new LimitError(`a book holds at most ${grouped(MAX_BOOK_PUZZLES)} puzzles.`);
  if (process.exitCode || read.length === 0) return [];
  const verified = await verifyAll(read, flags);
  if (process.exitCode) return [];
  const barred = new Set(excluded.map(makeKey));
  const repeat = read.find(({ puzzle }) => barred.has(makeKey(puzzle)));
  if (repeat)
    throw new InputError(`${repeat.place}this puzzle, or a copy of it, is excluded. Take it out of the recipe.`);
  return chapters.map((chapter) => verified.filter((_, k) => read[k].chapter === chapter));
}
