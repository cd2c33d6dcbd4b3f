import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contest } from "../../catalog/contests/shapes.ts";
import type { Reservation } from "../../catalog/shapes.ts";
import { counted } from "../../core/words.ts";
import { contestLink, contestRoute } from "../contest/routes.ts";
import { describeSchedule } from "../contest/schedule.ts";
import { Standings } from "../contest/standings.tsx";
import { ConfirmButton, CopyButton } from "../parts/buttons.tsx";
import { Field, Select } from "../parts/controls.tsx";
import { Problem, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { makeAddress } from "../state/site.ts";
import { ask, type Changes, makeQuery, type TabProps, useChanges } from "./reviewer.ts";
import { useReservations } from "./sets.tsx";
import { StepButton } from "./steps.tsx";

/** A field's time is in the editor's own zone. */
function readLocalTime(typed: string): string | undefined {
  return typed ? (new Date(typed).toJSON() ?? typed) : undefined;
}

function ContestForm({ sets, changes }: { sets: readonly Reservation[]; changes: Changes }): JSX.Element {
  const [picked, setPicked] = useState("");
  const [title, setTitle] = useState("");
  const [minutes, setMinutes] = useState("60");
  const [opens, setOpens] = useState("");
  const [closes, setCloses] = useState("");
  const { book: name } = sets.find(({ book }) => book === picked) ?? sets[0];
  const plan = { name, title, minutes: Number(minutes), opens: readLocalTime(opens), closes: readLocalTime(closes) };
  return (
    <div class="card">
      <div class="fields">
        <Select
          label="Reserved set"
          value={name}
          onChange={setPicked}
          choices={sets.map(({ book, count }) => [book, `${book} (${counted(count, "puzzle")})`])}
        />
        <Field label="Title" value={title} onChange={setTitle} help="If empty, the set's name." />
        <Field label="Minutes" type="number" min={1} value={minutes} onChange={setMinutes} help="For each entrant." />
        <Field label="Opens" type="datetime-local" value={opens} onChange={setOpens} help="Your time. If empty, now." />
        <Field
          label="Closes"
          type="datetime-local"
          value={closes}
          onChange={setCloses}
          help="If empty, a week later."
        />
      </div>
      <StepButton
        question={() =>
          new Date(closes) <= new Date() && "That closing time is past, so the puzzles would be public at once."
        }
        onTake={() => changes.make("contests", plan)}
      >
        Make the contest
      </StepButton>
    </div>
  );
}

function ContestCard({
  site,
  contest,
  changes,
}: Pick<TabProps, "site"> & { contest: Contest; changes: Changes }): JSX.Element {
  const { name, title, state } = contest;
  const [showsStandings, setShowsStandings] = useState(false);
  const link = makeAddress(site, contestLink(name));
  const remove = (entrant: string): JSX.Element => (
    <ConfirmButton
      label={`Remove ${entrant}`}
      question={`Remove the entry of ${entrant}, with its answers? This cannot be undone.`}
      onConfirm={() => changes.make(`${contestRoute(name, "entries")}?${makeQuery({ entrant })}`, undefined, "DELETE")}
    >
      Remove
    </ConfirmButton>
  );
  return (
    <article class="card">
      <h2>{title}</h2>
      <p>{describeSchedule(contest)}</p>
      <p>
        <a href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
      </p>
      <div class="row">
        <CopyButton text={link}>Copy the link</CopyButton>
        <button type="button" aria-expanded={showsStandings} onClick={() => setShowsStandings(!showsStandings)}>
          Standings
        </button>
        {state !== "closed" && (
          <ConfirmButton
            question="Cancel this contest? Its link stops working, and its puzzles stay reserved."
            onConfirm={() => changes.make(contestRoute(name), undefined, "DELETE")}
          >
            Cancel the contest
          </ConfirmButton>
        )}
      </div>
      {showsStandings && <Standings contest={name} revision={changes.tried} renderAction={remove} />}
    </article>
  );
}

export function Contests({ reviewer, site }: TabProps): JSX.Element {
  const changes = useChanges(reviewer);
  const reservations = useReservations(reviewer, changes.tried);
  const { value, error = reservations.error } = useLoaded(
    () => ask<{ contests: Contest[] }>(reviewer, "contests"),
    [],
    changes.tried,
  );
  if (!value || !reservations.value) return error ? <Problem text={error} /> : <Waiting />;
  const free = reservations.value.filter(({ book }) => !value.contests.some(({ name }) => name === book));
  return (
    <>
      {free.length > 0 ? (
        <ContestForm sets={free} changes={changes} />
      ) : (
        <p class="faint">For a new contest, pick a set under Sets and reserve it.</p>
      )}
      <Problem text={changes.problem ?? error} />
      {value.contests.map((contest) => (
        <ContestCard key={contest.name} site={site} contest={contest} changes={changes} />
      ))}
    </>
  );
}
