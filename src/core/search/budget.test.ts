import { expect, test } from "vitest";
import { Budget, OutOfBudget, withinBudget } from "./budget.ts";

test("a budget allows exactly its steps, and reports progress", () => {
  const reports = [];
  const budget = new Budget({ steps: 10_000, onProgress: (steps) => reports.push(steps) });
  for (let step = 0; step < 10_000; step++) budget.spend();
  expect(() => budget.spend()).toThrow(OutOfBudget);
  expect(reports).toEqual([1, 4097, 8193]);
});

test("a deadline ends an endless search, and other errors pass through", () => {
  const budget = new Budget({ seconds: 0.01 });
  const endless = () => {
    for (;;) budget.spend();
  };
  expect(withinBudget(endless, (reason) => reason)).toContain("0.01 s");
  expect(() =>
    withinBudget(
      () => JSON.parse("{"),
      () => "hidden",
    ),
  ).toThrow(SyntaxError);
});
