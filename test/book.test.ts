import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { call } from "./call.ts";
import { run, scratch } from "./command.ts";
import { measureInk, poppler, rasterize, readPages, readSize, readWords } from "./pdf.ts";
import { hasPoppler } from "./programs.ts";

const read = (file) => readFileSync(join(scratch, file));
const readSaved = (file) =>
  `${read(file)}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function printRecipe(name, recipe, ...flags) {
  writeFileSync(join(scratch, `${name}.yaml`), recipe);
  const files = ["--recipe", `${name}.yaml`, "-o", `${name}.pdf`, "--save-puzzles", `${name}.jsonl`];
  return call(["book", ...files, "--threads", "1", ...flags]);
}

const MIXED = `
title: Grilles d'été
author: Zoë Ångström
isbn: 978-0-306-40615-7
introduction: Welcome, reader.
paper: 6x9
ink: black
hints: true
pieces: true
seed: 1
chapters:
  - { title: Warm-up, family: marupeke, size: 6, stars: 2, keys: 2, count: 5 }
  - { family: wang, size: 3, stars: 1, mates: true, count: 2 }
  - { family: morajai, stars: 1, count: 2 }
`;

describe.runIf(hasPoppler())("a mixed book from a recipe", () => {
  let [result, pages, puzzles] = [];
  beforeAll(async () => {
    result = await printRecipe("mixed", MIXED, "--cover", "cover.pdf");
    [pages, puzzles] = [readPages("mixed.pdf", "-raw"), readSaved("mixed.jsonl")];
  });
  const findPage = (pattern) => 1 + pages.findIndex((page, k) => k !== 2 && pattern.test(page));

  test("passes the closing check, with its parts in order and in the contents", () => {
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining("it keeps KDP's rules") });
    expect(pages.length % 2).toBe(0);
    expect(pages[1]).toMatch(/© Zoë Ångström[\s\S]*ISBN 978-0-306-40615-7/);
    expect(pages[1]).toMatch(/Naoki Inaba[\s\S]*Hao Wang[\s\S]*Blue Prince/);
    const parts = [
      "Introduction",
      "How to play Marupeke",
      "Warm-up",
      "How to play Wang",
      "Mora Jai: Gentle",
      "Hints",
      "Answers",
    ];
    const starts = parts.map((part) => findPage(new RegExp(`^${part}$`, "m")));
    expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    const [contents] = readPages("mixed.pdf", "-layout", "-f", "3", "-l", "3");
    for (const [k, part] of parts.entries()) {
      expect(contents).toMatch(new RegExp(`${part} +${starts[k]}$`, "m"));
    }
    expect(pages.join("")).toMatch(/New technique: Triangles[\s\S]*Suppose that r\dc\d is/);
    expect(pages.join("")).not.toMatch(/\b[ab]\d\b|piece \d|\blevel\b|\(\d,\d\)|# in text/);
  });

  test("a chapter's times rise, and each puzzle needs its technique twice", () => {
    const grades = puzzles.slice(0, 5).map(({ grade }) => grade);
    const minutes = grades.map((grade) => grade.minutes);
    expect(minutes).toEqual(minutes.toSorted((a, b) => a - b));
    for (const { techniques } of grades)
      expect((techniques.triangle ?? 0) + (techniques.corner ?? 0)).toBeGreaterThan(1);
  });

  test("has the sizes of its trim and its spine, and room for the barcode", () => {
    expect(readSize("mixed.pdf")).toEqual([432, 648]);
    const [width, height] = readSize("cover.pdf");
    expect(width / 72).toBeCloseTo(12.25 + 0.002252 * pages.length, 3);
    expect(height / 72).toBe(9.25);
    const [barcode] = rasterize("cover.pdf", 72, ..."-x 280 -y 554 -W 142 -H 84".split(" "));
    expect(new Set(barcode.pixels)).toEqual(new Set([255]));
  });

  test.each(["mixed.pdf", "cover.pdf"])(
    "%s embeds its fonts, and has nothing too fine, and only the cover has colour",
    (file) => {
      expect(poppler("pdffonts", file)).toMatch(/SourceSans3.* yes yes/);
      expect(poppler("pdffonts", file)).not.toMatch(/ no /);
      const { type, line, colors, hues } = measureInk(file);
      expect(type).toBeGreaterThan(6.999);
      expect(type).toBeLessThan(12);
      expect(line).toBeGreaterThan(0.7499);
      expect(line).toBeLessThan(1.5);
      expect(colors.size).toBeGreaterThan(3);
      expect(hues.length > 0).toBe(file === "cover.pdf");
    },
  );

  test("has no ink in its margins", () => {
    const inked = rasterize("mixed.pdf", 36).flatMap(({ width, pixels }, k) => {
      const [left, right] = k % 2 === 0 ? [46, 34] : [34, 46];
      const isInMargin = (x, y) => x < left || x >= 432 - right || y < 34 || y >= 648 - 34;
      return pixels.some((gray, at) => gray < 255 && isInMargin(2 * (at % width), 2 * Math.floor(at / width)))
        ? k + 1
        : [];
    });
    expect(inked).toEqual([]);
  });

  test("prints each answer under its number, with the pages pointing at each other", () => {
    const first = findPage(/^Answers$/m);
    const answers = pages
      .slice(first - 1)
      .join("")
      .replace(/\s/g, "");
    for (const [k, { family, solution }] of puzzles.entries()) {
      const page = findPage(new RegExp(`^${k + 1}\\s+Target`, "m"));
      const [, printed] = answers.split(`${k + 1}page${page}`);
      const [, answerPage] = new RegExp(`^${k + 1}\\s+Target[\\s\\S]*?Answer: page (\\d+)`, "m").exec(pages[page - 1]);
      expect(pages[answerPage - 1]).toContain(`${k + 1} page ${page}`);
      if (family === "morajai") expect(printed.slice(0, solution.length)).toBe(solution.join(""));
      if (family !== "wang") continue;
      const letters = solution.toSorted((a, b) => a.y - b.y || a.x - b.x).map(({ piece }) => "ABCDEFGHI"[piece]);
      expect(printed.match(/[A-Z]/g).slice(0, 9)).toEqual(letters);
    }
    // A Marupeke answer is read from its pixels: a cross has ink at its centre, and only a block beside it too.
    const [{ isInk }] = rasterize("mixed.pdf", 300, "-f", `${first}`, "-l", `${first}`);
    const words = readWords("mixed.pdf")[first - 1];
    for (const [k, { solution }] of puzzles.slice(0, 5).entries()) {
      const label = words.find(({ text, top, bottom }) => text === `${k + 1}` && bottom - top > 14);
      const beside = words.filter(({ top, left }) => Math.abs(top - label.top) < 6 && left > label.left);
      const [, page] = beside.toSorted((a, b) => a.left - b.left);
      const cell = (page.right - label.left) / 6;
      let top = label.bottom;
      while (top < 648 && !isInk(label.left + 3 * cell, top)) top += 0.25;
      const readCell = (x, y) => (isInk(x, y) ? (isInk(x + 0.38 * cell, y) ? "#" : "X") : "O");
      const locate = (start, n) => start + 0.75 + ((n + 0.5) * (6 * cell - 1.5)) / 6;
      const rows = solution.map((row, y) =>
        [...row].map((_, x) => readCell(locate(label.left, x), locate(top, y))).join(""),
      );
      expect(rows).toEqual(solution);
    }
  });
});

const SHORT = `
title: שלום עולם (2026)
author: ${"বাংলা".repeat(20)}
seed: 1
paper: 170x240mm
bleed: true
words: { Answers: Lösungen, "Write {1} in {2}.": "In {2} kommt {1}." }
chapters: [{ family: marupeke, size: 5, stars: 1, count: 3 }]
`;

describe.runIf(hasPoppler())("a short book in other languages", () => {
  let result = {};
  beforeAll(async () => {
    result = await printRecipe("short", SHORT, "--phrases");
  });

  test("has bleed, and reports what is wrong with it", () => {
    const [width, height] = readSize("short.pdf");
    expect(width).toBeCloseTo((170 / 25.4 + 0.125) * 72, 1);
    expect(height).toBeCloseTo((240 / 25.4 + 0.25) * 72, 1);
    expect(result.stderr).toContain("KDP needs at least 24 pages");
    expect(result.stderr).toContain("the font lacks ব");
    expect(Math.max(...readWords("short.pdf")[0].map(({ right }) => right))).toBeLessThan(width - 36);
    expect(measureInk("short.pdf").hues).not.toEqual([]);
  });

  test("sets a Hebrew title from right to left", () => {
    const find = (letter) => readWords("short.pdf")[0].find(({ text }) => text.includes(letter));
    const [first, second] = [find("ש"), find("ע")];
    expect(second.top).toBe(first.top);
    expect(second.right).toBeLessThan(first.left);
  });

  test("replaces phrases, those of hints too, and lists them all", () => {
    const text = readPages("short.pdf", "-raw").join("");
    expect(text).toMatch(/In\sr\dc\d\skommt\s[OX]\.[\s\S]*Lösungen/);
    expect(text).not.toContain("Answers");
    expect(result.stdout).toMatch(/^words:[\s\S]*Contents: Contents[\s\S]*Answers: Lösungen/);
  });

  test("is the same again, and its sequel repeats no puzzle", async () => {
    await printRecipe("again", SHORT);
    expect(read("again.pdf").equals(read("short.pdf"))).toBe(true);
    await printRecipe("sequel", `${SHORT}exclude: short.jsonl`);
    const both = ["short.jsonl", "sequel.jsonl"].flatMap(readSaved);
    expect(new Set(both.map(({ grade }) => grade.fingerprint)).size).toBe(6);
  });
});

const SMALL = "X#.O/..../X.O./...O";

test.runIf(hasPoppler())("given puzzles are sorted, marked if not fair, and kept out of a wide gutter", async () => {
  const hard = (await call("generate wang --size 4 --level hard --count 3 --seed 1 --json")).json;
  const unfair = JSON.stringify({
    ...hard.find(({ grade }) => grade.stars === null),
    name: "Żółć <b>&",
    author: "Zoë",
  });
  const flags = "book - -o sorted.pdf --sort --per-page 1 --paper A5 --gutter 20 --threads 1".split(" ");
  expect((await call(flags, `${unfair}\n\n${SMALL}`)).stderr).toMatch(/1 puzzle is not fair, from number 2 on/);
  expect(readSize("sorted.pdf")).toEqual([419.53, 595.28]);
  expect(readPages("sorted.pdf", "-raw").join("")).toMatch(
    /Żółć <b>&[\s\S]*Trial and error.*by Zoë[\s\S]*Answers[\s\S]*Pieces for puzzle 2/,
  );
  for (const [k, words] of readWords("sorted.pdf").entries())
    for (const { left, right } of words)
      expect(k % 2 === 0 ? left : 419.53 - right).toBeGreaterThan(35 + (20 * 72) / 25.4);
});

test.runIf(hasPoppler())("a family with no parts for print keeps to the least sizes and to black ink", async () => {
  const takuzu = JSON.stringify(new URL("../examples/takuzu/index.js", import.meta.url).href);
  writeFileSync(join(scratch, "bare.mjs"), `import { takuzu } from ${takuzu}; delete takuzu.view.print;`);
  const flags = "--plugin ./bare.mjs book --family takuzu .1.0/..0./.0../11.0 -o bare.pdf --ink black --threads 1";
  expect(run(flags.split(" ")).status).toBe(0);
  expect(readPages("bare.pdf", "-raw").join("")).toMatch(/How to play Takuzu[\s\S]*Write [01] in[\s\S]*Answers/);
  const { type, line, hues } = measureInk("bare.pdf");
  expect(type).toBeGreaterThan(6.999);
  expect(line).toBeGreaterThan(0.7499);
  expect(hues).toEqual([]);
});

test("one improper or unreadable puzzle stops the book", async () => {
  const flags = ["book", "-", "-o", "bad.pdf", "--threads", "1"];
  expect(await call(flags, `${SMALL}\n\n..../..../..../....`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/puzzle 2 is not verified/),
  });
  expect((await call(flags, `${SMALL}\n{"family":`)).status).toBe(2);
  expect(existsSync(join(scratch, "bad.pdf"))).toBe(false);
});

test("render writes a PNG for each puzzle", async () => {
  expect((await call(["render", "-", "-o", "grid-{n}.png", "--scale", "2"], `${SMALL}\n\nX../.../..O`)).status).toBe(0);
  const [first, second] = [1, 2].map((number) => read(`grid-${number}.png`));
  expect(first.toString("latin1", 1, 4)).toBe("PNG");
  expect({ first: first.readUInt32BE(16), second: second.readUInt32BE(16) }).toEqual({ first: 418, second: 338 });
});
