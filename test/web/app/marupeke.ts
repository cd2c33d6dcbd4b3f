import { describe, expect, test } from "vitest";
import { marupeke } from "../../../src/families/marupeke/family.ts";
import { parsePuzzle } from "../../../src/index.ts";
import { borrow, browser, button, expectSound, linkTo, SCREENS, visit } from "../browser.ts";
import { server } from "./shared.ts";

const readCells = (page, selector, name) =>
  page.locator(`.felt ${selector}`).evaluateAll((cells, key) => cells.map((cell) => cell.dataset[key]), name);

async function turnTo(page, name, text) {
  await button(page, name).click();
  await page.locator(".hint-text", { hasText: text }).waitFor();
}

describe.skipIf(!browser)("Marupeke in a browser", () => {
  test.each(["light", "dark"])("a chain is drawn a link at a time, in %s colours", async (colorScheme) => {
    const page = await visit(server.url + linkTo(parsePuzzle("X..X./....O/O..##/....X/X..X.")), {
      ...SCREENS.phone,
      colorScheme,
    });
    await turnTo(page, "Hint", "in row 3");
    await turnTo(page, "More", "Suppose that r3c2 is O.");
    expect(await readCells(page, ".supposed", "name")).toEqual(["r3c2"]);
    await turnTo(page, "More", "r3c1 and r3c2 are O, so r3c3 must be X.");
    expect(await readCells(page, ".marked", "name")).toEqual(["r3c1", "r3c2", "r3c3"]);
    expect(await page.locator('.felt [data-name="r3c3"]').getAttribute("aria-label")).toMatch(/empty, forced X/);
    for (const text of ["r2c2 must", "r4c2 must", "three O in a column"]) await turnTo(page, "More", text);
    expect(await readCells(page, ".dead-end", "name")).toEqual(["r2c2", "r3c2", "r4c2"]);
    expect(await readCells(page, ".turn", "turn")).toEqual(["2", "?", "1", "3"]);
    await expectSound(page);
    await turnTo(page, "More", "Write X in r3c2.");
    await button(page, "Do it").click();
    await expect.poll(() => page.locator(".sketched").count()).toBe(0);
  });

  test.each(["triangle", "chain"])("the lesson on the %s starts with one, in the cell that it names", async (topic) => {
    const page = await borrow(`${server.url}#/learn/marupeke/${topic}`);
    const [, row, column] = /row (\d), column (\d)/.exec(await page.locator(".lead").textContent());
    await turnTo(page, "Hint", `in row ${row}`);
    await turnTo(page, "More", `Suppose that r${row}c${column}`);
    const symbols = await page.locator(".felt .cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const text = symbols
      .map((label) => (label.includes("block") ? "#" : (/given (.)/.exec(label)?.[1] ?? ".")))
      .join("");
    const rows = text.match(new RegExp(`.{${Math.sqrt(text.length)}}`, "g"));
    expect(marupeke.grader.grade(parsePuzzle(rows.join("/"))).grade.techniques[topic]).toBe(1);
  });
});
