import { GridSymmetries } from "../../../core/grid/symmetry.ts";
import { makePuzzle } from "../rules.ts";
import type { MarupekePuzzle } from "../types.ts";

/** The 8 turns and flips, each with and without the exchange of O and X. */
export const SYMMETRIES = new GridSymmetries(["O", "X"]);

export function canonical({ rows }: MarupekePuzzle): MarupekePuzzle {
  return makePuzzle(SYMMETRIES.canonical(rows));
}

export function symmetries({ rows }: MarupekePuzzle): MarupekePuzzle[] {
  return SYMMETRIES.images(rows).map(makePuzzle);
}
