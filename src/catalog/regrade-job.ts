import { listClaimFields, withoutFields } from "../core/contract/claims.ts";
import { Budget, withinBudget } from "../core/search/budget.ts";
import { familyNamed } from "../registry.ts";
import { measureFigures, type Passed } from "./examine.ts";

export interface RegradeJob {
  readonly passed: Passed;
  readonly seconds: number;
}

/** A stored examination with a fresh grade, mode, time and checks, or why there is none. The puzzle itself is kept. */
export function regrade({ passed, seconds }: RegradeJob): Passed | string {
  const family = familyNamed(passed.puzzle.family);
  const bare = withoutFields(passed.puzzle, listClaimFields(family));
  const budget = new Budget({ seconds });
  const grading = family.grader.grade(bare, budget);
  if (grading.status !== "graded") return grading.reason;
  if (grading.grade.fingerprint !== passed.puzzle.grade.fingerprint) return "its grade is that of another puzzle";
  const puzzle = { ...passed.puzzle, grade: grading.grade };
  return withinBudget(
    (): Passed => {
      const { checks, ...figures } = measureFigures(bare, puzzle, budget);
      // The claims were those of the puzzle as it came, and the verdict on them stands.
      const claims = passed.checks.filter(({ name }) => name === "claims");
      return { ...passed, puzzle, ...figures, checks: [...checks, ...claims] };
    },
    (reason) => reason,
  );
}
