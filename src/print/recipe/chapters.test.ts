import { expect, test } from "vitest";
import { familyNamed } from "../../registry.ts";
import { fillChapters } from "./chapters.ts";
import { readRecipe } from "./recipe.ts";

async function makeChapter(chapter) {
  const { chapters } = await readRecipe(`title: T\nchapters:\n  - ${chapter}`, ".");
  const [{ puzzles }] = await fillChapters(chapters, { seed: "1", excluded: [], threads: "1" });
  return puzzles.map(({ puzzle }) => puzzle);
}

test("each figure of a list gets its share, with the techniques that were asked (slow)", async () => {
  const puzzles = await makeChapter("{ family: marupeke, figure: [heart, key, ring], uses: triangle, count: 4 }");
  expect(puzzles.map(({ name }) => name).sort()).toEqual(["Heart", "Heart", "Key", "Ring"]);
  for (const puzzle of puzzles) expect(familyNamed("marupeke").techniques.find(puzzle)).toContain("triangle");
});

test("a draft that is written as data keeps its numbers", async () => {
  const draft =
    '{ family: morajai, name: "007", depth: 1, tiles: [yellow, gray, gray, gray, gray, yellow, yellow, gray, "?"], goals: [yellow, yellow, yellow, yellow] }';
  const [{ name, tiles }] = await makeChapter(`{ family: morajai, count: 1, draft: ${draft} }`);
  expect([name, tiles[0]]).toEqual(["007", "yellow"]);
});

test("a chapter has no near twins, unless it would be short without them", async () => {
  const varied = await makeChapter(
    "{ family: morajai, depth: 3, colors: [gray, yellow, green, black, pink], count: 16 }",
  );
  const traits = varied.flatMap((puzzle) => [...new Set(familyNamed("morajai").traits(puzzle))]);
  expect(new Set(traits).size).toBe(traits.length);
  expect(
    await makeChapter("{ family: morajai, depth: 1, colors: [gray, yellow], goals: yellow, count: 4 }"),
  ).toHaveLength(4);
});
