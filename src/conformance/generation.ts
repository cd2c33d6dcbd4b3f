import assert from "node:assert/strict";
import { fillInDay, listTurns } from "../core/contract/week.ts";
import { Budget } from "../core/search/budget.ts";
import { type Checks, checkEach, PUZZLES_A_LEVEL, type Samples, viaJson } from "./samples.ts";

/** The catalog adds checks with these names itself. */
const CATALOG_CHECKS = ["time", "claims", "duplicate"];

export const GENERATION_CHECKS: Checks = {
  async "a seed gives the same puzzles, and each puzzle's own seed gives it again"(samples: Samples): Promise<void> {
    const puzzles = await samples.generate({ count: 4, seed: "same" });
    assert.deepEqual(await samples.generate({ count: 4, seed: "same" }), puzzles);
    assert.deepEqual(await samples.generate({ seed: puzzles[3].seed }), [puzzles[3]]);
    const [other] = await samples.generate({ seed: "other" });
    assert.notEqual(other.grade.fingerprint, puzzles[0].grade.fingerprint, "two seeds give the same puzzle");
  },

  async "a generated puzzle has the level asked, and all its images the same grade"(samples: Samples): Promise<void> {
    const { family, options } = samples;
    const puzzles = await samples.generated();
    assert.deepEqual(
      puzzles.map(({ grade }) => grade.level),
      options.levels.flatMap((level) => Array(PUZZLES_A_LEVEL).fill(level)),
    );
    assert.equal(
      new Set(puzzles.map(({ grade }) => grade.fingerprint)).size,
      puzzles.length,
      "two share a fingerprint",
    );
    await checkEach(puzzles, (puzzle) => {
      for (const image of family.symmetries(puzzle))
        assert.deepEqual(viaJson(family.grader.grade(image)), { status: "graded", grade: viaJson(puzzle.grade) });
    });
  },

  async "every weekday can be made, and review gives a mode, a time and its checks"(samples: Samples): Promise<void> {
    const { review } = samples.family;
    assert.equal(review.week.length, 7, "a week has 7 days");
    for (const day of review.week) {
      const { settings } = fillInDay(listTurns(day)[0], 1);
      await checkEach(await samples.generate({ ...settings, seed: samples.options.seed }), (puzzle) => {
        const { level, stars } = puzzle.grade;
        assert.deepEqual({ level, stars }, { level: settings.level ?? level, stars: settings.stars ?? stars });
        const checks = review.checks(puzzle, puzzle.grade, puzzle.solution, new Budget());
        const names = [...checks.map(({ name }) => name), ...CATALOG_CHECKS];
        assert.ok(names.includes("fairness"), "review lacks the check that `fairnessCheck` makes");
        assert.equal(new Set(names).size, names.length, `a check's name is used twice among ${names.join(", ")}`);
        for (const { name, figure, text } of checks)
          assert.ok(Number.isFinite(figure) && text.endsWith("."), `the check "${name}" needs a figure and a sentence`);
        assert.ok(puzzle.grade.minutes > 0, "the solve time must be above 0");
        assert.match(review.mode(puzzle), /^[A-Z]/);
      });
    }
  },
};
