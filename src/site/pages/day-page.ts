import type { PublicPuzzle } from "../../catalog/public.ts";
import { withoutFields } from "../../core/contract/claims.ts";
import { describeMinutes, describeStars } from "../../core/contract/difficulty.ts";
import { type Frame, SCREEN } from "../../core/contract/print.ts";
import { longDate } from "../../core/days.ts";
import { addMargin, element, type Picture, toSvg } from "../../core/picture.ts";
import { capitalise, listed, writeCredit } from "../../core/words.ts";
import type { JobKind } from "../../jobs/runner.ts";
import { VERSION } from "../../jobs/version.ts";
import { familyNamed } from "../../registry.ts";
import { hashFile } from "../app-files.ts";
import { writeDayPath } from "../description.ts";
import { findPageAssets, writePage } from "./frame.ts";
import { type PageSummary, type Publisher, textElement } from "./markup.ts";

/** A day that has come. */
export interface PublicDay {
  readonly site: Publisher;
  readonly date: string;
  readonly puzzles: readonly PublicPuzzle[];
}

/** The nearest days that have pages. */
export interface Neighbours {
  readonly previous?: string;
  readonly next?: string;
}

/** About square, which suits a phone, a sheet of paper and a card of the preview alike. */
const FRAME: Frame = { ...SCREEN, width: 440, height: 480, minCell: 18, hasCoordinates: false };

/** Gives the PNG of a day's unsolved puzzles. */
export const PREVIEW_JOB: JobKind<PublicDay, Uint8Array> = { name: "preview" };

/** The picture's name holds a hash of what it shows, so it is drawn once, and a changed day gets a new address. */
export function summariseDay({ site, date, puzzles }: PublicDay): PageSummary {
  const shown = puzzles.map(({ stars, puzzle }) => [stars, withoutFields(puzzle, ["grade"])]);
  const offers = puzzles.map(
    ({ family, stars }) => `${familyNamed(family).title}${stars ? ` (${describeStars(stars)})` : ""}`,
  );
  return {
    title: `${longDate(date)} · ${site.title}`,
    description: `The day's ${offers.length === 1 ? "puzzle" : "puzzles"}: ${listed(offers)}. Play in your browser, or print the page.`,
    path: writeDayPath(date),
    picture: `${writeDayPath(date)}puzzles-${hashFile(JSON.stringify([site, date, shown]))}.png`,
  };
}

/** A hash of all that a day's page is made from. The page bears it, so an unchanged one need not be written again. */
export function stampDayPage(day: PublicDay, neighbours: Neighbours): string {
  return hashFile(JSON.stringify([VERSION, findPageAssets(), day, neighbours]));
}

export function drawUnsolved({ family, puzzle }: PublicPuzzle): Picture {
  const { view } = familyNamed(family);
  return view.print ? addMargin(view.print.puzzle(puzzle, FRAME)) : view.picture(puzzle, undefined, {});
}

function writeSection(daily: PublicPuzzle, root: string): string {
  const { date, stars, minutes, puzzle } = daily;
  const { name, title, rules, view } = familyNamed(daily.family);
  const [credit, notes] = [writeCredit(puzzle), view.print?.notes?.(puzzle) ?? []];
  const figures = [
    stars === undefined ? "" : describeStars(stars),
    minutes === undefined ? "" : describeMinutes(minutes),
  ];
  return `<section class="card" data-family="${name}" aria-labelledby="${name}">
<div class="about">
${textElement("h2", title, { id: name })}
${credit && textElement("p", credit, { class: "credit" })}
${textElement("p", capitalise(figures.filter(Boolean).join(", ")), { class: "faint" })}
<p class="row">
${textElement("a", `Play ${title}`, { class: "button primary", href: `${root}#/daily/${date}/${name}` })}
${textElement("a", `Learn ${title}`, { href: `${root}#/learn/${name}` })}
</p>
</div>
<figure>${toSvg(drawUnsolved(daily))}${notes.length > 0 ? textElement("figcaption", notes.join(" ")) : ""}</figure>
<div class="how">
<h3>The rules</h3>
${element("ul", {}, ...rules.map((rule) => textElement("li", rule)))}
</div>
</section>`;
}

export function writeDayPage(day: PublicDay, neighbours: Neighbours): string {
  const { site, date, puzzles } = day;
  const turn = (other: string | undefined, rel: string, name: (date: string) => string): string =>
    other ? textElement("a", name(longDate(other, { dateStyle: "long" })), { rel, href: `../${other}/` }) : "";
  const turns =
    turn(neighbours.previous, "prev", (name) => `← ${name}`) + turn(neighbours.next, "next", (name) => `${name} →`);
  return writePage(
    site,
    summariseDay(day),
    (root) => `<!-- ${stampDayPage(day, neighbours)} -->
<div class="opening">
<h1>${textElement("time", longDate(date), { datetime: date })}</h1>
${textElement("a", "Play with hints and a clock", { class: "button", href: `${root}#/day/${date}` })}
</div>
${puzzles.map((daily) => writeSection(daily, root)).join("\n")}
${turns && element("nav", { class: "turns", "aria-label": "Other days" }, turns)}`,
  );
}
