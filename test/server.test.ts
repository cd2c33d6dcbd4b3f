import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Catalog, competitionSet } from "../src/catalog/index.ts";
import { dayAfter, formatDay } from "../src/core/days.ts";
import { serve as serveCatalog } from "../src/server/serve.ts";
import { hashFile } from "../src/site/app-files.ts";
import { planEdition } from "../src/site/edition.ts";
import { makeSiteFiles } from "../src/site/static-site.ts";
import { call } from "./call.ts";
import { scratch, serve, start } from "./command.ts";
import { ANN, made } from "./stock.ts";
import { avoidMidnight } from "./today.ts";

await avoidMidnight();

const DB = ["--db", "site.db"];
const server = await serve([...DB, "--rate", "1000", "--timeout", "1e10"]);
const library = new Catalog(join(scratch, "site.db"));
afterAll(() => Promise.all([server.stop(), library.close()]));
const { call: ask } = server;
const catalog = (...args) => call(["catalog", ...args, ...DB, "--json"]);
const generated = (count, seed) => made("marupeke", { size: 5, count, seed });
const asLines = (puzzles) => puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
const SLOW = "BOO/GVW/WRP:RKRV";

function filesIn(folder) {
  const entries = readdirSync(join(scratch, folder), { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"));
}

test("a puzzle goes from generation to its day, and not before", async () => {
  const made = await generated(2, "secret seed");
  const [now, later] = (await call(["catalog", "add", "-", "--threads", "1", ...DB, "--json"], asLines(made))).json.map(
    ({ id }) => id,
  );
  const unknown = await ask("puzzles/pz-0000000000");
  expect((await catalog("accept", now, later)).status).toBe(0);
  expect((await ask(`puzzles/${now}`)).body).toEqual(unknown.body);
  await library.schedule(now, ANN);
  await catalog("schedule", later, "--date", dayAfter(formatDay(), 2));
  const { body } = await ask(`daily/${formatDay()}`);
  expect(body.puzzles).toMatchObject([{ id: now, puzzle: { rows: made[0].rows } }]);
  expect(JSON.stringify(body)).not.toMatch(/seed|solution/);
  expect((await ask("puzzles")).body).toEqual({ puzzles: body.puzzles, next: null });
  for (const route of [
    `puzzles/${later}`,
    `daily/${dayAfter(formatDay(), 2)}`,
    "daily/2020-13-01",
    `puzzles?after=${later}`,
    "nothing",
  ]) {
    expect(await ask(route)).toMatchObject({ status: 404, body: unknown.body });
  }
  expect((await call(["solve", now, ...DB, "--json"])).json[0].solution).toEqual(made[0].solution);
  expect((await call(["verify", "-"], JSON.stringify(body.puzzles[0]))).status).toBe(0);
  await call(["publish", "-o", "site", ...DB, "--through", dayAfter(formatDay(), 2)]);
  writeFileSync(join(scratch, "site", "CNAME"), "mine");
  expect(filesIn("site").join()).toContain(later);
  // An earlier version left such a folder when it was interrupted.
  mkdirSync(join(scratch, "site", ".part-123"));
  writeFileSync(join(scratch, "site", ".part-123", "day"), later);
  await call(["publish", "-o", "site", ...DB, "--through", "today"]);
  expect(filesIn("site").join()).not.toMatch(new RegExp(`${later}|secret seed`));
  expect(filesIn("site")).toContain("mine");
});

test("a private submission shows on no public surface until it is accepted", async () => {
  const surfaces = async () => {
    const routes = await Promise.all(["site", "puzzles", "daily/today", "openapi.json"].map((route) => ask(route)));
    const { edition } = await planEdition(library, "none", { through: "2999-01-01" });
    const files = [...(await makeSiteFiles(edition, { folder: "none" }))];
    return {
      routes: routes.map(({ body }) => body),
      files: files.map(([path, data]) => [path, hashFile(data)]),
      list: await library.list(),
      set: await competitionSet(library),
      calendar: await library.calendar(formatDay(), "2999-01-01"),
    };
  };
  const before = await surfaces();
  const {
    status,
    body: { id, receipt },
  } = await ask("submissions", { puzzle: (await generated(1, "private"))[0], author: "Kim Secret" });
  expect(status).toBe(201);
  await vi.waitFor(
    async () =>
      expect((await ask(`submissions/${receipt}`)).body).toEqual({
        id,
        status: "verified",
        duplicates: [],
        canWithdraw: true,
      }),
    120_000,
  );
  expect(await surfaces()).toEqual(before);
  expect([(await ask(`puzzles/${id}`)).status, (await ask(`submissions/${id}`)).status]).toEqual([404, 404]);
  expect(await call(["book", id, ...DB, "-o", "no.pdf"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/private/),
  });
  expect((await catalog("list")).stdout).not.toContain(id);
  expect((await catalog("schedule", id)).status).toBe(1);
  expect((await ask("review/queue")).body.entries).toMatchObject([
    { id, private: true, puzzle: { author: "Kim Secret" } },
  ]);
  expect((await ask(`review/puzzles/${id}/reject`, {})).status).toBe(400);
  expect((await ask(`review/puzzles/${id}/accept`, { by: "Ann" })).body).toMatchObject({
    status: "accepted",
    private: false,
  });
  expect((await ask(`review/puzzles/${id}/accept`, {})).status).toBe(409);
  expect((await ask("review/set?minutes=30")).body.entries).toMatchObject([{ id }]);
  const withdrawal = async () => (await ask(`submissions/${receipt}`, undefined, { method: "DELETE" })).status;
  await library.reserve(id, { ...ANN, book: "winter" });
  expect(await withdrawal()).toBe(409);
  expect((await catalog("undo", id, "--expect", "reserved")).json).toMatchObject([{ status: "accepted" }]);
  expect(await withdrawal()).toBe(200);
  expect(await surfaces()).toEqual(before);
  expect((await ask(`review/queue?after=${id}`)).status).toBe(200);
  // Closing a file drops all of a process's locks on it, so another process reads these.
  expect(spawnSync("grep", ["-l", "Kim Secret", "site.db", "site.db-wal"], { cwd: scratch }).status).toBe(1);
});

test("while a write waits for another process's lock, reads are answered, and a repeat stores nothing", async () => {
  const other = new DatabaseSync(join(scratch, "site.db"));
  other.exec("BEGIN IMMEDIATE");
  const headers = { "Idempotency-Key": "a key of sixteen letters" };
  const sending = Promise.all([1, 2].map(() => ask("submissions", { puzzle: "Tunnel" }, { headers })));
  // A refusal from the same reader shows that both have been read, and so now wait for the lock.
  for (const _ of [1, 2]) expect((await ask("submissions", "[]")).status).toBe(400);
  expect((await ask("puzzles")).status).toBe(200);
  other.close();
  const [first, second] = await sending;
  expect({ status: second.status, body: second.body }).toEqual({ status: 201, body: first.body });
});

test("solve times are not taken unless the operator turns them on", async () => {
  const [{ id }] = (await ask("puzzles")).body.puzzles;
  expect((await ask(`puzzles/${id}/times`, { seconds: 60 })).status).toBe(404);
  expect((await ask("site")).body).not.toHaveProperty("recordsTimes");
});

test("the rate and the queue are bounded, and a busy server still stops cleanly", async () => {
  const busy = await serve(["--db", "busy.db", "--rate", "70", "--threads", "1", "--behind-proxy"]);
  const answers = [];
  for (let k = 0; k < 71; k++)
    answers.push(
      await busy.call("submissions", { puzzle: SLOW }, { headers: { "X-Forwarded-For": `192.0.2.1:${5000 + k}` } }),
    );
  expect(answers.slice(0, 64).map(({ status }) => status)).toEqual(Array(64).fill(201));
  expect(
    answers.slice(-2).map(({ status, body, headers }) => [status, body.error, headers.has("retry-after")]),
  ).toEqual([
    [429, expect.stringMatching(/wait to be verified/), true],
    [429, expect.stringMatching(/70 submissions a minute/), true],
  ]);
  expect(await busy.stop()).toMatchObject({ status: 0, stderr: "Ctrl-C stops it.\n" });
});

test.each(["a", "fifteen letters", "ab".repeat(20), "пароль из кириллицы"])(
  "the review token %s is refused",
  async (token) => {
    await expect(serveCatalog(library, { token, port: 0 })).rejects.toThrow(/PUZZLEWRIGHT_TOKEN must have/);
  },
);

test("clients that a proxy hides never share a rate limit, and the operator is told once", async () => {
  async function open(behindProxy) {
    const faults = [];
    const { url, token, close } = await serveCatalog(library, {
      port: 0,
      behindProxy,
      onFault: (one) => faults.push(one),
    });
    onTestFinished(close);
    const ask = async (route, headers, body) =>
      (await fetch(`${url}api/${route}`, { headers, body, method: body && "POST" })).status;
    const enter = (headers) => ask("contests/none/entries", headers, '{"name":"Ann"}');
    const review = (headers, given = token) => ask("review/contests", { ...headers, Authorization: `Bearer ${given}` });
    return { faults, enter, review };
  }
  const [one, other] = ["192.0.2.1", "192.0.2.2"].map((address) => ({ "X-Forwarded-For": address }));
  const declared = await open(true);
  expect([
    await declared.enter(one),
    await declared.enter({}),
    await declared.enter({ "X-Forwarded-For": "unknown" }),
  ]).toEqual([404, 400, 400]);
  for (let k = 0; k < 100; k++)
    for (const headers of [one, {}]) expect(await declared.review(headers, "wrong")).toBe(401);
  expect(await Promise.all([one, other, {}].map((headers) => declared.review(headers)))).toEqual([429, 200, 200]);
  expect(declared.faults).toEqual([expect.stringMatching(/no address in X-Forwarded-For/)]);

  const undeclared = await open(false);
  expect([await undeclared.enter({}), await undeclared.enter(one), await undeclared.review(one)]).toEqual([
    404, 400, 400,
  ]);
  expect(undeclared.faults).toEqual([expect.stringMatching(/--behind-proxy/)]);
});

test("the command writes beside the server, and kill -9 loses nothing that either acknowledged", async () => {
  const flags = ["--db", "killed.db"];
  const puzzles = await generated(20, "many");
  // Each copy has its own name, so each is stored. There are too many to finish before the kill.
  const copies = Array.from({ length: 1000 }, (_, k) => ({ ...puzzles[k % puzzles.length], name: `${k}` }));
  writeFileSync(join(scratch, "many.jsonl"), asLines(copies));
  const first = await serve([...flags, "--rate", "100000"]);
  const adding = start(["catalog", "add", "many.jsonl", "--threads", "1", "--json", ...flags]);
  const receipts = [];
  const senders = puzzles.slice(0, 3).map(async (puzzle) => {
    for (;;) {
      // On a connection that is to close, an answer that the kill cuts short would pass for a whole one.
      const { status, body } = await first.call("submissions", { puzzle }, { headers: { Connection: "keep-alive" } });
      expect([201, 429]).toContain(status);
      if (status === 201) receipts.push(body.receipt);
      if (receipts.length > 20) await setTimeout(50);
    }
  });
  const sent = Promise.allSettled(senders);
  await vi.waitUntil(() => receipts.length > 20 && adding.output.stdout.split("\n").length > 20, {
    timeout: 120_000,
    interval: 5,
  });
  adding.child.kill("SIGKILL");
  await first.stop("SIGKILL");
  expect((await sent).map(({ reason }) => reason.name)).toEqual(Array(3).fill("TypeError"));
  const { stdout: printed, stderr } = await adding.ended;
  const listed = (await call(["catalog", "list", ...flags, "--json"])).json.map(({ id }) => id);
  expect([stderr, listed]).toEqual([
    "",
    expect.arrayContaining(
      printed
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line).id),
    ),
  ]);
  const second = await serve(flags);
  for (const receipt of receipts)
    await vi.waitFor(
      async () => expect((await second.call(`submissions/${receipt}`)).body.status).toBe("verified"),
      120_000,
    );
  await second.stop();
});

test("the demo makes today's puzzles apart from the catalog, prints them and serves them", async () => {
  const demo = await serve(["--demo"]);
  const { body } = await demo.call("daily/today");
  const { stdout } = await demo.stop();
  expect(body.puzzles.map(({ family }) => family)).toEqual(["marupeke", "wang", "morajai"]);
  expect(stdout).toMatch(/Marupeke for .*Wang for .*Mora Jai for /s);
  expect((await call(["catalog", "list"])).stdout).toBe("");
});
