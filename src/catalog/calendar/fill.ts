import { randomBytes } from "node:crypto";
import type { WholeFamily } from "../../core/contract/family.ts";
import { readInteger, type Settings } from "../../core/contract/options.ts";
import { dayAfter, readDay, weekdayOf } from "../../core/days.ts";
import { puzzleFromJson } from "../../core/reading/puzzle-json.ts";
import { openRunner } from "../../jobs/open-runner.ts";
import { type JobKind, runInOrder } from "../../jobs/runner.ts";
import { builtInFamilies, familyNamed } from "../../registry.ts";
import type { Catalog } from "../catalog.ts";
import type { Signature } from "../entry.ts";
import type { Passed } from "../examine.ts";
import { type Row, readSealed, selectRows, whereRated } from "../rows.ts";
import { isFreeFor } from "../secrecy.ts";
import type { Dossier } from "../shapes.ts";
import { readStars } from "../stars.ts";
import { checkPlayable } from "../transitions.ts";
import type { DailyJob } from "./daily-job.ts";

export interface FillOptions extends Signature {
  readonly days: number | string;
  /** The first day. Default: today. */
  readonly from?: string;
  readonly family?: string;
  /** Accepts, and so publishes, each puzzle that has no warning. */
  readonly auto?: boolean;
  readonly threads?: number | string;
}

/** What a family has on a day. Without an entry, no puzzle could be made. */
export interface Slot {
  readonly day: string;
  readonly family: string;
  readonly entry?: Dossier;
}

const DAILY_JOB: JobKind<DailyJob, Passed | null> = { name: "daily" };
export const MAX_DAYS = 3660;

/** The oldest accepted puzzle that is fair, is kept for nothing else, and has the stars and keys that a day names. */
async function findStock(catalog: Catalog, family: string, settings: Settings): Promise<Row | undefined> {
  const { stars = "fair", keys } = settings as { stars?: number; keys?: number };
  const stock = whereRated(selectRows(catalog.database), readStars(stars), keys)
    .where((row) => row.and({ status: "accepted", family }))
    .where(isFreeFor("fill", catalog.today))
    .orderBy("number")
    .limit(1);
  for (let skipped = 0; ; skipped++) {
    const row = await stock.offset(skipped).executeTakeFirst();
    if (!row || readSealed(row)) return row;
    catalog.reportDamage(row.id);
  }
}

/** Gives each free day a fair, accepted puzzle that fits its weekday, or else makes one for it. */
export async function* fill(catalog: Catalog, options: FillOptions): AsyncGenerator<Slot> {
  const { by, auto } = options;
  const wanted: readonly WholeFamily[] = options.family ? [familyNamed(options.family)] : builtInFamilies;
  for (const { name } of wanted) checkPlayable(name);
  const first = readDay("the first day", options.from ?? "today", catalog.today);
  const days = Array.from({ length: readInteger("the number of days", options.days, 1, MAX_DAYS) }, (_, k) =>
    dayAfter(first, k),
  );
  const held = await catalog.calendar(first, days[days.length - 1]);
  const finishSlot = async (day: string, id: string): Promise<Slot> => {
    const entry = await catalog.show(id);
    const isClean = typeof entry.stars === "number" && !entry.checks.some(({ warning }) => warning);
    if (!auto || entry.status !== "verified" || !isClean) return { day, family: entry.family, entry };
    await catalog.accept(id, { by, why: "automatically, for having no warning" });
    return { day, family: entry.family, entry: await catalog.show(id) };
  };
  const jobs: (DailyJob & { day: string })[] = [];
  for (const day of days) {
    for (const { name: family, review } of wanted) {
      const settings = review.week[weekdayOf(day)];
      const holders = held.filter((entry) => entry.day === day && entry.family === family);
      if (holders.some(({ status }) => status === "published")) continue;
      const stock = holders.length > 0 ? undefined : await findStock(catalog, family, settings);
      if (stock) await catalog.schedule(stock.id, { by, date: day, backdate: true });
      const holder = stock ?? holders.at(0);
      if (holder) yield finishSlot(day, holder.id);
      else jobs.push({ day, family, settings, seed: randomBytes(16).toString("hex") });
    }
  }
  if (jobs.length === 0) return;
  const runner = await openRunner(options);
  try {
    for await (const { input, output } of runInOrder(runner, DAILY_JOB, jobs)) {
      const { day, family } = input;
      const id =
        output &&
        (await catalog.write(async (transitions) => {
          const made = await transitions.submit(puzzleFromJson(output.puzzle, builtInFamilies), {
            by,
            why: `made for ${day}`,
            day,
          });
          await transitions.settle(made, output);
          return made;
        }));
      yield id ? finishSlot(day, id) : { day, family };
    }
  } finally {
    await runner.close();
  }
}
