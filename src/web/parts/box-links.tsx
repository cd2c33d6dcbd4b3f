import type { JSX } from "preact";
import type { Difficulty } from "../../core/contract/difficulty.ts";
import type { MoraJaiPuzzle } from "../../families/morajai/types.ts";
import { useSolved } from "../state/game.ts";
import { playLink } from "../state/link.ts";
import { moveFocus } from "./arrow-keys.ts";
import { DifficultyBadge } from "./controls.tsx";
import { Preview } from "./preview.tsx";

interface Box extends Partial<Difficulty> {
  readonly puzzle: MoraJaiPuzzle;
  readonly depth?: number;
  /** Default: the link that holds the box itself. */
  readonly link?: string;
}

/** Boxes as links that play them, with a mark on those that are solved. */
export function BoxLinks({ boxes }: { boxes: readonly Box[] }): JSX.Element {
  const solved = useSolved(boxes);
  return (
    <ul class={boxes[0]?.stars ? "shelf rated" : "shelf"} onKeyDown={moveFocus}>
      {boxes.map(({ puzzle, stars, minutes, depth = puzzle.depth, link = playLink(puzzle) }, k) => (
        <li key={puzzle.name}>
          <a class={solved[k] ? "card solved" : "card"} href={link}>
            <div aria-hidden="true">
              <Preview puzzle={puzzle} />
            </div>
            <span>{puzzle.name}</span>
            {stars && <DifficultyBadge stars={stars} minutes={minutes} />}
            {depth && <small class="faint">par {depth}</small>}
            {solved[k] && <small class="done">✓ Solved</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}
