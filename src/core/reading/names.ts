import type { Family, Reading } from "../contract/family.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import { InputError } from "../errors.ts";
import { nearMisses } from "../spelling.ts";
import { listed, quoted } from "../words.ts";
import type { Line } from "./text.ts";

const MAX_SUGGESTIONS = 8;

/** A name without its case, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/&/g, "and")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** "Atelier: Pantry (A4)" also answers to "Atelier: Pantry", "Atelier A4", "Pantry (A4)", "Pantry" and "A4". */
function shortNames(name: string): string[] {
  const [, place = "", room = name, tag = ""] = /^(?:(.+): )?(.+?)(?: \((.+)\))?$/.exec(name) ?? [];
  return [place + room, room + tag, room, ...(tag ? [place + tag, tag] : [])].map(plainName);
}

/** The puzzle that a line names, an error that lists what it may have meant, or nothing if no name is like it. */
export function findNamed({ number, text }: Line, families: readonly Family[]): Reading | undefined {
  const typed = plainName(text.slice(0, 200));
  const puzzles = families.flatMap(({ notation }) => notation.named);
  const those = (fits: (name: string) => boolean): Puzzle[] => puzzles.filter(({ name = "" }) => fits(name));
  const [puzzle, ...others] = [
    those((name) => plainName(name) === typed),
    those((name) => shortNames(name).includes(typed)),
  ].find((found) => found.length > 0) ?? [undefined];
  if (puzzle && others.length === 0) return { line: number, puzzle, notes: [] };

  const slips = nearMisses(
    typed,
    puzzles.flatMap(({ name = "" }) => [plainName(name), ...shortNames(name)]),
  );
  const containing = typed.length < 3 ? [] : those((name) => plainName(name).includes(typed));
  const near =
    typed.length < 3
      ? []
      : those((name) => [plainName(name), ...shortNames(name)].some((short) => slips.includes(short)));
  const meant = (containing.length > 0 ? containing : near).map(({ name }) => quoted(name));
  if (meant.length === 0) return undefined;
  const shown = meant.length > MAX_SUGGESTIONS ? [...meant.slice(0, MAX_SUGGESTIONS), "another like them"] : meant;
  return new InputError(`no one puzzle is called ${quoted(text)}. Did you mean ${listed(shown, "or")}?`, number);
}

/** The puzzle that a line names, with no suggestions. */
export function findExactly(line: Line, families: readonly Family[]): Reading | undefined {
  const reading = findNamed(line, families);
  return reading instanceof InputError ? undefined : reading;
}
