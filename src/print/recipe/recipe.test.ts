import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { call } from "../../../test/call.ts";
import { countOrdered, readRecipe } from "./recipe.ts";

test("the starter and the examples are recipes", async () => {
  const examples = ["marupeke", "mixed"].map((name) => readFileSync(`examples/books/${name}.yaml`, "utf8"));
  const countPuzzles = async (text) => countOrdered((await readRecipe(text, ".")).chapters);
  expect(await Promise.all([(await call(["book", "--init"])).stdout, ...examples].map(countPuzzles))).toEqual([
    52, 100, 62,
  ]);
});

test.each([
  ["titel: A", 'Did you mean "title"'],
  ["title: A: B", "in quotes"],
  ["title: A", "needs a list of chapters"],
  ["title: A\nisbn: 978-0-306-40615-8", "is not an ISBN"],
  ["title: A\nchapters: [{ family: marupeke, count: 1, stars: 9 }]", "chapter 1: stars must be"],
  ["title: A\nchapters: [{ family: wang, count: 1, technique: chains }]", "forced, forks, counting or none"],
  ["title: A\nchapters: [{ title: Empty }]", "or a list of your own puzzles"],
  ["title: A\nchapters: [{ puzzles: [nowhere.txt] }]", "there is no file"],
  ["title: A\nchapters: [{ puzzles: [{ name: Kite }] }]", "needs a file or an id"],
  ["title: A\nchapters: [{ puzzles: package.json, family: wang, stars: 2 }]", "stars is for generated puzzles"],
  ['title: A\nwords: { Answers: "{1}" }', "has no {1}"],
])("the recipe %j is refused", async (text, message) => {
  await expect(readRecipe(text, ".")).rejects.toThrow(message);
});
