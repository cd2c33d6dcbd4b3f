import { FORMAT } from "../core/contract/puzzle.ts";
import type { Check } from "../core/contract/review.ts";
import { listed, quoted } from "../core/words.ts";
import { findFamily } from "../registry.ts";
import type { Database } from "../store/database.ts";
import { type Status, TAKEN } from "./entry.ts";
import { makeEntry, type Row, type RowSource, readExamination } from "./rows.ts";
import type { Twin } from "./shapes.ts";

const MAX_DUPLICATES = 20;

export function describeDuplicate(duplicate: Twin): string {
  if (duplicate.id === undefined) return `${quoted(duplicate.puzzle.name)}, which is known by name`;
  const { id, status, day } = duplicate;
  return `${id} (${status === "published" ? `on the calendar for ${day}` : status})`;
}

function findNamed(family: string, name: string): Twin {
  const named = findFamily(family)?.notation.named.find((puzzle) => puzzle.name === name);
  // Without its family's plugin, only the name is known.
  return { puzzle: named ?? { format: FORMAT, family, name } };
}

/**
 * What a row is a duplicate of: a named puzzle, and the earlier entries with its fingerprint, the accepted first.
 * A later copy counts only if it has been accepted while this one has not.
 */
export async function findDuplicates(
  database: Database,
  row: Row,
  read = (source: RowSource): Promise<Row[]> => source.execute(),
): Promise<Twin[]> {
  const examination = readExamination(row);
  if (examination?.outcome !== "verified") return [];
  const isTaken = TAKEN.includes(row.status as Status);
  const rows = await read(
    database
      .selectFrom("entry")
      .selectAll()
      .where("fingerprint", "=", row.fingerprint)
      .where((other) =>
        other.or([other("number", "<", row.number), ...(isTaken ? [] : [other("status", "in", TAKEN)])]),
      )
      .orderBy((other) => other("status", "in", TAKEN), "desc")
      .limit(MAX_DUPLICATES),
  );
  return [...(examination.namedTwin ? [findNamed(row.family, examination.namedTwin)] : []), ...rows.map(makeEntry)];
}

export function makeDuplicateCheck(duplicates: readonly Twin[]): Check {
  const text =
    duplicates.length > 0
      ? `It is isomorphic to ${listed(duplicates.map(describeDuplicate))}.`
      : "No earlier entry, and no named puzzle, is isomorphic to it.";
  return { name: "duplicate", figure: duplicates.length, text, warning: duplicates.length > 0 };
}
