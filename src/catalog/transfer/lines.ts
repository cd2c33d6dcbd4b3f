import { z } from "zod";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { isDay } from "../../core/days.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { parseJson } from "../../core/reading/json.ts";
import { puzzleFromJson } from "../../core/reading/puzzle-json.ts";
import { quoted } from "../../core/words.ts";
import { families } from "../../registry.ts";
import { readTimeZone } from "../calendar/clock.ts";
import { MAX_PUZZLES } from "../contests/contests.ts";
import { MAX_MINUTES } from "../contests/plan.ts";
import { ID_PATTERN, STATUSES, TAKEN } from "../entry.ts";
import { Decision } from "../shapes.ts";
import { MAX_SOLVE_SECONDS } from "../times/solve-times.ts";
import { FORMATS } from "./formats.ts";

// The kinds of line in an export. A line refers only to lines above it. Exports of versions up to 0.4 have neither a
// start nor an end.

/** Over a century, which still gives a date. */
const MAX_EXTRA_MINUTES = 1e8;
const MAX_SOLVES_A_SECOND = 1_000_000;

const Id = z.string().regex(ID_PATTERN).toLowerCase();
const Day = z.string().refine(isDay, "write it as year-month-day");
const Time = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d[T ].*(Z|[+-]\d\d:?\d\d)$/, "write a time such as 2026-12-25T09:00:00Z")
  .pipe(z.coerce.date())
  .transform((time) => time.toISOString());

/** An entry's grade and checks are left out, since import works them out again from the puzzle. */
const EntryLine = z.strictObject({
  format: z.literal(FORMATS.entry),
  id: Id,
  status: z.enum(STATUSES),
  private: z.boolean(),
  receipt: z.string().optional(),
  day: Day.optional(),
  book: z.string().optional(),
  /** What the second implementation found, if it did not pass the puzzle. Empty if it has not looked. */
  unverified: z
    .union([
      z.strictObject({ outcome: z.enum(["improper", "undecided"]), problems: z.array(z.string()) }),
      z.strictObject({}),
    ])
    .optional(),
  history: z.array(z.strictObject({ ...Decision.shape, at: Time })),
  /** In place of the puzzle of a damaged entry: its columns as they are, so that nothing is lost. */
  damaged: z
    .strictObject({
      family: z.string(),
      fingerprint: z.string().nullable(),
      submitted: z.string(),
      examination: z.string().nullable(),
    })
    .optional(),
  puzzle: z.unknown().optional(),
});
type EntryFields = z.infer<typeof EntryLine>;
export type EntryLine = Omit<EntryFields, "puzzle" | "damaged"> &
  ({ puzzle: Puzzle; damaged?: undefined } | { puzzle?: undefined; damaged: NonNullable<EntryFields["damaged"]> });

const Clock = z.strictObject({
  timeZone: z.string().refine((name) => attempt(() => readTimeZone(name)) === name, "write an IANA name"),
  reached: Day.optional(),
  shortDays: z.array(Day).optional(),
});
const StartLine = z.strictObject({
  format: z.literal(FORMATS.start),
  identity: z.string().min(1),
  clock: Clock.optional(),
});
export type StartLine = z.infer<typeof StartLine>;
/** The first or the last line of an export. */
type FrameLine = StartLine | { format: typeof FORMATS.end };

