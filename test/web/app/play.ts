import { describe, expect, test } from "vitest";
import { layPiece } from "../../../src/families/wang/geometry.ts";
import { familyNamed, generate, parsePuzzle } from "../../../src/index.ts";
import { borrow, browser, button, expectSound, linkTo, SCREENS, visit } from "../browser.ts";
import { cell, inTray, server } from "./shared.ts";

const KINDS = {
  Marupeke: ["marupeke", { size: 4 }],
  "Mora Jai": ["morajai", { depth: 5 }],
  "Wang from a tray, turning": ["wang", { size: "3x2", rotations: true, walls: 2, wildcards: 1 }],
  "Wang Shuffle": ["wang", { size: "3x2", mode: "shuffle", rotations: true }],
  "Wang Rotation Only": ["wang", { size: 3, mode: "rotation-only", linked: 1 }],
  "Wang Mental": ["wang", { size: "3x2", mental: true }],
  "Wang Linked Tiles on a loop": ["wang", { size: 3, linked: 2, loop: "both", rotations: true }],
};
const PUZZLES = {};
for (const [kind, [family, options]] of Object.entries(KINDS))
  PUZZLES[kind] = (await generate(family, { ...options, seed: 1 }).next()).value;

/** Each way of playing can press an element, and turn the piece in hand. */
const HANDS = {
  pointer: (page, screen) => {
    const press = (selector) => page.locator(selector)[screen === "phone" ? "tap" : "click"]();
    return { press, turn: () => press(".hand >> text=Turn") };
  },
  keyboard: (page) => ({
    async press(selector) {
      for (let key = ""; key !== "Enter"; await page.keyboard.press(key)) {
        key = await page.evaluate((wanted) => {
          const [target, focus] = [document.querySelector(wanted), document.activeElement];
          if (target === focus) return "Enter";
          if (!target.matches(".cell") || focus.parentElement !== target.parentElement) {
            return focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
          }
          const [dx, dy] = [target.offsetLeft - focus.offsetLeft, target.offsetTop - focus.offsetTop];
          return dy ? (dy > 0 ? "ArrowDown" : "ArrowUp") : dx > 0 ? "ArrowRight" : "ArrowLeft";
        }, selector);
      }
    },
    turn: () => page.keyboard.press("r"),
  }),
};

/** Makes a move of the library's as a player would. */
async function make({ press, turn }, puzzle, state, move) {
  if ("mark" in move) for (let k = 0; k <= "OX".indexOf(move.mark); k++) await press(cell(move.cell));
  else if ("tile" in move) await press(cell(move.tile - 1));
  else if ("button" in move) await press(`.goal[data-corner="${move.button - 1}"]`);
  else if ("turn" in move) {
    // Where pieces can be moved, the first of two presses picks one up.
    const presses = move.by * (puzzle.mode === "rotation-only" ? 1 : 2);
    for (let k = 0; k < presses; k++) await press(cell(move.turn));
  } else {
    const lying = state.placements.find((one) => layPiece(puzzle, one)[0].cell === move.from);
    await press(lying ? cell(move.from) : inTray(move.place.piece));
    for (let k = 0; k < (((move.place.turns ?? 0) - (lying?.turns ?? 0)) & 3); k++) await turn();
    await press(cell(layPiece(puzzle, move.place)[0].cell));
  }
}

