import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Catalog, createContest, enterContest, listStandings } from "../../../src/catalog/index.ts";
import { showRound } from "../../../src/catalog/sets/round.ts";
import { loadSolveTimes } from "../../../src/catalog/times/solve-times.ts";
import { dayAfter, formatDay } from "../../../src/core/days.ts";
import { writeLocalTime } from "../../../src/core/times.ts";
import { scratch, serve, TOKEN } from "../../command.ts";
import { ANN, accepted, added, made } from "../../stock.ts";
import { borrow, browser, button, expectSound, openTab, SCREENS, visit } from "../browser.ts";
import { MARKUP } from "../catalog.ts";
import { cell, eventually, inTray } from "./shared.ts";

const NAME = "Winter / cup";
/** It is west of UTC, so moving there makes no day public. */
const ZONE = "America/Lima";
const OPTIONS = { wang: { size: 2 }, morajai: { depth: 3 } };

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
  let [catalog, server] = [];
  beforeAll(async () => {
    server = await serve(["--db", "contest.db", "--record-times"]);
    catalog = new Catalog(join(scratch, "contest.db"));
  });
  afterAll(() => Promise.all([server.stop(), catalog.close()]));

  async function signIn(page) {
    await page.getByLabel("Token").fill(TOKEN);
    await button(page, "Open the desk").click();
  }
  const openPart = (page, name) => page.locator(".desk-tabs").getByRole("link", { name }).click();
  async function openDesk(part, expected) {
    const page = await borrow(`${server.url}#/review/${part.toLowerCase()}`, SCREENS.desktop, expected);
    await signIn(page);
    return page;
  }
  const confirm = (page, name) => page.getByRole("alertdialog").getByRole("button", { name, exact: true }).click();

  test("an editor runs a contest from an empty catalog at the desk alone, with an extension and a freeze", async () => {
    const desk = await openDesk("Calendar");
    await desk.locator("summary", { hasText: "Time zone" }).click();
    await desk.getByLabel("The site's zone").selectOption(ZONE);
    await button(desk, "Set the time zone").click();
    await desk.getByText(`${ZONE}, where it is`).waitFor();

    // One puzzle is made to order. The work goes on while the page is reloaded.
    await openPart(desk, "Rounds");
    for (const [label, value] of Object.entries({ "Name of the round": NAME, Minutes: "2", Count: "1" }))
      await desk.getByLabel(label).fill(value);
    await desk.getByLabel("Family").selectOption("marupeke");
    await button(desk, "Make the round").click();
    await desk.getByText("Making the round").waitFor();
    await desk.reload();
    await signIn(desk);
    await desk.getByText("1 was newly made").waitFor();

    // Two are the editor's own.
    await openPart(desk, "Queue");
    await desk.getByText("Add puzzles").click();
    const own = (await Promise.all(Object.entries(OPTIONS).map((one) => made(...one)))).flat();
    await desk.getByLabel("Puzzles as text").fill(own.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
    await button(desk, "Add and verify").click();
    await desk.getByText("2 new puzzles are verified").waitFor();
    for (const k of [0, 1]) {
      await button(desk, "Accept").first().click();
      await desk.getByText("Accepted:").nth(k).waitFor();
    }
    await openPart(desk, "Rounds");
    for (const [k, family] of ["Wang", "Mora Jai"].entries()) {
      await desk
        .getByLabel("A puzzle from the stock")
        .filter({ hasText: new RegExp(`^${family}`) })
        .waitFor();
      await button(desk, "Put it in").click();
      await desk.getByRole("link", { name: `${k + 2}. ${family}` }).waitFor();
    }
    await desk.getByLabel("Minutes on a screen").fill("30");
    await desk.keyboard.press("Enter");
    await desk.getByText("3 puzzles in 30 minutes").waitFor();
    await expectSound(desk);

    await openPart(desk, "Contests");
    await desk.getByText("A new contest").waitFor();
    expect(await desk.getByLabel(/^Minutes/).inputValue()).toBe("30");
    await desk.getByLabel("Closes").fill(writeLocalTime(Date.now() + 15 * 60_000, ZONE).slice(0, 16));
    await button(desk, "Make the contest").click();
    const link = await desk.locator("article a").textContent();
    const { entries } = await showRound(catalog, NAME);
    const worth = entries.map(({ points }) => points);

    async function enter(name, options, expected) {
      const page = await visit(link, options, expected);
      await page.getByLabel("Your name").fill(name);
      await button(page, "Start my clock").dblclick();
      await page.getByRole("timer", { name: "Time left" }).waitFor();
      return page;
    }
    async function play(page, index) {
      const { puzzle } = entries[index];
      await button(page, `${index + 1}`).click();
      await solve(page, puzzle);
      if (puzzle.family !== "morajai") await button(page, "Hand in").click();
      await button(page, `${index + 1} ✓`).waitFor();
    }
    const readMinutes = async (page) =>
      parseInt(await page.getByRole("timer", { name: "Time left" }).textContent(), 10);
    // A page asks the server every ten seconds, and when it comes into view.
    const poll = (page) => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    const readRows = (page) =>
      page
        .locator("tbody tr")
        .evaluateAll((rows) =>
          rows.map((row) => [row.querySelector("bdi").textContent, Number(row.cells[3].textContent)]),
        );
    async function press(name) {
      await button(desk, name).click();
      await Promise.all([
        desk.waitForResponse((response) => response.request().method() !== "GET"),
        confirm(desk, name.replace(/^Remove .*/, "Remove")),
      ]);
    }

    const laptop = await enter("Ann", { ...SCREENS.desktop, permissions: ["clipboard-read", "clipboard-write"] });
    expect(await readMinutes(laptop)).toBeLessThan(15);
    expect(await laptop.locator("body").innerText()).not.toMatch(/Hint|Spoiler|mistakes|Studio|Solve my box|par \d/);
    await play(laptop, 2);
    await button(laptop, "Copy my link for another device").click();
    const phone = await visit(await laptop.evaluate("navigator.clipboard.readText()"), SCREENS.phone);
    await button(phone, "3 ✓").waitFor();
    expect(phone.url()).toBe(link);
    await press("Add the time");
    await poll(phone);
    await phone.getByText("has given you more time").waitFor();
    expect(await readMinutes(phone)).toBeGreaterThan(15);
    await expectSound(phone);

    // The closing is under 30 minutes away, so this freeze has begun.
    await button(desk, "Edit").click();
    await desk.getByLabel("Freeze").fill("30");
    await button(desk, "Save the changes").click();
    await desk.getByText("Here you see everything").waitFor();
    await play(phone, 1);
    await phone.getByRole("link", { name: "Standings" }).click();
    await phone.getByText("The standings are frozen").waitFor();
    expect(await readRows(phone)).toEqual([["Ann", 0]]);

    // This entrant hands in an empty board, and their next answer is lost on the way and sent again.
    const other = await enter(MARKUP, SCREENS.desktop, /ERR_FAILED|401/);
    for (const name of ["Start a trial", "Hand in"]) await button(other, name).click();
    expect(await other.getByRole("alertdialog").textContent()).toMatch(/^Your open trial counts too/);
    await confirm(other, "Hand it in");
    await button(other, "Drop").click();
    await other.getByText("was wrong, which cost").waitFor();
    await other.route("**/answers", (route) => route.abort(), { times: 1 });
    await play(other, 0);
    const truth = (await listStandings(catalog, NAME)).map(({ name, points }) => [name, points]);
    expect(Object.fromEntries(truth)).toEqual({
      Ann: worth[1] + worth[2],
      [MARKUP]: worth[0] - Math.ceil(worth[0] / 10),
    });
    await poll(desk);
    await eventually(() => readRows(desk)).toEqual(truth);
    await expectSound(desk);

    await press(`Remove ${MARKUP}`);
    await poll(other);
    await other.getByText("The editor has removed this entry").waitFor();
    await press("Close it now");
    await poll(phone);
    await phone.getByText("closed the contest early").waitFor();
    await eventually(() => readRows(phone)).toEqual([["Ann", worth[1] + worth[2]]]);
    await eventually(() => phone.getByText("Solved by 1 of 1").count()).toBe(2);
    await expectSound(phone);
    await catalog.setTimeZone("UTC");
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
    await openPart(page, "Calendar");
    await page.getByRole("button", { name: `Marupeke on ${first}` }).click();
    await page.getByLabel("Day", { exact: true }).fill(second);
    await button(page, "Move").click();
    await page.getByText(`${first} now has no Marupeke puzzle`).waitFor();
    await page.getByRole("button", { name: `Marupeke on ${second}` }).click();
    await page.getByLabel("Reason").fill("a slip");
    await button(page, "Retract").click();
    await page.getByText("Retracted:").waitFor();

    await openPart(page, "Catalog");
    await page.getByLabel("Status").selectOption("retracted");
    await page.getByText(`${kept} · retracted`).click();
    await page.getByText(": a slip").waitFor();
    await button(page, "Undo its last step").click();
    await page.getByText(`${kept} · scheduled for ${second}`).waitFor();
    await button(page, "Unschedule").click();
    await page.getByText(`${kept} · accepted`).waitFor();
    await expectSound(page);

    await accepted(catalog, await made("marupeke", { size: 6 }));
    await openPart(page, "Rounds");
    await page.getByLabel("Name of the round").fill(NAME);
    await button(page, "Pick from the stock").click();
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
