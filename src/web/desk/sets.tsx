import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CompetitionSet } from "../../catalog/competition.ts";
import { counted } from "../../core/words.ts";
import { DifficultyBadge, Field, Select } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { Preview } from "../parts/preview.tsx";
import { playLink } from "../state/link.ts";
import { useLoaded } from "../state/loaded.ts";
import { nameEntry } from "./entry-name.ts";
import { ask, type Reviewer, useSteps } from "./reviewer.ts";

const STAR_CHOICES: readonly (readonly [string, string])[] = [
  ["", "Any"],
  ["fair", "Any that is fair"],
  ...["1", "2", "3", "4", "5", "1-2", "1-3", "2-4", "3-5", "4-5"].map(
    (stars) => [stars, stars.replace("-", " to ")] as const,
  ),
];

export function Sets({ reviewer }: { reviewer: Reviewer }): JSX.Element {
  const [minutes, setMinutes] = useState("60");
  const [stars, setStars] = useState("");
  const [asked, setAsked] = useState({ minutes, stars, seed: "0" });
  const [book, setBook] = useState("");
  const [reserved, setReserved] = useState<CompetitionSet>();
  const steps = useSteps(reviewer);
  const { value: set, error } = useLoaded(
    () =>
      ask<CompetitionSet>(
        reviewer,
        `set?${new URLSearchParams(Object.entries({ ...asked, order: "stars" }).filter(([name, value]) => value || name !== "stars"))}`,
      ),
    [asked],
  );
  const reserve = async (): Promise<void> => {
    for (const { id } of set?.entries ?? []) if (!(await steps.take(id, "reserve", { book }))) return;
    setReserved(set);
  };
  return (
    <>
      <form
        class="row ends"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ minutes, stars, seed: `${Number(asked.seed) + 1}` });
        }}
      >
        <Field label="Minutes" type="number" min={1} value={minutes} onChange={setMinutes} />
        <Select label="Stars" value={stars} onChange={setStars} choices={STAR_CHOICES} />
        <button type="submit" class="primary">
          Pick a set
        </button>
      </form>
      <Problem text={error ?? steps.problem} />
      {set && (
        <p role="status">
          {set.entries.length > 0
            ? `${counted(set.entries.length, "puzzle")}, about ${set.minutes} minutes by the model. ${set.lacks.join(" ")}`
            : "No accepted puzzle fits. A set takes those that are neither published nor reserved."}
        </p>
      )}
      <ol class="shelf">
        {set?.entries.map((entry) => (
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
      {set && set === reserved && (
        <p class="notice" role="status">
          Reserved. To print it, give its name to <code>puzzlewright book --reserved</code>.
        </p>
      )}
      {set && set !== reserved && set.entries.length > 0 && (
        <div class="row ends">
          <Field label="Name of the set" value={book} onChange={setBook} />
          <button type="button" disabled={!book.trim()} onClick={reserve}>
            Reserve these
          </button>
        </div>
      )}
    </>
  );
}
