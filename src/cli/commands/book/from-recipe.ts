import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { InputError, LimitError } from "../../../core/errors.ts";
import { decodeText } from "../../../core/reading/bytes.ts";
import { MAX_TEXT } from "../../../core/reading/text.ts";
import type { Manuscript } from "../../../print/book/manuscript.ts";
import { fillChapters } from "../../../print/recipe/chapters.ts";
import { type Recipe, readRecipe } from "../../../print/recipe/recipe.ts";
import { readTasks } from "../../input.ts";
import { describeCause } from "../../output.ts";
import { Progress } from "../../progress.ts";
import type { BookFlags } from "./flags.ts";

/** Says which file a system error is about. */
function explainAccess<T>(file: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${describeCause(error as Error)}.`);
  }
}

export function loadRecipe(file: string): Recipe {
  if (file !== "-" && explainAccess(file, () => statSync(file)).size > MAX_TEXT)
    throw new LimitError(`${file} is too large for a recipe.`);
  const bytes = explainAccess(file, () => readFileSync(file === "-" ? 0 : file));
  try {
    return readRecipe(decodeText(bytes), dirname(file));
  } catch (error) {
    if (error instanceof InputError) error.message = `${file}${error.line ? `:${error.line}` : ""}: ${error.message}`;
    throw error;
  }
}

/** Generates a recipe's puzzles. Undefined if a puzzle to exclude cannot be read. */
export async function generateBook(recipe: Recipe, flags: BookFlags): Promise<Manuscript | undefined> {
  const excluded: Puzzle[] = [];
  for (const file of [...recipe.exclude, ...(flags.exclude ?? [])]) {
    explainAccess(file, () => statSync(file));
    for await (const { puzzle } of readTasks([file], {})) excluded.push(puzzle);
  }
  if (process.exitCode) return undefined;
  const { title = recipe.book.title, author = recipe.book.author, seed = recipe.seed, threads, timeout } = flags;
  const bar = new Progress(
    "puzzles",
    recipe.chapters.reduce((sum, { count }) => sum + count, 0),
  );
  const onProgress = (share: number): void => bar.update(Math.floor(share * bar.total));
  try {
    const chapters = await fillChapters(recipe.chapters, { seed, excluded, threads, timeout, onProgress });
    return { ...recipe.book, title, author, chapters };
  } finally {
    bar.stop();
  }
}
