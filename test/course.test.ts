import { expect, test } from "vitest";
import { CHAPTERS, listPalette } from "../scripts/course/chapters.ts";
import { isNearCopy, MAX_REPEATS, MAX_SOLUTIONS } from "../scripts/course/search.ts";
import { COLORS } from "../src/families/morajai/colors.ts";
import { morajai } from "../src/families/morajai/family.ts";
import { GAME_BOXES } from "../src/families/morajai/game-boxes.ts";
import { tracePresses } from "../src/families/morajai/grade/press-trace.ts";
import { encodeState } from "../src/families/morajai/rules.ts";
import { morajaiVerifier } from "../src/verify/morajai/verifier.ts";
import { call } from "./call.ts";

const course = (await call(["mine", "--challenges", "--json"])).json;
const byChapter = CHAPTERS.map((_, k) => course.filter(({ chapter }) => chapter.number === k + 1));

const isRising = (numbers) => numbers.every((number, k) => k === 0 || number > numbers[k - 1]);
const listComplexities = (boxes) => boxes.map(({ grade }) => grade.complexity);

test.each(CHAPTERS)("every shortest solution in $title uses its idea, and no later one", async (chapter) => {
  const index = CHAPTERS.indexOf(chapter);
  const palette = listPalette(chapter).map((color) => COLORS[color]);
  expect(byChapter[index]).toHaveLength(chapter.goalColors.length);
  for (const puzzle of byChapter[index]) {
    const { name, tiles, goals, grade } = puzzle;
    expect(puzzle.chapter, name).toMatchObject({ title: chapter.title, idea: chapter.idea });
    expect(await morajaiVerifier.verify(puzzle), name).toEqual({ verified: true, problems: [] });
    expect(morajai.grader.grade(puzzle).grade, name).toEqual(grade);
    expect(palette, name).toEqual(expect.arrayContaining([...tiles, ...goals]));
    // These are all the paths through the graph of shortest solutions.
    const traces = [...morajai.solutions(puzzle)].map((solution) => tracePresses(encodeState(tiles), solution));
    expect(traces, name).toHaveLength(grade.solutions);
    const digits = goals.map((goal) => COLORS.indexOf(goal));
    for (const trace of traces)
      expect(CHAPTERS.findLast(({ isUsedBy }) => isUsedBy(trace, digits))?.title, name).toBe(chapter.title);
  }
});

test("the course rises from one star to five, within each chapter and from chapter to chapter", () => {
  expect(byChapter.flat()).toEqual(course);
  for (const boxes of byChapter) expect(listComplexities(boxes), boxes[0].chapter.title).toSatisfy(isRising);
  const means = byChapter.map((boxes) => listComplexities(boxes).reduce((a, b) => a + b) / boxes.length);
  expect(means, "the means").toSatisfy(isRising);
  expect({ first: course[0].grade.stars, last: course.at(-1).grade.stars }).toEqual({ first: 1, last: 5 });
});

test("its 60 boxes have names of their own, are no near copies, and mostly have four equal goals", () => {
  expect(new Set(course.map(({ name }) => name)).size).toBe(60);
  expect(course.filter(({ goals }) => new Set(goals).size === 1).length).toBeGreaterThan(30);
  for (const [k, { name, grade }] of course.entries()) {
    expect(name).toMatch(/^[A-Za-z' -]+$/);
    expect(isNearCopy(course[k], [...GAME_BOXES, ...course.slice(0, k)]), name).toBe(false);
    expect(grade.solutions, name).toBeLessThanOrEqual(MAX_SOLUTIONS);
    expect(grade.repeats, name).toBeLessThanOrEqual(MAX_REPEATS);
    expect(grade.idleColors, name).toBe(0);
  }
});

test("a line of the course has the documented fields, and the text gives chapters and names", async () => {
  expect(Object.keys(course[0]).join(" ")).toBe("format family tiles goals depth grade solution seed name chapter");
  expect(await call(["verify", "-"], JSON.stringify(course[0]))).toMatchObject({ status: 0, stderr: "" });
  const [{ name, chapter }] = course;
  expect((await call(["mine", "--challenges"])).stdout).toContain(
    `Chapter 1: ${chapter.title}\n${chapter.idea}\n\nPuzzle 1: ${name},`,
  );
  expect(await call(["mine", "--challenges", "--count", "3"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("fixed set"),
  });
});
