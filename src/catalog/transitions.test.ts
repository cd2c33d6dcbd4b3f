import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/command.ts";
import { ANN, accepted, added, all, made } from "../../test/stock.ts";
import { Random } from "../core/search/random.ts";
import { familyNamed } from "../index.ts";
import { examine } from "./examine.ts";
import { Catalog, fill } from "./index.ts";
import { readSubmissionStatus, submit, withdraw } from "./submissions.ts";

const [MONDAY, TUESDAY, WEDNESDAY] = ["2030-01-07", "2030-01-08", "2030-01-09"];
const BO = { by: "Bo", why: "a reason" };
const puzzles = await made("marupeke", { size: 5, count: 3 });

function open(file = ":memory:") {
  const time = { day: MONDAY };
  return Object.assign(new Catalog(file, { clock: () => new Date(time.day) }), { time });
}

test("every step is undone in turn, down to the private submission", async () => {
  const catalog = open();
  const { id } = await submit(catalog, puzzles[0]);
  await catalog.check(id);
  const before = [];
  for (const [step, details] of [
    ["reject"],
    ["accept"],
    ["reserve", { book: "winter" }],
    ["accept"],
    ["schedule", { date: TUESDAY }],
    ["schedule", { date: WEDNESDAY }],
    ["unschedule"],
    ["schedule", { date: MONDAY }],
    ["retract"],
  ]) {
    before.push(await catalog.get(id));
    await catalog[step](id, { ...BO, ...details });
  }
  for (const { revision: _, ...entry } of before.toReversed()) expect(await catalog.undo(id, ANN)).toMatchObject(entry);
  expect(await catalog.get(id)).toMatchObject({ status: "verified", private: true });
  await expect(catalog.undo(id, ANN)).rejects.toThrow(/no step to undo/);
  expect((await catalog.show(id)).history).toHaveLength(2 + 2 * before.length);
});

test("undoing a replacement gives the day back, and no undoing takes a day from another puzzle", async () => {
  const catalog = open();
  const [first, second, third] = await accepted(catalog, puzzles);
  await catalog.schedule(first, ANN);
  const replacing = { ...BO, date: MONDAY, replace: true };
  await expect(catalog.schedule(second, { ...replacing, holder: third })).rejects.toThrow(/no longer/);
  expect((await catalog.schedule(second, replacing)).note).toBe(`It replaces ${first}, which is now retracted.`);
  await expect(catalog.undo(first, ANN)).rejects.toThrow(`which now has ${second}`);
  await expect(catalog.unschedule(second, ANN)).rejects.toThrow(/has been public/);
  await catalog.undo(second, ANN);
  expect(await catalog.list()).toMatchObject([{ day: MONDAY }, { status: "accepted" }, { status: "accepted" }]);
});

test("a step from a stale card is refused, and names who decided", async () => {
  const catalog = open();
  const [id] = await added(catalog, [puzzles[0]]);
  await catalog.reject(id, { ...BO, expect: "verified" });
  await expect(catalog.accept(id, { ...ANN, expect: "verified" })).rejects.toThrow(/is now rejected, by Bo/);
});

test("an undo that names its revision never reverses a later move, even one that ends on the same day", async () => {
  const catalog = open();
  const [id] = await accepted(catalog, [puzzles[0]]);
  const [listed] = await catalog.list();
  const { revision } = await catalog.schedule(id, { ...ANN, date: TUESDAY, expect: listed.revision });
  for (const date of [WEDNESDAY, TUESDAY]) {
    await catalog.schedule(id, { ...BO, date });
    await expect(catalog.undo(id, { ...ANN, expect: revision })).rejects.toThrow(`for ${date}, by Bo`);
  }
  const [shown] = await catalog.calendar(MONDAY, WEDNESDAY);
  expect(shown.revision).toBe(revision + 2);
  expect(await catalog.undo(id, { ...ANN, expect: shown.revision })).toMatchObject({ day: WEDNESDAY });
});

