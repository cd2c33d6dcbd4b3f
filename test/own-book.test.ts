import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Catalog, createContest } from "../src/catalog/index.ts";
import { toPng } from "../src/print/png.ts";
import { call } from "./call.ts";
import { scratch } from "./command.ts";
import { rasterize, readPages } from "./pdf.ts";
import { hasPoppler } from "./programs.ts";
import { ANN, added, made } from "./stock.ts";

// Books with the author's own puzzles and covers. The recipe is not in the folder where the command runs.

mkdirSync(join(scratch, "own"), { recursive: true });
const write = (file, contents) => writeFileSync(join(scratch, "own", file), contents);
write("kite.txt", "X#.O/..../X.O./...O\n");
write("bad.txt", "X#.O/..../X.O./...O\n\n..../..../..../...O\n");

const catalog = new Catalog(join(scratch, "own.db"));
const puzzles = await made("marupeke", { size: 5, stars: 1, count: 5 });
const named = puzzles.map((puzzle, k) => ({ ...puzzle, name: `Stock ${k}`, author: "Guest" }));
const [free, reserved, coming, live, rejected] = await added(catalog, named);
for (const id of [free, reserved, coming, live]) await catalog.accept(id, ANN);
await catalog.reserve(reserved, { ...ANN, book: "winter" });
await catalog.schedule(coming, { ...ANN, date: "2099-01-01" });
await catalog.reserve(live, { ...ANN, book: "cup" });
await createContest(catalog, "cup", { minutes: 60 });
await catalog.reject(rejected, { ...ANN, why: "dull" });
await catalog.close();

function print(recipe, ...flags) {
  write("book.yaml", `title: Kites\nauthor: Zoë\npaper: 4x6\nseed: 1\n${recipe}`);
  return call(["book", "--recipe", "own/book.yaml", "--db", "own.db", "--threads", "1", ...flags]);
}

test.runIf(hasPoppler())("chapters take files, ids and reservations, and the cover takes a picture", async () => {
  const markup = '<rect width="413" height="625" fill="#808080"/>';
  write("front.png", toPng({ width: 413, height: 625, markup, description: "" }, 3).bytes);
  const recipe = `cover-picture: front.png
hints: true
chapters:
  - { puzzles: [${free}], reserved: winter }
  - { family: marupeke, size: 5, stars: 1, count: 2, puzzles: [{ from: kite.txt, name: The Kite, author: Zoë }] }`;
  const { status, stderr } = await print(recipe, "-o", "own.pdf", "--cover", "own-cover.pdf");
  expect([status, stderr]).toEqual([0, expect.stringContaining("Wrote 5 puzzles")]);
  const pages = readPages("own.pdf", "-raw");
  expect(pages.join("")).toMatch(/Stock 0.*by\sGuest.*Stock 1.*The Kite.*by\sZoë/s);
  expect(pages.join("")).not.toMatch(/Every\spuzzle\sin\sthis\schapter|Hao Wang|Blue Prince/);

  const [nudges, reasons] = ["Each hint only", "Each gives the reason"].map((start) =>
    pages.findIndex((page) => page.includes(start)),
  );
  expect(pages[nudges]).not.toMatch(/r\dc\d/);
  expect(pages[reasons]).toMatch(/r\dc\d\sand\sr\dc\d\sare\s[OX],\sso.*Write/s);
  // They start a left-hand page, so no nudge faces them.
  expect(reasons % 2).toBe(1);

  const [{ width, pixels }] = rasterize("own-cover.pdf", 36);
  expect([pixels[width - 2], pixels.at(-2 - width)]).toEqual([128, 128]);
  expect(readPages("own-cover.pdf")[0]).toMatch(/Kites.*Zoë/s);
});

test.runIf(hasPoppler())("each design gives another cover, with the title and the author", async () => {
  const covers = new Set();
  for (const design of ["mosaic", "sunburst"]) {
    await print("chapters: [{ puzzles: kite.txt }]", "-o", "b.pdf", "--cover", "c.pdf", "--cover-design", design);
    expect(readPages("c.pdf", "-x", "300", "-W", "300", "-H", "450")[0]).toMatch(/Kites.*Zoë/s);
    covers.add(readFileSync(join(scratch, "c.pdf"), "latin1"));
  }
  expect(covers.size).toBe(2);
});

test.each([
  ["an improper puzzle", "puzzles: bad.txt", [], /bad\.txt:3: .*not verified/],
  ["a coming daily", `puzzles: ${coming}`, [], /on the calendar for a coming day/],
  ["a contest's puzzle", "reserved: cup", [], /is in a contest/],
  ["a rejected puzzle", `puzzles: ${rejected}`, [], /is rejected/],
  ["an excluded puzzle", "puzzles: kite.txt", ["--exclude", "own/kite.txt"], /kite\.txt:1: .*is excluded/],
  ["writing over a puzzle", "puzzles: kite.txt", ["--save-puzzles", "own/kite.txt"], /a file that the recipe reads/],
])("%s is refused", async (_, chapter, flags, message) => {
  const { status, stderr } = await print(`chapters: [{ ${chapter} }]`, "-o", "refused.pdf", ...flags);
  expect(stderr).toMatch(message);
  expect(status).toBeGreaterThan(0);
  expect(existsSync(join(scratch, "refused.pdf"))).toBe(false);
});
