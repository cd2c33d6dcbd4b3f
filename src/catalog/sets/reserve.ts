import { InputError } from "../../core/errors.ts";
import { quoted } from "../../core/words.ts";
import type { Database } from "../../store/database.ts";
import { hasRows } from "../../store/queries.ts";
import { Refusal, type Signature } from "../entry.ts";
import type { Transitions } from "../transitions.ts";
import { loadPlan, savePlan } from "./plan.ts";
import { LEAST_FILL } from "./terms.ts";

export interface Reserving extends Signature {
  readonly book?: string;
  /** Allows a name that is in use. */
  readonly add?: boolean;
  /** The time of a new set. By default, or if its puzzles do not fill this, it has theirs. */
  readonly minutes?: number;
}

export function readSetName(typed: string | undefined): string {
  if (!typed?.trim()) throw new InputError("name the book or the round that the puzzles are reserved for.");
  return typed.trim();
}

function hasPuzzles(database: Database, name: string): Promise<boolean> {
  return hasRows(database.selectFrom("entry").where("status", "=", "reserved").where("book", "=", name));
}

function hasContest(database: Database, name: string): Promise<boolean> {
  return hasRows(database.selectFrom("contest").where("name", "=", name));
}

/** Throws `Refusal` if a new set cannot have this name. */
export async function checkNameIsFree(database: Database, name: string): Promise<void> {
  if (await hasContest(database, name))
    throw new Refusal(`there is a contest called ${quoted(name)} already. Choose another name.`);
  if (await hasPuzzles(database, name))
    throw new Refusal(
      `puzzles are reserved as ${quoted(name)} already. Choose another name, or see and change them with \`catalog round\`.`,
    );
}

/** Reserves puzzles and fixes their points, so that no later fit or grade changes what may have been printed. */
export async function reservePuzzles(
  transitions: Transitions,
  transaction: Database,
  ids: readonly string[],
  { book, add, minutes, ...signature }: Reserving,
): Promise<void> {
  const name = readSetName(book);
  if (!add) await checkNameIsFree(transaction, name);
  if (!(await hasPuzzles(transaction, name))) await savePlan(transaction, name, { places: [] });
  for (const id of ids) await transitions.reserve(id, signature, name);
  const { stored, places, minutes: own } = await loadPlan(transaction, name);
  const keepsTime = !add && minutes !== undefined && own >= LEAST_FILL * minutes;
  await savePlan(transaction, name, { ...stored, ...(keepsTime && { minutes }), places });
  if (await hasContest(transaction, name))
    transitions.notes.push(
      `The contest ${quoted(name)} has not changed: what is reserved now is not in it, nor on its papers. ` +
        "`catalog round` adds a puzzle to a contest that nobody has entered.",
    );
}