test("a set is reserved whole or not at all, and under a name in use only on request", async () => {
  const catalog = open();
  const [a, b, c] = await accepted(catalog, puzzles);
  await catalog.reserveAll([c], { ...ANN, book: "winter" });
  await expect(catalog.reserveAll([a, b, c], { ...ANN, book: "spring" })).rejects.toThrow(/reserved already/);
  await expect(catalog.reserveAll([a], { ...ANN, book: " winter" })).rejects.toThrow(/"winter" already/);
  await catalog.reserveAll([a], { ...ANN, book: "winter", add: true });
  expect(await catalog.reservations()).toEqual([{ book: "winter", count: 2, minutes: 5 }]);
});

test("accepting says what became of the day", async () => {
  const catalog = open();
  const [first, second] = await all(fill(catalog, { ...ANN, days: 2, family: "marupeke", threads: 1 }));
  const [other] = await accepted(catalog, [puzzles[0]]);
  await catalog.schedule(other, { ...ANN, date: TUESDAY });
  expect((await catalog.accept(first.entry.id, ANN)).note).toBe(`It is on the calendar for ${MONDAY}, and public now.`);
  expect((await catalog.accept(second.entry.id, ANN)).note).toMatch(`${other} has that day`);
  expect(await catalog.undo(first.entry.id, ANN)).toMatchObject({ status: "verified", day: MONDAY });
});

test("an original is no duplicate of its later copy, unless that was accepted in its place", async () => {
  const catalog = open();
  const [original, copy] = await added(catalog, [puzzles[0], familyNamed("marupeke").symmetries(puzzles[0])[3]]);
  const duplicatesOf = async (id) => (await catalog.show(id)).twins.map((other) => other.id);
  expect({ original: await duplicatesOf(original), copy: await duplicatesOf(copy) }).toEqual({
    original: [],
    copy: [original],
  });
  await catalog.accept(copy, ANN);
  await expect(catalog.accept(original, ANN)).rejects.toThrow(/is a copy of/);
});

test.each([
  ["before its day", MONDAY, true],
  ["on its day", TUESDAY, false],
])("a submission that is retracted %s", async (_, day, mayGo) => {
  const catalog = open();
  const { id, receipt } = await submit(catalog, puzzles[0]);
  await catalog.check(id);
  await catalog.accept(id, ANN);
  await catalog.schedule(id, { ...ANN, date: TUESDAY });
  catalog.time.day = day;
  await catalog.retract(id, BO);
  catalog.time.day = WEDNESDAY;
  expect((await readSubmissionStatus(catalog, receipt)).canWithdraw).toBe(mayGo);
  expect(await withdraw(catalog, receipt).catch(({ message }) => message)).toEqual(
    mayGo ? { erased: true } : expect.stringMatching(/once public/),
  );
});

test("withdrawn submissions are gone from the files of an open database, and paging goes on after one (slow)", async () => {
  const [catalog, random, sent] = [open(join(scratch, "erased.db")), new Random("erased"), []];
  const passed = await examine({ puzzle: puzzles[0] });
  for (let k = 0; k < 150; k++) {
    const puzzle = { ...puzzles[0], author: `Author ${k} of a secret`, name: "n".repeat(random.below(200)) };
    sent.push({ author: puzzle.author, puzzle, ...(await submit(catalog, puzzle)) });
  }
  // Rows that grow in any order make SQLite move their neighbours between pages.
  for (const { id, puzzle } of random.shuffle([...sent]))
    await catalog.write((transitions) =>
      transitions.settle(id, { ...passed, puzzle: { ...passed.puzzle, ...puzzle } }),
    );
  for (const { receipt } of random.shuffle(sent.slice(0, -1))) await withdraw(catalog, receipt);
  const bytes = readdirSync(scratch)
    .map((name) => readFileSync(join(scratch, name), "latin1"))
    .join();
  expect(sent.filter(({ author }) => bytes.includes(author)).map(({ author }) => author)).toEqual([sent.at(-1).author]);
  expect(await catalog.list({ private: "too", after: sent[5].id })).toMatchObject([{ id: sent.at(-1).id }]);
  await catalog.close();
});
