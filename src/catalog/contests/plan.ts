import { InputError, LimitError } from "../../core/errors.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { formatTime, readTime } from "../../core/times.ts";
import { grouped, quoted } from "../../core/words.ts";
import type { Catalog } from "../catalog.ts";
import { type ContestRow, MINUTE } from "./clocks.ts";

/** A contest's settings. When a contest is edited, those that are left out stay as they are. */
export interface ContestOptions {
  /** How long each entrant has. Default: the minutes of its set. */
  readonly minutes?: number | string;
  /** Default: now. This and `closes` are in ISO 8601, and in the catalog's time zone unless they name an offset. */
  readonly opens?: string;
  /** Default: a week after it opens. */
  readonly closes?: string;
  /** Default: its name. */
  readonly title?: string;
  /** The public standings leave out this many of each entrant's last minutes, until the contest is over. Default: 0. */
  readonly freeze?: number | string;
  /** There are no public standings until the contest is over. */
  readonly hideStandings?: boolean;
}

type Plan = Omit<ContestRow, "number">;

export const MAX_MINUTES = 10_000;
const WEEK = 7 * 24 * 60 * MINUTE;

export function readMinutes(typed: number | string | undefined): number {
  const minutes = Number(typed);
  if (minutes > 0 && minutes <= MAX_MINUTES) return minutes;
  throw new InputError(`the minutes must be a number above 0, up to ${grouped(MAX_MINUTES)}, not ${quoted(typed)}.`);
}

/** Checks a contest's settings. Those that are not given come from `before`, or else are the defaults. */
export function readPlan(
  { now, timeZone }: Catalog,
  options: ContestOptions,
  before: Pick<Plan, "name"> & Partial<Plan>,
): Plan {
  const { name } = before;
  const title = (options.title ?? before.title)?.trim() || name;
  // A browser drops such a part of a path.
  if (/^\.{0,2}$/.test(name))
    throw new InputError(`a contest cannot be called ${quoted(name)}: no link could name it.`);
  if (Math.max(name.length, title.length) > MAX_NAME)
    throw new LimitError(`a contest's name or title is past the limit of ${MAX_NAME} characters.`);
  const minutes = readMinutes(options.minutes ?? before.minutes);
  const typedFreeze = options.freeze ?? before.freeze ?? 0;
  const freeze = Number(typedFreeze);
  if (!(freeze >= 0 && freeze < minutes))
    throw new InputError(
      `‹freeze› must be a number of minutes from 0 to less than the contest's ${minutes}, not ${quoted(typedFreeze)}.`,
    );
  const opening = readTime("the opening time", options.opens ?? before.opens ?? "now", now, timeZone);
  const typedClosing = options.closes ?? before.closes ?? new Date(opening.getTime() + WEEK).toISOString();
  const closing = readTime("the closing time", typedClosing, now, timeZone);
  const [opens, closes] = [opening.toISOString(), closing.toISOString()];
  if (closing <= opening)
    throw new InputError(`it must close after it opens, which is on ${formatTime(opens, timeZone)}.`);
  if (closing <= now && closes !== before.closes)
    throw new InputError(
      `it would have closed on ${formatTime(closes, timeZone)}, and so give its puzzles away. Check the dates.`,
    );
  const hidden = Number(options.hideStandings ?? before.hidden ?? 0);
  return { name, title, minutes, opens, closes, ends: closes, freeze, hidden };
}
