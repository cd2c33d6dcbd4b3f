import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut, MIN_TILE } from "./layout.ts";

const [ONE, PAIR, CORNER, TALL] = ["1x1", "2x1", "2x2", "1x3"].map((text) => {
  const [width, height] = text.split("x").map(Number);
  return { width, height };
});

test("a roomy table gets large tiles, and a wide one has its tray beside the board", () => {
  const contents = { board: { width: 5, height: 5 }, slots: Array(24).fill(ONE), buttons: 4, countsWidth: 0 };
  expect(layOut({ width: 620, height: 700 }, contents).tile).toBeGreaterThan(80);
  expect(layOut({ width: 430, height: 280 }, contents).arrangement).toBe("tray-beside");
});

test("no tile is too small to read, each piece fits in a row, and more room never shrinks the board", () => {
  const side = fc.integer({ min: 260, max: 800 });
  const contents = fc.record({
    board: fc.record({ width: fc.integer({ min: 1, max: 12 }), height: fc.integer({ min: 1, max: 12 }) }),
    slots: fc.array(fc.constantFrom(ONE, ONE, ONE, PAIR, CORNER, TALL), { maxLength: 30 }),
    buttons: fc.integer({ min: 1, max: 5 }),
    countsWidth: fc.constantFrom(0, 92),
  });
  fc.assert(
    fc.property(side, side, contents, (width, height, all) => {
      const { tile, piece, columns } = layOut({ width, height }, all);
      expect(Math.min(tile, piece)).toBeGreaterThanOrEqual(MIN_TILE);
      expect(all.slots.filter((slot) => slot.width > columns)).toEqual([]);
      expect(layOut({ width: width + 40, height }, all).tile).toBeGreaterThanOrEqual(tile);
    }),
    { numRuns: 40 },
  );
});
