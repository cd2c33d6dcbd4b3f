import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { readTimeZone } from "../../../catalog/calendar/clock.ts";
import { describeFill, describeUnmade, fill, listUnfairDays, MAX_DAYS } from "../../../catalog/calendar/fill.ts";
import { listBuiltInWeeks, type Weeks } from "../../../catalog/calendar/week.ts";
import type { Catalog } from "../../../catalog/catalog.ts";
import { Refusal, type Signature } from "../../../catalog/entry.ts";
import { type ListQuery, listWaiting } from "../../../catalog/list.ts";
import { describeUpgrade } from "../../../catalog/regrade.ts";
import type { Decided, Dossier, Entry } from "../../../catalog/shapes.ts";
import { describeCalibration } from "../../../catalog/times/describe.ts";
import { spellAsFlags } from "../../../core/contract/option-text.ts";
import { readInteger } from "../../../core/contract/options.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { dayAfter, formatDay, readDay } from "../../../core/days.ts";
import { InputError } from "../../../core/errors.ts";
import { counted } from "../../../core/words.ts";
import { lowerPriority } from "../../../jobs/priority.ts";
import { familyNamed } from "../../../registry.ts";
import { defaultDatabaseFile } from "../../../store/database.ts";
import { hasRows } from "../../../store/queries.ts";
import { EXIT, raiseExit } from "../../exit.ts";
import type { PuzzleFlags } from "../../flags.ts";
import { readTasks } from "../../input.ts";
import { complain, note, print, printJson } from "../../output.ts";
import { readLines } from "../../text-files.ts";
import { openBackup } from "./backup.ts";
import { checkLines, describeCalendar, describeClock, describeDossier, entryLine } from "./entry-text.ts";
import { openCatalog } from "./open.ts";
import { checkNewCatalog, type RoundFlags, runRound, runSet } from "./round.ts";

type SharedFlags = PuzzleFlags &
  Omit<ListQuery, "private"> &
  Omit<RoundFlags, "by"> &
  Partial<Record<"db" | "why" | "date" | "days" | "reserve" | "output" | "threads" | "timeZone", string>> &
  Partial<Record<"private" | "duplicate" | "replace" | "backdate" | "auto" | "dryRun" | "reset", boolean>> &
  Partial<Record<"showWeek" | "resetWeek", boolean>>;
/** A flag that is typed without its value is true. */
type TypedFlags = SharedFlags & Partial<Signature & Record<"fill" | "week", string | true>>;
type Flags = SharedFlags & Signature & { readonly fill?: string; readonly week?: Weeks };

type Action = (catalog: Catalog, words: readonly string[], flags: Flags) => Promise<void>;

const PAGE = 500;
const USUAL_FILL = "7";

function printEntry(catalog: Catalog, entry: Decided | Dossier, { json }: Flags, showsAll = false): Promise<void> {
  if ("note" in entry && entry.note) note(entry.note);
  if ("warning" in entry) note(`warning: ${entry.warning}`);
  return json
    ? printEntryJson(entry)
    : print([entryLine(entry, catalog.today), ...("checks" in entry ? checkLines(entry, showsAll) : [])].join("\n"));
}

function printEntryJson(entry: Entry): Promise<void> {
  return printJson({ ...entry, problems: entry.problems?.map(spellAsFlags) });
}

function raiseExitFor({ problems, status, damaged }: Entry): void {
  if (problems) raiseExit(status === "submitted" && !damaged ? EXIT.undecided : EXIT.no);
}

async function* listAll(catalog: Catalog, query: ListQuery): AsyncGenerator<Entry> {
  for (let page = await catalog.list({ ...query, limit: PAGE }); page.length > 0; ) {
    yield* page;
    page = await catalog.list({ ...query, limit: PAGE, after: page[page.length - 1].id });
  }
}

/** Takes a step for each id. One that is refused or unknown is reported, and the rest still follow. */
async function forEachId(ids: readonly string[], { json }: Flags, step: (id: string) => Promise<void>): Promise<void> {
  for (const id of ids) {
    await step(id).catch(async (error) => {
      if (!(error instanceof Refusal || error instanceof InputError)) throw error;
      complain(
        error.message
          .replace("Allow a duplicate", "Add --duplicate")
          .replace("Replace it", "Add --replace")
          .replace("Backdate it", "Add --backdate"),
      );
      if (json) await printJson({ id, error: spellAsFlags(error.message) });
      raiseExit(error instanceof Refusal ? EXIT.no : EXIT.badInput);
    });
  }
}

function makeStepAction(
  step: "accept" | "reject" | "schedule" | "unschedule" | "reserve" | "retract" | "undo",
): Action {
  return (catalog, ids, flags) =>
    forEachId(ids, flags, async (id) => printEntry(catalog, await catalog[step](id, flags), flags));
}

