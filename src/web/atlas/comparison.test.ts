import { expect, test } from "vitest";
import { readComparison, writeComparison } from "./comparison.ts";

test.each([
  "7777+6666/7-12/by=leaves&top=25",
  "7777%2B6666/7-12/by=leaves&top=25",
  "7777%2b6666%2F7-12%2Fby%3Dleaves%26top%3D25",
  "7777%206666/7-12/by=leaves&top=25",
])("the address %s is read whole", (path) => {
  expect(writeComparison(readComparison(path.split("/")))).toBe("#/atlas/7777+6666/7-12/by=leaves&top=25");
});

test("a damaged address shows the first box", () => {
  expect(readComparison(["%E0%", "12-7"])).toEqual({ box: "7777", query: "" });
});
