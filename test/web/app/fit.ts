import { describe, expect, onTestFinished, test } from "vitest";
import { COLORS } from "../../../src/families/morajai/colors.ts";
import { CORNERS, press } from "../../../src/families/morajai/rules.ts";
import { familyNamed, generate } from "../../../src/index.ts";
import { borrow, browser, button, linkTo, listTinyType, SCREENS, SMALL_SCREENS } from "../browser.ts";
import { server } from "./shared.ts";

/** In pixels, for anything that is tapped. */
const SMALLEST_TARGET = 24;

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
function listFlaws(smallest) {
  const stage = document.querySelector(".stage");
  const flaws = scrollY === 0 && document.documentElement.scrollWidth <= innerWidth ? [] : ["the page scrolls"];
  const name = (element) => element.ariaLabel ?? element.textContent;
  // On a phone a long hint scrolls in the space for messages.
  const hint = getComputedStyle(stage).display === "contents" ? ".hints" : ".messages";
  for (const part of stage.querySelectorAll(`.felt button, .tools button, .legend, .legend li, ${hint}`)) {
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
    if (part.matches("button, .messages") && Math.min(width, height) < smallest) flaws.push(`small: ${name(part)}`);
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
        // After a mere change of the address, the last puzzle's table would still be there to take the tap.
        await page.goto("about:blank");
        await page.goto(server.url + linkTo(puzzle));
        await button(page, "Hint").tap();
        await button(page, "More").tap();
        await page.keyboard.press("t");
        for (const screen of [...SMALL_SCREENS, SCREENS.desktop.viewport]) {
          await page.setViewportSize(screen);
          const message = JSON.stringify([screen, { ...puzzle, pieces: undefined }]).slice(0, 200);
          const look = async () => [
            ...(await page.evaluate(listFlaws, SMALLEST_TARGET)),
            ...(await listTinyType(page)),
          ];
          await expect.poll(look, { message, timeout: 30_000 }).toEqual([]);
        }
      }
    },
  );
});
