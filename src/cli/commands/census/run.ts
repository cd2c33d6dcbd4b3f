import { packAtlas } from "../../../census/atlas/file.ts";
import { type CensusOptions, census } from "../../../census/census.ts";
import { csvHeader, csvRows, Summary } from "../../../census/report.ts";
import { readScope } from "../../../census/request.ts";
import type { BoxTable } from "../../../census/table.ts";
import { tabulateDepths, tabulateLeaves } from "../../../census/tidy.ts";
import { InputError } from "../../../core/errors.ts";
import { listed } from "../../../core/words.ts";
import { defaultDatabaseFile, IN_MEMORY } from "../../../store/database.ts";
import { readRedis } from "../../flags.ts";
import { runInterruptibly } from "../../interrupt.ts";
import { note, print, printJson } from "../../output.ts";
import { TableFile } from "../../table-file.ts";
import { WholeFile } from "../../whole-file.ts";
import { Narrator } from "./narrator.ts";

// The working half of the census command, apart so that other commands start without SQLite and the thread pool.

type Flags = Omit<CensusOptions, "boxes"> & {
  boxes?: string[];
  json?: boolean;
  csv?: string | true;
  output?: string;
  atlas?: string;
};

/** The files of `--csv`, `-o` and `--atlas`. */
interface Files {
  readonly csv?: WholeFile;
  readonly tidy?: TableFile;
  readonly atlas?: WholeFile;
}

async function printTables(
  tables: AsyncIterable<BoxTable>,
  flags: Flags,
  { csv, tidy, atlas }: Files,
  summary?: Summary,
): Promise<void> {
  const kept: BoxTable[] = [];
  const writeCsv = csv ? (text: string) => csv.write(`${text}\n`) : flags.csv ? print : undefined;
  let first = true;
  for await (const table of tables) {
    if (first) await writeCsv?.(csvHeader(table.listed !== undefined, table.ruledOut !== undefined));
    first = false;
    await writeCsv?.(csvRows(table));
    await tidy?.add(table.listed || flags.sample ? tabulateLeaves(table) : tabulateDepths(table));
    if (flags.json) await printJson(table);
    summary?.add(table);
    if (atlas) kept.push({ ...table, listed: undefined });
  }
  atlas?.write(packAtlas(kept)).finish();
  csv?.finish();
  await tidy?.finish();
  if (summary) await print(summary.toString());
}

export async function runCensus(flags: Flags): Promise<void> {
  const csvFile = typeof flags.csv === "string" && flags.csv !== "-" ? flags.csv : undefined;
  const printing = [flags.json && "--json", flags.csv && !csvFile && "--csv", flags.output === "-" && "-o"].flatMap(
    (flag) => flag || [],
  );
  if (printing.length > 1)
    throw new InputError(`${listed(printing.slice(0, 2))} both want standard output. Give ${printing[1]} a file.`);
  const boxes = flags.boxes?.join().toLowerCase() === "all" ? undefined : flags.boxes;
  const states = readScope({ ...flags, boxes }).palette.length ** 9;
  const db = flags.db ?? defaultDatabaseFile();
  const files: Files = {
    csv: csvFile ? new WholeFile(csvFile) : undefined,
    tidy: flags.output === undefined ? undefined : new TableFile(flags.output),
    atlas: flags.atlas ? new WholeFile(flags.atlas) : undefined,
  };
  const narrator = new Narrator();
  const wasStopped = await runInterruptibly(async (signal) => {
    const { onProgress, onNote } = narrator;
    const sample = flags.sample ?? files.atlas !== undefined;
    try {
      const tables = census({ ...flags, boxes, sample, db, redis: readRedis(flags.redis), signal, onProgress, onNote });
      await printTables(tables, flags, files, printing.length > 0 ? undefined : new Summary(states));
    } finally {
      narrator.stop();
    }
  });
  if (!wasStopped) return;
  const kept = `${narrator.last?.done ?? 0} of ${narrator.last?.jobs ?? "the"} jobs are kept in ${db}`;
  note(
    db === IN_MEMORY
      ? "Stopped."
      : `Stopped: ${kept}. The same command${flags.fresh ? ", without --fresh," : ""} resumes.`,
  );
}
