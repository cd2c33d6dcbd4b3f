import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { call } from "../../test/call.ts";
import { scratch } from "../../test/command.ts";
import { ANN, accepted, made } from "../../test/stock.ts";
import { Catalog } from "../catalog/index.ts";
import { dayAfter, formatDay } from "../core/days.ts";

vi.setSystemTime("2030-01-07T12:00:00Z");

const at = (...names) => join(scratch, ...names);
const day = (k) => dayAfter(formatDay(), k);
const readSite = (name) => JSON.parse(fs.readFileSync(at(name, "api/site")));
const refusal = (says) => ({ status: 2, stderr: expect.stringMatching(says) });

/** Gives the catalog NAME.db a puzzle on each of these days from today. */
async function schedule(name, offsets) {
  const catalog = new Catalog(at(`${name}.db`));
  const ids = await accepted(catalog, await made("marupeke", { size: 6, count: offsets.length, seed: name + offsets }));
  for (const [k, id] of ids.entries()) await catalog.schedule(id, { ...ANN, date: day(offsets[k]), backdate: true });
  await catalog.close();
  return ids;
}
const publish = (site, db = site, flags = "") => call(`publish -o ${site} --db ${db}.db ${flags}`.trim());

test("a site keeps its title and days, and refuses another catalog or none", async () => {
  await schedule("mine", [-1, 0]);
  await schedule("other", [-1, 0]);
  await publish("mine", "mine", "--title Morning");
  expect((await publish("mine")).status).toBe(0);
  const site = readSite("mine");
  expect(site).toMatchObject({ title: "Morning", days: [day(-1), day(0)] });
  expect(await publish("mine", "other")).toMatchObject(refusal(/another catalog/));
  expect(await call("publish -o mine")).toMatchObject(refusal(/--db/));
  expect(await publish("mine", "mine", `--through ${day(-1)}`)).toMatchObject(refusal(/would remove/));
  expect(readSite("mine")).toEqual(site);
});

test("a day goes only when its catalog takes it off, or --through takes back a coming one", async () => {
  const [past, , moved, dropped] = await schedule("days", [-1, 0, 1, 2, 4]);
  await publish("days", "days", `--through ${day(4)}`);
  await publish("days");
  expect(readSite("days").days).toEqual([-1, 0, 1, 2, 4].map(day));
  await call(`catalog retract ${past} --why flawed --db days.db`);
  await call(`catalog schedule ${moved} --date ${day(3)} --db days.db`);
  await call(`catalog unschedule ${dropped} --db days.db`);
  await publish("days");
  expect(readSite("days").days).toEqual([0, 3, 4].map(day));
  await publish("days", "days", "--through today");
  expect(fs.readdirSync(at("days/api/daily"))).toEqual([day(0)]);
});

test.each([
  ["of this version", (text) => text],
  ["without an identity", (text) => text.replace(/.*"puzzlewright-(export|end)\/1".*\n/g, "")],
])("a catalog restored from an older export %s updates its site, and loses no day", async (kind, age) => {
  const name = kind.replaceAll(" ", "-");
  await schedule(name, [-3]);
  const backup = (await call(`catalog export --db ${name}.db`)).stdout;
  await schedule(name, [-2]);
  await publish(name);
  await call(`catalog import - --db ${name}-new.db`, age(backup));
  await schedule(`${name}-new`, [0]);
  expect(await publish(name, `${name}-new`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Kept 1 puzzle/),
  });
  expect(readSite(name).days).toEqual([-3, -2, 0].map(day));
});

test("a site that names no catalog is known by its puzzles", async () => {
  await schedule("old", [0]);
  await schedule("stranger", [0]);
  await publish("old");
  fs.writeFileSync(at("old/api/site"), JSON.stringify({ ...readSite("old"), catalog: undefined }));
  expect(await publish("old", "stranger")).toMatchObject(refusal(/another catalog/));
  expect((await publish("old")).status).toBe(0);
});

test.each([
  ["a catalog", (file) => fs.copyFileSync(at("secret.db"), file)],
  ["a link to one", (file) => fs.symlinkSync(at("secret.db"), file)],
  ["a link to its folder", (file) => fs.symlinkSync(scratch, file)],
  ["an export", (file) => call(["catalog", "export", "--db", "secret.db", "-o", file])],
])("a folder that holds %s is refused", async (name, place) => {
  if (!fs.existsSync(at("secret.db"))) await schedule("secret", [0, 1]);
  fs.mkdirSync(at(name, "deep"), { recursive: true });
  await place(at(name, "deep", "notes"));
  expect(await call(["publish", "-o", name, "--db", "secret.db"])).toMatchObject(refusal(/give away/));
  expect(fs.readdirSync(at(name))).toEqual(["deep"]);
});
