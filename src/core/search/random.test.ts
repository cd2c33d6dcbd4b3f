import { expect, test } from "vitest";
import { Random } from "./random.ts";

const draws = (random) => Array.from({ length: 5 }, () => random.below(1000));

test("draws depend on the keys alone", () => {
  expect(draws(new Random(7, 1))).toEqual(draws(new Random("7", "1")));
  expect(draws(new Random(7, 11))).not.toEqual(draws(new Random(71, 1)));
});

test("neighbouring seeds give unrelated first draws", () => {
  const pairs = Array(16).fill(0);
  for (let seed = 0; seed < 16_000; seed++) pairs[new Random(seed).below(4) * 4 + new Random(seed + 1).below(4)]++;
  for (const count of pairs) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

test("a shuffle reaches every order about as often", () => {
  const random = new Random("shuffle");
  const counts = new Map();
  for (let k = 0; k < 6000; k++) {
    const order = random.shuffle([1, 2, 3]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].filter((count) => Math.abs(count - 1000) < 120)).toHaveLength(6);
});
