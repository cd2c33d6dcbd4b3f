import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeSet } from "../../catalog/sets/describe.ts";
import type { CompetitionSet, Entry, Reservation } from "../../catalog/shapes.ts";
import { counted, quoted } from "../../core/words.ts";
import { DifficultyBadge, Field, Select } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { Preview } from "../parts/preview.tsx";
import { playLink } from "../state/link.ts";
import { type Loaded, useLoaded } from "../state/loaded.ts";
import { FAMILY_CHOICES, nameEntry } from "./entry-text.ts";
import { ask, makeQuery, type Reviewer, type TabProps, useChanges } from "./reviewer.ts";
import { StepButton } from "./steps.tsx";

const STAR_CHOICES: readonly (readonly [string, string])[] = [
  ["", "Any"],
  ["fair", "Any that is fair"],
  ...["1", "2", "3", "4", "5", "1-2", "1-3", "2-4", "3-5", "4-5"].map(
    (stars) => [stars, stars.replace("-", " to ")] as const,
  ),
];

export function useReservations(reviewer: Reviewer, revision: unknown): Loaded<Reservation[]> {
  return useLoaded(
    async () => (await ask<{ reservations: Reservation[] }>(reviewer, "reservations")).reservations,
    [],
    revision,
  );
}

function Shelf({ entries = [] }: { entries?: readonly Entry[] }): JSX.Element {
  return (
    <ol class="shelf">
      {entries.map((entry) => (
        <li key={entry.id}>
          <a class="card" href={playLink(entry.puzzle)} target="_blank" rel="noreferrer">
            <Preview puzzle={entry.puzzle} />
            <span>{nameEntry(entry)}</span>
            <small>
              <DifficultyBadge {...entry} />
            </small>
          </a>
        </li>
      ))}
    </ol>
  );
}

function ReservedSet({ reviewer, book, count }: Reservation & { reviewer: Reviewer }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { value, error } = useLoaded(
    async () =>
      isOpen ? ask<{ entries: Entry[] }>(reviewer, `puzzles?${makeQuery({ book, limit: "200" })}`) : undefined,
    [isOpen, count],
  );
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {book}: {counted(count, "puzzle")}
      </summary>
      <Problem text={error} />
      <Shelf entries={value?.entries} />
    </details>
  );
}

export function Sets({ reviewer }: TabProps): JSX.Element {
  const [form, setForm] = useState({ minutes: "60", count: "", stars: "", family: "" });
  const [asked, setAsked] = useState({ ...form, seed: "0" });
  const [book, setBook] = useState("");
  const [reserved, setReserved] = useState<CompetitionSet>();
  const changes = useChanges(reviewer);
  const { value: reservations = [] } = useReservations(reviewer, changes.tried);
  const { value: set, error } = useLoaded(() => ask<CompetitionSet>(reviewer, `set?${makeQuery(asked)}`), [asked]);
  const inUse = reservations.find((one) => one.book === book.trim());
  const reserve = async (): Promise<void> => {
    const ids = set?.entries.map(({ id }) => id);
    if (await changes.make("reservations", { by: reviewer.by, ids, book, add: inUse !== undefined })) setReserved(set);
  };
  const bind = (name: keyof typeof form): { value: string; onChange(value: string): void } => ({
    value: form[name],
    onChange: (value) => setForm({ ...form, [name]: value }),
  });
  return (
    <>
      <form
        class="row ends"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ ...form, seed: `${Number(asked.seed) + 1}` });
        }}
      >
        <Field label="Minutes" type="number" min={1} {...bind("minutes")} />
        <Field label="Puzzles, if fixed" type="number" min={1} {...bind("count")} />
        <Select label="Stars" choices={STAR_CHOICES} {...bind("stars")} />
        <Select label="Family" choices={FAMILY_CHOICES} {...bind("family")} />
        <button type="submit" class="primary">
          Pick a set
        </button>
      </form>
      <Problem text={error ?? changes.problem} />
      {set && (
        <p role="status">
          {set.entries.length > 0
            ? describeSet(set)
            : "No accepted puzzle fits. A set takes those that are neither published nor reserved."}
        </p>
      )}
      <Shelf entries={set?.entries} />
      {set && set === reserved && (
        <p class="notice" role="status">
          Reserved. Make a contest of it under Contests, or print it with <code>puzzlewright book --reserved</code>.
        </p>
      )}
      {set && set !== reserved && set.entries.length > 0 && (
        <div class="row ends">
          <Field label="Name of the set" value={book} onChange={setBook} />
          <StepButton
            disabled={!book.trim()}
            question={() =>
              inUse && `${quoted(inUse.book)} has ${counted(inUse.count, "puzzle")} already. Add these to it?`
            }
            onTake={reserve}
          >
            Reserve these
          </StepButton>
        </div>
      )}
      {reservations.length > 0 && <h2>Reserved sets</h2>}
      {reservations.map((one) => (
        <ReservedSet key={one.book} reviewer={reviewer} {...one} />
      ))}
    </>
  );
}
