import { describe, expect, test } from "vitest";
import { atlas } from "../../../src/census/index.ts";
import { grouped } from "../../../src/core/words.ts";
import { borrow, browser, button, expectSound, SCREENS } from "../browser.ts";
import { eventually, server } from "./shared.ts";

describe.runIf(browser)("the Atlas page", () => {
  test("ranks as the library does, and lists the deepest states of either box in a worker", async () => {
    const page = await borrow(`${server.url}#/atlas/7777+3906`, SCREENS.phone, /Failed to load resource/);
    await page.getByLabel("Rank by").selectOption("mean-depth");
    await button(page.getByRole("group", { name: "With these goal colours" }), "Blue").click();
    await page.getByLabel("Up to symmetry").check();
    const { tables } = await atlas({ by: "mean-depth", with: "blue", upToSymmetry: true });
    expect(await page.locator(".ranked-box button:first-child").allTextContents()).toEqual(
      tables.map(({ box }) => box),
    );
    expect(new URL(page.url()).hash).toBe("#/atlas/7777+3906/by=mean-depth&with=8&upToSymmetry=1");

    const other = page.getByRole("region", { name: "The deepest states of 3906" });
    await other.getByLabel("Depth").selectOption("83");
    await page.route("**/census-*.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
    await button(other, "List its states").click();
    await other.getByText("The search did not load").waitFor();
    await button(other, "List its states").click();
    await other.getByText("Depth 83 has 4 states, with 2 leaves").waitFor();
    await other.getByRole("link", { name: "Depth 83, state 2" }).click();
    await page.goBack();
    await other.getByRole("link", { name: "Depth 83, leaf 4" }).waitFor();

    // This box has no sampled leaf, so its search starts unasked.
    await button(page, "Show box 5566").click();
    const first = page.getByRole("region", { name: "The deepest states of 5566" });
    await first.getByText(/of 276 found, \d+% searched/).waitFor();
    await button(first, "Cancel").click();
    await button(first, "List its states").waitFor();
    await expectSound(page);
  });

  test("a link opens at its chart, whose values show by touch, mouse, keyboard and table", async () => {
    const page = await borrow(`${server.url}#/atlas/7777%2B6666/7-12`, SCREENS.phone);
    const { tables } = await atlas({ boxes: ["6666", "7777"] });
    const readDepth = (depth) =>
      ["7777", "6666"].map((id) => grouped(tables.find(({ box }) => box === id).depths[depth]));
    const readPointed = async () =>
      (await page.locator(".pointed span").allTextContents()).map((line) => line.replace(/.*: /, ""));
    const chart = page.getByRole("slider", { name: "A chart: States at each depth" });
    await chart.locator("svg").waitFor();
    const { x, y, width, height } = await chart.boundingBox();
    expect([y > 0, y + height < page.viewportSize().height]).toEqual([true, true]);
    await page.touchscreen.tap(x + width - 20, y + height / 2);
    expect(await readPointed()).toEqual(["Depth 12", ...readDepth(12)]);
    await chart.press("ArrowLeft");
    expect(await readPointed()).toEqual(["Depth 11", ...readDepth(11)]);
    await page.mouse.move(x + 56, y + height / 2);
    expect(await readPointed()).toEqual(["Depth 7", ...readDepth(7)]);
    await page.getByText("As a table").first().tap();
    await eventually(() => page.locator(".chart-values tbody tr:last-child td").allTextContents()).toEqual(
      readDepth(12),
    );

    await page.getByLabel("Box id").fill("12");
    expect(await page.getByLabel("Box id").getAttribute("aria-invalid")).toBe("true");
    await page.getByLabel("Box id").fill("4444");
    const overlay = page.getByRole("button", { name: /^Overlay box/ }).first();
    const ranked = (await overlay.getAttribute("aria-label")).slice(-4);
    await overlay.tap();
    await button(page, "Swap").tap();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Copy link").tap();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toBe(`${server.url}#/atlas/${ranked}+4444/7-12`);
    await page.context().clearPermissions();
  });
});
