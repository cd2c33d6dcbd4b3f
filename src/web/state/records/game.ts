import type { Play } from "../../../core/contract/family.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { formatDay } from "../../../core/days.ts";
import { familyNamed } from "../../../registry.ts";
import type { Notes } from "../../families/view.ts";
import type { Store } from "../store.ts";
import { EMPTY_LEGACY_GAME, EMPTY_LOG, GAME_LOG, type History, LEGACY_GAME, readHistory } from "./game-log.ts";
import { identifyPuzzle } from "./identity.ts";
import type { Action, Totals, Turn } from "./shapes.ts";
import { FIRST_STAMP, makeStamp, type Stamp } from "./stamps.ts";

export interface Position {
  readonly state: unknown;
  readonly notes: Notes;
  /** The moves since the board last looked as it does at the start. */
  readonly moves: readonly unknown[];
  readonly isWon: boolean;
  /** The last turn that changed something. */
  readonly last?: { readonly stamp: Stamp; readonly isRestart: boolean };
  /** The totals when this attempt began. Only a restart after a win begins a new one. */
  readonly since: Totals;
  /** The totals at the win. */
  readonly until?: Totals;
  /** The rules refused a turn that was saved. */
  readonly hasBadTurn?: boolean;
}

/** Less than a second, since timers are not exact. */
const MIN_TICK_MILLISECONDS = 900;

/** Makes room in the storage. Results stay: those of version 0.2 need to know which puzzles it had opened. */
export function removeGames(store: Store): void {
  for (const id of store.listIds(GAME_LOG)) store.remove(GAME_LOG, id);
  for (const id of store.listIds(LEGACY_GAME)) store.write(LEGACY_GAME, id, EMPTY_LEGACY_GAME);
}

/** A game of any family. It holds no state of its own: it replays the stored log, and adds actions to it. */
export class Game {
  readonly #store: Store;
  readonly #puzzle: Puzzle;
  readonly #play: Play<Puzzle, unknown, unknown>;
  readonly #start: Position;
  #replayed?: { made: string; position: Position };

  /** Without `detectsWin`, the game never ends, so it does not give away whether the board is right. */
  constructor(store: Store, puzzle: Puzzle, detectsWin = true) {
    const { play } = familyNamed(puzzle.family);
    [this.#store, this.#puzzle, this.#play] = [store, puzzle, detectsWin ? play : { ...play, isFinished: () => false }];
    const state = this.#play.start(puzzle);
    const isWon = this.#play.isFinished(puzzle, state);
    this.#start = { state, notes: {}, moves: [], isWon, since: { seconds: 0, hints: 0 } };
  }

  /** The same object until a turn is made or undone. */
  get position(): Position {
    const { made, turns } = this.#history;
    if (this.#replayed?.made === `${made}`) return this.#replayed.position;
    let position = this.#start;
    for (const stamp of made) {
      try {
        position = this.#applyTurn(position, stamp, turns.get(stamp) as Turn);
      } catch {
        position = { ...position, hasBadTurn: true };
      }
    }
    this.#replayed = { made: `${made}`, position };
    return position;
  }

  /** The seconds and hints of this attempt. */
  get tally(): Totals {
    const { since, until = this.#history.totals } = this.position;
    return { seconds: Math.max(0, until.seconds - since.seconds), hints: Math.max(0, until.hints - since.hints) };
  }

  /** Whether some of what was saved could not be read. */
  get isDamaged(): boolean {
    const [store, { id, legacyId }] = [this.#store, identifyPuzzle(this.#puzzle)];
    return this.position.hasBadTurn || store.wasDamaged(GAME_LOG, id) || store.wasDamaged(LEGACY_GAME, legacyId);
  }

  /** Where moves are final, only a restart can be undone. */
  get canUndo(): boolean {
    const { last, isWon } = this.position;
    return last !== undefined && (last.isRestart || !(isWon || this.#play.isFinal?.(this.#puzzle)));
  }

  get canRedo(): boolean {
    return this.#history.undone.length > 0 && !this.position.isWon && !this.#play.isFinal?.(this.#puzzle);
  }

  /** Whether the board has been played on since it last started. */
  get canRestart(): boolean {
    return this.position.last?.isRestart === false;
  }

  /** Returns whether the move changed anything. */
  move(move: unknown): boolean {
    const next = this.#applyTurn(this.position, FIRST_STAMP, { move });
    if (next === this.position) return false;
    this.#append(next.isWon ? { move, totals: this.#history.totals } : { move });
    return true;
  }

  /** Sets the pencil marks of some cells. An empty mark rubs one out. */
  pencil(pencil: Notes): void {
    if (this.#applyTurn(this.position, FIRST_STAMP, { pencil }) !== this.position) this.#append({ pencil });
  }

  undo(): void {
    const { last } = this.position;
    if (last && this.canUndo) this.#append({ undo: last.stamp });
  }

  redo(): void {
    const { undone } = this.#history;
    if (this.canRedo) this.#append({ redo: undone[undone.length - 1] });
  }

  restart(): void {
    if (this.canRestart) this.#append({ restart: this.#history.totals });
  }

  /** A position's hint counts once, however often it is asked for. */
  countHint(): void {
    const hint = this.position.last?.stamp ?? FIRST_STAMP;
    if (!this.#history.hinted.has(hint)) this.#append({ hint });
  }

  /** Counts a second of play. */
  tick(): void {
    const [{ id }, now] = [identifyPuzzle(this.#puzzle), Date.now()];
    const { seconds, tickedAt } = this.#store.read(GAME_LOG, id) ?? EMPTY_LOG;
    if (this.position.isWon || Math.abs(now - tickedAt) < MIN_TICK_MILLISECONDS) return;
    this.#store.write(GAME_LOG, id, { actions: {}, seconds: seconds + 1, tickedAt: now, begunOn: formatDay() });
  }

  get #history(): History {
    const { id, legacyId } = identifyPuzzle(this.#puzzle);
    return readHistory(this.#store.read(GAME_LOG, id), this.#store.read(LEGACY_GAME, legacyId));
  }

  #append(action: Action): void {
    const { id } = identifyPuzzle(this.#puzzle);
    const stamp = makeStamp(this.#store, this.#history.latest);
    this.#store.write(GAME_LOG, id, { ...EMPTY_LOG, actions: { [stamp]: action }, begunOn: formatDay() });
  }

  /** The same position if the turn changes nothing. A won board takes only a restart. */
  #applyTurn(before: Position, stamp: Stamp, turn: Turn): Position {
    const last = { stamp, isRestart: "restart" in turn };
    if ("restart" in turn) return { ...this.#start, last, since: before.isWon ? turn.restart : before.since };
    if (before.isWon) return before;
    if (!("move" in turn)) {
      const marks = Object.entries("notes" in turn ? turn.notes : { ...before.notes, ...turn.pencil });
      const notes = Object.fromEntries(marks.filter(([, mark]) => mark));
      return JSON.stringify(notes) === JSON.stringify(before.notes) ? before : { ...before, last, notes };
    }
    const state = this.#play.move(this.#puzzle, before.state, turn.move);
    const text = JSON.stringify(state);
    if (text === JSON.stringify(before.state)) return before;
    const moves = text === JSON.stringify(this.#start.state) ? [] : [...before.moves, turn.move];
    const isWon = this.#play.isFinished(this.#puzzle, state);
    return { ...before, last, state, moves, isWon, until: isWon ? turn.totals : undefined };
  }
}
