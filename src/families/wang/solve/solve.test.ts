import { solveDimacs } from "cadical-wasm";
import { expect, test } from "vitest";
import { planted } from "../../../../bench/baseline/planted.ts";
import { bruteForce, lookOf, randomPuzzle } from "../../../../test/wang-oracle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { parsePuzzle } from "../../../index.ts";
import { wangVerifier } from "../../../verify/wang/verifier.ts";
import { wang } from "../family.ts";
import { Model } from "./model.ts";
import { keepBorderColorsOut, openPosition } from "./opening.ts";
import { canScan, Scan, scanOrders } from "./row-scan.ts";
import { explore, needsSearch } from "./search.ts";

const of = (fields) => parsePuzzle(JSON.stringify({ family: "wang", ...fields }));
const drawn = (count, key) =>
  Array.from({ length: count }, (_, k) => of(randomPuzzle(new Random(key, k, process.env.TEST_SEED ?? ""))));

test("solver, SAT verifier and brute force agree under every mix of rules (slow)", async () => {
  let proper = 0;
  for (const puzzle of drawn(150, "mix").map((one) => ({ ...one, mental: false }))) {
    const expected = bruteForce(puzzle);
    const what = JSON.stringify(puzzle);
    const found = [...wang.solutions(puzzle)];
    expect(found.map((solution) => lookOf(puzzle, solution)).sort(), what).toEqual(expected);
    expect(wang.count(puzzle), what).toEqual({ solutions: expected.length, exact: true });
    const isProper = expected.length === 1 && !expected.includes(lookOf(puzzle, puzzle.start));
    const verdict = await wangVerifier.verify(puzzle);
    expect(verdict.verified, what).toBe(isProper);
    expect(wang.grader.grade(puzzle).status, what).toBe(isProper ? "graded" : "improper");
    expect((await solveDimacs(wangVerifier.dimacs(puzzle))).status === "satisfiable", what).toBe(expected.length > 0);
    expect(
      new Set(verdict.solutions?.map((solution) => expected.indexOf(lookOf(puzzle, solution))).filter((k) => k >= 0))
        .size,
      what,
    ).toBe(expected.length > 1 ? 2 : 0);
    for (const solution of [...found.slice(-1), ...(verdict.solutions ?? [])]) {
      expect((await wangVerifier.verify({ ...puzzle, solution })).problems, what).toEqual(
        verdict.problems.map((text) => expect.stringContaining(text.slice(0, 30))),
      );
    }
    proper += isProper;
  }
  expect(proper).toBeGreaterThan(10);
});

test("a scan finds the same tilings in any order of cells (slow)", () => {
  for (const puzzle of drawn(400, "scan")) {
    const budget = new Budget();
    const model = new Model(puzzle, budget);
    const position = openPosition(model, budget);
    if (typeof position === "string" || !canScan(position) || !needsSearch(position)) continue;
    const scan = new Scan(position, new Random(JSON.stringify(puzzle)).pick(scanOrders(position)));
    const looks = [];
    for (let outcome = scan.advance(3); outcome !== "done"; outcome = scan.advance(3))
      if (outcome === "found") looks.push(lookOf(puzzle, model.makeSolution(scan.tiling)));
    expect(looks.sort()).toEqual([...wang.solutions(puzzle)].map((solution) => lookOf(puzzle, solution)).sort());
  }
});

test("a long count, in layers and of one tiling of each four, equals the number that plain search lists (slow)", () => {
  const { pieces } = planted(5, 6, new Random("long"), true);
  const puzzle = of({ width: 5, height: 5, rotations: true, frame: 0, pieces });
  const position = openPosition(new Model(puzzle, new Budget()), new Budget());
  keepBorderColorsOut(position);
  expect(wang.count(puzzle)).toEqual({ solutions: [...explore(position)].filter(Boolean).length, exact: true });
});

test("planted 10×6 boards are solved in like numbers of steps, and always in the same way (slow)", () => {
  const steps = Array.from({ length: 12 }, (_, seed) => {
    const [puzzle, budget] = [planted({ width: 10, height: 6 }, 4, new Random(seed), true, 4), new Budget()];
    const { solution } = wang.solve(puzzle, budget);
    expect(lookOf(puzzle, solution)).toBeDefined();
    if (seed === 0) expect(wang.solve(puzzle).solution).toEqual(solution);
    return budget.spent;
  });
  expect(Math.max(...steps)).toBeLessThan(10 * steps.toSorted((a, b) => a - b)[6]);
});

test("restarts do not keep a search from showing that a large board has no solution (slow)", () => {
  const puzzle = planted(5, 4, new Random("spoilt"), true);
  const inner = puzzle.pieces.findIndex(({ sides }) => !sides.includes(0));
  const spoilt = {
    ...puzzle,
    pieces: puzzle.pieces.with(inner, {
      sides: puzzle.pieces[inner].sides.map((color, side) => (side ? color : 4 + ((color + 1) % 4))),
      count: 1,
    }),
  };
  expect(wang.solve(spoilt)).toEqual({
    status: "unsolvable",
    reason: "a complete search finds no way to cover the board",
  });
});

test("turned and shifted solutions can be counted once", () => {
  const torus = of({ width: 2, height: 2, loop: "both", rotations: true, pieces: [{ sides: [1, 2, 3, 4] }] });
  const both = [wang.count(torus).solutions, wang.count(torus, { upToSymmetry: true }).solutions];
  expect(both).toEqual([4, 1]);
});

test.each([
  [{ width: 2, pieces: [{ sides: [0, 0, 0, 0], count: 1 }] }, "the pieces cover 1 cell, and the board has 2"],
  [
    { width: 2, pieces: [{ sides: [0, 1, 0, 2] }], start: [{ piece: 0, x: 0, y: 0, fixed: true }] },
    "r1c2 needs 1 on the left, and no piece that is left fits",
  ],
  [
    { width: 1, pieces: [{ sides: [0, 1, 0, 2] }], frame: 0, start: [{ piece: 0, x: 0, y: 0, fixed: true }] },
    "the given at r1c1 clashes with a wall, another given or itself",
  ],
])("an unsolvable puzzle gets a short reason", (fields, reason) => {
  expect(wang.solve(of({ height: 1, ...fields }))).toEqual({ status: "unsolvable", reason });
});

test("an aperiodic set tiles the largest board", () => {
  const puzzle = parsePuzzle("Culik 13", { size: 32 });
  expect(wang.play.isFinished(puzzle, { placements: wang.solve(puzzle).solution })).toBe(true);
});
