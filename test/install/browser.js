// Bundles app/ with esbuild and with Vite, neither of them configured, and runs both bundles and the example page in
// Chromium. It runs in the folder that the package was installed in. See scripts/check-install.sh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const runTool = (name, line) => execFileSync(inRepository(`node_modules/.bin/${name}`), line.split(" "));
const MAX_HINT_PRESSES = 500;

async function winByHints(board) {
  const [hint, won] = [board.locator(".tools .primary"), board.locator(".won")];
  for (let presses = 0; presses < MAX_HINT_PRESSES && !(await won.isVisible()); presses++) {
    await hint.press("Enter");
    await board.locator(".working").waitFor({ state: "detached" });
  }
  assert.match(await won.innerText(), /^Solved/);
}

async function checkBundle(page, outDir) {
  const server = await preview({ build: { outDir }, preview: { host: "127.0.0.1", port: 0 }, appType: "mpa" });
  try {
    await page.goto(server.resolvedUrls.local[0]);
    const all = { marupeke: true, wang: true, morajai: true };
    assert.deepEqual(await page.evaluate("makeAndVerify()"), all);
    assert.deepEqual(await page.evaluate("makeInWorker()"), all);
    await winByHints(page.locator("puzzle-board"));
  } finally {
    await server.close();
  }
  console.log(`Works: ${outDir}`);
}

async function checkExample(page) {
  const example = resolve("node_modules/puzzlewright/examples/embed");
  cpSync(inRepository("examples/embed"), example, { recursive: true });
  await page.goto(pathToFileURL(`${example}/index.html`).href);
  for (const board of await page.locator("puzzle-board").all()) await winByHints(board);
  await page.getByText("Solved so far: marupeke, wang, morajai.").waitFor();
  console.log("Works: the example page");
}

runTool("esbuild", "app/main.js app/worker.js --bundle --outdir=esbuild-bundle --log-level=warning");
cpSync("app/index.html", "esbuild-bundle/index.html");
runTool("vite", "build app --outDir ../vite-bundle --logLevel error");

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
try {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await checkBundle(page, "esbuild-bundle");
  await checkBundle(page, "vite-bundle");
  await checkExample(page);
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
}
