import type { Puzzle } from "../../core/contract/puzzle.ts";
import { counted } from "../../core/words.ts";
import type { MoraJaiMove } from "../../families/morajai/types.ts";
import { BEST, pickBetter } from "./records/best.ts";
import { Game } from "./records/game.ts";
import { identifyPuzzle } from "./records/identity.ts";
import { WIN } from "./records/results.ts";
import type { Best } from "./records/shapes.ts";
import type { Store } from "./store.ts";

function countPresses(moves: readonly unknown[]): number {
  return moves.filter((move) => "tile" in (move as MoraJaiMove)).length;
}

export function recordBest(store: Store, puzzle: Puzzle, moves: readonly unknown[], hints: number): void {
  store.write(BEST, identifyPuzzle(puzzle).id, { presses: countPresses(moves), hints });
}

/** A box may also have been won as a daily or from a link, so its first win and the board as it stands count too. */
export function readBest(store: Store, puzzle: Puzzle): Best | undefined {
  const [{ id }, game] = [identifyPuzzle(puzzle), new Game(store, puzzle)];
  const first = store.read(WIN, id);
  const results = [
    store.read(BEST, id),
    // A win's score starts with its presses.
    first?.score && { presses: Number.parseInt(first.score, 10), hints: first.hints },
    game.position.isWon && { presses: countPresses(game.position.moves), hints: game.tally.hints },
  ].filter((result) => typeof result === "object");
  return results.length > 0 ? results.reduce(pickBetter) : undefined;
}

/** Such as "7 presses, 2 over par". */
export function describeBest({ presses, hints }: Best, par?: number): string {
  const against = par !== undefined && (presses > par ? `${presses - par} over par` : "at par");
  return [counted(presses, "press", "presses"), against, hints > 0 && counted(hints, "hint")]
    .filter(Boolean)
    .join(", ");
}
