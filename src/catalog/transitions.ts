import type { Selectable } from "kysely";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { dayAfter } from "../core/days.ts";
import { InputError } from "../core/errors.ts";
import { listed, quoted } from "../core/words.ts";
import { familyNamed, isBuiltIn } from "../registry.ts";
import type { Database } from "../store/database.ts";
import type { Schema } from "../store/migrations.ts";
import { insertRows } from "../store/queries.ts";
import { describeDuplicate, findDuplicates } from "./duplicates.ts";
import { isPublic, Refusal, type Signature, type Status, TAKEN } from "./entry.ts";
import type { Examination } from "./examine.ts";
import { describeDamage, findDayHolder, loadRow, makeColumns, type Row, readSealed } from "./rows.ts";
import { checkFreeFor, recordDisclosure } from "./secrecy.ts";
import { makeId } from "./secrets.ts";

const VERIFIER = "the second implementation";
const OUTCOMES = { verified: "verified", improper: "rejected", undecided: "submitted" } as const;

export interface Arrival extends Signature {
  /** Keeps it out of every list, count, set and book until it is accepted. */
  readonly private?: boolean;
  /** The day that it is made for. Accepting it publishes it then. */
  readonly day?: string;
}

export interface Placing {
  /** Default: its family's first free day. */
  readonly day?: string;
  /** Takes the day from the puzzle that has it. */
  readonly replace?: boolean;
  /** The id of the puzzle that is expected to have the day. Any other is not replaced. */
  readonly holder?: string;
}

/** What undoing a step restores. `displaced` is the entry that lost its day to this one. */
type Earlier = Pick<Row, "status" | "day" | "book" | "private"> & { readonly displaced?: string };

/** The calendar and contests are for the site, whose boards are built in. */
export function checkPlayable(family: string, use = "be scheduled"): void {
  if (isBuiltIn(family)) return;
  throw new Refusal(`the prebuilt site cannot play ${family} puzzles, so they cannot ${use}. Print them in a book.`);
}

function describeStanding({ status, day }: Row): string {
  return status === "published" ? `on the calendar for ${day}` : status;
}

function checkIntact(row: Row): void {
  if (!readSealed(row)) throw new Refusal(describeDamage(row.id));
}

function checkStatus(row: Row, step: string, ...allowed: readonly Status[]): void {
  if (allowed.includes(row.status as Status)) return;
  if (row.status === "verified" && allowed.includes("accepted"))
    throw new Refusal(`${row.id} is verified, and waits for review. Accept it first, and then it can be ${step}.`);
  throw new Refusal(
    row.status === step
      ? `${row.id} is ${step} already.`
      : `${row.id} is ${describeStanding(row)}, and only one that is ${listed(allowed, "or")} can be ${step}.`,
  );
}

/** The state machine of an entry's status: every change, with its rules. An instance serves one transaction. */
export class Transitions {
  /** What the steps have done to the calendar or left undone, a sentence each. */
  readonly notes: string[] = [];
  readonly #database: Database;
  readonly #now: Date;
  readonly #today: string;

