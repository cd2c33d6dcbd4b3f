import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { By, until } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { run, scratch } from "../../command.ts";
import { server, TODAY } from "../catalog.ts";
import { hostFiles } from "../file-host.ts";
import { BROWSERS } from "./drivers.ts";

const PATIENCE = 30_000;
/** A desktop browser's window cannot be as narrow as a phone's, but this one gets the same layout. */
const WINDOWS = { mouse: { width: 1280, height: 800 }, touch: { width: 500, height: 720 } };
const linkTo = (puzzle) => `#/play/${Buffer.from(JSON.stringify(puzzle)).toString("base64url")}`;

run(["publish", "-o", "site", "--db", "static.db"]);

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  let [driver, stop] = [];
  beforeAll(async () => {
    ({ driver, stop } = await BROWSERS[name]());
    await driver.manage().window().setRect(WINDOWS.mouse);
  });
  afterAll(() => stop?.());

  const locate = (locator) =>
    driver.wait(until.elementLocated(locator), PATIENCE).catch(async () => {
      throw new Error(`no ${locator} in: ${await driver.executeScript("return document.body.innerText")}`);
    });
  const find = (css) => locate(By.css(css));
  const findText = (text) => locate(By.xpath(`//main//*[text()[contains(., "${text}")]]`));
  const findButton = (label) => locate(By.xpath(`//button[.="${label}" or @aria-label="${label}"]`));
  const press = async (label) => (await findButton(label)).click();
  const count = async (css) => (await driver.findElements(By.css(css))).length;

  /** With SCREENSHOTS set to a folder, the pictures are kept there to be looked at. */
  async function photograph(page) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}-${page}.png`), await driver.takeScreenshot(), "base64");
  }

  // WebKitGTK's driver delivers a touch as a mouse event, so there "touch" tests only the narrow layout.
  describe.each(["mouse", "touch"])("by %s", (hand) => {
    const pointer = new Pointer(hand, hand);
    async function hit(element) {
      await driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", element);
      const steps = [pointer.move({ origin: element, duration: 0 }), pointer.press(), pointer.release()];
      await driver
        .actions()
        .insert(pointer, ...steps)
        .perform();
    }
    const tap = async (css) => hit(await find(css));
    const use = async (label) => hit(await findButton(label));
    const expectCount = (css, wanted) => expect.poll(() => count(css), { timeout: PATIENCE }).toBe(wanted);

    beforeAll(async () => {
      await driver.manage().window().setRect(WINDOWS[hand]);
      await driver.get(server.url);
      await driver.executeScript("localStorage.clear(); sessionStorage.clear()");
      await driver.navigate().refresh();
    });
    afterAll(() => driver.manage().window().setRect(WINDOWS.mouse));

    test("the three dailies fit the window and lead on by their cards, to the archive and the statistics", async () => {
      await tap(`a.button[href="#/daily/${TODAY}/marupeke"]`);
      for (const [k, family] of ["marupeke", "wang", "morajai"].entries()) {
        await driver.wait(until.urlContains(family), PATIENCE);
        await expectCount(".won", 0);
        await hit(await findText("Spoiler mode"));
        await find(".hint-text");
        await photograph(`${hand}-${family}`);
        const overhangs = await driver.executeScript(
          "return [...document.querySelectorAll('.felt .cells, .tray, .tools')].map((part) => part.getBoundingClientRect().bottom + scrollY - innerHeight)",
        );
        expect(Math.max(...overhangs), "pixels below the fold").toBeLessThanOrEqual(0);
        while ((await (await find(".won, .hint-text")).getTagName()) === "p") {
          const text = await find(".hint-text");
          await use("Do it");
          await driver.wait(until.stalenessOf(text), PATIENCE);
        }
        await find(".win-card .idea b");
        await driver.executeScript("return Promise.allSettled(document.getAnimations().map((one) => one.finished))");
        await photograph(`${hand}-${family}-card`);
        expect(await (await find(".win-card")).getText()).toMatch(/1.day/);
        await (k < 2 ? tap(".win-card a.primary") : use("Close"));
      }
      await tap("a.brand");
      await expectCount(".daily .done", 3);
      await tap('.tabs a[href="#/archive"]');
      await find(`.month a[href="#/day/${TODAY}"][aria-label$="3 of 3 solved"]`);
      await photograph(`${hand}-archive`);
      await tap('.masthead > a[href="#/statistics"]');
      expect(await (await find(".overall")).getText()).toMatch(/Solved\s*3/i);
      await photograph(`${hand}-statistics`);
    });

    test("trials nest, survive a reload, and are dropped and kept", async () => {
      await driver.get(server.url + linkTo({ family: "marupeke", rows: ["X...", "....", "...."] }));
      await use("Start a trial");
      for (const _ of "OX") await tap('[data-cell="3"]');
      await use("Trial inside this one");
      await tap('[data-cell="6"]');
      await find('.cell[aria-label="r2c3: O, in trial 2"]');
      await driver.navigate().refresh();
      await expectCount(".trial-frame", 2);
      await photograph(`${hand}-trial`);
      await use("Drop");
      await find('.cell[aria-label="r2c3: empty"]');
      await use("Keep");
      await find('.cell[aria-label="r1c4: X"]');
      expect(await count(".trial-frame")).toBe(0);
    });

    test("a Wang lesson takes a note, and a chart gives its values", async () => {
      await driver.get(`${server.url}#/learn/wang/linked`);
      for (const label of ["Count", "Not here"]) await use(label);
      for (const part of [".tray button", '[data-cell="0"]']) await tap(part);
      await find('.cell[aria-label="r1c1: empty, ruled out: E"] .crossed');
      await photograph(`${hand}-notes`);
      await driver.get(`${server.url}#/atlas/7777%2B6666/7-13`);
      await tap(".plot:has(svg)");
      expect(await (await find(".pointed")).getAttribute("textContent")).toMatch(/^Depth 107777.*6666/);
    });
  });

  test("a piece is dragged to the board", async () => {
    await driver.get(server.url + linkTo({ family: "wang", width: 1, height: 1, pieces: [{ sides: [0, 1, 2, 3] }] }));
    const [piece, cell] = [await find(".tray button"), await find(".felt .cell")];
    await driver.actions().move({ origin: piece }).press().move({ origin: cell, duration: 100 }).release().perform();
    expect(await (await find(".won")).getAttribute("textContent")).toMatch(/^Solved/);
  });

  test("moves in a second tab show in the first, and survive a reload", async () => {
    const url = server.url + linkTo({ family: "marupeke", rows: ["O...", "....", "...."] });
    const play = async (cell) => (await find(`.felt [aria-label$="empty"][data-cell="${cell}"]`)).click();
    await driver.get(url);
    await play(3);
    const first = await driver.getWindowHandle();
    await driver.switchTo().newWindow("tab");
    await driver.get(url);
    await play(6);
    await driver.close();
    await driver.switchTo().window(first);
    await find('[data-cell="6"] svg');
    await driver.navigate().refresh();
    await play(8);
    expect(await count(".felt .cell svg")).toBe(4);
  });

  test("a typed draft is verified, survives a reload, and is submitted", async () => {
    await driver.get(`${server.url}#/studio`);
    await (await findText("Type or paste a puzzle")).click();
    await (await find("textarea")).clear();
    await (await find("textarea")).sendKeys("X#.O/..../X.O./...O");
    await find(".verdict.proper");
    await driver.navigate().refresh();
    await find(".verdict.proper");
    await photograph("studio");
    for (const text of ["Submit it to this site", "It is mine to give"]) await (await findText(text)).click();
    await press("Submit privately");
    expect(await (await find("code")).getText()).toHaveLength(32);
  });

  test("a box is entered and solved, and the atlas draws a comparison", async () => {
    await driver.get(`${server.url}#/solve`);
    for (const color of "pink gray gray gray yellow yellow gray yellow yellow yellow".split(" ")) await press(color);
    await press("Show the first press");
    expect(await (await find(".order .lead")).getText()).toBe("Press the top left tile (pink).");
    await driver.get(`${server.url}#/atlas/7777+6666/7-12`);
    await findText("less those of 6666");
    await photograph("atlas");
    expect(await count(".chart svg")).toBe(5);
  });

  test("the static site opens from behind a redirect, and then with its host down", async () => {
    const host = await hostFiles(join(scratch, "site"));
    onTestFinished(host.stop);
    await driver.get(`${host.url}index.html`);
    await driver.wait(() => driver.executeScript("return Boolean(navigator.serviceWorker.controller)"), PATIENCE);
    await driver.get(`${host.url}index.html`);
    await find(".daily");
    // WebDriver's refresh is a forced reload in Firefox, which passes over the service worker.
    host.intercept = (_, response) => response.writeHead(502).end();
    await driver.get(host.url);
    await find(".daily");
    host.stop();
    await driver.get(host.url);
    await find(".daily");
    expect(await count(".daily")).toBe(3);
  });
});
