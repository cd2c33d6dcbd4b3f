import { Batch } from "../../batch/batch.ts";
import { blameKey, Fields } from "../../batch/fields.ts";
import { type OpenPuzzle, readWrittenSettings } from "../../batch/written-settings.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import { readInteger, type Settings } from "../../core/contract/options.ts";
import { DAY_OF_MONTH, fillInDay, listTurns, type Week } from "../../core/contract/week.ts";
import { WEEKDAYS } from "../../core/days.ts";
import { InputError } from "../../core/errors.ts";
import { isRecord } from "../../core/reading/json.ts";
import { mention } from "../../core/words.ts";
import { builtInFamilies, familyNamed } from "../../registry.ts";
import type { Database } from "../../store/database.ts";
import { Refusal } from "../entry.ts";
import { checkPlayable } from "../transitions.ts";

/** By the name of the family. */
export type Weeks = Readonly<Record<string, Week>>;

/** By the name of the family: its seven days, as a list from Monday on or under the keys `monday` to `sunday`. */
export type WrittenWeeks = Readonly<Record<string, Week | Readonly<Record<string, Settings>>>>;

const DAY_KEYS = WEEKDAYS.map((weekday) => weekday.toLowerCase());
const TEXT_KEYS = ["name", "author", "seed", "attempts"] as const;
const MAX_TIMEOUT = 86_400;
const DAYS_OF_MONTH = Array.from({ length: 31 }, (_, k) => k + 1);

/** Every fault of a week is one of input, and says where it is. */
async function blameWeek<T>(place: string, read: () => Promise<T> | T): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const isUnmet = error instanceof UnmetRequest || error instanceof Refusal;
    throw blameKey(isUnmet ? new InputError(error.message) : error, place);
  }
}

async function readDaySettings(family: WholeFamily, written: unknown, open?: OpenPuzzle): Promise<Settings> {
  const fields = new Fields(written);
  const own = await readWrittenSettings(family, fields, [...TEXT_KEYS, "timeout"], open);
  const timeout = fields.text("timeout");
  const settings = {
    ...fields.pick(TEXT_KEYS),
    ...own,
    ...(timeout !== undefined && { timeout: readInteger(mention("timeout"), timeout, 1, MAX_TIMEOUT) }),
  };
  // A batch checks its request when it is made, and searches only when it is run.
  for (const turn of listTurns(settings))
    for (const day of JSON.stringify(turn).includes(DAY_OF_MONTH) ? DAYS_OF_MONTH : [1])
      new Batch(family.name, fillInDay(turn, day).settings);
  return settings;
}

function listWrittenDays(written: unknown): unknown[] {
  if (Array.isArray(written) && written.length !== DAY_KEYS.length)
    throw new InputError(`a week has 7 days, from Monday to Sunday, and this one has ${written.length}.`);
  if (Array.isArray(written)) return written;
  const fields = new Fields(written);
  fields.allowOnly(DAY_KEYS);
  const missing = DAY_KEYS.find((key) => fields.value(key) === undefined);
  if (missing) throw new InputError(`it has no ${missing}. A week needs all seven days.`);
  return DAY_KEYS.map((key) => fields.value(key));
}

/** Checks all that can be checked before any puzzle is made, and reads each draft whole. Throws `InputError`. */
export async function readWeeks(written: unknown, open?: OpenPuzzle): Promise<Weeks> {
  if (!isRecord(written) || Object.keys(written).length === 0)
    throw new InputError("a week starts with a family, such as `marupeke:`. `catalog schedule --week` prints one.");
  const weeks: Record<string, Settings[]> = {};
  for (const [typed, week] of Object.entries(written)) {
    const family = familyNamed<string>(typed);
    const days = await blameWeek(family.name, () => {
      checkPlayable(family.name);
      if (weeks[family.name]) throw new InputError("it is given twice. Keep one.");
      return listWrittenDays(week);
    });
    weeks[family.name] = [];
    for (const [k, day] of days.entries())
      weeks[family.name].push(
        await blameWeek(`${family.name}, ${DAY_KEYS[k]}`, () => readDaySettings(family, day, open)),
      );
  }
  return weeks;
}

/** Each day under its key, as `readWeeks` reads it. */
export function writeWeek(week: Week): Record<string, Settings> {
  return Object.fromEntries(DAY_KEYS.map((key, k) => [key, week[k]]));
}

export function listBuiltInWeeks(): Weeks {
  return Object.fromEntries(builtInFamilies.map(({ name, review }) => [name, review.week]));
}

/** The weeks that a catalog remembers, in place of the built-in ones. */
export async function loadWeeks(database: Database): Promise<Weeks> {
  const rows = await database.selectFrom("week").selectAll().orderBy("family").execute();
  return Object.fromEntries(rows.map(({ family, days }) => [family, JSON.parse(days)]));
}

/** Stores what `readWeeks` gave. Other families keep their weeks. */
export async function saveWeeks(transaction: Database, weeks: Weeks): Promise<void> {
  const rows = Object.entries(weeks).map(([family, week]) => ({ family, days: JSON.stringify(week) }));
  await transaction.replaceInto("week").values(rows).execute();
}
