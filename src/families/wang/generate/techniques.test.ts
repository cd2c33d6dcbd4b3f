import { expect, test } from "vitest";
import { starsAndKeys } from "../../../../test/wang-fair-oracle.ts";
import { generate } from "../../../index.ts";
import { wang } from "../family.ts";

const make = async (settings) => (await generate("wang", { size: 4, seed: 1, ...settings }).next()).value;

test.each([
  [{ uses: "supposition", stars: 2 }, ["supposition"], 2],
  [{ uses: "counting,supposition" }, ["counting", "supposition"], 3],
  [{ avoids: "supposition" }, ["counting"], 3],
  [{ avoids: "counting" }, ["supposition"], 3],
  [{ avoids: "counting", stars: 4 }, ["supposition"], 4],
  [{ avoids: "counting,supposition" }, [], 1],
  [{ avoids: "supposition", mode: "rotation-only" }, [], 1],
])("%j is explained with %j", async (settings, names, stars) => {
  const puzzle = await make(settings);
  const steps = wang.explain(puzzle, puzzle.solution).map(({ technique }) => technique);
  expect(new Set(steps.filter((name) => !name.startsWith("forced")))).toEqual(new Set(names));
  expect(wang.techniques.find(puzzle).sort()).toEqual(names);
  expect(puzzle.grade.stars).toBe(stars);
});

test("a puzzle that uses counting has more stars by forks alone", async () => {
  const puzzle = await make({ uses: "counting", size: 3 });
  expect(starsAndKeys(puzzle, puzzle.solution, false).stars ?? 6).toBeGreaterThan(puzzle.grade.stars);
});

test.each([
  { uses: "counting", stars: 2 },
  { uses: "counting", wildcards: 1 },
  { uses: "counting", mode: "rotation-only" },
  { uses: "supposition", stars: 1 },
  { avoids: "supposition", stars: 4 },
  { avoids: "supposition,counting", keys: 1 },
])("%j is refused at once", (settings) => {
  expect(() => wang.generator.request(settings)).toThrow(/Keep one/);
});
