import { describe, expect, test } from "vitest";
import { generate, parsePuzzle } from "../../../src/index.ts";
import { LESSONS } from "../../../src/web/families/wang/lessons.ts";
import { borrow, browser, button, expectSound, linkTo, SCREENS, SMALL_SCREENS } from "../browser.ts";
import { cell, eventually, inTray, readLabel, server, winWithSpoilers } from "./shared.ts";

const linkToLesson = (topic) => server.url + linkTo(parsePuzzle(LESSONS.find((one) => one.topic === topic).puzzle));

/** The labels on the board and in the tray that are not numbers. */
const readNames = (page) =>
  page.$$eval(".wang :is(.middle text, .rulers span, .blank-name)", (all) => all.map((one) => one.textContent).sort());

/** The numbers that are hidden for want of room, and the parts that scroll. */
const listMisfits = (page) =>
  page.$$eval(".wang :is(text, .scroller, .tray, .color-counts)", (parts) =>
    parts
      .filter((part) =>
        part.matches("text")
          ? !part.checkVisibility()
          : Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth) > 3,
      )
      .map((part) => part.outerHTML.slice(0, 60)),
  );

describe.runIf(browser)("a Wang board", () => {
  test("the largest daily fits a small phone with its counts open, and shows every number", async () => {
    const { value: puzzle } = await generate("wang", { size: 5, loop: "both", wildcards: 2, stars: 1, seed: 1 }).next();
    const page = await borrow(server.url + linkTo(puzzle), SCREENS.phone);
    await button(page, "Count").tap();
    for (const screen of [...SMALL_SCREENS, SCREENS.phone.viewport]) {
      await page.setViewportSize(screen);
      await eventually(() => listMisfits(page)).toEqual([]);
    }
  });

  test.each([
    ["phone", "tap"],
    ["desktop", "click"],
  ])("on a %s, notes and counts are made, undone, and kept over a reload", async (screen, press) => {
    const page = await borrow(linkToLesson("counting"), SCREENS[screen]);
    const readZeros = () => page.locator(".color-counts tr").nth(1).locator("td").allTextContents();
    for (const name of ["Count", "Not here"]) await button(page, name)[press]();
    // One piece and then its cells, or one cell and then its pieces.
    for (const part of [inTray(0), cell(0), cell(1), inTray(0), cell(1), inTray(1)]) await page.locator(part)[press]();
    expect(await page.locator(".tray button:has(.crossed)").count()).toBe(2);
    await expectSound(page);
    await page.reload();
    expect([await readLabel(page, 0), await readLabel(page, 1), await readZeros()]).toEqual([
      "r1c1: empty, ruled out: A",
      "r1c2: empty, ruled out: A and B",
      ["0", "2", "3", "2"],
    ]);
    await button(page, "Undo")[press]();
    await page.locator(inTray(0))[press]();
    expect(await page.locator(".cell .crossed").count()).toBe(2);
    await page.locator(cell(6))[press]();
    expect([await readLabel(page, 1), await readZeros()]).toEqual(["r1c2: empty, ruled out: A", ["0", "1", "2", "2"]]);
  });

  test("the keyboard rules out a piece, or a tile's turn, and a trial marks its tiles", async () => {
    const page = await borrow(linkToLesson("shuffle"));
    await page.locator(cell(0)).focus();
    for (const key of ["Enter", "ArrowRight", "x", "c", "t", "Enter", "ArrowLeft", "Enter"])
      await page.keyboard.press(key);
    expect([await readLabel(page, 0), await readLabel(page, 1)]).toEqual([
      expect.stringMatching(/piece B.*in trial 1$/),
      expect.stringMatching(/piece A.*ruled out: A, in trial 1$/),
    ]);
    expect(await page.locator(".wang :is(.crossed, .color-counts)").count()).toBe(2);

    await page.goto(linkToLesson("rotation"));
    await page.getByText("Tiles only turn.").waitFor();
    await page.locator(cell(1)).focus();
    const labels = [];
    for (const key of ["n", "Enter", "r"]) {
      await page.keyboard.press(key);
      labels.push(await readLabel(page, 1));
    }
    expect(labels.map((label) => label.endsWith("this turn ruled out"))).toEqual([false, true, false]);
  });

  test("names show only while a hint uses them, and a finished board becomes a picture", async () => {
    const page = await borrow(`${server.url}#/learn`, SCREENS.phone);
    await expectSound(page);
    await page.getByRole("link", { name: "Mates" }).tap();
    await page.getByRole("img", { name: "0 meets 1" }).waitFor();
    expect(await readNames(page)).toEqual([]);
    await button(page, "Hint").tap();
    await eventually(() => readNames(page)).toEqual(["c2", "r1", "r1c2"]);
    await button(page, "More").tap();
    await page.getByText("only piece D fits").waitFor();
    expect(await readNames(page)).toEqual(["D", "D", "c2", "r1"]);
    await winWithSpoilers(page);
    await eventually(() => page.$eval(".finished text", (text) => getComputedStyle(text).opacity)).toBe("0");
    await page.goto(`${server.url}#/learn`);
    await page.getByRole("link", { name: "Mates solved" }).waitFor();
  });
});
