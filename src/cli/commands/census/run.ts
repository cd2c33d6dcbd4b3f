import { packAtlas } from "../../../census/atlas/file.ts";
import { type CensusOptions, census } from "../../../census/census.ts";
import { abridge, describeCensus } from "../../../census/report.ts";
import { readScope } from "../../../census/request.ts";
import type { BoxTable } from "../../../census/table.ts";
import { tabulateDepths, tabulateLeaves } from "../../../census/tidy.ts";
import { defaultDatabaseFile, IN_MEMORY } from "../../../store/database.ts";
import { readRedis } from "../../flags.ts";
import { runInterruptibly } from "../../interrupt.ts";
import { note, print, printJson } from "../../output.ts";
import { TableFile } from "../../table-file.ts";
import { WholeFile } from "../../whole-file.ts";
import { Narrator } from "./narrator.ts";

// The working half of the census command, apart so that other commands start without SQLite and the thread pool.

type Flags = CensusOptions & { readonly json?: boolean; readonly output?: string; readonly atlas?: string };

export async function runCensus({ json, output, atlas, ...flags }: Flags): Promise<void> {
  const states = readScope(flags).palette.length ** 9;
  const [db, redis] = [flags.db ?? defaultDatabaseFile(), readRedis(flags.redis)];
  const tableFile = output === undefined ? undefined : new TableFile(output);
  const atlasFile = atlas === undefined ? undefined : new WholeFile(atlas);
  const narrator = new Narrator();
  const wasStopped = await runInterruptibly(async (signal) => {
    const { onProgress, onNote } = narrator;
    const sample = flags.sample ?? atlasFile !== undefined;
    const tables: BoxTable[] = [];
    for await (const table of census({ ...flags, sample, db, redis, signal, onProgress, onNote })) {
      await tableFile?.add(table.listed || flags.sample ? tabulateLeaves(table) : tabulateDepths(table));
      if (json) await printJson(table);
      tables.push(abridge(table));
    }
    atlasFile?.write(packAtlas(tables)).finish();
    await tableFile?.finish();
    if (!json && output !== "-") await print(describeCensus(tables, states));
  }).finally(() => narrator.stop());
  if (!wasStopped) return;
  const kept = `${narrator.last?.done ?? 0} of ${narrator.last?.jobs ?? "the"} jobs are kept in ${db}`;
  note(
    db === IN_MEMORY
      ? "Stopped."
      : `Stopped: ${kept}. The same command${flags.fresh ? ", without --fresh," : ""} resumes.`,
  );
}
