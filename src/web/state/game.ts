import { useMemo } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "./records/game.ts";
import { identifyPuzzle } from "./records/identity.ts";
import { WIN } from "./records/results.ts";
import { useStore, useStored } from "./storage.ts";
import type { Store } from "./store.ts";

/** The game of a puzzle, whose changes draw the component again. */
export function useGame(store: Store, puzzle: Puzzle, detectsWin = true): Game {
  const game = useMemo(() => new Game(store, puzzle, detectsWin), []);
  useStored(store, () => [game.position, game.tally, game.canRedo]);
  return game;
}

/** For each box, whether this browser has won it. Version 0.2 kept no win of free play, so its moves are replayed. */
export function useSolved(boxes: readonly { readonly puzzle: Puzzle }[]): boolean[] {
  const store = useStore();
  const isSolved = (puzzle: Puzzle): boolean =>
    store.read(WIN, identifyPuzzle(puzzle).id) !== undefined || new Game(store, puzzle).position.isWon;
  return useStored(store, () => boxes.map(({ puzzle }) => isSolved(puzzle)));
}
