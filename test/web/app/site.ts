import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { formatDay } from "../../../src/core/days.ts";
import { TOKEN } from "../../command.ts";
import { borrow, browser, button, expectFit, expectSound, SCREENS } from "../browser.ts";
import { eventually, MARKUP, server, winWithSpoilers } from "./shared.ts";

describe.runIf(browser)("in Chromium", () => {
  test("a day shows stars and minutes, says if a puzzle is not fair, and copes with having no stars", async () => {
    const page = await borrow(server.url);
    const [first] = (await server.call("daily/today")).body.puzzles;
    const puzzles = [
      { ...first, id: "rated", stars: 3, minutes: 12.2 },
      { ...first, id: "unfair", stars: null, minutes: 30 },
      { ...first, id: "old", stars: undefined, level: "hard", minutes: 0.4 },
    ];
    await page.route("**/api/daily/*", (route) => route.fulfill({ json: { puzzles } }));
    await page.reload();
    for (const name of ["3 stars, about 12 minutes", "not fair, about 30 minutes", "under a minute"])
      await page.getByRole("img", { name, exact: true }).waitFor();
    await expectSound(page);
  });

  test("Today loads at most 100 kB of compressed script, under the setter's title", async () => {
    const page = await borrow(server.url);
    await page.locator(".daily").nth(2).waitFor();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => name.endsWith(".js")),
    );
    const sizes = await Promise.all(
      [...scripts, `${server.url}offline.js`].map(
        async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length,
      ),
    );
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(100_000);
    expect([await page.title(), await page.locator(".brand").textContent()]).toEqual([MARKUP, MARKUP]);
  });

  test.each(Object.keys(SCREENS))("every page is sound on a %s", async (screen) => {
    const page = await borrow(server.url, SCREENS[screen]);
    const pages = {
      "": ".daily",
      archive: ".month",
      statistics: ".record",
      solve: ".tiles",
      "learn/wang": ".tray",
      boxes: ".shelf",
      "boxes/challenges": ".chapter",
      review: "form",
      progress: "input",
      receipt: "form",
    };
    for (const [path, sign] of Object.entries(pages)) {
      await page.goto(`${server.url}#/${path}`);
      await page.locator(sign).first().waitFor();
      await expectSound(page);
      if (screen === "phone") await expectFit(page);
    }
    await page.goto(`${server.url}#/boxes/challenges`);
    expect(await page.locator(".difficulty").last().getAttribute("aria-label")).toBe("5 stars, about 37 minutes");
    await page.goto(`${server.url}#/atlas`);
    await page.getByLabel("Overlay another box").check();
    await page.getByText("agree from depth 30 on").waitFor();
    await page.getByLabel("Zoom from depth").fill("40");
    await expectSound(page);
    await page.getByRole("link", { name: "Depth 57" }).first().click();
    await page.getByText("par 57").waitFor();
  });

  test.each(["marupeke", "wang", "morajai"])("the lesson of %s can be won", async (family) => {
    const page = await borrow(`${server.url}#/learn/${family}`);
    await winWithSpoilers(page);
    expect(await page.locator(".won").textContent()).toMatch(/^Solved/);
  });

  test.each([
    ["desktop", "X#.O/..../X.O./...O", "Accept"],
    ["phone", "O.#X/..../.O.X/O...", "Accept the duplicate"],
  ])(
    "on a %s a puzzle goes from the Studio through review to Today, with its markup as text",
    async (screen, text, accept) => {
      const page = await borrow(`${server.url}#/studio`, SCREENS[screen], /401/);
      await page.getByText("Type or paste a puzzle").click();
      await page.getByLabel("As text").fill(text);
      await page.locator(".verdict.proper").waitFor();
      await page.getByText("Submit it to this site").click();
      await page.getByLabel("Title", { exact: true }).fill(MARKUP);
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
      // A copy of a daily is no secret, so no set takes it.
      if (accept === "Accept") {
        await page.getByRole("link", { name: "Rounds" }).click();
        await button(page, "Pick from the stock").click();
        await page.locator(".shelf", { hasText: MARKUP }).waitFor();
        await expectSound(page);
      }
      await page.getByRole("link", { name: "Calendar" }).click();
      await page.getByRole("button", { name: `Marupeke on ${formatDay()}` }).click();
      await button(page, "Replace with this").click();
      await page.getByRole("alertdialog").getByText("Replace with this").click();
      await page.getByText("No other accepted puzzle").waitFor();
      await expectSound(page);

      await page.getByRole("link", { name: "Today" }).click();
      await eventually(() => page.locator(".daily .credit").allTextContents()).toEqual([
        `${MARKUP}, by ${screen} ${MARKUP}`,
      ]);
    },
  );
});
