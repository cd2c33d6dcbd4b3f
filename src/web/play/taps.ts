import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../state/records/game.ts";
import type { Position } from "../state/records/position.ts";

/** How long a first tap may be waiting for its second. */
const SECOND_TAP_MILLISECONDS = 900;

interface FirstTap {
  readonly target: string;
  readonly before: Position;
  readonly after: Position;
}

interface Taps {
  /** The position before a first tap, for as long as a second one is likely. */
  readonly unsettledFrom?: Position;
  /** Makes the turn of a tap. `target` names the cell and what is written in it. */
  tap(target: string, makeTurn: () => void): void;
}

/**
 * Where taps take a cell through its marks, the first of two is only on the way to the second. So the second replaces
 * it in the history, and Undo takes back both.
 */
export function useTaps(game: Game): Taps {
  const first = useRef<FirstTap>(undefined);
  const [recent, setRecent] = useState<FirstTap>();
  useEffect(() => {
    const timer = setTimeout(() => setRecent(undefined), SECOND_TAP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [recent]);
  const tap = (target: string, makeTurn: () => void): void => {
    const before = game.position;
    const isSecond = first.current?.target === target && first.current.after === before;
    if (isSecond) game.undo();
    makeTurn();
    first.current = isSecond || game.position === before ? undefined : { target, before, after: game.position };
    setRecent(first.current);
  };
  return { unsettledFrom: recent?.after === game.position ? recent.before : undefined, tap };
}
