import type { Kind } from "../store.ts";
import type { GameLog, LegacyGame, Totals, Turn } from "./shapes.ts";
import { FIRST_STAMP, formatStamp, mergeMaps, readStampTime, type Stamp } from "./stamps.ts";

// A game is saved as a log of actions that only grows. Two copies merge as the union of their actions, in the order of
// their stamps, so no tab can erase another's move.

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
  /** The turns that stand, in order. One that two joined games share is listed in each. */
  readonly made: readonly Stamp[];
  /** The last of these is the next to redo. */
  readonly undone: readonly Stamp[];
  /** The turns after which a hint was taken. */
  readonly hinted: ReadonlySet<Stamp>;
  readonly totals: Totals;
  /** The stamp of the last action. */
  readonly latest: Stamp;
}

export function readHistory({ actions, seconds }: GameLog = EMPTY_LOG, legacy = EMPTY_LEGACY_GAME): History {
  const turns = new Map<Stamp, Turn>(legacy.turns.map((turn, k) => [`legacy ${k}`, { ...turn, totals: legacy }]));
  let [made, undone] = [[...turns.keys()].slice(0, legacy.done), [...turns.keys()].slice(legacy.done).reverse()];
  const hinted = new Set<Stamp>();
  const stamps = Object.keys(actions).sort();
  for (const stamp of stamps) {
    const action = actions[stamp];
    if ("hint" in action) hinted.add(action.hint);
    else if ("undo" in action) {
      if (made.includes(action.undo)) undone.push(...made.splice(made.lastIndexOf(action.undo), 1));
    } else if ("redo" in action) {
      const lastJoin = made.findLastIndex((other) => other in actions && "join" in actions[other]);
      if (turns.has(action.redo) && !made.includes(action.redo, Math.max(0, lastJoin))) made.push(action.redo);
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
  const totals = { seconds: legacy.seconds + seconds, hints: legacy.hints + hinted.size };
  return { turns, made, undone, hinted, totals, latest: stamps.at(-1) ?? FIRST_STAMP };
}

/**
 * Merges a log from another browser. If each has turns that the other lacks, mixing them would give a position that
 * nobody played. So the one that was played last is shown, and Undo leads back to the other.
 */
export function joinLogs(one: GameLog, other: GameLog): GameLog {
  const [earlier, later] = [readHistory(one), readHistory(other)].sort((a, b) => (a.latest < b.latest ? -1 : 1));
  const actions = { ...one.actions, ...other.actions };
  if (earlier.made.some((stamp) => !later.turns.has(stamp)) && later.made.some((stamp) => !earlier.turns.has(stamp)))
    actions[formatStamp(readStampTime(later.latest) + 1, "join")] = { join: [[...earlier.made], [...later.made]] };
  return { ...other, actions };
}
