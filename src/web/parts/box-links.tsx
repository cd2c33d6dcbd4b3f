import type { JSX } from "preact";
import type { Difficulty } from "../../core/contract/difficulty.ts";
import type { MoraJaiPuzzle } from "../../families/morajai/types.ts";
import { describeBest, readBest } from "../state/best.ts";
import { playLink } from "../state/link.ts";
import { useStore, useStored } from "../state/storage.ts";
import { moveFocus } from "./arrow-keys.ts";
import { DifficultyBadge } from "./controls.tsx";
import { Preview } from "./preview.tsx";

interface Box extends Partial<Difficulty> {
  readonly puzzle: MoraJaiPuzzle;
  readonly depth?: number;
  /** Default: the link that holds the box itself. */
  readonly link?: string;
}

/** Boxes as links that play them, each with the best result that it has had. */
export function BoxLinks({ boxes }: { boxes: readonly Box[] }): JSX.Element {
  const store = useStore();
  const bests = useStored(store, () => boxes.map(({ puzzle }) => readBest(store, puzzle)));
  return (
    <ul class={boxes[0]?.stars ? "shelf rated" : "shelf"} onKeyDown={moveFocus}>
      {boxes.map(({ puzzle, stars, minutes, depth = puzzle.depth, link = playLink(puzzle) }, k) => (
        <li key={puzzle.name}>
          <a class={bests[k] ? "card solved" : "card"} href={link}>
            <div aria-hidden="true">
              <Preview puzzle={puzzle} />
            </div>
            <span>{puzzle.name}</span>
            {stars && <DifficultyBadge stars={stars} minutes={minutes} />}
            {depth && <small class="faint">par {depth}</small>}
            {bests[k] && <small class="done">✓ Best: {describeBest(bests[k], depth)}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}
