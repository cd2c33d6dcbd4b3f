import { describe, expect, onTestFinished, test } from "vitest";
import { COLORS } from "../../../src/families/morajai/colors.ts";
import { CORNERS, press } from "../../../src/families/morajai/rules.ts";
import { familyNamed, generate } from "../../../src/index.ts";
import { borrow, browser, button, linkTo, SCREENS } from "../browser.ts";
import { server } from "./shared.ts";

/** What a phone's browser leaves of its screen, and a laptop's. */
const WINDOWS = [
  [390, 664],
  [375, 553],
  [667, 340],
  [1280, 720],
];
const SMALLEST_TYPE = 8;
const SMALLEST_CELL = 24;

/** A puzzle of the shape that each day of a family's week asks for. Its difficulty makes no difference to its size. */
async function makeWeek(family) {
  const shapes = familyNamed(family).review.week.map(({ name, stars, keys, minutes, uses, symmetry, spell, ...rest }) =>
    // A figure is drawn on a board of 10 by 10.
    JSON.stringify(rest.figure ? { size: 10 } : rest),
  );
  const puzzles = [];
  for (const shape of new Set(shapes))
    puzzles.push((await generate(family, { ...JSON.parse(shape), seed: 1 }).next()).value);
  return puzzles;
}

/** All boxes are of one size, and this one has the rules of all ten colours beside it. */
function makeMotleyBox() {
  const tiles = COLORS.filter((color) => color !== "gray");
  const pressed = press(tiles, tiles.indexOf("black") + 1);
  return { family: "morajai", tiles, goals: CORNERS.map((place) => pressed[place]) };
}

/** In the page: what is cropped, covered or too small. */
function listFlaws([smallestType, smallestCell]) {
  const stage = document.querySelector(".stage");
  const flaws = scrollY === 0 && document.documentElement.scrollWidth <= innerWidth ? [] : ["the page scrolls"];
  const name = (element) => element.ariaLabel ?? element.textContent;
  for (const part of stage.querySelectorAll(".felt button, .tools button, .legend, .legend li, .messages")) {
    const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const edges = [
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
    // Pieces of one tray, and cells of one board, may overlap each other.
    const group = part.closest(".tray, .wang-board, .cells") ?? part;
    if (!edges.every((point) => group.contains(document.elementFromPoint(...point))))
      flaws.push(`hidden: ${name(part)}`);
    if (part.matches("button, .messages") && Math.min(width, height) < smallestCell) flaws.push(`small: ${name(part)}`);
  }
  for (const element of stage.querySelectorAll("*")) {
    if (!element.checkVisibility()) continue;
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    for (const pseudo of [null, "::before", "::after"]) {
      const { content, fontSize } = getComputedStyle(element, pseudo);
      const hasText = pseudo ? /^".+"$/.test(content) : [...element.childNodes].some((node) => node.data?.trim());
      const size = Number.parseFloat(fontSize) * Math.hypot(a, b);
      if (hasText && size < smallestType)
        flaws.push(`type of ${size.toFixed(1)} px: ${element.outerHTML.slice(0, 80)}`);
    }
  }
  return flaws.slice(0, 3);
}

describe.runIf(browser)("on small phones and a laptop", () => {
  test.each(["marupeke", "wang", "morajai"])(
    "every %s daily is whole and legible, with its tray, rules, hint and tools",
    async (family) => {
      const page = await borrow(server.url, SCREENS.phone);
      onTestFinished(() => page.setViewportSize(SCREENS.phone.viewport));
      for (const puzzle of family === "morajai" ? [makeMotleyBox()] : await makeWeek(family)) {
        await page.goto(server.url + linkTo(puzzle));
        await button(page, "Hint").tap();
        await button(page, "More").tap();
        await page.keyboard.press("t");
        for (const [width, height] of WINDOWS) {
          await page.setViewportSize({ width, height });
          const where = `${width}×${height}, ${JSON.stringify({ ...puzzle, pieces: undefined }).slice(0, 150)}`;
          await expect
            .poll(() => page.evaluate(listFlaws, [SMALLEST_TYPE, SMALLEST_CELL]), { message: where, timeout: 10_000 })
            .toEqual([]);
        }
      }
    },
  );
});
