import type { Color, Presses } from "../../../families/morajai/types.ts";
import type { Kind } from "../store.ts";

export interface EnteredBox {
  /** The room that it was picked from. */
  readonly name?: string;
  readonly tiles: readonly Color[];
  /** Null where no colour has been entered. */
  readonly goals: readonly (Color | null)[];
}

/** The box in "Solve my box". It is one record with its presses, so that no tab can pair them with another box. */
export interface BoxEntry extends EnteredBox {
  /** How far the player has followed a solution. It is kept because their real box stays half pressed. */
  readonly guide?: { readonly solution: Presses; readonly done: number };
  /** What Undo and Redo lead to, in the order in which it was entered. */
  readonly earlier?: readonly EnteredBox[];
  readonly later?: readonly EnteredBox[];
}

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
