import { weekdayOf } from "../days.ts";
import type { Settings } from "./options.ts";

/**
 * Monday to Sunday. Each day has the generator's settings, and may have a `name` and an `author` for its puzzle.
 * In a text, `$day` stands for the day of the month.
 */
export type Week = readonly Settings[];

/** In a week or a recipe, each of these options may have a list of values, which take turns. */
export const LISTABLE_OPTIONS: readonly string[] = ["size", "draft", "spell", "figure"];

export const DAY_OF_MONTH = "$day";
const WEEK_MILLISECONDS = 7 * 86_400_000;
const FIRST_MONDAY = Date.parse("0001-01-01");

export interface DayPlan {
  /** For the generator. */
  readonly settings: Settings;
  readonly credit: { readonly name?: string; readonly author?: string };
}

/** The settings with one value in place of each list: that at `turn(name)`, counting round the list. */
function chooseValues(settings: Settings, turn: (name: string) => number): Settings {
  return Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [
      name,
      LISTABLE_OPTIONS.includes(name) && Array.isArray(value) ? value[turn(name) % value.length] : value,
    ]),
  );
}

/** The settings of each turn, until the longest list is through. */
export function listTurns(settings: Settings): Settings[] {
  const length = Math.max(...LISTABLE_OPTIONS.map((name) => [settings[name]].flat().length));
  return Array.from({ length }, (_, turn) => chooseValues(settings, () => turn));
}

/** The plan for a day's settings, which have no list left, on some day of a month. */
export function fillInDay(settings: Settings, dayOfMonth: number): DayPlan {
  const { name, author, ...rest } = Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [
      key,
      typeof value === "string" ? value.replaceAll(DAY_OF_MONTH, `${dayOfMonth}`) : value,
    ]),
  );
  return {
    settings: rest,
    credit: { ...(name ? { name: `${name}` } : {}), ...(author ? { author: `${author}` } : {}) },
  };
}

/** What a week asks of a date. Weekdays that have the same list go round it together, so none repeats another. */
export function planDay(week: Week, day: string): DayPlan {
  const [weekday, weeks] = [weekdayOf(day), Math.floor((Date.parse(day) - FIRST_MONDAY) / WEEK_MILLISECONDS)];
  const settings = chooseValues(week[weekday], (name) => {
    const list = JSON.stringify(week[weekday][name]);
    const sharers = [...week.keys()].filter((other) => JSON.stringify(week[other][name]) === list);
    return weeks * sharers.length + sharers.indexOf(weekday);
  });
  return fillInDay(settings, Number(day.slice(-2)));
}
