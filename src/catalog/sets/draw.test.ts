import fc from "fast-check";
import { expect, test } from "vitest";
import { auditRound, makeRequest } from "../../../test/rounds.ts";
import { Random } from "../../core/search/random.ts";
import { builtInFamilies, familyNamed } from "../../registry.ts";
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
  for (let seed = 0; seed < 50; seed++) {
    const [request, random] = [makeRequest(seed), new Random(seed)];
    const terms = { ...request, budget: 10 * request.minutes, families: request.families.map(familyNamed) };
    const recipes = listRecipes(terms, new Map());
    const stock = makeStock(Array.from({ length: (seed % 2) * random.below(30) }, () => random.pick(recipes)));
    const plan = drawSet([...stock, ...recipes], terms, random);
    const round = plan.map((one) => ({ ...one, minutes: one.tenths / 10, points: findPoints(one.tenths / 10) }));
    expect(auditRound(round, request), `request ${seed}`).toEqual([]);
  }
});
