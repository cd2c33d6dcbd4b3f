import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { KEYS_OPTION } from "../core/contract/difficulty.ts";
import { LEVELS } from "../core/contract/grade.ts";
import { readChoice, readInteger } from "../core/contract/options.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { formatDay, readDay } from "../core/days.ts";
import { InputError } from "../core/errors.ts";
import { puzzleFromJson } from "../core/reading/puzzle-json.ts";
import { DEFAULT_SECONDS } from "../core/search/budget.ts";
import { quoted } from "../core/words.ts";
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
import { findDuplicates, makeDuplicateCheck } from "./duplicates.ts";
import { Refusal, type Signature, STATUSES } from "./entry.ts";
import { EXAMINE_JOB, examine } from "./examine.ts";
import { Regrader, type RegraderOptions, type Upgrade } from "./regrader.ts";
import {
  loadHistory,
  loadIdentity,
  loadRow,
  makeEntry,
  REVISION,
  type Row,
  type RowSource,
  readExamination,
  STARS_COLUMN,
  selectPublished,
  whereRated,
} from "./rows.ts";
import type { Decided, Decision, Dossier, Entry, Reservation } from "./shapes.ts";
import { ALL_STARS, readStars } from "./stars.ts";
import { fitRow, loadFits } from "./times/fit.ts";
import { type Arrival, type Placing, Transitions } from "./transitions.ts";

export interface CatalogOptions {
  /** Refuses a file that is missing or holds no puzzles, and makes none. */
  readonly mustExist?: boolean;
  /** Default: the system's. */
  readonly clock?: () => Date;
  /** Told now and then while entries from an earlier version are graded again. */
  readonly onNote?: (text: string) => void;
}

export interface WorkOptions {
  /** Default: one for each core. */
  readonly threads?: number | string;
  /** The most seconds for one puzzle. Default 60. */
  readonly timeout?: number;
}

export interface ListQuery {
  readonly status?: string | readonly string[];
  readonly family?: string;
  readonly level?: string;
  /** A number, a range such as `2-4`, `fair` or `unfair`. */
  readonly stars?: number | string;
  /** The fewest keys. */
  readonly keys?: number | string;
  readonly book?: string;
  /** Private submissions that are not accepted are left out, unless this asks for them too, or alone. */
  readonly private?: "too" | "only";
  /** The id that the page before ended with. */
  readonly after?: string;
  /** Default 50. */
  readonly limit?: number | string;
}

/** The bounds on grading an old entry that someone waits to read. */
const MAX_READING_SECONDS = 10;
const MAX_READING_THREADS = 4;

function readBookName(typed: string | undefined): string {
  if (!typed?.trim()) throw new InputError("name the book that it is reserved for.");
  return typed.trim();
}

function warnOfUnfair(entry: Entry): Decided {
  if (entry.status !== "published" || typeof entry.stars === "number") return entry;
  const fault = entry.stars === null ? "is not fair: it takes trial and error" : "has no stars, so it may not be fair";
  return { ...entry, warning: `${entry.id} ${fault}. It is on the calendar for ${entry.day} all the same.` };
}

/**
 * The puzzles that a setter curates, in a SQLite file. Any number of processes may have it open. An entry that was
 * stored before there were stars is graded again when it is first read.
 */
export class Catalog {
  /** @internal */
  readonly database: Database;
  /** The connection that writes: `database`, unless `writeOnThread` has opened another. */
  #writer: Database;
  readonly #file: string;
  readonly #regrader: Regrader;
  readonly #clock: () => Date;
  readonly #onNote: CatalogOptions["onNote"];
  /** The regraders of `upgrade` and `check` that are at work. */
  readonly #upgrades = new Set<Regrader>();

