import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { namePiece } from "../../../src/core/words.ts";
import { button } from "../browser.ts";

export * from "../catalog.ts";

/** What version 0.2 stored while it was played, with the day's puzzles and the links that it was played on. */
export const RELEASED = JSON.parse(readFileSync("test/fixtures/browser-storage-0.2.json"));

export const cell = (k) => `main [data-cell="${k}"]`;
export const inTray = (piece) => `.tray [aria-label^="Piece ${namePiece(piece)}:"]`;
export const readLabel = (page, k) => page.locator(cell(k)).getAttribute("aria-label");

/** For what another tab or a worker brings about. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export async function winWithSpoilers(page) {
  await page.getByLabel("Spoiler mode").check();
  const next = button(page, "Do it").or(page.locator(".won"));
  while (await next.evaluate((found) => found.tagName === "BUTTON")) await button(page, "Do it").click();
}

export async function readDownload(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}
