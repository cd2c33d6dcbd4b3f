import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { describeSet } from "../../catalog/sets/describe.ts";
import type { CompetitionSet, Entry, Reservation } from "../../catalog/shapes.ts";
import { counted, quoted } from "../../core/words.ts";
import { families } from "../../registry.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge, Field, Select } from "../parts/controls.tsx";
import { makeQuery, useFields } from "../parts/fields.ts";
import { Problem } from "../parts/messages.tsx";
import { Preview } from "../parts/preview.tsx";
import { playLink } from "../state/link.ts";
import { FAMILY_CHOICES, nameEntry } from "./entry-text.ts";
import { ReviewerContext, useChanges, useReview } from "./reviewer.ts";

const STAR_CHOICES: readonly (readonly [string, string])[] = [
  ["", "Any"],
  ["fair", "Any that is fair"],
  ...["1", "2", "3", "4", "5", "1-2", "1-3", "2-4", "3-5", "4-5"].map(
    (stars) => [stars, stars.replace("-", " to ")] as const,
  ),
];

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

function ReservedSet({ book, count }: Reservation): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const route = `puzzles?${makeQuery({ book, limit: "200" })}`;
  const { value, error } = useReview<{ entries: Entry[] }>(isOpen && route, count);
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

export function Sets(): JSX.Element {
  const { by } = useContext(ReviewerContext);
  const [form, bind] = useFields({ minutes: "60", count: "", stars: "", family: "", uses: "", avoids: "" });
  const [asked, setAsked] = useState({ ...form, seed: "0" });
  const [book, setBook] = useState("");
  const [reserved, setReserved] = useState<CompetitionSet>();
  const changes = useChanges();
  const { reservations = [] } = useReview<{ reservations: Reservation[] }>("reservations", changes.tried).value ?? {};
  const { value: set, error } = useReview<CompetitionSet>(`set?${makeQuery(asked)}`);
  const inUse = reservations.find((one) => one.book === book.trim());
  const reserve = async (): Promise<void> => {
    const ids = set?.entries.map(({ id }) => id);
    if (await changes.make("reservations", { by, ids, book, add: inUse !== undefined })) setReserved(set);
  };
  const pick = (event: Event): void => {
    event.preventDefault();
    setAsked({ ...form, seed: `${Number(asked.seed) + 1}` });
  };
  return (
    <>
      <form class="row ends" onSubmit={pick}>
        <Field label="Minutes" type="number" min={1} {...bind("minutes")} />
        <Field label="Puzzles, if fixed" type="number" min={1} {...bind("count")} />
        <Select label="Stars" choices={STAR_CHOICES} {...bind("stars")} />
        <Select label="Family" choices={FAMILY_CHOICES} {...bind("family")} />
        <Field label="Uses techniques" {...bind("uses")} />
        <Field label="Avoids techniques" {...bind("avoids")} />
        <button type="submit" class="primary">
          Pick a set
        </button>
      </form>
      <details>
        <summary>Techniques, to be separated by commas</summary>
        {families.map(({ name, title, techniques }) => (
          <p key={name}>
            {title}: {Object.keys(techniques?.texts ?? {}).join(", ") || "none"}
          </p>
        ))}
      </details>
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
          <Button
            disabled={!book.trim()}
            question={() =>
              inUse && `${quoted(inUse.book)} has ${counted(inUse.count, "puzzle")} already. Add these to it?`
            }
            onClick={reserve}
          >
            Reserve these
          </Button>
        </div>
      )}
      {reservations.length > 0 && <h2>Reserved sets</h2>}
      {reservations.map((one) => (
        <ReservedSet key={one.book} {...one} />
      ))}
    </>
  );
}
