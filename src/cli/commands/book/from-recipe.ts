import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { readSeed } from "../../../batch/seeds.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { InputError } from "../../../core/errors.ts";
import type { Manuscript } from "../../../print/book/manuscript.ts";
import { fillChapters } from "../../../print/recipe/chapters.ts";
import { countOrdered, type Recipe, readRecipe } from "../../../print/recipe/recipe.ts";
import { readTasks } from "../../input.ts";
import { note } from "../../output.ts";
import { Progress } from "../../progress.ts";
import { loadSettingsFile } from "../../settings-file.ts";
import { protectFile } from "../../targets.ts";
import type { BookFlags } from "./flags.ts";
import { gatherOwnPuzzles } from "./own-puzzles.ts";

/** Reads a recipe, and keeps the command from overwriting the files that it names. */
export async function loadRecipe(file: string): Promise<Recipe> {
  const recipe = await loadSettingsFile(file, (text, open) => readRecipe(text, dirname(file), open));
  for (const input of recipe.files) protectFile(input, "a file that the recipe reads");
  return recipe;
}

/** Gathers and generates a recipe's puzzles. Undefined if one that it names cannot be read or verified. */
export async function generateBook(recipe: Recipe, flags: BookFlags): Promise<Manuscript | undefined> {
  const excluded: Puzzle[] = [];
  for (const file of [...recipe.exclude, ...(flags.exclude ?? [])]) {
    if (!existsSync(file)) throw new InputError(`there is no file ${file} to exclude.`);
    for await (const { puzzle } of readTasks([file], {})) excluded.push(puzzle);
  }
  const own = await gatherOwnPuzzles(recipe.chapters, excluded, flags);
  if (process.exitCode) return undefined;
  const { title = recipe.book.title, author = recipe.book.author, threads, timeout } = flags;
  const typed = flags.seed ?? recipe.seed;
  const seed = `${readSeed(typed)}`;
  const total = countOrdered(recipe.chapters);
  if (typed === undefined && total > 0)
    note(`The recipe has no seed. To make this book again, add the line "seed: ${seed}" to it.`);
  const bar = new Progress("puzzles", total);
  const onProgress = (done: number): void => bar.update(Math.floor(done));
  try {
    const chapters = await fillChapters(recipe.chapters, { seed, excluded, own, threads, timeout, onProgress });
    return { ...recipe.book, title, author, chapters };
  } finally {
    bar.stop();
  }
}
