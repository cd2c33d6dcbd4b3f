import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { answerContest, Catalog, enterContest } from "../src/catalog/index.ts";
import { createApp } from "../src/server/app.ts";
import { call } from "./call.ts";
import { scratch, serve } from "./command.ts";
import { ANN, accepted, makeTrio } from "./stock.ts";

const trio = await makeTrio("contest");
const solutionOf = (puzzle) => trio.find(({ family }) => family === puzzle.family).solution;

test("over HTTP, kill -9 loses no acknowledged answer and no clock", async () => {
  const [name, flags] = ["Winter / 冬 100%", ["--db", "contest.db"]];
  const route = `contests/${encodeURIComponent(name)}`;
  const catalog = new Catalog(join(scratch, "contest.db"));
  await catalog.reserveAll(await accepted(catalog, trio), { ...ANN, book: name });
  await catalog.close();
  expect((await call(["contest", "create", name, "--minutes", "30", ...flags])).stdout).toBe(
    `http://127.0.0.1:8080/#/contest/${encodeURIComponent(name)}\n`,
  );
  const first = await serve(flags);
  // On a connection that is to close, an answer that the kill cuts short would pass for a whole one.
  const as = (token) => ({ headers: { Authorization: `Bearer ${token}`, Connection: "keep-alive" } });
  const repeated = { headers: { "Idempotency-Key": "a key of sixteen letters" } };
  const twice = await Promise.all([1, 2].map(() => first.call(`${route}/entries`, { name: "Ann" }, repeated)));
  expect(twice).toMatchObject([{ status: 201 }, { status: 201, body: { token: twice[0].body.token } }]);
  for (const [path, body, token, status] of [
    ["entries", { name: "ann" }, "", 409],
    ["entries", {}, "", 400],
    ["entry", undefined, "wrong", 401],
    ["answers", { index: 0, solution: [] }, "wrong", 401],
    ["answers", { index: 3, solution: [] }, twice[0].body.token, 400],
    ["answers", { index: 0 }, twice[0].body.token, 400],
    ["answers", { index: 0, solution: "O".repeat(200_000) }, twice[0].body.token, 413],
  ])
    expect(await first.call(`${route}/${path}`, body, as(token))).toMatchObject({
      status,
      body: { error: expect.any(String) },
    });

  const acknowledged = [];
  const play = async (lane) => {
    for (let k = 0; ; k++) {
      const { body: entry } = await first.call(`${route}/entries`, { name: `${lane} ${k}` }, as(""));
      acknowledged.push(entry);
      for (const [index, puzzle] of entry.puzzles.entries()) {
        const { body } = await first.call(`${route}/answers`, { index, solution: solutionOf(puzzle) }, as(entry.token));
        expect(body).toEqual({ correct: true });
        entry.solved.push(index);
      }
    }
  };
  const playing = Promise.allSettled(["a", "b", "c"].map(play));
  await vi.waitUntil(() => acknowledged.length > 15, { timeout: 120_000, interval: 5 });
  await first.stop("SIGKILL");
  expect((await playing).map(({ reason }) => reason.name)).toEqual(Array(3).fill("TypeError"));

  const second = await serve(flags);
  for (const { token, endsAt, solved } of acknowledged)
    expect((await second.call(`${route}/entry`, undefined, as(token))).body).toMatchObject({
      endsAt,
      solved: expect.arrayContaining(solved),
    });
  const { body } = await second.call(`${route}/standings`);
  const csv = await (await fetch(`${second.url}api/${route}/standings.csv`)).text();
  await second.stop();
  expect(body.standings[0]).toMatchObject({ rank: 1, solved: 3 });
  expect((await call(["contest", "standings", name, "--json", ...flags])).json).toEqual([body]);
  expect((await call(["contest", "standings", name, "--csv", ...flags])).stdout).toBe(csv);
});

test("the command edits, extends and closes a contest, whose hidden standings no public route shows", async () => {
  const catalog = new Catalog(join(scratch, "hidden.db"));
  await catalog.reserveAll(await accepted(catalog, trio), { ...ANN, book: "cup" });
  const contest = (words) => call(`contest ${words} --db hidden.db`);
  await contest("create cup --opens 2099-01-01");
  expect((await contest("edit cup")).stderr).toMatch(/say what to change/);
  const [edited] = (await contest("edit cup --opens now --minutes 20 --hide-standings --json")).json;
  expect(edited).toMatchObject({ state: "open", minutes: 20, hideStandings: true });
  const { token, puzzles } = await enterContest(catalog, "cup", "Annabel");
  await answerContest(catalog, "cup", token, { index: 0, solution: solutionOf(puzzles[0]) });
  expect((await contest("extend cup --minutes 5")).stdout).toMatch(/in 25 min.*standings hidden/);
  expect((await contest("extend cup --minutes 5 --entrant ANNABEL")).stdout).toMatch(/"Annabel" runs until/);

  const app = createApp(catalog, {}, { token: "the editor's", rate: 1, files: new Map() });
  const { paths } = await (await app.request("/api/openapi.json")).json();
  const routes = Object.keys(paths).filter((path) => path.startsWith("/api/contests/") && paths[path].get);
  const readAll = async () =>
    `${await Promise.all(routes.map(async (path) => (await app.request(path.replace("{name}", "cup"))).text()))}`;
  expect(await readAll()).not.toMatch(/Annabel|"solved"|"puzzles"/);
  expect((await contest("standings cup")).stdout).toMatch(/Annabel/);
  await contest("close cup");
  expect(await readAll()).toMatch(/Annabel.*"solved":1.*"fastest"/s);
  expect((await contest("results cup")).stdout).toMatch(/1\/1 +0:\d\d/);
  await catalog.close();
});
