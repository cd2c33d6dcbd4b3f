import type { Grade } from "../../core/contract/grade.ts";
import type { Answer, Puzzle } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { familyNamed } from "../../registry.ts";
import { findHint, makeBudget } from "./search.ts";
import type { Tell } from "./serve.ts";
import { analyse, appraise, finish, glance, repair } from "./studio-tasks.ts";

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

  /** What there was to see in a solved puzzle: its family's main insight, or else the hardest technique that it takes. */
  idea(_: Tell, puzzle: Puzzle): string | undefined {
    const { idea, solve, techniques, grader, stepsInLittleMemory: steps } = familyNamed(puzzle.family);
    const budget = new Budget({ seconds: MAX_BADGE_SECONDS, steps });
    const insight = idea?.(puzzle, budget).at(0);
    if (insight) return insight.text;
    const [answer, grading] = [solve(puzzle, budget), grader.grade(puzzle, budget)];
    if (answer.status !== "solved" || grading.status !== "graded") return undefined;
    const { grade } = grading;
    const hardest = techniques?.find({ ...puzzle, solution: answer.solution, grade }, budget).at(-1);
    if (hardest) return techniques?.texts[hardest];
    return "keys" in grade && grade.keys === 0
      ? "Each move is forced by those before it, with nothing to suppose."
      : undefined;
  },

  appraise,
  glance,
  repair,
  finish,
  analyse,
};
