import { setImmediate } from "node:timers/promises";
import type { Database } from "../../store/database.ts";
import type { Catalog } from "../catalog.ts";
import { loadAnswers } from "../contests/entrants.ts";
import { loadHistory, loadIdentity, type Row, readExamination } from "../rows.ts";
import { loadFits } from "../times/fit.ts";
import { FORMATS, type RecordLine } from "./lines.ts";

const PAGE = 500;

export async function writeEntryLine(database: Database, row: Row): Promise<string> {
  const { id, status, receipt, day, book, submitted } = row;
  const examination = readExamination(row) ?? { outcome: undefined };
  const unverified = examination.outcome === "verified" ? undefined : examination;
  const fields = { receipt: receipt ?? undefined, day: day ?? undefined, book: book ?? undefined, unverified };
  return JSON.stringify({
    format: FORMATS.entry,
    id,
    status,
    private: row.private === 1,
    ...fields,
    history: await loadHistory(database, id),
    puzzle: JSON.parse(submitted),
  });
}

/** Each contest followed by its entrants, and then the solve times and the fits. */
export async function* listRecords(database: Database): AsyncGenerator<RecordLine> {
  for (const { number, ...plan } of await database.selectFrom("contest").selectAll().orderBy("number").execute()) {
    const puzzles = database
      .selectFrom("contest_puzzle")
      .select(["entry as id", "worth"])
      .where("contest", "=", number);
    yield { format: FORMATS.contest, ...plan, puzzles: await puzzles.orderBy("position").execute() };
    const entrants = database.selectFrom("entrant").select(["number", "name", "token", "started"]);
    for (const { number: own, ...entrant } of await entrants
      .where("contest", "=", number)
      .orderBy("number")
      .execute()) {
      yield { format: FORMATS.entrant, contest: plan.name, ...entrant, answers: await loadAnswers(database, own) };
      await setImmediate();
    }
  }
  for (const { entry } of await database
    .selectFrom("solve_time")
    .select("entry")
    .distinct()
    .orderBy("entry")
    .execute()) {
    const bins = await database
      .selectFrom("solve_time")
      .selectAll()
      .where("entry", "=", entry)
      .orderBy("seconds")
      .execute();
    yield { format: FORMATS.times, id: entry, histogram: bins.map(({ seconds, count }) => [seconds, count]) };
    await setImmediate();
  }
  for (const [family, fit] of await loadFits(database)) yield { format: FORMATS.fit, family, ...fit };
}

/**
 * The whole catalog at one moment, as lines of JSON: its identity, every entry, private ones included, its contests
 * and solve times, and a closing line.
 */
export async function* exportCatalog(catalog: Catalog): AsyncGenerator<string> {
  // The lines are gathered first, so that a slow consumer does not keep the transaction open.
  yield* await catalog.database.transaction().execute(async (snapshot) => {
    const lines = [JSON.stringify({ format: FORMATS.start, identity: await loadIdentity(snapshot) })];
    const entries = snapshot.selectFrom("entry").selectAll().orderBy("number").limit(PAGE);
    for (let rows = await entries.execute(); rows.length > 0; await setImmediate()) {
      for (const row of rows) lines.push(await writeEntryLine(snapshot, row));
      rows = await entries.where("number", ">", rows[rows.length - 1].number).execute();
    }
    for await (const line of listRecords(snapshot)) lines.push(JSON.stringify(line));
    return [...lines, JSON.stringify({ format: FORMATS.end })];
  });
}
