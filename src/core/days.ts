import { InputError } from "./errors.ts";
import { quoted } from "./words.ts";

// A day is a calendar date, written 2026-12-25. It turns over at 00:00 UTC, everywhere at once.

const DAY_MILLISECONDS = 86_400_000;
export const WEEKDAYS: readonly string[] = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];

export function formatDay(time: Date = new Date()): string {
  return time.toISOString().slice(0, 10);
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
