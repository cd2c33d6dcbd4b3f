import { setImmediate } from "node:timers/promises";
import { attempt, InputError } from "../../core/errors.ts";
import { foldName } from "../../core/folding.ts";
import { isAside, Splitter } from "../../core/reading/splitter.ts";
import { counted } from "../../core/words.ts";
import { openRunner } from "../../jobs/open-runner.ts";
import { runInOrder } from "../../jobs/runner.ts";
import type { Database } from "../../store/database.ts";
import { isConstraintFault } from "../../store/driver.ts";
import { hasRows, insertRows } from "../../store/queries.ts";
import { changeTimeZone } from "../calendar/clock.ts";
import { readWeeks, saveWeeks } from "../calendar/week.ts";
import type { Catalog } from "../catalog.ts";
import { saveContest } from "../contests/clocks.ts";
import { loadContest } from "../contests/contests.ts";
import { sumScore } from "../contests/scoring.ts";
import { EXAMINE_JOB, type Examination, type WorkOptions } from "../examine.ts";
import { findDayHolder, loadRow, makeColumns, selectRows } from "../rows.ts";
import { savePlan } from "../sets/plan.ts";
import { listRecords, writeEntryLine } from "./export.ts";
import { FORMATS } from "./formats.ts";
import { type EntryLine, nameRecord, type RecordLine, readLine, type StartLine } from "./lines.ts";

type Lines = Iterable<string> | AsyncIterable<string>;

