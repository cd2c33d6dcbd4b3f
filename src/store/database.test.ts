import fs, { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { scratch } from "../../test/command.ts";
import { CensusRun } from "./census-run.ts";
import { openDatabase } from "./database.ts";
import { MIGRATIONS } from "./migrations.ts";

const KEY = { palette: "0", boxes: "all", list_below: 0, sample_from: 0 };
const adding = () => ({ tallies: Uint8Array.of(1), lists: new Map([[7, Uint32Array.of(1, 2 ** 31)]]), done: "all" });

test("a migration keeps what is stored, and one that fails changes nothing", async () => {
  const file = join(scratch, "new folder", "a.db");
  await (await CensusRun.open(openDatabase(file), KEY, false)).record(3, adding);
  expect(() => openDatabase(file, { migrations: [...MIGRATIONS, "DELETE FROM census_job; nonsense"] })).toThrow(
    /syntax/,
  );
  const later = openDatabase(file, { migrations: [...MIGRATIONS, "CREATE TABLE extra (a)"] });
  const run = await CensusRun.open(later, KEY, false);
  expect([await run.doneBoxes(), await run.listsOf(7)]).toEqual([new Map([[3, "all"]]), [Uint32Array.of(1, 2 ** 31)]]);
  expect((await sql`SELECT * FROM extra`.execute(later)).rows).toEqual([]);
});

test.each([
  ["text.db", (file) => writeFileSync(file, "my notes ".repeat(50)), /not a database/],
  ["other.db", (file) => new DatabaseSync(file).exec("CREATE TABLE mine (a)"), /another program/],
  [
    "later.db",
    (file) => new DatabaseSync(file).exec("PRAGMA application_id = 0x505a5752; PRAGMA user_version = 99"),
    /later/,
  ],
])("%s is refused untouched", (name, make, says) => {
  const file = join(scratch, name);
  make(file);
  const before = [readFileSync(file), readdirSync(scratch)];
  expect(() => openDatabase(file)).toThrow(says);
  expect([readFileSync(file), readdirSync(scratch)]).toEqual(before);
});

test("a job is stored whole or not at all, and never into a run that was restarted", async () => {
  const database = openDatabase(":memory:");
  const run = await CensusRun.open(database, KEY, false);
  await expect(run.record(1, () => JSON.parse("{"))).rejects.toThrow(SyntaxError);
  expect(await run.doneBoxes()).toEqual(new Map());
  const restarted = await CensusRun.open(database, KEY, true);
  await expect(run.record(1, adding)).rejects.toThrow(/‹fresh›/);
  expect(await restarted.tallies((...stored) => stored)).toEqual(["[]", []]);
});

test("once a database is closed, a copy of its file is whole", async () => {
  const [file, copy] = ["closed.db", "copy.db"].map((name) => join(scratch, name));
  const database = openDatabase(file);
  await (await CensusRun.open(database, KEY, false)).record(3, adding);
  await database.destroy();
  copyFileSync(file, copy);
  expect(await (await CensusRun.open(openDatabase(copy), KEY, false)).doneBoxes()).toEqual(new Map([[3, "all"]]));
});

test("on a network file system a database gets a rollback journal, and back on a disk a write-ahead log", async () => {
  const file = join(scratch, "moved.db");
  async function storeJob(part) {
    const database = openDatabase(file);
    const run = await CensusRun.open(database, KEY, false);
    await run.record(part, adding);
    const [{ journal_mode }] = (await sql`PRAGMA journal_mode`.execute(database)).rows;
    const { size } = await run.doneBoxes();
    await database.destroy();
    return [journal_mode, size];
  }
  const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue({ type: 0x6969n });
  syncBuiltinESMExports();
  const onNetwork = await storeJob(1).finally(() => statfs.mockRestore());
  syncBuiltinESMExports();
  expect([onNetwork, await storeJob(2)]).toEqual([
    ["delete", 1],
    ["wal", 2],
  ]);
});
