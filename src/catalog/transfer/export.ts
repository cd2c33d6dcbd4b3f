import { setImmediate } from "node:timers/promises";
import type { Database } from "../../store/database.ts";
import { loadWeeks } from "../calendar/week.ts";
import type { Catalog } from "../catalog.ts";
import { loadAnswers } from "../contests/entrants.ts";
import { loadHistory, loadIdentity, makeEntry, type Row, readOriginal, selectRows, streamRows } from "../rows.ts";
import { loadStoredPlans } from "../sets/plan.ts";
import { loadFits } from "../times/fit.ts";
import { FORMATS } from "./formats.ts";
import type { RecordLine } from "./lines.ts";

/** `onDamage` is told the id of a damaged row, whose line still has all that can be saved. */
export async function writeEntryLine(database: Database, row: Row, onDamage?: (id: string) => void): Promise<string> {
  const { id, status, receipt, day, book, family, fingerprint, submitted, examination } = row;
  const { puzzle, isRestored } = readOriginal(row);
  const damaged = makeEntry(row).damaged && { family, fingerprint, submitted, examination };
  if (damaged || isRestored) onDamage?.(id);
  return JSON.stringify({
    format: FORMATS.entry,
    id,
    status,
    private: row.private === 1,
    receipt: receipt ?? undefined,
    day: day ?? undefined,
    book: book ?? undefined,
    unverified: damaged || row.seal !== null ? undefined : JSON.parse(examination ?? "{}"),
    history: await loadHistory(database, id),
    ...(damaged ? { damaged } : { puzzle }),
  });
}

/** Each contest followed by its entrants, and then the solve times, the fits, the disclosures, the weeks and the rounds. */
export async function* listRecords(database: Database): AsyncGenerator<RecordLine> {
  const contests = await database.selectFrom("contest").selectAll().orderBy("number").execute();
  for (const { number, ends: _, freeze, hidden, ...plan } of contests) {
    const standings = { ...(freeze > 0 && { freeze }), ...(hidden === 1 && { hideStandings: true as const }) };
    const puzzles = database
      .selectFrom("contest_puzzle")
      .select(["entry as id", "worth"])
      .where("contest", "=", number);
    yield { format: FORMATS.contest, ...plan, ...standings, puzzles: await puzzles.orderBy("position").execute() };
    const entrants = database.selectFrom("entrant").select(["number", "name", "token", "started", "extra"]);
    const ordered = entrants.where("contest", "=", number).orderBy("number");
    for (const { number: own, extra, ...entrant } of await ordered.execute()) {
      const answers = await loadAnswers(database, own);
      yield { format: FORMATS.entrant, contest: plan.name, ...entrant, ...(extra > 0 && { extra }), answers };
      await setImmediate();
    }
    const removals = database.selectFrom("removal").select("token").where("contest", "=", number).orderBy("token");
    for (const { token } of await removals.execute()) yield { format: FORMATS.removal, contest: plan.name, token };
  }
  const times = database.selectFrom("solve_time");
  for (const { entry } of await times.select("entry").distinct().orderBy("entry").execute()) {
    const bins = await times.selectAll().where("entry", "=", entry).orderBy("seconds").execute();
    yield { format: FORMATS.times, id: entry, histogram: bins.map(({ seconds, count }) => [seconds, count]) };
    await setImmediate();
  }
  for (const [family, fit] of await loadFits(database)) yield { format: FORMATS.fit, family, ...fit };
  const disclosures = database.selectFrom("disclosure").select(["entry as id", "audience"]);
  for (const disclosure of await disclosures.orderBy("entry").orderBy("audience").execute())
    yield { format: FORMATS.disclosure, ...disclosure };
  for (const [family, days] of Object.entries(await loadWeeks(database))) yield { format: FORMATS.week, family, days };
  for (const [name, plan] of await loadStoredPlans(database)) yield { format: FORMATS.round, name, ...plan };
}

/**
 * The whole catalog at one moment, as lines of JSON: its identity and time zone, every entry, private ones included,
 * its contests and solve times, and a closing line.
 */
export async function* exportCatalog(catalog: Catalog): AsyncGenerator<string> {
  // The lines are gathered first, so that a slow consumer does not keep the transaction open.
  yield* await catalog.database.transaction().execute(async (snapshot) => {
    const identity = await loadIdentity(snapshot);
    const lines = [JSON.stringify({ format: FORMATS.start, identity, clock: catalog.siteClock })];
    for await (const row of streamRows(selectRows(snapshot)))
      lines.push(await writeEntryLine(snapshot, row, (id) => catalog.reportDamage(id)));
    for await (const line of listRecords(snapshot)) lines.push(JSON.stringify(line));
    return [...lines, JSON.stringify({ format: FORMATS.end })];
  });
}
