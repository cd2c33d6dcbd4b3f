import { deriveSeed, readSeed, type Seed } from "../../batch/seeds.ts";
import { isNearTwin } from "../../batch/variety.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { readInteger, type Settings } from "../../core/contract/options.ts";
import { planDay } from "../../core/contract/week.ts";
import { dayAfter, readDay } from "../../core/days.ts";
import { puzzleFromJson } from "../../core/reading/puzzle-json.ts";
import { counted } from "../../core/words.ts";
import { openRunner } from "../../jobs/open-runner.ts";
import { type JobKind, type JobRunner, runInOrder } from "../../jobs/runner.ts";
import { builtInFamilies, familyNamed } from "../../registry.ts";
import { hasRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import type { Signature } from "../entry.ts";
import type { Passed } from "../examine.ts";
import type { Dossier } from "../shapes.ts";
import { checkPlayable } from "../transitions.ts";
import type { Daily, DailyJob } from "./daily-job.ts";
import { listTraits, MonthlyTraits } from "./month.ts";
import { findStock } from "./stock.ts";
import type { WrittenWeeks } from "./week.ts";

export interface FillOptions extends Signature {
  readonly days: number | string;
  /** The first day. Default: today. */
  readonly from?: string;
  readonly family?: string;
  /** Accepts, and so publishes, each puzzle that has no warning. */
  readonly auto?: boolean;
  /** Replaces the weeks of some families first, as `catalog.setWeek` does. */
  readonly week?: WrittenWeeks;
  readonly threads?: number | string;
  /** Told how many of the puzzles that must be newly made are done. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** What a family has on a day. Without an entry, `problem` says why no puzzle could be made. */
export interface Slot {
  readonly day: string;
  readonly family: string;
  readonly entry?: Dossier;
  readonly problem?: string;
}

/** A day that needs a new puzzle. */
interface Gap extends DailyJob {
  readonly day: string;
  /** An accepted puzzle that fits the day but is a near twin. It takes the day if none can be made. */
  readonly spare?: string;
}

export const DAILY_JOB: JobKind<DailyJob, Daily> = { name: "daily" };
export const MAX_DAYS = 3660;
const MAX_REMAKES = 8;

/** The oldest stock that fits and has none of the `taken` traits, or else the oldest that fits, as a spare. */
async function chooseStock(
  catalog: Catalog,
  family: WholeFamily,
  settings: Settings,
  taken: readonly string[],
): Promise<{ id: string; passed: Passed } | { spare?: string }> {
  const takenTraits = new Set(taken);
  let spare: string | undefined;
  for await (const stock of findStock(catalog, family, settings)) {
    if (!isNearTwin(listTraits(stock.passed), takenTraits)) return stock;
    spare ??= stock.id;
  }
  return { spare };
}

/**
 * Days are made side by side, so none knows of the others. Here, in the order of the days, one is made again if it is
 * like a puzzle that it did not know of. The number of threads therefore changes nothing.
 */
async function remakeIfAlike(
  catalog: Catalog,
  runner: JobRunner,
  first: { job: DailyJob; daily: Daily },
  taken: readonly string[],
): Promise<Daily> {
  let { job, daily } = first;
  for (let remakes = 0; remakes < MAX_REMAKES && daily.outcome === "verified"; remakes++) {
    const { fingerprint } = daily.puzzle.grade;
    const isNewTwin = daily.traits.some((trait) => taken.includes(trait) && !job.taken.includes(trait));
    const isNewDuplicate =
      !job.known.includes(fingerprint) &&
      (await hasRows(catalog.database.selectFrom("entry").where("fingerprint", "=", fingerprint)));
    if (!isNewTwin && !isNewDuplicate) break;
    job = { ...job, taken, known: isNewDuplicate ? [...job.known, fingerprint] : job.known };
    const remade = await runner.run(DAILY_JOB, job);
    if (remade.outcome === "verified") daily = remade;
  }
  return daily;
}

function storeDaily(catalog: Catalog, passed: Passed, day: string, by: string): Promise<string> {
  return catalog.write(async (transitions) => {
    const puzzle = puzzleFromJson(passed.puzzle, builtInFamilies);
    const id = await transitions.submit(puzzle, { by, why: `made for ${day}`, day });
    await transitions.settle(id, passed);
    return id;
  });
}

function listDays({ today }: Catalog, { from = "today", days }: FillOptions): string[] {
  const first = readDay("the first day", from, today);
  return Array.from({ length: readInteger("the number of days", days, 1, MAX_DAYS) }, (_, k) => dayAfter(first, k));
}

/** The outcome of a fill. `unfilled` counts the places whose puzzle waits for review or could not be made. */
export function describeFill(scheduled: number, unfilled: number): string {
  return scheduled + unfilled > 0
    ? `Scheduled ${counted(scheduled, "puzzle")}.`
    : "Those days have their puzzles already.";
}

export function describeUnmade({ family, day, problem }: Slot): string {
  return `no fair ${familyNamed(family).title} puzzle could be made for ${day}: ${problem}`;
}

/** A warning for each coming day, among those of a fill, whose puzzle is not fair. */
export async function listUnfairDays(catalog: Catalog, options: FillOptions): Promise<string[]> {
  const [days, wanted] = [listDays(catalog, options), options.family && familyNamed(options.family).name];
  return (await catalog.calendar(days[0], days[days.length - 1]))
    .filter(({ stars, status, day = "" }) => stars === null && status === "published" && day > catalog.today)
    .filter(({ family }) => !wanted || family === wanted)
    .map(({ id, day }) => `${id} is scheduled for ${day}, and is not fair. Retract it and fill again for one that is.`);
}

/** Gives each free day an accepted puzzle that fits what its week asks, or else makes one. It keeps near twins apart. */
export async function* fill(catalog: Catalog, options: FillOptions): AsyncGenerator<Slot> {
  const { by, auto } = options;
  const wanted: readonly WholeFamily[] = options.family ? [familyNamed(options.family)] : builtInFamilies;
  const names = wanted.map(({ name }) => name);
  for (const name of names) checkPlayable(name);
  const days = listDays(catalog, options);
  if (options.week !== undefined) await catalog.setWeek(options.week);
  const [weeks, first, last] = [await catalog.week(), days[0], days[days.length - 1]];
  const [held, month] = [
    await catalog.calendar(first, last),
    await MonthlyTraits.load(catalog.database, names, first, last),
  ];
  const finishSlot = async (day: string, id: string): Promise<Slot> => {
    const entry = await catalog.show(id);
    const isClean = typeof entry.stars === "number" && !entry.checks.some(({ warning }) => warning);
    if (!auto || entry.status !== "verified" || !isClean) return { day, family: entry.family, entry };
    await catalog.accept(id, { by, why: "automatically, for having no warning" });
    return { day, family: entry.family, entry: await catalog.show(id) };
  };
  const takeStock = async (day: string, id: string): Promise<Slot> => {
    await catalog.schedule(id, { by, date: day, backdate: true });
    return finishSlot(day, id);
  };
  const gaps: Gap[] = [];
  for (const day of days) {
    for (const whole of wanted) {
      const family = whole.name;
      const holders = held.filter((entry) => entry.day === day && entry.family === family);
      if (holders.some(({ status }) => status === "published")) continue;
      if (holders.length > 0) {
        yield finishSlot(day, holders[0].id);
        continue;
      }
      const [plan, taken] = [planDay(weeks[family], day), month.around(family, day)];
      const stock = await chooseStock(catalog, whole, plan.settings, taken);
      if ("id" in stock) {
        month.add(day, stock.passed);
        yield takeStock(day, stock.id);
      } else {
        // A weekday's own seed must give each date another puzzle.
        const seed = deriveSeed(`${readSeed(plan.settings.seed as Seed | undefined)}/${day}`, 0);
        gaps.push({ ...plan, ...stock, day, family, seed, taken, known: [] });
      }
    }
  }
  if (gaps.length === 0) return;
  const runner = await openRunner(options);
  let done = 0;
  options.onProgress?.(done, gaps.length);
  try {
    for await (const { input: job, output } of runInOrder(runner, DAILY_JOB, gaps)) {
      const { day, family, spare } = job;
      const daily = await remakeIfAlike(catalog, runner, { job, daily: output }, month.around(family, day));
      if (daily.outcome === "verified") {
        month.add(day, daily);
        yield finishSlot(day, await storeDaily(catalog, daily, day, by));
      } else if (spare && (await catalog.get(spare)).status === "accepted") yield takeStock(day, spare);
      else yield { day, family, problem: daily.problem };
      options.onProgress?.(++done, gaps.length);
    }
  } finally {
    await runner.close();
  }
}
