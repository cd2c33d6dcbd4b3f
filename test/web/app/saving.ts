import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../../src/index.ts";
import { borrow, browser, button, linkTo, openTab, SCREENS, visit } from "../browser.ts";
import { cell, eventually, RELEASED, readDownload, readLabel, server, winWithSpoilers } from "./shared.ts";

const OPEN_BOARD = linkTo(parsePuzzle("O...../....../....../....../....../......"));
const SMALL = linkTo(parsePuzzle("X#.O/..../X.O./...O"));

/** Uses up the browser's real quota. */
function fillStorage(page) {
  return page.evaluate(() => {
    for (let [length, k] = [2 ** 23, localStorage.length]; length >= 1; k++) {
      try {
        localStorage.setItem(`filler ${k}`, "x".repeat(length));
      } catch {
        length = Math.floor(length / 2);
      }
    }
  });
}

function emptyStorage(page) {
  return page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
  });
}

const listMarked = (page) =>
  page
    .locator(".felt .cell:not(.given):has(svg)")
    .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.cell)));

describe.runIf(browser)("saved work", () => {
  test("two tabs lose no move through a seeded run of moves, reloads and a full store", async () => {
    const first = await borrow(server.url + OPEN_BOARD);
    const tabs = [first, await openTab(first)];
    const steps = fc.sample(fc.tuple(fc.nat(1), fc.constantFrom("move", "move", "both", "reload")), 14);
    const made = [];
    const move = (tab) => tab.locator(cell(made.push(made.length + 1))).dispatchEvent("click");
    for (const [k, [tab, action]] of steps.entries()) {
      if (k === 5) await fillStorage(first);
      if (k === 10) await emptyStorage(first);
      if (action === "reload") await tabs[tab].reload();
      else await Promise.all((action === "both" ? tabs : [tabs[tab]]).map(move));
    }
    for (const tab of tabs) await eventually(() => listMarked(tab)).toEqual(made);
    await first.reload();
    await eventually(() => listMarked(first)).toEqual(made);
  });

  test("a full store is shown, and what it refused survives a reload and can be exported", async () => {
    const page = await borrow(server.url + OPEN_BOARD, SCREENS.phone);
    await fillStorage(page);
    await page.locator(cell(7)).tap();
    await page.getByText("Not saved: this browser's storage is full").waitFor();
    await page.reload();
    expect(await readLabel(page, 7)).toBe("r2c2: O");
    await page.getByRole("link", { name: "Export it" }).tap();
    expect(await readDownload(page, "Export progress")).toContain('{"cell":7,"mark":"O"}');
  });

  test("a browser that allows no storage says so, and still plays", async () => {
    const page = await visit("about:blank");
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    });
    await page.goto(server.url + OPEN_BOARD);
    await page.locator(cell(7)).click();
    await page.getByText("this browser allows no storage").waitFor();
    expect(await readLabel(page, 7)).toBe("r2c2: O");
  });

  test("Solve my box gets a box back after Clear, another box, a room and a reload", async () => {
    const page = await borrow(`${server.url}#/solve`);
    const readTiles = async () => (await page.locator(".tiles b").allTextContents()).join("").replaceAll("•", "");
    const steps = [
      [["red", "Clear", "blue", "green", "Undo"], "B"],
      [["Undo", "Undo"], "R"],
      [["Redo", "Redo", "Redo"], "BG"],
    ];
    for (const [names, tiles] of steps) {
      for (const name of names) await button(page, name).click();
      expect(await readTiles()).toBe(tiles);
    }
    for (const room of ["Tunnel", "Trading Post"]) await page.getByLabel("Pick a room").selectOption(room);
    await page.reload();
    await page.getByLabel("Pick a room").selectOption("My own box");
    expect(await readTiles()).toBe("BG");
  });

  test("with the first draft the browser is asked to keep it, and if it declines the export is offered", async () => {
    const page = await visit("about:blank");
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return "isGranted" in sessionStorage;
      };
    });
    await page.goto(`${server.url}#/studio`);
    await page.locator(cell(0)).waitFor();
    expect(await page.evaluate("window.wasAsked")).toBeUndefined();
    await page.locator(cell(0)).click();
    expect(await readDownload(page, "Export progress")).toContain('"*........."');
    const offer = page.getByText("Safari does after seven days");
    await offer.waitFor({ state: "detached" });
    await page.clock.setFixedTime(Date.now() + 7 * 86_400_000);
    await page.goto(`${server.url}#/archive`);
    await offer.waitFor();
    await page.evaluate("sessionStorage.isGranted = true");
    await page.reload();
    await page.waitForFunction("window.wasAsked");
    expect(await offer.count()).toBe(0);
  });

  test("a win shows in the other tab; Restart asks first, and one Undo brings the win back", async () => {
    const page = await borrow(server.url + SMALL);
    const other = await openTab(page);
    await winWithSpoilers(other);
    const result = await other.locator(".won").textContent();
    await eventually(() => page.locator(".won").textContent()).toBe(result);
    await button(page, "Restart").dblclick();
    await button(page, "Keep it").click();
    await button(page, "Restart").click();
    await button(page, "Clear it").click();
    expect(await listMarked(page)).toEqual([]);
    await page.reload();
    await button(page, "Undo").click();
    expect(await page.locator(".won").textContent()).toBe(result);
  });

  test("what version 0.2 stored opens whole, and moves to a cleared browser in a file", async () => {
    const { daily, links, storage } = RELEASED;
    const page = await visit(`${server.url}manifest.json`, SCREENS.desktop, /404/);
    await page.clock.setFixedTime(`${daily.date}T12:00:00Z`);
    await page.route("**/api/site", (route) =>
      route.fulfill({ json: { title: "Old", days: [daily.date], takesSubmissions: true } }),
    );
    await page.route("**/api/daily/*", (route) => route.fulfill({ json: daily }));
    await page.evaluate((items) => Object.assign(localStorage, items), storage);
    const expectWork = async () => {
      await page.goto(`${server.url}#/`);
      await page.getByText("Solved: 0:04, 15 presses, par 15, 19 hints").waitFor();
      await page.getByText("Streak: 1 day").waitFor();
      await page.getByRole("link", { name: "Continue Marupeke" }).click();
      await eventually(() => listMarked(page)).toEqual([1, 2, 3, 4, 99]);
      expect(await button(page, "Redo").isEnabled()).toBe(true);
      await page.goto(server.url + links[0]);
      await eventually(() => listMarked(page)).toEqual([1]);
      await page.goto(`${server.url}#/solve`);
      await page.getByText("Press 4 of 9").waitFor();
      await page.goto(`${server.url}#/studio`);
      expect(await page.getByLabel("As text").inputValue()).toBe("X # . O\n. . . .\nX . O .\n. . . O");
      await page.getByText("Your drafts (3)").waitFor();
      await page.getByText(/1SgafxXSwP/).waitFor({ state: "attached" });
    };
    await expectWork();
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");

    await page.goto(`${server.url}#/progress`);
    const backup = await readDownload(page, "Export progress");
    await page.evaluate("localStorage.clear()");
    await page.reload();
    const importText = (text) =>
      page
        .getByLabel("Import progress")
        .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await importText(backup.slice(0, 500));
    await page.getByText("nothing was imported").waitFor();
    await importText(backup);
    await page.getByText(/^Imported/).waitFor();
    await expectWork();
  });
});
