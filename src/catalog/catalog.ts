import { setImmediate } from "node:timers/promises";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { readDay, type SiteClock, todayOf } from "../core/days.ts";
import { puzzleFromJson } from "../core/reading/puzzle-json.ts";
import { counted } from "../core/words.ts";
import { openRunner } from "../jobs/open-runner.ts";
import { checkThreadsKnow } from "../jobs/plugins.ts";
import { runInOrder } from "../jobs/runner.ts";
import { families, familyNamed, findFamily } from "../registry.ts";
import {
  type Database,
  defaultDatabaseFile,
  emptyLog,
  IN_MEMORY,
  inWriteTransaction,
  openDatabase,
  openExistingDatabase,
} from "../store/database.ts";
import { openWriterThread } from "../store/writer-thread.ts";
import { changeTimeZone, loadClock, readTimeZone } from "./calendar/clock.ts";
import { listBuiltInWeeks, loadWeeks, readWeeks, saveWeeks, type Weeks, type WrittenWeeks } from "./calendar/week.ts";
import { findDuplicates, makeDuplicateCheck } from "./duplicates.ts";
import { Refusal, type Signature } from "./entry.ts";
import { EXAMINE_JOB, examine, type WorkOptions } from "./examine.ts";
import { type ListQuery, selectPage } from "./list.ts";
import { countOutdated, regrade, regradeOutdated, type Upgrade } from "./regrade.ts";
import {
  describeDamage,
  loadHistory,
  loadIdentity,
  loadRow,
  makeEntry,
  REVISION,
  type RowQuery,
  readOriginal,
  readSealed,
  selectPublished,
  selectRows,
} from "./rows.ts";
import { recordDisclosure } from "./secrecy.ts";
import { loadPlan } from "./sets/plan.ts";
import { type Reserving, reservePuzzles } from "./sets/reserve.ts";
import type { Decided, Dossier, Entry, Reservation } from "./shapes.ts";
import { loadFits } from "./times/fit.ts";
import { type Arrival, type Placing, Transitions } from "./transitions.ts";

export interface CatalogOptions {
  /** Refuses a file that is missing or holds no puzzles, and makes none. */
  readonly mustExist?: boolean;
  /** Default: the system's. */
  readonly clock?: () => Date;
  /** Told that entries wait for `upgrade`, and how that is getting on. */
  readonly onNote?: (text: string) => void;
  /** Told once of each damaged entry that is met. Default: `onNote`. */
  readonly onDamage?: (text: string) => void;
}

/** How often erasing is tried at once, and the pause between the later tries. */
const [ERASING_TRIES, ERASING_MILLISECONDS] = [10, 1000];

function warnOfUnfair(entry: Entry): Decided {
  if (entry.status !== "published" || typeof entry.stars === "number") return entry;
  const fault = entry.stars === null ? "is not fair: it takes trial and error" : "has no stars, so it may not be fair";
  return { ...entry, warning: `${entry.id} ${fault}. It is on the calendar for ${entry.day} all the same.` };
}

/** The puzzles that a setter curates, in a SQLite file. Any number of processes may have it open. */
export class Catalog {
  /** @internal */
  readonly database: Database;
  /** The connection that writes: `database`, unless `writeOnThread` has opened another. */
  #writer: Database;
  /** @internal */
  readonly file: string;
  readonly #options: CatalogOptions;
  readonly #closing = new AbortController();
  readonly #upgrades: Promise<Upgrade>[] = [];
  readonly #damaged = new Set<string>();
  #hasCountedOutdated = false;
  #eraser: NodeJS.Timeout | undefined;

