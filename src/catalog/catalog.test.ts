import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call } from "../../test/call.ts";
import { scratch } from "../../test/command.ts";
import { ANN, added, all, made } from "../../test/stock.ts";
import { Random } from "../core/search/random.ts";
import { GAME_BOXES, morajai, puzzleOf } from "../families/morajai/index.ts";
import { familyNamed, parsePuzzle } from "../index.ts";
import { examine } from "./examine.ts";
import { Catalog, competitionSet, exportCatalog, fill, importCatalog, PublicView, Refusal } from "./index.ts";
import { readSubmissionStatus, submit } from "./submissions.ts";

const MONDAY = "2030-01-07";
const opened = () => new Catalog(":memory:", { clock: () => new Date(`${MONDAY}T23:59:59Z`) });

const small = await made("marupeke", { size: 6, level: "easy", count: 6 });

describe("a puzzle's path", () => {
  test("nothing is accepted unless that very puzzle was verified", async () => {
    const catalog = opened();
    const [ambiguous, sound] = await added(catalog, [parsePuzzle("..../..../..../...."), small[0]]);
    const { id: unread } = await submit(catalog, small[1]);
    await catalog.database
      .updateTable("entry")
      .set((row) => ({ examination: row.fn("replace", ["examination", row.val("O"), row.val("X")]) }))
      .where("id", "=", sound)
      .execute();
    for (const id of [ambiguous, unread, sound])
      await expect(catalog.accept(id, { ...ANN, duplicate: true })).rejects.toThrow(
        id === sound ? /is damaged/ : /has not verified/,
      );
    await expect(catalog.schedule(unread, ANN)).rejects.toThrow(Refusal);
  });

  test("claims are worked out again, and false ones are flagged", async () => {
    const box = { ...parsePuzzle("Y../..Y/Y.Y:Y"), depth: 40, solution: [1], grade: { level: "expert" } };
    const [{ puzzle, level, checks }] = await all(opened().add([box], { ...ANN, threads: 1 }));
    expect([puzzle.depth, puzzle.solution, level]).toEqual([1, [6], "easy"]);
    expect(checks.find(({ name }) => name === "claims")).toMatchObject({
      warning: true,
      text: expect.stringMatching(/depth of 40.*level/),
    });
  });

  test("a solution in keypad numbers is flagged without advice about a flag that the catalog lacks", async () => {
    const { checks } = await examine({
      puzzle: { ...parsePuzzle("Trading Post"), solution: [7, 4, 6, 2, 4, 2, 4, 4, 4] },
    });
    const { text } = checks.find(({ name }) => name === "claims");
    expect(text).toContain("works as on a keypad");
    expect(text).not.toContain("numpad");
  });

  test.each([
    ["wrong stars", { stars: 5 }, /another number of stars/],
    ["a claim that it is not fair", { stars: null }, /another number of stars/],
    ["wrong keys", { keys: 3 }, /another number of keys/],
    ["no stars or keys", { stars: undefined, keys: undefined, minutes: undefined }, /nothing untrue/],
  ])("a grade with %s", async (_, claimed, says) => {
    const { checks } = await examine({ puzzle: { ...small[0], grade: { ...small[0].grade, ...claimed } } });
    expect(checks.find(({ name }) => name === "claims").text).toMatch(says);
  });

  test("days are taken in turn, replaced and freed, and each decision is kept", async () => {
    const catalog = opened();
    const ids = await added(catalog, small.slice(0, 4));
    const [a, b, c, d] = ids;
    for (const id of ids) await catalog.accept(id, ANN);
    expect([(await catalog.schedule(a, ANN)).day, (await catalog.schedule(b, ANN)).day]).toEqual([
      MONDAY,
      "2030-01-08",
    ]);
    await expect(catalog.schedule(c, { ...ANN, date: MONDAY })).rejects.toThrow(/already has/);
    await expect(catalog.schedule(c, { ...ANN, date: "2030-02-30" })).rejects.toThrow(/year-month-day/);
    await expect(catalog.schedule(c, { ...ANN, date: "2029-01-08" })).rejects.toThrow(/is past/);
    await catalog.schedule(c, { by: "Bo", date: MONDAY, replace: true, why: "a better one" });
    await catalog.schedule(d, { ...ANN, date: "tomorrow", replace: true });
    expect((await catalog.list()).map(({ status }) => status)).toEqual([
      "retracted",
      "accepted",
      "published",
      "published",
    ]);
    expect((await catalog.show(c)).history.at(-1)).toEqual({
      status: "published",
      who: "Bo",
      at: `${MONDAY}T23:59:59.000Z`,
      why: `for ${MONDAY}: a better one`,
    });
    await expect(catalog.retract(c, ANN)).rejects.toThrow(/reason/);
    expect([await new PublicView(catalog).get(d), await new PublicView(catalog).days()]).toEqual([undefined, [MONDAY]]);
    await catalog.retract(c, { ...ANN, why: "a slip" });
    expect(await new PublicView(catalog).page(9)).toEqual([]);
  });

  test("filling takes stock before it makes any, skips what is reserved, and leaves the rest to a person", async () => {
    const catalog = opened();
    const [kept, free] = await added(catalog, small.slice(0, 2));
    for (const id of [kept, free]) await catalog.accept(id, ANN);
    await catalog.reserve(kept, { ...ANN, book: "winter" });
    const week = { marupeke: [1, 1, 2, 2, 2, 2, 2].map((stars) => ({ stars, size: 6 })) };
    const options = { ...ANN, days: 3, family: "marupeke", threads: 1, week };
    const entries = (await all(fill(catalog, options))).map(({ entry }) => entry);
    expect(entries.map(({ status, level }) => `${status} ${level}`)).toEqual([
      "published easy",
      "verified easy",
      "verified medium",
    ]);
    expect([entries[0].id, entries[1].puzzle.seed]).toEqual([free, expect.stringMatching(/[0-9a-f]{32}/)]);
    expect((await all(fill(catalog, options))).map(({ entry }) => entry.id)).toEqual(
      entries.slice(1).map(({ id }) => id),
    );
    expect(await catalog.accept(entries[2].id, ANN)).toMatchObject({ status: "published", day: "2030-01-09" });
  });

  test("a submitter hears of a twin only once it is public, and never hears a reason", async () => {
    const catalog = opened();
    const [first] = await added(catalog, [small[0]]);
    const { id, receipt } = await submit(catalog, familyNamed("marupeke").symmetries(small[0])[3]);
    await catalog.check(id);
    await catalog.accept(first, ANN);
    await catalog.schedule(first, { ...ANN, date: "tomorrow" });
    await expect(catalog.accept(id, ANN)).rejects.toThrow(/is a copy of/);
    await catalog.reject(id, { ...ANN, why: `a copy of ${first}` });
    expect(await readSubmissionStatus(catalog, receipt)).toEqual({
      id,
      status: "rejected",
      duplicates: [],
      canWithdraw: true,
    });
    await catalog.schedule(first, { ...ANN, date: "today" });
    expect((await readSubmissionStatus(catalog, receipt)).duplicates).toEqual([first]);
  });
});

