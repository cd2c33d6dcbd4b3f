import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { call } from "./call.ts";
import { CLI, scratch, start } from "./command.ts";

// The built command as a process: its pipes, its signals and its package.

const [BOX, PUZZLE] = ["P../.YY/.YY:Y", "X#.O/..../X.O./...O"];
const at = (name) => join(scratch, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
const listDrafts = () => fs.readdirSync(scratch).filter((name) => name.endsWith(".part"));

test("the demo solves real boxes, computes a census and stores nothing", async () => {
  const { status, stdout } = await call(["demo"]);
  expect(status).toBe(0);
  expect(stdout).toContain("Solved in 9 presses");
  expect(stdout).toContain("475,182,731 pairs are solvable");
  expect(fs.readdirSync(scratch)).toEqual([]);
});

test("a puzzle is answered before the input ends", async () => {
  const { child, ended } = start(["count", "-", "--json"]);
  child.stdin.write(`${BOX}\n`);
  child.stdout.once("data", () => child.stdin.end());
  expect(JSON.parse((await ended).stdout)).toEqual({ solutions: 54, exact: true });
});

test("the built package serves each export", () => {
  const program = `
    import { parsePuzzle } from "puzzlewright";
    import { morajai } from "puzzlewright/morajai";
    import { morajaiVerifier } from "puzzlewright/verify";
    import { census } from "puzzlewright/census";
    const box = parsePuzzle("Tunnel");
    console.log(morajai.solve(box).solution.length, (await morajaiVerifier.verify(box)).verified);
    for await (const { solvable } of census({ colors: "0489".split(""), boxes: [9999] })) console.log(solvable);`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", program], {
    cwd: join(CLI, "../.."),
    encoding: "utf8",
  });
  expect(stdout).toBe("4 true\n1393\n");
});

test("a closed pipe ends --all quietly", async () => {
  const { child, ended } = start(["solve", "O.B/RVR/KWY:Y.OK", "--all"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("the files behind standard input and output are protected", () => {
  fs.writeFileSync(at("input.csv"), PUZZLE);
  const shell = (line) =>
    spawnSync("sh", ["-c", `"${process.execPath}" "${CLI}" ${line}`], { cwd: scratch, encoding: "utf8" });
  expect(shell("grade - -o input.csv < input.csv").stderr).toMatch(/is an input/);
  expect(shell("grade input.csv --json -o out.csv > out.csv").stderr).toMatch(/standard output and --output/);
  expect(read("input.csv")).toBe(PUZZLE);
});

test.each(["SIGHUP", "SIGKILL"])(
  "a write that %s ends leaves the old file, and in the end no draft",
  async (signal) => {
    fs.writeFileSync(at("slow.parquet"), "old");
    const { child, ended } = start(["atlas", "--sample", "-o", "slow.parquet"]);
    await vi.waitUntil(() => listDrafts().length > 0, { timeout: 120_000, interval: 5 });
    child.kill(signal);
    await ended;
    if (signal === "SIGKILL") await call(`render ${PUZZLE} -o next.svg`);
    expect([read("slow.parquet"), listDrafts()]).toEqual(["old", []]);
  },
);
