import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { withoutFields } from "../../core/contract/claims.ts";
import { makeFingerprint } from "../../core/contract/grade.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import type { Notes } from "../families/view.ts";
import { removeSpoilers } from "./link.ts";
import { keep, recall } from "./storage.ts";

type Turn = { readonly move: unknown } | { readonly notes: Notes };

/** A game is saved as its turns. Those from `done` on have been undone. */
interface Saved {
  readonly turns: readonly Turn[];
  readonly done: number;
  readonly seconds: number;
  readonly hints: number;
}

interface Position {
  readonly state: unknown;
  readonly notes: Notes;
}

export interface Game extends Position, Pick<Saved, "seconds" | "hints"> {
  /** Since the board last looked as it does at the start. */
  readonly moves: readonly unknown[];
  readonly isWon: boolean;
  /** Something that the player should know. */
  readonly remark?: string;
  move(move: unknown): void;
  note(notes: Notes): void;
  /** Each is missing while it cannot be done. */
  readonly undo?: () => void;
  readonly redo?: () => void;
  readonly restart?: () => void;
  countHint(): void;
}

const FRESH: Saved = { turns: [], done: 0, seconds: 0, hints: 0 };

function nameSavedGame(puzzle: Puzzle): string {
  return `game ${makeFingerprint("game", JSON.stringify(withoutFields(removeSpoilers(puzzle), ["name", "author"])))}`;
}

export function isBegun(puzzle: Puzzle): boolean {
  return Boolean(recall<Saved>(nameSavedGame(puzzle)).value?.done);
}

function after(puzzle: Puzzle, position: Position, turn: Turn): Position {
  return "move" in turn
    ? { ...position, state: familyNamed(puzzle.family).play.move(puzzle, position.state, turn.move) }
    : { ...position, notes: turn.notes };
}

/** The game with the position before and after each of its turns. */
function openGame(
  puzzle: Puzzle,
  name: string | undefined,
): Saved & { positions: readonly Position[]; remark?: string } {
  const start: Position = { state: familyNamed(puzzle.family).play.start(puzzle), notes: {} };
  const { value: saved = FRESH, isDamaged } = name ? recall<Saved>(name) : {};
  const damaged = {
    ...FRESH,
    positions: [start],
    remark: "Your saved progress on this puzzle was damaged, so it starts afresh.",
  };
  try {
    const positions = [start];
    for (const turn of saved.turns) positions.push(after(puzzle, positions[positions.length - 1], turn));
    return isDamaged || !positions[saved.done] ? damaged : { ...saved, positions };
  } catch {
    return damaged;
  }
}

/** A game of any family. Unless `isKept` is false, it survives a reload. The clock runs while the page is in view. */
export function useGame(puzzle: Puzzle, isKept: boolean): Game {
  const { play } = familyNamed(puzzle.family);
  const name = useMemo(() => (isKept ? nameSavedGame(puzzle) : undefined), []);
  const [game, setGame] = useState(() => openGame(puzzle, name));
  const latest = useRef(game);
  const update = (change: Partial<typeof game>): void => {
    const next = { ...latest.current, ...change };
    const { turns, done, seconds, hints } = next;
    const isSaved = !name || keep(name, { turns, done, seconds, hints } satisfies Saved);
    latest.current = isSaved ? next : { ...next, remark: "This browser does not let the page save your progress." };
    setGame(latest.current);
  };
  const position = game.positions[game.done];
  const isWon = play.isFinished(puzzle, position.state);
  useEffect(() => {
    const clock = setInterval(() => isWon || document.hidden || update({ seconds: latest.current.seconds + 1 }), 1000);
    return () => clearInterval(clock);
  }, [isWon]);

  const take = (turn: Turn): void => {
    const { turns, positions, done } = latest.current;
    const next = after(puzzle, positions[done], turn);
    if (JSON.stringify(next) === JSON.stringify(positions[done])) update({ remark: "That changes nothing." });
    else
      update({
        turns: [...turns.slice(0, done), turn],
        positions: [...positions.slice(0, done + 1), next],
        done: done + 1,
        remark: undefined,
      });
  };
  const start = JSON.stringify(game.positions[0].state);
  const lastAtStart = useMemo(
    () => game.positions.findLastIndex(({ state }, k) => k <= game.done && JSON.stringify(state) === start),
    [position],
  );
  const goTo = (done: number): (() => void) | undefined =>
    game.positions[done] && !isWon && !play.isFinal?.(puzzle) ? () => update({ done, remark: undefined }) : undefined;
  return {
    ...position,
    seconds: game.seconds,
    hints: game.hints,
    remark: game.remark,
    moves: game.turns.slice(lastAtStart, game.done).flatMap((turn) => ("move" in turn ? [turn.move] : [])),
    isWon,
    move: (move) => take({ move }),
    note: (notes) => take({ notes }),
    undo: goTo(game.done - 1),
    redo: goTo(game.done + 1),
    // Redo brings a restarted game back. After a win the clock starts again too.
    restart:
      game.done > 0
        ? () =>
            update({ ...(isWon && { ...FRESH, positions: game.positions.slice(0, 1) }), done: 0, remark: undefined })
        : undefined,
    countHint: () => update({ hints: latest.current.hints + 1, remark: undefined }),
  };
}
