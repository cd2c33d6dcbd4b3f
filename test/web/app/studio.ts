import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../../src/index.ts";
import { borrow, browser, button, linkTo, openTab, SCREENS } from "../browser.ts";
import { cell, eventually, readDownload, readLabel, server } from "./shared.ts";

const STUDIO = `${server.url}#/studio`;
const ROWS = "X#.O\n....\nX.O.\n...O";
const readText = async (page) => (await page.getByLabel("As text").inputValue()).replaceAll(" ", "");

async function exportDrafts(page) {
  await page.getByText("Your drafts").click();
  return (await readDownload(page, "Export all drafts")).trim().split("\n").map(JSON.parse);
}

describe.runIf(browser)("the Studio", () => {
  test("typing a box, New, Generate and opening a link each leave the earlier draft on the shelf", async () => {
    const page = await borrow(STUDIO);
    await page.getByLabel("As text").fill(ROWS);
    await page.getByLabel("Title", { exact: true }).fill("Dawn");
    await page.getByLabel("As text").selectText();
    await page.keyboard.type(".../Y../Y..:Y..Y");
    expect(await readText(page)).toBe(".../Y../Y..:Y..Y");
    await button(page, "Marupeke").click();
    await page.getByText("Generate", { exact: true }).click();
    await page.getByLabel(/^Size/).last().fill("5");
    await button(page, "Generate a puzzle").click();
    await eventually(() => page.locator("[data-cell]").count()).toBe(25);
    await button(page, "New").click();
    await page.goto(server.url + linkTo(parsePuzzle("OO./.../...")).replace("play", "studio"));
    await page.getByText("Your drafts (4)").waitFor();
    expect(await exportDrafts(page)).toMatchObject([
      { rows: ["OO.", "...", "..."] },
      { family: "marupeke", rows: { length: 5 } },
      { family: "morajai", goals: ["yellow", "gray", "gray", "yellow"] },
      { name: "Dawn", rows: ROWS.split("\n") },
    ]);
  });

  test("edits to an opened puzzle keep its credit, survive a reload, and can be undone and redone", async () => {
    const page = await borrow(server.url + linkTo({ ...parsePuzzle(ROWS), name: "Dawn", author: "Zoë" }));
    await page.getByRole("link", { name: "Open in the Studio" }).click();
    await page.locator('.even [data-cell="2"]').click();
    const painted = ROWS.replace(".", "O");
    await page.getByLabel(/^Width/).focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    expect(await readText(page), "after passing through a smaller size").toBe(painted);
    await page.getByLabel(/^Height/).selectOption("1");
    await page.reload();
    expect(await readText(page)).toBe("X#OO/");
    await button(page, "Undo").click();
    expect(await readText(page)).toBe(painted);
    await page.keyboard.press("Control+y");
    expect(await exportDrafts(page)).toMatchObject([{ rows: ["X#OO"], name: "Dawn", author: "Zoë" }]);
  });

  test("each generated puzzle is a draft, and one that is found during typing waits", async () => {
    const page = await borrow(STUDIO);
    await page.getByText("Generate", { exact: true }).click();
    for (const size of [3, 4]) {
      await page
        .getByLabel(/^Size/)
        .last()
        .fill(`${size + 1}`);
      await button(page, "Generate a puzzle").click();
      await eventually(() => page.locator(".scroller [data-cell]").count()).toBe((size + 1) ** 2);
    }
    await button(page, "Undo").click();
    await page.getByLabel("Title", { exact: true }).fill("First");
    await button(page, "Generate a puzzle").evaluate((generate) => {
      generate.click();
      document.querySelector("textarea").select();
    });
    await page.keyboard.type(".../Y..");
    await page.getByText("The new puzzle is among your drafts").waitFor();
    await page.keyboard.type("/Y..:Y..Y");
    expect(await readText(page)).toBe(".../Y../Y..:Y..Y");
    await button(page, "Open it").click();
    await eventually(() => page.locator(".scroller [data-cell]").count()).toBe(25);
    const drafts = await exportDrafts(page);
    expect(drafts.map(({ name, rows, family }) => `${name} ${rows?.length ?? family}`).sort()).toEqual([
      "First 4",
      "undefined 5",
      "undefined 5",
      "undefined morajai",
    ]);
  });

  test("nothing is exported or played while the text has an error, and the text survives a reload", async () => {
    const page = await borrow(STUDIO);
    await page.getByLabel("As text").fill(ROWS);
    await page.getByLabel("As text").fill(`${ROWS}X`);
    await page.reload();
    await page.getByText("Export", { exact: true }).click();
    expect({
      text: await readText(page),
      exports: await button(page, "Save as JSON").count(),
      canPlay: await button(page, "Play it").isEnabled(),
    }).toEqual({ text: `${ROWS}X`, exports: 0, canPlay: false });
  });

  test("a message names a field that exists, and that field does what the message says", async () => {
    const page = await borrow(STUDIO);
    await page.getByLabel("As text").fill("0 1 0 1\n2 1 2 1\n0 3 0 3");
    const messages = (await page.locator(".notice").allTextContents()).join(" ");
    await page.getByText("How to read the text", { exact: true }).click();
    const controls = await page.locator("summary, .field > span, .switch").allTextContents();
    const named = [...messages.matchAll(/“(.+?)”/g)].map(([, name]) => name);
    expect(named).toContain("From");
    expect(controls.map((text) => text.trim())).toEqual(expect.arrayContaining(named));
    await page.getByLabel(/^From/).selectOption("tiles");
    await button(page, "Read it this way").click();
    await page.getByText("Periods", { exact: true }).click();
    await button(page, "Tell how a set of Wang tiles repeats").click();
    expect(`${messages} ${await page.locator("pre").textContent()}`).not.toMatch(/--[a-z]/);
  });

  test("two tabs keep each other's receipts, and a receipt's link opens in a cleared browser", async () => {
    const first = await borrow(STUDIO, SCREENS.desktop, /404|502/);
    const second = await openTab(first, STUDIO);
    for (const [tab, title] of [
      [first, "One"],
      [second, "Two"],
    ]) {
      await tab.getByLabel("As text").fill("X..X./....O/O..##/....X/X..X.");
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

  test("a Wang colour is given a mate, which is painted across the edge and kept by later edits", async () => {
    const page = await borrow(STUDIO);
    await button(page, "Wang").click();
    await page.getByLabel("Colour 1 meets").selectOption("2");
    await page.locator(cell(4)).press("Enter");
    expect({ painted: await readLabel(page, 4), beyond: await readLabel(page, 5) }).toEqual({
      painted: "r2c2: 0, 1, 0, 0",
      beyond: "r2c3: 0, 0, 0, 2",
    });
    expect(JSON.parse(await readText(page)).mates).toEqual([[1, 2]]);
    await page.getByLabel("Colour 1 meets").selectOption("itself");
    expect(await page.locator(".painting .faulty").count()).toBe(2);
    await button(page, "Undo").click();
    await button(page, "Play it").click();
    await page.getByText("1 meets 2").waitFor();
  });
});
