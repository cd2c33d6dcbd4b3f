import { expect, test } from "vitest";
import { familyNamed, parsePuzzle, registerFamily, verify } from "../index.ts";
import { listConformanceChecks } from "./index.ts";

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
