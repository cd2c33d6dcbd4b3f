import { removeClaims } from "../../core/contract/claims.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { unpackLink } from "../../core/reading/links.ts";
import { MAX_TEXT } from "../../core/reading/text.ts";
import { families, familyNamed } from "../../registry.ts";

/** What a player may be handed: the rules, the name and the author. */
export function removeSpoilers(puzzle: Puzzle): Puzzle {
  return removeClaims(familyNamed(puzzle.family), puzzle);
}

/** The puzzle's JSON in base64url. */
export function packPuzzle(puzzle: Puzzle): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ ...removeSpoilers(puzzle), format: undefined }));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Undefined if the text is damaged. */
export function unpackPuzzle(text: string): Puzzle | undefined {
  const puzzle = text.length > 1.5 * MAX_TEXT ? undefined : attempt(() => unpackLink(text, families));
  return !puzzle || puzzle instanceof InputError ? undefined : removeSpoilers(puzzle);
}

export function playLink(puzzle: Puzzle): string {
  return `#/play/${packPuzzle(puzzle)}`;
}
