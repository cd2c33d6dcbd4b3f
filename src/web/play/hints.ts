import { useLayoutEffect, useState } from "preact/hooks";
import type { Hint, Sketch } from "../../core/contract/family.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Game } from "../state/records/game.ts";
import { useWork, type Work } from "../work/work.ts";

export interface Hints {
  /** The search, if one was started for this position. */
  readonly work?: Work<"hint">;
  /** Null if the puzzle has no solution. */
  readonly hint?: Hint<unknown> | null;
  readonly page: number;
  readonly isLastPage: boolean;
  readonly sketch?: Sketch<unknown>;
  ask(): void;
  turnTo(page: number): void;
}

/** The hint for a game's position, a page at a time. In spoiler mode, each position's last page comes unasked. */
export function useHints(puzzle: Puzzle, game: Game, isSpoiled: boolean): Hints {
  const { state, isWon } = game.position;
  const position = JSON.stringify(state);
  const [asked, setAsked] = useState<{ position: string; page: number }>();
  const work = useWork("hint");
  const isAsked = asked?.position === position;
  const start = (page: number): void => {
    setAsked({ position, page });
    work.start(puzzle, state);
  };
  // A plain effect would come late enough to cancel a hint that is asked for right after a move.
  useLayoutEffect(() => {
    if (isSpoiled && !isWon) start(Infinity);
    else if (!isAsked || asked?.page === Infinity) work.clear();
  }, [position, isSpoiled]);
  const hint = isAsked ? work.value : undefined;
  // A search that is cancelled or fails gave no help, so a hint counts only when it is shown.
  useLayoutEffect(() => (hint ? game.countHint() : undefined), [hint]);
  const last = hint ? hint.texts.length - 1 : 0;
  const page = Math.min(asked?.page ?? 0, last);
  return {
    work: isAsked ? work : undefined,
    hint,
    page,
    isLastPage: Boolean(hint) && page === last,
    sketch: hint ? (hint.sketches?.[page] ?? { cells: page > 0 ? hint.cells : [] }) : undefined,
    ask: () => void ((isAsked && work.progress !== undefined) || start(0)),
    turnTo: (to) => setAsked({ position, page: to }),
  };
}
