import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../test/command.ts";
import { ANN, accepted, all, made } from "../../test/stock.ts";
import {
  Catalog,
  competitionSet,
  createContest,
  enterContest,
  exportCatalog,
  importCatalog,
  PublicView,
} from "./index.ts";
import { submit, withdraw } from "./submissions.ts";

// A catalog's file, its export and its damaged rows: nothing is lost, and nothing wrong is given out.

const puzzles = await made("marupeke", { size: 5, count: 3 });
const ONE_THREAD = { threads: 1 };
const newFile = () => join(scratch, randomUUID(), "a.db");

function open(file = ":memory:") {
  const told = [];
  const catalog = new Catalog(file, { onDamage: (text) => told.push(text.split(" ")[0]) });
  onTestFinished(() => catalog.close());
  return Object.assign(catalog, { told });
}

describe("a catalog's file", () => {
  test("is neither made nor taken for a catalog by a reader, if it is missing, empty or without puzzles", async () => {
    const file = newFile();
    const read = () => new Catalog(file, { mustExist: true });
    expect(read).toThrow(/no database.*‹db›/);
    expect(existsSync(dirname(file))).toBe(false);
    await new Catalog(file).close();
    expect(read).toThrow(/no puzzles.*‹db›/);
    writeFileSync(file, "");
    expect(read).toThrow(/no database/);
    expect(statSync(file).size).toBe(0);
  });

  test.skipIf(process.platform === "win32")("is its owner's alone, until the owner says otherwise", async () => {
    const file = newFile();
    await accepted(open(file), [puzzles[0]]);
    const readMode = (path) => (statSync(path).mode & 0o777).toString(8);
    expect([dirname(file), file, `${file}-wal`, `${file}-shm`].map(readMode)).toEqual(["700", "600", "600", "600"]);
    chmodSync(file, 0o644);
    open(file);
    expect(readMode(file)).toBe("644");
  });

  test.each([0, 100, 4096])("is called damaged if it is spoilt from byte %d", async (start) => {
    const [file, read] = [newFile(), async () => open(file).list()];
    const catalog = new Catalog(file);
    await accepted(catalog, puzzles);
    await catalog.close();
    writeFileSync(file, readFileSync(file).fill(255, start));
    await expect(read()).rejects.toThrow(/is damaged.*catalog import/);
  });

  test("is not called erased while a reader keeps a withdrawn submission in it, and is erased afterwards (slow)", async () => {
    const file = newFile();
    const [catalog, reader] = [open(file), new DatabaseSync(file)];
    const { receipt } = await submit(catalog, { ...puzzles[0], author: "A Secret Author" });
    const isOnDisk = () => [file, `${file}-wal`].some((path) => readFileSync(path).includes("A Secret Author"));
    reader.exec("BEGIN; SELECT * FROM entry");
    expect([await withdraw(catalog, receipt), isOnDisk()]).toEqual([{ erased: false }, true]);
    reader.exec("COMMIT");
    await vi.waitUntil(() => !isOnDisk(), 30_000);
    reader.close();
  });
});

describe("an export", () => {
  test("is refused whole if it is cut off at any line's end, or lacks its start", async () => {
    const [catalog, copy] = [open(), open()];
    await accepted(catalog, puzzles);
    const lines = await all(exportCatalog(catalog));
    for (const count of lines.keys())
      await expect(importCatalog(copy, lines.slice(0, count))).rejects.toThrow(/cut off|empty/);
    await expect(importCatalog(copy, [...lines.slice(0, 2), ...lines])).rejects.toThrow(/cut off/);
    await expect(importCatalog(copy, lines.slice(2))).rejects.toThrow(/start is missing/);
    expect(await copy.list()).toEqual([]);
  });

  test("gives its identity to an empty catalog, and to no other", async () => {
    const [catalog, empty, other] = [open(), open(), open()];
    await accepted(catalog, [puzzles[0]]);
    await accepted(other, [puzzles[1]]);
    for (const into of [empty, other]) await importCatalog(into, exportCatalog(catalog), ONE_THREAD);
    expect(await empty.identity()).toBe(await catalog.identity());
    expect(await other.identity()).not.toBe(await catalog.identity());
  });

  test("holds nothing of what another connection writes meanwhile", async () => {
    const file = newFile();
    const [catalog, writer] = [open(file), new DatabaseSync(file)];
    await accepted(catalog, puzzles);
    const before = await all(exportCatalog(catalog));
    // The export lets the event loop turn after each page of entries.
    setImmediate(() => writer.exec("INSERT INTO time_fit VALUES ('wang', 1, 1)"));
    expect(await all(exportCatalog(catalog))).toEqual(before);
    expect(await all(exportCatalog(catalog))).toHaveLength(before.length + 1);
    writer.close();
  });
});

