import { type RawBuilder, sql } from "kysely";
import type { Database } from "../store/database.ts";
import type { Schema } from "../store/migrations.ts";
import { hasRows } from "../store/queries.ts";
import { Refusal } from "./entry.ts";

// Which puzzles may be put to which use, so that none is given away. Isomorphic puzzles have one solution between
// them, so each rule is a condition on any `copy`: an entry with the same fingerprint, the entry itself included.

/** `calendar` is any way onto a day, and `fill` is the automatic one. `book` is reserving, and `chapter` is printing for readers. */
export type Use = "set" | "contest" | "book" | "chapter" | "calendar" | "fill";

/** The time, and the site's date then. A catalog serves as one. */
interface Moment {
  readonly now: Date;
  readonly today: string;
}

type Audience = Schema["disclosure"]["audience"];

const IN_CONTEST = sql`EXISTS (SELECT 1 FROM contest_puzzle WHERE contest_puzzle.entry = copy.id)`;

function hadStatus(status: string): RawBuilder<unknown> {
  return sql`EXISTS (SELECT 1 FROM decision WHERE decision.entry = copy.id AND decision.status = ${status})`;
}

function wasDisclosed(audience: Audience): RawBuilder<unknown> {
  return sql`EXISTS (SELECT 1 FROM disclosure WHERE disclosure.entry = copy.id AND audience = ${audience})`;
}

/** It is public, or went onto a static site, or was public when it left the calendar. */
function wasPublic(today: string): RawBuilder<unknown> {
  return sql`(${wasDisclosed("site")} OR (copy.status = 'published' AND copy.day <= ${today}))`;
}

function listRules({ now, today }: Moment): { fact: string; bars: Use[]; condition: RawBuilder<unknown> }[] {
  return [
    { fact: "has been public, so entrants may know it", bars: ["set", "contest"], condition: wasPublic(today) },
    { fact: "has been in a contest, so entrants may know it", bars: ["set", "contest", "fill"], condition: IN_CONTEST },
    {
      fact: "was retracted, so entrants may know it",
      bars: ["set", "contest"],
      // A spare copy that was retracted without ever having a day says nothing against the original.
      condition: sql`${hadStatus("retracted")} AND (copy.id = entry.id OR ${hadStatus("published")})`,
    },
    {
      fact: "is on the calendar for a coming day",
      bars: ["set", "contest", "book"],
      condition: sql`copy.status = 'published' AND copy.day > ${today} AND copy.id <> entry.id`,
    },
    {
      fact: "is on the calendar for a coming day",
      bars: ["chapter"],
      condition: sql`copy.status = 'published' AND copy.day > ${today}`,
    },
    {
      fact: "is in a contest that is not over",
      bars: ["chapter"],
      condition: sql`EXISTS (
        SELECT 1 FROM contest_puzzle JOIN contest ON contest.number = contest_puzzle.contest
        WHERE contest_puzzle.entry = copy.id AND contest.ends > ${now.toISOString()})`,
    },
    {
      // A contest's puzzles stay reserved at least until it closes.
      fact: "is reserved for a book or a contest",
      bars: ["set", "contest", "calendar", "fill"],
      condition: sql`copy.status = 'reserved' AND copy.id <> entry.id`,
    },
    { fact: "was handed out in a set or a book", bars: ["fill"], condition: wasDisclosed("readers") },
  ];
}

/** For a row of `entry`: a sentence that says why it cannot be put to this use, or null if it can. */
function selectObstacle(use: Use, moment: Moment): RawBuilder<string | null> {
  const cases = listRules(moment)
    .filter(({ bars }) => bars.includes(use))
    .map(({ fact, condition }) => sql`WHEN ${condition} THEN ${fact}`);
  return sql`(
    SELECT iif(copy.id = entry.id, 'it ', 'its copy ' || copy.id || ' ') || CASE ${sql.join(cases, sql` `)} END AS why
    FROM entry AS copy WHERE copy.fingerprint = entry.fingerprint AND why IS NOT NULL)`;
}

/** A condition on `entry`. */
export function isFreeFor(use: Use, moment: Moment): RawBuilder<boolean> {
  return sql`${selectObstacle(use, moment)} IS NULL`;
}

/** Throws `Refusal` if an entry cannot be put to this use. */
export async function checkFreeFor(database: Database, id: string, use: Use, moment: Moment): Promise<void> {
  const query = database.selectFrom("entry").select(selectObstacle(use, moment).as("why"));
  const { why } = await query.where("id", "=", id).executeTakeFirstOrThrow();
  if (why) throw new Refusal(`${id} cannot go into ${use === "calendar" ? "the" : "a"} ${use}: ${why}.`);
}

/** Unknown ids are passed over, and so are puzzles that are public, until they leave the calendar. */
export async function recordDisclosure(
  database: Database,
  ids: readonly string[],
  audience: Audience,
  today: string,
): Promise<void> {
  await sql`
    INSERT OR IGNORE INTO disclosure (entry, audience)
    SELECT id, ${audience} FROM entry
    WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)})) AND NOT (status = 'published' AND day <= ${today})
  `.execute(database);
}

/** Whether this very entry has been public or in a contest. Its copies do not count, or a submitter would learn of them. */
export function wasExposed(database: Database, id: string, today: string): Promise<boolean> {
  const query = database.selectFrom("entry as copy").where("id", "=", id);
  return hasRows(query.where(sql<boolean>`(${IN_CONTEST} OR ${wasPublic(today)})`));
}
