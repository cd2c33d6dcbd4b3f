import { DAY_MILLISECONDS, isDay } from "./days.ts";
import { InputError } from "./errors.ts";
import { quoted } from "./words.ts";

// Moments as people read and type them: on the clock of a time zone.

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/;

/** Such as "9 Jan 2027, 14:00 CET". Without a zone, it uses this device's. */
export function formatTime(time: string, timeZone?: string): string {
  const parts = { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit" } as const;
  return new Date(time).toLocaleString("en-GB", { ...parts, timeZone, timeZoneName: "short" });
}

/** What a zone's clock shows at a moment, such as "2027-01-09T14:00:00". Swedish dates have that order. */
export function writeLocalTime(time: string | number, timeZone: string): string {
  return new Date(time).toLocaleString("sv-SE", { timeZone }).replace(" ", "T");
}

/**
 * The moment at which a zone's clock shows what a clock in UTC shows at `shown`. Of an hour that summer time repeats it
 * is the first, and a time that it skips is moved on by the length of the gap.
 */
function findMoment(shown: number, timeZone: string): Date {
  const findOffset = (time: number): number =>
    Date.parse(`${writeLocalTime(time, timeZone)}Z`) - 1000 * Math.floor(time / 1000);
  const moments = [-1, 1].map((days) => shown - findOffset(shown + days * DAY_MILLISECONDS));
  return new Date(moments.find((time) => time + findOffset(time) === shown) ?? moments[0]);
}

/** Reads "now" or ISO 8601. A time without an offset is on the zone's clock. */
export function readTime(what: string, typed: string, now: Date, timeZone: string): Date {
  const text = typed.trim().toUpperCase();
  if (text === "NOW") return now;
  const [, day = "", clock = "00:00", offset] = TIME.exec(text) ?? [];
  const time = new Date(`${day}T${clock}${offset?.replace("UTC", "Z") ?? "Z"}`);
  if (isDay(day) && !Number.isNaN(time.getTime())) return offset ? time : findMoment(time.getTime(), timeZone);
  throw new InputError(
    `${what} must be like 2027-01-09T14:00, in ${timeZone}, or 2027-01-09T15:00+01:00, not ${quoted(typed)}.`,
  );
}
