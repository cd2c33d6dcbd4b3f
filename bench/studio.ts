import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { type Row, runCommand } from "./measure.ts";
import { scratchFolder, startServer } from "./server.ts";
import { median } from "./statistics.ts";

const FIGURES = ["Heart", "Ring", "Cross", "Star", "House"];
const STROKES = 15;

/** The seconds from a click on one element until the first frame in which `isDone`, a script, holds. */
function timeClick(page: Page, selector: string, isDone: string): Promise<number> {
  return page.evaluate<number>(`(async () => {
    const [target, started] = [document.querySelector('${selector}'), performance.now()];
    const label = target.ariaLabel;
    target.click();
    do await new Promise(requestAnimationFrame);
    while (!(${isDone}));
    return (performance.now() - started) / 1000;
  })()`);
}

async function timePainting(page: Page): Promise<number> {
  const times: number[] = [];
  for (let cell = 0; cell < STROKES; cell++)
    times.push(await timeClick(page, `.surface [data-cell="${cell}"]`, "target.ariaLabel !== label"));
  return 1000 * median(times);
}

/** Each figure is stamped on a page that has just loaded, so no search has warmed its worker. */
export async function* studioSpeed(): AsyncGenerator<Row> {
  const server = await startServer(join(scratchFolder(), "empty.db"));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const page = await browser.newPage({ serviceWorkers: "block" });
  const stamp = async (figure: string, id: string): Promise<void> => {
    await page.goto("about:blank");
    await page.goto(`${server.url}#/studio/draft/${id}`, { waitUntil: "networkidle" });
    for (const name of ["Stamp", figure, "Done"]) await page.getByRole("button", { name, exact: true }).click();
  };
  const times: number[] = [];
  for (const figure of FIGURES) {
    await stamp(figure, figure);
    times.push(await timeClick(page, ".finish .primary", "document.querySelector('.strip .difficulty')"));
  }
  await stamp(FIGURES[0], "idle");
  const idle = await timePainting(page);
  await stamp(FIGURES[0], "busy");
  await page.getByText("More options").click();
  await page.getByLabel(/^Effort/).fill("100");
  await page.getByRole("button", { name: "Finish" }).click();
  const busy = await timePainting(page);
  const isSearching = await page.locator(".awaited").first().isVisible();
  await browser.close();
  await server.stop();
  if (!isSearching) throw new Error("the search ended before the painting did");
  const commands = FIGURES.map((figure) => runCommand(["generate", "marupeke", "--figure", figure]).seconds);
  yield {
    what: "the Studio's first completion of a 10x10 figure",
    ours: median(times),
    baseline: "generate --figure",
    theirs: median(commands),
    remark: `the slowest of ${FIGURES.length} took ${Math.max(...times).toFixed(2)} s`,
  };
  yield { what: "painting a cell during a search", ours: busy, baseline: "without one", theirs: idle, unit: "ms" };
}
