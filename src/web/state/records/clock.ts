import { type SiteClock, todayOf } from "../../../core/days.ts";
import type { Kind, Store } from "../store.ts";

/** The site's clock as it was last loaded, so that a win gets the site's date even while the site cannot be reached. */
export const CLOCK: Kind<SiteClock> = { name: "clock", isCache: true };

export function recordClock(store: Store, { timeZone, reached, shortDays }: SiteClock): void {
  store.write(CLOCK, undefined, { timeZone, reached, shortDays });
}

/** The day that it is on the site, now or at another time. */
export function readToday(store: Store, time?: Date): string {
  return todayOf(store.read(CLOCK) ?? {}, time);
}
