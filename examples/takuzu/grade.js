import { Budget, fairnessCheck, makeFingerprint, roundMinutes, tryGrading } from "puzzlewright";
import { countMarks, SYMMETRIES } from "./rules.js";
import { deduceAll, search } from "./solve.js";

export const LEVEL_BY_STARS = { 1: "easy", 2: "medium", 3: "hard", 4: "hard", 5: "expert" };

/** What a step adds to the complexity. One point is modelled as 3 seconds. */
const POINTS = { pair: 1, half: 2, line: 6, twin: 10, supposition: 25, search: 100 };

/** Grades a puzzle whose only solution is known. It measures the canonical form, so that all images agree. */
export function gradeProper(rows, solution, budget) {
  const symmetry = SYMMETRIES.findCanonical(rows);
  const [form, answer] = [rows, solution].map((grid) => SYMMETRIES.transform(grid, symmetry));
  const steps = [...deduceAll(form, answer, budget)];
  const stars = steps.every((step) => step.stars) ? Math.max(...steps.map((step) => step.stars)) : null;
  const complexity = steps.reduce((sum, { technique }) => sum + POINTS[technique], 0);
  const techniques = {};
  for (const { technique } of steps) techniques[technique] = (techniques[technique] ?? 0) + 1;
  return {
    level: LEVEL_BY_STARS[stars] ?? "expert",
    complexity,
    fingerprint: makeFingerprint("takuzu", form.join("/")),
    stars,
    minutes: roundMinutes(complexity / 20),
    techniques,
  };
}

export const grader = {
  grade: ({ rows }, budget = new Budget()) =>
    tryGrading(() => {
      const [solution, second] = search(rows, budget);
      if (!solution) return "it has no solution";
      if (second) return "it has more than one solution";
      return rows.join("").includes(".") ? gradeProper(rows, solution, budget) : "it is already solved";
    }),
  describe: ({ techniques }) => [
    `Steps: ${Object.entries(techniques)
      .map(([name, count]) => `${count} ${name}`)
      .join(", ")}.`,
  ],
};

export const review = {
  mode: () => "Classic",
  checks({ rows }, grade) {
    const percent = Math.round(100 - (100 * countMarks(rows.join(""), ".")) / rows.length ** 2);
    const text = `Clues fill ${percent}% of the board.`;
    return [{ name: "clues", figure: percent / 100, text, warning: percent > 50 }, fairnessCheck(grade)];
  },
  week: [1, 1, 2, 2, 3, 4, 5].map((stars, day) => ({ stars, size: day % 2 === 0 ? 6 : 8 })),
};
