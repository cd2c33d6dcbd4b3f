import { describe, expect, test } from "vitest";
import { ANN, accepted, all, made, makeTrio } from "../../../test/stock.ts";
import { formatCsv } from "../../core/csv.ts";
import { familyNamed } from "../../index.ts";
import {
  answerContest,
  Catalog,
  calibrate,
  cancelContest,
  closeContest,
  competitionSet,
  createContest,
  editContest,
  enterContest,
  exportCatalog,
  extendContest,
  giveExtraTime,
  importCatalog,
  listResults,
  listStandings,
  recordSolveTime,
  removeEntry,
  showContest,
  showEntry,
  showPublicStandings,
} from "../index.ts";
import { loadSolveTimes } from "../times/solve-times.ts";
import { showPublicResults } from "./results.ts";
import { tabulateStandings } from "./standings.ts";

const START = Date.parse("2030-01-07T12:00:00Z");
const trio = await makeTrio("contest");
const solutionOf = (puzzle) => trio.find(({ family }) => family === puzzle.family).solution;

/** A 30-minute contest of the three puzzles, on a clock that `wait` moves. */
async function openContest(options = {}) {
  let now = START;
  const catalog = new Catalog(":memory:", { clock: () => new Date(now) });
  const ids = await accepted(catalog, trio);
  await catalog.reserveAll(ids, { ...ANN, book: "cup" });
  await createContest(catalog, "cup", { minutes: 30, ...options });
  async function enter(name) {
    const entry = await enterContest(catalog, "cup", name);
    const indexOf = (family) => entry.puzzles.findIndex((puzzle) => puzzle.family === family);
    const answer = async (family, solution = solutionOf({ family })) =>
      (await answerContest(catalog, "cup", entry.token, { index: indexOf(family), solution })).correct;
    const points = async () => (await showEntry(catalog, "cup", entry.token)).points;
    return { ...entry, answer, points, worthOf: (family) => entry.worth[indexOf(family)] };
  }
  return { catalog, ids, enter, wait: (minutes) => (now += 60_000 * minutes) };
}

