import { expect, test } from "vitest";
import { chooseRamp } from "./ramp.ts";

const choose = (times, count) => chooseRamp(times, count, Number);

test("a ramp passes over a crowd of equal times and over an outlier", () => {
  expect(choose([2, 2.1, 16, 2, 4, 2.2, 8, 90, 1, 2.05], 5)).toEqual([1, 2, 4, 8, 16]);
});

test("a pool with nothing to spare is only sorted", () => {
  expect(choose([3, 1, 2], 3)).toEqual([1, 2, 3]);
});
