import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Catalog, competitionSet } from "../src/catalog/index.ts";
import { dayAfter, formatDay } from "../src/core/days.ts";
import { identifyClient } from "../src/server/client.ts";
import { serve as serveCatalog } from "../src/server/serve.ts";
import { hashFile } from "../src/site/app-files.ts";
import { planEdition } from "../src/site/edition.ts";
import { makeSiteFiles } from "../src/site/static-site.ts";
import { run, scratch, serve, start } from "./command.ts";
import { ANN, made } from "./stock.ts";

const DB = ["--db", "site.db"];
const server = await serve([...DB, "--rate", "1000", "--timeout", "1e10"]);
const library = new Catalog(join(scratch, "site.db"));
afterAll(() => Promise.all([server.stop(), library.close()]));
const { call } = server;
const catalog = (...args) => run(["catalog", ...args, ...DB, "--json"]);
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
  const [now, later] = run(["catalog", "add", "-", "--threads", "1", ...DB, "--json"], asLines(made)).json.map(
    ({ id }) => id,
  );
  const unknown = await call("puzzles/pz-0000000000");
  expect(catalog("accept", now, later).status).toBe(0);
  expect((await call(`puzzles/${now}`)).body).toEqual(unknown.body);
  await library.schedule(now, ANN);
  catalog("schedule", later, "--date", dayAfter(formatDay(), 2));
  const { body } = await call(`daily/${formatDay()}`);
  expect(body.puzzles).toMatchObject([{ id: now, puzzle: { rows: made[0].rows } }]);
  expect(JSON.stringify(body)).not.toMatch(/seed|solution/);
  expect((await call("puzzles")).body).toEqual({ puzzles: body.puzzles, next: null });
  for (const route of [
    `puzzles/${later}`,
    `daily/${dayAfter(formatDay(), 2)}`,
    "daily/2020-13-01",
    `puzzles?after=${later}`,
    "nothing",
  ]) {
    expect(await call(route)).toMatchObject({ status: 404, body: unknown.body });
  }
  expect(run(["solve", now, ...DB, "--json"]).json[0].solution).toEqual(made[0].solution);
  expect(run(["verify", "-"], JSON.stringify(body.puzzles[0])).status).toBe(0);
  run(["publish", "-o", "site", ...DB, "--through", dayAfter(formatDay(), 2)]);
  writeFileSync(join(scratch, "site", "CNAME"), "mine");
  expect(filesIn("site").join()).toContain(later);
  // An earlier version left such a folder when it was interrupted.
  mkdirSync(join(scratch, "site", ".part-123"));
  writeFileSync(join(scratch, "site", ".part-123", "day"), later);
  run(["publish", "-o", "site", ...DB, "--through", "today"]);
  expect(filesIn("site").join()).not.toMatch(new RegExp(`${later}|secret seed`));
  expect(filesIn("site")).toContain("mine");
});

test("a private submission shows on no public surface until it is accepted", async () => {
  const surfaces = async () => {
    const routes = await Promise.all(["site", "puzzles", "daily/today", "openapi.json"].map((route) => call(route)));
    const files = [...makeSiteFiles((await planEdition(library, "none", { through: "2999-01-01" })).edition)];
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
  } = await call("submissions", { puzzle: (await generated(1, "private"))[0], author: "Kim Secret" });
  expect(status).toBe(201);
  await vi.waitFor(
    async () => expect((await call(`submissions/${receipt}`)).body).toEqual({ id, status: "verified", duplicates: [] }),
    30_000,
  );
  expect(await surfaces()).toEqual(before);
  expect([(await call(`puzzles/${id}`)).status, (await call(`submissions/${id}`)).status]).toEqual([404, 404]);
  expect(run(["book", id, ...DB, "-o", "no.pdf"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/private/),
  });
  expect(catalog("list").stdout).not.toContain(id);
  expect(catalog("schedule", id).status).toBe(1);
  expect((await call("review/queue")).body.entries).toMatchObject([
    { id, private: true, puzzle: { author: "Kim Secret" } },
  ]);
  expect((await call(`review/puzzles/${id}/reject`, {})).status).toBe(400);
  expect((await call(`review/puzzles/${id}/accept`, { by: "Ann" })).body).toMatchObject({
    status: "accepted",
    private: false,
  });
  expect((await call(`review/puzzles/${id}/accept`, {})).status).toBe(409);
  expect((await call("review/set?minutes=30")).body.entries).toMatchObject([{ id }]);
  const withdrawal = async () => (await call(`submissions/${receipt}`, undefined, { method: "DELETE" })).status;
  await library.reserve(id, { ...ANN, book: "winter" });
  expect(await withdrawal()).toBe(409);
  expect(catalog("undo", id, "--expect", "reserved").json).toMatchObject([{ status: "accepted" }]);
  expect(await withdrawal()).toBe(200);
  expect(await surfaces()).toEqual(before);
  expect((await call(`review/queue?after=${id}`)).status).toBe(200);
  // Closing a file drops all of a process's locks on it, so another process reads these.
  expect(spawnSync("grep", ["-l", "Kim Secret", "site.db", "site.db-wal"], { cwd: scratch }).status).toBe(1);
});

