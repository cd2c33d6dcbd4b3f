import { Budget } from "../../core/search/budget.ts";
import { gradeWithSolution } from "../../families/morajai/grade/grade.ts";
import { makePuzzle } from "../../families/morajai/rules.ts";
import { findCanonicalImage } from "../../families/morajai/symmetry/canonical.ts";
import type { MoraJaiGrade, MoraJaiPuzzle, Presses } from "../../families/morajai/types.ts";
import type { Leaf } from "./filter.ts";

export type Mined = MoraJaiPuzzle & { readonly grade: MoraJaiGrade };

export interface GradedLeaf {
  readonly puzzle: Mined;
  /** The shortest solution that the grade describes. */
  readonly dullest: Presses;
}

/** More than two searches of the largest closed part of the state space, so no leaf is too costly. */
export const MAX_LEAF_STEPS = 40_000_000;

export function gradeLeaf({ box, state, depth }: Leaf): GradedLeaf {
  const puzzle = { ...makePuzzle(box, state), depth };
  const found = gradeWithSolution(puzzle, new Budget({ steps: MAX_LEAF_STEPS }));
  if (typeof found === "string") throw new Error(`state ${state} is a leaf of box ${box}, and yet ${found}`);
  // The solution is that of the canonical form. The symmetry that leads there also leads back.
  const { places } = findCanonicalImage(box, state).symmetry;
  return { puzzle: { ...puzzle, grade: found.grade }, dullest: found.dullest.map(({ place }) => places[place] + 1) };
}
