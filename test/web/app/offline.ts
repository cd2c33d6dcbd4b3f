import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { dayAfter } from "../../../src/core/days.ts";
import { call } from "../../call.ts";
import { scratch } from "../../command.ts";
import { browser, button, SCREENS, visit } from "../browser.ts";
import { hostFiles } from "../file-host.ts";
import { eventually, server, TODAY, TOMORROW, winWithSpoilers, YESTERDAY } from "./shared.ts";

const DB = ["--db", "static.db"];
const PROFILE = { ...SCREENS.phone, serviceWorkers: "allow", permissions: ["clipboard-read", "clipboard-write"] };
const NAMES = ["--title", "Morning Grid", "--address", "https://example.com/grid"];

const publish = (through) => call(["publish", "-o", "site", ...DB, ...NAMES, "--through", through]);
const hangUp = (request) => request.socket.destroy();

async function openSite(hash = "") {
  const host = await hostFiles(join(scratch, "site"));
  onTestFinished(host.stop);
  const page = await visit(host.url + hash, PROFILE, /Failed to load resource|fetching the script/);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, page };
}

test("the server answers a request for a file that the browser holds with 304", async () => {
  for (const path of ["", "atlas.msgpack", "offline.js"]) {
    const { headers } = await fetch(server.url + path, { method: "HEAD" });
    const again = await fetch(server.url + path, { headers: { "If-None-Match": headers.get("ETag") } });
    expect({ path, status: again.status }).toEqual({ path, status: 304 });
  }
});

describe.runIf(browser)("the static site", () => {
  test("plays behind a host that redirects, fails, hangs or has moved, and fetches the atlas once", async () => {
    await publish(TOMORROW);
    const { host, page } = await openSite("index.html");
    for (const path of ["index.html", "#/atlas"]) await page.goto(host.url + path);
    await page.getByText("One box").waitFor();
    await page.reload();
    await page.getByText("One box").waitFor();
    expect(host.requests.filter((path) => path.endsWith("atlas.msgpack"))).toHaveLength(1);

    await page.getByRole("link", { name: "Today" }).click();
    for (const intercept of [(_, response) => response.writeHead(502).end("Bad Gateway"), () => {}, hangUp]) {
      host.intercept = intercept;
      host.dropConnections();
      await page.reload();
      await page.locator(".daily").nth(2).waitFor();
    }
    await page.getByRole("link", { name: "Play Mora Jai", exact: true }).click();
    await winWithSpoilers(page);
    await button(page, "Share result").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Morning Grid, .*\n.* Marupeke\n.* Wang\n🟪.* Mora Jai [\d:]+\nhttps:\/\/example\.com\/grid\/day\/\S+$/,
    );
    await button(page, "Close").click();
    await page.getByRole("link", { name: "Morning Grid" }).click();
    await page.getByText("Streak: 1 day").waitFor();
    await page.getByRole("link", { name: "Archive" }).click();
    await eventually(() => page.locator(".month a").count()).toBe(2);

    host.intercept = (_, response) => response.writeHead(301, { Location: server.url }).end();
    await page.goto(host.url);
    expect(page.url()).toBe(server.url);
  });

  test("after a republish it shows offline the new days, and not what was retracted", async () => {
    await publish(TODAY);
    const { host, page } = await openSite("#/boxes/challenges");
    const published = (await call(["catalog", "list", "--json", ...DB])).json;
    const retracted = published.filter(({ day, family }) => day === YESTERDAY || (day === TODAY && family === "wang"));
    await call(["catalog", "retract", ...retracted.map(({ id }) => id), "--why", "a test", ...DB]);
    await publish(TOMORROW);
    // This page loads no day, so all that follows is the service worker's doing.
    await page.reload();
    const countHeld = (days) =>
      Promise.all(
        days.map(async (day) => (await (await caches.match(`api/daily/${day}`))?.json())?.puzzles.length ?? 0),
      );
    await eventually(() => page.evaluate(countHeld, [YESTERDAY, TODAY, TOMORROW])).toEqual([0, 2, 3]);

    host.intercept = hangUp;
    await page.clock.setFixedTime(`${TOMORROW}T12:00:00Z`);
    await page.reload();
    for (const [day, count] of [
      [TOMORROW, 3],
      [TODAY, 2],
    ]) {
      await page.goto(`${host.url}#/day/${day}`);
      await eventually(() => page.locator(".daily").count()).toBe(count);
    }
    await page.goto(`${host.url}#/day/${YESTERDAY}`);
    await page.getByText("No puzzles on that day").waitFor();

    await page.clock.setFixedTime(`${dayAfter(TOMORROW)}T12:00:00Z`);
    await page.getByRole("link", { name: "Today", exact: true }).click();
    await page.getByText("These are not today's puzzles").waitFor();
  });
});
