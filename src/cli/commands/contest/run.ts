import type { Catalog } from "../../../catalog/catalog.ts";
import { listContests } from "../../../catalog/contests/contests.ts";
import {
  cancelContest,
  closeContest,
  createContest,
  editContest,
  extendContest,
  giveExtraTime,
  removeEntry,
} from "../../../catalog/contests/editing.ts";
import type { ContestOptions } from "../../../catalog/contests/plan.ts";
import { listResults } from "../../../catalog/contests/results.ts";
import type { Contest, Results, Standing } from "../../../catalog/contests/shapes.ts";
import { listStandings, tabulateStandings } from "../../../catalog/contests/standings.ts";
import { InputError } from "../../../core/errors.ts";
import { formatTime } from "../../../core/times.ts";
import { counted, printable, quoted } from "../../../core/words.ts";
import { familyNamed } from "../../../registry.ts";
import { DEFAULT_PORT, readSiteNames } from "../../../site/description.ts";
import { note, print, printJson } from "../../output.ts";
import { TableFile } from "../../table-file.ts";
import { openCatalog } from "../catalog/open.ts";

type Flags = ContestOptions &
  Partial<Record<"db" | "address" | "output" | "entrant", string> & Record<"json" | "csv", boolean>>;
type Action = (catalog: Catalog, words: readonly string[], flags: Flags) => Promise<void>;

function describeContest(contest: Contest, { timeZone }: Catalog): string {
  const { name, state, count, minutes, opens, closes, freeze, hideStandings } = contest;
  const [from, to] = [opens, closes].map((time) => formatTime(time, timeZone));
  const standings = hideStandings ? ", standings hidden" : freeze > 0 ? `, standings frozen for ${freeze} min` : "";
  return `${printable(name)}: ${state}, ${counted(count, "puzzle")} in ${minutes} min, from ${from} to ${to}${standings}`;
}

function printContest(contest: Contest, catalog: Catalog, { json }: Flags): Promise<void> {
  return json ? printJson(contest) : print(describeContest(contest, catalog));
}

function formatSeconds(seconds?: number): string {
  return seconds === undefined ? "-" : `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;
}

/** The last column is text, so that its width moves no other. */
function formatTable(headings: readonly string[], rows: readonly (string | number)[][]): string {
  const pad = (cell: string | number, k: number): string =>
    k < headings.length - 1 ? `${cell}`.padStart(Math.max(6, headings[k].length)) : `${cell}`;
  return [headings, ...rows].map((cells) => cells.map(pad).join("  ")).join("\n");
}

function formatStandings(standings: readonly Standing[]): string {
  return formatTable(
    ["Rank", "Points", "Solved", "Time", "Name"],
    standings.map(({ rank, solved, points, seconds, name }) => [
      rank,
      points,
      solved,
      formatSeconds(seconds),
      printable(name),
    ]),
  );
}

function formatResults({ entrants, results }: Results): string {
  return formatTable(
    ["Puzzle", "Points", "Solved", "Fastest", "Median", "Family"],
    results.map(({ index, worth, solved, fastest, median, family }) => [
      index + 1,
      worth,
      `${solved}/${entrants}`,
      formatSeconds(fastest),
      formatSeconds(median),
      familyNamed(family).title,
    ]),
  );
}

export const ACTIONS = {
  async create(catalog, [name], flags) {
    const { address = `http://127.0.0.1:${DEFAULT_PORT}/` } = readSiteNames({ address: flags.address });
    const contest = await createContest(catalog, name, flags);
    const link = `${address}#/contest/${encodeURIComponent(contest.name)}`;
    note(`${describeContest(contest, catalog)}. Its link works while \`serve\` runs.`);
    await (flags.json ? printJson({ ...contest, link }) : print(link));
  },
  async edit(catalog, [name], flags) {
    const { db: _, json: __, ...changes } = flags;
    if (Object.keys(changes).length === 0)
      throw new InputError("say what to change, such as --minutes 45. `contest edit --help` lists the settings.");
    await printContest(await editContest(catalog, name, changes), catalog, flags);
  },
  async extend(catalog, [name], { minutes = "", entrant }) {
    if (entrant === undefined) return print(describeContest(await extendContest(catalog, name, minutes), catalog));
    const given = await giveExtraTime(catalog, name, entrant, minutes);
    await print(`The clock of ${quoted(given.name)} runs until ${formatTime(given.endsAt, catalog.timeZone)}.`);
  },
  async close(catalog, [name]) {
    await closeContest(catalog, name);
    note(`Closed ${quoted(name)}. Every clock has stopped, and its puzzles and standings are public.`);
  },
  async results(catalog, [name], { json }) {
    const all = await listResults(catalog, name);
    if (!json) return print(formatResults(all));
    for (const result of all.results) await printJson({ ...result, entrants: all.entrants });
  },
  async standings(catalog, [name], { json, csv, output = csv ? "-" : undefined }) {
    const file = output === undefined ? undefined : new TableFile(output);
    const standings = await listStandings(catalog, name);
    if (json) await printJson({ standings });
    else await (file ? file.write(tabulateStandings(standings)) : print(formatStandings(standings)));
    if (standings.length === 0) note("Nobody has entered yet.");
  },
  async list(catalog, _, flags) {
    const contests = await listContests(catalog);
    for (const contest of contests) await printContest(contest, catalog, flags);
    if (contests.length === 0) note("There is no contest yet.");
  },
  async remove(catalog, [name, entrant]) {
    await removeEntry(catalog, name, entrant);
    note(`Removed the entry of ${quoted(entrant)}.`);
  },
  async cancel(catalog, [name]) {
    await cancelContest(catalog, name);
    note(`Cancelled ${quoted(name)}. Its puzzles stay reserved.`);
  },
} satisfies Record<string, Action>;

export async function runContest(name: keyof typeof ACTIONS, words: readonly string[], flags: Flags): Promise<void> {
  const catalog = openCatalog(flags.db);
  try {
    await ACTIONS[name](catalog, words, flags);
  } finally {
    await catalog.close();
  }
}
