import { expect, test } from "vitest";
import { generate, parsePuzzle, verify } from "../../../index.ts";
import { wang } from "../family.ts";

async function make(options) {
  for await (const { grade, seed, ...puzzle } of generate("wang", { size: 4, stars: 2, seed: 1, ...options }))
    return puzzle;
}

async function repair({ solution, ...puzzle }, settings) {
  const { puzzle: repaired, changes } = wang.repair(puzzle, undefined, settings);
  expect((await verify(parsePuzzle(JSON.stringify(repaired)))).verified).toBe(true);
  return { repaired, changes, grade: wang.grader.grade(repaired).grade };
}

const RULES = [
  { frame: true, rotations: true },
  { mode: "shuffle", linked: 2 },
  { mode: "rotation-only", linked: 2 },
];

test.each([{ loop: "both", mates: true }, ...RULES])("one mistyped side takes one change, with %j", async (rules) => {
  const puzzle = await make(rules);
  const k = puzzle.pieces.findIndex(({ sides, count = 1 }) => sides && count === 1);
  const pieces = puzzle.pieces.with(k, { ...puzzle.pieces[k], sides: puzzle.pieces[k].sides.with(1, 99) });
  const { changes, grade } = await repair({ ...puzzle, pieces });
  expect([changes.length <= 1, grade.stars]).toEqual([true, expect.any(Number)]);
});

test.each(RULES)("a puzzle is brought down to one star, with %j", async (rules) => {
  const { changes, grade } = await repair(await make(rules), { stars: 1 });
  expect([changes.length > 0, grade.stars]).toEqual([true, 1]);
});

test("a torus without its given gets one, and keeps its pieces", async () => {
  const puzzle = await make({ loop: "both" });
  const { repaired, changes } = await repair({ ...puzzle, start: [] });
  expect([repaired.pieces, changes]).toEqual([puzzle.pieces, [expect.stringMatching(/^give piece \w at r\dc\d$/)]]);
});

test("a piece that is lacking is added", async () => {
  const puzzle = await make({ frame: true });
  const k = puzzle.pieces.findLastIndex(({ count }) => count === 1);
  const { changes } = await repair({ ...puzzle, pieces: puzzle.pieces.with(k, { ...puzzle.pieces[k], count: 0 }) });
  expect(changes).toContainEqual(expect.stringContaining(`with the sides ${puzzle.pieces[k].sides.join(" ")}`));
});

test("a start that is solved is mixed, and a puzzle that is as asked is left alone", async () => {
  const puzzle = await make({ mode: "rotation-only" });
  const start = puzzle.start.map((one) => ({
    ...one,
    ...puzzle.solution.find(({ x, y }) => x === one.x && y === one.y),
  }));
  expect((await repair({ ...puzzle, start })).changes).toEqual(["undo the start, which was solved"]);
  expect((await repair(puzzle, { stars: 2, keys: 1 })).changes).toEqual([]);
});

test("stars and keys are raised (slow)", async () => {
  const { grade } = await repair(await make({ stars: 1 }), { stars: 3, keys: 2 });
  expect([grade.stars, grade.keys >= 2]).toEqual([3, true]);
});
