import { expect, test } from "vitest";
import { generate, parsePuzzle } from "../../index.ts";
import { spellAsFlags, spellAsLabels } from "./option-text.ts";

test.each([
  ["Raise ‹maxFilled› or ‹level›.", "Raise --max-filled or --level.", "Raise “Max filled” or “Level”."],
  ["State ‹rotations: false›.", "State --no-rotations.", "State “Rotations” off."],
  ['‹size› cannot be "‹size› --x".', '--size cannot be "‹size› --x".', '“Size” cannot be "‹size› --x".'],
  ["Use `mine`, or a ‹Big› one.", "Use `mine`, or a ‹Big› one.", "Use `mine`, or a ‹Big› one."],
])("each front end spells %s", (text, flags, labels) => {
  expect({ flags: spellAsFlags(text), labels: spellAsLabels(text) }).toEqual({ flags, labels });
});

test("the library names options as a program types them", async () => {
  await expect(generate("marupeke", { maxBrick: 0.2 }).next()).rejects.toThrow(
    /‹maxBrick› forbids.*without ‹maxBrick›/,
  );
  expect(() => parsePuzzle("Kari 14", { sides: "wnes" })).toThrow(/^‹sides› is for a plain list/);
});
