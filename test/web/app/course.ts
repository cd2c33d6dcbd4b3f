import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CORNER_NAMES } from "../../../src/families/morajai/rules.ts";
import { borrow, browser, expectSound, SCREENS } from "../browser.ts";
import { cell, eventually, server } from "./shared.ts";

const read = (path) => readFileSync(path, "utf8");
const COURSE = read("data/course.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
/** Version 0.2's links to its challenges, and what it stored after a win of the first and two presses of the second. */
const RELEASED = JSON.parse(read("test/fixtures/challenges-0.2.json"));

async function win(page, { name, solution }) {
  await page.getByRole("heading", { name }).waitFor();
  for (const tile of solution) await page.locator(cell(tile - 1)).tap();
  for (const corner of CORNER_NAMES) await page.getByRole("button", { name: `The ${corner} button` }).tap();
}

describe.runIf(browser)("in Chromium", () => {
  test("the course leads from a win to the next box and chapter, and shows the progress", async () => {
    const page = await borrow(`${server.url}#/boxes/challenges`, SCREENS.phone);
    const link = (name) => page.getByRole("link", { name });
    const opener = COURSE.findIndex(({ chapter }) => chapter.number === 2);
    await link(`Start: ${COURSE[0].name}`).tap();
    await page.getByText(COURSE[0].chapter.idea).waitFor();
    await win(page, COURSE[0]);
    await expectSound(page);
    await link(`Next: ${COURSE[1].name}`).tap();
    await link("All the challenges").tap();
    await link(COURSE[opener - 1].name).tap();
    await win(page, COURSE[opener - 1]);
    await link(`Next chapter: ${COURSE[opener].chapter.title}`).tap();
    await page.getByRole("heading", { name: COURSE[opener].name }).waitFor();
    await link("All the challenges").tap();
    await link(`Continue: ${COURSE[1].name}`).waitFor();
    expect(await page.locator(".chapter h2").first().textContent()).toContain(`2 of ${opener} solved`);
    expect(await page.locator(".solved > span:first-of-type").allTextContents()).toEqual([
      COURSE[0].name,
      COURSE[opener - 1].name,
    ]);
    await page.goto(`${server.url}#/challenge/nosuch`);
    await page.getByText("There is no such challenge").waitFor();
  });

  test("the links of version 0.2 open their own boxes with their progress, which counts for no box of the course", async () => {
    const page = await borrow(`${server.url}manifest.json`);
    await page.evaluate((items) => Object.assign(localStorage, items), RELEASED.storage);
    await page.goto(`${server.url}#/boxes/classic`);
    await page.getByText("0 of 60 solved").waitFor();
    await page.goto(server.url + RELEASED.links[0]);
    await page
      .getByText(/^Solved/)
      .first()
      .waitFor();
    await page.goto(server.url + RELEASED.links[1]);
    await eventually(() => page.locator(".tally").textContent()).toMatch(/^2 presses/);
    expect(await page.locator(".credit").textContent()).toBe("Challenge 2");
  });
});
