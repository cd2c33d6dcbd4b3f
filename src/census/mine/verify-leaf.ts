import { Budget } from "../../core/search/budget.ts";
import { firstSolution } from "../../families/morajai/solve/solve.ts";
import { morajaiVerifier } from "../../verify/morajai/verifier.ts";
import type { GradedLeaf } from "./grade-leaf.ts";

/** More than two searches of the largest part of the state space, one to solve and one to verify. */
const MAX_STEPS = 40_000_000;

/** The leaf with its solution, or null if the second implementation does not confirm it. */
export async function verifyLeaf(leaf: GradedLeaf): Promise<GradedLeaf | null> {
  const budget = new Budget({ steps: MAX_STEPS });
  const puzzle = { ...leaf.puzzle, solution: firstSolution(leaf.puzzle, budget) };
  const { verified } = await morajaiVerifier.verify(puzzle, {}, budget);
  return verified ? { ...leaf, puzzle } : null;
}