describe("a contest", () => {
  test("hides its puzzles until an entrant starts, and their answers until it closes", async () => {
    const { catalog, ids, enter, wait } = await openContest({ opens: "2030-01-07T14:00+01:00", closes: "2030-01-08" });
    expect(await showContest(catalog, "cup")).toEqual({
      name: "cup",
      title: "cup",
      minutes: 30,
      opens: "2030-01-07T13:00:00.000Z",
      closes: "2030-01-08T00:00:00.000Z",
      freeze: 0,
      hideStandings: false,
      count: 3,
      state: "upcoming",
      now: "2030-01-07T12:00:00.000Z",
    });
    await expect(enter("Early")).rejects.toThrow(/opens on 7 Jan 2030, 13:00 UTC/);
    wait(60);
    expect(JSON.stringify(await enter("Ann"))).not.toMatch(/solution|seed|depth|grade/);
    for (const step of ["accept", "retract", "undo"])
      await expect(catalog[step](ids[0], { ...ANN, why: "a slip" })).rejects.toThrow(/is in the contest "cup"/);
    wait(11 * 60 - 10);
    expect((await enter("Late")).endsAt).toBe("2030-01-08T00:00:00.000Z");
    expect(await showContest(catalog, "cup")).not.toHaveProperty("puzzles");
    wait(10);
    await expect(enter("Too late")).rejects.toThrow(/closed on/);
    expect((await showContest(catalog, "cup")).puzzles).toHaveLength(3);
    await catalog.retract(ids[0], { ...ANN, why: "the author asked" });
    expect((await showContest(catalog, "cup")).puzzles).toHaveLength(2);
    await catalog.accept(ids[1], ANN);
    expect((await competitionSet(catalog)).entries).toEqual([]);
    await catalog.reserve(ids[1], { ...ANN, book: "again" });
    await expect(createContest(catalog, "again", { minutes: 5 })).rejects.toThrow(/entrants may know it/);
  });

  test("scores by minutes, charges each wrong answer once, and stops with the clock", async () => {
    const { catalog, ids, enter, wait } = await openContest();
    const ann = await enter("Ann");
    const worth = 5 * Math.max(1, Math.round(2 * (await catalog.get(ids[0])).minutes));
    const cost = Math.ceil(worth / 10);
    for (const wrong of [trio[0].rows, trio[0].rows, trio[1].solution])
      expect(await ann.answer("marupeke", wrong)).toBe(false);
    expect(await ann.points()).toBe(-2 * cost);
    for (const _ of [1, 2]) expect(await ann.answer("marupeke")).toBe(true);
    expect(await ann.answer("marupeke", "nonsense")).toBe(false);
    expect(await ann.points()).toBe(worth - 2 * cost);
    expect(await ann.answer("wang", trio[1].solution.slice(1))).toBe(false);
    expect(await ann.answer("wang", trio[1].solution.toReversed())).toBe(true);
    wait(30);
    await expect(ann.answer("morajai")).rejects.toThrow(/time is up/);
  });

  test("takes any Mora Jai solution, and pays more for a shorter one", async () => {
    const { enter } = await openContest();
    const [ann, box, { play }] = [await enter("Ann"), trio[2], familyNamed("morajai")];
    const start = play.start(box);
    const idle = [1, 2, 3, 4, 5, 6, 7, 8, 9].find(
      (tile) => `${play.move(box, start, { tile }).tiles}` === `${start.tiles}`,
    );
    const [doubled, worth] = [[idle, idle, idle, idle, ...box.solution], ann.worthOf("morajai")];
    expect(await ann.answer("morajai", doubled)).toBe(true);
    expect(await ann.points()).toBe(Math.floor(0.75 * worth));
    for (const solution of [box.solution, [idle, ...box.solution]])
      expect(await ann.answer("morajai", solution)).toBe(true);
    expect(await ann.points()).toBe(worth);
  });

  test("ranks by points and then by each entrant's own clock, and keeps names as text", async () => {
    const { catalog, ids, enter, wait } = await openContest();
    const [slow, idle] = [await enter("Slow"), await enter('=HYPERLINK("x"),1')];
    wait(10);
    await slow.answer("wang");
    const [quick, level] = [await enter("Quick;=1"), await enter("  Zoë\n李 ")];
    await expect(enter("ＳＬＯＷ\u200b")).rejects.toThrow(/entered already/);
    await expect(enter(" \u200b")).rejects.toThrow(/give a name/);
    wait(2);
    for (const entrant of [quick, level]) await entrant.answer("wang");
    const points = slow.worthOf("wang");
    expect(formatCsv(tabulateStandings(await listStandings(catalog, "cup")), { header: true }).split("\n")).toEqual([
      "rank,name,solved,points,seconds",
      `1,"Quick;=1",1,${points},120`,
      `1,Zoë 李,1,${points},120`,
      `3,Slow,1,${points},600`,
      `4,"'=HYPERLINK(""x""),1",0,0,0`,
      "",
    ]);
    await expect(cancelContest(catalog, "cup")).rejects.toThrow(/has entrants/);
    await removeEntry(catalog, "cup", "zoë 李");
    await expect(level.answer("marupeke")).rejects.toThrow(/removed/);
    wait(3);
    await quick.answer("marupeke");
    expect(await listStandings(catalog, "cup")).toMatchObject([
      { name: quick.name },
      { name: "Slow" },
      { name: idle.name },
    ]);
    expect(Object.fromEntries(await loadSolveTimes(catalog.database))).toMatchObject({
      [ids[0]]: [{ seconds: 180, player: "quick;=1" }],
      [ids[1]]: [{ seconds: 600 }, { seconds: 120 }],
    });
  });

  test.each([
    ["cup", { minutes: 5 }, /already/],
    ["nothing", { minutes: 5 }, /nothing is reserved/],
    ["..", { minutes: 5 }, /no link/],
    ["cup", { minutes: 5, freeze: 5 }, /less than the contest's 5/],
    ["cup", { minutes: "soon" }, /minutes must be/],
    ["cup", { minutes: 5, opens: "2030-02-30" }, /opening time/],
    ["cup", { minutes: 5, closes: "2030-01-07T11:00" }, /close after it opens/],
    ["cup", { minutes: 5, opens: "2029-01-07" }, /give its puzzles away/],
  ])("called %s with %o is refused", async (name, options, says) => {
    await expect(createContest((await openContest()).catalog, name, options)).rejects.toThrow(says);
  });

  test("goes into an export, with its entrants' tokens and clocks and the solve times", async () => {
    const { catalog, enter, wait } = await openContest();
    const ann = await enter("Ann");
    wait(3);
    await ann.answer("wang", []);
    await ann.answer("wang");
    const [daily] = await accepted(catalog, await made("marupeke", { size: 4 }));
    await catalog.schedule(daily, ANN);
    for (const seconds of [90, 40, 90]) await recordSolveTime(catalog, daily, seconds);
    const [lines, copy] = [await all(exportCatalog(catalog)), new Catalog(":memory:", { clock: () => catalog.now })];
    const imported = (some) => importCatalog(copy, some, { threads: 1 });
    await expect(imported(lines.slice(5, -1))).rejects.toMatchObject({
      line: 1,
      message: expect.stringMatching(/no puzzle/),
    });
    expect(await imported(lines)).toEqual({ added: 4, present: 0 });
    expect(await imported(lines)).toEqual({ added: 0, present: 4 });
    await expect(imported([lines[5].replace('"minutes":30', '"minutes":9')])).rejects.toThrow(
      /"cup" is in this catalog/,
    );
    expect(await all(exportCatalog(copy))).toEqual(lines);
    for (const read of [listStandings, (from) => showEntry(from, "cup", ann.token), (from) => calibrate(from)])
      expect(await read(copy, "cup")).toEqual(await read(catalog, "cup"));
  });
});

describe("an editor", () => {
  const at = (minutes) => new Date(START + 60_000 * minutes).toISOString();

  test("changes anything until somebody enters, on the site's clock, and then shortens no clock", async () => {
    const { catalog, enter, wait } = await openContest({ opens: at(60), title: "Cup" });
    await catalog.setTimeZone("Europe/Berlin");
    const edit = (options) => editContest(catalog, "cup", options);
    expect(await edit({ opens: "2030-01-07T13:30", minutes: 20 })).toMatchObject({ opens: at(30), title: "Cup" });
    await expect(closeContest(catalog, "cup")).rejects.toThrow(/opens only on 7 Jan 2030, 13:30 CET/);
    await expect(edit({ opens: at(-9), closes: at(-1) })).rejects.toThrow(/give its puzzles away/);
    wait(30);
    const ann = await enter("Ann");
    for (const options of [{ minutes: 19 }, { opens: at(40) }, { closes: at(100) }])
      await expect(edit(options)).rejects.toThrow(/has entrants/);
    await edit({ title: "Winter Cup", minutes: 25 });
    expect(await extendContest(catalog, "cup", 10)).toMatchObject({ minutes: 35, closes: at(70 + 7 * 24 * 60) });
    expect((await showEntry(catalog, "cup", ann.token)).endsAt).toBe(at(65));
    await closeContest(catalog, "cup");
    await expect(ann.answer("wang")).rejects.toThrow(/time is up/);
    await expect(extendContest(catalog, "cup", 10)).rejects.toThrow(/is over/);
  });

  test("gives one entrant time past the closing, and nothing is revealed until that clock stops too", async () => {
    const { catalog, ids, enter, wait } = await openContest({ minutes: 20, closes: at(30), hideStandings: true });
    const [ann, bo, cy] = [await enter("Ann"), await enter("Bo"), await enter("Cy")];
    await removeEntry(catalog, "cup", "Cy");
    wait(25);
    expect(await giveExtraTime(catalog, "cup", "ANN", 15)).toEqual({ name: "Ann", endsAt: at(40) });
    wait(10);
    expect(await ann.answer("wang")).toBe(true);
    await expect(bo.answer("wang")).rejects.toThrow(/time is up/);
    const [lines, copy] = [await all(exportCatalog(catalog)), new Catalog(":memory:", { clock: () => catalog.now })];
    await importCatalog(copy, lines, { threads: 1 });
    expect(await importCatalog(copy, lines, { threads: 1 })).toMatchObject({ added: 0 });
    for (const one of [catalog, copy]) {
      const { state, puzzles } = await showContest(one, "cup");
      expect([state, puzzles]).toEqual(["overtime", undefined]);
      expect(await showPublicStandings(one, "cup")).toEqual({ standings: [], withheld: "hidden" });
      await expect(showPublicResults(one, "cup")).rejects.toThrow(/once the contest is over/);
      await expect(enterContest(one, "cup", "Late")).rejects.toThrow(/closed on/);
      await expect(one.accept(ids[0], ANN)).rejects.toThrow(/is in the contest/);
      await expect(showEntry(one, "cup", cy.token)).rejects.toThrow(/editor has removed/);
      expect(await closeContest(one, "cup")).toMatchObject({ state: "closed", closes: at(30) });
      expect((await showEntry(one, "cup", ann.token)).endsAt).toBe(at(35));
      expect((await showPublicStandings(one, "cup")).standings).toMatchObject([{ name: "Ann", solved: 1 }, {}]);
    }
  });

  test("freezes the last minutes of each clock, sees the truth, and afterwards everyone sees how each puzzle went", async () => {
    const { catalog, enter, wait } = await openContest({ closes: at(35), freeze: 10 });
    const ann = await enter("Ann");
    wait(15);
    const bo = await enter("Bo");
    await ann.answer("wang");
    wait(4);
    await bo.answer("wang");
    const standings = await listStandings(catalog, "cup");
    expect(await showPublicStandings(catalog, "cup")).toEqual({ standings });
    expect((await listResults(catalog, "cup")).results.map(({ solved }) => solved).sort()).toEqual([0, 0, 2]);
    // Ann's freeze begins at minute 20, and Bo's at 25, since the closing cuts his clock short.
    wait(1);
    await ann.answer("marupeke");
    wait(5);
    await bo.answer("morajai", []);
    await giveExtraTime(catalog, "cup", "Ann", 10);
    expect(await showPublicStandings(catalog, "cup")).toEqual({ standings, withheld: "frozen" });
    expect(await listStandings(catalog, "cup")).toMatchObject([{ name: "Ann", solved: 2 }, { name: "Bo" }]);
    wait(15);
    expect(await showPublicStandings(catalog, "cup")).toEqual({ standings: await listStandings(catalog, "cup") });
    const { entrants, results } = await listResults(catalog, "cup");
    expect([entrants, results.toSorted((a, b) => b.solved - a.solved)]).toMatchObject([
      2,
      [
        { family: "wang", solved: 2, fastest: 240, median: 570 },
        { family: "marupeke", solved: 1, fastest: 300 },
        { family: "morajai", solved: 0 },
      ],
    ]);
  });

  test("puts a freeze off by extending before it begins, and shows nothing by extending afterwards", async () => {
    const { catalog, enter, wait } = await openContest({ closes: at(30), freeze: 10 });
    const ann = await enter("Ann");
    expect(await extendContest(catalog, "cup", 5)).toMatchObject({ minutes: 35, freeze: 10 });
    wait(24);
    await ann.answer("wang");
    const standings = await listStandings(catalog, "cup");
    wait(2);
    await ann.answer("marupeke");
    expect(await extendContest(catalog, "cup", 15)).toMatchObject({ minutes: 50, freeze: 25 });
    expect(await editContest(catalog, "cup", { minutes: 70, closes: at(60) })).toMatchObject({ freeze: 35 });
    expect(await showPublicStandings(catalog, "cup")).toEqual({ standings, withheld: "frozen" });
  });

  test.each([
    ["Straße", "STRASSE"],
    ["STRAẞE", "strasse"],
    ["Οδός", "οδόσ"],
    ["ǰo", "J̌O"],
  ])("finds that %s and %s are one name", async (one, other) => {
    const { enter } = await openContest();
    await enter(one);
    await expect(enter(other)).rejects.toThrow(/entered already/);
  });
});
