import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Catalog, createContest, enterContest, listStandings } from "../../../src/catalog/index.ts";
import { loadSolveTimes } from "../../../src/catalog/times/solve-times.ts";
import { dayAfter, formatDay } from "../../../src/core/days.ts";
import { scratch, serve, TOKEN } from "../../command.ts";
import { ANN, accepted, added, made } from "../../stock.ts";
import { borrow, browser, button, expectSound, openTab, SCREENS, visit } from "../browser.ts";
import { MARKUP } from "../catalog.ts";
import { cell, eventually, inTray } from "./shared.ts";

const NAME = "Winter / cup";
const OPTIONS = { marupeke: { size: 4 }, wang: { size: 2 }, morajai: { depth: 3 } };

/** Solves the board that is shown, as a player would. */
async function solve(page, puzzle) {
  const press = (selector) => page.locator(selector).click();
  if (puzzle.family === "marupeke")
    for (const [k, mark] of [...puzzle.solution.join("")].entries()) {
      if (puzzle.rows.join("")[k] === ".") for (const _ of mark === "O" ? [1] : [1, 2]) await press(cell(k));
    }
  else if (puzzle.family === "morajai") {
    for (const tile of puzzle.solution) await press(cell(tile - 1));
    for (const corner of [0, 1, 2, 3]) await press(`.goal[data-corner="${corner}"]`);
  } else
    for (const { piece, x, y } of puzzle.solution) {
      if (puzzle.start?.some((given) => given.x === x && given.y === y)) continue;
      await press(inTray(piece));
      await press(cell(y * puzzle.width + x));
    }
}

