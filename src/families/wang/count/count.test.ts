import { expect, test } from "vitest";
import { planted } from "../../../../bench/baseline/planted.ts";
import { bruteForce, randomPuzzle } from "../../../../test/wang-oracle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { parsePuzzle } from "../../../index.ts";
import { wang } from "../family.ts";
import { Model } from "../solve/model.ts";
import { openPosition } from "../solve/opening.ts";
import { scanOrders } from "../solve/row-scan.ts";
import { packCounters } from "./counters.ts";
import { countByHalves, cutInHalves } from "./halves.ts";
import { countByMerging, countInLayers } from "./layered-count.ts";
import { Machine } from "./machine.ts";
import { loadScan } from "./packed-scan.ts";

const sum = (lots) => [...lots].reduce((total, lot) => total + lot, 0);
const open = (puzzle) => openPosition(new Model(puzzle, new Budget()), new Budget());

const WHOLE = { index: 0, of: 1 };

function merge(position, maxBytes = 1e8) {
  const machine = new Machine(packCounters(position), new Budget());
  return [...countByMerging(machine, loadScan(machine, position.model, scanOrders(position)[0]), maxBytes)];
}

function halve(position, share = WHOLE, maxBytes = 1e8) {
  const machine = new Machine(packCounters(position), new Budget());
  const lots = countByHalves(machine, position, cutInHalves(position), share, maxBytes);
  return lots && [...lots];
}

test("plain and merged layers count the solutions listed, under every mix of rules that they take (slow)", () => {
  let compared = 0;
  for (let k = 0; k < 400; k++) {
    const puzzle = parsePuzzle(JSON.stringify(randomPuzzle(new Random("layers", k, process.env.TEST_SEED ?? ""))));
    const position = open(puzzle);
    if (typeof position === "string" || position.emptyCells === 0) continue;
    const lots = countInLayers(position, Infinity, WHOLE);
    if (!lots) continue;
    const listed = [...wang.solutions(puzzle)].length;
    expect({ plain: sum(lots), merged: sum(merge(position)) }, JSON.stringify(puzzle)).toEqual({
      plain: listed,
      merged: listed,
    });
    compared++;
  }
  expect(compared).toBeGreaterThan(80);
});

test("halves count what brute force does, on any board that needs all its single tiles (slow)", () => {
  const rules = new Set();
  for (let k = 0; k < 600; k++) {
    const puzzle = parsePuzzle(JSON.stringify(randomPuzzle(new Random("halves", k, process.env.TEST_SEED ?? ""))));
    const position = open(puzzle);
    if (typeof position === "string") continue;
    const { slack, isLinked, isTurning, palette, givens } = position.model;
    const shares = slack === 0 && !isLinked && !isTurning && [0, 1].map((index) => halve(position, { index, of: 2 }));
    if (!shares?.[0]) continue;
    const solutions = bruteForce(puzzle).length;
    expect(sum(shares.flat()), JSON.stringify(puzzle)).toBe(solutions);
    const { rotations, mates, walls, loop, mode } = puzzle;
    const used = { rotations, mates, walls: walls?.length, wildcards: palette.hasWilds, givens: givens.length };
    for (const [rule, value] of Object.entries({ ...used, frame: puzzle.frame === 0, [loop]: true, [mode]: true }))
      if (value && solutions > 0) rules.add(rule);
  }
  expect([...rules].sort().join(" ")).toBe("both frame givens mates none place rotations shuffle walls wildcards x y");
});

test.each([
  [{ width: 3, height: 3 }, 3, true],
  [{ width: 5, height: 3 }, 2, false],
  [{ width: 7, height: 2 }, 2, false],
])("every method gives one count of %j, in shares and when short of memory (slow)", (size, colors, rotations) => {
  const puzzle = { ...planted(size, colors, new Random(1)), rotations };
  const [position, { solutions, exact }] = [open(puzzle), wang.count(puzzle, { limit: 1e12 })];
  const inShares = (count) => [0, 1, 2].flatMap((index) => count({ index, of: 3 }));
  const lots = [
    inShares((share) => wang.count(puzzle, { limit: 1e12, share }).solutions),
    inShares((share) => halve(position, share)),
    inShares((share) => halve(position, share, 0)),
    merge(position, 0),
  ];
  expect([exact, ...lots.map(sum)]).toEqual([true, ...lots.map(() => solutions)]);
  expect(lots[3].length).toBeGreaterThan(1);
  expect(wang.count(puzzle, { limit: 1000 })).toEqual({ solutions: 1000, exact: false });
});

test("halves that are short of memory come in parts (slow)", () => {
  const position = open(planted({ width: 5, height: 4 }, 2, new Random(1)));
  const [whole, cramped] = [halve(position), halve(position, WHOLE, 0)];
  expect(sum(cramped)).toBe(sum(whole));
  expect(cramped.length).toBeGreaterThan(whole.length);
});

test("a count by halves that runs out of budget says so, and has a lower bound (slow)", () => {
  const count = wang.count(parsePuzzle("MacMahon 24"), {}, new Budget({ steps: 30_000_000 }));
  expect(count).toMatchObject({ exact: false, reason: expect.stringContaining("steps") });
  expect(count.solutions).toBeGreaterThan(0);
});
