import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import {
  Catalog,
  competitionSet,
  exportCatalog,
  importCatalog,
  listStandings,
  PublicView,
} from "../src/catalog/index.ts";
import { isSealed } from "../src/catalog/rows.ts";
import { run, scratch, serve, start } from "./command.ts";
import { ANN, all } from "./stock.ts";

const EXPORT = readFileSync(new URL("fixtures/catalog-1.jsonl", import.meta.url), "utf8");
/** Entries of the fixtures. All but one of the seven are verified. */
const [PUBLISHED, WAITING, WANG] = ["pz-5d4qzqk8nv", "pz-9n2bjw90ft", "pz-1am93cww6a"];
const VERIFIED_COUNT = 6;

function copyFixture(version = 3) {
  const file = join(scratch, `${randomUUID()}.db`);
  copyFileSync(new URL(`fixtures/version-${version}.db`, import.meta.url), file);
  return file;
}

function open(file) {
  const catalog = new Catalog(file, { clock: () => new Date("2030-01-07") });
  onTestFinished(() => catalog.close());
  return catalog;
}

/** Runs SQL on a file without migrating it. */
function query(file, text) {
  const sqlite = new DatabaseSync(file);
  const rows = sqlite.prepare(text).all();
  sqlite.close();
  return rows;
}

const listRated = (file) => query(file, "SELECT id FROM entry WHERE stars >= 0").map(({ id }) => id);

test("a version 3 database reads as a fresh import of its export does, with valid seals", async () => {
  const file = copyFixture();
  const [old, fresh] = [open(file), open(":memory:")];
  await importCatalog(fresh, [EXPORT], { threads: 1 });
  for (const { id } of await fresh.list({ private: "too" })) expect(await old.show(id)).toEqual(await fresh.show(id));
  const { stars, keys, puzzle, checks } = await old.show(WANG);
  expect({ stars, keys }).toEqual({ stars: expect.any(Number), keys: expect.any(Number) });
  expect(puzzle.grade.stars).toBe(stars);
  expect(checks.filter(({ name }) => ["fairness", "claims"].includes(name))).toMatchObject([
    { name: "fairness" },
    { name: "claims", warning: false },
  ]);
  expect(query(file, "SELECT * FROM entry").filter(isSealed)).toHaveLength(VERIFIED_COUNT);
  expect(await importCatalog(old, [EXPORT], { threads: 1 })).toEqual({ added: 0, present: 7 });
  expect(run(["catalog", "export", "--db", file]).stdout).toContain(EXPORT);
});

test("a version 4 database opens whole, and needs no grading", async () => {
  const file = copyFixture(4);
  const catalog = open(file);
  expect(await catalog.upgrade({ threads: 1 })).toEqual({ upgraded: 0, skipped: [] });
  expect(await catalog.accept(WAITING, ANN)).toMatchObject({ stars: 2, keys: 1 });
  expect(run(["catalog", "export", "--db", copyFixture(4)]).stdout).toContain(EXPORT);
});

test("a version 5 database opens whole, with its contest, solve times and fit", async () => {
  const catalog = open(copyFixture(5));
  const lines = await all(exportCatalog(catalog));
  expect(`${lines.slice(1, -1).join("\n")}\n`).toBe(
    readFileSync(new URL("fixtures/catalog-2.jsonl", import.meta.url), "utf8"),
  );
  const fresh = open(":memory:");
  await importCatalog(fresh, lines, { threads: 1 });
  expect(await all(exportCatalog(fresh))).toEqual(lines);
  expect(await listStandings(fresh, "Winter Cup")).toMatchObject([{ name: "Zoë", solved: 1, seconds: 180 }]);
  expect(await catalog.undo(WANG, ANN)).toMatchObject({ status: "retracted" });
});

test("a version 1 database gains a catalog", async () => {
  expect(await open(copyFixture(1)).upgrade({ threads: 1 })).toEqual({ upgraded: 0, skipped: [] });
});

test("a reader grades only what it needs, and a later one goes on", async () => {
  const file = copyFixture();
  expect(await new PublicView(open(file)).get(PUBLISHED)).toMatchObject({ stars: 1, level: "easy" });
  expect(listRated(file)).toEqual([PUBLISHED]);
  expect(await open(file).upgrade({ threads: 1 })).toEqual({ upgraded: VERIFIED_COUNT - 1, skipped: [] });
});

test("lists and sets find old entries by their stars", async () => {
  const found = await open(copyFixture()).list({ family: "marupeke", stars: 2, limit: 1 });
  expect(found).toMatchObject([{ id: WAITING, stars: 2 }]);
  const file = copyFixture();
  query(file, `UPDATE entry SET status = 'accepted' WHERE id IN ('${WAITING}', '${PUBLISHED}')`);
  expect((await competitionSet(open(file), { stars: 2 })).entries).toMatchObject([{ id: WAITING }]);
});

test("closing in the middle loses nothing", async () => {
  const file = copyFixture();
  const catalog = new Catalog(file);
  const upgrading = catalog.upgrade({ threads: 1 });
  await new Promise(setImmediate);
  await catalog.close();
  await upgrading;
  expect(await open(file).upgrade({ threads: 1 })).toEqual({ upgraded: VERIFIED_COUNT, skipped: [] });
});

test("an entry that was tampered with is not sealed by the upgrade", async () => {
  const file = copyFixture();
  // The puzzle stays proper, so nothing but the seal can tell.
  const forged = `json_set(examination, '$.puzzle.author', 'Mallory')`;
  query(file, `UPDATE entry SET examination = ${forged} WHERE id = '${WAITING}'`);
  const catalog = open(file);
  expect(await catalog.check(WAITING)).not.toHaveProperty("stars");
  const { skipped } = await catalog.upgrade({ threads: 1 });
  expect(skipped).toEqual([{ id: WAITING, why: "it has changed since it was verified" }]);
  await expect(catalog.accept(WAITING, ANN)).rejects.toThrow(/has not verified/);
});

test("an entry that is too slow to grade stays usable, and can be tried again", async () => {
  const file = copyFixture();
  const catalog = open(file);
  const { skipped } = await catalog.upgrade({ threads: 1, timeout: -1 });
  expect(skipped).toContainEqual({ id: WANG, why: expect.stringMatching(/used up/) });
  expect(run(["catalog", "show", WANG, "--db", file]).stdout).toMatch(/unrated[\s\S]*no stars yet/);
  await catalog.accept(WANG, ANN);
  expect(await catalog.schedule(WANG, ANN)).toMatchObject({
    level: "medium",
    warning: expect.stringMatching(/no stars/),
  });
  expect(await catalog.check(WANG)).toMatchObject({ status: "published", stars: expect.any(Number) });
});

test("a server and two commands upgrade one database at once", async () => {
  const file = copyFixture();
  const [server, ...commands] = await Promise.all([
    serve(["--db", file]),
    start(["catalog", "upgrade", "--threads", "1", "--db", file]).ended,
    start(["catalog", "accept", WAITING, "--db", file]).ended,
  ]);
  const [daily, listed] = await Promise.all([
    server.call(`review/puzzles/${PUBLISHED}`),
    server.call("review/puzzles?stars=2&family=marupeke"),
  ]);
  expect(await server.stop()).toMatchObject({ status: 0 });
  expect(commands).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(daily.body).toMatchObject({ stars: 1, level: "easy" });
  expect(listed.body.entries).toMatchObject([{ id: WAITING, status: "accepted" }]);
  expect(query(file, "SELECT * FROM entry").filter(isSealed)).toHaveLength(VERIFIED_COUNT);
  expect(listRated(file)).toHaveLength(VERIFIED_COUNT);
});
