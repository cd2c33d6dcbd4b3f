import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call } from "./call.ts";
import { run, scratch, start } from "./command.ts";

test("a batch is the same on any number of threads, holds no twins, and pipes into other commands", async () => {
  const [one, three] = ["1", "3"].map((threads) =>
    run(["generate", "marupeke", "--size", "4", "--count", "400", "--seed", "7", "--json", "--threads", threads]),
  );
  expect(three.stdout).toBe(one.stdout);
  expect(one.stderr).toMatch(/400 puzzles.*copies/);
  expect(new Set(one.json.map(({ grade }) => grade.fingerprint)).size).toBe(400);
  expect((await call(["verify", "-"], one.stdout)).status).toBe(0);
  expect((await call(["grade", "-", "--json"], one.stdout)).json).toEqual(one.json.map(({ grade }) => grade));
});

test("without --json it shows the puzzle, the answer and the filled share", async () => {
  writeFileSync(join(scratch, "layout.txt"), "#...\n....\n..#.\n....\n");
  expect((await call(["generate", "marupeke", "--layout", "layout.txt"])).stdout).toMatch(
    /\n1 {2}#( +[.OX]){3} +1 {2}#( +[OX]){3}\n.*Filled: \d+% clues/s,
  );
});

test("an unmet request exits 1, a spent timeout 3, and a bad option 2", async () => {
  const statusOf = async (...flags) => (await call(["generate", "marupeke", ...flags])).status;
  expect([
    await statusOf("--size", "3", "--level", "expert"),
    await statusOf("--effort", "99", "--timeout", "0.2"),
    await statusOf("--size", "0"),
  ]).toEqual([1, 3, 2]);
});

test("puzzles stream, and a closed pipe ends the run", async () => {
  const { child, ended } = start(["generate", "marupeke", "--count", "10000000", "--json"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("a draft's faults are shown, and its repair verifies", async () => {
  expect(await call(["verify", "OO.."])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/differ in 1 cell, at r1c4.*\[[OX]\].*\[[OX]\]/s),
  });
  const [{ repair }] = (await call(["verify", "..O/X../.X.", "--repair", "--json"])).json;
  expect([repair.changes.length, (await call(["verify", "-"], JSON.stringify(repair.puzzle))).status]).toEqual([2, 0]);
  expect(await call(["grade", "OO..", "--json"])).toMatchObject({
    status: 1,
    json: [{ level: null, status: "improper" }],
  });
});
