import { existsSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import { type RunKey, storedRuns } from "../../store/census-run.ts";
import { type Database, openExistingDatabase } from "../../store/database.ts";
import { Ledger } from "../ledger.ts";
import { listParts } from "../plan/parts.ts";
import { type CensusRequest, readScope, type Scope } from "../request.ts";
import type { BoxTable } from "../table.ts";

const readDigits = (palette: string): number[] => [...palette].map(Number);

async function listFinishedRuns(database: Database): ReturnType<typeof storedRuns> {
  const runs = await storedRuns(database);
  return runs.filter(({ palette, parts }) => parts === listParts(readDigits(palette)).length);
}

function readRunScope({ palette, boxes, list_below, sample_from }: RunKey): Scope {
  const scope = readScope({ colors: readDigits(palette), boxes: boxes === "all" ? "all" : boxes.split(",") });
  return { ...scope, listBelow: list_below, sampleFrom: sample_from };
}

/** The tables of the finished runs over one palette, with those of runs that sampled last. */
async function readTables(
  database: Database,
  colors: CensusRequest["colors"],
): Promise<{ wanted: string; tables: BoxTable[] }> {
  const finished = await listFinishedRuns(database);
  const wanted = colors
    ? readScope({ colors }).palette.join("")
    : finished.toSorted((a, b) => b.palette.length - a.palette.length)[0]?.palette;
  const tables: BoxTable[] = [];
  for (const run of finished.toSorted((a, b) => Math.sign(a.sample_from) - Math.sign(b.sample_from))) {
    if (run.palette === wanted)
      tables.push(...(await (await Ledger.open(database, readRunScope(run), false)).counts()));
  }
  return { wanted, tables };
}

/**
 * The boxes of all finished runs over one palette: that of `colors`, or else the largest. Where there are none, it
 * throws an `InputError` if some are `required`.
 */
export async function storedAtlas(
  file: string,
  colors: CensusRequest["colors"],
  required: boolean,
): Promise<{ palette: number[]; tables: BoxTable[] } | undefined> {
  if (!required && !existsSync(file)) return undefined;
  const database = openExistingDatabase(file);
  const { wanted, tables } = await readTables(database, colors).finally(() => database.destroy());
  if (tables.length === 0) {
    if (!required) return undefined;
    throw new InputError(
      `${file} holds no finished census${colors ? " of those colours" : ""}. Run \`census\` with that ‹db› first.`,
    );
  }
  const byBox = new Map(tables.map((table) => [table.box, table]));
  return { palette: readDigits(wanted), tables: [...byBox.values()].sort((a, b) => Number(a.box) - Number(b.box)) };
}

/** The lists of those boxes that any finished run has, if it listed below this limit or a higher one. */
export async function storedLists(
  file: string | undefined,
  palette: readonly number[],
  boxes: readonly number[],
  listBelow: number,
): Promise<Map<number, BoxTable["listed"]>> {
  const lists = new Map<number, BoxTable["listed"]>();
  if (file === undefined || !existsSync(file)) return lists;
  const database = openExistingDatabase(file);
  try {
    for (const run of await listFinishedRuns(database)) {
      if (run.palette !== palette.join("") || run.list_below < listBelow) continue;
      const scope = readRunScope(run);
      const wanted = new Set(boxes.filter((box) => !lists.has(box)));
      if (!scope.boxes.some((box) => wanted.has(box))) continue;
      for await (const { box, listed = {} } of (await Ledger.open(database, scope, false)).tables(wanted)) {
        const few = Object.entries(listed).filter(([, states]) => states.length < listBelow);
        lists.set(Number(box), Object.fromEntries(few));
      }
    }
    return lists;
  } finally {
    await database.destroy();
  }
}
