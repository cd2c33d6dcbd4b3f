import { listClaimFields, withoutFields } from "../../core/contract/claims.ts";
import type { Grade } from "../../core/contract/grade.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Answer, Insight, Puzzle, Step, Verdict } from "../../core/contract/puzzle.ts";
import type { Picture } from "../../core/picture.ts";
import { Budget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import { generate, verify } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import { findHint, makeBudget } from "./search.ts";
import type { Tell } from "./serve.ts";

// The searches that the pages ask of a worker.

export interface Appraisal {
  readonly verdict: Verdict;
  readonly solution?: unknown;
  readonly idea?: readonly Insight[];
  readonly steps?: readonly Step[];
  readonly grade?: Grade;
}

const MAX_BADGE_SECONDS = 5;

export const TASKS = {
  solve: (tell: Tell, puzzle: Puzzle): Answer<unknown> =>
    familyNamed(puzzle.family).solve(puzzle, makeBudget(puzzle, tell)),

  hint: findHint,

  /** For a badge, which is not worth a long search on a player's phone. */
  grade(_: Tell, puzzle: Puzzle): Grade | undefined {
    const { grader, stepsInLittleMemory: steps } = familyNamed(puzzle.family);
    const grading = grader.grade(puzzle, new Budget({ seconds: MAX_BADGE_SECONDS, steps }));
    return grading.status === "graded" ? grading.grade : undefined;
  },

  async appraise(tell: Tell, draft: Puzzle): Promise<Appraisal> {
    const family = familyNamed(draft.family);
    const puzzle = withoutFields(draft, listClaimFields(family));
    const answer = family.solve(puzzle, makeBudget(puzzle, tell));
    if (answer.status === "undecided")
      return { verdict: { verified: false, problems: [answer.reason], undecided: true } };
    if (answer.status !== "solved")
      return { verdict: { verified: false, problems: [`it has no solution: ${answer.reason}`] } };
    const { solution } = answer;
    const verdict = await verify({ ...puzzle, solution }, {}, makeBudget(puzzle, tell));
    if (!verdict.verified) return { verdict, solution };
    const grading = family.grader.grade(puzzle, makeBudget(puzzle, tell));
    const steps = family.explain(puzzle, solution, {}, makeBudget(puzzle, tell));
    const idea = family.idea?.(puzzle, makeBudget(puzzle, tell));
    return { verdict, solution, idea, steps, grade: grading.status === "graded" ? grading.grade : undefined };
  },

  async generate(tell: Tell, family: string, settings: Settings): Promise<Puzzle> {
    const puzzles = generate(family, {
      ...settings,
      onProgress: ({ candidates }) => tell(counted(candidates, "candidate")),
    });
    return (await puzzles.next()).value;
  },

  analyse(
    tell: Tell,
    puzzle: Puzzle,
    index: number,
    settings: Settings,
  ): { text: string; picture?: Picture } | undefined {
    return familyNamed(puzzle.family).analyses?.[index].run(puzzle, settings, makeBudget(puzzle, tell));
  },
};
