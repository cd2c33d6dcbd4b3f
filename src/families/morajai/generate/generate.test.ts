import { expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { generate } from "../../../index.ts";
import { morajai } from "../family.ts";
import { GAME_BOXES } from "../game-boxes.ts";
import { boundComplexity } from "../grade/complexity.ts";
import { encodeState, makePuzzle } from "../rules.ts";
import { listReachableBoxes } from "../solve/reachable.ts";

async function make(options) {
  const puzzles = [];
  for await (const puzzle of generate("morajai", { seed: 1, ...options })) puzzles.push(puzzle);
  return puzzles;
}

test.each([1, 2, 3, 4, 5])("%i stars are met exactly, and a puzzle's seed makes it again (slow)", async (stars) => {
  const [puzzle] = await make({ stars });
  expect(puzzle.grade).toEqual({ ...morajai.grader.grade(puzzle).grade, stars });
  expect(await make({ stars, seed: puzzle.seed })).toEqual([puzzle]);
});

test.each([
  { least: 0.5, most: 1 },
  { least: 1, most: 2 },
  { least: 5, most: 5.2 },
  { least: 20, most: 30 },
])("puzzles take $least to $most minutes when asked (slow)", async ({ least, most }) => {
  for (const { grade } of await make({ minutes: `${least}-${most}`, count: 3 })) {
    expect(grade.minutes).toBeGreaterThanOrEqual(least);
    expect(grade.minutes).toBeLessThanOrEqual(most);
  }
});

test("stars and minutes go with the other options", async () => {
  const [{ tiles, goals, grade }] = await make({ stars: 3, minutes: "8-12", depth: 9, colors: 5, goals: "same" });
  expect({ ...grade, colors: new Set(tiles).size, goals: new Set(goals).size }).toMatchObject({
    stars: 3,
    level: "medium",
    minutes: expect.toSatisfy((minutes) => minutes >= 8 && minutes <= 12),
    depth: 9,
    colors: 5,
    goals: 1,
  });
});

test.each([
  [{ stars: 4, level: "easy" }, "no box is easy and has 4 stars. It works without ‹level›."],
  [{ stars: 1, minutes: "20-30" }, "no box has 1 star and takes 20 to 30 minutes. It works without ‹minutes›."],
  [{ stars: 3, depth: 2 }, "no box has 3 stars and is solved in 2 presses. It works without ‹depth›."],
  [{ minutes: "0.1-0.3" }, "no box takes 0.1 to 0.3 minutes. It works with ‹minutes› 0.5-1."],
  [{ colors: 2, goals: "RGBY" }, "the goals alone have more than 2 colours. It works with ‹colors› 5."],
])("%o is refused with a change that works", (options, message) => expect(make(options)).rejects.toThrow(message));

test("a change that mends one conflict and leaves another is not advised", async () => {
  const error = await make({ stars: 3, level: "easy", depth: 2 }).catch((thrown) => thrown);
  expect(error.message).toMatch(/It works without ‹stars›\.$/);
});

test("a request that the search cannot meet names a change that works (slow)", () =>
  expect(make({ stars: 3, colors: "gray,red", attempts: 3 })).rejects.toThrow("It works without ‹colors›."));

test("the bounds that refuse a request hold for the game's boxes and for the shallowest (slow)", async () => {
  for (const puzzle of [...GAME_BOXES, ...(await make({ depth: "1-3", count: 40 }))]) {
    const { complexity, depth } = morajai.grader.grade(puzzle).grade;
    const [least, most] = boundComplexity(depth);
    expect(complexity).toBeGreaterThanOrEqual(least);
    expect(complexity).toBeLessThanOrEqual(most);
  }
});

test("one search for all goals counts the same shortest solutions as a search for each (slow)", () => {
  const start = encodeState(GAME_BOXES[0].tiles);
  const reached = listReachableBoxes(start, [...Array(10_000).keys()], 9, new Budget()).flat();
  expect(reached.length).toBeGreaterThan(10);
  for (const { box, solutions } of reached) expect(morajai.count(makePuzzle(box, start)).solutions).toBe(solutions);
});
