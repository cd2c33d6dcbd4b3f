import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { call } from "../../../test/call.ts";
import { scratch } from "../../../test/command.ts";
import { ANN, accepted, all, made } from "../../../test/stock.ts";
import { dayAfter, startOfDay, startOfTomorrow, todayOf } from "../../core/days.ts";
import { openDatabase } from "../../store/database.ts";
import { MIGRATIONS } from "../../store/migrations.ts";
import { Catalog, competitionSet, createContest, exportCatalog, importCatalog } from "../index.ts";
import { PublicView } from "../public.ts";
import { checkFreeFor } from "../secrecy.ts";
import { moveClock, readTimeZone } from "./clock.ts";

const [WEST, EAST] = ["America/Los_Angeles", "Pacific/Kiritimati"];
const DAYS = ["2030-01-06", "2030-01-07", "2030-01-08"];
const puzzles = await made("marupeke", { size: 5, stars: 1, count: DAYS.length });

/** A catalog with a puzzle on each of the days, whose time the test sets. */
async function open(now, days = DAYS) {
  const time = { now };
  const catalog = new Catalog(":memory:", { clock: () => new Date(time.now) });
  const ids = await accepted(catalog, puzzles.slice(0, days.length));
  for (const [k, date] of days.entries()) await catalog.schedule(ids[k], { ...ANN, date, backdate: true });
  return { catalog, time, ids, listPublic: () => new PublicView(catalog).days() };
}

test.each([
  [WEST, "2030-03-10", "2030-03-10T08:00"],
  [WEST, "2030-03-11", "2030-03-11T07:00"],
  ["Asia/Kathmandu", "2030-01-01", "2029-12-31T18:15"],
  [EAST, "2030-01-01", "2029-12-31T10:00"],
  // Here the clocks went from 00:00 to 01:00, and in April from 00:00 back to 23:00.
  ["America/Santiago", "2023-09-03", "2023-09-03T04:00"],
  ["America/Santiago", "2023-04-02", "2023-04-02T04:00"],
])("in %s, %s begins at %s UTC", (timeZone, day, utc) => {
  const start = new Date(`${utc}Z`);
  expect(startOfDay(day, timeZone)).toEqual(start);
  expect([-1, 0].map((step) => todayOf({ timeZone }, new Date(+start + step)))).toEqual([dayAfter(day, -1), day]);
});

test("a zone is named by its place", () => {
  expect(["europe/berlin ", "Europe/Kyiv", "utc"].map(readTimeZone)).toEqual(["Europe/Berlin", "Europe/Kyiv", "UTC"]);
  for (const typed of ["", "Mars/Olympus", "SystemV/AST4"]) expect(() => readTimeZone(typed)).toThrow(/IANA/);
  for (const typed of ["BST", "cest", "+01:00", "-8", "UTC+1", "GMT -8"])
    expect(() => readTimeZone(typed)).toThrow(/abbreviation or an offset/);
  for (const typed of ["los angeles", "America/Los_Angelos"]) expect(() => readTimeZone(typed)).toThrow(WEST);
});

test("whatever moves a site makes, today never goes back, and a day that loses time is noted", () => {
  const days = Array.from({ length: 14 }, (_, k) => dayAfter("2030-03-05", k));
  const zone = fc.constantFrom("UTC", WEST, EAST, "Pacific/Pago_Pago", "Asia/Kolkata");
  fc.assert(
    fc.property(fc.array(fc.tuple(zone, fc.nat(30 * 60)), { maxLength: 6 }), (moves) => {
      let [clock, now] = [{ timeZone: "UTC" }, new Date("2030-03-08")];
      for (const [timeZone, minutes] of moves) {
        now = new Date(+now + minutes * 60_000);
        const [today, end] = [todayOf(clock, now), startOfTomorrow(clock, now)];
        clock = moveClock(clock, timeZone, days, now);
        expect(todayOf(clock, now) >= today).toBe(true);
        if (todayOf(clock, new Date(end - 1)) > today) expect(clock.shortDays).toContain(today);
      }
    }),
  );
});

