import type { Contest } from "../../catalog/contests/shapes.ts";
import { counted } from "../../core/words.ts";

/** In the reader's own time zone, which it names. */
function formatTime(time: string): string {
  const parts = { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit" } as const;
  return new Date(time).toLocaleString("en-GB", { ...parts, timeZoneName: "short" });
}

/** Such as "5 puzzles in 30 minutes. Open until 9 Jan 2027, 14:00 GMT." */
export function describeSchedule({ count, minutes, state, opens, closes }: Contest): string {
  const opening = {
    upcoming: `Open from ${formatTime(opens)} until`,
    open: "Open until",
    closed: "Closed on",
  }[state];
  return `${counted(count, "puzzle")} in ${counted(minutes, "minute")}. ${opening} ${formatTime(closes)}.`;
}
