// Takes the pictures in docs/images from the built app.
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { runCommand } from "../bench/measure.ts";
import { scratchFolder, startServer } from "../bench/server.ts";
import type { PublicPuzzle } from "../src/catalog/public.ts";
import { dayAfter, formatDay } from "../src/core/days.ts";
import { generate } from "../src/index.ts";
import { familyNamed } from "../src/registry.ts";
import { playLink } from "../src/web/state/link.ts";
import { exportBackup } from "../src/web/state/records/backup.ts";
import { identifyPuzzle } from "../src/web/state/records/identity.ts";
import { recordLineup, WIN } from "../src/web/state/records/results.ts";
import { makeStamp } from "../src/web/state/records/stamps.ts";
import { Store } from "../src/web/state/store.ts";

const PAST_DAYS = 12;
const [today, first] = [formatDay(), dayAfter(formatDay(), -PAST_DAYS)];

const db = join(scratchFolder(), "pictures.db");
runCommand(["catalog", "schedule", "--fill", `${PAST_DAYS + 1}`, "--date", first, "--backdate", "--auto", "--db", db]);
const server = await startServer(db);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell" });
const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

const loadDay = async (day: string): Promise<PublicPuzzle[]> =>
  (await (await fetch(`${server.url}api/daily/${day}`)).json()).puzzles;

/** The exported progress of a simulated player, who solved most puzzles of the days before today. */
async function simulateProgress(): Promise<Buffer> {
  const store = new Store();
  for (let [day, count] = [first, 0]; day < today; day = dayAfter(day)) {
    const dailies = await loadDay(day);
    recordLineup(store, day, dailies);
    for (const { puzzle } of dailies.filter(() => ++count % 5 !== 0))
      store.write(WIN, identifyPuzzle(puzzle).id, { seconds: 300, hints: 0, day, stamp: makeStamp(store) });
  }
  return Buffer.from(exportBackup(store));
}
const progress = await simulateProgress();

async function shot(
  hash: string,
  options: BrowserContextOptions,
  act: (page: Page) => Promise<unknown>,
  path?: string,
): Promise<Buffer> {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  await page.clock.install();
  // With its storage kept, the app offers no export.
  await page.addInitScript("navigator.storage.persist = async () => true");
  await page.goto(`${server.url}#/progress`);
  await page.getByLabel("Import progress").setInputFiles({ name: "a.json", mimeType: "text/json", buffer: progress });
  await page.getByText(/^Imported/).waitFor();
  await page.goto(server.url + hash);
  await act(page);
  await page.mouse.move(0, 0);
  return page.screenshot({ path: path && `docs/images/${path}` });
}

await shot(
  "#/atlas/7777+6666",
  { viewport: { width: 1120, height: 740 } },
  (page) =>
    page
      .locator(".chart:has(svg)")
      .first()
      .evaluate((chart) => chart.scrollIntoView({ block: "end" })),
  "atlas.png",
);
await shot(
  "#/",
  { viewport: { width: 1120, height: 740 } },
  (page) => page.locator(".daily").nth(2).waitFor(),
  "today.png",
);
await shot(
  "#/studio",
  { viewport: { width: 1280, height: 760 } },
  async (page) => {
    for (const name of ["Stamp", "Heart", "Done"]) await page.getByRole("button", { name, exact: true }).click();
    await page.getByLabel(/^Stars/).selectOption("3");
    await page.getByRole("button", { name: "Finish" }).click();
    await page.getByRole("button", { name: "Finish again" }).waitFor();
    await page.getByLabel("Solving path").waitFor();
    await page.evaluate("scrollTo(0, 0)");
  },
  "studio.png",
);

const phone = (colorScheme: "light" | "dark"): BrowserContextOptions => ({
  viewport: { width: 390, height: 664 },
  colorScheme,
});
const wang = (await generate("wang", { size: 4, loop: "x", linked: 2, seed: 1 }).next()).value;
const phones = [
  await shot(playLink(wang), phone("light"), async (page) => {
    await page.getByLabel("Spoiler mode").check();
    for (let k = 0; k < 5; k++) await press(page, "Do it");
    await page.getByLabel("Spoiler mode").uncheck();
    for (const name of ["Hint", "More"]) await press(page, name);
    await page.evaluate("scrollTo(0, 0)");
  }),
  await shot(`#/daily/${today}/marupeke`, phone("dark"), async (page) => {
    const [{ puzzle, minutes }] = await loadDay(today);
    const answer = familyNamed(puzzle.family).solve(puzzle);
    if (answer.status !== "solved") throw new Error(answer.reason);
    await page.locator(".cell").first().waitFor();
    await page.clock.runFor(Math.round(45_000 * minutes));
    for (const [cell, mark] of [...(answer.solution as string[]).join("")].entries())
      if (mark !== "#" && !(await page.getByRole("dialog").isVisible()))
        await page.locator(`[data-cell="${cell}"]`).press(mark.toLowerCase());
    await page.getByText("The idea.").waitFor();
  }),
  await shot("#/archive", phone("light"), (page) => page.locator(".month").first().waitFor()),
];
const sheet = await browser.newPage({ viewport: { width: 1210, height: 666 } });
const images = phones.map(
  (png) =>
    `<img style="border:1px solid #999;border-radius:18px" src="data:image/png;base64,${png.toString("base64")}">`,
);
await sheet.setContent(`<body style="margin:0;display:flex;justify-content:space-between">${images.join("")}`);
await sheet.screenshot({ path: "docs/images/phones.png", omitBackground: true });
await browser.close();
await server.stop();
