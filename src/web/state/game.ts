import { useEffect, useMemo } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "./records/game.ts";
import { useStored } from "./storage.ts";
import type { Store } from "./store.ts";

/** The game of a puzzle, whose changes draw the component again. Its clock runs while the page is in view. */
export function useGame(store: Store, puzzle: Puzzle, detectsWin = true): Game {
  const game = useMemo(() => new Game(store, puzzle, detectsWin), []);
  useStored(store, () => [game.position.last, game.position.state, game.position.notes, game.tally, game.canRedo]);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || game.tick(), 1000);
    return () => clearInterval(timer);
  }, []);
  return game;
}
