import { describe, expect, test } from "vitest";
import { parsePuzzle, verify } from "../../../src/index.ts";
import { borrow, browser, button, expectSound, linkTo, openTab, SCREENS } from "../browser.ts";
import { cell, eventually, readDownload, readLabel, server } from "./shared.ts";

const STUDIO = `${server.url}#/studio`;
const ROWS = "X#.O\n....\nX.O.\n...O";
const readText = async (page) => (await page.getByLabel("As text").inputValue()).replaceAll(" ", "");
const unfold = (page, title) =>
  page.locator("summary", { hasText: title }).evaluate((summary) => (summary.parentElement.open = true));
const openPuzzle = (puzzle, screen) => borrow(server.url + linkTo(puzzle).replace("play", "studio"), screen);

async function typeText(page, text) {
  await unfold(page, "Type or paste");
  await page.getByLabel("As text").fill(text);
}

/** One finger goes from the middle of one cell to that of another. */
async function dragFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  for (const [type, k] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
    // A finger that lifts while it moves starts a fling, and Chromium spends the next tap on stopping that.
    if (type === "touchEnd") await page.waitForTimeout(100);
    const box = k !== undefined && (await page.locator(cell(k)).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.detach();
}

async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Presses Tab until the element has the focus, and then the keys. */
async function tabTo(page, locator, keys) {
  for (let k = 0; !(await locator.evaluate((element) => element === document.activeElement)); k++) {
    expect(k).toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
  await pressKeys(page, keys);
}

/** For each family: one draft, painted by touch and by keys, and what a puzzle that keeps it has. */
const DRAFTS = {
  Marupeke: {
    async touch(page) {
      await dragFinger(page, 11, 13);
      for (const [k, brush] of ["X", "Block", "Keep empty"].entries()) {
        await button(page, brush).tap();
        await page.locator(cell(21 + k)).tap();
      }
    },
    keys: "ArrowDown ArrowRight Enter ArrowRight c ArrowRight c ArrowDown e ArrowLeft b ArrowLeft x",
    read: ({ rows }) => [rows[1].slice(1, 4).replace(/[OX]/g, "*"), rows[2].slice(1, 4)],
    kept: ["***", "X#."],
  },
  Wang: {
    async touch(page) {
      await button(page, "Colour 3").tap();
      await dragFinger(page, 5, 6);
      await button(page, "Given").tap();
      await page.locator(cell(5)).tap();
    },
    keys: "ArrowDown ArrowRight 3 e g Enter",
    read({ pieces, solution, start }) {
      const findAt = (placements, x) => placements.find((one) => one.x === x && one.y === 1);
      const sidesAt = (x) => pieces[findAt(solution, x).piece].sides;
      return [sidesAt(1)[1], sidesAt(2)[3], findAt(start, 1).fixed];
    },
    kept: [3, 3, true],
  },
  "Mora Jai": {
    async touch(page) {
      for (const color of ["Black", "Any colour", "Green"]) await button(page, color).tap();
      await page.locator(cell(9)).tap();
      await button(page, "Green").tap();
    },
    keys: "k Delete g End ArrowLeft ArrowLeft ArrowLeft g",
    read: ({ tiles, goals }) => [tiles[0], tiles[2], ...goals],
    kept: ["black", ...Array(5).fill("green")],
  },
};

/** Waits for the first completion to be on the board and judged, and exports it. */
async function expectKept(page, family) {
  await page.locator(".verdict.proper").waitFor();
  await unfold(page, "Export");
  const puzzle = JSON.parse(await readDownload(page, "Save as JSON"));
  expect(DRAFTS[family].read(puzzle)).toEqual(DRAFTS[family].kept);
  expect(await verify(puzzle)).toMatchObject({ verified: true });
}

describe.runIf(browser)("the Studio", () => {
  test.each(Object.keys(DRAFTS))("a %s draft is painted and finished by touch", async (family) => {
    const page = await borrow(STUDIO, SCREENS.phone);
    await button(page, family).tap();
    await DRAFTS[family].touch(page);
    await page.getByLabel(/^Stars/).selectOption("1");
    await button(page, "Finish").tap();
    await expectKept(page, family);
    // The page has scrolled to its foot, and the board has stayed in view.
    expect((await page.locator(".surface").boundingBox()).y).toBeGreaterThanOrEqual(0);
    await page.evaluate("scrollTo(0, 0)");
    await expectSound(page);
  });

  test.each(Object.keys(DRAFTS))("a %s draft is painted and finished by keyboard", async (family) => {
    const page = await borrow(STUDIO);
    await tabTo(page, button(page, family), "Enter");
    await tabTo(page, page.locator(cell(0)), DRAFTS[family].keys);
    await tabTo(page, page.getByLabel(/^Stars/), "ArrowDown");
    await tabTo(page, button(page, "Finish"), "Enter");
    await expectKept(page, family);
  });

  test("a search goes on behind another family, and a kept region outlasts finishing again", async () => {
    const page = await borrow(STUDIO);
    await page.getByRole("combobox", { name: /^Size/ }).selectOption("6×6");
    await page.getByLabel("Mirror", { exact: true }).selectOption("mirror");
    await page.locator(cell(0)).click();
    await page.getByLabel("Mirror", { exact: true }).selectOption("none");
    await unfold(page, "More options");
    await page.getByLabel(/^Seed/).fill("1");
    await button(page, "Finish").click();
    await button(page, "Mora Jai").click();
    for (const name of ["Red", "Blue", "Undo"]) await button(page, name).click();
    expect(await readLabel(page, 1)).toBe("Tile 2, top middle: any colour, chosen");
    await page.locator(".draft-shelf .stars").waitFor();
    await button(page, "Marupeke").click();
    await eventually(() => page.locator(".strip .difficulty").count()).toBe(6);
    await page.locator(".strip li button").last().click();
    const top = (await readText(page)).slice(0, 13);
    await button(page, "Keep").click();
    await page.locator(cell(0)).dragTo(page.locator(cell(11)));
    await button(page, "Finish again").click();
    await eventually(() => page.locator(".strip li button").count()).toBeGreaterThan(9);
    await page.locator(".strip li button").nth(2).click();
    expect((await readText(page)).slice(0, 13)).toBe(top);
    await page.reload();
    await button(page, "Your draft").last().click();
    expect((await readText(page)).slice(0, 13)).toBe("*....*\n......");
  });

  test("a faulty board shows why, a repair takes one tap, and the solving path replays", async () => {
    const page = await openPuzzle({ ...parsePuzzle(ROWS.replace(/O$/, ".").replace("X#", ".#")), name: "Zoë’s 40th!" });
    await page.locator(".differs").first().waitFor();
    await page.locator(".repairs button").first().click();
    await page.getByLabel("Solving path").fill("1");
    await page.getByText("Step 1 of").waitFor();
    expect(await page.locator(".surface .solved").count()).toBe(1);
    await expectSound(page);
    await button(page, "Close").click();
    await unfold(page, "Export");
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as SVG").click()]);
    expect(file.suggestedFilename()).toBe("Zoë-s-40th.svg");
    await button(page, "Penpa+").click();
    expect(await page.getByRole("link", { name: "Open in Penpa+" }).getAttribute("href")).toContain("penpa");
  });

  test("typing, New and a link each leave a draft on the shelf, and several leave it together", async () => {
    const page = await openPuzzle({ ...parsePuzzle("X..X./....O/O..##/....X/X..X."), name: "Dawn", author: "Zoë" });
    await page.getByRole("combobox", { name: /^Size/ }).focus();
    await pressKeys(page, "ArrowUp ArrowDown");
    await unfold(page, "Type or paste");
    await page.getByLabel("As text").selectText();
    await page.keyboard.type(".../Y../Y..:Y..Y");
    await button(page, "New").click();
    await button(page, "Red").click();
    await button(page, "Choose all").click();
    expect((await readDownload(page, "Export 3")).trim().split("\n").map(JSON.parse)).toMatchObject([
      { tiles: ["red", ...Array(8).fill("?")] },
      { goals: ["yellow", "gray", "gray", "yellow"] },
      { name: "Dawn", author: "Zoë", rows: ["X..X.", "....O", "O..##", "....X", "X..X."] },
    ]);
    await eventually(() => page.locator(".draft-shelf .stars").count()).toBe(2);
    await page.route("**/api/submissions", (route) => route.fulfill({ json: { receipt: `${Math.random()}` } }));
    await page.route("**/api/submissions/*", (route) =>
      route.fulfill({ json: { status: "verified", duplicates: [] } }),
    );
    await button(page, "Submit 3").click();
    await page.getByLabel("It is mine to give").first().check();
    await button(page, "Submit privately").click();
    await page.getByText("Sent 2 of 2 puzzles").waitFor();
  });

  test("an error goes once it is no longer true, and a text that has one survives a reload", async () => {
    const page = await openPuzzle(parsePuzzle("OOO./..../...."));
    await button(page, "Finish").click();
    await page.getByText("The draft has no solution").waitFor();
    await typeText(page, `${ROWS}X`);
    await page.reload();
    expect({
      text: await readText(page),
      offers: await page.getByText(/^(Save as JSON|Play it)$/).count(),
      canFinish: await button(page, "Finish").isEnabled(),
    }).toEqual({ text: `${ROWS}X`, offers: 0, canFinish: false });
    await typeText(page, "OOO./..../....");
    await button(page, "Finish").click();
    await page.getByText("The draft has no solution").waitFor();
    await page.locator(cell(0)).click();
    await page.getByText("The draft has no solution").waitFor({ state: "detached" });
  });

  test("a message names a field that exists, that field does what it says, and periods are a picture", async () => {
    const page = await borrow(STUDIO);
    await typeText(page, "0 1 0 1\n2 1 2 1\n0 3 0 3");
    const messages = (await page.locator(".notice").allTextContents()).join(" ");
    await unfold(page, "How to read the text");
    const controls = await page.locator("summary, .field > span, .switch").allTextContents();
    const named = [...messages.matchAll(/“(.+?)”/g)].map(([, name]) => name);
    expect(named).toContain("From");
    expect(controls.map((text) => text.trim())).toEqual(expect.arrayContaining(named));
    await page.getByLabel(/^From/).selectOption("tiles");
    await button(page, "Read it this way").click();
    await typeText(page, "[(1, 0, 3, 2), (3, 2, 1, 0)]");
    await unfold(page, "Periods");
    await page.getByRole("img", { name: /A patch of 2 Wang/ }).waitFor();
    expect(await page.locator("main").textContent()).not.toMatch(/--[a-z]|‹/);
  });

  test("two tabs keep each other's receipts, and a receipt's link opens in a cleared browser", async () => {
    const first = await borrow(STUDIO, SCREENS.desktop, /404|502/);
    const second = await openTab(first, STUDIO);
    for (const [tab, title] of [
      [first, "One"],
      [second, "Two"],
    ]) {
      await typeText(tab, "X..X./....O/O..##/....X/X..X.");
      await tab.getByLabel("Title", { exact: true }).fill(title);
      await tab.getByText("Submit it to this site").click();
      await tab.getByLabel("It is mine to give").check();
      await button(tab, "Submit privately").click();
    }
    for (const tab of [first, second])
      await eventually(() => tab.locator("li.card b").allTextContents()).toEqual(["Two", "One"]);
    const receipts = await first.locator("code").allTextContents();
    await second.close();
    await first.evaluate("localStorage.clear()");
    await first.goto(`${server.url}#/receipt/${receipts[0]}`);
    await first.getByText(receipts[0]).waitFor();
    for (const [typed, answer] of [
      ["nonsense", "no submission with that receipt"],
      [` ${receipts[1]} `, receipts[1]],
    ]) {
      await first.getByLabel("Receipt").fill(typed);
      await button(first, "Look it up").click();
      await first.getByText(answer).waitFor();
    }

    await first.route("**/api/submissions/*", (route) => route.fulfill({ status: 502 }));
    await first.goto(`${server.url}#/receipt`);
    await eventually(() => first.getByText("Its status did not load").count()).toBe(2);
    await first.unrouteAll();
    for (const left of [1, 0]) {
      for (const name of ["Try again", "Withdraw", "Withdraw"]) await button(first, name).first().click();
      await eventually(() => first.locator("code").count()).toBe(left);
    }
  });

  test("a Wang colour is given a mate, which is painted across the edge", async () => {
    const page = await borrow(`${STUDIO}/draft/mates/wang`);
    await unfold(page, "Rules of the board");
    await page.getByLabel("Colour 1 meets").selectOption("2");
    await page.locator(cell(5)).press("e");
    expect([await readLabel(page, 5), await readLabel(page, 6)]).toEqual([
      "r2c2: any, 1, any, any",
      "r2c3: any, any, any, 2",
    ]);
    await page.getByLabel("Colour 1 meets").selectOption("itself");
    expect(await page.locator(".clash").count()).toBe(2);
  });
});