describe("stars", async () => {
  const medium = await made("marupeke", { size: 8, level: "medium", count: 30 });
  const [oneKey, twoKeys] = [1, 2].map((keys) => medium.find(({ grade }) => grade.keys === keys));
  const unfair = (await made("wang", { size: 4, level: "hard", count: 3 })).find(({ grade }) => grade.stars === null);
  async function stocked() {
    const catalog = opened();
    const ids = await added(catalog, [unfair, oneKey, twoKeys, small[0]]);
    for (const id of ids) await catalog.accept(id, ANN);
    return { catalog, ids: { unfair: ids[0], oneKey: ids[1], twoKeys: ids[2], easy: ids[3] } };
  }

  test("narrow a list", async () => {
    const { catalog, ids } = await stocked();
    const listed = async (query) => (await catalog.list(query)).map(({ id }) => id);
    expect(await listed({ stars: 1 })).toEqual([ids.easy]);
    expect(await listed({ stars: "2-5" })).toEqual([ids.oneKey, ids.twoKeys]);
    expect(await listed({ stars: "fair", keys: 2 })).toEqual([ids.twoKeys]);
    expect(await listed({ stars: "unfair" })).toEqual([ids.unfair]);
    for (const stars of [0, 6, "4-2", "", "many"]) await expect(catalog.list({ stars })).rejects.toThrow(/from 1 to 5/);
  });

  test("narrow and order a set", async () => {
    const { catalog } = await stocked();
    const whole = await competitionSet(catalog, { minutes: 600 });
    expect(whole.entries.map(({ stars }) => stars)).toEqual([1, 2, 2, null]);
    expect(whole.lacks).toContain("1 puzzle is not fair.");
    const narrow = await competitionSet(catalog, { minutes: 600, stars: "2-3" });
    expect(narrow.entries.map(({ stars }) => stars)).toEqual([2, 2]);
    expect(narrow.lacks).toContainEqual(expect.stringMatching(/does not rise/));
  });

  test.each([
    [{ stars: 2, keys: 2 }, "twoKeys"],
    [{ stars: 2 }, "oneKey"],
    [{ stars: 1 }, "easy"],
  ])("a day that names %o takes the stock that fits", async (settings, name) => {
    const { catalog, ids } = await stocked();
    await catalog.setWeek({ marupeke: Array(7).fill(settings) });
    const [{ entry }] = await all(fill(catalog, { ...ANN, days: 1, family: "marupeke" }));
    expect(entry.id).toBe(ids[name]);
  });

  test("a puzzle that is not fair is never filled in, and is scheduled by hand with a warning (slow)", async () => {
    const { catalog, ids } = await stocked();
    await catalog.setWeek({ wang: Array(7).fill({ size: 3 }) });
    const [{ entry }] = await all(fill(catalog, { ...ANN, days: 1, family: "wang", threads: 1 }));
    expect(entry).toMatchObject({ status: "verified", stars: expect.any(Number) });
    expect(await catalog.schedule(ids.unfair, ANN)).toMatchObject({
      status: "published",
      warning: expect.stringMatching(/not fair/),
    });
    expect(await catalog.schedule(ids.easy, ANN)).not.toHaveProperty("warning");
  });
});

