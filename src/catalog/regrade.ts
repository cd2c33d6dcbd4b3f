import { counted } from "../core/words.ts";
import { threadCount } from "../jobs/machine.ts";
import { ThreadPool } from "../jobs/threads.ts";
import { findFamily } from "../registry.ts";
import type { Database } from "../store/database.ts";
import { countRows } from "../store/queries.ts";
import { EXAMINE_JOB, type Examination, type ExamineJob, type WorkOptions } from "./examine.ts";
import { makeColumns, type Row, readOriginal, readSealed, selectRows, streamRows } from "./rows.ts";

// Examining a verified entry again, because its grade is outdated or its row is damaged. Its status, day, history and
// contest stay as they are. When a family's grade changes, a migration sets `outdated` on that family's entries.

export interface Upgrade {
  /** How many entries were graded again. */
  readonly upgraded: number;
  /** The entries that keep their old figures, and why. */
  readonly skipped: readonly { readonly id: string; readonly why: string }[];
}

/** What regrading needs of a catalog. */
interface Store {
  readonly database: Database;
  write(work: (transitions: unknown, transaction: Database) => Promise<unknown>): Promise<unknown>;
  note(text: string): void;
}

const NOTE_MILLISECONDS = 5000;

export function countOutdated(database: Database): Promise<number> {
  return countRows(database.selectFrom("entry").where("outdated", "=", 1));
}

/** Stores a fresh examination of a row, or says why there is none. No lock is held while it is examined. */
export async function regrade(
  catalog: Store,
  row: Row,
  examine: (job: ExamineJob) => Promise<Examination>,
  seconds?: number,
): Promise<string | undefined> {
  const { puzzle } = readOriginal(row);
  if (!findFamily(row.family)) return `the plugin of ${row.family} is not loaded`;
  if (!puzzle) return "it is damaged beyond repair";
  const fresh = await examine({ puzzle, seconds }).catch((error: Error) => `grading it failed: ${error.message}`);
  if (typeof fresh === "string") return fresh;
  if (fresh.outcome !== "verified") return fresh.problems.join("; ");
  if (fresh.puzzle.grade.fingerprint !== row.fingerprint) return "it is not the puzzle that was verified";
  // A claimed grade was true or false by the model of its day, so the first verdict on the claims stands.
  const claims = readSealed(row)?.checks.find(({ name }) => name === "claims");
  const checks = fresh.checks.map((check) => (check.name === claims?.name ? claims : check));
  const columns = { ...makeColumns({ ...fresh, checks }), submitted: JSON.stringify(puzzle) };
  await catalog.write((_, transaction) =>
    transaction.updateTable("entry").set(columns).where("id", "=", row.id).execute(),
  );
}

/** Grades every outdated entry again, on threads. The signal stops it, and what is not done stays outdated. */
export async function regradeOutdated(catalog: Store, options: WorkOptions, signal: AbortSignal): Promise<Upgrade> {
  const rows = streamRows(selectRows(catalog.database).where("outdated", "=", 1));
  const skipped: Upgrade["skipped"][number][] = [];
  let [upgraded, left, lastNote] = [0, await countOutdated(catalog.database), performance.now()];
  if (left === 0) return { upgraded, skipped };
  const pool = new ThreadPool(threadCount(options.threads));
  const examine = (job: ExamineJob): Promise<Examination> => pool.run(EXAMINE_JOB, job, signal);
  // The lanes take rows from one stream, each as its thread comes free.
  async function runLane(): Promise<void> {
    for await (const row of rows) {
      const why = await regrade(catalog, row, examine, options.timeout);
      if (signal.aborted) return;
      if (why) skipped.push({ id: row.id, why });
      else upgraded++;
      left--;
      if (performance.now() < lastNote + NOTE_MILLISECONDS) continue;
      lastNote = performance.now();
      catalog.note(`Grading again: ${counted(left, "entry is", "entries are")} left. Stopping loses nothing.`);
    }
  }
  await Promise.all(Array.from({ length: pool.slots }, runLane)).finally(() => pool.close());
  return { upgraded, skipped };
}

export function describeUpgrade({ upgraded, skipped }: Upgrade): { outcome: string; warnings: string[] } {
  const isUpToDate = upgraded + skipped.length === 0;
  return {
    outcome: isUpToDate ? "Every entry is up to date." : `Upgraded ${counted(upgraded, "entry", "entries")}.`,
    warnings: skipped.map(({ id, why }) => `${id} keeps its old figures: ${why}.`),
  };
}
