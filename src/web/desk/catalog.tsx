import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STATUSES } from "../../catalog/entry.ts";
import type { Dossier, Entry } from "../../catalog/shapes.ts";
import { capitalise } from "../../core/words.ts";
import { DifficultyBadge, Select } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { useFields } from "../parts/fields.ts";
import { Problem } from "../parts/messages.tsx";
import { describeStatus, FAMILY_CHOICES, nameEntry } from "./entry-text.ts";
import { Paged } from "./paged.tsx";
import { useChanges, useReview } from "./reviewer.ts";
import { EntrySteps, Outcome } from "./steps.tsx";

const STATUS_CHOICES = [["", "Any"] as const, ...STATUSES.map((status) => [status, capitalise(status)] as const)];

/** A row that opens into the entry's picture, history and steps. It stays listed after a step, so that it can be undone. */
function Listed({ entry }: { entry: Entry }): JSX.Element {
  const [wasOpened, setOpened] = useState(false);
  const changes = useChanges();
  const { value: dossier, error } = useReview<Dossier>(wasOpened && `puzzles/${entry.id}`, changes.tried);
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
          {dossier.damaged ? <p>It is damaged in the database.</p> : <PuzzleFigure puzzle={dossier.puzzle} />}
          <div>
            <ol class="plain small" aria-label="History">
              {dossier.history.map(({ status, who, at, why }, k) => (
                <li key={`${k}`}>
                  <span class="faint">{at.slice(0, 16).replace("T", " ")} UTC</span> <b>{status}</b> by {who}
                  {why && `: ${why}`}
                </li>
              ))}
            </ol>
            <EntrySteps entry={dossier} changes={changes} />
            <Outcome changes={changes} />
          </div>
        </div>
      )}
    </details>
  );
}

export function CatalogList(): JSX.Element {
  const [filters, bind] = useFields({ status: "", family: "" });
  return (
    <>
      <div class="row ends">
        <Select label="Status" choices={STATUS_CHOICES} {...bind("status")} />
        <Select label="Family" choices={FAMILY_CHOICES} {...bind("family")} />
      </div>
      <Paged key={JSON.stringify(filters)} route="puzzles" filters={filters} none="No puzzle fits." Row={Listed} />
    </>
  );
}
