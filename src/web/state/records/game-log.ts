import type { Notes } from "../../families/view.ts";
import type { Kind } from "../store.ts";
import { FIRST_STAMP, formatStamp, mergeMaps, readStampTime, type Stamp } from "./stamps.ts";

// A game is saved as a log of actions that only grows. Two copies merge as the union of their actions, in the order of
// their stamps, so no tab can erase another's move.

/** The seconds played and the hints taken, over all attempts at a puzzle. */
export interface Totals {
  readonly seconds: number;
  readonly hints: number;
}

/** An action that can be undone. */
export type Turn =
  /** The winning move has the totals. */
  | { readonly move: unknown; readonly totals?: Totals }
  /** The pencil marks that change. An empty one is rubbed out. */
  | { readonly pencil: Notes }
  /** All the pencil marks, as version 0.2 saved them. */
  | { readonly notes: Notes }
  | { readonly restart: Totals };

export type Action =
  | Turn
  | { readonly undo: Stamp }
  | { readonly redo: Stamp }
  /** A hint for the position after this turn. */
  | { readonly hint: Stamp }
  /** Two games that were played apart. They are laid end to end, with a restart between them. */
  | { readonly join: readonly [earlier: readonly Stamp[], later: readonly Stamp[]] };

export interface GameLog {
  readonly actions: Readonly<Record<Stamp, Action>>;
  readonly seconds: number;
  /** When the last second was counted, so that two windows in view do not each count it. */
  readonly tickedAt: number;
  /** The day on which the board was first played. */
  readonly begunOn?: string;
}

/** A game as version 0.2 saved it. The turns from `done` on have been undone. A log continues from it. */
export interface LegacyGame extends Totals {
  readonly turns: readonly Turn[];
  readonly done: number;
}

export const EMPTY_LOG: GameLog = { actions: {}, seconds: 0, tickedAt: 0 };
export const EMPTY_LEGACY_GAME: LegacyGame = { turns: [], done: 0, seconds: 0, hints: 0 };

export const GAME_LOG: Kind<GameLog> = {
  name: "moves",
  merge: (one, other) => ({
    actions: mergeMaps(one.actions, other.actions, (action) => action),
    seconds: Math.max(one.seconds, other.seconds),
    tickedAt: Math.max(one.tickedAt, other.tickedAt),
    begunOn: [one.begunOn, other.begunOn].sort()[0],
  }),
};

export const LEGACY_GAME: Kind<LegacyGame> = { name: "game" };

export interface History {
  readonly turns: ReadonlyMap<Stamp, Turn>;
  /** The turns that stand, in order. */
  readonly made: readonly Stamp[];
  /** The last of these is the next to redo. */
  readonly undone: readonly Stamp[];
  /** The turns after which a hint was taken. */
  readonly hinted: ReadonlySet<Stamp>;
}

export function findLatestStamp({ actions }: GameLog): Stamp {
  return Object.keys(actions).sort().at(-1) ?? FIRST_STAMP;
}

export function readHistory({ actions }: GameLog, legacy: LegacyGame = EMPTY_LEGACY_GAME): History {
  const turns = new Map<Stamp, Turn>(legacy.turns.map((turn, k) => [`legacy ${k}`, turn]));
  let [made, undone] = [[...turns.keys()].slice(0, legacy.done), [...turns.keys()].slice(legacy.done).reverse()];
  const hinted = new Set<Stamp>();
  for (const stamp of Object.keys(actions).sort()) {
    const action = actions[stamp];
    if ("hint" in action) hinted.add(action.hint);
    else if ("undo" in action) {
      if (made.includes(action.undo)) undone.push(...made.splice(made.indexOf(action.undo), 1));
    } else if ("redo" in action) {
      if (turns.has(action.redo) && !made.includes(action.redo)) made.push(action.redo);
      undone = undone.filter((other) => other !== action.redo);
    } else if ("join" in action) {
      const inherited = made.filter((other) => !(other in actions));
      turns.set(stamp, { restart: { seconds: 0, hints: 0 } });
      made = [...inherited, ...action.join[0], stamp, ...action.join[1]].filter((other) => turns.has(other));
      undone = [];
    } else {
      turns.set(stamp, action);
      made.push(stamp);
      undone = [];
    }
  }
  return { turns, made, undone, hinted };
}

/**
 * Merges a log from another browser. If each has turns that the other lacks, mixing them would give a position that
 * nobody played. So the one that was played last is shown, and Undo leads back to the other.
 */
export function joinLogs(one: GameLog, other: GameLog): GameLog {
  const [earlier, later] = findLatestStamp(one) < findLatestStamp(other) ? [one, other] : [other, one];
  const [first, second] = [earlier, later].map((log) => readHistory(log).made);
  const actions = { ...one.actions, ...other.actions };
  if (first.some((stamp) => !(stamp in later.actions)) && second.some((stamp) => !(stamp in earlier.actions))) {
    actions[formatStamp(readStampTime(findLatestStamp(later)) + 1, "join")] = { join: [first, second] };
  }
  return { ...other, actions };
}
