import type { Notation } from "../../../core/contract/family.ts";
import { createGridNotation } from "../../../core/grid/notation.ts";
import { ALPHABET, makePuzzle } from "../rules.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";

/** Digits are more likely Wang tiles. O and B are also Mora Jai's orange and blue, but X and # are Marupeke's alone. */
function rateCertainty(typed: string, isClean: boolean): number {
  if (/^\d*$/.test(typed)) return 0.15;
  if (/^[-.OB]*$/i.test(typed)) return 0.6;
  return isClean || /[Xx#]/.test(typed) ? 0.9 : 0.5;
}

export const notation: Notation<MarupekePuzzle, Rows> = createGridNotation({
  title: "Marupeke",
  alphabet: ALPHABET,
  example: "X#.O/..../X.O./...O",
  makePuzzle,
  rateCertainty,
  distinctive: /[Xx#_]/,
});
