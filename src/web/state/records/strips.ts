import type { Kind, Store } from "../store.ts";
import type { Completion, StripRecord } from "./shapes.ts";
import { formatStamp, makeStamp, mergeMaps, pickLater, readStampTime, type Stamp } from "./stamps.ts";

/** A tab that has not yet heard of a completion may set the same one aside, without its techniques. */
function mergeCopies(one: Completion, other: Completion): Completion {
  const [{ techniques, ...first }, { techniques: others, ...second }] = [one, other];
  return { ...pickLater(first, second), techniques: techniques ?? others };
}

/** The completions that were found for a draft. They stay until the setter clears them or deletes the draft. */
export const STRIP: Kind<StripRecord> = {
  name: "strip",
  merge(one, other) {
    const [, clearedAt] = [one.clearedAt, other.clearedAt].sort();
    const merged = Object.entries(mergeMaps(one.completions, other.completions, mergeCopies));
    return { completions: Object.fromEntries(merged.filter(([, { stamp }]) => stamp > clearedAt)), clearedAt };
  },
};

/** A stamp that is later than all of the strip's. */
export function stampStrip(store: Store, id: string): Stamp {
  const { completions = {}, clearedAt = "" } = store.read(STRIP, id) ?? {};
  const stamps = [clearedAt, ...Object.values(completions).map(({ stamp }) => stamp)];
  return makeStamp(store, stamps.sort().at(-1) || undefined);
}

/** Those of the latest search come first, in the order in which they were found. */
export function listCompletions(store: Store, id: string): (Completion & { readonly key: string })[] {
  const entries = Object.entries(store.read(STRIP, id)?.completions ?? {});
  const isBefore = (a: Completion, b: Completion): boolean =>
    a.search === b.search ? a.stamp < b.stamp : a.search > b.search;
  return entries.map(([key, one]) => ({ ...one, key })).sort((a, b) => (isBefore(a, b) ? -1 : 1));
}

export function addCompletion(store: Store, id: string, key: string, found: Omit<Completion, "stamp">): void {
  store.write(STRIP, id, { completions: { [key]: { ...found, stamp: stampStrip(store, id) } }, clearedAt: "" });
}

export function clearStrip(store: Store, id: string): void {
  if (store.read(STRIP, id)) store.write(STRIP, id, { completions: {}, clearedAt: stampStrip(store, id) });
}

/** What to merge in from a backup. It clears nothing here, and brings back what was cleared here. */
export function restoreStrip({ clearedAt }: StripRecord, imported: StripRecord): StripRecord {
  const revive = (one: Completion): Completion =>
    one.stamp > clearedAt ? one : { ...one, stamp: formatStamp(readStampTime(clearedAt) + 1, "back") };
  const entries = Object.entries(imported.completions).map(([key, one]) => [key, revive(one)]);
  return { completions: Object.fromEntries(entries), clearedAt };
}
