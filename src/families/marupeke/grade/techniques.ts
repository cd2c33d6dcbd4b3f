import type { Techniques, TechniqueWishes } from "../../../core/contract/techniques.ts";
import { Budget } from "../../../core/search/budget.ts";
import { parseGrid, shapeOfRows } from "../grid.ts";
import { deductions } from "../solve/deduce.ts";
import type { MarupekePuzzle } from "../types.ts";

const TEXTS = {
  triangle: "A supposed mark forces two cells, which make three in a line with a mark on the board.",
  corner: "The corner of a 3×3 without blocks and its two neighbours are never all equal.",
  chain: "A supposed mark forces one cell after another, until three are in a line.",
  nested: "A supposed mark fails only once further marks are supposed inside it.",
};

export type NamedTechnique = keyof typeof TEXTS;
export type Wishes = TechniqueWishes<NamedTechnique>;
export const TECHNIQUE_NAMES = Object.keys(TEXTS) as NamedTechnique[];

const LEAST_STARS: Readonly<Record<NamedTechnique, number>> = { triangle: 2, corner: 3, chain: 3, nested: 5 };
/** For 1 to 5 stars, the techniques of which such a puzzle needs one. */
const EARNED_BY: readonly (readonly NamedTechnique[])[] = [
  [],
  ["triangle"],
  ["corner", "chain"],
  ["chain"],
  ["nested"],
];

/** The stars that a puzzle can have, if it uses and avoids these techniques. */
export function listStarsFor({ uses, avoids }: Wishes): number[] {
  return [1, 2, 3, 4, 5].filter(
    (stars) =>
      uses.every((name) => LEAST_STARS[name] <= stars) &&
      (stars === 1 || EARNED_BY[stars - 1].some((name) => !avoids.includes(name))),
  );
}

export const techniques: Techniques<MarupekePuzzle> = {
  texts: TEXTS,
  find({ rows, solution = rows }: MarupekePuzzle, budget = new Budget()): string[] {
    const steps = [...deductions(shapeOfRows(rows), parseGrid(rows), parseGrid(solution), true, budget)];
    return TECHNIQUE_NAMES.filter((name) => steps.some(({ technique }) => technique === name));
  },
};
