import { expect, test } from "vitest";
import { formatPuzzle, InputError, parsePuzzle, readPuzzles, renderSvg, verify } from "./index.ts";

const TEXT = "X#.O/..../X.O./...O";

test.each([parsePuzzle, readPuzzles])("%o refuses what is no string", (read) => {
  for (const given of [Buffer.from(TEXT), parsePuzzle(TEXT), undefined]) expect(() => read(given)).toThrow(InputError);
});

test.each([formatPuzzle, renderSvg, verify])("%o says how to make a puzzle of a text", async (use) => {
  await expect(async () => use(TEXT, "rows")).rejects.toThrow("parsePuzzle makes one");
});
