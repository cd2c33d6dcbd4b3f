import { Budget, withinBudget } from "../../core/search/budget.ts";
import { LETTERS, VIOLET, YELLOW } from "../../families/morajai/colors.ts";
import { gradeWithSolution } from "../../families/morajai/grade/grade.ts";
import type { TracedPress } from "../../families/morajai/grade/press-trace.ts";
import { makePuzzle } from "../../families/morajai/rules.ts";
import { firstSolution } from "../../families/morajai/solve/solve.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../../families/morajai/types.ts";
import type { JobKind } from "../../jobs/runner.ts";
import { morajaiVerifier } from "../../verify/morajai/verifier.ts";
import type { Leaf } from "./filter.ts";

export type Mined = MoraJaiPuzzle & { readonly grade: MoraJaiGrade };

/** A graded leaf. `trick` has a letter for the effect of each press of its dullest solution. */
export interface Find {
  readonly puzzle: Mined;
  readonly trick: string;
}

/** Grades a leaf within some steps, or solves a chosen one and has the second implementation check it. */
export type LeafJob = { readonly leaf: Leaf; readonly steps: number } | { readonly chosen: Find };

/** Null for a leaf that takes more steps, or that is not verified. */
export const LEAF_JOB: JobKind<LeafJob, Find | null> = { worker: "mine-worker.js" };

/** More than two searches of the largest part. */
const ENOUGH_STEPS = 40_000_000;

/** Yellow and violet share a letter, since a mirror exchanges them. */
function spellPress({ acting, copies }: TracedPress): string {
  const letter = LETTERS[acting === YELLOW ? VIOLET : acting];
  return copies ? letter.toLowerCase() : letter;
}

export async function runLeafJob(job: LeafJob): Promise<Find | null> {
  if ("chosen" in job) {
    const budget = new Budget({ steps: ENOUGH_STEPS });
    const puzzle = { ...job.chosen.puzzle, solution: firstSolution(job.chosen.puzzle, budget) };
    return (await morajaiVerifier.verify(puzzle, {}, budget)).verified ? { ...job.chosen, puzzle } : null;
  }
  const { box, state, depth } = job.leaf;
  const puzzle = { ...makePuzzle(box, state), depth };
  const found = withinBudget(
    () => gradeWithSolution(puzzle, new Budget({ steps: job.steps })),
    (reason) => reason,
  );
  return typeof found === "string"
    ? null
    : { puzzle: { ...puzzle, grade: found.grade }, trick: found.dullest.map(spellPress).join("") };
}
