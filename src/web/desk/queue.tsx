import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dossier, Twin } from "../../catalog/shapes.ts";
import { describeKeys } from "../../core/contract/difficulty.ts";
import { capitalise } from "../../core/words.ts";
import { isBuiltIn } from "../../registry.ts";
import { DifficultyBadge, Field } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { Problem, Waiting } from "../parts/messages.tsx";
import { Table } from "../play/table.tsx";
import { useLoaded } from "../state/loaded.ts";
import { describeStatus, nameEntry } from "./entry-text.ts";
import { ask, type Reviewer, type TabProps, useSteps } from "./reviewer.ts";
import { Outcome } from "./steps.tsx";

const PAGE = 20;

function describeOriginal(twin: Twin): string {
  return `It duplicates ${twin.id === undefined ? twin.puzzle.name : `${twin.id}, ${describeStatus(twin)}`}`;
}

function Case({ reviewer, dossier }: { reviewer: Reviewer; dossier: Dossier }): JSX.Element {
  const { id, puzzle, level, keys, keysExact = true, mode, day, checks, twins, problems = [] } = dossier;
  const [why, setWhy] = useState("");
  const [shows, setShows] = useState<"table" | "solution">();
  const steps = useSteps(reviewer);
  const decide = (step: "accept" | "reject"): Promise<void> =>
    steps.take(steps.last?.entry ?? dossier, step, { why, ...(twins.length > 0 && { duplicate: true }) });
  if (steps.last && steps.last.step !== "undo") return <Outcome steps={steps} />;
  const toggle = (what: typeof shows, label: string): JSX.Element => (
    <button type="button" aria-pressed={shows === what} onClick={() => setShows(shows === what ? undefined : what)}>
      {label}
    </button>
  );
  return (
    <article class="card case">
      <h2>
        {nameEntry(dossier)} <DifficultyBadge {...dossier} />
      </h2>
      <p class="faint small">
        {[
          id,
          keys && describeKeys({ keys, keysExact }),
          level,
          mode,
          dossier.private && "private",
          day && `made for ${day}`,
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <div class="split even">
        <div class="pair">
          <figure>
            <PuzzleFigure puzzle={puzzle} solution={shows === "solution" ? puzzle.solution : undefined} />
            {twins.length > 0 && <figcaption>This puzzle</figcaption>}
          </figure>
          {twins.length > 0 && (
            <figure>
              <PuzzleFigure puzzle={twins[0].puzzle} />
              <figcaption>{describeOriginal(twins[0])}</figcaption>
            </figure>
          )}
        </div>
        <div>
          {!level && <Problem text={`not verified: ${problems.join("; ") || "it waits for its turn"}`} />}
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
          <Field label="Reason" value={why} onChange={setWhy} help="Needed to reject. The submitter does not see it." />
          <div class="row">
            <button type="button" class="primary" disabled={!level} onClick={() => decide("accept")}>
              {twins.length > 0 ? "Accept the duplicate" : "Accept"}
            </button>
            <button type="button" disabled={!why.trim()} onClick={() => decide("reject")}>
              Reject
            </button>
            {isBuiltIn(puzzle.family) && toggle("table", "Play-test")}
            {level && toggle("solution", "Solution")}
          </div>
          <Outcome steps={steps} />
        </div>
      </div>
      {shows === "table" && <Table puzzle={puzzle} isTrial />}
    </article>
  );
}

export function Queue({ reviewer }: TabProps): JSX.Element {
  const [page, setPage] = useState({ after: "", turn: 0 });
  const { value, error } = useLoaded(
    () => ask<{ entries: Dossier[] }>(reviewer, `queue?limit=${PAGE}&after=${page.after}`),
    [page],
  );
  if (!value) return error ? <Problem text={error} /> : <Waiting />;
  const { entries } = value;
  return (
    <>
      {entries.length === 0 && <p class="card">Nothing {page.after && "more "}waits for review.</p>}
      {entries.map((dossier) => (
        <Case key={`${dossier.id} ${dossier.revision}`} reviewer={reviewer} dossier={dossier} />
      ))}
      <div class="row">
        <button type="button" onClick={() => setPage({ after: "", turn: page.turn + 1 })}>
          Refresh
        </button>
        {entries.length === PAGE && (
          <button type="button" onClick={() => setPage({ ...page, after: entries[PAGE - 1].id })}>
            Next page
          </button>
        )}
      </div>
    </>
  );
}
