import { FORMAT } from "../core/contract/puzzle.ts";
import type { Check } from "../core/contract/review.ts";
import { listed, quoted } from "../core/words.ts";
import { findFamily } from "../registry.ts";
import type { Database } from "../store/database.ts";
import { TAKEN, type Twin } from "./entry.ts";
import type { Regrader } from "./regrader.ts";
import { makeEntry, type Row, readExamination } from "./rows.ts";

const MAX_TWINS = 20;

export function describeTwin(twin: Twin): string {
  return twin.id === undefined
    ? `${quoted(twin.puzzle.name)}, which is known by name`
    : `${twin.id} (${twin.status === "published" ? `on the calendar for ${twin.day}` : twin.status})`;
}

/** The other entries with a row's fingerprint, the accepted first, and the named puzzle that it is a copy of. */
export async function findDuplicates(database: Database, row: Row, regrader?: Regrader): Promise<Twin[]> {
  const examination = readExamination(row);
  if (examination?.outcome !== "verified") return [];
  const query = database
    .selectFrom("entry")
    .selectAll()
    .where("fingerprint", "=", row.fingerprint)
    .where("id", "<>", row.id)
    .orderBy((query) => query("status", "in", TAKEN), "desc")
    .limit(MAX_TWINS);
  const rows = await (regrader ? regrader.read(query) : query.execute());
  return [...(examination.namedTwin ? [namedTwin(row.family, examination.namedTwin)] : []), ...rows.map(makeEntry)];
}

function namedTwin(family: string, name: string): Twin {
  const named = findFamily(family)?.notation.named.find((puzzle) => puzzle.name === name);
  // Without its family's plugin, only the name is known.
  return { puzzle: named ?? { format: FORMAT, family, name } };
}

export function duplicateCheck(twins: readonly Twin[]): Check {
  const text =
    twins.length > 0
      ? `It is isomorphic to ${listed(twins.map(describeTwin))}.`
      : "Nothing in the catalog, and no named puzzle, is isomorphic to it.";
  return { name: "duplicate", figure: twins.length, text, warning: twins.length > 0 };
}
