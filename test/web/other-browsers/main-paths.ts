import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { By, until } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { run, scratch } from "../../command.ts";
import { server, TODAY } from "../catalog.ts";
import { hostFiles } from "../file-host.ts";
import { BROWSERS } from "./drivers.ts";

const PATIENCE = 30_000;
const linkTo = (puzzle) => `#/play/${Buffer.from(JSON.stringify(puzzle)).toString("base64url")}`;

run(["publish", "-o", "site", "--db", "static.db"]);

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  let [driver, stop] = [];
  beforeAll(async () => {
    ({ driver, stop } = await BROWSERS[name]());
    await driver.manage().window().setRect({ width: 1280, height: 800 });
  });
  afterAll(() => stop?.());

  const locate = (locator) =>
    driver.wait(until.elementLocated(locator), PATIENCE).catch(async () => {
      throw new Error(`no ${locator} in: ${await driver.executeScript("return document.body.innerText")}`);
    });
  const find = (css) => locate(By.css(css));
  const findText = (text) => locate(By.xpath(`//main//*[text()[contains(., "${text}")]]`));
  const press = async (label) => (await locate(By.xpath(`//button[.="${label}" or @aria-label="${label}"]`))).click();
  const count = async (css) => (await driver.findElements(By.css(css))).length;

  /** With SCREENSHOTS set to a folder, the pictures are kept there to be looked at. */
  async function photograph(page) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}-${page}.png`), await driver.takeScreenshot(), "base64");
  }

  test("the three dailies fit the window and are won by hints, which starts a streak", async () => {
    for (const family of ["marupeke", "wang", "morajai"]) {
      await driver.get(server.url);
      await (await find(`a[href="#/daily/${TODAY}/${family}"]`)).click();
      await (await findText("Spoiler mode")).click();
      await find(".hint-text");
      await photograph(family);
      const felt = await driver.executeScript(
        "return [...document.querySelectorAll('.felt .cells, .tray')].map((part) => part.getBoundingClientRect().bottom + scrollY - innerHeight)",
      );
      expect(Math.max(...felt), "pixels below the fold").toBeLessThanOrEqual(0);
      while ((await (await find(".won, .hint-text")).getTagName()) === "p") await press("Do it");
    }
    await driver.get(server.url);
    await findText("Streak: 1 day");
    await expect.poll(() => count(".daily .done"), { timeout: PATIENCE }).toBe(3);
  });

  test("a piece is dragged to the board", async () => {
    await driver.get(server.url + linkTo({ family: "wang", width: 1, height: 1, pieces: [{ sides: [0, 1, 2, 3] }] }));
    const [piece, cell] = [await find(".tray button"), await find(".felt .cell")];
    await driver.actions().move({ origin: piece }).press().move({ origin: cell, duration: 100 }).release().perform();
    expect(await (await find(".won")).getText()).toMatch(/^Solved/);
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
    await (await find("textarea")).clear();
    await (await find("textarea")).sendKeys("X#.O/..../X.O./...O");
    await findText("A second solver has verified it");
    await driver.navigate().refresh();
    await findText("A second solver has verified it");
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
