import { longDate, startOfDay, weekdayOf } from "../../core/days.ts";
import { element } from "../../core/picture.ts";
import { writeDayPath } from "../description.ts";
import { type PublicDay, summariseDay } from "./day-page.ts";
import { writePage } from "./frame.ts";
import { PATHS, type Publisher, textElement } from "./markup.ts";

// The three lists of a site's days: for readers, for feed readers and for search engines. Days are given in order.

/** How many of the latest days the feed has. */
export const FEED_DAYS = 60;
const XML_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>';

function writeMonth(month: string, dates: readonly string[]): string {
  const items = dates.map((date) => {
    const link = textElement("a", `${Number(date.slice(8))}`, { href: `${date}/`, "aria-label": longDate(date) });
    const week = Math.floor((Number(date.slice(8)) - 1 + weekdayOf(`${month}-01`)) / 7);
    return element("li", { style: `grid-area:${week + 1}/${weekdayOf(date) + 1}` }, link);
  });
  const heading = textElement("h2", longDate(`${month}-01`, { month: "long", year: "numeric" }));
  return element("section", { class: "card" }, heading, element("ol", {}, ...items));
}

/** A calendar of links, the latest month first. */
export function writeDayList(site: Publisher, dates: readonly string[]): string {
  const months = [...new Set(dates.map((date) => date.slice(0, 7)))].reverse();
  const calendars = months.map((month) =>
    writeMonth(
      month,
      dates.filter((date) => date.startsWith(month)),
    ),
  );
  const page = {
    title: `All days · ${site.title}`,
    description: "Every day's puzzles, to play in your browser or to print.",
    path: PATHS.days,
    picture: PATHS.latestPicture,
  };
  return writePage(
    site,
    page,
    () => `<h1>All days</h1>\n<div class="months">${calendars.join("\n") || "Nothing is published yet."}</div>`,
  );
}

function writeEntry(day: PublicDay, timeZone: string): string {
  const { description, path, picture } = summariseDay(day);
  const [url, image] = [path, picture].map((one) => day.site.address + one);
  const content =
    textElement("p", description) +
    element("a", { href: url }, element("img", { src: image, alt: "The day's puzzles" }));
  return element(
    "entry",
    {},
    textElement("id", url),
    textElement("title", longDate(day.date)),
    element("link", { href: url }),
    textElement("updated", startOfDay(day.date, timeZone).toISOString()),
    textElement("summary", description),
    textElement("content", content, { type: "html" }),
  );
}

/** An Atom feed (RFC 4287), the latest day first. */
export function writeFeed({ title, address }: Publisher, days: readonly PublicDay[], timeZone: string): string {
  const last = days.at(-1);
  return [
    XML_DECLARATION,
    '<feed xmlns="http://www.w3.org/2005/Atom">',
    textElement("id", address),
    textElement("title", title),
    element("author", {}, textElement("name", title)),
    element("link", { href: address }),
    element("link", { rel: "self", href: address + PATHS.feed }),
    textElement("updated", (last ? startOfDay(last.date, timeZone) : new Date(0)).toISOString()),
    ...days.toReversed().map((day) => writeEntry(day, timeZone)),
    "</feed>\n",
  ].join("\n");
}

/** The format is that of sitemaps.org. */
export function writeSitemap({ address }: Publisher, dates: readonly string[]): string {
  return [
    XML_DECLARATION,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...["", PATHS.days, ...dates.map(writeDayPath)].map((path) =>
      element("url", {}, textElement("loc", address + path)),
    ),
    "</urlset>\n",
  ].join("\n");
}
