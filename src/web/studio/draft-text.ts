import { listMentions } from "../../core/contract/option-text.ts";
import type { OptionSpec, Settings } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { Importer } from "../../core/reading/importer.ts";
import { formatPuzzle, parsePuzzle } from "../../index.ts";
import { families, familyNamed } from "../../registry.ts";
import { COURSE } from "../state/challenges.ts";
import { removeSpoilers } from "../state/link.ts";
import { adaptAdvice } from "./advice.ts";

/** The text may be of any family, so every family's options are offered. */
export const READING_OPTIONS: readonly OptionSpec[] = [
  {
    name: "from",
    kind: "choice",
    choices: families.flatMap(({ notation }) => notation.formats),
    help: "the text's format",
  },
  ...families.flatMap(({ title, notation }) =>
    notation.options.map((spec) => ({ ...spec, help: `${title}: ${spec.help}` })),
  ),
];

/** Without the name and the author, for which the Studio has fields of their own. */
export function removeCredit({ name, author, ...rest }: Puzzle): Puzzle {
  return rest;
}

/** The puzzle in each format of its family that can state it. */
export function writeAllFormats(puzzle: Puzzle): { format: string; text: string }[] {
  return familyNamed(puzzle.family).notation.formats.flatMap((format) => {
    const text = attempt(() => formatPuzzle(puzzle, format));
    return text instanceof InputError ? [] : { format, text };
  });
}

/** The rules in a notation that loses nothing: one laid out in rows if there is one, and JSON at worst. */
export function writeDraftText(puzzle: Puzzle): string {
  const bare = removeCredit(removeSpoilers(puzzle));
  const texts = writeAllFormats(bare).map(({ text }) => text);
  const whole = texts.filter(
    (text) => JSON.stringify(attempt(() => parsePuzzle(text, { asDraft: true }))) === JSON.stringify(bare),
  );
  return whole.find((text) => text.includes("\n")) ?? whole[0] ?? formatPuzzle(bare, "json");
}

/** A message that names a field also says where that is. */
function adaptMessage(message: string): string {
  const adapted = adaptAdvice(message, READING_OPTIONS);
  return listMentions(message).length > 0 && adapted.includes("“")
    ? `${adapted.replace(/\.?$/, ".")} See “How to read the text”.`
    : adapted;
}

function findChallenge(name: string): Puzzle | undefined {
  return COURSE.find(({ link }) => link === `#/challenge/${name}`)?.puzzle;
}

/** Gives either the puzzle, with remarks on how it was read, or the problem. */
export function readDraftText(
  text: string,
  settings?: Settings,
): { puzzle?: Puzzle; notes?: string[]; problem?: string } {
  const readings = attempt(() => [
    ...new Importer(families, { ...settings, asDraft: true }, findChallenge).read(text, true),
  ]);
  const [first, second] = readings instanceof InputError ? [readings] : readings;
  if (first instanceof InputError)
    return { problem: `${first.line ? `line ${first.line}: ` : ""}${adaptMessage(first.message)}` };
  const notes = [...first.notes.map(adaptMessage), ...(second ? ["only the first puzzle of the text is used"] : [])];
  return { puzzle: removeSpoilers(first.puzzle), notes };
}

/** Throws the problem, if the text has one. */
export function readWithOptions(text: string, settings: Settings): Puzzle {
  const { puzzle, problem = "" } = readDraftText(text, settings);
  if (!puzzle) throw new InputError(problem);
  return puzzle;
}
