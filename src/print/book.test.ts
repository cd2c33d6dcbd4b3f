import { expect, test } from "vitest";
import { parsePuzzle } from "../index.ts";
import { makeBook } from "./index.ts";

const puzzle = parsePuzzle("X#.O/..../X.O./...O");

test("a book is a whole PDF, with a bookmark for each part", async () => {
  const pdf = Buffer.from(await makeBook([puzzle, parsePuzzle("Trading Post")])).toString("latin1");
  expect(pdf).toMatch(/^%PDF.*%%EOF\s*$/s);
  for (const part of ["How to play Marupeke", "How to play Mora Jai", "Answers"])
    expect(pdf.includes(`/Title (${part})`), part).toBe(true);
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