test("while a write waits for another process's lock, reads are answered, and a repeat stores nothing", async () => {
  const other = new DatabaseSync(join(scratch, "site.db"));
  other.exec("BEGIN IMMEDIATE");
  const headers = { "Idempotency-Key": "a key of sixteen letters" };
  const sending = Promise.all([1, 2].map(() => call("submissions", { puzzle: "Tunnel" }, { headers })));
  // A refusal from the same reader shows that both have been read, and so now wait for the lock.
  for (const _ of [1, 2]) expect((await call("submissions", "[]")).status).toBe(400);
  expect((await call("puzzles")).status).toBe(200);
  other.close();
  const [first, second] = await sending;
  expect({ status: second.status, body: second.body }).toEqual({ status: 201, body: first.body });
});

test("solve times are not taken unless the operator turns them on", async () => {
  const [{ id }] = (await call("puzzles")).body.puzzles;
  expect((await call(`puzzles/${id}/times`, { seconds: 60 })).status).toBe(404);
  expect((await call("site")).body).not.toHaveProperty("recordsTimes");
});

test.each([
  ["192.0.2.1:5000", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  [" [2001:db8::1]:5000", "2001:db8::2"],
  ["2001:0db8:0:0:9::", "2001:db8::2"],
])("%s is the same client as %s", (one, other) => {
  expect(identifyClient(one)).toEqual(identifyClient(other) ?? "an address");
  expect(identifyClient(one)).not.toBe(identifyClient("2001:db8:0:1::"));
});

test("every review route in the OpenAPI document needs the token", async () => {
  const { paths } = (await call("openapi.json")).body;
  const guarded = Object.entries(paths).filter(([path]) => path.startsWith("/api/review/"));
  expect(guarded.length).toBeGreaterThan(8);
  for (const [path, methods] of guarded) {
    const route = path.slice(5).replace(/\{\w+\}/, "x");
    for (const method of Object.keys(methods))
      for (const headers of [{}, { Authorization: "Bearer wrong" }])
        expect((await call(route, undefined, { method: method.toUpperCase(), headers })).status).toBe(401);
  }
});

test.each([
  ["{", 400, /malformed/],
  ["[]", 400, /must be JSON like/],
  [{ puzzle: { family: "wang", width: 1, height: 1, pieces: [], rotation: true } }, 400, /rotations/],
  [{ puzzle: "Tunnel", author: 5 }, 400, /author/],
  [{ puzzle: "Tunnel", consent: false }, 400, /consent/],
  [{ puzzle: { family: "marupeke", rows: Array(65).fill(".") } }, 413, /64/],
  ["[".repeat(40), 413, /nested/],
  [{ puzzle: "Tunnel", author: "a".repeat(2 ** 20) }, 413, /1 MB/],
])("bad submission %# is refused with its cause", async (body, status, says) => {
  const answer = await call("submissions", body);
  expect([answer.status, answer.body.error]).toEqual([status, expect.stringMatching(says)]);
  expect([answer.headers.get("x-content-type-options"), answer.headers.get("content-security-policy")]).toEqual([
    "nosniff",
    expect.stringMatching(/default-src 'self'/),
  ]);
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
    timeout: 60_000,
    interval: 5,
  });
  adding.child.kill("SIGKILL");
  await first.stop("SIGKILL");
  expect((await sent).map(({ reason }) => reason.name)).toEqual(Array(3).fill("TypeError"));
  const { stdout: printed, stderr } = await adding.ended;
  const listed = run(["catalog", "list", ...flags, "--json"]).json.map(({ id }) => id);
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
      30_000,
    );
  await second.stop();
});

test("the demo makes today's puzzles apart from the catalog, prints them and serves them", async () => {
  const demo = await serve(["--demo"]);
  const { body } = await demo.call("daily/today");
  const { stdout } = await demo.stop();
  expect(body.puzzles.map(({ family }) => family)).toEqual(["marupeke", "wang", "morajai"]);
  expect(stdout).toMatch(/Marupeke for .*Wang for .*Mora Jai for /s);
  expect(run(["catalog", "list"]).stdout).toBe("");
});
