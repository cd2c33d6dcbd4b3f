// Takes the pictures in docs/images from the built app.
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { runCommand } from "../bench/measure.ts";
import { scratchFolder, startServer } from "../bench/server.ts";
import { generate } from "../src/index.ts";
import { playLink } from "../src/web/state/link.ts";

const db = join(scratchFolder(), "pictures.db");
runCommand(["catalog", "schedule", "--fill", "1", "--auto", "--db", db]);
const server = await startServer(db);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

async function shot(
  hash: string,
  options: BrowserContextOptions,
  act: (page: Page) => Promise<unknown>,
  path?: string,
): Promise<Buffer> {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  await page.goto(server.url + hash);
  await act(page);
  await page.mouse.move(0, 0);
  return page.screenshot({ path: path && `docs/images/${path}` });
}

await shot(
  "",
  { viewport: { width: 1120, height: 720 } },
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
  viewport: { width: 390, height: 720 },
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
  await shot("#/solve", phone("dark"), async (page) => {
    await page.getByRole("combobox").selectOption("Atelier: Aquarium (I5)");
    for (const name of ["Show the first press", "Next press"]) await press(page, name);
  }),
  await shot("#/atlas/7777+6666", phone("light"), (page) =>
    page
      .locator(".chart")
      .first()
      .evaluate((chart) => chart.scrollIntoView()),
  ),
];
const sheet = await browser.newPage({ viewport: { width: 1210, height: 722 } });
const images = phones.map(
  (png) =>
    `<img style="border:1px solid #999;border-radius:18px" src="data:image/png;base64,${png.toString("base64")}">`,
);
await sheet.setContent(`<body style="margin:0;display:flex;justify-content:space-between">${images.join("")}`);
await sheet.screenshot({ path: "docs/images/phones.png", omitBackground: true });
await browser.close();
await server.stop();
