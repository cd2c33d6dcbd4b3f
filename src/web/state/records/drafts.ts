import type { Kind, Store } from "../store.ts";
import type { DraftRecord, Version } from "./shapes.ts";
import { formatStamp, makeStamp, mergeMaps, pickLater, readStampTime, type Stamp, type Stamped } from "./stamps.ts";
import { clearStrip } from "./strips.ts";

export interface Draft extends Version, Stamped {
  readonly id: string;
  /** Every version, the oldest first, and the place among them of the one that is shown. */
  readonly history: readonly (Version & { readonly slot: Stamp })[];
  readonly at: number;
  /** The version's source, if making it was the last thing done to the draft, and by this tab. */
  readonly openRun?: string;
}

/** The history is cut to this many versions, and to this much JSON once it has the least number. */
const [MIN_VERSIONS, MAX_VERSIONS, MAX_HISTORY_LENGTH] = [10, 100, 100_000];

export const DRAFT: Kind<DraftRecord> = {
  name: "shelf",
  merge(one, other) {
    const [, deletedAt] = [one.deletedAt, other.deletedAt].sort();
    const merged = Object.entries(mergeMaps(one.slots, other.slots, pickLater));
    const slots = merged.filter(([, { stamp, version }]) => version && stamp > deletedAt).slice(-MAX_VERSIONS);
    while (slots.length > MIN_VERSIONS && JSON.stringify(slots).length > MAX_HISTORY_LENGTH) slots.shift();
    return { slots: Object.fromEntries(slots), head: pickLater(one.head, other.head), deletedAt };
  },
};

/** A record with one version, or the change that adds it. */
export function makeDraftRecord(version: Version, stamp: Stamp, slot: Stamp = stamp): DraftRecord {
  return { slots: { [slot]: { stamp, version } }, head: { stamp, slot }, deletedAt: "" };
}

export function makeDraftId(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** Undefined if it has no version yet, or was deleted. */
export function readDraft(store: Store, id: string): Draft | undefined {
  const { slots = {}, head } = store.read(DRAFT, id) ?? {};
  const history = Object.entries(slots).flatMap(([slot, { version }]) => (version ? { ...version, slot } : []));
  const shown = history.find(({ slot }) => slot === head?.slot) ?? history.at(-1);
  if (!head || !shown) return undefined;
  const isOpen = slots[shown.slot].stamp === head.stamp && head.stamp.endsWith(store.tab);
  const openRun = isOpen ? shown.source : undefined;
  return { ...shown, id, stamp: head.stamp, history, at: history.indexOf(shown), openRun };
}

/** The one that was changed last comes first. */
export function listDrafts(store: Store): Draft[] {
  const drafts = store.listIds(DRAFT).flatMap((id) => readDraft(store, id) ?? []);
  return drafts.sort((a, b) => (a.stamp < b.stamp ? 1 : -1));
}

function stampChange(store: Store, id: string): Stamp {
  return makeStamp(store, store.read(DRAFT, id)?.head.stamp);
}

/**
 * Adds a version, which with `joinsRun` replaces the one that is shown. Versions that were undone stay: the one that is
 * shown is repeated after them, so that Undo leads to it first and then back through them.
 */
export function editDraft(store: Store, id: string, version: Version, joinsRun = false): void {
  const { history = [], at = 0 } = readDraft(store, id) ?? {};
  const { slot, ...shown } = history[at] ?? {};
  if (!joinsRun && at + 1 < history.length) store.write(DRAFT, id, makeDraftRecord(shown, stampChange(store, id)));
  store.write(DRAFT, id, makeDraftRecord(version, stampChange(store, id), joinsRun ? slot : undefined));
}

/** Undoes with a step of -1, and redoes with 1. */
export function stepDraft(store: Store, id: string, step: number): void {
  const draft = readDraft(store, id);
  const slot = draft?.history[draft.at + step]?.slot;
  if (slot) store.write(DRAFT, id, { slots: {}, head: { stamp: stampChange(store, id), slot }, deletedAt: "" });
}

/** Its completions go with it. */
export function deleteDraft(store: Store, id: string): void {
  clearStrip(store, id);
  const stamp = stampChange(store, id);
  store.write(DRAFT, id, { slots: {}, head: { stamp, slot: stamp }, deletedAt: stamp });
}

/** What to merge in from a backup. It deletes nothing here, and brings back a draft that was deleted here. */
export function restoreDraft(own: DraftRecord, imported: DraftRecord): DraftRecord {
  if (Object.keys(imported.slots).length === 0) return own;
  if (Object.keys(own.slots).length > 0) return { ...imported, deletedAt: own.deletedAt };
  const stamp = formatStamp(readStampTime(pickLater(own.head, imported.head).stamp) + 1, "back");
  const slots = Object.fromEntries(Object.entries(imported.slots).map(([key, slot]) => [key, { ...slot, stamp }]));
  return { slots, head: { ...imported.head, stamp }, deletedAt: own.deletedAt };
}
