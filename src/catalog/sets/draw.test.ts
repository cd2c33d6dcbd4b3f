import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/search/random.ts";
import { builtInFamilies } from "../../registry.ts";
import { drawSet } from "./draw.ts";
import { findPoints } from "./points.ts";
import { listRecipes } from "./recipes.ts";
import { sumTenths } from "./terms.ts";

const families = builtInFamilies;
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
      const set = drawSet(stock, { budget, count, families }, new Random(budget));
      const spare = budget - sumTenths(set);
      expect([spare >= 0, new Set(set).size]).toEqual([true, count ? Math.min(count, most) : set.length]);
      if (!count && spare > 0.1 * budget)
        expect(stock.filter((choice) => !set.includes(choice) && choice.tenths <= spare)).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test("the only puzzles that fit are found behind hundreds of longer ones", () => {
  const stock = makeStock([...Array(300).fill({ tenths: 120 }), ...Array(40).fill({ tenths: 25 })]);
  expect(drawSet(stock, { budget: 1000, count: 40, families }, new Random(1))).toHaveLength(40);
});

test("the plans for 50 requests of 30 to 120 minutes meet every term of a round (slow)", () => {
  const recipes = listRecipes({ families }, new Map());
  for (let seed = 0; seed < 50; seed++) {
    const random = new Random("request", seed);
    const budget = 300 + 50 * random.below(19);
    const count = seed % 3 === 0 ? undefined : 5 + random.below(budget / 50 - 1);
    const wanted = seed % 4 === 0 ? random.shuffle([...families]).slice(1 + random.below(2)) : families;
    const stock = makeStock(Array.from({ length: (seed % 2) * random.below(30) }, () => random.pick(recipes)));
    const choices = [...stock, ...recipes].filter(({ family }) => wanted.some(({ name }) => name === family));
    const set = drawSet(choices, { budget, count, families: wanted }, random);
    const [stars, points] = [set.map((one) => one.stars), set.map(({ tenths }) => findPoints(tenths / 10))];
    const shares = wanted.map(({ name }) => set.filter(({ family }) => family === name).length);
    expect({
      seed,
      count: set.length,
      fills: sumTenths(set) <= budget && sumTenths(set) >= 0.9 * budget,
      spreads: Math.max(...shares) - Math.min(...shares) <= 1,
      stars,
      rises: stars[0] >= 1 && stars[0] < stars.at(-1),
      isShared: set.length < 6 || 4 * Math.max(...points) <= points.reduce((a, b) => a + b),
    }).toEqual({
      seed,
      count: count ?? set.length,
      fills: true,
      spreads: true,
      stars: stars.toSorted(),
      rises: true,
      isShared: true,
    });
  }
});
