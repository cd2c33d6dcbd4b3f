import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dossier, Twin } from "../../catalog/shapes.ts";
import { describeKeys } from "../../core/contract/difficulty.ts";
import type { SiteClock } from "../../core/days.ts";
import { capitalise } from "../../core/words.ts";
import { isBuiltIn } from "../../registry.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge, Field } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { Table } from "../play/table.tsx";
import { AddPuzzles } from "./add.tsx";
import { describeStatus, nameEntry } from "./entry-text.ts";
import { Paged } from "./paged.tsx";
import { Refusal } from "./parts.tsx";
import { useChanges, useDesk } from "./reviewer.ts";
import { Outcome } from "./steps.tsx";

function describeOriginal(twin: Twin, clock: SiteClock): string {
  return `It duplicates ${twin.id === undefined ? twin.puzzle.name : `${twin.id}, ${describeStatus(twin, clock)}`}`;
}

export function Checks({ checks }: Pick<Dossier, "checks">): JSX.Element {
  return (
    <ul class="checks plain">
      {checks.map(({ name, text, warning }) => (
        <li key={name} class={warning ? "warning" : undefined}>
          <b>
            {warning ? "⚠ " : "✓ "}
            {capitalise(name)}
          </b>{" "}
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

function Case({ entry: dossier }: { entry: Dossier }): JSX.Element {
  const { id, puzzle, level, keys, keysExact = true, mode, day, checks, twins, problems = [] } = dossier;
  const [why, setWhy] = useState("");
  const [shows, setShows] = useState<"table" | "solution">();
  const [{ site }, changes] = [useDesk(), useChanges()];
  const decide = (step: "accept" | "reject"): Promise<void> =>
    changes.take(changes.last?.entry ?? dossier, step, { why, duplicate: twins.length > 0 });
  if (changes.last && changes.last.step !== "undo") return <Outcome changes={changes} />;
  const facts = [
    id,
    keys && describeKeys({ keys, keysExact }),
    mode,
    dossier.private && "private",
    day && `made for ${day}`,
  ];
  const toggle = (what: typeof shows, label: string): JSX.Element => (
    <Button aria-pressed={shows === what} onClick={() => setShows(shows === what ? undefined : what)}>
      {label}
    </Button>
  );
  return (
    <article class="card case">
      <h2>
        {nameEntry(dossier)} <DifficultyBadge {...dossier} />
      </h2>
      <p class="faint small">{facts.filter(Boolean).join(" · ")}</p>
      <div class="split even">
        <div class="pair">
          <figure>
            {!dossier.damaged && (
              <PuzzleFigure puzzle={puzzle} solution={shows === "solution" ? puzzle.solution : undefined} />
            )}
            {twins.length > 0 && <figcaption>This puzzle</figcaption>}
          </figure>
          {twins.length > 0 && (
            <figure>
              <PuzzleFigure puzzle={twins[0].puzzle} />
              <figcaption>{describeOriginal(twins[0], site)}</figcaption>
            </figure>
          )}
        </div>
        <div>
          {!level && <Refusal text={`not verified: ${problems.join("; ") || "it waits for its turn"}`} />}
          <Checks checks={checks} />
          <Field label="Reason" value={why} onChange={setWhy} help="Needed to reject. The submitter does not see it." />
          <div class="row">
            <Button class="primary" disabled={!level} onClick={() => decide("accept")}>
              {twins.length > 0 ? "Accept the duplicate" : "Accept"}
            </Button>
            <Button disabled={!why.trim()} onClick={() => decide("reject")}>
              Reject
            </Button>
            {isBuiltIn(puzzle.family) && toggle("table", "Play-test")}
            {level && toggle("solution", "Solution")}
          </div>
          <Outcome changes={changes} />
        </div>
      </div>
      {shows === "table" && <Table puzzle={puzzle} isPractice />}
    </article>
  );
}

export function Queue(): JSX.Element {
  return (
    <>
      <AddPuzzles />
      <Paged route="queue" none="Nothing waits for review." Row={Case} />
    </>
  );
}
