import type { Kind } from "../store.ts";
import type { BoxEntry, EnteredBox } from "./shapes.ts";

export const BOX_ENTRY: Kind<BoxEntry> = { name: "box entry" };

export const EMPTY_BOX: EnteredBox = { tiles: Array(9).fill("gray"), goals: Array(4).fill(null) };

const MAX_EARLIER_BOXES = 200;

/** Shows another box. Undo leads back through all the others, even those that were undone, but skips a run of rooms. */
export function enterBox(entry: BoxEntry, box: EnteredBox): BoxEntry {
  const { guide, earlier = [], later = [], ...shown } = entry;
  if (JSON.stringify(box) === JSON.stringify(shown)) return entry;
  const left = shown.name && box.name ? later : later.length > 0 ? [shown, ...later, shown] : [shown];
  return { ...box, earlier: [...earlier, ...left].slice(-MAX_EARLIER_BOXES) };
}

/** Undoes with a step of -1, and redoes with 1. */
export function stepBox({ guide, earlier = [], later = [], ...shown }: BoxEntry, step: number): BoxEntry {
  const [all, at] = [[...earlier, shown, ...later], earlier.length + step];
  return { ...all[at], earlier: all.slice(0, at), later: all.slice(at + 1) };
}
