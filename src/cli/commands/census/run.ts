import { packAtlas } from "../../../census/atlas/file.ts";
import { type CensusOptions, type CensusProgress, census } from "../../../census/census.ts";
import { csvHeader, csvRows, Summary } from "../../../census/report.ts";
import { readScope } from "../../../census/request.ts";
import type { BoxTable } from "../../../census/table.ts";
import { InputError } from "../../../core/errors.ts";
import { defaultDatabaseFile, IN_MEMORY } from "../../../store/database.ts";
import { EXIT, raiseExit } from "../../exit.ts";
import { readRedis } from "../../flags.ts";
import { note, print, printJson } from "../../output.ts";
import { duration, Progress } from "../../progress.ts";
import { WholeFile } from "../../whole-file.ts";

// The working half of the census command, apart so that other commands start without SQLite and the thread pool.

type Flags = Omit<CensusOptions, "boxes"> & { boxes?: string[]; json?: boolean; csv?: string | true; atlas?: string };

/** Tells how a run goes, on standard error. */
class Narrator {
  #bar: Progress | undefined;
  last: CensusProgress | undefined;

  readonly onProgress = (progress: CensusProgress): void => {
    const { jobs, done, share, runner } = progress;
    if (!this.last) {
      if (done === jobs) note("This census is already in the database. --fresh computes it again.");
      else if (done > 0) note(`Resuming: ${done} of ${jobs} jobs are done.`);
      if (done < jobs) this.#bar = new Progress("jobs", jobs, done);
    }
    this.last = progress;
    this.#bar?.update(done, share);
    if (done < jobs || !this.#bar) return;
    this.stop();
    note(`Computed in ${duration(this.#bar.seconds)} on ${runner}.`);
  };

  readonly onNote = (text: string): void => {
    this.#bar?.clear();
    note(text);
  };

  stop(): void {
    this.#bar?.stop();
  }
}

async function printTables(
  tables: AsyncIterable<BoxTable>,
  flags: Flags,
  states: number,
  file?: WholeFile,
  atlas?: WholeFile,
): Promise<void> {
  const kept: BoxTable[] = [];
  const writeCsv = file ? (text: string) => file.write(`${text}\n`) : flags.csv ? print : undefined;
  const summary = flags.json || (flags.csv && !file) ? undefined : new Summary(states);
  let first = true;
  for await (const table of tables) {
    if (first) await writeCsv?.(csvHeader(table.listed !== undefined, table.ruledOut !== undefined));
    first = false;
    await writeCsv?.(csvRows(table));
    if (flags.json) await printJson(table);
    summary?.add(table);
    if (atlas) kept.push({ ...table, listed: undefined });
  }
  atlas?.write(packAtlas(kept)).finish();
  file?.finish();
  if (summary) await print(summary.toString());
}

export async function runCensus(flags: Flags): Promise<void> {
  const csvFile = typeof flags.csv === "string" && flags.csv !== "-" ? flags.csv : undefined;
  if (flags.json && flags.csv && !csvFile)
    throw new InputError("--json and --csv both want standard output. Give --csv a file.");
  const boxes = flags.boxes?.join().toLowerCase() === "all" ? undefined : flags.boxes;
  const states = readScope({ ...flags, boxes }).palette.length ** 9;
  const db = flags.db ?? defaultDatabaseFile();
  const file = csvFile ? new WholeFile(csvFile) : undefined;
  const atlas = flags.atlas ? new WholeFile(flags.atlas) : undefined;
  const narrator = new Narrator();
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  process.once("SIGINT", stop).once("SIGTERM", stop);
  try {
    const { onProgress, onNote } = narrator;
    const tables = census({
      ...flags,
      boxes,
      sample: flags.sample ?? atlas !== undefined,
      db,
      redis: readRedis(flags.redis),
      signal: interrupt.signal,
      onProgress,
      onNote,
    });
    await printTables(tables, flags, states, file, atlas);
  } catch (error) {
    narrator.stop();
    file?.abandon();
    if (!interrupt.signal.aborted) throw error;
    const kept = `${narrator.last?.done ?? 0} of ${narrator.last?.jobs ?? "the"} jobs are kept in ${db}`;
    note(
      db === IN_MEMORY
        ? "Stopped."
        : `Stopped: ${kept}. The same command${flags.fresh ? ", without --fresh," : ""} resumes.`,
    );
    raiseExit(EXIT.interrupted);
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}
