import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STATUSES } from "../../catalog/entry.ts";
import type { Dossier, Entry } from "../../catalog/shapes.ts";
import { capitalise } from "../../core/words.ts";
import { DifficultyBadge, Select } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { Problem, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { describeStatus, FAMILY_CHOICES, nameEntry } from "./entry-text.ts";
import { ask, makeQuery, type Reviewer, type TabProps, useSteps } from "./reviewer.ts";
import { EntrySteps, Outcome } from "./steps.tsx";

const PAGE = 30;

/** A row that opens into the entry's picture, history and steps. It stays listed after a step, so that it can be undone. */
function Listed({ reviewer, entry }: { reviewer: Reviewer; entry: Entry }): JSX.Element {
  const [wasOpened, setOpened] = useState(false);
  const steps = useSteps(reviewer);
  const { value: dossier, error } = useLoaded(
    async () => (wasOpened ? ask<Dossier>(reviewer, `puzzles/${entry.id}`) : undefined),
    [wasOpened],
    steps.tried,
  );
  const shown = dossier ?? entry;
  return (
    <details class="card" onToggle={() => setOpened(true)}>
      <summary>
        {nameEntry(shown)} <DifficultyBadge {...shown} />{" "}
        <span class="faint small">
          {shown.id} · {describeStatus(shown)}
        </span>
      </summary>
      <Problem text={error} />
      {dossier && (
        <div class="split even">
          <PuzzleFigure puzzle={dossier.puzzle} />
          <div>
            <ol class="plain small" aria-label="History">
              {dossier.history.map(({ status, who, at, why }, k) => (
                <li key={`${k}`}>
                  <span class="faint">{at.slice(0, 16).replace("T", " ")} UTC</span> <b>{status}</b> by {who}
                  {why && `: ${why}`}
                </li>
              ))}
            </ol>
            <EntrySteps entry={dossier} steps={steps} />
            <Outcome steps={steps} />
          </div>
        </div>
      )}
    </details>
  );
}

export function CatalogList({ reviewer }: TabProps): JSX.Element {
  const [query, setQuery] = useState({ status: "", family: "", after: "" });
  const { value, error } = useLoaded(
    () => ask<{ entries: Entry[] }>(reviewer, `puzzles?${makeQuery({ ...query, limit: `${PAGE}` })}`),
    [query],
  );
  return (
    <>
      <div class="row ends">
        <Select
          label="Status"
          value={query.status}
          onChange={(status) => setQuery({ ...query, status, after: "" })}
          choices={[["", "Any"], ...STATUSES.map((status) => [status, capitalise(status)] as const)]}
        />
        <Select
          label="Family"
          value={query.family}
          onChange={(family) => setQuery({ ...query, family, after: "" })}
          choices={FAMILY_CHOICES}
        />
      </div>
      {!value && (error ? <Problem text={error} /> : <Waiting />)}
      {value?.entries.length === 0 && <p class="card">No {query.after && "further "}puzzle fits.</p>}
      {value?.entries.map((entry) => (
        <Listed key={entry.id} reviewer={reviewer} entry={entry} />
      ))}
      <div class="row">
        {query.after && (
          <button type="button" onClick={() => setQuery({ ...query, after: "" })}>
            First page
          </button>
        )}
        {value?.entries.length === PAGE && (
          <button type="button" onClick={() => setQuery({ ...query, after: value.entries[PAGE - 1].id })}>
            Next page
          </button>
        )}
      </div>
    </>
  );
}
