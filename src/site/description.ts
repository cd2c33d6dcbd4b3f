import type { SiteClock } from "../core/days.ts";
import { InputError } from "../core/errors.ts";
import { quoted } from "../core/words.ts";

export const DEFAULT_PORT = 8080;

/** At the foot of every page. */
export const CREDITS =
  "Marupeke is by Naoki Inaba, Wang tiles by Hao Wang, and Mora Jai boxes are from Blue Prince. Stars and times come from a model.";

export interface SiteOptions {
  /** Default: Puzzlewright. */
  readonly title?: string;
  /** The site's public URL, for shared results and links. Default: wherever the page is. */
  readonly address?: string;
  /** False leaves out the pages for setters and researchers: Boxes, the Studio, the Atlas and the review desk. */
  readonly workshop?: boolean;
}

/** The answer of `api/site`, which the web app asks for first. */
export interface Site extends SiteClock {
  readonly title: string;
  readonly address?: string;
  /** False if the app leaves out the pages for setters and researchers. */
  readonly workshop?: boolean;
  readonly days: readonly string[];
  /** The last day that has a page of its own, as each day before it does. A site without an address has none. */
  readonly pagesThrough?: string;
  readonly takesSubmissions: boolean;
  /** Set if the site takes anonymous solve times of its dailies. */
  readonly recordsTimes?: boolean;
  /** Set by the service worker if the site could not be reached, so that its latest days may be missing. */
  readonly isCopy?: boolean;
}

/** The path of a day's page, from the site's address. */
export function writeDayPath(day: string): string {
  return `day/${day}/`;
}

/** The address of a day's page, if the site has one yet. */
export function findDayPage({ address, pagesThrough = "" }: Site, day: string): string | undefined {
  return address && day <= pagesThrough ? address + writeDayPath(day) : undefined;
}

export function readSiteNames({ title, address, workshop }: SiteOptions): Pick<Site, "title" | "address" | "workshop"> {
  const url = address && URL.canParse(address) ? new URL(address) : undefined;
  if (address !== undefined && !/^https?:$/.test(url?.protocol ?? ""))
    throw new InputError(`‹address› must start with https:// or http://, not ${quoted(address)}.`);
  return {
    title: title?.trim() || "Puzzlewright",
    address: url && `${url.origin}${url.pathname.replace(/\/?(index\.html)?$/, "/")}`,
    workshop: workshop === false ? false : undefined,
  };
}