const RecordLine = z.discriminatedUnion("format", [
  z.strictObject({
    format: z.literal(FORMATS.contest),
    name: z.string().trim().min(1),
    title: z.string(),
    minutes: z.number().positive().max(MAX_MINUTES),
    opens: Time,
    closes: Time,
    freeze: z.number().positive().max(MAX_MINUTES).optional(),
    hideStandings: z.literal(true).optional(),
    puzzles: z
      .array(z.strictObject({ id: Id, worth: z.int().positive() }))
      .min(1)
      .max(MAX_PUZZLES),
  }),
  z.strictObject({
    format: z.literal(FORMATS.entrant),
    contest: z.string(),
    name: z.string().min(1),
    /** Its hash. */
    token: z.string(),
    started: Time,
    /** Minutes of extra time. */
    extra: z.number().positive().max(MAX_EXTRA_MINUTES).optional(),
    answers: z.array(
      z.strictObject({ position: z.int().min(0), points: z.int(), milliseconds: z.int(), hash: z.string() }),
    ),
  }),
  z.strictObject({ format: z.literal(FORMATS.removal), contest: z.string(), token: z.string() }),
  z.strictObject({
    format: z.literal(FORMATS.times),
    id: Id,
    /** Pairs of seconds and how many solves took that long. */
    histogram: z.array(z.tuple([z.int().min(1).max(MAX_SOLVE_SECONDS), z.int().min(1).max(MAX_SOLVES_A_SECOND)])),
  }),
  z.strictObject({
    format: z.literal(FORMATS.fit),
    family: z.string(),
    scale: z.number().positive(),
    power: z.number().positive(),
  }),
  z.strictObject({ format: z.literal(FORMATS.disclosure), id: Id, audience: z.enum(["site", "readers"]) }),
  z.strictObject({ format: z.literal(FORMATS.week), family: z.string(), days: z.array(z.unknown()).readonly() }),
  z.strictObject({
    format: z.literal(FORMATS.round),
    name: z.string().trim().min(1),
    minutes: z.number().positive().max(MAX_MINUTES).optional(),
    paperMinutes: z.int().min(1).max(MAX_MINUTES).optional(),
    places: z.array(z.strictObject({ id: Id, points: z.int().positive() })).readonly(),
  }),
]);
/** A line that is not an entry. */
export type RecordLine = z.infer<typeof RecordLine>;

/** What a line is of, in words that no other line of one catalog shares. */
export function nameRecord(line: RecordLine): string {
  switch (line.format) {
    case FORMATS.contest:
      return `the contest ${JSON.stringify(line.name)}`;
    case FORMATS.entrant:
      return `the entry of ${JSON.stringify(line.name)} in ${JSON.stringify(line.contest)}`;
    case FORMATS.removal:
      return `the removed entry ${line.token}`;
    case FORMATS.times:
      return `the record of solve times of ${line.id}`;
    case FORMATS.fit:
      return `the fit of ${line.family}`;
    case FORMATS.disclosure:
      return `the disclosure of ${line.id} to ${line.audience}`;
    case FORMATS.week:
      return `the week of ${line.family}`;
    case FORMATS.round:
      return `the round ${JSON.stringify(line.name)}`;
  }
}

function checkShape<Schema extends z.ZodType>(what: string, schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  throw new InputError(
    `the ${what}'s ${error.issues[0].path.join(".") || "shape"} is wrong: ${error.issues[0].message}.`,
  );
}

export function readLine(text: string): EntryLine | RecordLine | FrameLine {
  const value = parseJson(text) as { format?: unknown } | null;
  const [formats, format]: [string[], string] = [Object.values(FORMATS), String(value?.format)];
  if (!formats.includes(format))
    throw new InputError(
      /^puzzlewright-\w+\//.test(format)
        ? `the format ${quoted(format)} is from a later version. Upgrade Puzzlewright.`
        : "this is no line of `catalog export`. For plain puzzles use `catalog add`.",
    );
  if (format === FORMATS.start) return checkShape("line", StartLine, value);
  if (format === FORMATS.end) return { format };
  if (format !== FORMATS.entry) return checkShape("line", RecordLine, value);
  const entry = checkShape("entry", EntryLine, value);
  const { id, status, damaged } = entry;
  if (entry.unverified && !["submitted", "rejected"].includes(status))
    throw new InputError(`${id} is ${status}, and yet unverified.`);
  if (TAKEN.includes(status) && entry.private) throw new InputError(`${id} is ${status}, and yet private.`);
  if (status === "published" && !entry.day) throw new InputError(`${id} is published, and has no day.`);
  if (damaged) return { ...entry, damaged, puzzle: undefined };
  return { ...entry, damaged, puzzle: puzzleFromJson(entry.puzzle, families) };
}
