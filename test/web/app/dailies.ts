import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../../src/index.ts";
import { call } from "../../call.ts";
import { scratch } from "../../command.ts";
import { borrow, browser, button, expectFit, expectSound, linkTo, SCREENS, visit } from "../browser.ts";
import { cell, server, TODAY, winWithSpoilers, YESTERDAY } from "./shared.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Changes some fields of the site's description for this page. */
async function changeSite(page, fields) {
  const json = { ...(await server.call("site")).body, ...fields };
  await page.route("**/api/site", (route) => route.fulfill({ json }));
}

describe.runIf(browser)("the dailies", () => {
  test.each([
    ["phone", "tap"],
    ["desktop", "click"],
  ])("on a %s a win gives its card, and shows in the archive and the statistics", async (screen, press) => {
    const page = await borrow(`${server.url}#/daily/${TODAY}/morajai`, SCREENS[screen]);
    const card = page.getByRole("dialog");
    await winWithSpoilers(page);
    await card.getByText("The idea.").waitFor();
    expect(await card.textContent()).toMatch(/Your time\d+:\d\dEstimate\d+:\d\d.*\d+ hints.*Streak: 1 day/);
    await expectSound(page);
    await expectFit(page, "dialog");
    await button(card, "Close")[press]();
    await page.reload();
    await button(page, "Result").waitFor();
    expect(await card.count()).toBe(0);
    await button(page, "Result")[press]();
    await link(card, "Next: Marupeke")[press]();
    await page.getByRole("heading", { name: "Marupeke" }).waitFor();

    await button(page, "Menu")[press]();
    await expectSound(page);
    await link(page.locator("#menu"), "Statistics")[press]();
    await page.locator(".overall").waitFor();
    expect(await page.locator(".overall dd").allTextContents()).toEqual(["1", "1", "1", "1"]);
    await link(page, "Archive")[press]();
    await page.getByRole("link", { name: "1 of 3 solved" })[press]();
    await link(page, "See Mora Jai").waitFor();
  });

  test("the board answers a win before the card comes in, unless motion is reduced", async () => {
    const page = await visit(server.url + linkTo(parsePuzzle("OO.")), { reducedMotion: "no-preference" });
    const winAndListMoving = () =>
      page.locator(cell(2)).evaluate(async (last) => {
        last.dispatchEvent(new KeyboardEvent("keydown", { key: "x", bubbles: true }));
        while (!document.querySelector("dialog[open]")) await new Promise((next) => setTimeout(next));
        return [".cell", "dialog"].filter((name) => document.querySelector(name).getAnimations().length > 0);
      });
    expect(await winAndListMoving()).toEqual([".cell", "dialog"]);
    await page.keyboard.press("Escape");
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const name of ["Restart", "Clear it"]) await button(page, name).click();
    expect(await winAndListMoving()).toEqual([]);
  });

  test("a past day asks for no streak, and a result without its board is offered to replay", async () => {
    const page = await borrow(server.url);
    await page.getByText("Solve one to start a streak").waitFor();
    await page.goto(`${server.url}#/day/${YESTERDAY}`);
    await link(page, "Play Mora Jai").waitFor();
    expect(await page.locator("main").textContent()).not.toMatch(/streak/i);
    await link(page, "Play Mora Jai").click();
    await winWithSpoilers(page);
    await page.goto(`${server.url}#/progress`);
    for (const _ of ["ask", "answer"]) await button(page, "Remove the boards").click();
    await page.goto(`${server.url}#/day/${YESTERDAY}`);
    await link(page, "Replay Mora Jai").click();
    await page.getByText("You solved this before").waitFor();
  });

  test("the day is the site's, and the countdown names the player's own hour", async () => {
    const page = await visit("about:blank", { timezoneId: "Asia/Tokyo", locale: "en-GB" });
    await page.clock.setFixedTime(`${TODAY}T09:00:00Z`);
    // A zone that the browser does not know leaves nothing behind that would stop the app later.
    await changeSite(page, { timeZone: "Mars/Olympus" });
    await page.goto(server.url);
    await button(page, "Try again").waitFor();
    await changeSite(page, { timeZone: "Pacific/Honolulu" });
    await page.reload();
    await page.getByRole("heading", { name: "Today's puzzles" }).waitFor();
    expect(await link(page, "Play Wang").getAttribute("href")).toContain(YESTERDAY);
    expect(await page.locator(".countdown").textContent()).toMatch(/in 1:00:00, on \w+ at 19:00 your time/);
  });

  test("a site without its workshop has no way to it, and stays so until it is told otherwise", async () => {
    const publish = async (...flags) => {
      await call(["publish", "-o", "players", "--db", "static.db", ...flags]);
      return JSON.parse(readFileSync(join(scratch, "players/api/site"))).workshop;
    };
    expect([await publish("--no-workshop"), await publish(), await publish("--workshop")]).toEqual([
      false,
      false,
      undefined,
    ]);
    const page = await borrow(`${server.url}manifest.json`);
    await changeSite(page, { workshop: false });
    await page.goto(`${server.url}#/daily/${TODAY}/marupeke`);
    await button(page, "Penpa+").click();
    expect(await link(page, "Open in Penpa+").getAttribute("href")).toMatch(/penpa-edit.*&a=/);
    expect(await page.locator("a").evaluateAll((links) => links.join())).not.toMatch(
      /#\/(studio|boxes|solve|atlas|review)/,
    );
    await page.goto(`${server.url}#/studio`);
    await page.getByText("There is no such page").waitFor();
  });

  test("a script that does not load is reported at its button", async () => {
    const page = await visit(server.url + linkTo(parsePuzzle("OO.")), {}, /Failed to load resource/);
    await page.route(/assets\/(penpa|backup)-[^/]*js/, (route) => route.abort());
    await button(page, "Penpa+").click();
    await page.getByText("The link could not be made. Check your connection").waitFor();
    await page.locator(cell(2)).press("x");
    await page.goto(`${server.url}#/`);
    await button(page, "Export progress").click();
    await page.getByText("Nothing was exported.").waitFor();
  });

  test.each([
    ["marupeke", "X#.O/..../X.O./...O"],
    ["wang", "[(1, 0, 3, 2), (3, 2, 1, 0)]"],
    ["morajai", "Trading Post"],
  ])("the script that embeds %s alone is at most 100 kB, and gives hints from a file", async (family, text) => {
    const script = resolve(`dist/element-${family}.js`);
    expect(gzipSync(readFileSync(script)).length).toBeLessThanOrEqual(100_000);
    const host = join(scratch, `${family}.html`);
    writeFileSync(
      host,
      `<script src="${pathToFileURL(script)}"></script><puzzle-board puzzle="${text}"></puzzle-board>`,
    );
    const page = await visit(pathToFileURL(host).href);
    await button(page, "Hint").click();
    await page.locator(".hint-text").waitFor();
  });
});
