import { Budget } from "../../core/search/budget.ts";
import { gradeWithSolution } from "../../families/morajai/grade/grade.ts";
import { makePuzzle } from "../../families/morajai/rules.ts";
import { firstSolution } from "../../families/morajai/solve/solve.ts";
import { findCanonicalImage } from "../../families/morajai/symmetry/canonical.ts";
import type { MoraJaiGrade, MoraJaiPuzzle, Presses } from "../../families/morajai/types.ts";
import type { JobKind } from "../../jobs/runner.ts";
import { morajaiVerifier } from "../../verify/morajai/verifier.ts";
import type { Leaf } from "./filter.ts";

export type Mined = MoraJaiPuzzle & { readonly grade: MoraJaiGrade };

export interface GradedLeaf {
  readonly puzzle: Mined;
  /** The shortest solution that the grade describes. */
  readonly dullest: Presses;
}

/** More than two searches of the largest closed part of the state space, so no leaf is too costly. */
const MAX_LEAF_STEPS = 40_000_000;

export const GRADE_LEAF_JOB: JobKind<Leaf, GradedLeaf> = { name: "gradeLeaf" };
export const VERIFY_LEAF_JOB: JobKind<Mined, Mined | null> = { name: "verifyLeaf" };

export function gradeLeaf({ box, state, depth }: Leaf): GradedLeaf {
  const puzzle = { ...makePuzzle(box, state), depth };
  const found = gradeWithSolution(puzzle, new Budget({ steps: MAX_LEAF_STEPS }));
  if (typeof found === "string") throw new Error(`state ${state} is a leaf of box ${box}, and yet ${found}`);
  // The solution is that of the canonical form. The symmetry that leads there also leads back.
  const { places } = findCanonicalImage(box, state).symmetry;
  return { puzzle: { ...puzzle, grade: found.grade }, dullest: found.dullest.map(({ place }) => places[place] + 1) };
}

/** The puzzle with its solution, or null if the second implementation does not confirm it. */
export async function verifyLeaf(leaf: Mined): Promise<Mined | null> {
  const budget = new Budget({ steps: MAX_LEAF_STEPS });
  const puzzle = { ...leaf, solution: firstSolution(leaf, budget) };
  return (await morajaiVerifier.verify(puzzle, {}, budget)).verified ? puzzle : null;
}
