import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./command.ts";
import { hasPoppler } from "./programs.ts";

const puzzles = ["marupeke --size 6 --count 3", "wang --size 3 --linked 1", "morajai --depth 6"]
  .flatMap((flags) => run(["generate", ...flags.split(" "), "--seed", "1", "--json"]).json)
  .map((puzzle, k) => JSON.stringify(k === 0 ? { ...puzzle, name: "Żółć <b>&", author: "Zoë Ångström" } : puzzle))
  .join("\n");
const poppler = (program, ...args) => execFileSync(program, args, { cwd: scratch, encoding: "utf8", stdio: "pipe" });

test.runIf(hasPoppler()).each([
  ["a4", "595.28 x 841.89"],
  ["A5", "419.53 x 595.28"],
  ["letter", "612 x 792"],
  ["6x9", "432 x 648"],
])("a book on %s has its parts in order, within its margins", (paper, size) => {
  expect(
    run(
      [
        "book",
        "-",
        "-o",
        "book.pdf",
        "--paper",
        paper,
        "--per-page",
        "2",
        "--gutter",
        "20",
        "--title",
        "Grilles d'été",
      ],
      puzzles,
    ).status,
  ).toBe(0);
  expect(poppler("pdfinfo", "book.pdf")).toContain(size);
  expect(poppler("pdffonts", "book.pdf")).not.toMatch(/ no /);
  const pages = poppler("pdftotext", "book.pdf", "-").split("\f").slice(0, -1);
  const firsts = [
    /^Grilles d'été/,
    /no three equal/,
    /1\. Żółć <b>&[\s\S]*Zoë Ångström[\s\S]*2\. Marupeke/,
    /5\. Mora Jai/,
    /^Answers/,
    /Pieces for puzzle 4/,
  ].map((part) => pages.findIndex((page) => part.test(page)));
  expect([firsts[0], firsts, pages.length % 2, pages.at(-1)]).toEqual([0, firsts.toSorted((a, b) => a - b), 0, ""]);
  const gutter = 36 + (20 * 72) / 25.4 - 1;
  for (const [k, page] of poppler("pdftotext", "-bbox", "book.pdf", "-").split("<page ").slice(1).entries()) {
    const [lefts, rights] = ["xMin", "xMax"].map((edge) =>
      Array.from(page.matchAll(new RegExp(`${edge}="(.*?)"`, "g")), ([, x]) => Number(x)),
    );
    expect(k % 2 === 0 ? Math.min(...lefts) : Number.parseFloat(size) - Math.max(...rights)).toBeGreaterThan(gutter);
  }
});

test.runIf(hasPoppler())("a sorted book rises in stars, lists its sections, and marks what is not fair", () => {
  const hard = run([
    "generate",
    "wang",
    "--size",
    "4",
    "--level",
    "hard",
    "--count",
    "3",
    "--seed",
    "1",
    "--json",
  ]).json;
  const unfair = JSON.stringify(hard.find(({ grade }) => grade.stars === null));
  const { stderr } = run(["book", "-", "-o", "sorted.pdf", "--sort", "--per-page", "1"], `${unfair}\n${puzzles}`);
  expect(stderr).toMatch(/1 puzzle is not fair, from number 6 on/);
  const text = poppler("pdftotext", "-layout", "sorted.pdf", "-");
  const headings = text.match(/([★☆]{5}|Trial and error)(?= · (about|under) )/g);
  const stars = headings.slice(0, -1).map((heading) => heading.replaceAll("☆", "").length);
  expect(stars).toHaveLength(5);
  expect(stars).toEqual(stars.toSorted());
  expect(headings.at(-1)).toBe("Trial and error");
  expect(text.split("\f")[0]).toMatch(/[★☆]{5} +Puzzles? 1[\s\S]*Trial and error +Puzzle 6/);
});

test("one improper or unreadable puzzle stops the book", () => {
  expect(run(["book", "-", "-o", "bad.pdf"], `${puzzles}\n\n..../..../..../....`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/puzzle 6 is not verified/),
  });
  expect(run(["book", "-", "-o", "bad.pdf"], `${puzzles}\n{"family":`).status).toBe(2);
  expect(existsSync(join(scratch, "bad.pdf"))).toBe(false);
});
