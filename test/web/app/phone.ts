import { describe, expect, test } from "vitest";
import { GAME_BOXES } from "../../../src/families/morajai/game-boxes.ts";
import { parsePuzzle } from "../../../src/index.ts";
import { borrow, browser, button, linkTo, SCREENS } from "../browser.ts";
import { cell, eventually, server } from "./shared.ts";

const STRIP = { family: "wang", width: 2, height: 1, pieces: [{ sides: [0, 1, 0, 1] }, { sides: [2, 1, 2, 1] }] };

/** The selectors of which some match is missing, off the screen, or covered or clipped at one of its corners. */
function listHidden(page, selectors) {
  return page.evaluate((all) => {
    const isInView = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const corners = [
        [left + 9, top + 9],
        [right - 9, bottom - 9],
      ];
      return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    };
    return all.filter((one) => !document.querySelector(one) || ![...document.querySelectorAll(one)].every(isInView));
  }, selectors);
}

describe.runIf(browser)("on a small screen", () => {
  test.each([false, true])("a swipe from a tray piece scrolls and places nothing (Mental: %s)", async (mental) => {
    const page = await borrow(server.url + linkTo({ ...STRIP, mental }), SCREENS.phone);
    const [from, to] = await Promise.all(
      [".tray button", cell(0)].map((one) => page.locator(one).first().boundingBox()),
    );
    const touch = await page.context().newCDPSession(page);
    const x = from.x + from.width / 2;
    const swipe = [from.y + 20, from.y - 20, to.y + to.height / 2].map((y) => [{ x, y }]);
    await Promise.all(
      [...swipe, []].map((touchPoints, k) =>
        touch.send("Input.dispatchTouchEvent", {
          type: ["touchStart", "touchMove", "touchMove", "touchEnd"][k],
          touchPoints,
        }),
      ),
    );
    await eventually(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    expect(await page.locator(".cell[aria-label*=piece]").count()).toBe(0);
  });

  test("the result of a tap is in view: an unsolvable link or box, and the Studio's verdict", async () => {
    const page = await borrow(server.url + linkTo(parsePuzzle("OO.XX/.....")), SCREENS.phone);
    await page.getByText("has no solution").waitFor();
    expect(await listHidden(page, [".bad"])).toEqual([]);
    await page.goto(`${server.url}#/solve`);
    await button(page, "pink").tap();
    await page.locator('[data-corner="0"]').tap();
    for (const name of ["red", "Show the first press"]) await button(page, name).tap();
    await page.getByText("cannot be solved").waitFor();
    expect(await listHidden(page, [".bad"])).toEqual([]);
    await page.goto(`${server.url}#/studio`);
    await button(page, "O").tap();
    for (const k of [0, 1, 2]) await page.locator(cell(k)).tap();
    await page.locator(".verdict", { hasText: "Not proper" }).waitFor();
    expect({
      hidden: await listHidden(page, [".verdict", cell(0)]),
      broken: await page.locator(".clash").count(),
    }).toEqual({
      hidden: [],
      broken: 3,
    });
  });

  test("lists work by arrow key, and Back restores the place in one", async () => {
    const page = await borrow(`${server.url}#/solve`, SCREENS.phone);
    await page.getByLabel("Pick a room").focus();
    for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    expect(await page.locator("select:focus").inputValue()).toBe("Tunnel");

    await page.goto(`${server.url}#/boxes/rooms`);
    await page.locator(".shelf a").first().focus();
    for (const key of ["End", "ArrowUp", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
    const readPlace = () =>
      page.evaluate("({ top: scrollY, link: document.activeElement.querySelector('a > span')?.textContent })");
    const place = await readPlace();
    expect(place.link).toBe(GAME_BOXES.at(-6).name);
    await page.keyboard.press("Enter");
    await page.locator(".felt").waitFor();
    await page.goBack();
    await eventually(readPlace).toEqual(place);
  });
});
