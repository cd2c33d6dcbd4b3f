import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Database } from "../store/database.ts";
import type { Catalog } from "./catalog.ts";
import { findDuplicates } from "./duplicates.ts";
import { isPublic, Refusal } from "./entry.ts";
import { makeEntry, type Row, selectRows } from "./rows.ts";
import { wasExposed } from "./secrecy.ts";
import { hashText, makeSecret } from "./secrets.ts";
import type { SubmissionStatus } from "./shapes.ts";

function findByReceipt(database: Database, receipt: string): Promise<Row | undefined> {
  return selectRows(database).where("receipt", "=", hashText(receipt)).executeTakeFirst();
}

/**
 * Stores a stranger's puzzle, privately and not yet examined. Only the receipt's hash is kept. A repeat with the same
 * `key`, a secret of the sender's, stores nothing and gives the same answer.
 */
export async function submit(catalog: Catalog, puzzle: Puzzle, key?: string): Promise<{ id: string; receipt: string }> {
  const receipt = makeSecret(key, puzzle);
  const arrival = { by: puzzle.author || "a submitter", why: "sent in for publication", private: true };
  const id = await catalog.write(
    async (transitions, transaction) =>
      (await findByReceipt(transaction, receipt))?.id ?? transitions.submit(puzzle, arrival, hashText(receipt)),
  );
  return { id, receipt };
}

/** Why a submission cannot be withdrawn, if it cannot. */
async function findWhyKept(database: Database, { id, status }: Row, today: string): Promise<string | undefined> {
  if (["published", "reserved"].includes(status))
    return "it has been given a day or a book. Ask the site's owner to retract it.";
  return (await wasExposed(database, id, today)) ? "it was once public, so the site keeps its history." : undefined;
}

export async function readSubmissionStatus(catalog: Catalog, receipt: string): Promise<SubmissionStatus | undefined> {
  const row = await findByReceipt(catalog.database, receipt);
  if (!row) return undefined;
  const { id, status, day, problems } = makeEntry(row);
  const duplicates = (await findDuplicates(catalog.database, row)).flatMap((other) =>
    other.id === undefined ? (other.puzzle.name ?? []) : isPublic(other, catalog.today) ? other.id : [],
  );
  const canWithdraw = !(await findWhyKept(catalog.database, row, catalog.today));
  if (isPublic(row, catalog.today)) return { id, status: "published", date: day, duplicates, canWithdraw };
  return {
    id,
    status: status === "published" || status === "reserved" ? "accepted" : status,
    problems,
    duplicates,
    canWithdraw,
  };
}

/**
 * Deletes a submission and its history, unless it is in use or was once public. `erased` says whether its bytes have
 * left the disk already. Undefined if the receipt is unknown.
 */
export async function withdraw(catalog: Catalog, receipt: string): Promise<{ erased: boolean } | undefined> {
  // Anyone may try a receipt, so an unknown one does not get as far as the write lock.
  if (!(await findByReceipt(catalog.database, receipt))) return undefined;
  await catalog.write(async (_, transaction) => {
    const row = await findByReceipt(transaction, receipt);
    if (!row) return;
    const why = await findWhyKept(transaction, row, catalog.today);
    if (why) throw new Refusal(why);
    await transaction.deleteFrom("entry").where("id", "=", row.id).execute();
    await transaction.replaceInto("withdrawal").values({ id: row.id, number: row.number }).execute();
  });
  return { erased: await catalog.eraseDeleted() };
}