/** The entries of some days from `--date` on, of the `--family` if there is one. */
async function readCalendar(
  catalog: Catalog,
  flags: Flags,
  days: number,
): Promise<{ first: string; entries: Entry[] }> {
  const first = readDay("--date", flags.date ?? "today", catalog.today);
  const name = flags.family && familyNamed(flags.family).name;
  const entries = await catalog.calendar(first, dayAfter(first, days - 1));
  return { first, entries: entries.filter(({ family }) => !name || family === name) };
}

async function fillDays(catalog: Catalog, days: string, flags: Flags): Promise<void> {
  let [published, waiting, unmade] = [0, 0, 0];
  const options = { ...flags, days, from: flags.date };
  for await (const slot of fill(catalog, options)) {
    const { entry } = slot;
    if (!entry) {
      complain(describeUnmade(slot));
      raiseExit(EXIT.no);
      unmade++;
      continue;
    }
    await printEntry(catalog, entry, flags);
    if (entry.status === "published") published++;
    else waiting++;
  }
  const advice =
    waiting > 0 ? ` ${counted(waiting, "waits", "wait")} for \`catalog accept ID\`, which puts it on its day.` : "";
  note(`${describeFill(published, waiting + unmade)}${advice}`);
  if (flags.week) note("The catalog remembers this week. --reset-week goes back to the built-in one.");
  for (const warning of await listUnfairDays(catalog, options)) note(`warning: ${warning}`);
}

export const ACTIONS = {
  async add(catalog, inputs, flags) {
    async function* puzzles(): AsyncGenerator<Puzzle> {
      for await (const { puzzle } of readTasks(inputs, flags)) yield puzzle;
    }
    for await (const { isNew, ...dossier } of catalog.add(puzzles(), flags)) {
      if (!isNew) note(`${dossier.id} was in the catalog already.`);
      await printEntry(catalog, dossier, flags);
      raiseExitFor(dossier);
    }
  },
  async list(catalog, _, flags) {
    const usual = process.stdout.isTTY && !flags.json ? 50 : Number.MAX_SAFE_INTEGER;
    const limit = readInteger("--limit", flags.limit ?? usual, 1, Number.MAX_SAFE_INTEGER);
    let [shown, last] = [0, ""];
    for await (const entry of listAll(catalog, { ...flags, private: flags.private ? "only" : undefined })) {
      if (shown++ === limit) return note(`There are more: add --after ${last}.`);
      await printEntry(catalog, entry, flags);
      last = entry.id;
    }
    if (shown === 0)
      note(`No puzzle fits.${flags.private ? "" : " Private submissions are listed only with --private."}`);
  },
  show: (catalog, ids, flags) =>
    forEachId(ids, flags, async (id) => {
      const dossier = await catalog.show(id);
      if (dossier.damaged) catalog.reportDamage(dossier.id);
      await (flags.json
        ? printEntryJson(dossier)
        : print(`${id === ids[0] ? "" : "\n"}${describeDossier(dossier, catalog.today)}`));
    }),
  async check(catalog, asked, flags) {
    const ids = asked.length > 0 ? asked : await listWaiting(catalog.database);
    if (ids.length === 0) note("Nothing waits for review.");
    await forEachId(ids, flags, async (id) => {
      const dossier = await catalog.check(id, flags);
      await printEntry(catalog, dossier, flags, true);
      raiseExitFor(dossier);
    });
  },
  accept: makeStepAction("accept"),
  reject: makeStepAction("reject"),
  reserve: makeStepAction("reserve"),
  retract: makeStepAction("retract"),
  unschedule: makeStepAction("unschedule"),
  undo: makeStepAction("undo"),
  async schedule(catalog, ids, flags) {
    if (flags.timeZone !== undefined) {
      await catalog.setTimeZone(flags.timeZone);
      note(describeClock(catalog.siteClock, catalog.now));
      if (flags.fill === undefined && !(await hasRows(catalog.database.selectFrom("entry"))))
        note(`The catalog ${catalog.file} has no puzzles yet. If you meant another, name it with --db.`);
    }
    if (flags.showWeek) return (await import("./week.ts")).printWeeks(await catalog.week(), flags);
    if (flags.resetWeek) await catalog.resetWeek(flags.family);
    if (flags.fill !== undefined) return fillDays(catalog, flags.fill, flags);
    if (flags.week) await catalog.setWeek(flags.week);
    if (flags.week || flags.resetWeek)
      return note(
        `From now on, --fill follows ${flags.week ? "this" : "the built-in"} week. Days that have puzzles keep them.`,
      );
    if (ids.length > 0) return makeStepAction("schedule")(catalog, ids, flags);
    if (flags.timeZone !== undefined && (flags.days ?? flags.date) === undefined) return;
    const days = readInteger("--days", flags.days ?? 14, 1, MAX_DAYS);
    const { first, entries } = await readCalendar(catalog, flags, days);
    if (!flags.json && flags.timeZone === undefined) note(describeClock(catalog.siteClock, catalog.now));
    if (!flags.json) await print(describeCalendar(entries, first, days));
    else for (const entry of entries) await printEntryJson(entry);
  },
  set: runSet,
  round: runRound,
  async calibrate(catalog, _, flags) {
    const { calibrate, replaceFits } = await import("../../../catalog/times/calibrate.ts");
    if (flags.reset) {
      await replaceFits(catalog, []);
      return note("Every family's minutes are the model's again.");
    }
    const calibrations = await calibrate(catalog, flags);
    for (const one of calibrations) await (flags.json ? printJson(one) : print(describeCalibration(one)));
    if (calibrations.every(({ times }) => times === 0))
      note("No solve time is recorded. Contests record theirs, and `serve --record-times` those of the dailies.");
    else if (!flags.dryRun && calibrations.some(({ fit }) => fit))
      note("Lists, sets and the calendar now use the fit.");
  },
  async upgrade(catalog, _, flags) {
    const { outcome, warnings } = describeUpgrade(await catalog.upgrade(flags));
    for (const warning of warnings) complain(warning);
    if (warnings.length > 0) raiseExit(EXIT.undecided);
    note(outcome);
  },
  async export(catalog, _, { output = "-" }) {
    const { exportCatalog } = await import("../../../catalog/transfer/export.ts");
    const file = output === "-" ? undefined : await openBackup(catalog, output);
    let count = 0;
    for await (const line of exportCatalog(catalog)) {
      await (file ? file.write(`${line}\n`) : print(line));
      count++;
    }
    file?.finish();
    note(`Exported ${counted(count, "line")}.`);
  },
  async import(catalog, [file], flags) {
    // It works flat out, and a server on the same machine must not wait for a core.
    lowerPriority();
    const { describeImport, importCatalog } = await import("../../../catalog/transfer/import.ts");
    const counts = await importCatalog(catalog, readLines(file), flags).catch((error) => {
      throw error instanceof InputError
        ? new InputError(`${file}${error.line ? `:${error.line}` : ""}: ${error.message} Nothing was imported.`)
        : error;
    });
    note(describeImport(counts));
  },
} satisfies Record<string, Action>;

