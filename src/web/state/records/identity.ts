import { withoutFields } from "../../../core/contract/claims.ts";
import { makeFingerprint } from "../../../core/contract/grade.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { isRecord } from "../../../core/reading/json.ts";
import { packPuzzle, removeSpoilers, unpackPuzzle } from "../link.ts";

interface PuzzleIdentity {
  /** The same however the puzzle arrives: as a daily, by a link, or under another name. */
  readonly id: string;
  /** What version 0.2 saved its game under. It depends on the order of the puzzle's fields. */
  readonly legacyId: string;
}

const known = new WeakMap<Puzzle, PuzzleIdentity>();

function sortFields(_: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function extractRules(puzzle: Puzzle): Puzzle {
  return withoutFields(removeSpoilers(puzzle), ["name", "author"]);
}

export function identifyPuzzle(puzzle: Puzzle): PuzzleIdentity {
  const identity = known.get(puzzle) ?? {
    id: makeFingerprint("game", JSON.stringify(extractRules(unpackPuzzle(packPuzzle(puzzle)) ?? puzzle), sortFields)),
    legacyId: makeFingerprint("game", JSON.stringify(extractRules(puzzle))),
  };
  known.set(puzzle, identity);
  return identity;
}
