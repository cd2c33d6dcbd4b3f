import type { JSX } from "preact";
import type { Difficulty } from "../../core/contract/difficulty.ts";
import type { MoraJaiPuzzle } from "../../families/morajai/types.ts";
import { playLink } from "../state/link.ts";
import { moveFocus } from "./arrow-keys.ts";
import { DifficultyBadge } from "./controls.tsx";
import { Preview } from "./preview.tsx";

interface Box extends Partial<Difficulty> {
  readonly puzzle: MoraJaiPuzzle;
  readonly depth?: number;
}

/** Boxes as links that play them. */
export function BoxLinks({ boxes }: { boxes: readonly Box[] }): JSX.Element {
  return (
    <ul class={boxes[0]?.stars ? "shelf rated" : "shelf"} onKeyDown={moveFocus}>
      {boxes.map(({ puzzle, stars, minutes, depth = puzzle.depth }) => (
        <li key={puzzle.name}>
          <a class="card" href={playLink(puzzle)}>
            <div aria-hidden="true">
              <Preview puzzle={puzzle} />
            </div>
            <span>{puzzle.name}</span>
            {stars && <DifficultyBadge stars={stars} minutes={minutes} />}
            {depth && <small class="faint">par {depth}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}