function readUserName(): string {
  try {
    return userInfo().username;
  } catch {
    return "the setter";
  }
}

/** A move east can make a day public for good, so every value beside the zone is checked before the zone is set. */
function checkTimeZoneFlags(timeZone: string, { fill, week, days, date, family }: TypedFlags): void {
  readTimeZone(timeZone);
  if (week === true) throw new InputError("with --time-zone, --week needs a file.");
  if (typeof fill === "string") readInteger("--fill", fill, 1, MAX_DAYS);
  if (days !== undefined) readInteger("--days", days, 1, MAX_DAYS);
  if (date !== undefined) readDay("--date", date, formatDay());
  if (family) familyNamed(family);
}

function checkScheduleFlags(ids: readonly string[], flags: TypedFlags): void {
  const { fill, week, showWeek, resetWeek, auto, replace, timeZone } = flags;
  if (timeZone !== undefined) checkTimeZoneFlags(timeZone, flags);
  if (fill !== undefined && (ids.length > 0 || replace))
    throw new InputError("--fill takes no ids and replaces nothing. Keep one.");
  if (auto && fill === undefined) throw new InputError("--auto goes with --fill DAYS.");
  if (week === true && fill !== undefined) throw new InputError("with --fill, --week needs a file.");
  if ((week !== undefined || showWeek || resetWeek) && ids.length > 0)
    throw new InputError("a week is for --fill, and takes no ids. Keep one.");
}

export async function runCatalog(
  name: keyof typeof ACTIONS,
  words: readonly string[],
  typed: TypedFlags,
): Promise<void> {
  if (name === "schedule") checkScheduleFlags(words, typed);
  if (typed.week === true) return (await import("./week.ts")).printWeeks(listBuiltInWeeks(), typed);
  // The week is read first, so that a bad file leaves no new catalog behind.
  const week = typed.week === undefined ? undefined : await (await import("./week.ts")).loadWeekFile(typed.week);
  const flags = {
    ...typed,
    week,
    fill: typed.fill === true ? USUAL_FILL : typed.fill,
    by: typed.by?.trim() || readUserName(),
  };
  if (flags.make) checkNewCatalog(flags);
  const mayCreate = flags.make || name === "add" || name === "import" || (flags.fill ?? flags.timeZone) !== undefined;
  const isNew = !existsSync(flags.db ?? defaultDatabaseFile());
  const catalog = openCatalog(flags.db, mayCreate);
  try {
    await (ACTIONS[name] as Action)(catalog, words, flags);
    // This shows up a forgotten or mistyped --db, with which the command would seem to have changed the usual catalog.
    if (isNew && (await hasRows(catalog.database.selectFrom("entry"))))
      note(`Started a new catalog in ${catalog.file}.`);
  } finally {
    await catalog.close();
  }
}
