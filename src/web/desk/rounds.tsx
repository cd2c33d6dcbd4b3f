import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeSet } from "../../catalog/sets/describe.ts";
import type { CompetitionSet, Reservation } from "../../catalog/shapes.ts";
import { counted, quoted } from "../../core/words.ts";
import { families } from "../../registry.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge, Field, Select } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { makeQuery, useFields } from "../parts/fields.ts";
import { FAMILY_CHOICES, nameEntry, STAR_CHOICES } from "./entry-text.ts";
import { Form, omitEmpty, Panel, Refusal, Submit } from "./parts.tsx";
import { type Changes, useChanges, useDesk, useReview } from "./reviewer.ts";
import { RoundEditor } from "./round-editor.tsx";
import { useTasks } from "./tasks.tsx";

interface PickProps {
  readonly asked: Readonly<Record<string, string>>;
  readonly book: string;
  readonly sets: readonly Reservation[];
  readonly changes: Changes;
  readonly onReserved: () => void;
}

/** A set from the stock alone, which is shown before it is reserved. */
function PickedSet({ asked, book, sets, changes, onReserved }: PickProps): JSX.Element {
  const { by } = useDesk();
  const { value: set, error } = useReview<CompetitionSet>(`set?${makeQuery(asked)}`);
  if (!set) return <Refusal text={error} />;
  if (set.entries.length === 0)
    return <p role="status">No accepted puzzle fits. “Make the round” makes what the stock lacks.</p>;
  const inUse = sets.find((one) => one.book === book.trim());
  const reserve = async (): Promise<void> => {
    const [ids, minutes] = [set.entries.map(({ id }) => id), Number(asked.minutes) || undefined];
    if (await changes.make("reservations", { by, ids, book, minutes, add: inUse !== undefined })) onReserved();
  };
  return (
    <>
      <p role="status">{describeSet(set)}</p>
      <ol class="shelf">
        {set.entries.map((entry) => (
          <li key={entry.id}>
            <div class="card">
              <PuzzleFigure puzzle={entry.puzzle} />
              <span>{nameEntry(entry)}</span>
              <small>
                <DifficultyBadge {...entry} />
              </small>
            </div>
          </li>
        ))}
      </ol>
      <Button
        disabled={!book.trim()}
        question={() =>
          inUse && `${quoted(inUse.book)} has ${counted(inUse.count, "puzzle")} already. Add these to it?`
        }
        onClick={reserve}
      >
        Reserve these
      </Button>
      {!book.trim() && <p class="faint small">To reserve them, give the round a name above.</p>}
      <Refusal text={changes.problem} />
    </>
  );
}

function RoundForm({ sets, changes }: Pick<PickProps, "sets" | "changes">): JSX.Element {
  const [{ by }, tasks] = [useDesk(), useTasks(["round"])];
  const empty = { reserve: "", count: "", stars: "", family: "", uses: "", avoids: "", seed: "" };
  const [{ reserve, ...terms }, bind] = useFields({ ...empty, minutes: "60" });
  const [asked, setAsked] = useState<typeof terms>();
  // Without a seed of the editor's, each press gives another pick.
  const pick = (): void => setAsked({ ...terms, seed: terms.seed || `${Number(asked?.seed ?? -1) + 1 || 0}` });
  return (
    <section class="card">
      <h2>A new round</h2>
      <Form onSubmit={() => tasks.start("round", { by, reserve, ...omitEmpty(terms) })}>
        <div class="fields">
          <Field label="Name of the round" {...bind("reserve")} />
          <Field label="Minutes" type="number" min={1} {...bind("minutes")} />
          <Field
            label="Count"
            type="number"
            min={1}
            {...bind("count")}
            help="If empty, as many puzzles as suit the time."
          />
          <Select label="Stars" choices={STAR_CHOICES} {...bind("stars")} />
          <Select label="Family" choices={FAMILY_CHOICES} {...bind("family")} />
        </div>
        <details class="inner">
          <summary>Techniques and seed</summary>
          <div class="fields">
            <Field label="Uses" {...bind("uses")} help="Techniques, separated by commas." />
            <Field label="Avoids" {...bind("avoids")} />
            <Field label="Seed" {...bind("seed")} help="Whoever knows it can make the same puzzles." />
          </div>
          {families.map(({ name, title, techniques }) => (
            <p key={name} class="faint">
              {title}: {Object.keys(techniques?.texts ?? {}).join(", ") || "none"}
            </p>
          ))}
        </details>
        <div class="row">
          <Submit disabled={!reserve.trim()}>Make the round</Submit>
          <Button onClick={pick}>Pick from the stock</Button>
        </div>
        <p class="faint small">Making takes accepted puzzles where they fit, and generates and verifies the rest.</p>
      </Form>
      {tasks.view}
      {asked && (
        <PickedSet asked={asked} book={reserve} sets={sets} changes={changes} onReserved={() => setAsked(undefined)} />
      )}
    </section>
  );
}

export function Rounds(): JSX.Element {
  const [{ tasks }, changes] = [useDesk(), useChanges()];
  const { value, error, reload } = useReview<{ reservations: Reservation[] }>("reservations", changes.tried);
  const sets = value?.reservations ?? [];
  return (
    <>
      <RoundForm sets={sets} changes={changes} />
      <Refusal text={error} />
      {sets.length > 0 && <h2>Reserved sets</h2>}
      {sets.map(({ book, count, minutes }) => (
        <Panel
          key={book}
          title={book}
          hint={`${counted(count, "puzzle")} in ${counted(minutes, "minute")}`}
          isOpen={sets.length === 1 || tasks.some(({ subject }) => subject === book)}
        >
          <RoundEditor name={book} count={count} onChanged={reload} />
        </Panel>
      ))}
    </>
  );
}
