import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePuzzle } from "../../index.ts";
import { findPossibleColors, pressCell } from "./rules.ts";
import { morajaiVerifier } from "./verifier.ts";

const digits = (text) => [...text].map(Number);
const check = (text, claims, settings) => morajaiVerifier.verify({ ...parsePuzzle(text), ...claims }, settings);

test.each([
  ["YYY/YYY/YYY:P", {}, /unsolvable/],
  ["Y.Y/.../Y.Y:Y", {}, /already solved/],
  ["Trading Post", { depth: 8 }, /depth of 8.*9 presses/],
  ["Trading Post", { solution: digits("746242444") }, /works as on a keypad/],
  ["Trading Post", { solution: digits("1468484444") }, /solved after press 9/],
  ["O.O/.../O.W:OO.O", { solution: digits("25139") }, /after press 3 \(tile 1, orange\) the box can no longer be won/],
])("%s with %j fails", async (text, claims, says) => {
  const { verified, problems } = await check(text, claims);
  expect(verified).toBe(false);
  expect(problems.join()).toMatch(says);
});

test("a row-order solution given with --numpad is recognised", async () => {
  const { problems } = await check("Trading Post", { solution: digits("746242444") }, { numpad: true });
  expect(problems[0]).toContain("leave out ‹numpad›");
});

test("a longer solution verifies, with a note", async () => {
  expect(await check("Trading Post", { solution: digits("2146848444"), depth: 9 })).toEqual({
    verified: true,
    problems: [],
    notes: [expect.stringContaining("9 are enough")],
  });
});

test("no press adds to the possible colours, so a board that lacks a goal's is lost", () => {
  const after = new Uint8Array(9);
  fc.assert(
    fc.property(fc.uint8Array({ min: 0, max: 9, minLength: 9, maxLength: 9 }), (before) => {
      let added = 0;
      for (let cell = 0; cell < 9; cell++) {
        pressCell(before, after, cell);
        added |= findPossibleColors(after) & ~findPossibleColors(before);
      }
      expect(added).toBe(0);
    }),
    { numRuns: 3000, seed: 1 },
  );
});
