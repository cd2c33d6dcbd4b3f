import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { call } from "../../call.ts";
import { scratch } from "../../command.ts";
import { browser, expectSound, SCREENS, visit } from "../browser.ts";
import { hostFiles } from "../file-host.ts";
import { TODAY, YESTERDAY } from "./shared.ts";

describe.runIf(browser)("a day's page", () => {
  async function hostSite() {
    await call("publish -o pages --db web.db --address https://example.com/grid");
    const host = await hostFiles(join(scratch, "pages"));
    onTestFinished(host.stop);
    return host;
  }

  test("is found and read without JavaScript, and prints a sheet for each puzzle", async () => {
    const page = await visit((await hostSite()).url, { ...SCREENS.desktop, javaScriptEnabled: false });
    await page.locator("noscript a").click();
    await page.locator(`a[href="${YESTERDAY}/"]`).click();
    await page.locator("a[rel=next]").click();
    expect(await page.locator("h1 time").getAttribute("datetime")).toBe(TODAY);
    expect(await page.getByRole("heading", { level: 2 }).allInnerTexts()).toEqual(["Marupeke", "Wang", "Mora Jai"]);
    expect(await page.locator("figure svg:visible").count()).toBe(3);
    expect(await page.getByRole("region", { name: "Mora Jai" }).innerText()).toContain("Gray does nothing");
    expect(`${await page.pdf({ format: "Letter" })}`).toMatch(/\/Type \/Pages\s+\/Count 3\b/);
  });

  test("the app's file, opened from the disk, says that it needs a server", async () => {
    await hostSite();
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(pathToFileURL(join(scratch, "pages/index.html")).href);
    await page.getByText("open it through a web server").waitFor();
    expect(await page.getByRole("main").count()).toBe(0);
  });

  test("is accessible, leads into the app, and gives way to it only when the network is gone", async () => {
    const host = await hostSite();
    const address = `${host.url}day/${TODAY}/`;
    const page = await visit(address, { ...SCREENS.phone, serviceWorkers: "allow" }, /Failed to load resource/);
    await page.getByRole("link", { name: "Play Marupeke" }).tap();
    await page.locator(".cell").first().waitFor();
    // The host lacks any file whose name starts with an underscore, and the worker is installed only if it gets all.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const [url, colorScheme] of [
      [`${host.url}day/`, "dark"],
      [address, "dark"],
      [address, "light"],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.goto(url);
      expect(await page.locator("script").count()).toBe(0);
      await expectSound(page);
    }
    host.intercept = (request) => request.socket.destroy();
    await page.reload();
    await page.locator(".daily").nth(2).waitFor();
    expect(await page.getByRole("link", { name: "A page to print" }).getAttribute("href")).toBe(`day/${TODAY}/`);
    expect(page.url()).toBe(`${host.url}#/day/${TODAY}`);
  });
});
