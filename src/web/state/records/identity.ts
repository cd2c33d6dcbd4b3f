import { removeClaims, withoutFields } from "../../../core/contract/claims.ts";
import { makeFingerprint } from "../../../core/contract/grade.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { PLAYABLE } from "../../families/playable.ts";

interface PuzzleIdentity {
  /** The same however the puzzle arrives: as a daily, by a link, or under another name. */
  readonly id: string;
  /** What version 0.2 saved its game under. It depends on the order of the puzzle's fields. */
  readonly legacyId: string;
}

const known = new WeakMap<Puzzle, PuzzleIdentity>();

function sortFields(_: string, value: unknown): unknown {
  if (!(value instanceof Object) || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function extractRules(puzzle: Puzzle): Puzzle {
  return withoutFields(removeClaims(PLAYABLE[puzzle.family], puzzle), ["name", "author"]);
}

/** The puzzle as its family reads it from JSON, which gives one form to all the ways of writing it. */
function normalise(puzzle: Puzzle): Puzzle {
  const fields = Object.entries(JSON.parse(JSON.stringify(extractRules(puzzle)))).filter(([, field]) => field !== null);
  const read = attempt(() => PLAYABLE[puzzle.family].notation.fromJson(Object.fromEntries(fields)));
  return read instanceof InputError ? puzzle : read;
}

export function identifyPuzzle(puzzle: Puzzle): PuzzleIdentity {
  const identity = known.get(puzzle) ?? {
    id: makeFingerprint("game", JSON.stringify(extractRules(normalise(puzzle)), sortFields)),
    legacyId: makeFingerprint("game", JSON.stringify(extractRules(puzzle))),
  };
  known.set(puzzle, identity);
  return identity;
}