describe("duplicates", () => {
  test("a copy of each of 200 puzzles is caught, with its own original alone (slow)", async () => {
    const random = new Random("copies");
    const originals = [
      ...(await made("marupeke", { size: "6x7", count: 80 })),
      ...(await made("wang", { size: 3, count: 40 })),
      ...(await made("wang", { size: 3, rotations: true, walls: 2, count: 20 })),
      ...(await made("morajai", { depth: "4-6", count: 60 })),
    ];
    const copies = originals.map((puzzle) => ({
      ...random.pick(familyNamed(puzzle.family).symmetries(puzzle)),
      name: "copy",
    }));
    const catalog = opened();
    // Duplicates are found by the fingerprint in the grade, so most of these need no verifying and no review checks.
    const graded = ({ puzzle }) => {
      const grade = puzzle.grade ?? familyNamed(puzzle.family).grader.grade(puzzle).grade;
      return { outcome: "verified", puzzle: { ...puzzle, grade }, mode: "any", checks: [] };
    };
    const examiner = (job) => (random.below(20) === 0 ? examine(job) : graded(job));
    const ids = await added(catalog, originals, examiner);
    const shown = await Promise.all((await added(catalog, copies, examiner)).map((id) => catalog.show(id)));
    const twins = shown.map((copy) => copy.twins.flatMap(({ id }) => id ?? []));
    expect(twins).toEqual(ids.map((id) => [id]));
  });

  test("small puzzles share a fingerprint exactly when one is an image of the other (slow)", () => {
    const grids = Array.from({ length: 3 ** 9 }, (_, code) =>
      [...code.toString(3).padStart(9, "0")].map((digit) => ".OX"[digit]).join(""),
    );
    const turned = (cells) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((k) => cells[k]).join("");
    const mirrored = (cells) => [2, 1, 0, 5, 4, 3, 8, 7, 6].map((k) => cells[k]).join("");
    const exchanged = (cells) => cells.replace(/[OX]/g, (mark) => (mark === "O" ? "X" : "O"));
    const orbit = (cells) => {
      const found = new Set([cells]);
      for (const one of found) for (const map of [turned, mirrored, exchanged]) found.add(map(one));
      return [...found].sort()[0];
    };
    const boxes = Array.from({ length: 3 ** 9 }, (_, code) =>
      Number([...code.toString(3)].map((digit) => "067"[digit]).join("")),
    );
    const puzzles = [
      ...grids.map((cells) => [
        parsePuzzle(JSON.stringify({ family: "marupeke", rows: cells.match(/.../g) })),
        orbit(cells),
      ]),
      ...boxes
        .flatMap((state) => [6677, 7766].map((box) => puzzleOf(box, state)))
        .map((box) => [
          box,
          morajai
            .symmetries(box)
            .map((image) => JSON.stringify(image))
            .sort()[0],
        ]),
    ];
    const pairs = puzzles.flatMap(([puzzle, kind]) => {
      const { grade } = familyNamed(puzzle.family).grader.grade(puzzle);
      return grade ? [[grade.fingerprint, kind]] : [];
    });
    const distinct = (pick) => new Set(pairs.map(pick)).size;
    expect([distinct(([print]) => print), distinct(([, kind]) => kind)]).toEqual(Array(2).fill(distinct(String)));
    expect(distinct(String)).toBeGreaterThan(200);
  });

  test("a game box is known under a symmetry", async () => {
    const box = GAME_BOXES.find(({ name }) => name === "Underpass");
    const catalog = opened();
    const [id] = await added(catalog, [morajai.symmetries(box).at(-1)]);
    expect((await catalog.show(id)).twins).toEqual([{ puzzle: box }]);
  });
});

