import type { Family, Reading } from "../contract/family.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import { InputError } from "../errors.ts";
import { nearMisses } from "../spelling.ts";
import { listed, quoted } from "../words.ts";
import type { Line } from "./text.ts";

const MAX_SUGGESTIONS = 8;
const MAX_NAME_SEEN = 200;

/** A name without its case, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .slice(0, MAX_NAME_SEEN)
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

interface Named {
  readonly puzzle: Puzzle;
  readonly plain: string;
  /** The plain name and its short forms. */
  readonly spellings: readonly string[];
}

const INDEXES = new WeakMap<Family, readonly Named[]>();

function listNamed(families: readonly Family[]): Named[] {
  return families.flatMap((family) => {
    const index =
      INDEXES.get(family) ??
      family.notation.named.map((puzzle) => {
        const plain = plainName(puzzle.name ?? "");
        return { puzzle, plain, spellings: [...new Set([plain, ...shortNames(puzzle.name ?? "")])] };
      });
    INDEXES.set(family, index);
    return index;
  });
}

/** The puzzle that a line names, with no suggestions. */
export function findExactly({ number, text }: Line, families: readonly Family[]): Reading | undefined {
  const [typed, named] = [plainName(text), listNamed(families)];
  const whole = named.filter(({ plain }) => plain === typed);
  const found = whole.length > 0 ? whole : named.filter(({ spellings }) => spellings.includes(typed));
  return found.length === 1 ? { line: number, puzzle: found[0].puzzle, notes: [] } : undefined;
}

/** The puzzle that a line names, an error that lists what it may have meant, or nothing if no name is like it. */
export function findNamed(line: Line, families: readonly Family[]): Reading | undefined {
  const typed = plainName(line.text);
  const exact = findExactly(line, families);
  if (exact || typed.length < 3) return exact;
  const named = listNamed(families);
  const containing = named.filter(({ plain }) => plain.includes(typed));
  const misspelt = nearMisses(
    typed,
    named.flatMap(({ spellings }) =>
      spellings.filter(({ length }) => Math.abs(length - typed.length) <= 1 + length / 5),
    ),
  );
  const near = named.filter(({ spellings }) => spellings.some((spelling) => misspelt.includes(spelling)));
  const meant = (containing.length > 0 ? containing : near).map(({ puzzle }) => quoted(puzzle.name));
  if (meant.length === 0) return undefined;
  const shown = meant.length > MAX_SUGGESTIONS ? [...meant.slice(0, MAX_SUGGESTIONS), "another like them"] : meant;
  return new InputError(
    `no one puzzle is called ${quoted(line.text)}. Did you mean ${listed(shown, "or")}?`,
    line.number,
  );
}
