import type { Reading } from "./core/contract/family.ts";
import type { Settings } from "./core/contract/options.ts";
import type { Puzzle, Verdict } from "./core/contract/puzzle.ts";
import type { PictureSettings, SourceSettings } from "./core/contract/settings.ts";
import { InputError } from "./core/errors.ts";
import { toSvg } from "./core/picture.ts";
import { Importer, readOnly } from "./core/reading/importer.ts";
import type { Budget } from "./core/search/budget.ts";
import {
  type FamilyName,
  families,
  familyNamed,
  type NotationOptions,
  type PuzzleOf,
  type ViewOptions,
  verifierNamed,
} from "./registry.ts";

export { type BatchProgress, type GeneratedPuzzle, type GenerateOptions, generate } from "./batch/batch.ts";
export { type Difficulty, type Keys, roundMinutes, STARS_OPTION } from "./core/contract/difficulty.ts";
export { DRAFT_OPTION, refuseDraftMark } from "./core/contract/draft.ts";
export type {
  Analysis,
  Family,
  Fault,
  Grader,
  Hint,
  Notation,
  Play,
  Reading,
  Repair,
  Sketch,
  Verifier,
  View,
  WholeFamily,
} from "./core/contract/family.ts";
export {
  type Candidate,
  LEVEL_OPTION,
  type PuzzleGenerator,
  type Stage,
  UnmetRequest,
} from "./core/contract/generator.ts";
export { type Grade, type Grading, type Level, makeFingerprint, tryGrading } from "./core/contract/grade.ts";
export {
  type GivenSettings,
  type OptionSpec,
  type ReadSettings,
  readOption,
  readSettings,
  type Settings,
  type Size,
} from "./core/contract/options.ts";
export type { Frame, PrintedRule, PrintView, Technique, Tutorial } from "./core/contract/print.ts";
export {
  type Answer,
  type Count,
  type CountOptions,
  FORMAT,
  type Insight,
  type Phase,
  type Puzzle,
  type Step,
  type Verdict,
} from "./core/contract/puzzle.ts";
export type { Registration } from "./core/contract/registration.ts";
export { type Check, fairnessCheck, type Review } from "./core/contract/review.ts";
export type { PictureSettings, SourceSettings, TextSettings } from "./core/contract/settings.ts";
export { AVOIDS_OPTION, readTechniqueWishes, type Techniques, USES_OPTION } from "./core/contract/techniques.ts";
export { attempt, InputError, LimitError } from "./core/errors.ts";
export { element, label, type Paint, type Picture } from "./core/picture.ts";
export type { Line } from "./core/reading/text.ts";
export { firstAnswer } from "./core/search/answer.ts";
export { Budget, type BudgetLimits, OutOfBudget, withinBudget } from "./core/search/budget.ts";
export { countUpTo } from "./core/search/counting.ts";
export { Random } from "./core/search/random.ts";
export {
  type FamilyName,
  type FamilyOf,
  families,
  familyNamed,
  type GradeOf,
  type MoveOf,
  type OptionsOf,
  type PuzzleOf,
  registerFamily,
  type StateOf,
} from "./registry.ts";

/** How to read a text. With `family`, it is read as that family whatever it looks like, and has that family's type. */
export type ParseOptions<Name extends string = never> = { readonly family?: Name } & ([Name] extends [FamilyName]
  ? NotationOptions
  : Settings & SourceSettings);
type Parsed<Name extends string> = [Name] extends [never] ? Puzzle : PuzzleOf<Name>;

// Plain JavaScript has no compiler to say that a text and a puzzle were mixed up.

function checkText(text: string): string {
  if (typeof text === "string") return text;
  throw new InputError('a puzzle is read from a string. Read a file as "utf8", and give data to JSON.stringify first.');
}

function readFamilyName(puzzle: Puzzle): string {
  if (typeof puzzle?.family === "string") return puzzle.family;
  throw new InputError('a puzzle is an object with a "family". parsePuzzle makes one from a text.');
}

/** Every puzzle in a text, with an `InputError` in the place of each that cannot be read. */
export function readPuzzles<Name extends string = never>(
  text: string,
  options?: ParseOptions<Name>,
): Reading<Parsed<Name>>[] {
  return [...new Importer(families, options).read(checkText(text), true)] as Reading<Parsed<Name>>[];
}

/** The one puzzle in a text, in any notation or by name. Throws `InputError`. */
export function parsePuzzle<Name extends string = never>(text: string, options?: ParseOptions<Name>): Parsed<Name> {
  return readOnly(families, checkText(text), options) as Parsed<Name>;
}

// `Own` is the type of a family's own options. A program gives it for an outside family, as in `renderSvg<Settings>(…)`.

/** The puzzle as `json`, or in one of its family's notations. */
export function formatPuzzle<Own extends Settings = NotationOptions>(
  puzzle: Puzzle,
  format: string,
  settings?: NoInfer<Own>,
  notes: string[] = [],
): string {
  if (format.toLowerCase() === "json") return JSON.stringify(puzzle);
  return familyNamed(readFamilyName(puzzle)).notation.format(puzzle, format, settings ?? {}, notes);
}

/** An SVG file of the puzzle, or of a solution of it. */
export function renderSvg<Own extends Settings = ViewOptions>(
  puzzle: Puzzle,
  solution?: unknown,
  settings?: NoInfer<Own> & PictureSettings,
): string {
  return toSvg(familyNamed(readFamilyName(puzzle)).view.picture(puzzle, solution, settings ?? {}));
}

/** Checks a puzzle and its claims with the second implementation of its family. */
export async function verify<Own extends Settings = ViewOptions>(
  puzzle: Puzzle,
  settings?: NoInfer<Own>,
  budget?: Budget,
): Promise<Verdict> {
  return (await verifierNamed(readFamilyName(puzzle))).verify(puzzle, settings, budget);
}
