import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Kind, Store } from "../store.ts";
import {
  formatStamp,
  isFromTab,
  makeStamp,
  mergeMaps,
  pickLater,
  readStampTime,
  type Stamp,
  type Stamped,
} from "./stamps.ts";

export const SOURCES = ["typing", "erasing", "name", "author", "generator"] as const;

/** One state of a draft. */
export interface Version {
  /** The last puzzle that could be read. */
  readonly puzzle: Puzzle;
  /** The text as it was typed, which may have an error. */
  readonly text?: string;
  /** What made it last. A run of keystrokes is one version. */
  readonly source?: (typeof SOURCES)[number];
}

/** A version, or without one the trace of a version that was undone and then replaced. */
interface Slot extends Stamped {
  readonly version?: Version;
}

/** A draft is its undo history. Two copies merge as the union of their versions, in the order in which they began. */
export interface DraftRecord {
  readonly slots: Readonly<Record<Stamp, Slot>>;
  /** The version that is shown. Its stamp is that of the latest change. */
  readonly head: Stamped & { readonly slot: Stamp };
  /** The versions up to this stamp were deleted from the shelf. */
  readonly deletedAt: Stamp;
}

export interface Draft extends Version, Stamped {
  readonly id: string;
  /** The versions that Undo and Redo lead to. */
  readonly previous?: Version;
  readonly next?: Version;
}

/** The history is cut to this many versions, and to this much JSON once it has the least number. */
const [MIN_VERSIONS, MAX_VERSIONS, MAX_HISTORY_LENGTH] = [10, 100, 100_000];

function trimHistory(slots: DraftRecord["slots"], deletedAt: Stamp): DraftRecord["slots"] {
  const kept: [Stamp, Slot][] = [];
  let [versions, length] = [0, 0];
  for (const [key, slot] of Object.entries(slots).reverse()) {
    if (versions >= MAX_VERSIONS || (versions >= MIN_VERSIONS && length > MAX_HISTORY_LENGTH)) break;
    if (slot.stamp <= deletedAt) continue;
    kept.unshift([key, slot]);
    versions += slot.version ? 1 : 0;
    length += JSON.stringify(slot).length;
  }
  return Object.fromEntries(kept);
}

export const DRAFT: Kind<DraftRecord> = {
  name: "shelf",
  merge(one, other) {
    const [, deletedAt] = [one.deletedAt, other.deletedAt].sort();
    const slots = trimHistory(mergeMaps(one.slots, other.slots, pickLater), deletedAt);
    return { slots, head: pickLater(one.head, other.head), deletedAt };
  },
};

/** A record with one version, or the change that adds it. */
export function makeDraftRecord(version: Version, stamp: Stamp, slot: Stamp = stamp): DraftRecord {
  return { slots: { [slot]: { stamp, version } }, head: { stamp, slot }, deletedAt: "" };
}

/** A draft's history, the place in it of the version that is shown, and a stamp for the next change. */
function openHistory(store: Store, id: string): { record?: DraftRecord; keys: Stamp[]; at: number; stamp: Stamp } {
  const record = store.read(DRAFT, id);
  const keys = Object.keys(record?.slots ?? {}).filter((key) => record?.slots[key].version);
  const at = record && keys.includes(record.head.slot) ? keys.indexOf(record.head.slot) : keys.length - 1;
  return { record, keys, at, stamp: makeStamp(store, record?.head.stamp) };
}

export function makeDraftId(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** Undefined if it has no version yet, or was deleted. */
export function readDraft(store: Store, id: string): Draft | undefined {
  const { record, keys, at } = openHistory(store, id);
  const [previous, version, next] = [at - 1, at, at + 1].map((k) => record?.slots[keys[k]]?.version);
  return record && version && { ...version, id, stamp: record.head.stamp, previous, next };
}

/** The one that was changed last comes first. */
export function listDrafts(store: Store): Draft[] {
  const drafts = store.listIds(DRAFT).flatMap((id) => readDraft(store, id) ?? []);
  return drafts.sort((a, b) => (a.stamp < b.stamp ? 1 : -1));
}

/** What made the version that is shown, if making it was the last thing done to the draft, and by this tab. */
export function findOpenRun(store: Store, id: string): Version["source"] {
  const { record, keys, at } = openHistory(store, id);
  const slot = record?.slots[keys[at]];
  return slot && slot.stamp === record.head.stamp && isFromTab(slot.stamp, store) ? slot.version?.source : undefined;
}

/** Adds a version in the place of those that were undone. With `joinsRun`, it also replaces the one that is shown. */
export function editDraft(store: Store, id: string, version: Version, joinsRun = false): void {
  const { keys, at, stamp } = openHistory(store, id);
  const change = makeDraftRecord(version, stamp, joinsRun ? keys[at] : stamp);
  const dropped = Object.fromEntries(keys.slice(at + 1).map((key) => [key, { stamp }]));
  store.write(DRAFT, id, { ...change, slots: { ...dropped, ...change.slots } });
}

/** Undoes with a step of -1, and redoes with 1. */
export function stepDraft(store: Store, id: string, step: -1 | 1): void {
  const { keys, at, stamp } = openHistory(store, id);
  if (keys[at + step]) store.write(DRAFT, id, { slots: {}, head: { stamp, slot: keys[at + step] }, deletedAt: "" });
}

/** What to merge in from a backup. It deletes nothing here, and brings back a draft that was deleted here. */
export function restoreDraft(own: DraftRecord, imported: DraftRecord): DraftRecord {
  if (Object.keys(imported.slots).length === 0) return own;
  if (Object.keys(own.slots).length > 0) return { ...imported, deletedAt: own.deletedAt };
  const stamp = formatStamp(readStampTime(pickLater(own.head, imported.head).stamp) + 1, "back");
  const slots = Object.fromEntries(Object.entries(imported.slots).map(([key, slot]) => [key, { ...slot, stamp }]));
  return { slots, head: { ...imported.head, stamp }, deletedAt: own.deletedAt };
}

export function deleteDraft(store: Store, id: string): void {
  const { stamp } = openHistory(store, id);
  store.write(DRAFT, id, { slots: {}, head: { stamp, slot: stamp }, deletedAt: stamp });
}
