import { expect, test } from "vitest";
import { auditRound } from "../../../test/rounds.ts";
import { ANN, accepted, all, made } from "../../../test/stock.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import {
  Catalog,
  createContest,
  editRound,
  enterContest,
  exportCatalog,
  importCatalog,
  makeRound,
  showRound,
  swapPuzzle,
} from "../index.ts";
import { replaceFits } from "../times/calibrate.ts";
import { scaleForLength } from "./points.ts";

const grids = await made("marupeke", { size: 6, stars: 1, count: 8 });
const SMALL = { ...ANN, minutes: 15, count: 6, family: "marupeke", stars: "1-2", seed: 1, threads: 1 };

const listPlaces = ({ entries }) => entries.map(({ id, points }) => [id, points]);

/** A catalog with three puzzles reserved as "cup", and the others in stock. */
async function reserveThree() {
  const catalog = new Catalog(":memory:");
  const stock = await accepted(catalog, grids);
  await catalog.reserveAll(stock.splice(0, 3), { ...ANN, book: "cup" });
  return { catalog, stock, ids: (await showRound(catalog, "cup")).entries.map(({ id }) => id) };
}

test("a round takes what suits it from the stock, makes the rest, and is made afresh under another name", async () => {
  const catalog = new Catalog(":memory:");
  const stock = await accepted(catalog, grids.slice(0, 2));
  const first = await makeRound(catalog, { ...SMALL, reserve: "cup" });
  expect(first.entries.map(({ id }) => id)).toEqual(expect.arrayContaining(stock));
  expect([first.made, (await catalog.list()).length]).toEqual([4, 6]);
  expect(await showRound(catalog, "cup")).toMatchObject({ minutes: 15, entries: first.entries, warnings: [] });
  const second = await makeRound(catalog, { ...SMALL, reserve: "plate" });
  for (const { entries } of [first, second])
    expect(auditRound(entries, { ...SMALL, families: ["marupeke"] })).toEqual([]);
  expect(new Set((await catalog.list()).map(({ puzzle }) => puzzle.grade.fingerprint)).size).toBe(12);
});

test("terms that cannot be met, a name in use and a cancellation change nothing", async () => {
  const { catalog } = await reserveThree();
  const before = await all(exportCatalog(catalog));
  await expect(makeRound(catalog, { ...SMALL, minutes: 3 })).rejects.toThrow(/more ‹minutes›, a lower ‹count›/);
  await expect(makeRound(catalog, { ...SMALL, minutes: 900 })).rejects.toThrow(UnmetRequest);
  await expect(makeRound(catalog, { ...SMALL, stars: "unfair" })).rejects.toThrow(/is fair/);
  await expect(makeRound(catalog, { ...SMALL, reserve: "cup" })).rejects.toThrow(/already/);
  const stop = new AbortController();
  const onProgress = (done) => done > 0 && stop.abort();
  await expect(makeRound(catalog, { ...SMALL, minutes: 30, signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
  expect(await all(exportCatalog(catalog))).toEqual(before);
});

test("an editor's order and points go to the contest and into an export, and no later fit changes any", async () => {
  const { catalog, stock, ids } = await reserveThree();
  const { entries } = await showRound(catalog, "cup");
  await replaceFits(catalog, [{ family: "marupeke", scale: 9, power: 1 }]);
  const edited = await editRound(catalog, "cup", { ...ANN, order: [3], points: { 1: 70, [ids[2]]: "33" } });
  const places = [
    [ids[2], 33],
    [ids[0], 70],
    [ids[1], entries[1].points],
  ];
  expect(listPlaces(edited)).toEqual(places);
  for (const changes of [
    { points: { 4: 10 } },
    { points: { 1: 0 } },
    { order: [1, 1] },
    { swap: { 1: ids[1] } },
    { remove: [1, 2, 3] },
    { add: [stock[0], stock[0]] },
    { add: [stock[0]], paperMinutes: "soon" },
  ])
    await expect(editRound(catalog, "cup", { ...ANN, ...changes })).rejects.toThrow();
  const copy = new Catalog(":memory:");
  await importCatalog(copy, await all(exportCatalog(catalog)), { threads: 1 });
  expect(listPlaces(await showRound(copy, "cup"))).toEqual(places);
  await createContest(copy, "cup");
  const entry = await enterContest(copy, "cup", "Bo");
  expect([entry.worth, entry.puzzles[0].rows]).toEqual([places.map(([, points]) => points), entries[2].puzzle.rows]);
});

test("a set from an earlier version keeps the points that it was first shown with", async () => {
  const { catalog } = await reserveThree();
  await catalog.database.deleteFrom("round").execute();
  const printed = await showRound(catalog, "cup");
  await replaceFits(catalog, [{ family: "marupeke", scale: 9, power: 1 }]);
  await createContest(catalog, "cup");
  expect((await enterContest(catalog, "cup", "Bo")).worth).toEqual(printed.entries.map(({ points }) => points));
});

test("a right answer that is too long still earns a point", () => {
  expect([1, 2, 100].map((points) => scaleForLength(points, 4, 8))).toEqual([1, 1, 75]);
});

test("a swap keeps the number and the points, and never brings back what was swapped out", async () => {
  const { catalog, ids } = await reserveThree();
  await editRound(catalog, "cup", { ...ANN, points: { 2: 45 } });
  const seen = new Set([ids[1]]);
  for (let swaps = 1; swaps <= 7; swaps++) {
    const { entries } = await swapPuzzle(catalog, "cup", 2, { ...ANN, seed: 1, threads: 1 });
    expect(entries).toMatchObject([{ id: ids[0] }, { stars: 1, points: 45, status: "reserved" }, { id: ids[2] }]);
    expect(seen.add(entries[1].id).size).toBe(swaps + 1);
  }
  expect((await catalog.get(ids[1])).status).toBe("accepted");
});

test("a contest follows its round until somebody enters, and reserving more leaves it alone", async () => {
  const { catalog, stock, ids } = await reserveThree();
  await createContest(catalog, "cup", { minutes: 20 });
  expect((await catalog.reserve(stock[0], { ...ANN, book: "cup" })).note).toMatch(/contest "cup" has not changed/);
  expect(await showRound(catalog, "cup")).toMatchObject({ entries: { length: 3 }, extras: [{ id: stock[0] }] });
  const changes = { ...ANN, swap: { 1: stock[1] }, add: [stock[0]], remove: [2], points: { 1: 50, 3: 60 } };
  const round = await editRound(catalog, "cup", changes);
  expect(round).toMatchObject({ minutes: 20, extras: [], entries: [stock[1], ids[2], stock[0]].map((id) => ({ id })) });
  expect((await enterContest(catalog, "cup", "Bo")).worth).toEqual([50, 60, round.entries[2].points]);
  await expect(editRound(catalog, "cup", { ...ANN, points: { 1: 5 } })).rejects.toThrow(/stay as they are/);
  await expect(swapPuzzle(catalog, "cup", 1, ANN)).rejects.toThrow(/stay as they are/);
  expect((await editRound(catalog, "cup", { ...ANN, paperMinutes: 25 })).paperMinutes).toBe(25);
});
