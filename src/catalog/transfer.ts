import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { isDay } from "../core/days.ts";
import { attempt, InputError } from "../core/errors.ts";
import { parseJson } from "../core/reading/json.ts";
import { puzzleFromJson } from "../core/reading/puzzle-json.ts";
import { isAside, Splitter } from "../core/reading/splitter.ts";
import { quoted } from "../core/words.ts";
import { openRunner } from "../jobs/open-runner.ts";
import { runInOrder } from "../jobs/runner.ts";
import { families } from "../registry.ts";
import type { Catalog, WorkOptions } from "./catalog.ts";
import { ID_PATTERN, STATUSES, TAKEN } from "./entry.ts";
import { EXAMINE_JOB, type Examination } from "./examine.ts";
import { findDayHolder, makeColumns, type Row, readExamination } from "./rows.ts";

const FORMAT = "puzzlewright-catalog/1";
const PAGE = 500;

/** A line of an export. All that is left out follows from the puzzle, and is worked out again on import. */
const Line = z.strictObject({
  format: z.literal(FORMAT),
  id: z.string().regex(ID_PATTERN).toLowerCase(),
  status: z.enum(STATUSES),
  private: z.boolean(),
  receipt: z.string().optional(),
  day: z.string().refine(isDay, "write it as year-month-day").optional(),
  book: z.string().optional(),
  /** What the second implementation found, if it did not pass the puzzle. Empty if it has not looked. */
  unverified: z
    .union([
      z.strictObject({ outcome: z.enum(["improper", "undecided"]), problems: z.array(z.string()) }),
      z.strictObject({}),
    ])
    .optional(),
  history: z.array(
    z.strictObject({
      status: z.enum(STATUSES),
      who: z.string(),
      at: z
        .string()
        .regex(/^\d{4}-\d\d-\d\d[T ].*(Z|[+-]\d\d:?\d\d)$/, "write a time such as 2026-12-25T09:00:00Z")
        .pipe(z.coerce.date())
        .transform((time) => time.toISOString()),
      why: z.string(),
    }),
  ),
  puzzle: z.unknown(),
});
type Line = Omit<z.infer<typeof Line>, "puzzle"> & { puzzle: Puzzle };

async function writeEntryLine(catalog: Pick<Catalog, "history">, row: Row): Promise<string> {
  const { id, status, receipt, day, book, submitted } = row;
  const examination = readExamination(row) ?? { outcome: undefined };
  const unverified = examination.outcome === "verified" ? undefined : examination;
  const fields = { receipt: receipt ?? undefined, day: day ?? undefined, book: book ?? undefined, unverified };
  return JSON.stringify({
    format: FORMAT,
    id,
    status,
    private: row.private === 1,
    ...fields,
    history: await catalog.history(id),
    puzzle: JSON.parse(submitted),
  });
}

/** Every entry as a line of JSON, private ones included. */
export async function* exportCatalog(catalog: Catalog): AsyncGenerator<string> {
  for (let after = 0; ; await setImmediate()) {
    const rows = await catalog.database
      .selectFrom("entry")
      .selectAll()
      .where("number", ">", after)
      .orderBy("number")
      .limit(PAGE)
      .execute();
    if (rows.length === 0) return;
    for (const row of rows) yield writeEntryLine(catalog, row);
    after = rows[rows.length - 1].number;
  }
}

function readLine(text: string): Line {
  const value = parseJson(text) as { format?: unknown } | null;
  if (value?.format !== FORMAT) {
    const isLater = String(value?.format).startsWith("puzzlewright-catalog/");
    throw new InputError(
      isLater
        ? `the format ${quoted(value?.format)} is from a later version. Upgrade Puzzlewright.`
        : "this is no line of `catalog export`. For plain puzzles use `catalog add`.",
    );
  }
  const { data, error } = Line.safeParse(value);
  if (!data)
    throw new InputError(
      `the entry's ${error.issues[0].path.join(".") || "shape"} is wrong: ${error.issues[0].message}.`,
    );

  if (data.unverified && !["submitted", "rejected"].includes(data.status))
    throw new InputError(`${data.id} is ${data.status}, and yet unverified.`);
  if (TAKEN.includes(data.status) && data.private)
    throw new InputError(`${data.id} is ${data.status}, and yet private.`);
  if (data.status === "published" && !data.day) throw new InputError(`${data.id} is published, and has no day.`);
  return { ...data, puzzle: puzzleFromJson(data.puzzle, families) };
}

/** The JSON objects among some lines, however they are laid out. */
async function* objectsIn(
  lines: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<{ number: number; text: string }> {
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

/** Adds the entries of an export, all or none, after verifying them again. Throws `InputError`, with the line. */
export async function importCatalog(
  catalog: Catalog,
  lines: Iterable<string> | AsyncIterable<string>,
  options: WorkOptions = {},
): Promise<{ added: number; present: number }> {
  const fresh: { line: Line; number: number; examination?: Examination }[] = [];
  let present = 0;
  for await (const { number, text } of objectsIn(lines)) {
    const line = attempt(() => readLine(text));
    if (line instanceof InputError) throw Object.assign(line, { line: number });
    await setImmediate();
    const row = await catalog.database.selectFrom("entry").selectAll().where("id", "=", line.id).executeTakeFirst();
    if (!row)
      fresh.push({
        line,
        number,
        examination: line.unverified && "outcome" in line.unverified ? (line.unverified as Examination) : undefined,
      });
    else if ((await writeEntryLine(catalog, row)) === JSON.stringify(line)) present++;
    else
      throw new InputError(
        `${line.id} is in this catalog already, and differs. Import into a new ‹db›, or take the line out.`,
        number,
      );
  }
  const runner = await openRunner(options);
  try {
    const jobs = fresh.flatMap(({ line }, index) =>
      line.unverified ? [] : { index, puzzle: line.puzzle, seconds: options.timeout },
    );
    for await (const { input, output } of runInOrder(runner, EXAMINE_JOB, jobs)) {
      const entry = fresh[input.index];
      if (output.outcome !== "verified")
        throw new InputError(`${entry.line.id} is not verified: ${output.problems.join("; ")}.`, entry.number);
      entry.examination = output;
    }
  } finally {
    await runner.close();
  }
  await catalog.atDesk(async (_, transaction) => {
    for (const { line, number, examination } of fresh) {
      const { id, status, receipt, day, book, puzzle, history } = line;
      const holder = status === "published" && day && (await findDayHolder(transaction, puzzle.family, day));
      if (holder) throw new InputError(`${id} is published on ${day}, and so is ${holder.id}. Retract one.`, number);
      const columns = {
        id,
        family: puzzle.family,
        status,
        private: line.private ? 1 : 0,
        receipt,
        day,
        book,
        submitted: JSON.stringify(puzzle),
      };
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("entry")
        .orIgnore()
        .values({ ...(examination && makeColumns(examination)), ...columns })
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) throw new InputError(`the id or the receipt of ${id} is used twice.`, number);
      for (const decision of history)
        await transaction
          .insertInto("decision")
          .values({ entry: id, ...decision })
          .execute();
      await setImmediate();
    }
  });
  return { added: fresh.length, present };
}
