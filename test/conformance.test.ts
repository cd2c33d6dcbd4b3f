import { describe, expect, test } from "vitest";
import { listConformanceChecks } from "../src/conformance/index.ts";
import { families, familyNamed, parsePuzzle, registerFamily, verify } from "../src/index.ts";

/** Wang's example and its classic tile sets have many solutions. */
const { example, named } = familyNamed("wang").notation;
const IMPROPER = { wang: [example, ...named.map(({ name }) => name)] };
/** With this seed, the expert puzzles of all families are soon found. */
const seed = process.env.TEST_SEED ?? 5;

describe.each([...families])("$name keeps the family contract", ({ name }) => {
  const checks = listConformanceChecks(name, { improper: IMPROPER[name], seed });
  for (const check of checks) test(check.name, check.run);
});

test("the suite names a named puzzle that fails, and a grade that one symmetry changes", async () => {
  const base = familyNamed("marupeke");
  const rename = (puzzle, family = "faulty") => ({ ...puzzle, family });
  let graded = 0;
  registerFamily({
    family: {
      ...base,
      name: "faulty",
      notation: { ...base.notation, named: [{ ...rename(parsePuzzle("X.../....")), name: "Loose" }] },
      grader: {
        ...base.grader,
        grade: (puzzle) => (++graded === 32 ? { status: "improper" } : base.grader.grade(puzzle)),
      },
    },
    verifier: { verify: (puzzle) => verify(rename(puzzle, "marupeke")) },
  });
  const run = (words, options) =>
    listConformanceChecks("faulty", options)
      .find(({ name }) => name.includes(words))
      .run();
  await expect(run("named puzzle")).rejects.toThrow(/"Loose" does not verify/);
  await expect(run("named puzzle", { improper: ["Loose"] })).resolves.toBeUndefined();
  await expect(run("same grade", { levels: ["expert"] })).rejects.toThrow(/improper/);
});
