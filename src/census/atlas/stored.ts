import { InputError } from "../../core/errors.ts";
import { storedRuns } from "../../store/census-run.ts";
import { openExistingDatabase } from "../../store/database.ts";
import { tablesFrom } from "../ledger.ts";
import { listParts } from "../plan/parts.ts";
import { type CensusRequest, readScope } from "../request.ts";
import type { BoxTable } from "../table.ts";

/** The boxes of all finished runs over one palette: that of `colors`, or else the largest. */
export async function storedAtlas(
  file: string,
  colors: CensusRequest["colors"],
): Promise<{ palette: number[]; tables: BoxTable[] }> {
  const database = openExistingDatabase(file);
  const runs = await storedRuns(database).finally(() => database.destroy());
  const digitsOf = (palette: string): number[] => [...palette].map(Number);
  const finished = runs.filter(({ palette, jobs }) => jobs === listParts(digitsOf(palette)).length);
  const wanted = colors
    ? readScope({ colors }).palette.join("")
    : finished.toSorted((a, b) => b.palette.length - a.palette.length)[0]?.palette;
  const tables = finished
    .filter(({ palette }) => palette === wanted)
    .sort((a, b) => Math.sign(a.sample_from) - Math.sign(b.sample_from))
    .flatMap(({ tallies, sample_from }) => tablesFrom(tallies, sample_from > 0));
  if (tables.length === 0)
    throw new InputError(
      `${file} holds no finished census${colors ? " of those colours" : ""}. Run \`census\` with that ‹db› first.`,
    );
  const byBox = new Map(tables.map((table) => [table.box, table]));
  return { palette: digitsOf(wanted), tables: [...byBox.values()].sort((a, b) => Number(a.box) - Number(b.box)) };
}
