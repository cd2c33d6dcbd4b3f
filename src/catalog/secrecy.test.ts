import { describe, expect, test } from "vitest";
import { ANN, added, all, made } from "../../test/stock.ts";
import { familyNamed } from "../index.ts";
import { Catalog, competitionSet, createContest, exportCatalog, fill, importCatalog } from "./index.ts";
import { submit, withdraw } from "./submissions.ts";

const [MONDAY, TUESDAY] = ["2030-01-07", "2030-01-08"];
const WHY = { ...ANN, why: "a reason" };
/** It fits a Monday. */
const [puzzle] = await made("marupeke", { size: 5, stars: 1 });
const mirrored = familyNamed("marupeke").symmetries(puzzle)[3];
const open = () => new Catalog(":memory:", { clock: () => new Date(MONDAY) });

/** A puzzle and its mirror image, both accepted. */
async function stock() {
  const catalog = open();
  const ids = await added(catalog, [puzzle, mirrored]);
  for (const id of ids) await catalog.accept(id, { ...ANN, duplicate: true });
  return [catalog, ...ids];
}

async function publishAhead(catalog, id) {
  await catalog.schedule(id, { ...ANN, date: TUESDAY });
  await catalog.recordPublication([id]);
  await catalog.unschedule(id, ANN);
}

async function holdContest(catalog, id, name = "cup") {
  await catalog.reserve(id, { ...ANN, book: name });
  return createContest(catalog, name, { minutes: 5 });
}

// Any fair puzzle fits this week, so only secrecy keeps one out.
const week = { marupeke: Array(7).fill({}) };
const fillMonday = (catalog) => all(fill(catalog, { ...ANN, week, days: 1, family: "marupeke", threads: 1 }));

describe.each([
  ["is today's", (catalog, id) => catalog.schedule(id, ANN), /has been public/],
  ["is tomorrow's", (catalog, id) => catalog.schedule(id, { ...ANN, date: TUESDAY }), /on the calendar/],
  ["was published ahead and unscheduled", publishAhead, /has been public/],
  [
    "was retracted before its day",
    (catalog, id) => catalog.schedule(id, { ...ANN, date: TUESDAY }).then(() => catalog.retract(id, WHY)),
    /was retracted/,
  ],
  ["is in a contest", (catalog, id) => holdContest(catalog, id, "first"), /in a contest/],
  ["is reserved", (catalog, id) => catalog.reserve(id, { ...ANN, book: "winter" }), /is reserved/],
])("if a puzzle %s", (_, use, says) => {
  test("no set or contest takes it or its copy", async () => {
    const [catalog, original, copy] = await stock();
    await use(catalog, original);
    expect((await competitionSet(catalog)).entries).toEqual([]);
    await expect(holdContest(catalog, copy)).rejects.toThrow(says);
  });
});

test.each([
  ["that was unscheduled before any site had it", [["schedule", { date: TUESDAY }], ["unschedule"]]],
  ["that was retracted without ever having a day", [["retract"]]],
])("a copy %s keeps a puzzle out of nothing", async (_, steps) => {
  const [catalog, original, copy] = await stock();
  for (const [step, details] of steps) await catalog[step](copy, { ...WHY, ...details });
  expect((await competitionSet(catalog)).entries).toHaveLength(1);
  expect(await holdContest(catalog, original)).toMatchObject({ count: 1 });
});

test("a copy of a contest's puzzle gets onto the calendar by no way", async () => {
  const [catalog, original, copy] = await stock();
  await catalog.schedule(copy, { ...ANN, date: TUESDAY });
  await catalog.unschedule(copy, ANN);
  await holdContest(catalog, original);
  for (const step of ["schedule", "undo"])
    await expect(catalog[step](copy, ANN)).rejects.toThrow(`its copy ${original} is reserved`);
  const [{ entry }] = await fillMonday(catalog);
  expect([original, copy]).not.toContain(entry.id);
});

test("an export carries what was published ahead or handed out", async () => {
  const [catalog, original, copy] = await stock();
  await publishAhead(catalog, original);
  await catalog.recordHandout([original]);
  const restored = open();
  await importCatalog(restored, exportCatalog(catalog), { threads: 1 });
  await expect(holdContest(restored, original)).rejects.toThrow(/it has been public/);
  await restored.accept(original, ANN);
  const [{ entry }] = await fillMonday(restored);
  expect([original, copy]).not.toContain(entry.id);
});

test("withdrawing a copy tells nothing of a contest that has the original", async () => {
  const [catalog, original] = await stock();
  await holdContest(catalog, original);
  const { id, receipt } = await submit(catalog, mirrored);
  await catalog.check(id);
  expect(await withdraw(catalog, receipt)).toEqual({ erased: true });
});
