import { describe, expect, test } from "vitest";
import { atlas } from "../../../src/census/index.ts";
import { borrow, browser, button, expectSound, SCREENS } from "../browser.ts";
import { server } from "./shared.ts";

describe.runIf(browser)("the Atlas page", () => {
  test("ranks as the library does, and lists the deepest states of either box in a worker", async () => {
    const page = await borrow(`${server.url}#/atlas/7777+3906`, SCREENS.phone, /Failed to load resource/);
    await page.getByLabel("Rank by").selectOption("mean-depth");
    await button(page.getByRole("group", { name: "With these goal colours" }), "Blue").click();
    await page.getByLabel("Up to symmetry").check();
    const { tables } = await atlas({ by: "mean-depth", with: "blue", upToSymmetry: true });
    expect(await page.locator(".ranked-box button").allTextContents()).toEqual(tables.map(({ box }) => box));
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
});
