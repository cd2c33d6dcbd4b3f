import { FORMAT } from "../core/contract/puzzle.ts";
import type { Check } from "../core/contract/review.ts";
import { listed, quoted } from "../core/words.ts";
import { findFamily } from "../registry.ts";
import type { Database } from "../store/database.ts";
import { type Status, TAKEN } from "./entry.ts";
import { makeEntry, type Row, readSealed, selectRows } from "./rows.ts";
import type { Twin } from "./shapes.ts";
import { loadFits } from "./times/fit.ts";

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
export async function findDuplicates(database: Database, row: Row): Promise<Twin[]> {
  const passed = readSealed(row);
  if (!passed) return [];
  const isTaken = TAKEN.includes(row.status as Status);
  const rows = await selectRows(database)
    .where("fingerprint", "=", row.fingerprint)
    .where((other) => other.or([other("number", "<", row.number), ...(isTaken ? [] : [other("status", "in", TAKEN)])]))
    .orderBy((other) => other("status", "in", TAKEN), "desc")
    .limit(MAX_DUPLICATES)
    .execute();
  const fit = rows.length > 0 ? (await loadFits(database)).get(row.family) : undefined;
  const named = passed.namedTwin ? [findNamed(row.family, passed.namedTwin)] : [];
  return [...named, ...rows.map((other) => makeEntry(other, fit))];
}

export function makeDuplicateCheck(duplicates: readonly Twin[]): Check {
  const text =
    duplicates.length > 0
      ? `It is a copy of ${listed(duplicates.map(describeDuplicate))}.`
      : "No earlier entry, and no named puzzle, is a copy of it.";
  return { name: "duplicate", figure: duplicates.length, text, warning: duplicates.length > 0 };
}
