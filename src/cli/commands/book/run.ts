import { stringify } from "yaml";
import { readSeed } from "../../../batch/seeds.ts";
import { spellKey } from "../../../core/contract/option-text.ts";
import { InputError } from "../../../core/errors.ts";
import { counted, mention } from "../../../core/words.ts";
import { type PrintedBook, printBook } from "../../../print/book/book.ts";
import { describeInches } from "../../../print/book/check.ts";
import { DESIGN_KEYS, readDesign, type TypedDesign } from "../../../print/book/design.ts";
import type { BookPuzzle } from "../../../print/book/manuscript.ts";
import { writeStarter } from "../../../print/recipe/starter.ts";
import { note, print } from "../../output.ts";
import { WholeFile, writeTogether } from "../../whole-file.ts";
import type { BookFlags } from "./flags.ts";
import { generateBook, loadRecipe } from "./from-recipe.ts";
import { gatherBook } from "./gather.ts";

function checkFlags(inputs: readonly string[], flags: BookFlags): void {
  const { output, cover, phrases, recipe, seed, exclude } = flags;
  if (output === undefined && !phrases) throw new InputError("name the PDF with -o, --output <file>.");
  for (const name of [output, cover])
    if (name !== undefined && !/\.pdf$/i.test(name))
      throw new InputError(`cannot write a book to ${name}: end its name in .pdf.`);
  const misplaced = inputs.find((input) => /\.ya?ml$/i.test(input));
  if (recipe === undefined && misplaced)
    throw new InputError(`${misplaced} looks like a recipe. Put --recipe before it.`);
  if (recipe !== undefined && exclude && inputs.length > 0)
    throw new InputError(`--exclude takes one file. To exclude ${inputs[0]} too, put another --exclude before it.`);
  if (recipe !== undefined && inputs.length > 0)
    throw new InputError("with --recipe, name your own puzzles in a chapter, as in `puzzles: [mine.txt]`.");
  if (recipe === undefined && (seed !== undefined || exclude))
    throw new InputError("--seed and --exclude need --recipe.");
  if (cover === undefined && (flags.coverDesign ?? flags.coverPicture) !== undefined)
    throw new InputError("name the cover's PDF with --cover <file>.");
}

/** The design flags that were typed. A `--no-` flag is true when it was not. */
function pickDesign(flags: BookFlags): TypedDesign {
  const isTyped = (key: keyof TypedDesign): boolean =>
    key === "answers" || key === "pieces" ? flags[key] === false : flags[key] !== undefined;
  return Object.fromEntries(DESIGN_KEYS.filter(isTyped).map((key) => [key, flags[key]]));
}

function report(printed: PrintedBook, puzzles: readonly BookPuzzle[], { output, cover }: BookFlags): void {
  const unfair = puzzles.flatMap(({ puzzle }, k) => (puzzle.grade.stars === null ? k + 1 : []));
  if (unfair.length > 0)
    note(
      `note: ${counted(unfair.length, "puzzle is", "puzzles are")} not fair, from number ${unfair[0]} on. The book says so.`,
    );
  for (const warning of printed.warnings) note(`note: ${warning}`);
  if (output) note(`Wrote ${counted(puzzles.length, "puzzle")} on ${counted(printed.pageCount, "page")} in ${output}.`);
  if (cover) note(`Wrote the cover in ${cover}, with a spine of ${describeInches(printed.spine)} inches.`);
  for (const rule of printed.brokenRules) note(`check: ${rule}`);
  if (printed.brokenRules.length === 0)
    note("check: it keeps KDP's rules for trim, page count, margins, type, lines and fonts.");
}

export async function runBook(inputs: readonly string[], flags: BookFlags): Promise<void> {
  if (flags.init) {
    if (flags.output !== undefined) throw new InputError("--init prints the recipe. Save it with `> book.yaml`.");
    return print(writeStarter(new Date().getFullYear(), `${readSeed(undefined)}`).trimEnd());
  }
  checkFlags(inputs, flags);
  const recipe = flags.recipe === undefined ? undefined : await loadRecipe(flags.recipe);
  const typed = pickDesign(flags);
  const design = readDesign({ ...recipe?.design, ...typed }, (key) =>
    key in typed ? mention(key) : `${flags.recipe}: ${spellKey(key)}`,
  );
  if (flags.as) return (await import("./paper.ts")).writePaper(flags.as, design, inputs, flags);
  const [interior, cover, saved] = [flags.output, flags.cover, flags.savePuzzles].map((name) =>
    name === undefined ? undefined : new WholeFile(name),
  );
  const book = await (recipe ? generateBook(recipe, flags) : gatherBook(inputs, flags));
  if (!book) return note("No book was written.");
  const printed = await printBook(book, design, cover !== undefined);
  const puzzles = book.chapters.flatMap((chapter) => chapter.puzzles);
  writeTogether([
    [interior, printed.interior],
    [cover, printed.cover],
    [saved, puzzles.map(({ puzzle }) => `${JSON.stringify(puzzle)}\n`).join("")],
  ]);
  if (flags.phrases) await print(stringify({ words: printed.phrases }, { lineWidth: 0 }).trimEnd());
  report(printed, puzzles, flags);
}
