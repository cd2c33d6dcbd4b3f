import { expect, test } from "vitest";
import { starsAndKeys } from "../../../../test/wang-fair-oracle.ts";
import { randomPuzzle } from "../../../../test/wang-oracle.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { parsePuzzle } from "../../../index.ts";
import { wang } from "../family.ts";

const SEED = process.env.TEST_SEED ?? 1;

function expectAgreement(puzzle, { stars, keys, keysExact }) {
  const { solution } = wang.solve(puzzle);
  expect({ stars, keys, keysExact }, JSON.stringify(puzzle)).toEqual({
    ...starsAndKeys(puzzle, solution),
    keysExact: true,
  });
}

test("stars and keys agree with their definitions on tiny boards under any rules (slow)", () => {
  const random = new Random(SEED);
  let graded = 0;
  while (graded < 300) {
    const puzzle = attempt(() => parsePuzzle(JSON.stringify(randomPuzzle(random))));
    const { grade } = puzzle instanceof InputError ? {} : wang.grader.grade(puzzle);
    if (!grade) continue;
    expectAgreement(puzzle, grade);
    graded++;
  }
});

test("and on boards of every number of stars, and unfair ones, under random mixes of rules (slow)", () => {
  const random = new Random(SEED);
  const sometimes = (settings) => (random.below(4) === 0 ? settings : {});
  const seen = new Set();
  let counted = 0;
  for (let k = 0; k < 72; k++) {
    const settings = {
      size: random.pick(["3x3", "4x3"]),
      minPeriod: 1,
      minArea: 1,
      ...(k % 6 === 0 ? { level: "hard" } : { stars: k % 6 }),
      ...random.pick([{}, {}, { mode: "shuffle" }, { mode: "rotation-only" }, { inventory: "unlimited" }]),
      ...random.pick([{}, {}, { frame: true }, { loop: "x" }, { loop: "both" }]),
      ...sometimes({ rotations: true }),
      ...sometimes({ mates: true }),
      ...sometimes({ walls: 2 }),
      ...sometimes({ wildcards: 2 }),
      ...sometimes({ linked: 2 }),
    };
    const { puzzle } = wang.generator.candidate(wang.generator.request(settings), random, new Budget());
    if (!puzzle) continue;
    expectAgreement(puzzle, puzzle.grade);
    seen.add(puzzle.grade.stars);
    if (wang.techniques.find(puzzle).includes("counting")) counted++;
  }
  expect(seen).toEqual(new Set([1, 2, 3, 4, 5, null]));
  expect(counted).toBeGreaterThan(0);
});

test("a grade that was stored without stars is still described", () => {
  const stored = { level: "easy", complexity: 2, effort: 4, forcedShare: 1, guessDepth: 0, oneGuessShare: 0 };
  expect(wang.grader.describe(stored)).toEqual([expect.stringMatching(/^The reference solver makes 4 placements/)]);
});
