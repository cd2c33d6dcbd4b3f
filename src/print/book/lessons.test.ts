import { expect, test } from "vitest";
import { made } from "../../../test/stock.ts";
import { examine } from "../../catalog/examine.ts";
import { parsePuzzle } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import { findHint, planTopics } from "./lessons.ts";

const enter = (puzzle) => ({ puzzle, family: familyNamed(puzzle.family) });
const cornered = enter((await examine({ puzzle: parsePuzzle(".#..X./..#.../....../...#../..X.../#...OO") })).puzzle);

test("a book that starts with a hard puzzle teaches all that leads up to it, with the corner rule (slow)", () => {
  const [topics] = planTopics([{ entries: [cornered] }], new Set());
  expect(topics.map(({ technique }) => technique.name)).toEqual(["pairs", "triangles", "corner", "chains"]);
  for (const { lesson } of topics) expect(lesson.length).toBeGreaterThan(0);
});

test.each([
  ["marupeke", { size: 6 }],
  ["wang", { size: 4 }],
])("every step of a %s puzzle is taught by the time that it comes (slow)", async (name, settings) => {
  const sections = [];
  for (const stars of [1, 2, 3])
    sections.push({ entries: (await made(name, { ...settings, stars, count: 2 })).map(enter) });
  const taught = [];
  for (const [k, topics] of planTopics(sections, new Set()).entries()) {
    taught.push(...topics.flatMap(({ technique }) => technique.steps));
    for (const { family, puzzle } of sections[k].entries)
      for (const step of family.explain(puzzle, puzzle.solution)) expect(taught).toContain(step.technique);
  }
});

test.each([
  ["morajai", {}, /share a side.*diagonals.*nothing to swap with.*copies red.*copies white.*blue centre.*black is K/s],
  ["wang", { size: 3, walls: [{ x: 1, y: 1, side: "n", color: 0 }] }, /left over.*inner wall/s],
])("the rules of %s leave no case to be guessed", (name, { size, walls }, pattern) => {
  const puzzle = { width: size, height: size, walls, pieces: [{ sides: [0, 0, 0, 0] }] };
  const rules = familyNamed(name).tutorial.rules([puzzle]);
  expect(rules.map(({ text }) => text).join(" ")).toMatch(pattern);
});

test("a hint is for the step where a solver gets stuck, and its nudge names no cell or mark", () => {
  const { nudge, reasons } = findHint(cornered);
  expect(nudge).toMatch(/Try a cell in row \d\.$/);
  expect(reasons.join(" ")).toMatch(/^Suppose that (r\dc\d) is .*But now .*Write [OX] in \1\.$/);
});

test("a hint for Shuffle names pieces by their letters, since none moves on paper", async () => {
  const [puzzle] = await made("wang", { size: 3, mode: "shuffle", stars: 2 });
  expect(findHint(enter(puzzle)).reasons.at(-1)).toMatch(/^Put piece [A-I] in r\dc\d\.$/);
});
