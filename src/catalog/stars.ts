import { MAX_STARS } from "../core/contract/difficulty.ts";
import { InputError } from "../core/errors.ts";
import { quoted } from "../core/words.ts";

// Choosing and ordering puzzles by their stars.

export const ALL_STARS: readonly number[] = Array.from({ length: MAX_STARS }, (_, k) => k + 1);

interface Ranked {
  readonly stars?: number | null;
  readonly minutes?: number;
}

/** Reads `3`, `2-4`, `fair` or `unfair` as a list of stars. Null stands for a puzzle that is not fair. */
export function readStars(typed: number | string | null): readonly (number | null)[] {
  const text = String(typed).trim().toLowerCase();
  if (text === "fair") return ALL_STARS;
  if (["unfair", "not fair", "null"].includes(text)) return [null];
  const [, least, most = least] = /^(\d+)(?:\s*(?:[-–]|\.\.)\s*(\d+))?$/.exec(text) ?? [];
  if (!(Number(least) >= 1 && Number(least) <= Number(most) && Number(most) <= MAX_STARS))
    throw new InputError(
      `the stars must be from 1 to ${MAX_STARS}, a range such as 2-4, fair or unfair, not ${quoted(text)}.`,
    );
  return ALL_STARS.slice(Number(least) - 1, Number(most));
}

/** The easiest first, and then the quickest. Puzzles without stars come last. */
export function compareDifficulty(a: Ranked, b: Ranked): number {
  return (a.stars ?? MAX_STARS + 1) - (b.stars ?? MAX_STARS + 1) || (a.minutes ?? 0) - (b.minutes ?? 0);
}
