import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { parsePuzzle } from "../src/index.ts";
import { playLink } from "../src/web/state/link.ts";
import type { Row } from "./measure.ts";
import { scratchFolder, startServer } from "./server.ts";

/** The page and its worker share one process, whose peak Linux records. */
export async function* browserMemory(): AsyncGenerator<Row> {
  const server = await startServer(join(scratchFolder(), "empty.db"));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const [page, inspector] = [await browser.newPage({ serviceWorkers: "block" }), await browser.newBrowserCDPSession()];
  const peak = async (): Promise<number> => {
    const renderers = (await inspector.send("SystemInfo.getProcessInfo")).processInfo.filter(
      ({ type }) => type === "renderer",
    );
    return (
      Math.max(
        ...renderers.map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1])),
      ) / 1024
    );
  };
  await page.goto(server.url, { waitUntil: "networkidle" });
  const urls = (
    await page.evaluate<string[]>("performance.getEntriesByType('resource').map(({ name }) => name)")
  ).filter((url) => url.endsWith(".js"));
  const scripts = Buffer.concat(
    await Promise.all(urls.map(async (url) => Buffer.from(await (await fetch(url)).arrayBuffer()))),
  );
  yield {
    what: "Today's script, compressed",
    ours: gzipSync(scripts).length / 1000,
    baseline: "uncompressed",
    theirs: scripts.length / 1000,
    unit: "kB",
  };
  const theirs = await peak();
  await page.goto(server.url + playLink(parsePuzzle("BOO/GVW/WRP:RKRV")));
  await page.getByText("exhaustive search").waitFor({ timeout: 90_000 });
  yield {
    what: "the page's peak memory on the worst unsolvable box",
    ours: await peak(),
    baseline: "on Today",
    theirs,
    unit: "MB",
  };
  await browser.close();
  await server.stop();
}
