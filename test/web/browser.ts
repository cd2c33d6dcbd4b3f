import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { chromiumPath } from "../programs.ts";

const executablePath = chromiumPath();
export const browser =
  executablePath &&
  (await chromium.launch({
    executablePath,
    args: ["--disable-gpu"],
    chromiumSandbox: process.getuid?.() !== 0 && !process.env.CI,
  }));
afterAll(() => browser?.close());

export const SCREENS = {
  phone: { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
  desktop: { viewport: { width: 1280, height: 720 }, colorScheme: "light" },
};

/** A browser asks for one on a page that names no icon, such as a JSON file. */
const isFavicon = (message) => message.location().url.endsWith("/favicon.ico");

/** Fails the test if the console of any page of the context shows an error that `expected` does not match. */
function watchErrors(context, expected, cleanUp) {
  const errors = [];
  const listeners = Object.entries({
    console: (message) => message.type() === "error" && !isFavicon(message) && errors.push(message.text()),
    weberror: (failure) => errors.push(failure.error().message),
    dialog: (dialog) => (dialog.type() === "beforeunload" ? dialog.accept() : errors.push(dialog.message())),
  });
  for (const [type, listener] of listeners) context.on(type, listener);
  onTestFinished(async () => {
    for (const [type, listener] of listeners) context.off(type, listener);
    await cleanUp();
    expect(errors.filter((text) => !expected.test(text))).toEqual([]);
  });
}

async function openProfile(options) {
  const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(60_000);
  return context.newPage();
}

/** A page in a profile of its own. */
export async function visit(url, options = SCREENS.desktop, expected = /^$/) {
  const page = await openProfile(options);
  watchErrors(page.context(), expected, () => page.context().close());
  await page.goto(url);
  return page;
}

const sharedPages = new Map();

/** Like `visit` and much quicker: tests take turns with one page for each screen, whose storage is emptied. */
export async function borrow(url, screen = SCREENS.desktop, expected = /^$/) {
  const page = sharedPages.get(screen) ?? (await openProfile(screen));
  sharedPages.set(screen, page);
  watchErrors(page.context(), expected, async () => {
    for (const other of page.context().pages()) if (other !== page) await other.close();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    // A page of the same origin that runs none of the app, which would go on writing.
    await page.goto(new URL("manifest.json", url).href);
    await page.evaluate("localStorage.clear(); sessionStorage.clear()");
  });
  await page.goto(url);
  return page;
}

/** A second tab in the same profile. */
export async function openTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const linkTo = (puzzle) => `#/play/${Buffer.from(JSON.stringify(puzzle)).toString("base64url")}`;

const NARROWEST_PHONE = 360;

/** No violation that axe knows of, and nothing wider than the screen. */
export async function expectSound(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    "axe.run({ resultTypes: ['violations'], preload: false }).then((all) => all.violations)",
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  const viewport = page.viewportSize();
  const width = viewport.width === SCREENS.phone.viewport.width ? NARROWEST_PHONE : viewport.width;
  await page.setViewportSize({ ...viewport, width });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  await page.setViewportSize(viewport);
}

/** What a small phone's browser leaves of the screen. */
export const SMALL_SCREENS = [
  { width: 390, height: 664 },
  { width: 375, height: 553 },
  { width: 667, height: 340 },
];

/** The start of each element that shows type under 8 px, in its own text or in a pseudo-element's. */
export function listTinyType(page) {
  return page.$$eval("body *", (elements) => {
    const isTiny = (element, pseudo) => {
      const style = getComputedStyle(element, pseudo);
      const hasText = pseudo
        ? /^".+"$/.test(style.content)
        : [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
      const { a = 1, b = 0 } = (hasText && element.getScreenCTM?.()) || {};
      return hasText && Number.parseFloat(style.fontSize) * Math.hypot(a, b) < 8;
    };
    const listParts = (element) => (element instanceof SVGElement ? [null] : [null, "::before", "::after"]);
    return elements
      .filter((element) => listParts(element).some((part) => isTiny(element, part)) && element.checkVisibility())
      .map((element) => element.outerHTML.slice(0, 100));
  });
}

/** On each small screen, nothing is too wide and no type is under 8 px, and the element `whole` needs no scrolling. */
export async function expectFit(page, whole = undefined) {
  const viewport = page.viewportSize();
  for (const screen of SMALL_SCREENS) {
    await page.setViewportSize(screen);
    const measures = await page.evaluate((selector) => {
      const { scrollHeight = 0, clientHeight = 0 } = selector ? document.querySelector(selector) : {};
      return { width: document.documentElement.scrollWidth, hidden: scrollHeight - clientHeight };
    }, whole);
    expect(measures, page.url()).toEqual({ width: screen.width, hidden: 0 });
    expect(await listTinyType(page), page.url()).toEqual([]);
  }
  await page.setViewportSize(viewport);
}
