import { expect, test } from "vitest";
import { parsePuzzle } from "../index.ts";
import { readDesign } from "./book/design.ts";
import { findPageLimit } from "./book/kdp.ts";
import { makeBook } from "./index.ts";

const puzzle = parsePuzzle("X#.O/..../X.O./...O");

test("a book is a whole PDF, without the bookmarks that a printer refuses", async () => {
  const pdf = Buffer.from(await makeBook([puzzle])).toString("latin1");
  expect(pdf).toMatch(/^%PDF.*%%EOF\s*$/s);
  expect(pdf).not.toContain("/Outlines");
});

test.each([
  ["6x9", [828, 776, 600, 828]],
  ["8.25x8.25", [800, 750, 600, 800]],
  ["8.5x8.5", [590, 550, 600, 590]],
  ["letter", [590, 550, 600, 590]],
  ["a4", [780, 730, 600, 590]],
])("KDP's page limits at %s, on white, on cream, and in standard and premium colour", (paper, limits) => {
  const { trim } = readDesign({ paper });
  const stocks = ["white", "cream", "white", "premium"];
  expect(stocks.map((stock, k) => findPageLimit(trim, stock, k < 2))).toEqual(limits);
});

test.each([
  [[], {}, "at least one puzzle"],
  [["Trading Post"], {}, "item 1 is not a puzzle"],
  [[puzzle, parsePuzzle("..../..../..../...O")], {}, "puzzle 2 is not verified"],
  [[puzzle], { perPage: 13 }, "from 1 to 12"],
  [[puzzle], { paper: "170x240" }, "end it in mm"],
  [[puzzle], { font: "package.json" }, "cannot use the font package.json"],
  [[puzzle], { tilte: "Typo" }, "no option tilte"],
])("makeBook refuses bad input, case %#", async (puzzles, options, message) => {
  await expect(makeBook(puzzles, options)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});
