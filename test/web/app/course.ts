import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { morajai } from "../../../src/families/morajai/family.ts";
import { GAME_BOXES } from "../../../src/families/morajai/game-boxes.ts";
import { CORNER_NAMES } from "../../../src/families/morajai/rules.ts";
import { parsePuzzle } from "../../../src/index.ts";
import { packPuzzle } from "../../../src/web/state/link.ts";
import { borrow, browser, button, expectSound, SCREENS } from "../browser.ts";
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
    const link = (name) => page.getByRole("link", { name }).last();
    const opener = COURSE.findIndex(({ chapter }) => chapter.number === 2);
    await link(`Start: ${COURSE[0].name}`).tap();
    await page.getByText(COURSE[0].chapter.idea).waitFor();
    await win(page, COURSE[0]);
    await expectSound(page);
    await link(`Next: ${COURSE[1].name}`).tap();
    await link("Back to the list").tap();
    await link(COURSE[opener - 1].name).tap();
    await win(page, COURSE[opener - 1]);
    await link(`Next chapter: ${COURSE[opener].chapter.title}`).tap();
    await page.getByRole("heading", { name: COURSE[opener].name }).waitFor();
    await link("Back to the list").tap();
    await link(`Continue: ${COURSE[1].name}`).waitFor();
    expect(await page.locator(".chapter h2").first().textContent()).toContain(`2 of ${opener} solved`);
    expect(await page.locator(".solved > span:first-of-type").allTextContents()).toEqual([
      COURSE[0].name,
      COURSE[opener - 1].name,
    ]);
    await page.goto(`${server.url}#/challenge/nosuch`);
    await page.getByText("There is no such challenge").waitFor();
  });

  test("a room's card keeps the best result against par, and a box of one's own has a link", async () => {
    const page = await borrow(`${server.url}#/boxes/rooms`, SCREENS.phone);
    const [room, next] = GAME_BOXES.slice(7);
    const { solution } = morajai.solve(room);
    const inCard = (name) => page.getByRole("dialog").getByRole("link", { name });
    const readBest = () => page.locator(".solved .done").allTextContents();
    // The third attempt is worse than the second, and leaves its result standing.
    for (const [presses, best] of [
      [[3, 6, 5, 8], "4 presses, 2 over par"],
      [solution, "2 presses, at par"],
      [[3, 6, 5, 8], "2 presses, at par"],
    ]) {
      const isSolved = (await readBest()).length > 0;
      await page.getByRole("link", { name: room.name }).tap();
      if (isSolved) for (const name of ["Restart", "Clear it"]) await button(page, name).tap();
      await win(page, { ...room, solution: presses });
      expect(await inCard("Next box").getAttribute("href")).toBe(`#/room/${packPuzzle(next)}`);
      expect(parsePuzzle(page.url()).tiles).toEqual(room.tiles);
      await inCard("All the rooms").tap();
      await eventually(readBest).toEqual([`✓ Best: ${best}`]);
    }

    await page.goto(`${server.url}#/solve`);
    await page.getByLabel("Pick a room").selectOption(room.name);
    for (const part of [page.locator(cell(4)), button(page, "red")]) await part.tap();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Copy a link to this box").tap();
    await button(page, "Copied").waitFor();
    const shared = parsePuzzle(await page.evaluate("navigator.clipboard.readText()"));
    await page.context().clearPermissions();
    expect([shared.tiles, shared.goals, shared.solution]).toEqual([room.tiles.with(4, "red"), room.goals, undefined]);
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
