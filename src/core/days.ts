import { InputError } from "./errors.ts";
import { quoted } from "./words.ts";

// A day is a calendar date, written 2026-12-25. A site's day begins at midnight in its time zone, for all its players.

/** What tells which day it is on a site. The site's data has these fields, so it serves as one. */
export interface SiteClock {
  /** An IANA name, such as America/Los_Angeles. */
  readonly timeZone: string;
  /** A day that was public when the site moved to a zone further west. Today is never before it. */
  readonly reached?: string;
  /** The days that ended early because the site moved to a zone further east. Missing one breaks no streak. */
  readonly shortDays?: readonly string[];
}

const MINUTE_MILLISECONDS = 60_000;
export const DAY_MILLISECONDS = 86_400_000;
export const WEEKDAYS: readonly string[] = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];

/** By time zone. Making a formatter takes far longer than using one. */
const formatters = new Map<string, Intl.DateTimeFormat>();

/** The date in UTC. For a site's date, use `todayOf`. */
export function formatDay(time: Date = new Date()): string {
  return time.toISOString().slice(0, 10);
}

function formatDayIn(timeZone: string, time: Date): string {
  // The first use of `Intl` adds tens of milliseconds to a command's start.
  if (timeZone === "UTC") return formatDay(time);
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  formatters.set(timeZone, formatter);
  const { year, month, day } = Object.fromEntries(
    formatter.formatToParts(time).map(({ type, value }) => [type, value]),
  );
  return `${year}-${month}-${day}`;
}

/** The day that it is on a site, now or at another time. */
export function todayOf({ timeZone = "UTC", reached = "" }: Partial<SiteClock>, time: Date = new Date()): string {
  const date = formatDayIn(timeZone, time);
  return date > reached ? date : reached;
}

/** When a day begins in a time zone. It is found by bisection, since summer time may skip midnight itself. */
export function startOfDay(day: string, timeZone: string): Date {
  let [before, after] = [-1, 1].map((days) => Date.parse(dayAfter(day, days)) / MINUTE_MILLISECONDS);
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (formatDayIn(timeZone, new Date(middle * MINUTE_MILLISECONDS)) < day) before = middle;
    else after = middle;
  }
  return new Date(after * MINUTE_MILLISECONDS);
}

/** When a site's next day begins. */
export function startOfTomorrow(clock: SiteClock, time: Date = new Date()): Date {
  return startOfDay(dayAfter(todayOf(clock, time)), clock.timeZone);
}

export function dayAfter(day: string, days = 1): string {
  return formatDay(new Date(Date.parse(day) + days * DAY_MILLISECONDS));
}

/** The day of the week, from 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function weekdayName(day: string): string {
  return WEEKDAYS[weekdayOf(day)];
}

export function isDay(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayAfter(text, 0) === text;
}

export function readDay(what: string, typed: string, today: string): string {
  const text = typed.trim().toLowerCase();
  if (text === "today" || text === "tomorrow") return dayAfter(today, text === "today" ? 0 : 1);
  if (isDay(text)) return text;
  throw new InputError(`${what} must be a date as year-month-day, such as ${today}, not ${quoted(typed)}.`);
}

/** "Friday, 25 December 2026", or the parts that are asked for. */
export function longDate(day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "full" }): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