describe.skipIf(!browser)("contests and the desk", () => {
  let [catalog, server, puzzles] = [];
  beforeAll(async () => {
    catalog = new Catalog(join(scratch, "contest.db"));
    puzzles = (await Promise.all(Object.entries(OPTIONS).map((one) => made(...one)))).flat();
    await accepted(catalog, puzzles);
    server = await serve(["--db", "contest.db", "--record-times"]);
  });
  afterAll(() => Promise.all([server.stop(), catalog.close()]));

  async function openDesk(tab, expected) {
    const page = await borrow(`${server.url}#/review`, SCREENS.desktop, expected);
    await page.getByLabel("Token").fill(TOKEN);
    await button(page, "Open the desk").click();
    await button(page, tab).click();
    return page;
  }
  const confirm = (page, name) => page.getByRole("alertdialog").getByRole("button", { name, exact: true }).click();
  function closeIn(minutes) {
    const closes = new Date(Date.now() + 60_000 * minutes).toISOString();
    return catalog.database.updateTable("contest").set({ closes, ends: closes }).execute();
  }

  test("an editor makes a 30-minute contest, three entrants play it, and the standings are right", async () => {
    const desk = await openDesk("Sets");
    await desk.getByLabel("Name of the set").fill(NAME);
    await button(desk, "Reserve these").click();
    await desk.getByText("Reserved.").waitFor();
    await button(desk, "Contests").click();
    await desk.getByLabel("Minutes").fill("30");
    await button(desk, "Make the contest").click();
    const link = await desk.locator("article a").textContent();
    const order = await catalog.database.selectFrom("contest_puzzle").selectAll().orderBy("position").execute();
    const set = await Promise.all(order.map(async ({ entry }) => (await catalog.get(entry)).puzzle));
    const worth = order.map((one) => one.worth);

    async function enter(name, options, expected) {
      const page = await visit(link, options, expected);
      await page.getByLabel("Your name").fill(name);
      await button(page, "Start my clock").dblclick();
      return page;
    }
    async function play(page, index) {
      await button(page, `${index + 1}`).click();
      await solve(page, set[index]);
      if (set[index].family !== "morajai") await button(page, "Hand in").click();
      await button(page, `${index + 1} ✓`).waitFor();
    }
    const clock = (page) => page.getByRole("timer", { name: "Time left" }).textContent();

    const laptop = await enter("Ann", { ...SCREENS.desktop, permissions: ["clipboard-read", "clipboard-write"] });
    expect(await clock(laptop)).toMatch(/^(30:00|29:\d\d) left/);
    expect(await laptop.locator("body").innerText()).not.toMatch(/Hint|Spoiler|mistakes|Studio|Solve my box|par \d/);
    await play(laptop, 2);
    await button(laptop, "Copy my link for another device").click();
    const phone = await visit(await laptop.evaluate("navigator.clipboard.readText()"), SCREENS.phone);
    await button(phone, "3 ✓").waitFor();
    for (const index of [1, 0]) await play(phone, index);
    expect(phone.url()).toBe(link);
    await expectSound(phone);

    // This entrant hands in an empty board, and their next answer is lost on the way and sent again.
    const other = await enter(MARKUP, SCREENS.desktop, /ERR_FAILED/);
    for (const name of ["Start a trial", "Hand in"]) await button(other, name).click();
    expect(await other.getByRole("alertdialog").textContent()).toMatch(/^Your open trial counts too/);
    await confirm(other, "Hand it in");
    await button(other, "Drop").click();
    await other.getByText("was wrong, which cost").waitFor();
    await other.route("**/answers", (route) => route.abort(), { times: 1 });
    await play(other, 0);

    await closeIn(10);
    const late = await enter("Late", SCREENS.phone);
    expect(await clock(late)).toMatch(/^(10:00|9:\d\d) left/);
    for (const index of [0, 1]) await play(late, index);

    await closeIn(0);
    await late.reload();
    await late.getByText("Your time is up").waitFor();
    await late.getByRole("cell", { name: "Ann" }).waitFor();
    const rows = await late
      .locator("tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.cells].slice(0, 4).map((one) => one.textContent.trim())));
    expect(rows).toEqual([
      ["1", "Ann", "3", `${worth[0] + worth[1] + worth[2]}`],
      ["2", "Late", "2", `${worth[0] + worth[1]}`],
      ["3", MARKUP, "1", `${worth[0] - Math.ceil(worth[0] / 10)}`],
    ]);
    expect(await late.getByRole("link", { name: "Explanation" }).count()).toBe(3);
    await expectSound(late);

    await button(desk, "Standings").click();
    await button(desk, "Remove Late").click();
    await confirm(desk, "Remove");
    await button(desk, "Remove Late").waitFor({ state: "detached" });
    await expect.poll(() => desk.locator("tbody tr").count()).toBe(2);
    await expectSound(desk);
  });

  test("an answer handed in offline survives other pages, a reload and a closed tab, and no link takes the entry", async () => {
    const [puzzle] = await made("marupeke", { size: 4, seed: "offline" });
    await catalog.reserveAll(await accepted(catalog, [puzzle]), { ...ANN, book: "train" });
    await createContest(catalog, "train", { minutes: 30 });
    const link = `${server.url}#/contest/train`;
    const profile = { ...SCREENS.phone, viewport: { width: 320, height: 568 }, serviceWorkers: "allow" };
    const page = await visit(link, profile, /Failed to load resource|fetching the script/);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.getByLabel("Your name").fill("Ann");
    await button(page, "Start my clock").click();
    await button(page, "Hand in").click();
    await confirm(page, "Hand it in");
    const verdict = page.getByText("was wrong, which cost");
    const [{ y, height }, tools] = [await verdict.boundingBox(), await button(page, "Hand in").boundingBox()];
    expect([y > 0, y + height <= tools.y, tools.y + tools.height <= 568]).toEqual([true, true, true]);
    expect(await page.evaluate("scrollY")).toBe(0);

    const { token, worth } = await enterContest(catalog, "train", "Bo");
    await page.goto(`${link}/entry/${token.slice(0, -3)}`);
    await page.getByText("may be cut short").waitFor();
    await page.goto(`${link}/entry/${token}`);
    await confirm(page, "Switch to Bo");
    await page.getByRole("link", { name: "Switch to the entry of Ann" }).click();
    await confirm(page, "Switch to Ann");

    await page.context().setOffline(true);
    await page.reload();
    // The board is filled while the question about the empty one is open.
    await button(page, "Hand in").click();
    await solve(page, puzzle);
    await confirm(page, "Hand it in");
    await page.getByRole("link", { name: "Standings" }).click();
    await page.getByText("is saved but not counted yet").waitFor();
    const tab = await openTab(page, `${server.url}#/solve`);
    await page.close();
    await tab.getByText("is saved but not counted yet").waitFor();
    await tab.context().setOffline(false);
    await eventually(() => listStandings(catalog, "train")).toMatchObject([
      { name: "Ann", solved: 1, points: worth[0] - Math.ceil(worth[0] / 10) },
      { name: "Bo", points: 0 },
    ]);
  });

  test("the calendar's Undo stays with its slot, asks before a daily comes down, and leaves a later move alone", async () => {
    const [id] = await accepted(catalog, await made("wang", { size: 2, seed: "undo" }));
    const [today, tomorrow, later] = [0, 1, 5].map((days) => dayAfter(formatDay(), days));
    const page = await openDesk("Calendar", /409/);
    async function open(day) {
      await page.getByRole("button", { name: `Wang on ${day}` }).click();
      await page.getByLabel("An accepted puzzle").selectOption(id);
    }
    await open(today);
    await button(page, "Publish on this day").click();
    await confirm(page, "Publish on this day");
    await button(page, "Undo").click();
    await page.getByText("This puzzle is live").waitFor();
    await confirm(page, "Undo");
    await page.getByText("Undone:").waitFor();
    await open(tomorrow);
    await page.getByText("Undone:").waitFor({ state: "detached" });
    await button(page, "Publish on this day").click();
    await button(page, "Undo").waitFor();
    await catalog.schedule(id, { by: "Bo", date: later });
    await button(page, "Undo").click();
    await page.getByText(`on the calendar for ${later}, by Bo`).waitFor();
    expect(await catalog.get(id)).toMatchObject({ day: later });
  });

  test("the desk refuses a stale card, and moves, retracts, lists and restores a puzzle", async () => {
    const [stale, kept] = await added(catalog, await made("marupeke", { size: 5, count: 2 }));
    const page = await openDesk("Queue", /409/);
    const accept = page.locator(".case", { hasText: kept }).getByRole("button", { name: "Accept" });
    for (const step of [accept, button(page, "Undo"), accept]) await step.click();
    await catalog.reject(stale, { by: "Bo", why: "dull" });
    await page.locator(".case", { hasText: stale }).getByRole("button", { name: "Accept" }).click();
    await page.getByText("is now rejected, by Bo").waitFor();

    const [first, second] = [1, 2].map((days) => dayAfter(formatDay(), days));
    await catalog.schedule(kept, { ...ANN, date: first });
    await button(page, "Calendar").click();
    await page.getByRole("button", { name: `Marupeke on ${first}` }).click();
    await page.getByLabel("Day", { exact: true }).fill(second);
    await button(page, "Move").click();
    await page.getByText(`${first} now has no Marupeke puzzle`).waitFor();
    await page.getByRole("button", { name: `Marupeke on ${second}` }).click();
    await page.getByLabel("Reason").fill("a slip");
    await button(page, "Retract").click();
    await page.getByText("Retracted:").waitFor();

    await button(page, "Catalog").click();
    await page.getByLabel("Status").selectOption("retracted");
    await page.getByText(`${kept} · retracted`).click();
    await page.getByText(": a slip").waitFor();
    await button(page, "Undo its last step").click();
    await page.getByText(`${kept} · scheduled for ${second}`).waitFor();
    await button(page, "Unschedule").click();
    await page.getByText(`${kept} · accepted`).waitFor();
    await expectSound(page);

    await accepted(catalog, await made("marupeke", { size: 6 }));
    await button(page, "Sets").click();
    await page.getByLabel("Name of the set").fill(NAME);
    await button(page, "Reserve these").click();
    await page.getByText("has 3 puzzles already").waitFor();
  });

  test("a daily tells the player that its time is kept, and sends it once", async () => {
    const [puzzle] = await made("morajai", { depth: 2 });
    const [id] = await accepted(catalog, [puzzle]);
    await catalog.schedule(id, ANN);
    const page = await borrow(`${server.url}#/daily/${formatDay()}/morajai`, SCREENS.phone);
    expect(await page.getByLabel("Send my solve time").isChecked()).toBe(true);
    await page.getByRole("timer").filter({ hasNotText: "0:00" }).waitFor();
    await Promise.all([page.waitForResponse("**/times"), solve(page, puzzle)]);
    await page.reload();
    await page.getByText("Solved.").waitFor();
    expect((await loadSolveTimes(catalog.database)).get(id)).toMatchObject([{ seconds: expect.any(Number) }]);
  });
});
