// Bundles app/ with esbuild and with Vite, neither of them configured, and runs both bundles and the example page in
// Chromium. It runs in the folder that the package was installed in. See scripts/check-install.sh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { winByHints, withFileServer, withPage } from "./pages.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const runTool = (name, line) => execFileSync(inRepository(`node_modules/.bin/${name}`), line.split(" "));

async function checkBundle(page, outDir) {
  await withFileServer(outDir, async (url) => {
    await page.goto(url);
    const all = { marupeke: true, wang: true, morajai: true };
    assert.deepEqual(await page.evaluate("makeAndVerify()"), all);
    assert.deepEqual(await page.evaluate("makeInWorker()"), all);
    await winByHints(page.locator("puzzle-board"));
  });
  console.log(`Works: ${outDir}`);
}

async function checkExample(page) {
  await page.goto(pathToFileURL("node_modules/puzzlewright/examples/embed/index.html").href);
  for (const board of await page.locator("puzzle-board").all()) await winByHints(board);
  await page.getByText("Solved so far: marupeke, wang, morajai.").waitFor();
  console.log("Works: the example page");
}

runTool("esbuild", "app/main.js app/worker.js --bundle --outdir=esbuild-bundle --log-level=warning");
cpSync("app/index.html", "esbuild-bundle/index.html");
runTool("vite", "build app --outDir ../vite-bundle --logLevel error");

await withPage(async (page) => {
  await checkBundle(page, "esbuild-bundle");
  await checkBundle(page, "vite-bundle");
  await checkExample(page);
});
