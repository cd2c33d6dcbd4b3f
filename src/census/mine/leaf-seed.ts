import { InputError } from "../../core/errors.ts";
import { Budget } from "../../core/search/budget.ts";
import { encodeGoals, encodeState, makePuzzle } from "../../families/morajai/rules.ts";
import { solve } from "../../families/morajai/solve/solve.ts";
import { gradeLeaf, type Mined, verifyLeaf } from "./grade-leaf.ts";

// A mined puzzle is found and not drawn, so its seed names its box and state. That tells nothing of the run's seed.

const LEAF_SEED = /^leaf-(\d{1,4})-(\d{1,9})$/;

export function addLeafSeed(puzzle: Mined): Mined & { readonly seed: string } {
  return { ...puzzle, seed: `leaf-${encodeGoals(puzzle.goals)}-${encodeState(puzzle.tiles)}` };
}

/** The puzzle that carries this seed, or undefined if it is the seed of a run. */
export async function remakeLeaf(seed: string | number, seconds?: number): Promise<Mined | undefined> {
  const [, box, state] = (LEAF_SEED.exec(`${seed}`) ?? []).map(Number);
  if (box === undefined) return undefined;
  const answer = solve(makePuzzle(box, state), new Budget({ seconds }));
  const depth = answer.status === "solved" ? answer.solution.length : 0;
  const puzzle = depth > 0 && (await verifyLeaf(gradeLeaf({ box, state, depth }).puzzle));
  if (puzzle) return puzzle;
  throw new InputError(`‹seed› ${seed} names no box that could be solved. Check it for a mistyped digit.`);
}
