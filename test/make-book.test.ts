import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { generate, parsePuzzle } from "../src/index.ts";
import { examine, makeBook } from "../src/print/index.ts";
import { hasPoppler } from "./programs.ts";

const puzzle = parsePuzzle("X#.O/..../X.O./...O");
const readText = (input) => execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });

test.runIf(hasPoppler())("makeBook takes plain, examined and generated puzzles", async () => {
  const mixed = [await examine({ puzzle: parsePuzzle("Trading Post") }), puzzle];
  const text = readText(await makeBook(mixed, { title: "Żółć", paper: "a5" }));
  for (const part of ["Żółć", "Trading Post", "How to play Marupeke", "Answers"]) expect(text).toContain(part);
  const generated = generate("marupeke", { size: 4, count: 1, seed: 1 });
  expect(readText(await makeBook(generated, { answers: false }))).not.toContain("Answers");
});

test.runIf(hasPoppler())(
  "the inner margin widens past 150 pages, and a narrow one is kept if it is asked for",
  async () => {
    const examined = await examine({ puzzle });
    const measureInnerMargin = async (count, options) => {
      const input = await makeBook(Array(count).fill(examined), { paper: "5x8", answers: false, ...options });
      const words = execFileSync("pdftotext", ["-bbox", "-f", "3", "-l", "3", "-", "-"], { input, encoding: "utf8" });
      return Number(/xMin="([\d.]+)".*>Contents</.exec(words)[1]) / 72;
    };
    expect(await measureInnerMargin(1)).toBeCloseTo(0.375 + 0.3);
    expect(await measureInnerMargin(150)).toBeCloseTo(0.5 + 0.3);
    expect(await measureInnerMargin(1, { gutter: 0 })).toBeCloseTo(0.5);
  },
);