  /** Throws `InputError` for a file that it cannot use, and leaves that file as it was. */
  constructor(file = defaultDatabaseFile(), { mustExist, clock = () => new Date(), onNote }: CatalogOptions = {}) {
    [this.database, this.#clock] = [
      mustExist ? openExistingDatabase(file, { needsEntries: true }) : openDatabase(file),
      clock,
    ];
    const threads = Math.min(MAX_READING_THREADS, availableParallelism());
    [this.#writer, this.#file, this.#onNote] = [this.database, file, onNote];
    this.#regrader = this.#makeRegrader({ threads, seconds: MAX_READING_SECONDS });
  }

  /** @internal */
  get now(): Date {
    return this.#clock();
  }

  get today(): string {
    return formatDay(this.#clock());
  }

  /** A random text that tells this catalog from every other. One that is restored from its export has the same. */
  identity(): Promise<string> {
    return loadIdentity(this.database);
  }

  async close(): Promise<void> {
    await Promise.all([this.#regrader, ...this.#upgrades].map((regrader) => regrader.close()));
    if (this.#writer !== this.database) await this.#writer.destroy();
    await this.database.destroy();
  }

  /** Gives stars to every entry that lacks them, now and not as each is read. Closing the catalog stops it. */
  upgrade(options: WorkOptions = {}): Promise<Upgrade> {
    return this.#withRegrader(options, (regrader) => regrader.regradeAll());
  }

  /** @internal Moves writing to a thread, so that waiting for the lock or the disk holds up no read. */
  async writeOnThread(): Promise<void> {
    if (this.#writer === this.database && this.#file !== IN_MEMORY) this.#writer = await openWriterThread(this.#file);
  }

  /** @internal Runs `work` in a write transaction, which it must use for all that it reads too. */
  async write<T>(work: (transitions: Transitions, transaction: Database) => Promise<T>): Promise<T> {
    // The SQLite driver frees its statements only when the event loop turns.
    await setImmediate();
    return inWriteTransaction(this.#writer, (transaction) => work(new Transitions(transaction, this.now), transaction));
  }

  /** @internal Leaves nothing of deleted rows on the disk. */
  eraseDeleted(): Promise<void> {
    return emptyLog(this.#writer);
  }

  /** @internal Rows as they are given out: graded again if they are outdated, and with their family's fitted minutes. */
  async readRows(source: RowSource): Promise<Row[]> {
    const [rows, fits] = [await this.#regrader.read(source), await loadFits(this.database)];
    return rows.map((row) => fitRow(fits, row));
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

  /** As `show`, but a puzzle that the second implementation has not decided, or that lacks stars, is tried again first. */
  async check(id: string, { timeout }: WorkOptions = {}): Promise<Dossier> {
    const row = await loadRow(this.database, id);
    const { status, puzzle } = makeEntry(row);
    if (row.level !== null && row.stars < STARS_COLUMN.unfair)
      await this.#withRegrader({ threads: 1, timeout }, (regrader) => regrader.regrade([row]));
    if (status === "submitted" && findFamily(row.family)) {
      const examination = await examine({ puzzle, seconds: timeout });
      await this.write((transitions) => transitions.settle(id, examination));
    }
    return this.show(id);
  }

  async get(id: string): Promise<Entry> {
    return makeEntry(await this.#readRow(id));
  }

  async show(id: string): Promise<Dossier> {
    const row = await this.#readRow(id);
    const twins = await findDuplicates(this.database, row, (source) => this.readRows(source));
    const examination = readExamination(row);
    const checks = examination?.outcome === "verified" ? [...examination.checks, makeDuplicateCheck(twins)] : [];
    return { ...makeEntry(row), checks, twins, history: await this.history(row.id) };
  }

  history(id: string): Promise<Decision[]> {
    return loadHistory(this.database, id);
  }

  /** A page of entries, the oldest first. */
  async list({
    status,
    family,
    level,
    stars,
    keys,
    book,
    private: privacy,
    after,
    limit = 50,
  }: ListQuery = {}): Promise<Entry[]> {
    let query = this.database.selectFrom("entry").select("number");
    if (status)
      query = query.where(
        "status",
        "in",
        [status].flat().map((one) => readChoice("the status", one, STATUSES)),
      );
    if (family) query = query.where("family", "=", await this.#readFamily(family));
    if (level) query = query.where("level", "=", readChoice("the level", level, LEVELS));
    if (stars !== undefined || keys !== undefined)
      query = whereRated(
        query,
        stars === undefined ? [null, ...ALL_STARS] : readStars(stars),
        readInteger("the keys", keys ?? 0, 0, KEYS_OPTION.most),
      );
    if (book) query = query.where("status", "=", "reserved").where("book", "=", book);
    if (privacy !== "too") query = query.where("private", "=", privacy ? 1 : 0);
    if (after) query = query.where("number", ">", await this.#findPlace(after));
    const page = query.orderBy("number").limit(readInteger("the limit", limit, 1, 10_000));
    const rows = this.database.selectFrom("entry").selectAll().where("number", "in", page).orderBy("number");
    return (await this.readRows(rows.select(REVISION))).map(makeEntry);
  }

  /** What is published on some days, and what was made for them and waits to be accepted. */
  async calendar(first: string, last: string): Promise<Entry[]> {
    const waiting = this.database.selectFrom("entry").selectAll().where("status", "=", "verified");
    const rows = await Promise.all(
      [selectPublished(this.database), waiting].map((query) =>
        this.readRows(query.select(REVISION).where("day", ">=", first).where("day", "<=", last)),
      ),
    );
    return rows
      .flat()
      .map(makeEntry)
      .sort((a, b) => `${a.day} ${a.family}`.localeCompare(`${b.day} ${b.family}`));
  }

  /** The names that puzzles are reserved under. */
  async reservations(): Promise<Reservation[]> {
    return this.database
      .selectFrom("entry")
      .select(({ fn }) => ["book", fn.countAll<number>().as("count")])
      .where("status", "=", "reserved")
      .groupBy("book")
      .$narrowType<{ book: string }>()
      .execute();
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
    return this.#decide(id, (transitions) => transitions.reserve(id, signature, readBookName(signature.book)));
  }

  retract(id: string, signature: Signature): Promise<Decided> {
    return this.#decide(id, (transitions) => transitions.retract(id, signature));
  }

  /** Takes back the latest step that is not yet undone. A puzzle that the step replaced gets its day back. */
  undo(id: string, signature: Signature): Promise<Decided> {
    return this.#decide(id, (transitions) => transitions.undo(id, signature));
  }

  /** Reserves all of some accepted puzzles, or none. A name that is in use is refused, unless `add` is set. */
  async reserveAll(
    ids: readonly string[],
    signature: Signature & { readonly book: string; readonly add?: boolean },
  ): Promise<Entry[]> {
    const book = readBookName(signature.book);
    await this.write(async (transitions, transaction) => {
      const reserved = transaction.selectFrom("entry").select("id").where("status", "=", "reserved");
      if (!signature.add && (await reserved.where("book", "=", book).limit(1).executeTakeFirst()))
        throw new Refusal(
          `puzzles are reserved as ${quoted(book)} already. Choose another name, or free them by accepting them.`,
        );
      for (const id of ids) await transitions.reserve(id, signature, book);
    });
    return Promise.all(ids.map((id) => this.get(id)));
  }

  async #decide(id: string, step: (transitions: Transitions) => Promise<void>): Promise<Decided> {
    // The revision is this step's own, even if someone else decides before the entry is read.
    const { note, revision } = await this.write(async (transitions, transaction) => {
      await step(transitions);
      return { note: transitions.notes.join(" "), revision: (await loadRow(transaction, id)).revision };
    });
    return { ...warnOfUnfair(await this.get(id)), revision, ...(note && { note }) };
  }

  /** Where an entry stands in the order of arrival, or stood before it was withdrawn. */
  async #findPlace(id: string): Promise<number> {
    const withdrawn = this.database.selectFrom("withdrawal").select("number").where("id", "=", id.toLowerCase());
    return ((await withdrawn.executeTakeFirst()) ?? (await loadRow(this.database, id))).number;
  }

  #makeRegrader(limits: Pick<RegraderOptions, "threads" | "seconds">): Regrader {
    const write: RegraderOptions["write"] = (work) => this.write((_, transaction) => work(transaction));
    return new Regrader(this.database, { ...limits, write, onNote: this.#onNote });
  }

  /** Checks a family's name. One that stored entries have is allowed even if its plugin is not loaded. */
  async #readFamily(typed: string): Promise<string> {
    if (findFamily(typed)) return typed;
    const stored = this.database.selectFrom("entry").select("family").where("family", "=", typed).limit(1);
    return (await stored.executeTakeFirst())?.family ?? familyNamed(typed).name;
  }

  async #readRow(id: string): Promise<Row> {
    const [row] = await this.readRows({ execute: async () => [await loadRow(this.database, id)] });
    return row;
  }

  async #withRegrader(options: WorkOptions, work: (regrader: Regrader) => Promise<Upgrade>): Promise<Upgrade> {
    const { threads, timeout: seconds = DEFAULT_SECONDS } = options;
    const regrader = this.#makeRegrader({ threads, seconds });
    this.#upgrades.add(regrader);
    try {
      return await work(regrader);
    } finally {
      this.#upgrades.delete(regrader);
      await regrader.close();
    }
  }
}
