import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { dayAfter, formatDay } from "../../src/core/days.ts";
import { run, scratch, serve, TOKEN } from "../command.ts";
import { browser, button, expectSound, SCREENS, visit } from "./browser.ts";

const MARKUP = `</title><img src=x onerror=alert(1)>"'$&`;
const DB = ["--db", "web.db"];
const YESTERDAY = dayAfter(formatDay(), -1);
for (const { id, status } of run(["catalog", "schedule", "--fill", "3", "--date", YESTERDAY, "--auto", "--json", ...DB])
  .json) {
  if (status !== "published") run(["catalog", "accept", id, ...DB]);
}
const server = await serve([...DB, "--title", MARKUP]);
afterAll(() => server.stop());

async function winWithSpoilers(page) {
  await page.getByLabel("Spoiler mode").check();
  while (
    await button(page, "Do it")
      .or(page.locator(".won"))
      .evaluate((found) => found.tagName === "BUTTON")
  )
    await button(page, "Do it").click();
}

/** A server that knows only files, with the site under a sub-path. */
async function fileServer(folder) {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
  };
  const files = createServer(async (request, response) => {
    const path = /^\/my\/grid\/(.*)/.exec(request.url)?.[1].replace(/^$/, "index.html") ?? "none";
    const data = await readFile(join(scratch, folder, path)).catch(() => undefined);
    response
      .writeHead(data ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" })
      .end(data);
  });
  await once(files.listen(0, "127.0.0.1"), "listening");
  const stop = () => void files.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${files.address().port}/my/grid/`, stop };
}

describe.runIf(browser)("in Chromium", () => {
  test("a day shows stars and minutes, says if a puzzle is not fair, and copes with having no stars", async () => {
    const page = await visit(server.url);
    const [first] = (await server.call("daily/today")).body.puzzles;
    const puzzles = [
      { ...first, id: "rated", stars: 3, minutes: 12.2 },
      { ...first, id: "unfair", stars: null, minutes: 30 },
      { ...first, id: "old", stars: undefined, level: "hard", minutes: 0.4 },
    ];
    await page.route("**/api/daily/*", (route) => route.fulfill({ json: { puzzles } }));
    await page.reload();
    for (const name of ["3 stars, about 12 minutes", "not fair, about 30 minutes", "hard, under a minute"])
      await page.getByRole("img", { name, exact: true }).waitFor();
    await expectSound(page);
  });

  test("Today loads under 120 kB of compressed script, under the setter's title", async () => {
    const page = await visit(server.url);
    await page.locator(".daily").nth(2).waitFor();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => name.endsWith(".js")),
    );
    const sizes = await Promise.all(
      scripts.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
    );
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(120_000);
    expect([await page.title(), await page.locator(".brand").textContent()]).toEqual([MARKUP, MARKUP]);
  });

  test.each(Object.keys(SCREENS))(
    "every page is sound on a %s",
    async (screen) => {
      const page = await visit(server.url, SCREENS[screen]);
      const pages = {
        "": ".daily",
        archive: ".month",
        "learn/wang": ".tray",
        boxes: ".shelf",
        "boxes/challenges": "text=Challenge 50",
        review: "form",
      };
      for (const [path, sign] of Object.entries(pages)) {
        await page.goto(`${server.url}#/${path}`);
        await page.locator(sign).first().waitFor();
        await expectSound(page);
      }
      await page.goto(`${server.url}#/atlas`);
      await page.getByLabel("Overlay another box").check();
      await page.getByText("agree from depth 30 on").waitFor();
      await page.getByLabel("Zoom from depth").fill("40");
      await expectSound(page);
      await page.getByRole("link", { name: "Depth 57" }).click();
      await page.getByText("par 57").waitFor();
      await page.goto(`${server.url}#/studio`);
      for (const family of ["Marupeke", "Wang", "Mora Jai"]) {
        await button(page, family).click();
        await page.locator("details").evaluateAll((all) => all.map((one) => (one.open = true)));
        await page.getByLabel(/^Level/).selectOption("easy");
        await button(page, "Generate a puzzle").click();
        await page.getByText("The solution, step by step").click();
        await button(page, "Next step").click();
        await expectSound(page);
      }
    },
    300_000,
  );

  test.each(["marupeke", "wang", "morajai"])("the lesson of %s can be won", async (family) => {
    const page = await visit(`${server.url}#/learn/${family}`);
    await winWithSpoilers(page);
    expect(await page.locator(".won").textContent()).toMatch(/^Solved/);
  });

  test("a painted Wang set is judged at once, and shows its periods", async () => {
    const page = await visit(`${server.url}#/studio`);
    await button(page, "Wang").click();
    await page
      .locator(".painting .cell")
      .nth(4)
      .click({ position: { x: 4, y: 40 } });
    await page.getByRole("heading", { name: "Not proper" }).waitFor();
    expect(await page.locator(".painting .cell").nth(3).getAttribute("aria-label")).toBe("(0,1): 0, 1, 0, 0");
    await page.locator("summary", { hasText: "Periods" }).click();
    await button(page, "Tell how a set of Wang tiles repeats").click();
    expect(await page.locator("pre").textContent()).toMatch(/Horizontal period: 1/);
  });

  test.each([
    ["desktop", "X#.O/..../X.O./...O", "Accept"],
    ["phone", "O.#X/..../.O.X/O...", "Accept the duplicate"],
  ])(
    "on a %s a puzzle goes from the Studio through review to Today, with its markup as text",
    async (screen, text, accept) => {
      const page = await visit(`${server.url}#/studio`, SCREENS[screen], /401/);
      await page.getByLabel("As text").fill(text);
      await page.getByRole("heading", { name: /^Proper/ }).waitFor();
      await page.getByText("Submit it to this site").click();
      await page.getByLabel("Title").fill(MARKUP);
      await page.getByLabel("Your name").fill(`${screen} ${MARKUP}`);
      await page.getByLabel("It is mine to give").check();
      await button(page, "Submit privately").click();
      await page.getByText("waiting for review").waitFor();

      await page.getByRole("link", { name: "Review desk" }).click();
      for (const token of ["wrong", TOKEN]) {
        await page.getByLabel("Token").fill(token);
        await button(page, "Open the desk").click();
        if (token === "wrong") await page.getByText("missing or wrong").waitFor();
      }
      await button(page, "Play-test").click();
      expect(await page.locator(".case figure").count()).toBe(accept === "Accept" ? 1 : 2);
      await expectSound(page);
      await button(page, accept).click();
      await page.getByText("Accepted:").waitFor();
      await button(page, "Sets").click();
      await page.locator(".shelf", { hasText: MARKUP }).waitFor();
      await expectSound(page);
      await button(page, "Calendar").click();
      await page.getByRole("button", { name: `Marupeke on ${formatDay()}` }).click();
      await button(page, "Replace with this").click();
      await page.getByText("No other accepted puzzle").waitFor();
      await expectSound(page);

      await page.getByRole("link", { name: "Today" }).click();
      expect(await page.locator(".daily .credit").textContent()).toBe(`${MARKUP}, by ${screen} ${MARKUP}`);
    },
  );

  test("the published site plays from a file server, under a sub-path and offline, and keeps a streak", async () => {
    run([
      "publish",
      "-o",
      "site",
      ...DB,
      "--title",
      "Morning Grid",
      "--address",
      "https://example.com/grid",
      "--through",
      dayAfter(formatDay()),
    ]);
    const files = await fileServer("site");
    const page = await visit(files.url, {
      ...SCREENS.phone,
      serviceWorkers: "allow",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    files.stop();
    await page.reload();
    await page.getByRole("link", { name: "Play Mora Jai", exact: true }).click();
    await winWithSpoilers(page);
    await button(page, "Share result").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Morning Grid \S+\n✓ Mora Jai: .*par \d+, \d+ hints\nhttps:\/\/example\.com\/grid\/#\/day\/\S+$/,
    );
    await page.getByRole("link", { name: "Today" }).click();
    await page.getByText("Streak: 1 day").waitFor();
    await page.getByRole("link", { name: "Archive" }).click();
    await page.locator(".month a").first().waitFor();
    expect(await page.locator(".month a").count()).toBe(2);
  });
});
