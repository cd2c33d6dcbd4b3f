import { randomUUID } from "node:crypto";
import { chmodSync, copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { call } from "../../test/call.ts";
import { scratch } from "../../test/command.ts";
import { ANN, all } from "../../test/stock.ts";
import { examine } from "../catalog/examine.ts";
import {
  Catalog,
  competitionSet,
  exportCatalog,
  importCatalog,
  listStandings,
  removeEntry,
  showRound,
} from "../catalog/index.ts";

// What users stored with a released version opens whole. Each export is that of the database beside it.

const ONE_THREAD = { threads: 1 };
const findFixture = (name) => new URL(`../../test/fixtures/${name}`, import.meta.url);

function copyFixture(name, mode = 0o644) {
  const file = join(scratch, `${randomUUID()}.db`);
  copyFileSync(findFixture(name), file);
  chmodSync(file, mode);
  return file;
}

function open(file) {
  const catalog = new Catalog(file, { clock: () => new Date("2030-01-07") });
  onTestFinished(() => catalog.close());
  return catalog;
}

async function importFixture(name) {
  const catalog = open(":memory:");
  await importCatalog(catalog, [readFileSync(findFixture(name), "utf8")], ONE_THREAD);
  return catalog;
}

test.each([
  ["version-3.db", "catalog-1.jsonl"],
  ["version-4.db", "catalog-1.jsonl"],
  ["version-5.db", "catalog-2.jsonl"],
  ["version-6-catalog.db", "catalog-3.jsonl"],
  ["version-6-wang.db", "catalog-3-wang.jsonl"],
])("%s and %s open whole, as the same catalog", async (database, name) => {
  const [old, fresh] = [open(copyFixture(database)), await importFixture(name)];
  const exported = readFileSync(findFixture(name), "utf8");
  await old.upgrade(ONE_THREAD);
  const [lines, freshLines] = [await all(exportCatalog(old)), await all(exportCatalog(fresh))];
  expect(lines.join("\n")).toContain(exported);
  expect(freshLines.slice(1)).toEqual(lines.slice(1));
  expect(await importCatalog(old, [exported], ONE_THREAD)).toMatchObject({ added: 0 });
  const readFigures = async (catalog) =>
    (await catalog.list({ private: "too" })).map((entry) => {
      const { id, status, stars, keys, minutes, modelMinutes, damaged, puzzle } = entry;
      return { id, status, stars, keys, minutes, modelMinutes, damaged, fingerprint: puzzle.grade?.fingerprint };
    });
  expect(await readFigures(old)).toEqual(await readFigures(fresh));
});

test("a contest keeps its points, and a puzzle that once had a day is in no set, since a site may have had it", async () => {
  for (const catalog of [open(copyFixture("version-6-catalog.db")), await importFixture("catalog-3.jsonl")]) {
    expect(await listStandings(catalog, "Autumn Cup")).toEqual([
      { rank: 1, name: "Zoë", solved: 2, points: 590, seconds: 180 },
      { rank: 2, name: "李", solved: 1, points: 128, seconds: 150 },
    ]);
    expect((await showRound(catalog, "Autumn Cup")).entries).toMatchObject([{ points: 420 }, { points: 170 }]);
    expect(await catalog.list({ status: "accepted" })).toHaveLength(2);
    expect((await competitionSet(catalog)).entries).toMatchObject([{ id: "pz-kwrzzrfy7y" }]);
  }
});

test("two entrants whose names have become one both stay, and can be told apart", async () => {
  const file = copyFixture("version-6-catalog.db");
  const sqlite = new DatabaseSync(file);
  sqlite.exec(
    "UPDATE entrant SET name = iif(name = 'Zoë', 'Straße', 'STRASSE'); UPDATE entrant SET folded = lower(name)",
  );
  sqlite.close();
  const [old, fresh] = [open(file), open(":memory:")];
  await importCatalog(fresh, await all(exportCatalog(old)), ONE_THREAD);
  for (const catalog of [old, fresh]) {
    expect(await listStandings(catalog, "Autumn Cup")).toMatchObject([{ name: "Straße" }, { name: "STRASSE" }]);
    await expect(removeEntry(catalog, "Autumn Cup", "strasse")).rejects.toThrow(/Spell it exactly/);
    await removeEntry(catalog, "Autumn Cup", "STRASSE");
    expect(await listStandings(catalog, "Autumn Cup")).toMatchObject([{ name: "Straße", points: 590 }]);
  }
});

test("a box that was stored with two lists of tropes has them in one after the upgrade", async () => {
  const catalog = open(copyFixture("version-6-catalog.db"));
  const listGrades = async () =>
    (await catalog.list({ family: "morajai" })).flatMap(({ puzzle }) => puzzle.grade ?? []);
  const merged = (await listGrades()).map(({ sharpTropes, ...grade }) => ({
    ...grade,
    tropes: [...grade.tropes, ...sharpTropes],
  }));
  await catalog.upgrade(ONE_THREAD);
  expect(merged).not.toEqual([]);
  expect(await listGrades()).toEqual(merged);
});

test("Wang puzzles are graded again with counts, keep their days, and their old stars are no false claim", async () => {
  const old = open(copyFixture("version-6-wang.db"));
  expect((await old.list({ private: "too" })).map(({ stars }) => stars)).toEqual([4, 4, 4]);
  await old.upgrade(ONE_THREAD);
  for (const catalog of [old, await importFixture("catalog-3-wang.jsonl")]) {
    const entries = await catalog.list({ private: "too" });
    expect(entries).toMatchObject([{ stars: 3, day: "2031-03-01" }, { stars: 4 }, { stars: 3, book: "cup" }]);
    for (const { id } of entries)
      expect((await catalog.show(id)).checks).toContainEqual(
        expect.objectContaining({ name: "claims", warning: false }),
      );
  }
});

test("Wang stars that no version gave are a false claim", async () => {
  const { puzzle } = JSON.parse(readFileSync(findFixture("catalog-3-wang.jsonl"), "utf8").split("\n")[0]);
  const { effort, ...current } = puzzle.grade;
  for (const grade of [{ ...puzzle.grade, stars: 5 }, current]) {
    const { checks } = await examine({ puzzle: { ...puzzle, grade } });
    expect(checks).toContainEqual(expect.objectContaining({ name: "claims", warning: true }));
  }
});

test("a step from before the upgrade can be undone", async () => {
  expect(await open(copyFixture("version-5.db")).undo("pz-1am93cww6a", ANN)).toMatchObject({ status: "retracted" });
});

test.each(["version-1.db", "version-6.db"])("%s has only a census, and gains an empty catalog", async (name) => {
  const file = copyFixture(name);
  expect(await open(file).list()).toEqual([]);
  expect(() => new Catalog(file, { mustExist: true })).toThrow(/no puzzles/);
});

test.skipIf(process.platform === "win32")("a database is made private, unless its owner has chosen its mode", () => {
  const files = [0o644, 0o660].map((mode) => copyFixture("version-6-catalog.db", mode));
  for (const file of files) open(file);
  expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o660]);
});

test("the census of a version 3 database is read as it is", async () => {
  const census = ["--colors", "0367", "--boxes", "6677", "--json"];
  expect((await call(["atlas", ...census, "--sample", "--db", copyFixture("version-3.db")])).json).toEqual(
    (await call(["census", ...census, "--sample", "5"])).json,
  );
});
