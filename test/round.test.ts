import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Catalog, createContest, enterContest, showRound, swapPuzzle } from "../src/catalog/index.ts";
import { findExample } from "../src/print/book/lessons.ts";
import { familyNamed } from "../src/registry.ts";
import { call } from "./call.ts";
import { scratch } from "./command.ts";
import { readPages } from "./pdf.ts";
import { hasPoppler } from "./programs.ts";
import { auditRound } from "./rounds.ts";
import { ANN } from "./stock.ts";

async function print(paper) {
  expect(await call(`book --reserved final --as ${paper} -o ${paper}.pdf --db round.db`)).toMatchObject({ status: 0 });
  return readPages(`${paper}.pdf`, "-layout");
}

/** The number and the points of each puzzle that has a row in a table, or a bar above it. */
const readPoints = (text, ending) =>
  Array.from(
    text.matchAll(new RegExp(`(\\d+) +(?:Marupeke|Wang: [A-Za-z ]+?|Mora Jai) +(\\d+)${ending}`, "gm")),
    (found) => found.slice(1).map(Number),
  );

test.runIf(hasPoppler())(
  "a round's papers have its contest's points, and its instructions give nothing away",
  async () => {
    const { json: lines } = await call(
      "catalog set --minutes 20 --count 6 --make --reserve final --seed 1 --json --db round.db",
    );
    expect(auditRound(lines, { minutes: 20, count: 6, families: ["marupeke", "wang", "morajai"] })).toEqual([]);
    const edit = await call("catalog round final --points 1=35 --order 2,1 --db round.db");
    const paperMinutes = Number(/20 minutes on a screen and (\d+) on paper/.exec(edit.stderr)[1]);
    expect(paperMinutes).toBeGreaterThan(20);
    const [instructions, booklet, key] = [await print("instructions"), await print("booklet"), await print("key")];
    expect(instructions[0]).toContain(`You have ${paperMinutes} minutes on paper`);
    const types = new Set(lines.map(({ family, mode }) => (family === "wang" ? mode : family)));
    expect(instructions.join("").match(/Solution\./g)).toHaveLength(types.size);
    expect(booklet[0]).toMatch(/Name[\s\S]*Total/);
    const catalog = new Catalog(join(scratch, "round.db"));
    const { entries } = await showRound(catalog, "final");
    for (const { puzzle } of entries.filter(({ family }) => family === "morajai"))
      expect(key.join("").replaceAll(" ", "")).toContain(puzzle.solution.join(""));

    // With every puzzle replaced, the instructions are the same bytes, so they hold nothing of any puzzle or answer.
    const before = readFileSync(join(scratch, "instructions.pdf"));
    for (const { id } of entries) await swapPuzzle(catalog, "final", id, { ...ANN, seed: 1, threads: 1 });
    await print("instructions");
    expect(readFileSync(join(scratch, "instructions.pdf")).equals(before)).toBe(true);

    await createContest(catalog, "final");
    const served = (await enterContest(catalog, "final", "Bo")).worth.map((points, k) => [k + 1, points]);
    await catalog.close();
    expect(served[1]).toEqual([2, 35]);
    for (const [first] of [instructions, booklet]) expect(readPoints(first, "$")).toEqual(served);
    for (const pages of [booklet.slice(2), key]) expect(readPoints(pages.join(""), " points")).toEqual(served);
    expect(readPoints(booklet.slice(0, 2).join(""), " points")).toEqual([]);
  },
);

test.runIf(hasPoppler())(
  "a book of a round keeps the editor's order, and a long round's cover is one A5 page",
  async () => {
    const { json: lines } = await call(
      "catalog set --minutes 20 --count 10 --family marupeke --make --reserve long --seed 1 --json --db long.db",
    );
    const saveBook = async (flags) => {
      await call(`book --reserved long -o long.pdf --save-puzzles long.jsonl --db long.db${flags}`);
      const saved = readFileSync(join(scratch, "long.jsonl"), "utf8").trim().split("\n");
      return saved.map((line) => JSON.parse(line).grade.fingerprint);
    };
    const prints = lines.map(({ puzzle }) => puzzle.grade.fingerprint);
    await call("catalog round long --order 10 --db long.db");
    expect(await saveBook("")).toEqual([prints[9], ...prints.slice(0, 9)]);
    expect((await saveBook(" --sort"))[0]).not.toBe(prints[9]);

    await call("book --reserved long --as booklet --paper a5 -o a5.pdf --db long.db");
    const [cover, back] = readPages("a5.pdf", "-layout");
    for (const k of [0, 4]) expect(cover).toMatch(new RegExp(`^ *${k + 1} +\\d+ +${k + 6} +\\d+$`, "m"));
    expect(cover).toMatch(/Total[\s\S]*Marked by/);
    expect(back).toContain("This page has no puzzle");
  },
);

test.each([
  ["book.yaml", "Put --recipe before it"],
  ["--recipe book.yaml --exclude one.jsonl two.jsonl", "To exclude two.jsonl too"],
])("book %s names the forgotten flag", async (words, advice) => {
  expect(await call(`book ${words} -o book.pdf`)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test("an example is never one of the round's puzzles", () => {
  const usual = findExample(familyNamed("marupeke"), new Set()).grade.fingerprint;
  expect(findExample(familyNamed("marupeke"), new Set([usual])).grade.fingerprint).not.toBe(usual);
});

test("a round that cannot be made leaves no catalog, and a paper needs a round", async () => {
  const unmet = await call("catalog set --minutes 10 --count 40 --make --reserve final --db none.db");
  expect(unmet).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*more --minutes or a lower --count\.\n$/),
  });
  expect(existsSync(join(scratch, "none.db"))).toBe(false);
  expect(await call("book --as key -o key.pdf")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--reserved/),
  });
});
