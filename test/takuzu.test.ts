import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { run, scratch } from "./command.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const example = join(root, "examples", "takuzu");
const withPlugin = (args, input) => run(["--plugin", join(example, "index.js"), ...args], input);

test("a copy of the example passes the conformance suite and its own tests", () => {
  const copy = join(scratch, "takuzu");
  cpSync(example, copy, { recursive: true });
  mkdirSync(join(copy, "node_modules"));
  symlinkSync(root, join(copy, "node_modules", "puzzlewright"), "junction");
  const { status, stdout } = spawnSync(process.execPath, ["test.js"], { cwd: copy, encoding: "utf8" });
  expect(stdout).toContain("following hints finishes the puzzle");
  expect(status, stdout).toBe(0);
});

test("a family that finishes no drafts says so", () => {
  expect(withPlugin(["generate", "takuzu", "--draft", "1.../..../..../...."])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--draft .*Takuzu does not finish drafts/),
  });
});

test("generated puzzles pipe into verify, the catalog and a book", () => {
  const made = withPlugin(["generate", "takuzu", "--size", "6", "--count", "4", "--json"]);
  expect(made.json.map(({ family, rows }) => `${family} ${rows.length}`)).toEqual(Array(4).fill("takuzu 6"));
  expect(withPlugin(["verify", "-", "--json"], made.stdout).json).toMatchObject(Array(4).fill({ verified: true }));
  expect(withPlugin(["catalog", "add", "-"], made.stdout).stdout.match(/verified +Takuzu/g)).toHaveLength(4);
  expect(withPlugin(["book", "-", "-o", "takuzu.pdf"], made.stdout).stderr).toContain("Wrote 4 puzzles");
  expect(readFileSync(join(scratch, "takuzu.pdf"), "latin1")).toMatch(/^%PDF/);
});

test("Takuzu's text is read, and Marupeke's is still its own", () => {
  const texts = [
    "By Bob\n. 1 . 0\n. . 0 .\n. 0 . .\n1 1 . 0",
    "X#.O/..../X.O./...O",
    "0,,,1\n1,,,\n,,,\n,,1,",
    "1.11\n....\n.0..\n....",
    '{"rows":["OO."]}',
  ];
  const { json } = withPlugin(["convert", "-", "--to", "json"], texts.join("\n\n"));
  expect(json.map(({ family, rows }) => `${family} ${rows?.join("/")}`)).toEqual([
    "takuzu .1.0/..0./.0../11.0",
    "marupeke X#.O/..../X.O./...O",
    "takuzu 0..1/1.../..../..1.",
    "takuzu 1.11/..../.0../....",
    "marupeke OO.",
  ]);
});
