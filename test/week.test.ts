import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call } from "./call.ts";
import { scratch } from "./command.ts";

const folder = join(scratch, "ideas");
const [weekFile, draftFile, db] = ["week.yaml", "dice.txt", "week.db"].map((name) => join(folder, name));
mkdirSync(folder);
const writeDraft = () => writeFileSync(draftFile, "*....*\n......\n..**..\n..**..\n......\n*....*\n");
const schedule = (...words) => call(["catalog", "schedule", "--db", db, ...words]);

test("the printed week can be edited and given back, and its drafts are stored whole", async () => {
  const printed = (await schedule("--week")).stdout;
  writeFileSync(weekFile, printed.replace(/monday: .*/, "monday: { name: 007, draft: dice.txt }"));
  const missing = await schedule("--fill", "--week", weekFile);
  expect([missing.status, existsSync(db)]).toEqual([2, false]);
  expect(missing.stderr).toMatch(/week.yaml: marupeke, monday: draft names "dice.txt"/);
  writeDraft();
  const filled = await schedule("--fill", "1", "--date", "2030-01-07", "--family", "marupeke", "--week", weekFile);
  expect(filled.stdout).toMatch(/Classic {2}007/);
  expect((await schedule("--date", "2030-01-07")).stdout).toMatch(/\nMon 2030-01-07 .*\n {16}007\nTue /);
  rmSync(draftFile);
  expect((await schedule("--show-week")).stdout).toMatch(/monday: .*"\*\.{4}\*"/);
  expect((await schedule("--reset-week")).status).toBe(0);
  expect((await schedule("--show-week")).stdout).toBe(printed);
});

test("a book does not overwrite a draft of its recipe", async () => {
  writeDraft();
  const [recipe, before] = [join(folder, "book.yaml"), readFileSync(draftFile, "utf8")];
  writeFileSync(recipe, "title: T\nchapters: [{ family: marupeke, count: 1, draft: dice.txt }]");
  const { status, stderr } = await call([
    "book",
    "--recipe",
    recipe,
    "-o",
    join(folder, "b.pdf"),
    "--save-puzzles",
    draftFile,
  ]);
  expect([status, readFileSync(draftFile, "utf8")]).toEqual([2, before]);
  expect(stderr).toMatch(/cannot write .*dice.txt/);
});
