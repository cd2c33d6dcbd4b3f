import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../../src/index.ts";
import { borrow, browser, button, linkTo, openTab, SCREENS, visit } from "../browser.ts";
import { cell, eventually, server, TODAY, TOMORROW, winWithSpoilers, YESTERDAY } from "./shared.ts";

const readGoals = (page) =>
  page.locator(".goal").evaluateAll((goals) => goals.map((goal) => goal.ariaLabel.split(": ")[1]));

describe.runIf(browser)("the app claims nothing untrue", () => {
  test("Solve my box waits for the goals, sets a second goal alone, and shows one box in two tabs", async () => {
    const page = await borrow(`${server.url}#/solve`);
    await page.locator(cell(4)).click();
    for (const name of ["pink", "Show the first press"]) await button(page, name).click();
    await page.getByText("A goal is missing").waitFor();
    for (const [corner, color] of [
      [0, "red"],
      [2, "yellow"],
    ]) {
      await page.locator(`[data-corner="${corner}"]`).click();
      await button(page, color).click();
    }
    expect(await readGoals(page)).toEqual(["red", "red", "yellow", "red"]);
    for (const name of ["All goals", "blue", "green"]) await button(page, name).click();
    expect(await readGoals(page)).toEqual(["blue", "green", "blue", "blue"]);

    const other = await openTab(page);
    await page.getByLabel("Pick a room").selectOption("Trading Post");
    await button(page, "Show the first press").click();
    await button(other, "Change the box").click();
    await other.getByLabel("Pick a room").selectOption("Tunnel");
    await button(other, "Show the first press").click();
    await page.getByText("Press 1 of 4").waitFor();
    expect(await page.locator(".tiles").getAttribute("aria-label")).toContain(parsePuzzle("Tunnel").tiles.join(", "));
  });

  test("a daily that is won from a link is ticked, and one that replaces it is not", async () => {
    const { puzzles } = (await server.call(`daily/${TODAY}`)).body;
    const page = await borrow(server.url + linkTo(puzzles[2].puzzle));
    await winWithSpoilers(page);
    await button(page, "Share result").waitFor();
    await button(page, "Close").click();
    await page.getByRole("link", { name: "Today" }).click();
    await page.getByRole("link", { name: "See Mora Jai" }).waitFor();
    await page.getByText("Streak: 1 day").waitFor();

    const replaced = puzzles.with(2, { ...puzzles[2], id: "other", puzzle: parsePuzzle("Tunnel") });
    await page.route("**/api/daily/*", (route) => route.fulfill({ json: { puzzles: replaced } }));
    await page.reload();
    await page.getByRole("link", { name: "Play Mora Jai", exact: true }).waitFor();
    expect({ ticks: await page.locator(".done").count(), streak: await page.locator(".streak").innerText() }).toEqual({
      ticks: 0,
      streak: "Streak: 1 day",
    });
  });

  test("a request that fails is told as a failure, and can be tried again", async () => {
    const page = await borrow(`${server.url}manifest.json`, SCREENS.desktop, /502/);
    for (const [route, hashes] of [
      ["site", ["review", "receipt", "archive", ""]],
      ["daily/*", [`daily/${TODAY}/wang`, "archive", ""]],
    ]) {
      await page.route(`**/api/${route}`, (request) => request.fulfill({ status: 502, body: "Bad Gateway" }));
      await page.goto(`${server.url}manifest.json`);
      for (const hash of hashes) {
        await page.goto(`${server.url}#/${hash}`);
        if (route !== "site" && hash === "archive") await page.getByText("Stars and minutes").first().click();
        await page.getByText("status 502").waitFor();
        expect(await page.locator("main").textContent(), hash).not.toMatch(
          /nothing is published|not here|there is no/i,
        );
      }
      await page.unrouteAll();
      await button(page, "Try again").click();
      await page.locator(".daily").nth(2).waitFor();
    }
  });

  test("a tab that is left open past midnight offers the new day", async () => {
    const page = await visit("about:blank");
    await page.clock.setFixedTime(`${YESTERDAY}T23:59:59Z`);
    await page.goto(server.url);
    const readLink = () => page.locator(".daily .button").first().getAttribute("href");
    expect(await readLink()).toContain(YESTERDAY);
    await page.clock.setFixedTime(`${TODAY}T00:00:01Z`);
    await eventually(readLink).toContain(TODAY);
    await page.clock.setFixedTime(`${TOMORROW}T00:00:01Z`);
    await page.getByRole("heading", { name: "The latest puzzles" }).waitFor();
  });

  test("a double tap on Hint counts one hint, and a full but wrong grid is told so", async () => {
    const page = await borrow(server.url + linkTo(parsePuzzle("OO.")));
    await page.getByLabel("Show mistakes").uncheck();
    await button(page, "Hint").dblclick();
    await page.locator(".hint-text").waitFor();
    await page.locator(cell(2)).press("o");
    await page.getByText("The board is full, but it breaks a rule.").waitFor();
    await page.locator(cell(2)).press("x");
    expect(await page.locator(".won").textContent()).toMatch(/, 1 hint(?!s)/);
  });

  test("the atlas labels every zoom, and keeps its comparison in the address", async () => {
    const page = await borrow(`${server.url}#/atlas/7777+6666/7-12`);
    const readAxes = (k) =>
      page
        .locator(".chart")
        .nth(k)
        .evaluate((chart) => {
          const labels = [...chart.querySelectorAll("g:has(> text + text)")].map((axis) =>
            [...axis.children].map((tick) => tick.textContent),
          );
          return { counts: labels[0], depths: labels[1] };
        });
    for (const [to, depths] of [
      ["12", "7 8 9 10 11 12"],
      ["8", "7 8"],
    ]) {
      await page.getByLabel("To depth").fill(to);
      for (const chart of [0, 1]) {
        const axes = await readAxes(chart);
        expect(axes.depths.join(" ")).toBe(depths);
        expect(new Set(axes.counts.filter(Boolean)).size).toBe(axes.counts.length);
      }
    }
    await page.getByLabel("Top left").first().selectOption("1");
    expect(new URL(page.url()).hash).toBe("#/atlas/1777+6666/7-8");
    await page.goBack();
    await page.getByText("States of 7777, less those of 6666").waitFor();
  });
});
