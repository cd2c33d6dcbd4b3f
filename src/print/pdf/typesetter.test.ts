import { expect, test } from "vitest";
import { Canvas } from "./canvas.ts";
import { openBookFonts } from "./fonts.ts";

const { typesetter } = new Canvas(openBookFonts());
const listRuns = (text) => typesetter.set(text, 500, { size: 10 }).lines[0].runs.map((run) => run.text);

test.each([
  ["שלום (2026) עולם", ["עולם", " ", "(", "2026", ")", " ", "שלום"]],
  ["Vol. שלום עולם 2", ["Vol. ", "2", " ", "עולם", " ", "שלום"]],
  ["ألغاز ١٢", ["١", "٢", " ", "ألغاز"]],
])("%s is set from the left as its runs", (text, runs) => {
  expect(listRuns(text)).toEqual(runs);
});

test("a word longer than its line is broken, and the letters that no face has are noted", () => {
  const { lines } = typesetter.set("বাংলা".repeat(20), 100, { size: 10 });
  expect(lines.length).toBeGreaterThan(1);
  expect(Math.max(...lines.map(({ width }) => width))).toBeLessThanOrEqual(100);
  expect(typesetter.missing).toEqual(new Set("বাংলা"));
});
