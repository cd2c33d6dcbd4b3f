import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { call } from "./call.ts";
import { scratch, start } from "./command.ts";
import { someJobsStored } from "./stored-jobs.ts";

const REQUEST = ["census", "--colors", "23567", "--json", "--list-below", "30"];
let whole = "";
beforeAll(async () => {
  whole = (await call([...REQUEST, "--db", "whole.db"])).stdout;
});

test.each(["SIGINT", "SIGKILL"])("after %s a run resumes to the identical result", async (signal) => {
  const args = [...REQUEST, "--db", `${signal}.db`];
  const { child, ended } = start([...args, "--threads", "1"]);
  await someJobsStored(`${signal}.db`);
  child.kill(signal);
  const stopped = signal === "SIGINT" ? { status: 130, stderr: expect.stringContaining("resumes") } : { signal };
  expect(await ended).toMatchObject({ ...stopped, stdout: "" });
  const resumed = await call(args);
  expect(resumed.stderr).toMatch(/Resuming: \d+ of 81 jobs/);
  expect(resumed.stdout).toBe(whole);
});

test("two processes on one database count nothing twice", async () => {
  const both = await Promise.all([1, 2].map(() => start([...REQUEST, "--db", "both.db", "--threads", "1"]).ended));
  expect(both.map(({ stdout }) => stdout === whole)).toEqual([true, true]);
});

test("a finished run is given at once, and a refused --fresh keeps it", async () => {
  expect((await call([...REQUEST, "--db", "whole.db", "--fresh", "--memory", "1"])).status).toBe(2);
  expect(await call([...REQUEST, "--db", "whole.db"])).toMatchObject({
    stdout: whole,
    stderr: expect.stringContaining("already"),
  });
});

test("little memory means fewer threads and the same result", async () => {
  const { stdout, stderr } = await call([
    ...REQUEST,
    "--db",
    "whole.db",
    "--fresh",
    "--threads",
    "8",
    "--memory",
    "330M",
  ]);
  expect(stderr).toContain("Using 1 thread");
  expect(stdout).toBe(whole);
});

test("box 7777 has its published figures", async () => {
  const [{ solvable, maxDepth, ruledOut }] = (await call(["census", "--boxes", "7777", "--json", "--stats"])).json;
  expect([solvable, maxDepth]).toEqual([64_492_718, 57]);
  expect(ruledOut).toBeGreaterThan(0.8);
  expect(ruledOut).toBeLessThan(1 - solvable / 1e9);
});

test("the summary and the CSV tell the same table", async () => {
  const args = ["census", "--colors", "gray,white,blue,orange", "--boxes", "9999"];
  expect((await call([...args, "-o", "out.csv"])).stdout).toMatch(/1,393 of 262,144 states.*\n +3 +108 +60 +█/s);
  const csv = (await call([...args, "-o", "-"])).stdout;
  expect(csv).toMatch(/^box,top_left,.*,depth,states,leaves\nbox_9999,orange,[a-z,]+,0,1024,0\n.*,3,108,60\n/s);
  expect(readFileSync(join(scratch, "out.csv"), "utf8")).toBe(`\ufeff${csv}`);
  expect(await call([...args, "-o", "-", "--json"])).toMatchObject({ status: 2, stdout: "" });
});

// In the version 6 database, four more parts are done for only one of the two boxes.
test.each([
  [1, 4],
  [6, 2],
])("a half-finished run in a version %i database resumes", async (version, done) => {
  const file = `version-${version}.db`;
  copyFileSync(new URL(`fixtures/${file}`, import.meta.url), join(scratch, file));
  const args = ["census", "--colors", "3578", "--boxes", "3335,7777", "--list-below", "50", "--json"];
  const { stdout, stderr } = await call([...args, "--db", file]);
  expect(stderr).toContain(`Resuming: ${done} of 9`);
  expect(stdout).toBe((await call([...args, "--db", ":memory:"])).stdout);
});
