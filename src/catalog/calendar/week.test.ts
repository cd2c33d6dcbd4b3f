import { describe, expect, test } from "vitest";
import { auditDailies } from "../../../test/dailies.ts";
import { ANN, accepted, all, made } from "../../../test/stock.ts";
import { readMinutes } from "../../core/contract/difficulty.ts";
import { planDay } from "../../core/contract/week.ts";
import { dayAfter } from "../../core/days.ts";
import { familyNamed, parsePuzzle } from "../../index.ts";
import { Catalog, competitionSet, exportCatalog, fill, importCatalog } from "../index.ts";
import { listBuiltInWeeks, writeWeek } from "./week.ts";

const MONDAY = "2030-01-07";
const open = () => new Catalog(":memory:", { clock: () => new Date(`${MONDAY}T12:00:00Z`) });
const every = (settings) => Array(7).fill(settings);
const filled = async (catalog, options) =>
  (await all(fill(catalog, { ...ANN, days: 1, family: "marupeke", threads: 1, ...options }))).map(({ entry }) => entry);

async function stocked(puzzles) {
  const catalog = open();
  return [catalog, await accepted(catalog, puzzles)];
}

describe("the built-in week", () => {
  const weeks = listBuiltInWeeks();

  test("fills with no gap and no near twin, rises, and names every puzzle (slow)", async () => {
    const catalog = open();
    const entries = await filled(catalog, { days: 7, family: undefined, auto: true });
    expect(auditDailies(entries, weeks, MONDAY, 7)).toEqual([]);
    expect(new Set(entries.map(({ puzzle }) => puzzle.name || entries[0].puzzle.name)).size).toBe(21);
    expect(entries.map(({ puzzle }) => puzzle.name)).toContain("Day 9");
  });

  test.each(Object.keys(weeks))("asks %s for more minutes each day", (family) => {
    const bounds = weeks[family].flatMap(({ minutes }) => readMinutes(minutes));
    expect(bounds).toEqual([...new Set(bounds)].sort((a, b) => a - b));
  });

  test("goes round all the figures before it repeats one", () => {
    const figures = Array.from({ length: 400 }, (_, k) => planDay(weeks.marupeke, dayAfter(MONDAY, k)).settings.figure);
    const [shown, { length }] = [figures.filter(Boolean), weeks.marupeke[1].figure];
    for (let k = 0; k + length <= shown.length; k++) expect(new Set(shown.slice(k, k + length)).size).toBe(length);
  });
});

describe("a setter's week", () => {
  const draft = "*....*/....../..**../..**../....../*....*";
  const week = { marupeke: writeWeek(every({ name: "Dice of the $day", draft, stars: 1 })) };

  test("is followed, remembered, exported, and can be dropped", async () => {
    const catalog = open();
    await filled(catalog, { week });
    const copy = open();
    await importCatalog(copy, exportCatalog(catalog), { threads: 1 });
    expect(await importCatalog(copy, exportCatalog(catalog), { threads: 1 })).toEqual({ added: 0, present: 1 });
    const [{ puzzle }] = await filled(copy, { from: "tomorrow" });
    expect([puzzle.name, puzzle.rows[0]]).toEqual(["Dice of the 8", expect.stringMatching(/^[OX]....[OX]$/)]);
    expect((await copy.week()).wang).toEqual(listBuiltInWeeks().wang);
    await copy.resetWeek();
    expect(await copy.week()).toEqual(listBuiltInWeeks());
  });

  test.each([
    [{ stars: 9 }, /^marupeke, friday: stars must be/],
    [{ "max-filed": 1 }, /^marupeke, friday: there is no setting "max-filed".*max-filled/],
    [{ figure: ["heart", "hart"] }, /^marupeke, friday: figure cannot be "hart"/],
    [{ figure: [] }, /^marupeke, friday: figure is an empty list/],
    [{ stars: [1, 2] }, /^marupeke, friday: stars must be one/],
    [{ spell: "$day", size: 5 }, /^marupeke, friday: spell "10" needs a size/],
    [{ draft: "OOO/.../..." }, /^marupeke, friday: .*r1c1/],
    [{ stars: 1, uses: "chain" }, /^marupeke, friday: .*uses/],
    [undefined, /^marupeke: it has no friday/],
  ])("with a Friday of %j is refused, and nothing is stored", async (friday, says) => {
    const catalog = open();
    const bad = { wang: every({ size: 3 }), marupeke: { ...week.marupeke, friday } };
    await expect(filled(catalog, { week: bad })).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(says),
    });
    expect([await catalog.week(), await catalog.list()]).toEqual([listBuiltInWeeks(), []]);
  });
});

