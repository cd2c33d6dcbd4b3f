import { expect, test } from "vitest";
import { anneal } from "./anneal.ts";
import { Budget, OutOfBudget } from "./budget.ts";
import { Random } from "./random.ts";

/** A walk along a line with a dip at 1, a ridge at 2 and the goal at 4. */
const COSTS = [3, 1, 2, 1.5, 0];

function walk(options, budget = new Budget()) {
  const random = new Random(1);
  const move = (at) => [at - 1, at + 1].filter((next) => next in COSTS)[random.below(2)];
  return anneal(0, { move, costs: (at) => [COSTS[at]], ...options }, random, budget);
}

test("hill climbing stays in a dip, and annealing gets over the ridge", () => {
  expect(walk({ patience: 200 })).toEqual({ state: 1, cost: 1 });
  expect(walk({ temperature: 0.5 })).toEqual({ state: 4, cost: 0 });
});

test("it never enters a forbidden state, and returns the best that it saw", () => {
  const costs = (at) => [at === 3 ? Infinity : COSTS[at]];
  expect(walk({ costs, temperature: 100, steps: 500 })).toEqual({ state: 1, cost: 1 });
});

test("a dear cost is worked out only for a state that the cheap one leaves room for", () => {
  const rooms = new Set();
  function* costs(at, room) {
    yield COSTS[at];
    rooms.add(`${at}: ${room()}`);
    yield 1;
  }
  walk({ costs, patience: 50 });
  expect(rooms).toEqual(new Set(["0: Infinity", "1: 3", "2: 0"]));
});

test("a search whose moves all fail still ends with its budget", () => {
  expect(() => walk({ move: () => undefined }, new Budget({ steps: 100 }))).toThrow(OutOfBudget);
});
