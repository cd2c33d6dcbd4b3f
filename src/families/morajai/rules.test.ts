import fc from "fast-check";
import { expect, test } from "vitest";
import { afterPress } from "../../verify/morajai/rules.ts";
import { COLORS, LETTERS } from "./colors.ts";
import { press } from "./rules.ts";

const tiles = (text) => [...text.replaceAll("/", "")].map((letter) => COLORS[LETTERS.indexOf(letter)]);

test.each([
  ["BK./.R./...", 1, "BB./.R./..."],
  ["B../.W./...", 1, ".B./BW./..."],
  [".B./.W./...", 2, "B.B/.W./..."],
  ["BG./GO./...", 1, "GG./GO./..."],
  ["RWK/.../...", 1, "RKR/.../..."],
  ["WWW/.../...", 1, "..W/W../..."],
  ["W../.../...", 1, ".W./W../..."],
  [".G./GOY/.K.", 5, ".G./GGY/.K."],
  [".G./GOY/.Y.", 5, ".G./GOY/.Y."],
  ["O../.../...", 1, ".../.../..."],
  ["GPY/.../...", 2, ".PG/..Y/..."],
  ["BG./.B./...", 1, "BG./.B./..."],
])("%s, pressed at %i, is %s", (before, tile, after) => {
  expect(press(tiles(before), tile)).toEqual(tiles(after));
  expect(afterPress(tiles(before), tile - 1)).toEqual(tiles(after));
});

test("the two implementations agree on every press of random boards", () => {
  const boards = fc
    .subarray([...COLORS], { minLength: 1 })
    .chain((few) => fc.array(fc.constantFrom(...few), { minLength: 9, maxLength: 9 }));
  fc.assert(
    fc.property(boards, (board) =>
      board.every((_, cell) => press(board, cell + 1).join() === afterPress(board, cell).join()),
    ),
    { numRuns: 20_000 },
  );
});
