import { type Atlas, type AtlasOptions, atlas } from "../../../census/atlas/open.ts";
import { NO_BOX } from "../../../census/atlas/ranking.ts";
import { describeAtlas, describeRanking } from "../../../census/atlas/report.ts";
import { csvHeader, csvRows, Summary } from "../../../census/report.ts";
import type { BoxTable } from "../../../census/table.ts";
import { tabulateDepths, tabulateLeaves, tabulateRanking } from "../../../census/tidy.ts";
import { UnmetRequest } from "../../../core/contract/generator.ts";
import { InputError } from "../../../core/errors.ts";
import { runInterruptibly } from "../../interrupt.ts";
import { note, print, printJson } from "../../output.ts";
import { TableFile } from "../../table-file.ts";
import { WholeFile } from "../../whole-file.ts";

interface Display {
  readonly output?: string;
  readonly tidy?: boolean;
  readonly sample?: boolean;
  readonly json?: boolean;
}

type Flags = Omit<AtlasOptions, "boxes"> & Display & { readonly boxes?: string[]; readonly depth?: string };

/** Refuses a bad name before any work is done. `isPlain` is true if no ranking and no states are asked for. */
function openOutput(name: string, { tidy, json }: Display, isPlain: boolean): TableFile | WholeFile {
  if (name === "-" && json) throw new InputError("--json and -o - both want standard output. Give -o a file.");
  if (name !== "-" && !/\.(parquet|csv|svg|html?)$/i.test(name))
    throw new InputError(`cannot write ${name}: end its name in .parquet, .csv, .svg or .html.`);
  const isTidy = /(^-|parquet)$/i.test(name) || (/csv$/i.test(name) && (tidy || !isPlain));
  return isTidy ? new TableFile(name) : new WholeFile(name);
}

async function writeDocument(file: WholeFile, name: string, { tables, palette }: Atlas): Promise<void> {
  if (/csv$/i.test(name)) {
    file.write(`${[csvHeader(false, false), ...tables.map(csvRows)].join("\n")}\n`).finish();
    return note(`Wrote ${name}. For pandas or DuckDB, add --tidy or write .parquet.`);
  }
  const { atlasHtml, atlasSvg } = await import("../../../print/atlas-report.ts");
  file.write((/svg$/i.test(name) ? atlasSvg : atlasHtml)(tables, palette.length ** 9)).finish();
  note(`Wrote ${name}.`);
}

async function writeTable(
  file: TableFile,
  { tables, ranking }: Atlas,
  sample: boolean,
  signal?: AbortSignal,
): Promise<void> {
  const tabulate = sample || tables[0].listed ? tabulateLeaves : ranking ? undefined : tabulateDepths;
  if (tabulate) for (const table of tables) await file.add(tabulate(table), signal);
  else await file.add(tabulateRanking(tables));
  await file.finish();
}

function describe({ tables, palette, ranking }: Atlas, sample: boolean): string {
  const states = palette.length ** 9;
  const parts = ranking ? [describeRanking(tables, ranking)] : [];
  if (tables[0].listed) {
    const summary = new Summary(states);
    for (const table of tables) summary.add(table);
    parts.push(summary.toString());
  } else if (!ranking || sample) parts.push(describeAtlas(tables, states));
  return parts.join("\n\n");
}

async function showAtlas(
  found: Atlas,
  display: Display,
  file: TableFile | WholeFile | undefined,
  signal?: AbortSignal,
): Promise<void> {
  const { output = "", sample = false, json } = display;
  if (found.tables.length === 0) throw new UnmetRequest(NO_BOX);
  const showsDeepest = !json && !file && !found.tables[0].listed;
  const trim = (table: BoxTable): BoxTable => ({
    ...table,
    sampled: showsDeepest ? Object.fromEntries(Object.entries(table.sampled ?? {}).slice(-1)) : undefined,
  });
  const shown = sample ? found : { ...found, tables: found.tables.map(trim) };
  if (file instanceof TableFile) await writeTable(file, shown, sample, signal);
  else if (file) await writeDocument(file, output, shown);
  if (json) for (const table of shown.tables) await printJson(table);
  else if (!file) await print(describe(shown, sample));
}

export async function runAtlas({ output, tidy, sample, json, depth, ...flags }: Flags): Promise<void> {
  const display = { output, tidy, sample, json };
  const isListing = flags.list || flags.listBelow !== undefined;
  const isSearching = isListing || depth !== undefined;
  if (depth !== undefined && (isListing || sample))
    throw new InputError(
      `--depth gives all the states of one depth, so it takes no ${sample ? "--sample" : "--list"}.`,
    );
  if (tidy && !/(^-|\.csv|\.parquet)$/i.test(output ?? "")) throw new InputError("--tidy needs -o FILE.csv, or -o -.");
  const isPlain = !isSearching && [flags.top, flags.by, flags.lowest].every((flag) => flag === undefined);
  const file = output === undefined ? undefined : openOutput(output, display, isPlain);
  if (isSearching && file instanceof WholeFile)
    throw new InputError(`cannot write states in ${output}: end its name in .parquet or .csv.`);
  const boxes = flags.boxes?.join().toLowerCase() === "all" ? "all" : flags.boxes;
  // This half loads SQLite and the thread pool, which a ranking does without.
  const search = isSearching ? await import("./search.ts") : undefined;
  const work = async (signal?: AbortSignal): Promise<void> => {
    const options = { ...flags, boxes, signal } as const;
    if (search && depth !== undefined)
      await search.showDepth({ ...options, depth }, json, file as TableFile | undefined);
    else await showAtlas(await (search?.listLeaves ?? atlas)(options), display, file, signal);
  };
  // Only a table's draft and a database need closing. Otherwise an interrupt may end the process at once.
  if (!isListing && !(file instanceof TableFile)) await work();
  else if (await runInterruptibly(work)) note("Stopped.");
}
