import type { Grade } from "../../core/contract/grade.ts";
import type { Answer, Puzzle } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { familyNamed } from "../../registry.ts";
import { findHint, makeBudget } from "./search.ts";
import type { Tell } from "./serve.ts";
import { analyse, appraise, finish, repair } from "./studio-tasks.ts";

// The searches that the pages ask of a worker.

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

  appraise,
  repair,
  finish,
  analyse,
};
