import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Playable } from "../../families/playable.ts";
import type { Notes } from "../../families/view.ts";
import type { Totals, Turn } from "./shapes.ts";
import type { Stamp } from "./stamps.ts";

// What each turn of a game's log does to its position.

/** All that dropping a trial takes back. */
interface Board {
  readonly state: unknown;
  readonly notes: Notes;
  /** The moves since the board last looked as it does at the start. */
  readonly moves: readonly unknown[];
}

/** A trial is a run of turns that the player will keep or drop as a whole. */
interface Trial {
  /** That of the turn which began it. */
  readonly stamp: Stamp;
  /** The board without it. */
  readonly before: Board;
}

export interface Position extends Board {
  readonly isWon: boolean;
  /** The open trials, the outermost first. */
  readonly trials: readonly Trial[];
  /** The trials that were kept. */
  readonly kept: readonly Stamp[];
  /** The last turn that changed something. */
  readonly last?: { readonly stamp: Stamp; readonly turn: Turn };
  /** The totals when this attempt began. Only a restart after a win begins a new one. */
  readonly since: Totals;
  /** The totals at the win. */
  readonly until?: Totals;
  /** The rules refused a turn that was saved. */
  readonly hasBadTurn?: boolean;
}

export interface Rules {
  readonly puzzle: Puzzle;
  readonly play: Playable["play"];
}

/** A turn that writes on the board. */
type Change = Extract<Turn, { move: unknown } | { pencil: unknown } | { notes: unknown }>;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function startPosition({ puzzle, play }: Rules): Position {
  const state = play.start(puzzle);
  const isWon = play.isFinished(puzzle, state);
  return { state, notes: {}, moves: [], isWon, trials: [], kept: [], since: { seconds: 0, hints: 0 } };
}

/** The same board if the change does nothing. */
function changeBoard({ puzzle, play }: Rules, board: Board, change: Change): Board {
  if (!("move" in change)) {
    const marks = Object.entries("notes" in change ? change.notes : { ...board.notes, ...change.pencil });
    const notes = Object.fromEntries(marks.filter(([, mark]) => mark));
    return isSame(notes, board.notes) ? board : { state: board.state, notes, moves: board.moves };
  }
  const state = play.move(puzzle, board.state, change.move);
  if (isSame(state, board.state)) return board;
  return { state, notes: board.notes, moves: isSame(state, play.start(puzzle)) ? [] : [...board.moves, change.move] };
}

/**
 * A change belongs to the trial that its own tab showed, whatever another tab did meanwhile. So it outlasts a trial that
 * its tab had not heard of, and it goes with its own trial even if that was dropped a moment earlier.
 */
function applyChange(rules: Rules, position: Position, change: Change): Position {
  const own = "trial" in change ? change.trial : undefined;
  if (own && !position.kept.includes(own) && !position.trials.some(({ stamp }) => stamp === own)) return position;
  const board = changeBoard(rules, position, change);
  if (board === position) return position;
  const trials = position.trials.map(({ stamp, before }) => ({
    stamp,
    before: own && stamp <= own ? before : changeBoard(rules, before, change),
  }));
  return { ...position, ...board, trials };
}

/** The position but for `last` and the win. */
function advance(rules: Rules, position: Position, stamp: Stamp, turn: Exclude<Turn, { restart: unknown }>): Position {
  const { state, notes, moves, trials, kept } = position;
  if ("begin" in turn) return { ...position, trials: [...trials, { stamp, before: { state, notes, moves } }] };
  if (!("keep" in turn || "drop" in turn)) return applyChange(rules, position, turn);
  const at = trials.findIndex((trial) => trial.stamp === ("keep" in turn ? turn.keep : turn.drop));
  if (at < 0) return position;
  if ("keep" in turn) return { ...position, trials: trials.toSpliced(at, 1), kept: [...kept, turn.keep] };
  // The trials inside a dropped one go with it.
  return {
    ...position,
    ...trials[at].before,
    trials: trials.slice(0, at),
    kept: kept.filter((one) => one < turn.drop),
  };
}

/** The same position if the turn changes nothing. A win keeps every open trial, and a won board takes only a restart. */
export function applyTurn(rules: Rules, before: Position, stamp: Stamp, turn: Turn): Position {
  const last = { stamp, turn };
  if ("restart" in turn) return { ...startPosition(rules), last, since: before.isWon ? turn.restart : before.since };
  const after = before.isWon ? before : advance(rules, before, stamp, turn);
  if (after === before) return before;
  if (!rules.play.isFinished(rules.puzzle, after.state)) return { ...after, last };
  return { ...after, last, isWon: true, trials: [], until: "totals" in turn ? turn.totals : undefined };
}
