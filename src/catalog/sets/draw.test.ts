import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/search/random.ts";
import { drawSet, sumTenths } from "./draw.ts";

const makeStock = (kinds) => kinds.map((kind, k) => ({ id: `${k}`, family: "wang", mode: "any", stars: 1, ...kind }));

test("a set has as many of the puzzles asked for as any subset that fits", () => {
  const kind = fc.record({
    family: fc.constantFrom("wang", "marupeke"),
    stars: fc.integer({ min: 0, max: 5 }),
    tenths: fc.integer({ min: 1, max: 60 }),
  });
  const numbers = [fc.integer({ min: 1, max: 200 }), fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined })];
  fc.assert(
    fc.property(fc.array(kind, { maxLength: 9 }).map(makeStock), ...numbers, (stock, budget, count) => {
      const subsets = Array.from({ length: 2 ** stock.length }, (_, bits) => stock.filter((_, k) => (bits >> k) & 1));
      const most = Math.max(...subsets.filter((subset) => sumTenths(subset) <= budget).map(({ length }) => length));
      const set = drawSet(stock, budget, count, new Random(budget));
      const spare = budget - sumTenths(set);
      expect(spare).toBeGreaterThanOrEqual(0);
      if (count) expect(new Set(set).size).toBe(Math.min(count, most));
      else expect(stock.filter((choice) => !set.includes(choice) && choice.tenths <= spare)).toEqual([]);
    }),
  );
});

test("the only puzzles that fit are found behind hundreds of longer ones", () => {
  const stock = makeStock([...Array(300).fill({ tenths: 120 }), ...Array(40).fill({ tenths: 25 })]);
  expect(drawSet(stock, 1000, 40, new Random(1))).toHaveLength(40);
});
