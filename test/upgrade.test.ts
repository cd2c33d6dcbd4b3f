import { randomUUID } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { Catalog, exportCatalog, listStandings, PublicView } from "../src/catalog/index.ts";
import { readSealed } from "../src/catalog/rows.ts";
import { call } from "./call.ts";
import { scratch, serve, start } from "./command.ts";
import { ANN, all } from "./stock.ts";

/** Entries of the fixtures. All but one of the seven are verified. */
const [PUBLISHED, WAITING, WANG] = ["pz-5d4qzqk8nv", "pz-9n2bjw90ft", "pz-1am93cww6a"];
const VERIFIED_COUNT = 6;

function copyFixture(version = "3") {
  const file = join(scratch, `${randomUUID()}.db`);
  copyFileSync(new URL(`fixtures/version-${version}.db`, import.meta.url), file);
  return file;
}

function open(file) {
  const notes = [];
  const catalog = new Catalog(file, { clock: () => new Date("2030-01-07"), onNote: (text) => notes.push(text) });
  onTestFinished(() => catalog.close());
  return Object.assign(catalog, { notes });
}

/** Runs SQL on a file without migrating it. */
function query(file, text) {
  const sqlite = new DatabaseSync(file);
  const rows = sqlite.prepare(text).all();
  sqlite.close();
  return rows;
}

const listRated = (file) => query(file, "SELECT id FROM entry WHERE stars >= 0").map(({ id }) => id);

test("reading grades nothing and says what does, and the upgrade then gives the stars", async () => {
  const file = copyFixture();
  const catalog = open(file);
  expect(await new PublicView(catalog).get(PUBLISHED)).toMatchObject({ stars: undefined, minutes: expect.any(Number) });
  expect(await catalog.list({ stars: "fair" })).toEqual([]);
  expect([listRated(file), catalog.notes]).toEqual([[], [expect.stringMatching(/6 entries.*catalog upgrade/)]]);
  expect(await catalog.upgrade({ threads: 1 })).toEqual({ upgraded: VERIFIED_COUNT, skipped: [] });
  expect(await catalog.list({ family: "marupeke", stars: 2 })).toMatchObject([{ id: WAITING, stars: 2, keys: 1 }]);
  const { stars, keys, puzzle, checks } = await catalog.show(WANG);
  expect({ stars, keys }).toEqual({ stars: puzzle.grade.stars, keys: expect.any(Number) });
  expect(checks.filter(({ name }) => ["fairness", "claims"].includes(name))).toMatchObject([
    { name: "fairness" },
    { name: "claims", warning: false },
  ]);
  expect(await catalog.upgrade({ threads: 1 })).toEqual({ upgraded: 0, skipped: [] });
});

test("marking a family's entries as outdated grades them again, and changes no day, contest or point", async () => {
  const file = copyFixture("6-catalog");
  const catalog = open(file);
  const read = async () => [await all(exportCatalog(catalog)), await listStandings(catalog, "Autumn Cup")];
  const before = await read();
  // The migration marks the two Wang puzzles and a box.
  expect(await catalog.upgrade({ threads: 1 })).toEqual({ upgraded: 3, skipped: [] });
  expect(await read()).toEqual(before);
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

test("a change to a stored puzzle is not sealed by the upgrade", async () => {
  const file = copyFixture();
  // The puzzle stays proper, so nothing but the seal can tell.
  for (const [column, path, id] of [
    ["examination", "$.puzzle.author", WAITING],
    ["submitted", "$.author", WANG],
  ])
    query(file, `UPDATE entry SET ${column} = json_set(${column}, '${path}', 'Mallory') WHERE id = '${id}'`);
  const catalog = open(file);
  await expect(catalog.accept(WAITING, ANN)).rejects.toThrow(/is damaged/);
  expect(await catalog.upgrade({ threads: 1 })).toEqual({ upgraded: VERIFIED_COUNT, skipped: [] });
  expect(JSON.stringify(query(file, "SELECT * FROM entry"))).not.toContain("Mallory");
});

test("an entry that is too slow to grade stays usable, and can be tried again", async () => {
  const file = copyFixture();
  const catalog = open(file);
  const { skipped } = await catalog.upgrade({ threads: 1, timeout: -1 });
  expect(skipped).toContainEqual({ id: WANG, why: expect.stringMatching(/used up/) });
  expect((await call(["catalog", "show", WANG, "--db", file])).stdout).toMatch(/unrated[\s\S]*no stars yet/);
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
  expect(query(file, "SELECT * FROM entry").filter(readSealed)).toHaveLength(VERIFIED_COUNT);
  expect(listRated(file)).toHaveLength(VERIFIED_COUNT);
});
