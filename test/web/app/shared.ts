import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { dayAfter, formatDay } from "../../../src/core/days.ts";
import { generate } from "../../../src/index.ts";
import { run, scratch, serve } from "../../command.ts";
import { button } from "../browser.ts";

export const MARKUP = `</title><img src=x onerror=alert(1)>"'$&`;
export const DB = ["--db", "web.db"];
export const [YESTERDAY, TODAY, TOMORROW] = [-1, 0, 1].map((days) => dayAfter(formatDay(), days));

/** What version 0.2 stored while it was played, with the day's puzzles and the links that it was played on. */
export const RELEASED = JSON.parse(readFileSync(new URL("../../fixtures/browser-storage-0.2.json", import.meta.url)));

// Three days of small puzzles, which are quick to make and to win.
const puzzles = [];
for (const [family, options] of Object.entries({ marupeke: { size: 5 }, wang: { size: 3 }, morajai: { depth: 4 } }))
  for await (const puzzle of generate(family, { ...options, count: 3, seed: "web" }))
    puzzles.push(JSON.stringify(puzzle));
const ids = run(["catalog", "add", "-", "--json", "--threads", "1", ...DB], puzzles.join("\n")).json.map(
  ({ id }) => id,
);
run(["catalog", "accept", ...ids, ...DB]);
run(["catalog", "schedule", ...ids, "--date", YESTERDAY, "--backdate", ...DB]);
// A catalog for the tests that publish and retract.
copyFileSync(join(scratch, "web.db"), join(scratch, "static.db"));

export const server = await serve([...DB, "--title", MARKUP, "--rate", "100"]);
afterAll(() => server.stop());

export const cell = (k) => `main [data-cell="${k}"]`;
export const inTray = (piece) => `.tray [aria-label^="Piece ${piece}:"]`;
export const readLabel = (page, k) => page.locator(cell(k)).getAttribute("aria-label");

/** For what another tab or a worker brings about. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

export async function winWithSpoilers(page) {
  await page.getByLabel("Spoiler mode").check();
  const next = button(page, "Do it").or(page.locator(".won"));
  while (await next.evaluate((found) => found.tagName === "BUTTON")) await button(page, "Do it").click();
}

export async function readDownload(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}
