import { describe, test } from "vitest";
import { listConformanceChecks } from "../src/conformance/index.ts";
import { families, familyNamed } from "../src/index.ts";

/** Wang's example and its classic tile sets have many solutions. */
const { example, named } = familyNamed("wang").notation;
const IMPROPER = { wang: [example, ...named.map(({ name }) => name)] };
/** With this seed, the expert puzzles of all families are soon found. */
const seed = process.env.TEST_SEED ?? 5;

describe.each([...families])("$name keeps the family contract", ({ name }) => {
  const checks = listConformanceChecks(name, { improper: IMPROPER[name], seed });
  for (const check of checks) test(check.name, check.run);
});