  constructor(transaction: Database, now: Date, today: string) {
    [this.#database, this.#now, this.#today] = [transaction, now, today];
  }

  /** Stores a puzzle that `puzzleFromJson` has checked. */
  async submit(puzzle: Puzzle, arrival: Arrival, receiptHash?: string): Promise<string> {
    const id = makeId();
    const columns = { id, family: puzzle.family, private: arrival.private ? 1 : 0, day: arrival.day };
    const contents = { receipt: receiptHash, status: "submitted", submitted: JSON.stringify(puzzle) };
    await insertRows(this.#database, "entry", [{ ...columns, ...contents }]);
    await this.#record(id, "submitted", arrival);
    return id;
  }

  /** Records the second implementation's verdict, unless the entry has left the status `submitted` meanwhile. */
  async settle(id: string, examination: Examination): Promise<void> {
    const row = await loadRow(this.#database, id);
    if (row.status !== "submitted") return;
    const why = examination.outcome === "verified" ? "" : examination.problems.join("; ");
    await this.#update(row, OUTCOMES[examination.outcome], { by: VERIFIER, why }, makeColumns(examination));
  }

  async accept(id: string, signature: Signature, allowsDuplicate = false): Promise<void> {
    const row = await this.#load(id, signature);
    if (row.seal === null)
      throw new Refusal(`${id} cannot be accepted: the second implementation has not verified it.`);
    checkIntact(row);
    checkStatus(row, "accepted", "verified", "rejected", "retracted", "reserved");
    const duplicates = row.status === "reserved" || allowsDuplicate ? [] : await findDuplicates(this.#database, row);
    const taken = duplicates.find((other) => other.id === undefined || TAKEN.includes(other.status));
    if (taken)
      throw new Refusal(`${id} is a copy of ${describeDuplicate(taken)}. Allow a duplicate to accept it all the same.`);
    await this.#move(row, "accepted", signature, { private: 0, day: null, book: null });
    const day = row.status === "verified" ? row.day : null;
    if (!day) return;
    const holder = await findDayHolder(this.#database, row.family, day);
    if (holder) this.notes.push(`It was made for ${day}, but ${holder.id} has that day, so it has none.`);
    else {
      await this.#update(row, "published", { by: signature.by, why: `for ${day}` }, { day });
      this.notes.push(`It is on the calendar for ${day}${day <= this.#today ? ", and public now" : ""}.`);
    }
  }

  async reject(id: string, signature: Signature): Promise<void> {
    const row = await this.#load(id, signature);
    checkStatus(row, "rejected", "submitted", "verified", "accepted");
    await this.#move(row, "rejected", signature, { day: null });
  }

  async schedule(id: string, signature: Signature, placing: Placing): Promise<void> {
    const row = await this.#load(id, signature);
    checkPlayable(row.family);
    this.#checkUnseen(row);
    checkStatus(row, "scheduled", "accepted", "published");
    checkIntact(row);
    let day = placing.day ?? this.#today;
    let holder = await findDayHolder(this.#database, row.family, day);
    while (holder && holder.id !== row.id && !placing.day) {
      day = dayAfter(day);
      holder = await findDayHolder(this.#database, row.family, day);
    }
    if (holder?.id === row.id) return;
    if (holder && !placing.replace)
      throw new Refusal(`${day} already has ${holder.id} of that family. Replace it, or choose another day.`);
    if (holder && placing.holder && holder.id !== placing.holder)
      throw new Refusal(
        `${day} now has ${holder.id}, and no longer ${placing.holder}. Look again before replacing it.`,
      );
    if (holder) {
      const status = day <= this.#today ? "retracted" : "accepted";
      await this.#move(holder, status, { by: signature.by, why: `replaced on ${day} by ${row.id}` }, { day: null });
      this.notes.push(`It replaces ${holder.id}, which is now ${status}.`);
    }
    // `hasTakenOff` reads the day back from this text.
    const why = [`for ${day}`, signature.why].filter(Boolean).join(": ");
    await this.#move(row, "published", { ...signature, why }, { day }, holder?.id);
    this.#noteFreedDay(row);
  }

  async unschedule(id: string, signature: Signature): Promise<void> {
    const row = await this.#load(id, signature);
    checkStatus(row, "unscheduled", "published");
    this.#checkUnseen(row);
    await this.#move(row, "accepted", { ...signature, why: signature.why || `taken off ${row.day}` }, { day: null });
    this.#noteFreedDay(row);
  }

  async reserve(id: string, signature: Signature, book: string): Promise<void> {
    const row = await this.#load(id, signature);
    checkStatus(row, "reserved", "accepted");
    await this.#move(row, "reserved", { ...signature, why: signature.why ?? `for ${book}` }, { book });
  }

  async retract(id: string, signature: Signature): Promise<void> {
    const row = await this.#load(id, signature);
    checkStatus(row, "retracted", ...TAKEN);
    await this.#move(row, "retracted", signature, { day: null, book: null });
    this.#noteFreedDay(row);
  }

  /** Takes back the latest step that is not yet undone. The history keeps both the step and its undoing. */
  async undo(id: string, signature: Signature): Promise<void> {
    const row = await this.#load(id, signature);
    const step = await this.#findUndoable(row.id);
    if (!step?.earlier)
      throw new Refusal(
        `${row.id} has no step to undo. One from before an import, or from version 0.2, cannot be undone.`,
      );
    await this.#checkNotInContest(row);
    const { displaced, status, ...columns }: Earlier = JSON.parse(step.earlier);
    const day = status === "published" && columns.day;
    const holder = day && (await findDayHolder(this.#database, row.family, day));
    if (holder) throw new Refusal(`${row.id} cannot go back to ${day}, which now has ${holder.id}.`);
    const why = [day && `for ${day}`, `undoes "${step.status}" by ${step.who}`, signature.why]
      .filter(Boolean)
      .join(": ");
    await this.#database.updateTable("decision").set({ earlier: null }).where("number", "=", step.number).execute();
    await this.#update(row, status as Status, { by: signature.by, why }, columns);
    const returns = displaced && (await this.#findUndoable(displaced))?.why === `replaced on ${row.day} by ${row.id}`;
    if (!returns) return this.#noteFreedDay(row);
    await this.undo(displaced, { by: signature.by });
    this.notes.push(`${displaced} is back on the calendar for ${row.day}.`);
  }

  #findUndoable(id: string): Promise<Selectable<Schema["decision"]> | undefined> {
    const steps = this.#database.selectFrom("decision").selectAll().where("entry", "=", id);
    return steps.where("earlier", "is not", null).orderBy("number", "desc").executeTakeFirst();
  }

  /** An entry's row, if it has the revision or the status that the caller expects. */
  async #load(id: string, { expect }: Signature): Promise<Row> {
    const row = await loadRow(this.#database, id);
    if (expect === undefined || expect === row.revision || expect === row.status) return row;
    const history = this.#database.selectFrom("decision").select("who").where("entry", "=", row.id);
    const last = await history.orderBy("number", "desc").executeTakeFirst();
    const expected = typeof expect === "number" ? "as you last saw it" : expect;
    throw new Refusal(
      `${row.id} is now ${describeStanding(row)}${last ? `, by ${last.who}` : ""}, and not ${expected}. Nothing was changed.`,
    );
  }

  #checkUnseen(row: Row): void {
    if (isPublic(row, this.#today))
      throw new Refusal(`${row.id} has been public since ${row.day}, so it cannot move. Retract it first.`);
  }

  async #checkNotInContest({ id, status }: Row): Promise<void> {
    if (status !== "reserved") return;
    const contest = await this.#database
      .selectFrom("contest_puzzle")
      .innerJoin("contest", "contest.number", "contest_puzzle.contest")
      .select("name")
      .where("entry", "=", id)
      .where("ends", ">", this.#now.toISOString())
      .executeTakeFirst();
    if (contest)
      throw new Refusal(`${id} is in the contest ${quoted(contest.name)}, and stays reserved until that is over.`);
  }

  #noteFreedDay({ status, day, family }: Row): void {
    if (status === "published") this.notes.push(`${day} now has no ${familyNamed(family).title} puzzle.`);
  }

  /** A reviewer's step, which can be undone. */
  async #move(
    row: Row,
    status: Status,
    signature: Signature,
    columns: Partial<Row>,
    displaced?: string,
  ): Promise<void> {
    if (["rejected", "retracted"].includes(status) && !signature.why?.trim())
      throw new InputError(`a reason is needed for ${row.id} to be ${status}.`);
    await this.#checkNotInContest(row);
    const earlier = { status: row.status, day: row.day, book: row.book, private: row.private, displaced };
    await this.#update(row, status, signature, columns, earlier);
  }

  async #update(
    row: Row,
    status: Status,
    signature: Signature,
    columns: Partial<Row>,
    earlier?: Earlier,
  ): Promise<void> {
    const [{ id }, moment] = [row, { now: this.#now, today: this.#today }];
    if (status === "published" || status === "reserved")
      await checkFreeFor(this.#database, id, status === "published" ? "calendar" : "book", moment);
    await this.#database
      .updateTable("entry")
      .set({ ...columns, status })
      .where("id", "=", id)
      .execute();
    if (isPublic(row, this.#today)) await recordDisclosure(this.#database, [id], "site", this.#today);
    await this.#record(id, status, signature, earlier);
  }

  async #record(entry: string, status: Status, { by, why = "" }: Signature, earlier?: Earlier): Promise<void> {
    const decision = { entry, status, who: by, at: this.#now.toISOString(), why };
    await insertRows(this.#database, "decision", [{ ...decision, earlier: earlier && JSON.stringify(earlier) }]);
  }
}
