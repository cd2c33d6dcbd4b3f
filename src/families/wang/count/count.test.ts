import { expect, test } from "vitest";
import { planted } from "../../../../bench/baseline/planted.ts";
import { randomPuzzle } from "../../../../test/wang-oracle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { parsePuzzle } from "../../../index.ts";
import { wang } from "../family.ts";
import { Model } from "../solve/model.ts";
import { openPosition } from "../solve/opening.ts";
import { scanOrders } from "../solve/row-scan.ts";
import { packCounters } from "./counters.ts";
import { countInLayers } from "./layered-count.ts";
import { Machine } from "./machine.ts";
import { MergingCount } from "./merging-count.ts";
import { loadScan } from "./packed-scan.ts";

const sum = (lots) => [...lots].reduce((total, lot) => total + lot, 0);
const open = (puzzle) => openPosition(new Model(puzzle, new Budget()), new Budget());

function countByMerging(position, maxBytes?) {
  const machine = new Machine(packCounters(position), new Budget());
  return [...new MergingCount(machine, loadScan(machine, position.model, scanOrders(position)[0]), maxBytes).count()];
}

test("both layered counts equal the number of solutions listed, under every mix of rules that they take (slow)", () => {
  let compared = 0;
  for (let k = 0; k < 400; k++) {
    const puzzle = parsePuzzle(JSON.stringify(randomPuzzle(new Random("layers", k, process.env.TEST_SEED ?? ""))));
    const position = open(puzzle);
    if (typeof position === "string" || position.emptyCells === 0) continue;
    const lots = countInLayers(position, Infinity, { index: 0, of: 1 });
    if (!lots) continue;
    const listed = [...wang.solutions(puzzle)].length;
    expect({ plain: sum(lots), merged: sum(countByMerging(position)) }, JSON.stringify(puzzle)).toEqual({
      plain: listed,
      merged: listed,
    });
    compared++;
  }
  expect(compared).toBeGreaterThan(80);
});

test("shares add up, and so do the parts of a merging count that is short of memory (slow)", () => {
  const puzzle = { ...planted({ width: 4, height: 3 }, 3, new Random(1)), rotations: true };
  const { solutions, exact } = wang.count(puzzle, { limit: 1e12 });
  const shares = [0, 1, 2].map((index) => wang.count(puzzle, { limit: 1e12, share: { index, of: 3 } }).solutions);
  const parts = countByMerging(open(puzzle), 0);
  expect({ exact, shares: sum(shares), parts: sum(parts) }).toEqual({
    exact: true,
    shares: solutions,
    parts: solutions,
  });
  expect(parts.length).toBeGreaterThan(1);
  expect(wang.count(puzzle, { limit: 1000 })).toEqual({ solutions: 1000, exact: false });
});
