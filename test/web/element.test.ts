import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, describe, expect, test } from "vitest";
import { browser, button, expectSound, SCREENS, visit } from "./browser.ts";

const SCRIPT = new URL("../../dist/element.js", import.meta.url);
const EXAMPLE = new URL("../../examples/embed/index.html", import.meta.url).href;
const MARUPEKE = "X#.O/..../X.O./...O";

const HOSTILE_STYLES = `
  html { font-size: 40px; --ink: red; --paper: red; --piece: 1px; --room: 1px }
  * { color: red !important; font: italic 2em/3 cursive !important; letter-spacing: 5px; text-transform: uppercase;
      text-align: right; direction: rtl; text-decoration: underline; white-space: nowrap; text-indent: 3em }
  button, .cell, .frame, svg { display: none !important }
  body { transform: translateY(30px) }`;

// The host page is in Windows-1252, allows no inline style, and takes the script twice from another origin.
const server = createServer((request, response) => {
  if (request.url === "/element.js")
    return response.writeHead(200, { "content-type": "text/javascript" }).end(readFileSync(SCRIPT));
  const script = `<script src="http://localhost:${server.address().port}/element.js"></script>`;
  response
    .writeHead(200, {
      "content-type": "text/html; charset=windows-1252",
      "content-security-policy": "style-src 'none'",
    })
    .end(`<!doctype html><puzzle-board></puzzle-board>
      <script>document.querySelector("puzzle-board").puzzle = "Trading Post"</script>${script}${script}`);
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => server.close());

const boardsOf = (page) => page.locator("puzzle-board").all();
const cellOf = (board, cell) => board.locator(`[data-cell="${cell}"]`);
const labelOf = (board, cell) => cellOf(board, cell).getAttribute("aria-label");

test("importing the element in Node does nothing", () => {
  const code = `await import("${SCRIPT}"); console.log(typeof customElements)`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" })).toBe("undefined\n");
});

describe.runIf(browser)("<puzzle-board>", () => {
  test("is played by touch from a file, with hints that leave the page where it is", async () => {
    const page = await visit(EXAMPLE, SCREENS.phone);
    const [marupeke, wang] = await boardsOf(page);
    await expectSound(page);
    await button(marupeke, "Hint").evaluate((hint) => hint.scrollIntoView());
    const scrolled = await page.evaluate("scrollY");
    await button(marupeke, "Hint").tap();
    await marupeke.locator(".hint-text").waitFor();
    expect(await page.evaluate("scrollY")).toBe(scrolled);

    for (const [cell, piece] of [..."BDCA"].entries()) {
      await wang.getByRole("button", { name: `Piece ${piece}:` }).tap();
      await cellOf(wang, cell).tap();
    }
    await page.getByText("Solved so far: wang.").waitFor();
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });

  test("looks the same in a hostile page, where it is dragged, and undone one board at a time", async () => {
    const page = await visit(EXAMPLE);
    const [marupeke, wang] = await boardsOf(page);
    const readStyles = () =>
      page.locator(".frame, .frame *:not([role=timer], .tally *)").evaluateAll((elements) =>
        elements.map((element) => {
          const { font, color, width, height, direction, letterSpacing, textTransform } = getComputedStyle(element);
          return [font, color, width, height, direction, letterSpacing, textTransform].join();
        }),
      );
    await page.addStyleTag({ content: "body { max-width: 800px; padding: 0 }" });
    const usual = await readStyles();
    await page.addStyleTag({ content: HOSTILE_STYLES });
    expect(await readStyles()).toEqual(usual);

    await cellOf(marupeke, 2).click();
    const [marked, empty] = [await labelOf(marupeke, 2), await labelOf(wang, 0)];
    await wang.scrollIntoViewIfNeeded();
    await wang.getByRole("button", { name: "Piece B:" }).hover();
    await page.mouse.down();
    await cellOf(wang, 0).hover();
    const [dragged, target] = [await wang.locator(".dragged").boundingBox(), await cellOf(wang, 0).boundingBox()];
    expect(dragged.y + dragged.height / 2).toBeCloseTo(target.y + target.height / 2, -1);
    await page.mouse.up();
    await expect.poll(() => labelOf(wang, 0)).toContain("piece B");
    // The piece's button, which had the focus, has left the tray.
    await page.keyboard.press("Control+z");
    await expect.poll(() => labelOf(wang, 0)).toBe(empty);
    await page.locator("h2").first().click();
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Control+y");
    expect({ marupeke: await labelOf(marupeke, 2), wang: await labelOf(wang, 0) }).toEqual({
      marupeke: marked,
      wang: empty,
    });
  });

  test("runs its clock only on the screen, and takes only the keys that are meant for it", async () => {
    const page = await visit("about:blank");
    await page.clock.install();
    await page.goto(EXAMPLE);
    const [marupeke, , box] = await boardsOf(page);
    const readTally = (board) => board.locator(".tally").textContent();
    const runUntil = (board, time) =>
      expect.poll(() => page.clock.runFor(1000).then(() => readTally(board)), { timeout: 30_000 }).not.toContain(time);
    await runUntil(marupeke, "0:00");
    await page.keyboard.press("1");
    expect(await readTally(box)).toBe("0 presses0:00");

    await box.scrollIntoViewIfNeeded();
    await runUntil(box, "0:00");
    // A letter is the host page's for as long as no board has the focus.
    for (const key of "1t") await page.keyboard.press(key);
    expect(await readTally(box)).toMatch(/^1 press\d/);
    await box.evaluate((first) => first.after(document.createElement("input"), first.cloneNode()));
    const twin = page.locator("puzzle-board").last();
    await page.locator("main > input").pressSequentially("1");
    expect(await page.locator("main > input").inputValue()).toBe("1");
    await page.locator("main > input").blur();
    await twin.locator(".tally").evaluate((tally) => tally.scrollIntoView({ block: "center" }));
    await runUntil(twin, "0:00");
    await twin.locator(".tally").hover();
    await page.keyboard.press("1");
    await button(twin, "Start a trial").click();
    await page.keyboard.press("4");
    expect(await readTally(twin)).toMatch(/^2 pressesTrial 1/);
    await page.keyboard.press("d");
    for (const board of [box, twin]) expect(await readTally(board)).toMatch(/^1 press\d/);
  });

  test("loads from another origin, follows its attribute, and keeps its game when it is moved", async () => {
    const page = await visit(`http://127.0.0.1:${server.address().port}/`);
    const [board] = await boardsOf(page);
    const setPuzzle = (text) => board.evaluate((element, text) => element.setAttribute("puzzle", text), text);
    await button(board, "Hint").click();
    await board.locator(".hint-text").waitFor();
    expect(await board.locator(".frame").innerText()).not.toContain("â");

    await setPuzzle("<img src=x> is no puzzle");
    expect(await board.getByRole("alert").allInnerTexts()).toEqual([expect.stringContaining("cannot be played")]);
    expect(await board.locator("img, button").count()).toBe(0);

    await setPuzzle(MARUPEKE);
    const empty = await labelOf(board, 2);
    await cellOf(board, 2).press("x");
    await expect.poll(() => labelOf(board, 2)).not.toBe(empty);
    await board.evaluate((element) => document.body.append(element));
    await button(board, "Undo").click();
    await page.keyboard.press("Control+y");
    await expect.poll(() => labelOf(board, 2)).not.toBe(empty);
    await expect.poll(() => page.workers().length).toBe(0);
  });
});
