import { z } from "zod/mini";
import { attempt, InputError } from "../../../core/errors.ts";
import { parseJson } from "../../../core/reading/json.ts";
import type { Kind, Store } from "../store.ts";
import { BEST } from "./best.ts";
import { BOX_ENTRY } from "./box-entry.ts";
import { DRAFT, restoreDraft } from "./drafts.ts";
import { GAME_LOG, joinLogs, LEGACY_GAME } from "./game-log.ts";
import { RECEIPT } from "./receipts.ts";
import { LEGACY_RESULTS, LINEUP, WIN } from "./results.ts";
import * as shapes from "./shapes.ts";
import { restoreStrip, STRIP } from "./strips.ts";

const FORMAT = "puzzlewright-progress/1";
/** Several times what a browser's storage holds. */
export const MAX_BACKUP_BYTES = 32_000_000;

/** One kind of record in a backup, as a map from id to value. A kind with one record has it under the empty id. */
interface Section<T = unknown> {
  readonly kind: Kind<T>;
  readonly schema: z.ZodMiniType<T>;
  /** Decides what to write where the store has the record too. By default the kind's own merge does. */
  combine?(own: T, imported: T): T;
}

function defineSection<T>(kind: Kind<T>, schema: z.ZodMiniType<T>, combine?: Section<T>["combine"]): Section {
  return { kind, schema, combine };
}

const SECTIONS: readonly Section[] = [
  defineSection(GAME_LOG, shapes.gameLog, joinLogs),
  defineSection(WIN, shapes.win),
  defineSection(BEST, shapes.best),
  defineSection(LINEUP, shapes.lineup),
  defineSection(DRAFT, shapes.draft, restoreDraft),
  defineSection(STRIP, shapes.strip, restoreStrip),
  defineSection(RECEIPT, shapes.receipt, (own) => own),
  defineSection(BOX_ENTRY, shapes.boxEntry, (own) => own),
  defineSection(LEGACY_GAME, shapes.legacyGame, (own, imported) => (own.turns.length > 0 ? own : imported)),
  defineSection(LEGACY_RESULTS, shapes.legacyResults, (own, imported) => ({ ...own, ...imported, ...own })),
];

/** Games, results, drafts and receipts as JSON, with those that the browser had no room for. Settings are left out. */
export function exportBackup(store: Store): string {
  const collect = (kind: Kind<unknown>): object =>
    Object.fromEntries(["", ...store.listIds(kind)].map((id) => [id, store.read(kind, id || undefined)]));
  const records = Object.fromEntries(SECTIONS.map(({ kind }) => [kind.name, collect(kind)]));
  return `${JSON.stringify({ format: FORMAT, records })}\n`;
}

/** Merges a backup into the store: all of it, or nothing if any part is damaged. Returns how many records changed. */
export function importBackup(store: Store, text: string): number {
  const sections = SECTIONS.map(({ kind, schema }) => [kind.name, z.optional(z.record(z.string(), schema))] as const);
  const file = z.object({ format: z.literal(FORMAT), records: z.object(Object.fromEntries(sections)) });
  const { data } = file.safeParse(attempt(() => parseJson(text)));
  if (!data) throw new InputError("that is not a whole, undamaged file of exported progress, so nothing was imported.");
  let changed = 0;
  for (const { kind, combine } of SECTIONS) {
    for (const [id, imported] of Object.entries(data.records[kind.name] ?? {})) {
      const own = store.read(kind, id || undefined);
      store.write(kind, id || undefined, own !== undefined && combine ? combine(own, imported) : imported);
      if (store.read(kind, id || undefined) !== own) changed++;
    }
  }
  return changed;
}
