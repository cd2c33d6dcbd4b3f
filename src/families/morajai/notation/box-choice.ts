import { splitItems } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { quoted } from "../../../core/words.ts";
import { COLOR_NAMES, LETTERS, readColor } from "../colors.ts";

/** Colours as typed in an option: names, or a run of letters or digits, such as `red,blue`, `RB` or `18`. */
export function readColors(typed: string): number[] {
  return splitItems(typed).flatMap((word) => {
    if (/^\d+$/.test(word)) return [...word].map(Number);
    const digits = [...word.toUpperCase()].map((mark) => LETTERS.indexOf(mark));
    return COLOR_NAMES.includes(word.toLowerCase()) || digits.includes(-1) ? readColor(word) : digits;
  });
}

export const GOALS_HELP = "one colour, four clockwise, or `same` for any one colour in all corners (default: any)";

/** The boxes that a choice of goals allows, among those whose goals are in a palette. */
export function boxesFor(typed: string | undefined, palette: readonly number[]): number[] {
  const all = [1, 2, 3].reduce((ids) => ids.flatMap((id) => palette.map((goal) => id * 10 + goal)), [...palette]);
  if (typed === undefined) return all;
  if (typed.trim().toLowerCase() === "same") return all.filter((box) => box % 1111 === 0);
  const goals = readColors(typed);
  if (goals.length !== 1 && goals.length !== 4)
    throw new InputError(`‹goals› takes one colour, four, or the word same, not ${quoted(typed)}.`);
  const box = Number(goals.join("").repeat(4 / goals.length));
  if (all.includes(box)) return [box];
  throw new InputError("‹goals› has a colour that the other options leave out. Allow it, or choose other goals.");
}
