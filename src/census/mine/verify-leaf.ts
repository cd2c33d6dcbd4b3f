import { Budget } from "../../core/search/budget.ts";
import { firstSolution } from "../../families/morajai/solve/solve.ts";
import { morajaiVerifier } from "../../verify/morajai/verifier.ts";
import { type GradedLeaf, MAX_LEAF_STEPS } from "./grade-leaf.ts";

/** The leaf with its solution, or null if the second implementation does not confirm it. */
export async function verifyLeaf(leaf: GradedLeaf): Promise<GradedLeaf | null> {
  const budget = new Budget({ steps: MAX_LEAF_STEPS });
  const puzzle = { ...leaf.puzzle, solution: firstSolution(leaf.puzzle, budget) };
  const { verified } = await morajaiVerifier.verify(puzzle, {}, budget);
  return verified ? { ...leaf, puzzle } : null;
}
