import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { formatPuzzle } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Button } from "../parts/buttons.tsx";
import { download } from "../parts/download.ts";
import { removeSpoilers } from "../state/link.ts";
import { deleteDraft, listDrafts } from "../state/records/drafts.ts";
import { readStampTime } from "../state/records/stamps.ts";
import { useStore, useStored } from "../state/storage.ts";

/** A draft that an earlier version of the app saved has a stamp from the first moments of 1970, and no real time. */
const MIN_REAL_TIME = 1e12;

function describeDraft({ family }: Puzzle, stamp: string): string {
  const time = readStampTime(stamp);
  const when =
    time > MIN_REAL_TIME && new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return [familyNamed(family).title, when].filter(Boolean).join(", ");
}

/** Every draft, the latest first. `current` is the id of the one that is open. */
export function Shelf({ current }: { current: string }): JSX.Element {
  const store = useStore();
  const drafts = useStored(store, () => listDrafts(store).map(({ id, stamp, puzzle }) => ({ id, stamp, puzzle })));
  const exportAll = (): void =>
    download("drafts.jsonl", drafts.map(({ puzzle }) => `${formatPuzzle(removeSpoilers(puzzle), "json")}\n`).join(""));
  return (
    <details>
      <summary>Your drafts ({drafts.length})</summary>
      <ul class="plain drafts" onKeyDown={moveFocus}>
        {drafts.map(({ id, stamp, puzzle }) => {
          const { name = "Untitled" } = puzzle;
          return (
            <li key={id}>
              <a href={`#/studio/draft/${id}`} aria-current={id === current} onClick={() => scrollTo(0, 0)}>
                <b>{name}</b> <small class="faint">{describeDraft(puzzle, stamp)}</small>
              </a>
              <Button
                aria-label={`Delete ${name}`}
                question={`Delete “${name}” with its history?`}
                onClick={() => deleteDraft(store, id)}
              >
                Delete
              </Button>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Button disabled={drafts.length === 0} onClick={exportAll}>
          Export all drafts
        </Button>
        <a href="#/progress">Back up or import</a>
      </div>
    </details>
  );
}