/** Three dailies, the latest of which is then spoilt by SQL. */
async function spoilDaily(change) {
  const catalog = open();
  const ids = await accepted(catalog, puzzles);
  for (const [k, id] of ids.entries())
    await catalog.schedule(id, { ...ANN, date: `2020-01-0${k + 1}`, backdate: true });
  const { puzzle } = await catalog.get(ids[2]);
  await sql`UPDATE entry SET ${sql.raw(change)} WHERE id = ${ids[2]}`.execute(catalog.database);
  return { catalog, ids, id: ids[2], puzzle };
}

const swapMarks = (column) => `${column} = replace(replace(${column}, 'O', '.'), 'X', 'O')`;

describe("a damaged row", () => {
  test.each([swapMarks("examination"), "examination = '{'", "examination = NULL", "seal = 'wrong'"])(
    "with %s is listed as such, never published, and mended by a check",
    async (change) => {
      const { catalog, ids, id, puzzle } = await spoilDaily(change);
      expect((await catalog.list()).map(({ damaged }) => damaged)).toEqual([undefined, undefined, true]);
      expect(catalog.told).toEqual([id]);
      const view = new PublicView(catalog);
      expect([await view.get(id), await view.on("2020-01-03")]).toEqual([undefined, []]);
      expect(await view.page(2)).toMatchObject([{ id: ids[1] }, { id: ids[0] }]);
      expect(await catalog.check(id)).toMatchObject({ status: "published", puzzle });
    },
  );

  test.each([swapMarks("examination"), swapMarks("submitted"), "submitted = 'nonsense'"])(
    "with %s is named by the export, and is whole again in the copy",
    async (change) => {
      const [{ catalog, id, puzzle }, copy] = [await spoilDaily(change), open()];
      await importCatalog(copy, exportCatalog(catalog), ONE_THREAD);
      expect([catalog.told, copy.told, (await copy.get(id)).puzzle]).toEqual([[id], [], puzzle]);
    },
  );

  test("whose puzzle is lost keeps its history in the copy, and is not taken for another puzzle", async () => {
    const other = "(SELECT submitted FROM entry WHERE number = 1)";
    const [{ catalog, id }, copy] = [await spoilDaily(`examination = '', submitted = ${other}`), open()];
    const lines = await all(exportCatalog(catalog));
    await importCatalog(copy, lines, ONE_THREAD);
    expect([copy.told, await all(exportCatalog(copy))]).toEqual([[id], lines]);
    expect(await copy.retract(id, { ...ANN, why: "it is lost" })).toMatchObject({ status: "retracted", damaged: true });
  });

  test("is in no set, and starts no entrant's clock", async () => {
    const catalog = open();
    const [reserved, spoilt, sound] = await accepted(catalog, puzzles);
    await catalog.reserve(reserved, { ...ANN, book: "cup" });
    await createContest(catalog, "cup", { minutes: 5 });
    await sql`UPDATE entry SET seal = '' WHERE id IN (${reserved}, ${spoilt})`.execute(catalog.database);
    expect((await competitionSet(catalog)).entries).toMatchObject([{ id: sound }]);
    await expect(enterContest(catalog, "cup", "Ann")).rejects.toThrow(/is damaged/);
    expect(await catalog.database.selectFrom("entrant").selectAll().execute()).toEqual([]);
  });
});
