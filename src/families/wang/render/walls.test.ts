import { expect, test } from "vitest";
import { SCREEN } from "../../../core/contract/print.ts";
import { findLeastTile } from "./board-picture.ts";
import { drawTile, drawWall } from "./tile-picture.ts";

const frame = { ...SCREEN, minType: 7 };
const read = (tag, name) => Number(new RegExp(` ${name}="([-\\d.]+)"`).exec(tag)[1]);

test.each([findLeastTile([], frame), 84])("at a size of %d, no inner wall touches a tile's number", (size) => {
  const style = { size, frame };
  const walls = [0, 3].flatMap((side) => drawWall(1, 0, 0, side, false, style).match(/<rect[^>]*>/g));
  const tiles = [0, -size].flatMap((x) => [0, -size].map((y) => drawTile({ sides: [8, 8, 8, 8] }, x, y, style)));
  const numbers = tiles.join("").match(/<text[^>]*>/g);
  expect([walls.length, numbers.length]).toEqual([4, 16]);
  for (const wall of walls)
    for (const number of numbers) {
      const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => read(wall, name));
      const [middle, baseline, type] = ["x", "y", "font-size"].map((name) => read(number, name));
      const isBeside = Math.abs(x + width / 2 - middle) > width / 2 + 0.35 * type;
      expect(isBeside || y > baseline || y + height < baseline - 0.73 * type).toBe(true);
    }
});
