import { useEffect, useRef } from "preact/hooks";
import type { PublicPuzzle } from "../../catalog/public.ts";
import { todayOf } from "../../core/days.ts";
import type { Site } from "../../site/description.ts";
import { type Loaded, useLoaded } from "./loaded.ts";
import { readToday, recordClock } from "./records/clock.ts";
import { recordLineup } from "./records/results.ts";
import { useStore } from "./storage.ts";
import type { Store } from "./store.ts";

export interface PageProps {
  /** A new object each time that it is loaded again. */
  readonly site: Site;
  /** The words of the address that follow the page's name. */
  readonly path: readonly string[];
}

/** The site answered that it has no such thing. Any other failure tells nothing about what the site has. */
class NotFound extends Error {}

/** The server turned down the token or the request, so asking again is of no use. */
export class Refused extends Error {}

const MAX_REQUEST_MILLISECONDS = 30_000;
/** How often the app looks whether a new day has begun. */
const CHECK_MILLISECONDS = 1000;
/** How often it asks again while today's puzzles are not there. */
const RETRY_MILLISECONDS = 60_000;

/** A route of the API, relative to the page, so that the site works under any path. */
export async function request<T>(route: string, init?: RequestInit): Promise<T> {
  // A change is waited for however long it takes, since its answer may hold a receipt.
  const signal = init?.method ? undefined : AbortSignal.timeout(MAX_REQUEST_MILLISECONDS);
  const response = await fetch(`api/${route}`, { cache: "no-cache", signal, ...init }).catch(() => {
    throw new Error("the site cannot be reached. Check your connection.");
  });
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  if (response.ok) throw new Error("the site's answer could not be read.");
  const message = body?.error ?? `the site answered with status ${response.status}.`;
  if (body?.error && [401, 409].includes(response.status)) throw new Refused(message);
  throw response.status === 404 ? new NotFound(message) : new Error(message);
}

/** For `catch`: undefined in the place of something that the site does not have. */
export function ignoreNotFound(error: unknown): undefined {
  if (error instanceof NotFound) return undefined;
  throw error;
}

/** A static site may hold days ahead, and those stay hidden until they come. */
async function loadSite(store: Store): Promise<Site> {
  const site = await request<Site>("site");
  // This throws for a zone that the browser does not know. Such a clock is not recorded, since every page reads it.
  const today = todayOf(site);
  recordClock(store, site);
  return { ...site, days: site.days.filter((day) => day <= today) };
}

/** The site, loaded again when a new day begins, when the tab comes back into view, and when the network returns. */
export function useSite(): Loaded<Site> {
  const store = useStore();
  const loaded = useLoaded(() => loadSite(store), []);
  const hasToday = useRef(false);
  hasToday.current = loaded.value?.days.at(-1) === readToday(store);
  useEffect(() => {
    let askedAt = new Date();
    const reload = (): void => {
      if (document.hidden) return;
      askedAt = new Date();
      loaded.reload();
    };
    const timer = setInterval(() => {
      const isOverdue = !hasToday.current && Date.now() - askedAt.getTime() > RETRY_MILLISECONDS;
      if (isOverdue || readToday(store, askedAt) !== readToday(store)) reload();
    }, CHECK_MILLISECONDS);
    const listening = new AbortController();
    document.addEventListener("visibilitychange", reload, listening);
    addEventListener("online", reload, listening);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);
  return loaded;
}

/** A day's puzzles. They are noted in the store, so that ticks and streaks need no request later. */
export async function loadDay(store: Store, { days }: Site, day: string): Promise<PublicPuzzle[]> {
  if (!days.includes(day)) return [];
  const { puzzles = [] } = (await request<{ puzzles: PublicPuzzle[] }>(`daily/${day}`).catch(ignoreNotFound)) ?? {};
  recordLineup(store, day, puzzles);
  return puzzles;
}

export function makeAddress({ address }: Site, hash = ""): string {
  return (address ?? location.origin + location.pathname) + hash;
}
