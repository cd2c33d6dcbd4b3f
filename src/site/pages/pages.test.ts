import * as fs from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { afterAll, expect, test, vi } from "vitest";
import { call } from "../../../test/call.ts";
import { scratch } from "../../../test/command.ts";
import { ANN, accepted, made, makeTrio } from "../../../test/stock.ts";
import { Catalog } from "../../catalog/index.ts";
import { ThreadPool } from "../../jobs/threads.ts";
import { createApp } from "../../server/app.ts";
import { makeAppFiles } from "../app-files.ts";
import { findDayPage } from "../description.ts";

// It is the evening of the 7th in the site's zone.
vi.setSystemTime("2030-01-08T02:00:00Z");

const [PAST, TODAY, COMING] = ["2030-01-05", "2030-01-07", "2030-01-08"];
const NAMES = { title: "<Tea & ]]> Grids>", address: "https://example.com/my&grid/" };
const MARKUP = '</p><img src=x>"$&';

const catalog = new Catalog(join(scratch, "pages.db"));
afterAll(() => catalog.close());
await catalog.setTimeZone("America/Los_Angeles");
const [grids, trio] = [await made("marupeke", { size: 5, count: 2 }), await makeTrio("pages")];
const names = ["Bygone", "Tomorrow's secret", MARKUP, "Flawed", "Box"];
const ids = await accepted(
  catalog,
  [...grids, ...trio].map((puzzle, k) => ({ ...puzzle, name: names[k] })),
);
for (const [k, id] of ids.entries())
  await catalog.schedule(id, { ...ANN, date: [PAST, COMING][k] ?? TODAY, backdate: true });

const app = createApp(catalog, {}, { ...NAMES, rate: 1, files: makeAppFiles(NAMES), painter: new ThreadPool(1) });
const at = (path) => join(scratch, "pages", path);
const read = (path) => fs.readFileSync(at(path));
const listFiles = () => fs.readdirSync(at(""), { recursive: true }).filter((path) => fs.statSync(at(path)).isFile());
const listPages = () => listFiles().filter((path) => /^(day|feed|sitemap)/.test(path));
const publish = (...flags) => call(["publish", "-o", "pages", "--db", "pages.db", ...flags]);
const openPage = (day) => parseHTML(`${read(`day/${day}/index.html`)}`).document;
const findPicture = (day) => openPage(day).querySelector('[property="og:image"]').content.replace(NAMES.address, "");

await publish("--title", NAMES.title, "--address", NAMES.address, "--through", COMING);

test("a day's page has its title, description, picture and puzzles, and its users' words as text", () => {
  const page = openPage(TODAY);
  const findAll = (selector, read) => [...page.querySelectorAll(selector)].map(read);
  expect(page.querySelector('[property="og:title"]').content).toBe(`Monday, 7 January 2030 · ${NAMES.title}`);
  expect(page.querySelector('[name="description"]').content).toMatch(/Marupeke \(\d stars?\), Wang .* and Mora Jai/);
  expect(findAll(".credit", ({ textContent }) => textContent)).toEqual(names.slice(2));
  expect(findAll("figure svg title", ({ textContent }) => textContent)[0]).toContain(trio[0].rows.join(", "));
  expect(findAll(".turns a", ({ href }) => href)).toEqual([`../${PAST}/`]);
  expect(page.querySelector("script, main img")).toBeNull();
  const png = read(findPicture(TODAY));
  expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
  expect(read("day/latest.png").equals(png)).toBe(true);
});

test("no page, list or link has anything of a coming day", async () => {
  const site = JSON.parse(read("api/site"));
  expect(site.days.map((day) => findDayPage(site, day))).toEqual(
    [PAST, TODAY].map((day) => `${NAMES.address}day/${day}/`).concat(undefined),
  );
  for (const path of listPages()) expect(`${path} ${read(path)}`).not.toMatch(/2030-01-08|secret/);
  expect(`${read("sitemap.xml")}`.match(/day\/[\d-]+/g)).toEqual([`day/${PAST}`, `day/${TODAY}`]);
  expect(`${read("feed.xml")}`.match(/(?<=<updated>)[^<]+/g)).toEqual(
    [TODAY, TODAY, PAST].map((day) => `${day}T08:00:00.000Z`),
  );
  expect(`${read("feed.xml")}`).not.toMatch(/]]>|&(?!#)/);
  for (const path of [`day/${COMING}`, `day/${COMING}/`, findPicture(TODAY).replace(TODAY, COMING), "day/soon/"])
    expect((await app.request(`/${path}`)).status).toBe(404);
});

test("a server gives the same files, and a 304 with the headers of its 200", async () => {
  const headers = { "Accept-Encoding": "gzip" };
  const describe = (answer) => ["ETag", "Vary", "Cache-Control"].map((name) => answer.headers.get(name));
  for (const path of [...listPages(), "index.html", "assets/icon.svg"]) {
    const url = `/${path.replace("index.html", "")}`;
    expect(read(path).equals(Buffer.from(await (await app.request(url)).arrayBuffer())), path).toBe(true);
    const first = await app.request(url, { headers });
    const again = await app.request(url, { headers: { ...headers, "If-None-Match": first.headers.get("ETag") } });
    expect([again.status, ...describe(again)]).toEqual([304, ...describe(first).map((value) => value ?? "set")]);
  }
  const readPolicy = async (path) => (await app.request(path)).headers.get("Cross-Origin-Resource-Policy");
  expect([await readPolicy("/day/latest.png"), await readPolicy("/api/site")]).toEqual(["cross-origin", "same-origin"]);
  expect((await app.request(`/day/${TODAY}`)).headers.get("Location")).toBe(`${TODAY}/`);
});

test("an update draws only what has changed, and leaves nothing of a retracted puzzle", async () => {
  const draw = vi.spyOn(ThreadPool.prototype, "run");
  await publish();
  expect(draw).not.toHaveBeenCalled();
  const gone = [`day/${PAST}/`, findPicture(PAST), findPicture(TODAY)];
  for (const id of [ids[0], ids[3]]) await catalog.retract(id, { ...ANN, why: "a flaw" });
  await publish();
  expect(draw).toHaveBeenCalledTimes(1);
  for (const path of listPages()) expect(`${read(path)}`).not.toMatch(/2030-01-05|Flawed|Wang \(/);
  for (const path of gone)
    expect([fs.existsSync(at(path)), (await app.request(`/${path}`)).status]).toEqual([false, 404]);
});

test("a running server follows a change of zone, and a site keeps a day that came before it was told", async () => {
  const moveTo = (zone) => call(`catalog schedule --time-zone ${zone} --db pages.db`);
  await moveTo("Asia/Tokyo");
  expect((await app.request(`/day/${COMING}/`)).status).toBe(200);
  await publish();
  const [next] = await accepted(catalog, await made("marupeke", { size: 4 }));
  await catalog.schedule(next, { ...ANN, date: "2030-01-09" });
  await publish("--through", "tomorrow");
  expect((await moveTo("Pacific/Honolulu")).stderr).toMatch(/Today is 2030-01-08: it is still 2030-01-07 there/);
  vi.setSystemTime("2030-01-08T16:00:00Z");
  await publish();
  expect(JSON.parse(read("api/site"))).toMatchObject({
    timeZone: "Pacific/Honolulu",
    reached: "2030-01-09",
    shortDays: [TODAY, COMING],
  });
});