interface ImportOptions extends WorkOptions {
  /** Told how many of the new puzzles have been verified again. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** A line of an export, with its number in the file. */
interface NumberedLine {
  readonly line: EntryLine | RecordLine;
  readonly number: number;
  examination?: Examination;
}

/** The JSON objects among some lines, however they are laid out. */
async function* findObjects(lines: Lines): AsyncGenerator<{ number: number; text: string }> {
  const splitter = new Splitter();
  function* split(text: string, last: boolean): Generator<{ number: number; text: string }> {
    for (const piece of splitter.split(text, last)) {
      if (piece instanceof InputError) throw piece;
      if (piece.kind === "json" || !isAside(piece.text)) yield piece;
    }
  }
  for await (const line of lines) yield* split(`${line}\n`, false);
  yield* split("", true);
}

/** The entries and records of an export, and its first line. One that was cut off is refused. */
async function readExport(texts: Lines): Promise<{ lines: NumberedLine[]; start?: StartLine }> {
  const lines: NumberedLine[] = [];
  let start: StartLine | undefined;
  let isOpen = false;
  for await (const { number, text } of findObjects(texts)) {
    const line = attempt(() => readLine(text));
    if (line instanceof InputError) throw Object.assign(line, { line: number });
    if (line.format === FORMATS.start) {
      if (isOpen) throw new InputError("the export above this line was cut off: it lacks its closing line.", number);
      start ??= line;
      isOpen = true;
    } else if (line.format === FORMATS.end) {
      if (!isOpen) throw new InputError("this line closes an export whose start is missing.", number);
      isOpen = false;
    } else lines.push({ line, number });
    // Versions up to 0.4 kept no record of what went onto a site ahead of its day, so all that ever had a day may have.
    if (!isOpen && line.format === FORMATS.entry && line.history.some(({ status }) => status === "published"))
      lines.push({ line: { format: FORMATS.disclosure, id: line.id, audience: "site" }, number });
  }
  if (isOpen) throw new InputError("the export was cut off: it lacks its closing line.");
  if (lines.length === 0 && !start) throw new InputError("the export is empty.");
  return { lines, start };
}

/** The lines that the catalog lacks, and how many entries it has already. One that it has differently is refused. */
async function findNewLines(
  catalog: Catalog,
  lines: readonly NumberedLine[],
): Promise<{ fresh: NumberedLine[]; present: number }> {
  const records = new Map<string, string>();
  for await (const line of listRecords(catalog.database)) records.set(nameRecord(line), JSON.stringify(line));
  const findEntryLine = async (id: string): Promise<string | undefined> => {
    const row = await selectRows(catalog.database).where("id", "=", id).executeTakeFirst();
    return row && writeEntryLine(catalog.database, row);
  };
  const fresh: NumberedLine[] = [];
  let present = 0;
  for (const { line, number } of lines) {
    await setImmediate();
    const isEntry = line.format === FORMATS.entry;
    const name = isEntry ? line.id : nameRecord(line);
    const stored = isEntry ? await findEntryLine(name) : records.get(name);
    if (stored === undefined) fresh.push({ line, number });
    else if (stored !== JSON.stringify(line))
      throw new InputError(
        `${name} is in this catalog already, and differs. Import into a new ‹db›, or take the line out.`,
        number,
      );
    else if (isEntry) present++;
  }
  return { fresh, present };
}

/** Sets the examination of each entry that claims to be verified. */
async function examineAgain(fresh: readonly NumberedLine[], options: ImportOptions): Promise<void> {
  const jobs = fresh.flatMap(({ line }, index) =>
    line.format !== FORMATS.entry || line.unverified || line.damaged
      ? []
      : { index, id: line.id, puzzle: line.puzzle, seconds: options.timeout },
  );
  if (jobs.length === 0) return;
  const runner = await openRunner(options);
  let done = 0;
  try {
    for await (const { input, output } of runInOrder(runner, EXAMINE_JOB, jobs)) {
      if (output.outcome !== "verified")
        throw new InputError(`${input.id} is not verified: ${output.problems.join("; ")}.`, fresh[input.index].number);
      fresh[input.index].examination = output;
      options.onProgress?.(++done, jobs.length);
    }
  } finally {
    await runner.close();
  }
}

async function insertEntry(transaction: Database, line: EntryLine, verified?: Examination): Promise<void> {
  const { id, status, receipt, day, book, puzzle, history, unverified, damaged } = line;
  // No puzzle has an empty hash, so a damaged entry stays damaged until it is verified again.
  const contents = damaged
    ? { ...damaged, seal: damaged.fingerprint && "" }
    : { family: line.puzzle.family, submitted: JSON.stringify(puzzle) };
  const holder = status === "published" && day && (await findDayHolder(transaction, contents.family, day));
  if (holder) throw new InputError(`${id} is published on ${day}, and so is ${holder.id}. Retract one.`);
  const examination = unverified && "outcome" in unverified ? (unverified as Examination) : verified;
  const columns = { id, status, private: line.private ? 1 : 0, receipt, day, book };
  await insertRows(transaction, "entry", [{ ...(examination && makeColumns(examination)), ...columns, ...contents }]);
  const decisions = history.map((decision) => ({ entry: id, ...decision }));
  await insertRows(transaction, "decision", decisions);
}

async function insertRecord(transaction: Database, line: RecordLine): Promise<void> {
  if (line.format === FORMATS.contest) {
    const { format: _, puzzles, freeze = 0, hideStandings = false, ...plan } = line;
    const row = { ...plan, ends: plan.closes, freeze, hidden: Number(hideStandings) };
    const contest = await insertRows(transaction, "contest", [row]);
    for (const [position, { id, worth }] of puzzles.entries()) {
      if ((await loadRow(transaction, id)).seal === null)
        throw new InputError(`${id} is in a contest, and yet unverified.`);
      await insertRows(transaction, "contest_puzzle", [{ contest, position, entry: id, worth }]);
    }
  } else if (line.format === FORMATS.entrant) {
    const { name, token, started, extra = 0, answers } = line;
    const contest = await loadContest(transaction, line.contest);
    const row = { contest: contest.number, name, folded: foldName(name), token, started, extra, ...sumScore(answers) };
    const entrant = await insertRows(transaction, "entrant", [row]);
    for (const answer of answers) await insertRows(transaction, "answer", [{ entrant, ...answer }]);
    if (extra > 0) await saveContest(transaction, contest);
  } else if (line.format === FORMATS.removal) {
    const contest = (await loadContest(transaction, line.contest)).number;
    await insertRows(transaction, "removal", [{ contest, token: line.token }]);
  } else if (line.format === FORMATS.times) {
    const { id: entry } = await loadRow(transaction, line.id);
    const bins = line.histogram.map(([seconds, count]) => ({ entry, seconds, count }));
    await insertRows(transaction, "solve_time", bins);
  } else if (line.format === FORMATS.disclosure) {
    const { id } = await loadRow(transaction, line.id);
    await transaction.insertInto("disclosure").orIgnore().values({ entry: id, audience: line.audience }).execute();
  } else if (line.format === FORMATS.week) {
    await saveWeeks(transaction, await readWeeks({ [line.family]: line.days }));
  } else if (line.format === FORMATS.round) {
    await savePlan(transaction, line.name, line);
  } else {
    const { format: _, ...fit } = line;
    await insertRows(transaction, "time_fit", [fit]);
  }
}

/**
 * Adds the lines of an export, all or none, after verifying its puzzles again. The counts are of entries. A catalog
 * without entries takes the identity of the exported one, and its time zone unless it has been given another. Throws
 * `InputError`, with the line.
 */
export async function importCatalog(
  catalog: Catalog,
  texts: Lines,
  options: ImportOptions = {},
): Promise<{ added: number; present: number }> {
  const { lines, start } = await readExport(texts);
  const { fresh, present } = await findNewLines(catalog, lines);
  await examineAgain(fresh, options);
  const { identity, clock = { timeZone: "UTC" } } = start ?? {};
  await catalog.write(async (_, transaction) => {
    const wasEmpty = !(await hasRows(transaction.selectFrom("entry")));
    if (identity && wasEmpty) await transaction.updateTable("catalog").set({ identity }).execute();
    for (const { line, number, examination } of fresh) {
      try {
        await (line.format === FORMATS.entry
          ? insertEntry(transaction, line, examination)
          : insertRecord(transaction, line));
      } catch (error) {
        if (error instanceof InputError) throw new InputError(error.message, number);
        if (isConstraintFault(error))
          throw new InputError("this line repeats itself, or an id, receipt or name that is in use.", number);
        throw error;
      }
      await setImmediate();
    }
    const timeZone = catalog.timeZone === "UTC" ? clock.timeZone : catalog.timeZone;
    if (wasEmpty) await changeTimeZone(transaction, clock, timeZone, catalog.now);
  });
  if (catalog.timeZone !== clock.timeZone)
    catalog.note(`note: the export's time zone is ${clock.timeZone}. This catalog keeps its own, ${catalog.timeZone}.`);
  const added = fresh.flatMap(({ line }) => (line.format === FORMATS.entry ? line : []));
  for (const { id, damaged } of added)
    if (damaged && (await catalog.check(id, options)).damaged) catalog.reportDamage(id);
  return { added: added.length, present };
}

export function describeImport({ added, present }: { added: number; present: number }): string {
  const others = present > 0 ? ` ${counted(present, "was", "were")} there already.` : "";
  return `Imported ${counted(added, "entry", "entries")}.${others}`;
}