test("going west keeps a public day, also in a restored catalog, and the next begins at the new midnight", async () => {
  const { catalog, time, listPublic } = await open("2030-01-07T02:00Z");
  await catalog.setTimeZone(WEST);
  const restored = (await open(time.now, [])).catalog;
  await importCatalog(restored, await all(exportCatalog(catalog)), { threads: 1 });
  expect([restored.timeZone, restored.today]).toEqual([WEST, DAYS[1]]);
  for (const [now, count] of Object.entries({ "07T02:00": 2, "08T07:59": 2, "08T08:00": 3 })) {
    time.now = `2030-01-${now}Z`;
    expect(await listPublic()).toEqual(DAYS.slice(0, count));
  }
});

test("with nothing public, a catalog takes the new zone's date at once", async () => {
  const { catalog } = await open("2030-01-07T02:00Z", []);
  await catalog.setTimeZone(WEST);
  expect(catalog.today).toBe(DAYS[0]);
});

test("going east notes the days that it cuts short", async () => {
  const { catalog, listPublic } = await open("2030-01-07T12:00Z");
  await catalog.setTimeZone(EAST);
  expect([await listPublic(), catalog.siteClock.shortDays]).toEqual([DAYS, DAYS.slice(1)]);
});

test.each([
  [WEST, "2030-01-08T02:00Z", "unschedule", 1],
  [EAST, "2030-01-07T12:00Z", "undo", 0],
])("in %s at %s, the site's date tells whether a puzzle was seen", async (zone, now, step, secrets) => {
  const { catalog, time, ids } = await open("2030-01-07T09:00Z");
  await catalog.setTimeZone(zone);
  time.now = now;
  await catalog[step](ids[2], ANN);
  expect((await competitionSet(catalog)).entries).toHaveLength(secrets);
});

test("a contest's puzzle stays out of books until the contest is over, though the site's date is ahead of UTC", async () => {
  const { catalog, time } = await open("2030-01-07T12:00Z", []);
  await catalog.setTimeZone(EAST);
  const [id] = await accepted(catalog, puzzles.slice(0, 1));
  await catalog.reserve(id, { ...ANN, book: "cup" });
  await createContest(catalog, "cup", { minutes: 60, closes: "2030-01-07T20:00Z" });
  await expect(checkFreeFor(catalog.database, id, "chapter", catalog)).rejects.toThrow(/contest/);
  time.now = "2030-01-07T20:00Z";
  await checkFreeFor(catalog.database, id, "chapter", catalog);
});

test.each(["--fill soon", "--days 0", "--date 2030-13-01", "--fill --family chess"])(
  "with %s, a time zone is not set",
  async (flags) => {
    const { status } = await call(`catalog schedule --time-zone ${EAST} ${flags} --db unset.db`);
    expect([status, existsSync(join(scratch, "unset.db"))]).toEqual([2, false]);
  },
);

test("a time zone for a catalog without puzzles names its file, in case another was meant", async () => {
  expect((await call(`catalog schedule --time-zone ${EAST} --db mistyped.db`)).stderr).toMatch(/mistyped\.db has no/);
});

test("a database from before time zones is in UTC, and still knows which puzzles were seen", async () => {
  const file = join(scratch, "before-zones.db");
  const old = openDatabase(file, { migrations: MIGRATIONS.slice(0, 7) });
  for (const [id, left] of Object.entries({ unseen: "2030-01-06T23:59:00Z", seen: "2030-01-07T00:00:00Z" })) {
    const entry = { id, family: "wang", status: "accepted", private: 0, seal: "", submitted: "{}" };
    await old.insertInto("entry").values(entry).execute();
    const steps = [
      { entry: id, who: "Ann", status: "published", at: "2030-01-01T00:00:00Z", why: "for 2030-01-07" },
      { entry: id, who: "Ann", status: "accepted", at: left, why: "" },
    ];
    await old.insertInto("decision").values(steps).execute();
  }
  await old.destroy();
  const catalog = new Catalog(file);
  expect(catalog.timeZone).toBe("UTC");
  expect(await catalog.database.selectFrom("disclosure").select("entry").execute()).toEqual([{ entry: "seen" }]);
  await catalog.close();
});
