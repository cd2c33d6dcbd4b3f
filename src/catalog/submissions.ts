import { randomBytes } from "node:crypto";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Catalog } from "./catalog.ts";
import { findDuplicates } from "./duplicates.ts";
import { isPublic, Refusal } from "./entry.ts";
import { hashText, makeEntry, type Row } from "./rows.ts";

/** All that a submitter is told. A reviewer's reason is left out, since it may speak of someone else's puzzle. */
export interface SubmissionStatus {
  readonly id: string;
  readonly status: "submitted" | "verified" | "accepted" | "rejected" | "published" | "retracted";
  readonly date?: string;
  /** What the second implementation found wrong. */
  readonly problems?: readonly string[];
  /** The ids of public puzzles, and the names of known ones, that it is isomorphic to. */
  readonly duplicates: readonly string[];
}

/** Stores a stranger's puzzle, privately and not yet examined. Only the receipt's hash is kept. */
export async function submit(catalog: Catalog, puzzle: Puzzle): Promise<{ id: string; receipt: string }> {
  const receipt = randomBytes(24).toString("base64url");
  const arrival = { by: puzzle.author || "a submitter", why: "sent in for publication", private: true };
  return { id: await catalog.atDesk((desk) => desk.submit(puzzle, arrival, hashText(receipt))), receipt };
}

function rowFor(database: Catalog["database"], receipt: string): Promise<Row | undefined> {
  return database.selectFrom("entry").selectAll().where("receipt", "=", hashText(receipt)).executeTakeFirst();
}

export async function readSubmissionStatus(catalog: Catalog, receipt: string): Promise<SubmissionStatus | undefined> {
  const row = await rowFor(catalog.database, receipt);
  if (!row) return undefined;
  const { id, status, day, problems } = makeEntry(row);
  const duplicates = (await findDuplicates(catalog.database, row)).flatMap((twin) =>
    twin.id === undefined ? (twin.puzzle.name ?? []) : isPublic(twin, catalog.today) ? twin.id : [],
  );
  if (isPublic(row, catalog.today)) return { id, status: "published", date: day, duplicates };
  return { id, status: status === "published" || status === "reserved" ? "accepted" : status, problems, duplicates };
}

/** Deletes a submission and its history, unless a day or a book counts on it. False if the receipt is unknown. */
export function withdraw(catalog: Catalog, receipt: string): Promise<boolean> {
  return catalog.atDesk(async (_, transaction) => {
    const row = await rowFor(transaction, receipt);
    if (!row) return false;
    if (["published", "reserved"].includes(row.status))
      throw new Refusal("it has been given a day or a book. Ask the site's owner to retract it.");
    await transaction.deleteFrom("entry").where("id", "=", row.id).execute();
    return true;
  });
}
