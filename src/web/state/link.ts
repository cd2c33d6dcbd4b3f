import { listClaimFields, withoutFields } from "../../core/contract/claims.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { parseJson } from "../../core/reading/json.ts";
import { puzzleFromJson } from "../../core/reading/puzzle-json.ts";
import { MAX_TEXT } from "../../core/reading/text.ts";
import { families, familyNamed } from "../../registry.ts";

/** What a player may be handed: the rules, the name and the author. */
export function removeSpoilers(puzzle: Puzzle): Puzzle {
  return withoutFields(puzzle, ["seed", ...listClaimFields(familyNamed(puzzle.family))]);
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
  if (text.length > 1.5 * MAX_TEXT) return undefined;
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    return removeSpoilers(puzzleFromJson(parseJson(new TextDecoder("utf-8", { fatal: true }).decode(bytes)), families));
  } catch {
    return undefined;
  }
}

export function playLink(puzzle: Puzzle): string {
  return `#/play/${packPuzzle(puzzle)}`;
}
