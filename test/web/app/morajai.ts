import { describe, expect, test } from "vitest";
import { COLORS } from "../../../src/families/morajai/colors.ts";
import { press } from "../../../src/families/morajai/rules.ts";
import { generate, parsePuzzle } from "../../../src/index.ts";
import { MORAJAI_LESSONS } from "../../../src/web/families/morajai/lessons.ts";
import { borrow, browser, button, expectSound, linkTo, SCREENS } from "../browser.ts";
import { server } from "./shared.ts";

const CORNER_PLACES = [0, 2, 8, 6];
const MAX_MOVES = 60;

/** A plain breadth-first search that makes only the presses which `allows` lets through. */
function canWin({ tiles, goals }, allows) {
  const reached = new Map([[`${tiles}`, tiles]]);
  for (const board of reached.values()) {
    if (CORNER_PLACES.every((place, k) => board[place] === goals[k])) return true;
    for (let place = 0; place < 9; place++) {
      const next = press(board, place + 1);
      if (allows(board, place, next)) reached.set(`${next}`, next);
    }
  }
  return false;
}

test.each(COLORS)("the lesson on %s can be won, and not without that colour's rule", (color) => {
  const puzzle = parsePuzzle(MORAJAI_LESSONS.find(({ topic }) => topic === color).puzzle);
  // Gray has no press of its own: its lesson is that other tiles move it.
  const avoids = (board, place, next) =>
    color === "gray" ? board.every((tile, k) => tile !== "gray" || next[k] === "gray") : board[place] !== color;
  expect({ freely: canWin(puzzle, () => true), withoutIt: canWin(puzzle, avoids) }).toEqual({
    freely: true,
    withoutIt: false,
  });
});

test.each([
  { box: "Trading Post", topics: ["basics", "yellow", "gray", "pink"] },
  { box: "RWR/WRW/RWR:R", topics: ["basics", "gray", "black", "white", "red"] },
])("$box is offered the lessons of the colours that it has or can make", ({ box, topics }) => {
  const offered = MORAJAI_LESSONS.filter((lesson) => lesson.helpsWith?.(parsePuzzle(box)) ?? true);
  expect(offered.map(({ topic }) => topic)).toEqual(topics);
});

describe.runIf(browser)("in Chromium", () => {
  test("a box is won by the words of its hints, and each press does what was drawn", async () => {
    const { value: puzzle } = await generate("morajai", { stars: 3, seed: 1 }).next();
    const page = await borrow(server.url + linkTo(puzzle), SCREENS.phone);
    const readTiles = (selectors) =>
      page.$$eval(
        ".felt .cell",
        (cells, all) => cells.map((cell) => all.map((one) => cell.querySelector(one)).find(Boolean).textContent),
        selectors,
      );
    await page.getByLabel("Spoiler mode").check();
    for (let moves = 0, last = ""; moves < MAX_MOVES && (await page.locator(".won").count()) === 0; moves++) {
      last = await page
        .locator(".hint-text")
        .filter(last ? { hasNotText: last } : {})
        .textContent();
      const [, corner] = /round button at the (\w+ \w+)/.exec(last) ?? [];
      const [, color, place] = /^Press the (\w+) tile \w+ the (centre|\w+ \w+)/.exec(last) ?? [];
      const target = page.getByRole("button", { name: corner ? `The ${corner} button` : `, ${place}: ${color}` });
      expect(await target.getAttribute("class")).toContain("ringed");
      if (moves === 0) await expectSound(page);
      const [box, messages] = await Promise.all(
        [".felt .box", ".messages"].map((part) => page.locator(part).boundingBox()),
      );
      expect(box.y + box.height, "the hint does not cover the box").toBeLessThanOrEqual(messages.y);
      const drawn = await readTiles([".color-chip", "b"]);
      await target.tap();
      expect(await readTiles(["b"])).toEqual(drawn);
    }
    expect(await page.locator(".won").textContent()).toContain(`${puzzle.depth} presses`);
  });

  test("a lost box marks the corner to blame, and its colours can be read beside it", async () => {
    const page = await borrow(server.url + linkTo(parsePuzzle(".../Y../Y..:Y..Y")), SCREENS.phone);
    for (const cell of [3, 6]) await page.locator(`[data-cell="${cell}"]`).tap();
    await button(page, "Hint").tap();
    expect(await page.locator(".dead-end").getAttribute("aria-label")).toBe("Tile 7, bottom left: gray, dead end");
    expect(await page.locator(".color-key li b").allTextContents()).toEqual(["Gray", "Yellow"]);
    await expectSound(page);
  });

  test("Solve my box names no tile by its number", async () => {
    const page = await borrow(`${server.url}#/solve`, SCREENS.phone);
    await page.getByLabel("Pick a room").selectOption("Master Bedroom");
    await button(page, "Show the first press").tap();
    expect(await page.locator(".order .small").textContent()).toMatch(/^Then it turns gray[^\d]*$/);
    expect(await page.locator(".color-chip").count()).toBeGreaterThan(0);
  });
});
