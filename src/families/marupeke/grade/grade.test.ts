import { expect, test } from "vitest";
import { keysByDefinition } from "../../../../test/marupeke-oracle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { generate } from "../../../index.ts";
import { marupeke } from "../family.ts";

async function make(options) {
  const puzzles = [];
  for await (const puzzle of generate("marupeke", { seed: 1, ...options })) puzzles.push(puzzle);
  return puzzles;
}

test("keys agree with a trial of every set of marks (slow)", async () => {
  const met = new Set();
  for (const level of ["easy", "medium", "hard", "expert"]) {
    for (const { rows, solution, grade } of await make({ level, size: "7x6", count: 25 })) {
      const keys = keysByDefinition(rows, solution);
      expect(grade, rows.join("/")).toMatchObject({ keys, keysExact: true });
      met.add(keys);
    }
  }
  expect([...met]).toEqual(expect.arrayContaining([0, 1, 2, 3]));
});

test("a large board gets a lower bound on its keys in few steps, and its images get the same (slow)", async () => {
  for (const size of [14, 40]) {
    const [puzzle] = await make({ level: "hard", size });
    expect(puzzle.grade.keys).toBeGreaterThanOrEqual(4);
    for (const image of marupeke.symmetries(puzzle).filter((_, k) => k % 5 === 0))
      expect(marupeke.grader.grade(image, new Budget({ steps: 2_000_000 })).grade).toEqual(puzzle.grade);
  }
});

test.each([
  ["easy", [1]],
  ["medium", [2]],
  ["hard", [3, 4]],
  ["expert", [5]],
])("%s puzzles have %j stars", async (level, stars) => {
  const puzzles = await make({ level, size: 8, count: 12 });
  expect(new Set(puzzles.map(({ grade }) => grade.stars))).toEqual(new Set(stars));
});

test("a grade that was stored without the new figures is still described", async () => {
  const [puzzle] = await make({ level: "hard" });
  const { stars, minutes, keys, keysExact, ...stored } = puzzle.grade;
  expect(marupeke.grader.describe(stored)).toEqual(marupeke.grader.describe(puzzle.grade).slice(0, 2));
});
