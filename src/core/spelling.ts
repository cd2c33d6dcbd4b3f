import { distance } from "fastest-levenshtein";
import { listed, quoted } from "./words.ts";

/** The Levenshtein distance, except that a single exchange of two neighbouring letters counts as one edit. */
function countEdits(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const at = [...typed].findIndex((letter, k) => letter !== meant[k]);
  const exchanged = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return edits === 2 && exchanged === meant ? 1 : edits;
}

/** The candidates that `typed` may be a misspelling of: the closest ones, if any is close. Case is ignored. */
export function nearMisses(typed: string, candidates: readonly string[]): string[] {
  if (typed.length > 100) return [];
  const close = candidates
    .map((word) => ({ word, edits: countEdits(typed.toLowerCase(), word.toLowerCase()) }))
    .filter(({ word, edits }) => edits <= Math.ceil(word.length / 5) && edits < word.length);
  const fewest = Math.min(...close.map(({ edits }) => edits));
  return close.filter(({ edits }) => edits === fewest).map(({ word }) => word);
}

/** A sentence that offers the near misses of `typed`, or else every choice. */
export function suggestion(typed: string, choices: readonly string[]): string {
  const near = nearMisses(typed, choices);
  return near.length > 0 ? `Did you mean ${listed(near.map(quoted), "or")}?` : `Use ${listed(choices, "or")}.`;
}