describe("near twins", () => {
  const boxes = { family: "morajai", auto: true };
  const { traits } = familyNamed("morajai");

  test("stay out of a month, on any number of threads and over several runs", async () => {
    // Boxes this short are often alike.
    const week = { morajai: every({ depth: 3, colors: "gray,yellow,green,black,pink", seed: 1 }) };
    const [one, two] = [open(), open()];
    const whole = await filled(one, { ...boxes, week, days: 16 });
    await filled(two, { ...boxes, week, days: 9, threads: 2 });
    await filled(two, { ...boxes, days: 16, threads: 2 });
    const puzzles = whole.map(({ puzzle }) => puzzle);
    expect((await two.list()).map(({ puzzle }) => puzzle)).toEqual(puzzles);
    const found = puzzles.flatMap((puzzle) => [...new Set(traits(puzzle))]);
    expect(new Set(found).size).toBe(found.length);
  });

  test("fill a day that nothing else can", async () => {
    const week = { morajai: every({ depth: 1, colors: "gray,yellow", goals: "yellow" }) };
    const entries = await filled(open(), { ...boxes, week, days: 3 });
    expect(new Set(entries.map(({ puzzle }) => puzzle.grade.fingerprint)).size).toBe(3);
    expect(traits(entries[0].puzzle).at(-1)).toBe(traits(entries[1].puzzle).at(-1));
  });

  test("in stock wait until a month has passed, before or after", async () => {
    const [catalog, ids] = await stocked(["Y../..Y/Y.Y:Y", "YG./..Y/Y.Y:Y"].map((text) => parsePuzzle(text)));
    await catalog.schedule(ids[0], { ...ANN, date: dayAfter(MONDAY, 30) });
    const fillDay = async (k) =>
      (await filled(catalog, { ...boxes, week: { morajai: every({ stars: 1 }) }, from: dayAfter(MONDAY, k) }))[0].id;
    expect([await fillDay(0), await fillDay(60)]).not.toContain(ids[1]);
    expect(await fillDay(-1)).toBe(ids[1]);
  });
});

describe("stock", async () => {
  const [plain] = await made("marupeke", { size: 6, stars: 1 });
  const [mirrored] = await made("marupeke", { size: 7, stars: 2, symmetry: "mirror" });

  test.each([
    [{ effort: 0 }, 0],
    [{ size: 7 }, 1],
    [{ symmetry: "mirror" }, 1],
    [{ uses: "triangle" }, 1],
    [{ minutes: `${mirrored.grade.minutes}` }, 1],
    [{ stars: 2, size: 6 }, -1],
    [{ size: 7, avoids: "triangle" }, -1],
    [{ stars: 1, figure: "ring" }, -1],
  ])("takes a day of %j only if it fits", async (settings, index) => {
    const [catalog, ids] = await stocked([plain, mirrored]);
    const [{ id }] = await filled(catalog, { week: { marupeke: every(settings) } });
    expect(ids.indexOf(id)).toBe(index);
  });

  test("is listed and picked by its techniques", async () => {
    const [catalog, ids] = await stocked([plain, parsePuzzle("Y../..Y/Y.Y:Y"), mirrored]);
    for (const [query, wanted] of [
      [{ uses: "triangle", limit: 1 }, [2]],
      [{ avoids: "triangle" }, [0, 1]],
      [{ uses: ["yellow"] }, [1]],
    ])
      for (const entries of [await catalog.list(query), (await competitionSet(catalog, query)).entries])
        expect(entries.map(({ id }) => ids.indexOf(id)).sort()).toEqual(wanted);
    await expect(catalog.list({ family: "wang", uses: "triangle" })).rejects.toThrow(/cannot be "triangle"/);
  });
});
