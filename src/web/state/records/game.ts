import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { PLAYABLE } from "../../families/playable.ts";
import type { Notes } from "../../families/view.ts";
import type { Store } from "../store.ts";
import { readToday } from "./clock.ts";
import { EMPTY_LEGACY_GAME, EMPTY_LOG, GAME_LOG, type History, LEGACY_GAME, readHistory } from "./game-log.ts";
import { identifyPuzzle } from "./identity.ts";
import { applyTurn, type Position, type Rules, startPosition } from "./position.ts";
import type { Action, Totals, Turn } from "./shapes.ts";
import { FIRST_STAMP, makeStamp, type Stamp } from "./stamps.ts";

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
  readonly #rules: Rules;
  #replayed?: { made: string; position: Position };

  /** Without `detectsWin`, the game never ends, so it does not give away whether the board is right. */
  constructor(store: Store, puzzle: Puzzle, detectsWin = true) {
    const { play } = PLAYABLE[puzzle.family];
    this.#store = store;
    this.#rules = { puzzle, play: detectsWin ? play : { ...play, isFinished: () => false } };
  }

  /** The same object until a turn is made or undone. */
  get position(): Position {
    const { made, turns } = this.#history;
    if (this.#replayed?.made === `${made}`) return this.#replayed.position;
    let position = startPosition(this.#rules);
    for (const stamp of made) {
      try {
        position = applyTurn(this.#rules, position, stamp, turns.get(stamp) as Turn);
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
    const [store, { id, legacyId }] = [this.#store, identifyPuzzle(this.#rules.puzzle)];
    return this.position.hasBadTurn || store.wasDamaged(GAME_LOG, id) || store.wasDamaged(LEGACY_GAME, legacyId);
  }

  /** Whether moves may not be taken back, as in Mental play. Such a game has no trials. */
  get isFinal(): boolean {
    return this.#rules.play.isFinal?.(this.#rules.puzzle) ?? false;
  }

  /** Where moves are final, only a restart can be undone. */
  get canUndo(): boolean {
    const { last, isWon } = this.position;
    return last !== undefined && ("restart" in last.turn || !(isWon || this.isFinal));
  }

  get canRedo(): boolean {
    return this.#history.undone.length > 0 && !this.position.isWon && !this.isFinal;
  }

  /** Whether the board has been played on since it last started. */
  get canRestart(): boolean {
    const { last } = this.position;
    return last !== undefined && !("restart" in last.turn);
  }

  /** Returns whether the move changed anything. */
  move(move: unknown): boolean {
    const turn = { move, trial: this.#trial };
    const next = this.#foresee(turn);
    if (next) this.#append(next.isWon ? { ...turn, totals: this.#history.totals } : turn);
    return next !== undefined;
  }

  /** Sets the pencil marks of some cells. An empty mark rubs one out. */
  pencil(pencil: Notes): void {
    const turn = { pencil, trial: this.#trial };
    if (this.#foresee(turn)) this.#append(turn);
  }

  /** Begins a trial, inside any that are open. */
  beginTrial(): void {
    if (!this.isFinal && !this.position.isWon) this.#append({ begin: "trial" });
  }

  /** Ends the innermost trial, and leaves the board as it is. */
  keepTrial(): void {
    if (this.#trial) this.#append({ keep: this.#trial });
  }

  /** Ends the innermost trial, and takes back all that was played in it. */
  dropTrial(): void {
    if (this.#trial) this.#append({ drop: this.#trial });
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
    const [{ id }, now] = [identifyPuzzle(this.#rules.puzzle), Date.now()];
    const { seconds, tickedAt } = this.#store.read(GAME_LOG, id) ?? EMPTY_LOG;
    if (this.position.isWon || Math.abs(now - tickedAt) < MIN_TICK_MILLISECONDS) return;
    this.#store.write(GAME_LOG, id, {
      actions: {},
      seconds: seconds + 1,
      tickedAt: now,
      begunOn: readToday(this.#store),
    });
  }

  get #history(): History {
    const { id, legacyId } = identifyPuzzle(this.#rules.puzzle);
    return readHistory(this.#store.read(GAME_LOG, id), this.#store.read(LEGACY_GAME, legacyId));
  }

  /** The innermost open trial. */
  get #trial(): Stamp | undefined {
    return this.position.trials.at(-1)?.stamp;
  }

  /** The position after a turn, if that changes anything. */
  #foresee(turn: Turn): Position | undefined {
    const next = applyTurn(this.#rules, this.position, FIRST_STAMP, turn);
    return next === this.position ? undefined : next;
  }

  #append(action: Action): void {
    const { id } = identifyPuzzle(this.#rules.puzzle);
    const stamp = makeStamp(this.#store, this.#history.latest);
    this.#store.write(GAME_LOG, id, { ...EMPTY_LOG, actions: { [stamp]: action }, begunOn: readToday(this.#store) });
  }
}