test("a set fits its time, rises in stars, is varied, and says what it lacks", async () => {
  const catalog = opened();
  const stock = [
    ...small,
    ...(await made("marupeke", { size: 7, level: "hard", count: 3 })),
    ...(await made("wang", { size: 3, count: 3 })),
  ];
  for (const id of await added(catalog, stock)) await catalog.accept(id, ANN);
  const { entries, minutes, lacks } = await competitionSet(catalog, { minutes: 15 });
  const ranks = entries.map(({ stars }) => stars ?? 6);
  expect([minutes <= 15 && minutes > 12, ranks, new Set(entries.map(({ family }) => family)).size]).toEqual([
    true,
    ranks.toSorted(),
    2,
  ]);
  expect(lacks.join(" ")).toMatch(/no Mora Jai puzzle/);
});

describe("export and import", async () => {
  const catalog = opened();
  const ids = await added(catalog, [
    ...small.slice(0, 3).map((puzzle) => ({ ...puzzle, name: 'Zoë\u2028"<b>', author: "李" })),
    parsePuzzle("YYY/YYY/YYY:P"),
  ]);
  for (const id of ids.slice(0, 2)) await catalog.accept(id, ANN);
  await catalog.schedule(ids[0], ANN);
  await catalog.reserve(ids[1], { ...ANN, book: "winter" });
  await all(fill(catalog, { ...ANN, days: 1, threads: 1 }));
  const { receipt } = await submit(catalog, small[4]);
  const lines = await all(exportCatalog(catalog));

  test("lose nothing", async () => {
    const copy = opened();
    expect([
      await importCatalog(copy, lines, { threads: 1 }),
      await importCatalog(copy, lines, { threads: 1 }),
    ]).toEqual([
      { added: 7, present: 0 },
      { added: 0, present: 7 },
    ]);
    expect(await all(exportCatalog(copy))).toEqual(lines);
    for (const { id } of await catalog.list({ private: "too" }))
      expect(await copy.show(id)).toEqual(await catalog.show(id));
    expect(await readSubmissionStatus(copy, receipt)).toMatchObject({ status: "submitted" });
  });

  test("read a file saved on Windows, and refuse a whole file for one forged entry", async () => {
    writeFileSync(join(scratch, "saved.jsonl"), `\ufeff${lines.join("\r\n")}\r\n`, "utf16le");
    expect((await call(["catalog", "import", "saved.jsonl", "--threads", "1", "--db", "saved.db"])).status).toBe(0);
    await call(["catalog", "export", "--db", "saved.db", "-o", "again.jsonl"]);
    expect(readFileSync(join(scratch, "again.jsonl"), "utf8")).toBe(`${lines.join("\n")}\n`);
    const forged = JSON.stringify({ ...JSON.parse(lines[4]), status: "accepted", unverified: undefined });
    expect(
      await call(["catalog", "import", "-", "--threads", "1", "--db", "forged.db"], `${lines[1]}\n${forged}`),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/:2: .*not verified/),
    });
    expect((await call(["catalog", "list", "--db", "forged.db"])).stdout).toBe("");
  });
});
