import { dayAfter } from "../../core/days.ts";
import { familyNamed } from "../../registry.ts";
import type { Database } from "../../store/database.ts";
import type { Passed } from "../examine.ts";
import { readSealed, selectRows, streamRows } from "../rows.ts";

/** Two days are in one month of 31 if they are at most this far apart. */
const REACH = 30;

/** A daily keeps the traits that it was made with, since only those leave out what its draft stated. */
export function listTraits({ puzzle, traits }: Passed): readonly string[] {
  return traits ?? familyNamed(puzzle.family).traits?.(puzzle) ?? [];
}

/** The traits of the dailies on and around some days, by which near twins are kept out of a month. */
export class MonthlyTraits {
  readonly #byDay = new Map<string, readonly string[]>();

  /** It starts with what is published or waits, within reach of the days from `first` to `last`. */
  static async load(database: Database, families: string[], first: string, last: string): Promise<MonthlyTraits> {
    const traits = new MonthlyTraits();
    const rows = selectRows(database)
      .where("status", "in", ["published", "verified"])
      .where("family", "in", families)
      .where("day", ">=", dayAfter(first, -REACH))
      .where("day", "<=", dayAfter(last, REACH));
    for await (const row of streamRows(rows)) {
      const passed = readSealed(row);
      if (passed) traits.add(`${row.day}`, passed);
    }
    return traits;
  }

  add(day: string, passed: Passed): void {
    const key = `${passed.puzzle.family} ${day}`;
    this.#byDay.set(key, [...(this.#byDay.get(key) ?? []), ...listTraits(passed)]);
  }

  /** The traits that a family's puzzle for this day should not have. */
  around(family: string, day: string): string[] {
    const days = Array.from({ length: 2 * REACH + 1 }, (_, k) => dayAfter(day, k - REACH));
    return days.flatMap((other) => this.#byDay.get(`${family} ${other}`) ?? []);
  }
}
