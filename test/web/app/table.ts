import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../../src/index.ts";
import { borrow, browser, button, expectSound, linkTo, openTab, SCREENS } from "../browser.ts";
import { cell, eventually, inTray, readLabel, server } from "./shared.ts";

const MARUPEKE = linkTo(parsePuzzle("X#.O/..../X.O./...O"));
const STRIP = { family: "wang", width: 2, height: 1, pieces: [{ sides: [0, 1, 0, 1] }, { sides: [2, 1, 2, 1] }] };

/** A page, and functions that press a part of it and a button: by touch on a phone, and otherwise by mouse. */
async function sitDown(link, screen) {
  const page = await borrow(server.url + link, SCREENS[screen]);
  const way = screen === "phone" ? "tap" : "click";
  return { page, press: (part) => page.locator(part)[way](), use: (name) => button(page, name)[way]() };
}

/** The trial of each cell that has a trial's frame. */
const readTrials = (page) =>
  page.$$eval(".felt .cell:has(.trial-frame)", (cells) =>
    Object.fromEntries(cells.map(({ dataset }) => [dataset.cell, Number(dataset.trial)])),
  );

describe.runIf(browser).each(Object.keys(SCREENS))("the table on a %s", (screen) => {
  test("trials nest, survive a reload, and are dropped, brought back and kept in one step each", async () => {
    const { page, press, use } = await sitDown(MARUPEKE, screen);
    await press(cell(2));
    await use("Start a trial");
    await press(cell(4));
    await use("Trial inside this one");
    for (const k of [5, 7]) await press(cell(k));
    await page.reload();
    await eventually(() => readTrials(page)).toEqual({ 4: 1, 5: 2, 7: 2 });
    expect(await readLabel(page, 4)).toMatch(/^r2c1: O.*, in trial 1$/);
    await expectSound(page);
    await use("Drop");
    expect([await readTrials(page), await readLabel(page, 5)]).toEqual([{ 4: 1 }, "r2c2: empty"]);
    for (const name of ["Undo", "Keep"]) await use(name);
    expect(await readTrials(page)).toEqual({ 4: 1, 5: 1, 7: 1 });
    await use("Drop");
    expect(await Promise.all([2, 4, 7].map((k) => readLabel(page, k)))).toEqual([
      "r1c3: O",
      "r2c1: empty",
      "r2c4: empty",
    ]);
  });

  test("a hint plays into a trial, and a win inside it counts", async () => {
    const { page, press, use } = await sitDown(linkTo(STRIP), screen);
    await use("Start a trial");
    for (const part of [inTray(0), cell(0)]) await press(part);
    expect(await readTrials(page)).toEqual({ 0: 1 });
    await page.getByLabel("Spoiler mode").check();
    await use("Do it");
    expect([await page.locator(".won").textContent(), await readTrials(page)]).toEqual([
      expect.stringMatching(/^Solved/),
      {},
    ]);
  });

  test("two taps for X are one step, and only a mark that stays breaks a rule", async () => {
    const { page, press, use } = await sitDown(linkTo(parsePuzzle("OO../....")), screen);
    await page.locator(cell(2)).waitFor();
    // The test is slower than a finger, so it looks at the board in the frame after each click.
    await page.evaluate(() => {
      window.faults = [];
      const look = () => window.faults.push(document.querySelectorAll(".faulty, .bad").length);
      addEventListener("click", () => requestAnimationFrame(look));
    });
    for (const _ of "OX") await press(cell(2));
    await eventually(() => page.evaluate("faults")).toEqual([0, 0]);
    await use("Undo");
    expect([await readLabel(page, 2), await button(page, "Undo").isDisabled()]).toEqual(["r1c3: empty", true]);
    await use("Redo");
    expect(await readLabel(page, 2)).toBe("r1c3: X");
    // From X, two taps lead to O.
    for (const _ of ".O") await press(cell(2));
    await use("Undo");
    await press(cell(2));
    await use("Pencil");
    for (const _ of "OX") await press(cell(2));
    for (const name of ["Undo", "Pencil"]) await use(name);
    expect(await readLabel(page, 2)).toBe("r1c3: empty");
    await press(cell(2));
    await eventually(() => readLabel(page, 2)).toBe("r1c3: O, breaks a rule");
  });
});

describe.runIf(browser)("the table", () => {
  test("takes numbers and a trial's keys without the focus, and another tab follows", async () => {
    const { page } = await sitDown(linkTo(parsePuzzle("Trading Post")), "desktop");
    await page.getByText("par 9").waitFor();
    const other = await openTab(page);
    for (const key of "1t4") await page.keyboard.press(key);
    await eventually(() => other.locator(".tally").textContent()).toMatch(/^2 presses.*Trial 1/);
    expect(Object.keys(await readTrials(other))).not.toEqual([]);
    await other.keyboard.press("d");
    await eventually(() => page.locator(".tally").textContent()).toMatch(/^1 press, par 9\d/);
    // The button that was pressed goes, and hands on the focus.
    await page.keyboard.press("t");
    await button(page, "Keep").press("Enter");
    expect(await page.locator(":focus").textContent()).toBe("Start a trial");
  });

  test("offers a rule's lesson beside the first puzzle that has it, and keeps rules in sight under a message", async () => {
    const mates = { ...STRIP, mates: [[1, 3]], pieces: [{ sides: [0, 1, 0, 3], count: 2 }] };
    const { page, press, use } = await sitDown(linkTo(mates), "phone");
    const readOffer = async (link) => {
      await page.goto(server.url + link);
      await page.reload();
      await page.locator(".felt").waitFor();
      return page.$$eval(".new-rules a", (links) => links.map(({ hash }) => hash));
    };
    await use("Hint");
    await page.locator(".hint-text").waitFor();
    expect(await page.getByRole("img", { name: "1 meets 3" }).isVisible()).toBe(true);
    expect(await readOffer(linkTo({ ...mates, mental: true }))).toEqual(["#/learn/wang/mental"]);
    expect(await button(page, "Start a trial").count()).toBe(0);
    await press(".new-rules a");
    await page.locator(".lead").waitFor();
    expect(await readOffer(linkTo({ ...mates, mental: true }))).toEqual([]);
    expect(await readOffer(linkTo(mates))).toEqual(["#/learn/wang/mates"]);
    await use("Got it");
    expect(await page.locator(".new-rules").count()).toBe(0);
  });
});
