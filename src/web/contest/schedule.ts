import type { Contest } from "../../catalog/contests/shapes.ts";
import { formatTime } from "../../core/times.ts";
import { counted } from "../../core/words.ts";

/** Such as "5 puzzles in 30 minutes. Open until 9 Jan 2027, 14:00 GMT." Without a zone, it uses the reader's own. */
export function describeSchedule({ count, minutes, state, opens, closes }: Contest, timeZone?: string): string {
  const [from, to] = [opens, closes].map((time) => formatTime(time, timeZone));
  const times = {
    upcoming: `Open from ${from} until ${to}.`,
    open: `Open until ${to}.`,
    overtime: `Closed on ${to}, but an entrant with extra time is still playing.`,
    closed: `Closed on ${to}.`,
  }[state];
  return `${counted(count, "puzzle")} in ${counted(minutes, "minute")}. ${times}`;
}

/** What the public standings leave out, if anything. */
export function describeWithholding({ state, freeze, hideStandings }: Contest): string | undefined {
  if (state === "closed" || !(hideStandings || freeze > 0)) return undefined;
  return hideStandings
    ? "The standings are hidden until the contest is over."
    : `Answers from the last ${counted(freeze, "minute")} on each entrant's clock are shown only when the contest is over.`;
}
