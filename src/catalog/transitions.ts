import type { Puzzle } from "../core/contract/puzzle.ts";
import { dayAfter, formatDay } from "../core/days.ts";
import { InputError } from "../core/errors.ts";
import { puzzleFromJson } from "../core/reading/puzzle-json.ts";
import { listed, quoted } from "../core/words.ts";
import { families, isBuiltIn } from "../registry.ts";
import type { Database } from "../store/database.ts";
import { describeTwin, findDuplicates } from "./duplicates.ts";
import { isPublic, Refusal, type Signature, type Status, TAKEN } from "./entry.ts";
import type { Examination } from "./examine.ts";
import { findDayHolder, isSealed, makeColumns, newId, type Row } from "./rows.ts";

const VERIFIER = "the second implementation";
const OUTCOMES = { verified: "verified", improper: "rejected", undecided: "submitted" } as const;

export interface Arrival extends Signature {
  /** Keeps it out of every list, count, set and book until it is accepted. */
  readonly private?: boolean;
  /** The day that it is made for. Accepting it publishes it then. */
  readonly day?: string;
}

/** The calendar is for the site, whose boards are built in. */
export function checkPlayable(family: string): void {
  if (isBuiltIn(family)) return;
  throw new Refusal(
    `the prebuilt site cannot play ${family} puzzles, so they cannot be scheduled. Print them in a book.`,
  );
}

export class UnknownEntry extends InputError {}

export async function loadRow(database: Database, id: string): Promise<Row> {
  const row = await database.selectFrom("entry").selectAll().where("id", "=", id.toLowerCase()).executeTakeFirst();
  if (!row) throw new UnknownEntry(`the catalog has no puzzle ${quoted(id)}.`);
  return row;
}

/** Every change of status, with its rules, inside one transaction. */
export class Desk {
  readonly #database: Database;
  readonly #now: Date;

  constructor(transaction: Database, now: Date) {
    [this.#database, this.#now] = [transaction, now];
  }

  async submit(puzzle: Puzzle, arrival: Arrival, receipt?: string): Promise<string> {
    const id = newId();
    const columns = { id, family: puzzle.family, private: arrival.private ? 1 : 0, day: arrival.day, receipt };
    await this.#database
      .insertInto("entry")
      .values({ ...columns, status: "submitted", submitted: JSON.stringify(puzzleFromJson(puzzle, families)) })
      .execute();
    await this.#note(id, "submitted", arrival);
    return id;
  }

  /** Records what the second implementation found of a puzzle that still waits for it. */
  async settle(id: string, examination: Examination): Promise<void> {
    const row = await loadRow(this.#database, id);
    if (row.status !== "submitted") return;
    const why = examination.outcome === "verified" ? "" : examination.problems.join("; ");
    await this.#move(row, OUTCOMES[examination.outcome], { by: VERIFIER, why }, makeColumns(examination));
  }

  async accept(id: string, signature: Signature, allowsTwin = false): Promise<void> {
    const row = await loadRow(this.#database, id);
    if (!isSealed(row)) throw new Refusal(`${id} cannot be accepted: the second implementation has not verified it.`);
    this.#expect(row, "accepted", "verified", "rejected", "retracted", "reserved");
    const twins = row.status === "reserved" || allowsTwin ? [] : await findDuplicates(this.#database, row);
    const taken = twins.find((twin) => twin.id === undefined || TAKEN.includes(twin.status));
    if (taken)
      throw new Refusal(`${id} is isomorphic to ${describeTwin(taken)}. Allow a duplicate to accept it all the same.`);
    await this.#move(row, "accepted", signature, { private: 0, day: null, book: null });
    const day = row.status === "verified" ? row.day : null;
    if (day && !(await findDayHolder(this.#database, row.family, day)))
      await this.schedule(id, { by: signature.by }, day);
  }

  async reject(id: string, signature: Signature): Promise<void> {
    const row = await loadRow(this.#database, id);
    this.#expect(row, "rejected", "submitted", "verified", "accepted");
    await this.#move(row, "rejected", signature, { day: null });
  }

  /** Without a day, it takes its family's first free one. */
  async schedule(id: string, signature: Signature, asked?: string, replaces = false): Promise<void> {
    const row = await loadRow(this.#database, id);
    checkPlayable(row.family);
    const today = formatDay(this.#now);
    if (isPublic(row, today))
      throw new Refusal(`${id} has been public since ${row.day}, so it cannot move. Retract it first.`);
    this.#expect(row, "scheduled", "accepted", "published");
    if (!isSealed(row)) throw new Refusal(`${id} has changed since it was verified.`);
    let day = asked ?? today;
    let holder = await findDayHolder(this.#database, row.family, day);
    for (; holder && holder.id !== row.id && !asked; holder = await findDayHolder(this.#database, row.family, day))
      day = dayAfter(day);
    if (holder?.id === row.id) return;
    if (holder && !replaces)
      throw new Refusal(`${day} already has ${holder.id} of that family. Replace it, or choose another day.`);
    if (holder) {
      const replaced = { by: signature.by, why: `replaced on ${day} by ${row.id}` };
      await this.#move(holder, day <= today ? "retracted" : "accepted", replaced, { day: null });
    }
    await this.#move(
      row,
      "published",
      { ...signature, why: [`for ${day}`, signature.why].filter(Boolean).join(": ") },
      { day },
    );
  }

  async reserve(id: string, signature: Signature, book: string): Promise<void> {
    const row = await loadRow(this.#database, id);
    this.#expect(row, "reserved", "accepted");
    await this.#move(row, "reserved", { ...signature, why: signature.why ?? `for ${book}` }, { book });
  }

  async retract(id: string, signature: Signature): Promise<void> {
    const row = await loadRow(this.#database, id);
    this.#expect(row, "retracted", ...TAKEN);
    await this.#move(row, "retracted", signature, { day: null, book: null });
  }

  #expect({ id, status, day }: Row, step: string, ...allowed: readonly Status[]): void {
    if (allowed.includes(status as Status)) return;
    throw new Refusal(
      status === step
        ? `${id} is ${status} already.`
        : `${id} is ${status === "published" ? `on the calendar for ${day}` : status}, and only one that is ${listed(allowed, "or")} can be ${step}.`,
    );
  }

  async #move({ id }: Row, status: Status, signature: Signature, columns: Partial<Row>): Promise<void> {
    if (["rejected", "retracted"].includes(status) && !signature.why?.trim())
      throw new InputError(`a reason is needed for ${id} to be ${status}.`);
    await this.#database
      .updateTable("entry")
      .set({ ...columns, status })
      .where("id", "=", id)
      .execute();
    await this.#note(id, status, signature);
  }

  async #note(entry: string, status: Status, { by, why = "" }: Signature): Promise<void> {
    await this.#database
      .insertInto("decision")
      .values({ entry, status, who: by, at: this.#now.toISOString(), why })
      .execute();
  }
}
