import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "../families/editor.ts";
import { EDITORS } from "../families/editors.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge } from "../parts/controls.tsx";
import { clearStrip, listCompletions } from "../state/records/strips.ts";
import { useStore, useStored } from "../state/storage.ts";
import { chooseSheet, identifySheet } from "./draft-edits.ts";
import { COMPLETIONS_A_SEARCH, SEARCH, type Searches } from "./searches.ts";
import { Thumbnail } from "./thumbnail.tsx";

interface Props {
  readonly id: string;
  /** What is on the board. */
  readonly sheet: Sheet;
  readonly searches: Searches;
}

/** A draft's completions as small pictures, the latest search first, each run of them behind the draft that it finishes. */
export function Strip({ id, sheet, searches }: Props): JSX.Element | null {
  const [store, list] = [useStore(), useRef<HTMLUListElement>(null)];
  useStored(store, () => listCompletions(store, id).map(({ stamp }) => stamp));
  const search = useStored(searches.states, () => searches.states.read(SEARCH, id));
  const [completions, shown] = [listCompletions(store, id), identifySheet(sheet)];
  const isRunning = search?.progress !== undefined;
  useLayoutEffect(() => void (isRunning && list.current?.scrollTo(0, 0)), [isRunning]);
  if (completions.length === 0 && !isRunning) return null;

  const offer = (choice: Sheet, key: string, caption: ComponentChildren): JSX.Element => (
    <li key={key}>
      <button
        type="button"
        aria-pressed={identifySheet(choice) === shown}
        onClick={() => identifySheet(choice) !== shown && chooseSheet(store, id, choice)}
      >
        <Thumbnail {...choice} />
        {caption}
      </button>
    </li>
  );
  const drafts = completions.map(({ puzzle, draft }) => identifySheet({ puzzle: draft ?? puzzle }));
  const items = completions.map(({ puzzle, draft, techniques, key }, k) => [
    drafts[k] !== drafts[k - 1] && offer({ puzzle: draft ?? puzzle }, `before ${key}`, <b>Your draft</b>),
    draft &&
      offer(
        { puzzle, draft },
        key,
        <>
          <span class="unseen">Completion: </span>
          {puzzle.grade ? <DifficultyBadge {...puzzle.grade} /> : <b>Edited</b>}
          <small title={techniques?.join(", ")}>{techniques && (techniques.join(", ") || "basic steps")}</small>
        </>,
      ),
  ]);
  const hasAdded = sheet.draft && !EDITORS[sheet.draft.family].isBlank(sheet.draft);
  const found = isRunning ? search.found : 0;
  const awaited = Array.from({ length: isRunning ? COMPLETIONS_A_SEARCH - found : 0 }, (_, k) => (
    <li key={k} class="awaited" aria-hidden="true">
      {k === 0 && (search?.progress || "Searching…")}
    </li>
  ));
  return (
    <section class="strip" aria-label="Completions">
      <ul class="plain" ref={list} onKeyDown={moveFocus}>
        {[...items.slice(0, found).flat(), ...awaited, ...items.slice(found).flat()]}
      </ul>
      <div class="strip-foot">
        <span class="faint" role="status">
          {isRunning
            ? `Found ${found} of ${COMPLETIONS_A_SEARCH}. You can go on painting.`
            : hasAdded
              ? "Faint parts were added. Keep makes them yours."
              : "Choose one to put it on the board."}
        </span>
        {!isRunning && (
          <Button
            class="quiet"
            question="Remove these completions? The board stays."
            onClick={() => clearStrip(store, id)}
          >
            Clear
          </Button>
        )}
      </div>
    </section>
  );
}
