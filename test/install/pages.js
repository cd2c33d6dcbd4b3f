// What the checks of an installed package do in Chromium.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { preview } from "vite";

const MAX_HINT_PRESSES = 500;

/** Gives `use` a page, and fails if the page reports any error. */
export async function withPage(use) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  try {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

/** Gives `use` the URL of a plain file server for the folder. */
export async function withFileServer(outDir, use) {
  const server = await preview({ build: { outDir }, preview: { host: "127.0.0.1", port: 0 }, appType: "mpa" });
  try {
    await use(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

export async function winByHints(board) {
  const [hint, won] = [board.locator(".tools .primary"), board.locator(".won")];
  for (let presses = 0; presses < MAX_HINT_PRESSES && !(await won.isVisible()); presses++) {
    await hint.press("Enter");
    await board.locator(".working").waitFor({ state: "detached" });
  }
  assert.match(await won.innerText(), /^Solved/);
}
