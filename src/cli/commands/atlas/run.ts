import { type Atlas, type AtlasOptions, atlas } from "../../../census/atlas/open.ts";
import { NO_BOX } from "../../../census/atlas/ranking.ts";
import { describeAtlas, describeCensus, describeRanking } from "../../../census/report.ts";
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
  readonly sample?: boolean;
  readonly json?: boolean;
}

type Flags = AtlasOptions & Display & { readonly depth?: string };

/** Refuses a bad name before any work is done. */
function openOutput(name: string): TableFile | WholeFile {
  if (/^-$|\.(parquet|csv)$/i.test(name)) return new TableFile(name);
  if (/\.(svg|html?)$/i.test(name)) return new WholeFile(name);
  throw new InputError(`cannot write ${name}: end its name in .parquet, .csv, .svg or .html.`);
}

function describe({ tables, palette, ranking }: Atlas, sample: boolean): string {
  const states = palette.length ** 9;
  const parts = ranking ? [describeRanking(tables, ranking)] : [];
  if (tables[0].listed) parts.push(describeCensus(tables, states));
  else if (!ranking || sample) parts.push(describeAtlas(tables, states));
  return parts.join("\n\n");
}

async function showAtlas(
  found: Atlas,
  display: Display,
  file?: TableFile | WholeFile,
  signal?: AbortSignal,
): Promise<void> {
  const { output = "", sample = false, json } = display;
  if (found.tables.length === 0) throw new UnmetRequest(NO_BOX);
  const showsDeepest = !json && !file && !found.tables[0].listed;
  const trim = (table: BoxTable): BoxTable => ({
    ...table,
    sampled: showsDeepest ? Object.fromEntries(Object.entries(table.sampled ?? {}).slice(-1)) : undefined,
  });
  const tables = sample ? found.tables : found.tables.map(trim);
  if (file instanceof TableFile) {
    const tabulate = sample || tables[0].listed ? tabulateLeaves : found.ranking ? undefined : tabulateDepths;
    if (tabulate) for (const table of tables) await file.add(tabulate(table), signal);
    else await file.add(tabulateRanking(tables));
    await file.finish();
  } else if (file) {
    const { atlasHtml, atlasSvg } = await import("../../../print/atlas-report.ts");
    file.write((/svg$/i.test(output) ? atlasSvg : atlasHtml)(tables, found.palette.length ** 9)).finish();
    note(`Wrote ${output}.`);
  }
  if (json) for (const table of tables) await printJson(table);
  else if (!file) await print(describe({ ...found, tables }, sample));
}

export async function runAtlas({ output, sample, json, depth, ...flags }: Flags): Promise<void> {
  const isListing = flags.list || flags.listBelow !== undefined;
  const isSearching = isListing || depth !== undefined;
  if (depth !== undefined && (isListing || sample))
    throw new InputError(
      `--depth gives all the states of one depth, so it takes no ${sample ? "--sample" : "--list"}.`,
    );
  const file = output === undefined ? undefined : openOutput(output);
  if (isSearching && file instanceof WholeFile)
    throw new InputError(`cannot write states in ${output}: end its name in .parquet or .csv.`);
  // This half loads SQLite and the thread pool, which a ranking does without.
  const search = isSearching ? await import("./search.ts") : undefined;
  const work = async (signal?: AbortSignal): Promise<void> => {
    const options = { ...flags, signal };
    if (search && depth !== undefined)
      await search.showDepth({ ...options, depth }, json, file as TableFile | undefined);
    else await showAtlas(await (search?.listLeaves ?? atlas)(options), { output, sample, json }, file, signal);
  };
  // Only a table's draft and a database need closing. Otherwise an interrupt may end the process at once.
  if (!isListing && !(file instanceof TableFile)) await work();
  else if (await runInterruptibly(work)) note("Stopped.");
}
