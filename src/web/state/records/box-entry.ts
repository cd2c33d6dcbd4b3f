import type { Color, Presses } from "../../../families/morajai/types.ts";
import type { Kind } from "../store.ts";

/** The box in "Solve my box". It is one record with its presses, so that no tab can pair them with another box. */
export interface BoxEntry {
  /** The room that it was picked from. */
  readonly name?: string;
  readonly tiles: readonly Color[];
  /** Null where no colour has been entered. */
  readonly goals: readonly (Color | null)[];
  /** How far the player has followed a solution. It is kept because their real box stays half pressed. */
  readonly guide?: { readonly solution: Presses; readonly done: number };
}

export const BOX_ENTRY: Kind<BoxEntry> = { name: "box entry" };

export const EMPTY_BOX_ENTRY: BoxEntry = { tiles: Array(9).fill("gray"), goals: Array(4).fill(null) };
