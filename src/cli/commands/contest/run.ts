import type { Catalog } from "../../../catalog/catalog.ts";
import { type ContestOptions, cancelContest, createContest, listContests } from "../../../catalog/contests/contests.ts";
import { removeEntry } from "../../../catalog/contests/entrants.ts";
import type { Contest, Standing } from "../../../catalog/contests/shapes.ts";
import { listStandings, tabulateStandings } from "../../../catalog/contests/standings.ts";
import { counted, printable, quoted } from "../../../core/words.ts";
import { DEFAULT_PORT, readSiteNames } from "../../../site/description.ts";
import { note, print, printJson } from "../../output.ts";
import { TableFile } from "../../table-file.ts";
import { openCatalog } from "../catalog/open.ts";

type Flags = ContestOptions & Partial<Record<"db" | "address" | "output", string> & Record<"json" | "csv", boolean>>;
type Action = (catalog: Catalog, words: readonly string[], flags: Flags) => Promise<void>;

function describeContest({ name, state, count, minutes, opens, closes }: Contest): string {
  const [from, to] = [opens, closes].map((time) => time.slice(0, 16).replace("T", " "));
  return `${printable(name)}: ${state}, ${counted(count, "puzzle")} in ${minutes} min, from ${from} to ${to} UTC`;
}

/** The name comes last, so that its width moves no other column. */
function formatStandings(standings: readonly Standing[]): string {
  const rows = standings.map(({ rank, solved, points, seconds, name }) => {
    const clock = `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;
    return [rank, points, solved, clock, printable(name)];
  });
  return [["Rank", "Points", "Solved", "Time", "Name"], ...rows]
    .map((cells) => cells.map((cell, k) => (k < cells.length - 1 ? `${cell}`.padStart(6) : cell)).join("  "))
    .join("\n");
}

export const ACTIONS = {
  async create(catalog, [name], flags) {
    const { address = `http://127.0.0.1:${DEFAULT_PORT}/` } = readSiteNames({ address: flags.address });
    const contest = await createContest(catalog, name, flags);
    const link = `${address}#/contest/${encodeURIComponent(contest.name)}`;
    note(`${describeContest(contest)}. Its link works while \`serve\` runs.`);
    await (flags.json ? printJson({ ...contest, link }) : print(link));
  },
  async standings(catalog, [name], { json, csv, output = csv ? "-" : undefined }) {
    const file = output === undefined ? undefined : new TableFile(output);
    const standings = await listStandings(catalog, name);
    if (json) await printJson({ standings });
    else await (file ? file.write(tabulateStandings(standings)) : print(formatStandings(standings)));
    if (standings.length === 0) note("Nobody has entered yet.");
  },
  async list(catalog, _, { json }) {
    const contests = await listContests(catalog);
    for (const contest of contests) await (json ? printJson(contest) : print(describeContest(contest)));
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
