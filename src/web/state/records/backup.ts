import { z } from "zod/mini";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { puzzleFromJson } from "../../../core/reading/puzzle-json.ts";
import { COLORS } from "../../../families/morajai/colors.ts";
import { families } from "../../../registry.ts";
import type { Kind, Store } from "../store.ts";
import { BOX_ENTRY } from "./box-entry.ts";
import { DRAFT, restoreDraft } from "./drafts.ts";
import { GAME_LOG, joinLogs, LEGACY_GAME } from "./game-log.ts";
import { RECEIPT } from "./receipts.ts";
import { LEGACY_RESULTS, LINEUP, WIN } from "./results.ts";

// Zod would otherwise try `new Function`, which the site's content policy reports as a violation.
z.config({ jitless: true });

const FORMAT = "puzzlewright-progress/1";
/** Several times what a browser's storage holds. */
export const MAX_BACKUP_BYTES = 32_000_000;

const count = z.int().check(z.gte(0));
const stamp = z.string().check(z.regex(/^[0-9a-z]{9}-[0-9a-z]{4}$/));
const totals = { seconds: count, hints: count };
const result = { ...totals, score: z.optional(z.string()) };
const notes = z.record(z.string(), z.string());
const family = z.string().check(z.refine((name) => families.some((one) => one.name === name)));
const puzzle = z.pipe(
  z.unknown().check(z.refine((value) => !(attempt(() => puzzleFromJson(value, families)) instanceof InputError))),
  z.transform((value): Puzzle => puzzleFromJson(value, families)),
);
const turn = z.union([
  z.object({ move: z.looseObject({}), totals: z.optional(z.object(totals)) }),
  z.object({ pencil: notes }),
  z.object({ notes }),
  z.object({ restart: z.object(totals) }),
]);
const action = z.union([
  turn,
  z.object({ undo: z.string() }),
  z.object({ redo: z.string() }),
  z.object({ hint: z.string() }),
  z.object({ join: z.tuple([z.array(stamp), z.array(stamp)]) }),
]);
const version = z.object({ puzzle, text: z.optional(z.string()), source: z.optional(z.string()) });
const box = z.object({
  name: z.optional(z.string()),
  tiles: z.array(z.enum(COLORS)).check(z.length(9)),
  goals: z.array(z.nullable(z.enum(COLORS))).check(z.length(4)),
});

/** One kind of record in a backup: a map from id to value. A kind with one record has it under the empty id. */
interface Section {
  readonly name: string;
  collect(store: Store): Record<string, unknown>;
  /** Checks the records, and gives the function that writes them. */
  prepare(store: Store, json: unknown): () => number;
}

/** `combine` decides what to write where the store has the record too. By default the kind's own merge does. */
function defineSection<T>(kind: Kind<T>, schema: z.ZodMiniType<T>, combine?: (own: T, imported: T) => T): Section {
  return {
    name: kind.name,
    collect: (store) =>
      Object.fromEntries(["", ...store.listIds(kind)].map((id) => [id, store.read(kind, id || undefined)])),
    prepare(store, json) {
      const { data } = z.record(z.string(), schema).safeParse(json ?? {});
      if (!data) throw new InputError("the file is damaged, so nothing was imported.");
      return () => {
        const entries = Object.entries(data).map(([id, imported]) => [id || undefined, imported] as const);
        return entries.filter(([id, imported]) => {
          const own = store.read(kind, id);
          store.write(kind, id, own !== undefined && combine ? combine(own, imported) : imported);
          return store.read(kind, id) !== own;
        }).length;
      };
    },
  };
}

const SECTIONS: readonly Section[] = [
  defineSection(
    GAME_LOG,
    z.object({ actions: z.record(stamp, action), seconds: count, tickedAt: count, begunOn: z.optional(z.iso.date()) }),
    joinLogs,
  ),
  defineSection(WIN, z.object({ ...result, stamp, day: z.iso.date(), eve: z.optional(z.iso.date()) })),
  defineSection(
    LINEUP,
    z.object({
      stamp,
      byFamily: z.record(family, z.object({ id: z.string(), legacyId: z.string() })),
      everOffered: z.array(z.string()),
    }),
  ),
  defineSection(
    DRAFT,
    z.object({
      slots: z.record(stamp, z.object({ stamp, version: z.optional(version) })),
      head: z.object({ stamp, slot: stamp }),
      deletedAt: z.union([stamp, z.literal("")]),
    }),
    restoreDraft,
  ),
  defineSection(RECEIPT, z.object({ stamp, title: z.string(), isRemoved: z.optional(z.boolean()) }), (own) => own),
  defineSection(
    BOX_ENTRY,
    z.extend(box, {
      earlier: z.optional(z.array(box)),
      later: z.optional(z.array(box)),
      guide: z.optional(z.object({ solution: z.array(z.int().check(z.gte(1), z.lte(9))), done: count })),
    }),
    (own) => own,
  ),
  defineSection(LEGACY_GAME, z.object({ turns: z.array(turn), done: count, ...totals }), (own, imported) =>
    own.turns.length > 0 ? own : imported,
  ),
  defineSection(LEGACY_RESULTS, z.record(family, z.object({ ...result, onTheDay: z.boolean() })), (own, imported) => ({
    ...own,
    ...imported,
    ...own,
  })),
];

/** Games, results, drafts and receipts as JSON, with those that the browser had no room for. Settings are left out. */
export function exportBackup(store: Store): string {
  const records = Object.fromEntries(SECTIONS.map((section) => [section.name, section.collect(store)]));
  return `${JSON.stringify({ format: FORMAT, records })}\n`;
}

function parseBackup(text: string): Readonly<Record<string, unknown>> {
  try {
    return z.object({ format: z.literal(FORMAT), records: z.looseObject({}) }).parse(JSON.parse(text)).records;
  } catch {
    throw new InputError("that is not a whole file of exported progress, so nothing was imported.");
  }
}

/** Merges a backup into the store: all of it, or nothing if any part is damaged. Returns how many records changed. */
export function importBackup(store: Store, text: string): number {
  const records = parseBackup(text);
  const writes = SECTIONS.map((section) => section.prepare(store, records[section.name]));
  return writes.reduce((changed, write) => changed + write(), 0);
}
