import { expect, test } from "vitest";
import { generate, verify } from "../../../index.ts";
import { marupeke } from "../family.ts";
import { makePuzzle } from "../rules.ts";
import { SYMMETRIES } from "../symmetry/canonical.ts";

const make = async (options) => (await generate("marupeke", { seed: 1, size: 6, ...options }).next()).value;
const patternOf = (rows) => rows.map((row) => row.replaceAll("X", "O"));

async function mend(rows, settings) {
  const { puzzle, changes } = marupeke.repair(makePuzzle(rows), undefined, settings);
  expect((await verify(puzzle)).verified).toBe(true);
  expect(changes).toHaveLength(
    [...rows.join("")].filter((symbol, cell) => symbol !== puzzle.rows.join("")[cell]).length,
  );
  return { rows: puzzle.rows, changes, grade: marupeke.grader.grade(puzzle).grade };
}

test.each([
  [1, 3],
  [4, 1],
  [2, 5],
])("a puzzle of %i stars is changed to %i in a few cells (slow)", async (from, stars) => {
  const { grade, changes } = await mend((await make({ stars: from })).rows, { stars });
  expect(grade.stars).toBe(stars);
  expect(changes.length).toBeLessThanOrEqual(5);
});

test("a puzzle that is as asked is not changed", async () => {
  expect((await mend((await make({ stars: 2 })).rows, { stars: 2, keys: 1 })).changes).toEqual([]);
});

test("keys, a symmetry and the limit on brick are met together (slow)", async () => {
  const { rows, grade } = await mend(["O.....", "......", "..X...", "......", "......", "......"], {
    keys: 2,
    symmetry: "half-turn",
    maxBrick: 0.8,
  });
  expect(patternOf(SYMMETRIES.transform(rows, 3))).toEqual(patternOf(rows));
  expect(grade.keys).toBeGreaterThanOrEqual(2);
  expect(grade.brick).toBeLessThanOrEqual(0.8);
});

test("one stray block in a symmetric puzzle takes one change", async () => {
  const { rows } = await make({ symmetry: "mirror" });
  const spoilt = rows.join("/").replace(".", "#").split("/");
  expect((await mend(spoilt, { symmetry: "mirror" })).changes).toHaveLength(1);
});

test("wishes that contradict each other have no repair", () => {
  expect(marupeke.repair(makePuzzle(["O..", "...", "..."]), undefined, { stars: 1, keys: 2 })).toBeUndefined();
});
