// Follows each guide of the installed manual in a folder of its own, checks the output that it shows, and uses what it
// made, in Chromium where that is a page. It runs in the folder that the package was installed in, and follows only the
// guides that its arguments name, if there are any. See scripts/check-install.sh.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { checkOutput, commandFor, listExamples } from "./examples.js";
import { winByHints, withFileServer, withPage } from "./pages.js";

const GUIDES = "node_modules/puzzlewright/docs/guides";
const read = (folder, name) => readFileSync(join(folder, name), "latin1");
const countPages = (folder, name) => read(folder, name).match(/\/Type \/Page\b/g).length;

/** What each guide must leave in its folder. */
const OUTCOMES = {
  "idea.md": (folder) => {
    assert.match(read(folder, "rings.png"), /^.PNG/);
    assert.equal(countPages(folder, "ring.pdf"), 1);
  },
  "daily-site.md": (folder, page) =>
    withFileServer(join(folder, "site"), async (url) => {
      await page.goto(url);
      for (const text of ["Morning Grid", "Marupeke", "Wang", "Mora Jai"]) await page.getByText(text).first().waitFor();
    }),
  "round.md": (folder) => {
    assert.match(read(folder, "standings.csv"), /^1,Ann,/m);
    for (const paper of ["instructions", "booklet", "key"]) assert.ok(countPages(folder, `${paper}.pdf`) > 0);
  },
  "book.md": (folder) => {
    assert.ok(countPages(folder, "book.pdf") >= 24);
    assert.equal(countPages(folder, "cover.pdf"), 1);
  },
  "library.md": async (folder, page) => {
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    await winByHints(page.locator("puzzle-board"));
    await page.getByText(/^Well done! Hints used: \d+$/).waitFor();
  },
  "census.md": (folder) => {
    assert.match(read(folder, "grades.csv"), /^deepest\.txt:1,,morajai,[^,]+:\.,graded,.*,67,/m);
    assert.match(read(folder, "atlas.parquet"), /^PAR1.*PAR1$/s);
  },
};

/** Starts a block that serves until it is stopped, in a process group of its own. Gives the function that stops it. */
async function startServer(example, place) {
  const server = spawn(...commandFor(example), { ...place, detached: true });
  const closed = once(server, "close");
  let printed = "";
  const listening = new Promise((resolve) =>
    server.stdout.on("data", (chunk) => {
      printed += chunk;
      if (printed.includes("http")) resolve();
    }),
  );
  await Promise.race([listening, closed]);
  assert.equal(server.exitCode, null, `the server did not start: ${printed}`);
  return async () => {
    process.kill(-server.pid);
    await closed;
    checkOutput(example, printed);
  };
}

async function enterContest(page, link) {
  await page.goto(link);
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("button", { name: "Start my clock" }).click();
  await page.getByRole("timer", { name: "Time left" }).waitFor();
  await page.goto("about:blank");
}

async function follow(guide, page) {
  const folder = mkdtempSync(resolve("guide-"));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const PATH = resolve("node_modules/.bin") + delimiter + process.env.PATH;
  const place = { cwd: folder, env: { ...process.env, PATH, XDG_DATA_HOME: folder }, encoding: "utf8" };
  let contestLink;
  let stopServer;
  try {
    for (const example of listExamples(readFileSync(join(GUIDES, guide), "utf8"))) {
      if (example.code.startsWith("npx puzzlewright serve")) {
        stopServer = await startServer(example, place);
        if (contestLink) await enterContest(page, contestLink);
        continue;
      }
      const { status, stdout, stderr } = spawnSync(...commandFor(example), place);
      assert.equal(status, 0, `${guide}: ${example.code}\n${stdout}${stderr}`);
      checkOutput(example, stdout);
      contestLink ??= /http\S+#\/contest\S+/.exec(stdout)?.[0];
    }
  } finally {
    await stopServer?.();
  }
  await OUTCOMES[guide](folder, page);
  console.log(`Works: ${guide}`);
}

assert.deepEqual(readdirSync(GUIDES).sort(), Object.keys(OUTCOMES).sort());
await withPage(async (page) => {
  for (const guide of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(OUTCOMES))
    await follow(guide, page);
});
