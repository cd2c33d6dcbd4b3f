import type { PublicPuzzle } from "../../catalog/public.ts";
import { formatDay } from "../../core/days.ts";
import type { Site } from "../../site/site.ts";

export interface PageProps {
  readonly site: Site;
  /** The words of the address that follow the page's name. */
  readonly path: readonly string[];
}

/** A route of the API, relative to the page, so that the site works under any path. */
export async function request<T>(route: string, init?: RequestInit): Promise<T> {
  const response = await fetch(`api/${route}`, { cache: "no-cache", ...init }).catch(() => {
    throw new Error("the site cannot be reached. Check your connection.");
  });
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  throw new Error(body?.error ?? `the site answered with status ${response.status}.`);
}

/** A static site may hold days ahead, and those stay hidden until they come. */
export async function loadSite(): Promise<Site> {
  const site = await request<Site>("site");
  return { ...site, days: site.days.filter((day) => day <= formatDay()) };
}

export async function loadDay({ days }: Site, day: string): Promise<PublicPuzzle[]> {
  return days.includes(day) ? (await request<{ puzzles: PublicPuzzle[] }>(`daily/${day}`)).puzzles : [];
}

export function makeAddress({ address }: Site, hash = ""): string {
  return (address ?? location.origin + location.pathname) + hash;
}

export function longDate(day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "full" }): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
