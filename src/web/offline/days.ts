import type { Site } from "../../site/description.ts";

/** This many days up to today are kept without being opened, and as many of those that a site holds ahead. */
const DAYS_KEPT = 30;
/** An entry of the cache that tells what it was last brought in line with. */
const SYNC_MARK = "synced";

/**
 * Brings the cache in line with the site's description: retracted days go, and the rest are fetched anew. It does
 * nothing while the description and the `edition` are those of the last run that finished.
 */
export async function syncDays(cacheName: string, description: Response, edition: string): Promise<void> {
  if (!description.ok) return;
  const cache = await caches.open(cacheName);
  const { days }: Site = await description.clone().json();
  const mark = `${edition} ${days}`;
  await cache.put("api/site", description);
  if ((await (await cache.match(SYNC_MARK))?.text()) === mark) return;

  const held = (await cache.keys()).flatMap(({ url }) => /\/api\/daily\/(.+)$/.exec(url)?.[1] ?? []);
  const listed = new Set(days);
  for (const day of held) if (!listed.has(day)) await cache.delete(`api/daily/${day}`, { ignoreVary: true });
  // A day of the site is within one of the date in UTC, which is near enough here.
  const past = days.filter((day) => Date.parse(day) <= Date.now()).length;
  const wanted = [
    ...days.slice(Math.max(0, past - DAYS_KEPT), past + DAYS_KEPT),
    ...held.filter((day) => listed.has(day)),
  ];
  const outcomes = await Promise.allSettled(
    [...new Set(wanted)].map((day) => cache.add(new Request(`api/daily/${day}`, { cache: "no-cache" }))),
  );
  if (outcomes.every(({ status }) => status === "fulfilled")) await cache.put(SYNC_MARK, new Response(mark));
}