  /** Throws `InputError` for a file that it cannot use, and leaves that file as it was. */
  constructor(file = defaultDatabaseFile(), options: CatalogOptions = {}) {
    this.database = options.mustExist ? openExistingDatabase(file, { needsEntries: true }) : openDatabase(file);
    [this.#writer, this.file, this.#options] = [this.database, file, options];
  }

  /** @internal */
  get now(): Date {
    return this.#options.clock?.() ?? new Date();
  }

  /** @internal */
  get siteClock(): SiteClock {
    return loadClock(this.database);
  }

  /** The IANA name of the zone in which the site's days begin at midnight. It is UTC until it is set. */
  get timeZone(): string {
    return this.siteClock.timeZone;
  }

  /** The site's date, as year-month-day. */
  get today(): string {
    return todayOf(this.siteClock, this.now);
  }

  /** A day that is public stays public, even if it has not begun in the new zone. Throws `InputError`. */
  async setTimeZone(name: string): Promise<void> {
    const timeZone = readTimeZone(name);
    await this.write((_, transaction) => changeTimeZone(transaction, this.siteClock, timeZone, this.now));
  }

  /** A random text that tells this catalog from every other. One that is restored from its export has the same. */
  identity(): Promise<string> {
    return loadIdentity(this.database);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#eraser);
    await Promise.allSettled(this.#upgrades);
    if (this.#writer !== this.database) await this.#writer.destroy();
    await this.database.destroy();
  }

  /** Grades again every entry whose grade is that of an earlier version. Closing the catalog stops it. */
  upgrade(options: WorkOptions = {}): Promise<Upgrade> {
    const upgrade = regradeOutdated(this, options, this.#closing.signal);
    this.#upgrades.push(upgrade);
    return upgrade;
  }

  /** @internal Moves writing to a thread, so that waiting for the lock or the disk holds up no read. */
  async writeOnThread(): Promise<void> {
    if (this.#writer !== this.database || this.file === IN_MEMORY) return;
    this.#writer = await openWriterThread(this.file);
    // An earlier server may have stopped before it could erase what it had deleted.
    this.#eraseLater();
  }

  /** @internal Runs `work` in a write transaction, which it must use for all that it reads too. */
  async write<T>(work: (transitions: Transitions, transaction: Database) => Promise<T>): Promise<T> {
    // The SQLite driver frees its statements only when the event loop turns.
    await setImmediate();
    return inWriteTransaction(this.#writer, (transaction) =>
      work(new Transitions(transaction, this.now, this.today), transaction),
    );
  }

  /** @internal Leaves nothing of deleted rows on the disk. False if a reader holds that up: it then follows later. */
  async eraseDeleted(): Promise<boolean> {
    for (let tries = 0; tries < ERASING_TRIES; tries++) if (await emptyLog(this.#writer)) return true;
    this.#eraseLater();
    return false;
  }

  /** @internal */
  note(text: string): void {
    this.#options.onNote?.(text);
  }

  /** @internal */
  reportDamage(id: string): void {
    const { onNote, onDamage = onNote } = this.#options;
    if (!this.#damaged.has(id)) onDamage?.(describeDamage(id));
    this.#damaged.add(id);
  }

  /** @internal Rows as they are given out, with their families' fitted minutes. */
  async readEntries(query: RowQuery): Promise<Entry[]> {
    await this.#noteOutdated();
    const fits = await loadFits(this.database);
    const entries = (await query.execute()).map((row) => makeEntry(row, fits.get(row.family)));
    for (const { id, damaged } of entries) if (damaged) this.reportDamage(id);
    return entries;
  }

  /** Verifies, grades, checks and stores puzzles, in order. One whose JSON is in the catalog already is not added again. */
  async *add(
    puzzles: Iterable<Puzzle> | AsyncIterable<Puzzle>,
    options: Omit<Arrival, "day"> & WorkOptions,
  ): AsyncGenerator<Dossier & { readonly isNew: boolean }> {
    async function* jobs(): AsyncGenerator<{ puzzle: Puzzle; seconds?: number }> {
      for await (const puzzle of puzzles) {
        const checked = puzzleFromJson(puzzle, families);
        checkThreadsKnow(checked.family);
        yield { puzzle: checked, seconds: options.timeout };
      }
    }
    const runner = await openRunner(options);
    try {
      for await (const { input, output } of runInOrder(runner, EXAMINE_JOB, jobs())) {
        const [id, isNew] = await this.write(async (transitions, transaction) => {
          const same = await transaction
            .selectFrom("entry")
            .select("id")
            .where("fingerprint", "=", output.outcome === "verified" ? output.puzzle.grade.fingerprint : "")
            .where("submitted", "=", JSON.stringify(input.puzzle))
            .where("private", "=", options.private ? 1 : 0)
            .executeTakeFirst();
          const id =
            same?.id ??
            (await transitions.submit(input.puzzle, { by: options.by, why: options.why, private: options.private }));
          await transitions.settle(id, output);
          return [id, !same] as const;
        });
        yield { ...(await this.show(id)), isNew };
      }
    } finally {
      await runner.close();
    }
  }

  /** As `show`, but a puzzle that is undecided, outdated or damaged is examined again first. */
  async check(id: string, { timeout }: WorkOptions = {}): Promise<Dossier> {
    const row = await loadRow(this.database, id);
    const { puzzle, isRestored } = readOriginal(row);
    if (row.seal !== null && (row.outdated || isRestored || !readSealed(row))) {
      const why = await regrade(this, row, examine, timeout);
      this.note(why ? `${row.id} stays as it is: ${why}.` : `${row.id} was verified and graded again.`);
    } else if (row.status === "submitted" && puzzle && findFamily(row.family)) {
      const examination = await examine({ puzzle, seconds: timeout });
      await this.write((transitions) => transitions.settle(id, examination));
    }
    return this.show(id);
  }

  async get(id: string): Promise<Entry> {
    const row = await loadRow(this.database, id);
    return makeEntry(row, (await loadFits(this.database)).get(row.family));
  }

  async show(id: string): Promise<Dossier> {
    const row = await loadRow(this.database, id);
    const [twins, passed] = [await findDuplicates(this.database, row), readSealed(row)];
    const checks = passed ? [...passed.checks, makeDuplicateCheck(twins)] : [];
    const entry = makeEntry(row, (await loadFits(this.database)).get(row.family));
    return { ...entry, checks, twins, history: await loadHistory(this.database, row.id) };
  }

  /** A page of entries, the oldest first. */
  async list(query: ListQuery = {}): Promise<Entry[]> {
    return this.readEntries(await selectPage(this.database, query));
  }

  /** What is published on some days, and what was made for them and waits to be accepted. */
  async calendar(first: string, last: string): Promise<Entry[]> {
    const waiting = selectRows(this.database).where("status", "=", "verified");
    const entries = await Promise.all(
      [selectPublished(this.database), waiting].map((query) =>
        this.readEntries(query.select(REVISION).where("day", ">=", first).where("day", "<=", last)),
      ),
    );
    return entries.flat().sort((a, b) => `${a.day} ${a.family}`.localeCompare(`${b.day} ${b.family}`));
  }

  /** For each family, the week that `fill` follows: the one that was set, or else the built-in one. */
  async week(): Promise<Weeks> {
    return { ...listBuiltInWeeks(), ...(await loadWeeks(this.database)) };
  }

  /** Remembers the weeks of some families, all or none. Days that have puzzles keep them. Throws `InputError`. */
  async setWeek(written: WrittenWeeks): Promise<void> {
    const weeks = await readWeeks(written);
    await this.write((_, transaction) => saveWeeks(transaction, weeks));
  }

  /** Goes back to the built-in week, for one family or for all. */
  async resetWeek(family?: string): Promise<void> {
    const names = family ? [familyNamed(family).name] : Object.keys(listBuiltInWeeks());
    await this.write((_, transaction) => transaction.deleteFrom("week").where("family", "in", names).execute());
  }

  /** The names that puzzles are reserved under. */
  async reservations(): Promise<Reservation[]> {
    const sets = await this.database
      .selectFrom("entry")
      .select(({ fn }) => ["book", fn.countAll<number>().as("count")])
      .where("status", "=", "reserved")
      .groupBy("book")
      .$narrowType<{ book: string }>()
      .execute();
    return Promise.all(
      sets.map(async (set) => ({ ...set, minutes: (await loadPlan(this.database, set.book)).minutes })),
    );
  }

  /** Each step, from here to `undo`, throws `Refusal` if the entry's status forbids it, and gives the entry after it. */
  accept(id: string, signature: Signature & { readonly duplicate?: boolean }): Promise<Decided> {
    return this.#decide(id, (transitions) => transitions.accept(id, signature, signature.duplicate));
  }

  reject(id: string, signature: Signature): Promise<Decided> {
    return this.#decide(id, (transitions) => transitions.reject(id, signature));
  }

  /** Gives an accepted puzzle a day, or moves one whose day has not come. */
  schedule(
    id: string,
    signature: Signature & Omit<Placing, "day"> & { readonly date?: string; readonly backdate?: boolean },
  ): Promise<Decided> {
    const { date, replace, holder, backdate } = signature;
    return this.#decide(id, (transitions) => {
      const day = date === undefined ? date : readDay("the date", date, this.today);
      if (day && day < this.today && !backdate)
        throw new Refusal(`${day} is past, so the puzzle would be public at once. Backdate it, if that is meant.`);
      return transitions.schedule(id, signature, { day, replace, holder });
    });
  }

  /** Takes a puzzle off a day that has not come. It is accepted again. */
  unschedule(id: string, signature: Signature): Promise<Decided> {
    return this.#decide(id, (transitions) => transitions.unschedule(id, signature));
  }

  reserve(id: string, signature: Signature & { readonly book?: string }): Promise<Decided> {
    const reserving = { ...signature, add: true, minutes: undefined };
    return this.#decide(id, (transitions, transaction) => reservePuzzles(transitions, transaction, [id], reserving));
  }

  retract(id: string, signature: Signature): Promise<Decided> {
    return this.#decide(id, (transitions) => transitions.retract(id, signature));
  }

  /** Takes back the latest step that is not yet undone. A puzzle that the step replaced gets its day back. */
  undo(id: string, signature: Signature): Promise<Decided> {
    return this.#decide(id, (transitions) => transitions.undo(id, signature));
  }

  /** Reserves all of some accepted puzzles, or none. A name that is in use is refused, unless `add` is set. */
  async reserveAll(ids: readonly string[], reserving: Reserving & { readonly book: string }): Promise<Decided[]> {
    const [note] = await this.write(async (transitions, transaction) => {
      await reservePuzzles(transitions, transaction, ids, reserving);
      return transitions.notes;
    });
    return Promise.all(ids.map(async (id) => ({ ...(await this.get(id)), ...(note && { note }) })));
  }

  /** Remembers that puzzles went onto a static site, so that they are no secret even if they are unscheduled later. */
  recordPublication(ids: readonly string[]): Promise<void> {
    return this.write((_, transaction) => recordDisclosure(transaction, ids, "site", this.today));
  }

  /** Remembers that puzzles were given out in a set or a book without being reserved, so that `fill` passes over them. */
  recordHandout(ids: readonly string[]): Promise<void> {
    return this.write((_, transaction) => recordDisclosure(transaction, ids, "readers", this.today));
  }

  async #decide(
    id: string,
    step: (transitions: Transitions, transaction: Database) => Promise<void>,
  ): Promise<Decided> {
    // The revision is this step's own, even if someone else decides before the entry is read.
    const { note, revision } = await this.write(async (transitions, transaction) => {
      await step(transitions, transaction);
      return { note: transitions.notes.join(" "), revision: (await loadRow(transaction, id)).revision };
    });
    return { ...warnOfUnfair(await this.get(id)), revision, ...(note && { note }) };
  }

  /** Says once, unless an upgrade has begun, that entries wait for one. */
  async #noteOutdated(): Promise<void> {
    if (this.#hasCountedOutdated || this.#upgrades.length > 0) return;
    this.#hasCountedOutdated = true;
    const count = await countOutdated(this.database);
    if (count === 0) return;
    const entries = counted(count, "entry has", "entries have");
    this.note(`note: ${entries} no stars, or those of an earlier version. Run \`catalog upgrade\` to grade again.`);
  }

  /** Goes on trying to erase until it works. If the catalog closes first, the last connection to close does it. */
  #eraseLater(): void {
    clearTimeout(this.#eraser);
    if (this.#closing.signal.aborted) return;
    const retry = async (): Promise<void> => {
      if (!(await emptyLog(this.#writer).catch(() => false))) this.#eraseLater();
    };
    this.#eraser = setTimeout(retry, ERASING_MILLISECONDS).unref();
  }
}
