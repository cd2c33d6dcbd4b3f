// Runs each walk-through of the installed manual in a folder of its own, and uses what it made, in Chromium where
// that is a page. It runs in the folder that the package was installed in. See scripts/check-install.sh.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { winByHints, withFileServer, withPage } from "./pages.js";

const SHELL = ["-euo", "pipefail", "-c"];
const read = (folder, name) => readFileSync(join(folder, name), "latin1");
const countPages = (folder, name) => read(folder, name).match(/\/Type \/Page\b/g).length;

/** What each walk-through must leave in its folder, by its heading. */
const OUTCOMES = {
  "A daily site": (folder, page) =>
    withFileServer(join(folder, "site"), async (url) => {
      await page.goto(url);
      for (const text of ["Morning Grid", "Marupeke", "Wang", "Mora Jai"]) await page.getByText(text).first().waitFor();
    }),
  "A contest": (folder) => {
    assert.match(read(folder, "standings.csv"), /^1,Ann,/m);
    assert.ok(countPages(folder, "winter.pdf") > 1);
  },
  "A book": (folder) => {
    assert.ok(countPages(folder, "book.pdf") >= 24);
    assert.equal(countPages(folder, "cover.pdf"), 1);
  },
  "An embedded board": async (folder, page) => {
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    await winByHints(page.locator("puzzle-board"));
    await page.getByText(/^Well done! Hints used: \d+$/).waitFor();
  },
  "A question of the census": (folder) => {
    assert.match(read(folder, "grades.csv"), /^deepest\.txt:1,,morajai,[^,]+:\.,graded,.*,67,/m);
    assert.match(read(folder, "atlas.parquet"), /^PAR1.*PAR1$/s);
  },
};

/** Starts a block that serves until it is stopped, in a process group of its own. Gives the function that stops it. */
async function startServer(code, place) {
  const server = spawn("bash", [...SHELL, code], { ...place, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  await Promise.race([once(server.stdout, "data"), closed]);
  assert.equal(server.exitCode, null, "the server did not start");
  return () => process.kill(-server.pid) && closed;
}

async function enterContest(page, link) {
  await page.goto(link);
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("button", { name: "Start my clock" }).click();
  await page.getByRole("timer", { name: "Time left" }).waitFor();
  await page.goto("about:blank");
}

async function follow(section, page) {
  const [heading] = section.split("\n");
  const folder = mkdtempSync(resolve("walkthrough-"));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const place = { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder }, encoding: "utf8", stdio: "pipe" };
  let printed = "";
  let stopServer;
  try {
    for (const [, language, code] of section.matchAll(/^```(sh|js)\n(.*?)^```/gms)) {
      if (language === "js") printed += execFileSync(process.execPath, ["--input-type=module", "-e", code], place);
      else if (!code.startsWith("npx puzzlewright serve")) printed += execFileSync("bash", [...SHELL, code], place);
      else {
        stopServer = await startServer(code, place);
        await enterContest(page, /http\S+/.exec(printed)[0]);
      }
    }
  } finally {
    await stopServer?.();
  }
  await OUTCOMES[heading]?.(folder, page);
  console.log(`Works: ${heading}`);
  return heading;
}

const sections = readFileSync("node_modules/puzzlewright/docs/walkthroughs.md", "utf8").split(/^## /m).slice(1);
const unseen = new Set(Object.keys(OUTCOMES));
await withPage(async (page) => {
  for (const section of sections) unseen.delete(await follow(section, page));
});
assert.deepEqual([...unseen], [], "the manual lacks these walk-throughs");
