import { describe, expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { generate, parsePuzzle } from "../../../index.ts";
import { morajai } from "../family.ts";
import { GAME_BOXES } from "../game-boxes.ts";
import { RATED_GAME_BOXES } from "../game-ratings.ts";
import { CORNERS, decodeState, encodeGoals, encodeState, PLACES, replay } from "../rules.ts";
import { rateDifficulty } from "./difficulty.ts";
import { makeTropeMeasure } from "./find-tropes.ts";
import { makeLossTest } from "./hazards.ts";
import { tracePress, tracePresses } from "./press-trace.ts";

const gradeOf = (text) => morajai.grader.grade(parsePuzzle(text)).grade;

/** Boxes of 14 to 22 presses, made with no limit on repeats. */
const DEEP_BOXES = [
  "VOV/K.R/.VW:KKVK",
  "YRW/BRK/YVO:RKVR",
  "KYR/WOK/BBR:RYWW",
  "KPB/.OR/BBK:.ORR",
  "KR./VOB/BWY:BY.O",
  "YYB/.PG/Y.Y:BPY.",
  "GB./PBR/BYO:BRY.",
  ".KY/KBP/KRK:BBRP",
];

const GRADES = new Map();
function gradeOnce(puzzle) {
  if (!GRADES.has(puzzle)) GRADES.set(puzzle, morajai.grader.grade(puzzle).grade);
  return GRADES.get(puzzle);
}

async function made(options) {
  const puzzles = [];
  for await (const puzzle of generate("morajai", { seed: 1, ...options })) puzzles.push(puzzle);
  return puzzles;
}

/** The presses that lie in a loop, a reprise or a conveyor, straight from their definitions. */
function covered(tiles, solution) {
  const boards = replay(tiles, solution);
  const acting = solution.map((tile, k) => boards[k][boards[k][tile - 1] === "blue" ? 4 : tile - 1]);
  const effects = solution.map((tile, k) => `${boards[k][tile - 1]} ${acting[k]}`);
  const both = effects.map((effect, k) => `${solution[k]} ${effect}`);
  const marked = new Set();
  for (let first = 0; first < solution.length; first++) {
    for (let end = first + 1; end <= solution.length; end++) {
      const length = end - first;
      const isLoop = [solution, effects].some((all) =>
        [...Array(12).keys()].some(
          (k) => length >= 3 * (k + 1) && all.slice(first + k + 1, end).every((one, at) => one === all[first + at]),
        ),
      );
      const isReprise = length >= 5 && `,${both.slice(0, first)},`.includes(`,${both.slice(first, end)},`);
      const [shifts, swaps] = [/black/, /violet|yellow/].map(
        (kind) => acting.slice(first, end).filter((color) => kind.test(color)).length,
      );
      const isConveyor = length >= 10 && shifts + swaps === length && Math.min(shifts, swaps) >= 3;
      for (let at = first; at < end && (isLoop || isReprise || isConveyor); at++) marked.add(at);
    }
  }
  return marked.size;
}

test("repeats, detours and the count match a reading of every shortest solution (slow)", () => {
  const puzzles = [...GAME_BOXES, ...DEEP_BOXES.map((text) => parsePuzzle(text))];
  for (const puzzle of puzzles.filter((one) => gradeOnce(one).solutions <= 100)) {
    const [all, grade] = [[...morajai.solutions(puzzle)], gradeOnce(puzzle)];
    const detours = (solution) =>
      replay(puzzle.tiles, solution).filter((board, k, boards) =>
        CORNERS.some(
          (corner, goal) => boards[k - 1]?.[corner] === puzzle.goals[goal] && board[corner] !== puzzle.goals[goal],
        ),
      ).length;
    expect({
      solutions: grade.solutions,
      covered: Math.round(grade.repeats * grade.depth),
      detours: grade.detours,
    }).toEqual({
      solutions: all.length,
      covered: Math.max(...all.map((solution) => covered(puzzle.tiles, solution))),
      detours: Math.min(...all.map(detours)),
    });
  }
});

test("a press that is called a trap leaves a box with no solution", () => {
  const lost = GAME_BOXES.flatMap((puzzle) =>
    PLACES.map((place) => tracePress(encodeState(puzzle.tiles), place).state)
      .filter(makeLossTest(encodeGoals(puzzle.goals), new Budget()))
      .map((state) => morajai.solve({ ...puzzle, tiles: decodeState(state) }).status),
  );
  expect(new Set(lost)).toEqual(new Set(["unsolvable"]));
});

test.each([
  ["shuttle", ".G./.Y./.V.", [5, 5, 2, 2, 8]],
  ["carousel", "GYV/.P./...", [5, 5, 5, 5, 5, 5]],
  ["flood", ".../.W./...", [5]],
  ["conversion", "RW./.../...", [1, 1]],
  ["mimic", "B../GYK/...", [1, 6, 1, 4, 9]],
])("%s is found in its presses, and not in fewer", (trope, tiles, presses) => {
  const trace = tracePresses(encodeState(parsePuzzle(`${tiles}:.`).tiles), presses);
  const measure = (trace) => makeTropeMeasure({ trace, repeats: [], layers: [], box: 0 })(trope);
  expect(measure(trace)).toBeGreaterThanOrEqual(1);
  expect(measure(trace.slice(0, trace.length >> 1))).toBeLessThan(1);
});

test("the 84-press box is a repetitive conveyor, and ranks below a box of under half its length", () => {
  const [long, clever] = ["O.B/RVR/KWY:Y.OK", "B.V/KOV/RYW:.VKK"].map(gradeOf);
  expect(long).toMatchObject({
    depth: 84,
    solutions: 179_712,
    repetitive: true,
    tropes: expect.arrayContaining(["conveyor"]),
  });
  expect(clever).toMatchObject({ depth: 18, repetitive: false });
  expect(clever.complexity).toBeGreaterThan(long.complexity);
});

test("the game's boxes are mostly easy or medium, and their phases cover each press once (slow)", () => {
  const levels = GAME_BOXES.map((puzzle) => gradeOnce(puzzle).level);
  expect(levels.filter((level) => level === "easy" || level === "medium").length).toBeGreaterThan(65);
  for (const puzzle of [...GAME_BOXES, parsePuzzle("O.B/RVR/KWY:Y.OK")]) {
    const { solution } = morajai.solve(puzzle);
    expect(
      morajai.phases(puzzle, solution).flatMap(({ first, length }) => solution.slice(first, first + length)),
    ).toEqual(solution);
  }
});

test.each([
  { complexity: 2.5, depth: 1, stars: 1, minutes: 0.7 },
  { complexity: 8.99, depth: 4, stars: 1, minutes: 3.1 },
  { complexity: 9, depth: 4, stars: 2, minutes: 3.1 },
  { complexity: 17, depth: 12, stars: 3, minutes: 9.8 },
  { complexity: 21, depth: 16, stars: 4, minutes: 14.5 },
  { complexity: 27, depth: 22, stars: 5, minutes: 23.5 },
])("complexity $complexity at depth $depth is $stars stars and $minutes minutes", ({ stars, minutes, ...parts }) => {
  expect(rateDifficulty(parts)).toEqual({ stars, minutes });
});

test("the ratings that are kept for the game's boxes are the grader's (slow)", () => {
  for (const { puzzle, ...rating } of RATED_GAME_BOXES) expect(gradeOnce(puzzle), puzzle.name).toMatchObject(rating);
});

test("a stored grade without stars and minutes is described and checked as a new one is", () => {
  const puzzle = parsePuzzle("Trading Post");
  const { grade } = morajai.grader.grade(puzzle);
  const { stars, minutes, ...stored } = grade;
  const checks = morajai.review.checks(puzzle, stored, morajai.solve(puzzle).solution, new Budget());
  expect(morajai.grader.describe(stored)).toEqual(morajai.grader.describe(grade));
  expect(checks.find(({ name }) => name === "fairness")).toMatchObject({ figure: stars, warning: false });
});

describe("generate", () => {
  test("keeps to a depth, a palette, a number of colours and goals (slow)", async () => {
    for (const depth of [1, 2, 12, 20])
      expect((await made({ depth, seed: 5 })).map((one) => morajai.solve(one).solution.length)).toEqual([depth]);
    for (const { tiles, goals } of await made({ colors: "gray,W,8,orange", goals: "blue", count: 3 })) {
      expect(["gray", "white", "blue", "orange"]).toEqual(expect.arrayContaining(tiles));
      expect(goals).toEqual(Array(4).fill("blue"));
    }
    for (const { tiles, goals } of await made({ colors: 4, goals: "same", count: 3 }))
      expect([new Set(tiles).size, new Set(goals).size]).toEqual([4, 1]);
  });

  test.each([
    [{ depth: 85 }, /deeper than 84/],
    [{ depth: "9-3" }, /like 12/],
    [{ goals: "red,blue" }, /one colour, four/],
    [{ goals: "red", colors: "blue,green" }, /leave out/],
    [{ colors: "mauve" }, /not a colour/],
  ])("refuses %o (slow)", (options, says) => expect(made(options)).rejects.toThrow(says));
});
