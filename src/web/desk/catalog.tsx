import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STATUSES } from "../../catalog/entry.ts";
import type { Dossier, Entry } from "../../catalog/shapes.ts";
import { formatTime } from "../../core/times.ts";
import { capitalise } from "../../core/words.ts";
import { families } from "../../registry.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge, Select } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { useFields } from "../parts/fields.ts";
import { describeStatus, FAMILY_CHOICES, nameEntry, STAR_CHOICES } from "./entry-text.ts";
import { Paged } from "./paged.tsx";
import { Refusal } from "./parts.tsx";
import { Checks } from "./queue.tsx";
import { useChanges, useDesk, useReview } from "./reviewer.ts";
import { EntrySteps, Outcome } from "./steps.tsx";
import { useTasks } from "./tasks.tsx";

const STATUS_CHOICES = [["", "Any"] as const, ...STATUSES.map((status) => [status, capitalise(status)] as const)];
const KEY_CHOICES = [["", "Any"] as const, ...["1", "2", "3", "4"].map((keys) => [keys, `At least ${keys}`] as const)];
const TECHNIQUES = new Set(families.flatMap(({ techniques }) => Object.keys(techniques?.texts ?? {})));
const TECHNIQUE_CHOICES = [["", "–"] as const, ...[...TECHNIQUES].sort().map((name) => [name, name] as const)];

/** A row that opens into the entry's picture, history and steps. It stays listed after a step, so that it can be undone. */
function Listed({ entry }: { entry: Entry }): JSX.Element {
  const [wasOpened, setOpened] = useState(false);
  const [{ site }, changes, tasks] = [useDesk(), useChanges(), useTasks(["check"], entry.id)];
  const { value: dossier, error } = useReview<Dossier>(wasOpened && `puzzles/${entry.id}`, changes.tried);
  const shown = dossier ?? entry;
  return (
    <details class="card" onToggle={() => setOpened(true)}>
      <summary>
        {nameEntry(shown)} <DifficultyBadge {...shown} />{" "}
        <span class="faint small">
          {shown.id} · {describeStatus(shown, site)}
        </span>
      </summary>
      <Refusal text={error} />
      {dossier && (
        <div class="split even">
          {dossier.damaged ? <p>It is damaged in the database.</p> : <PuzzleFigure puzzle={dossier.puzzle} />}
          <div>
            <Checks checks={dossier.checks} />
            <ol class="plain small" aria-label="History">
              {dossier.history.map(({ status, who, at, why }, k) => (
                <li key={`${k}`}>
                  <span class="faint">{formatTime(at, site.timeZone)}</span> <b>{status}</b> by {who}
                  {why && `: ${why}`}
                </li>
              ))}
            </ol>
            <EntrySteps entry={dossier} changes={changes} />
            <Outcome changes={changes} />
            <Button onClick={() => tasks.start("check", { id: entry.id })}>Check again</Button>
            {tasks.view}
          </div>
        </div>
      )}
    </details>
  );
}

export function CatalogList(): JSX.Element {
  const [filters, bind] = useFields({ status: "", family: "", stars: "", keys: "", uses: "", avoids: "" });
  return (
    <>
      <div class="fields">
        <Select label="Status" choices={STATUS_CHOICES} {...bind("status")} />
        <Select label="Family" choices={FAMILY_CHOICES} {...bind("family")} />
        <Select label="Stars" choices={[...STAR_CHOICES, ["unfair", "Not fair"]]} {...bind("stars")} />
        <Select label="Keys" choices={KEY_CHOICES} {...bind("keys")} />
        <Select label="Uses" choices={TECHNIQUE_CHOICES} {...bind("uses")} />
        <Select label="Avoids" choices={TECHNIQUE_CHOICES} {...bind("avoids")} />
      </div>
      <Paged key={JSON.stringify(filters)} route="puzzles" filters={filters} none="No puzzle fits." Row={Listed} />
    </>
  );
}