describe.runIf(browser)("in Chromium", () => {
  const games = Object.keys(KINDS).flatMap((kind) =>
    ["phone pointer", "desktop pointer", "desktop keyboard"].map((way) => [kind, ...way.split(" ")]),
  );

  test.each(games)("%s is won on a %s by %s", async (kind, screen, hand) => {
    const puzzle = PUZZLES[kind];
    const { play } = familyNamed(puzzle.family);
    const page = await borrow(server.url + linkTo(puzzle), SCREENS[screen]);
    await page.locator(cell(0)).waitFor();
    if (hand === "pointer") await expectSound(page);
    for (let state = play.start(puzzle); !play.isFinished(puzzle, state); ) {
      expect(await page.locator(".won").count()).toBe(0);
      const { move } = play.hint(puzzle, state);
      await make(HANDS[hand](page, screen), puzzle, state, move);
      state = play.move(puzzle, state, move);
    }
    expect(await page.locator(".won").textContent()).toMatch(/^Solved\..*no hints/);
  });

  test("pieces are dragged by mouse and by finger, and any valid tiling wins", async () => {
    const puzzle = { family: "wang", width: 2, height: 1, pieces: [{ sides: [0, 1, 0, 1] }, { sides: [2, 1, 2, 1] }] };
    const page = await borrow(server.url + linkTo(puzzle), SCREENS.phone);
    await page.locator(inTray(1)).dragTo(page.locator(cell(0)));
    const touch = await page.context().newCDPSession(page);
    const [from, to] = await Promise.all([inTray(1), cell(1)].map((selector) => page.locator(selector).boundingBox()));
    for (const [type, box] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: box ? [{ x: box.x + 20, y: box.y + 20 }] : [],
      });
      if (type === "touchStart") await page.locator(".dragged").waitFor();
    }
    expect(await page.locator(".won").textContent()).toMatch(/^Solved/);
  });

  test("pencil marks, mistakes, undo and hints work, and survive a reload", async () => {
    const page = await borrow(server.url + linkTo(parsePuzzle("X#.O/..../X.O./...O")));
    const label = (k) => page.locator(cell(k)).getAttribute("aria-label");
    await page.locator(cell(4)).press("x");
    expect([await label(4), await page.locator(".faulty").count()]).toEqual(["r2c1: X, breaks a rule", 3]);
    await page.getByLabel("Show mistakes").uncheck();
    await button(page, "Pencil").click();
    await page.locator(cell(2)).press("x");
    await page.reload();
    expect([await label(2), await label(4)]).toEqual(["r1c3: pencil X", "r2c1: X"]);
    for (const name of ["Undo", "Undo", "Redo"]) await button(page, name).click();
    expect([await label(2), await label(4)]).toEqual(["r1c3: empty", "r2c1: X"]);
    for (const [name, text] of [
      ["Hint", "mistake in row 2"],
      ["More", "three X"],
      ["More", "Rub out r2c1"],
    ]) {
      await button(page, name).click();
      await page.locator(".hint-text", { hasText: text }).waitFor();
    }
    await expectSound(page);
    await button(page, "Do it").click();
    expect(await label(4)).toBe("r2c1: empty");
  });

  test("a wrong placement ends a Mental attempt, and cannot be undone", async () => {
    const puzzle = PUZZLES["Wang Mental"];
    const page = await borrow(server.url + linkTo(puzzle));
    const [one, other] = puzzle.solution.filter(
      ({ x, y }) => !puzzle.start?.some((given) => given.x === x && given.y === y),
    );
    await page.locator(inTray(one.piece)).click();
    await page.locator(cell(layPiece(puzzle, other)[0].cell)).click();
    expect([await page.locator(".bad").textContent(), await button(page, "Undo").isDisabled()]).toEqual([
      expect.stringMatching(/final/),
      true,
    ]);
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])("with motion set to %s, presses are animated: %s", async (reducedMotion, moves) => {
    const page = await visit(server.url + linkTo(parsePuzzle("Trading Post")), { reducedMotion });
    await page.getByText("par 9").waitFor();
    const animations = await page.locator(cell(0)).evaluate(async (tile) => {
      tile.click();
      await new Promise(requestAnimationFrame);
      return document.getAnimations().length;
    });
    expect(animations > 0).toBe(moves);
  });

  test("a damaged link, or damaged progress, gives a message", async () => {
    const link = linkTo(PUZZLES.Marupeke);
    const page = await borrow(server.url + link.slice(0, 40));
    expect(await page.locator("h1").textContent()).toBe("This link is damaged");
    for (const hash of ["#/play/%E0", "#/constructor", "#/learn/chess", "#/daily/x/y", "#/day/2001-01-01"]) {
      await page.goto(server.url + hash);
      expect(await page.getByRole("alert").textContent()).toMatch(/\w/);
    }
    await page.goto(server.url + link);
    await page.locator(".cell[aria-label$=empty]").first().click();
    await page.goto(`${server.url}#/archive`);
    await page.getByRole("heading", { name: "Archive" }).waitFor();
    // The tab would mend the damage from its own copy, so the app is left and that copy is cleared.
    await page.goto(`${server.url}manifest.json`);
    await page.evaluate(() => {
      sessionStorage.clear();
      for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].replace('"O"', '"X"');
    });
    await page.goto(server.url + link);
    expect(await page.locator(".messages .notice:not(.working)").textContent()).toMatch(/damaged/);
  });

  test("Solve my box takes ten taps, and reveals presses up to the outer buttons", async () => {
    const page = await borrow(`${server.url}#/solve`, SCREENS.phone);
    const { tiles, goals } = parsePuzzle("Trading Post");
    for (const color of [...tiles, goals[0]]) await button(page, color).tap();
    await expectSound(page);
    await button(page, "Show the first press").tap();
    const orders = [];
    for (let k = 0; k < 13; k++) {
      orders.push(await page.locator(".order .lead").textContent());
      await button(page, "Next press").tap();
      if (k === 3) await page.reload();
    }
    expect([orders[0], orders[9]]).toEqual(["Press the top left tile (pink).", "Press the top left outer button."]);
    expect(await page.locator(".lit").count()).toBe(4);
    await expectSound(page);
  });

  test("a large unsolvable box is searched while the page is played, and the search can be cancelled", async () => {
    const page = await borrow(server.url + linkTo(parsePuzzle("BOO/GVW/WRP:RKRV")));
    await page.locator(".working", { hasText: "steps" }).waitFor();
    await page.locator(cell(3)).click();
    await button(page, "Cancel").click();
    expect(await page.locator(".tally").textContent()).toMatch(/^1 press/);
    await page.reload();
    expect(await page.getByRole("alert").textContent({ timeout: 90_000 })).toMatch(/no solution.*2,899,688 states/);
  });
});
