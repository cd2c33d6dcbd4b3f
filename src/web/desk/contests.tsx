import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contest, Standing } from "../../catalog/contests/shapes.ts";
import type { Reservation } from "../../catalog/shapes.ts";
import { counted } from "../../core/words.ts";
import type { Site } from "../../site/description.ts";
import { contestLink, contestRoute } from "../contest/routes.ts";
import { describeSchedule } from "../contest/schedule.ts";
import { StandingsTable } from "../contest/standings.tsx";
import { type Ask, Button, CopyButton } from "../parts/buttons.tsx";
import { Field, Select } from "../parts/controls.tsx";
import { makeQuery, useFields } from "../parts/fields.ts";
import { Problem, Waiting } from "../parts/messages.tsx";
import { makeAddress } from "../state/site.ts";
import { type Changes, useChanges, useReview } from "./reviewer.ts";

/** A field's time is in the editor's own zone. */
function readLocalTime(typed: string): string | undefined {
  return typed ? (new Date(typed).toJSON() ?? typed) : undefined;
}

function ContestForm({ sets, changes }: { sets: readonly Reservation[]; changes: Changes }): JSX.Element {
  const [form, bind] = useFields({ name: "", title: "", minutes: "60", opens: "", closes: "" });
  const { book: name } = sets.find(({ book }) => book === form.name) ?? sets[0];
  const [opens, closes] = [form.opens, form.closes].map(readLocalTime);
  const plan = { name, title: form.title, minutes: Number(form.minutes), opens, closes };
  const choices = sets.map(({ book, count }) => [book, `${book} (${counted(count, "puzzle")})`] as const);
  const question: Ask = () =>
    new Date(form.closes) <= new Date() && "That closing time is past, so the puzzles would be public at once.";
  return (
    <div class="card">
      <div class="fields">
        <Select label="Reserved set" choices={choices} {...bind("name")} value={name} />
        <Field label="Title" {...bind("title")} help="If empty, the set's name." />
        <Field label="Minutes" type="number" min={1} {...bind("minutes")} help="For each entrant." />
        <Field label="Opens" type="datetime-local" {...bind("opens")} help="Your time. If empty, now." />
        <Field label="Closes" type="datetime-local" {...bind("closes")} help="If empty, a week later." />
      </div>
      <Button question={question} onClick={() => changes.make("contests", plan)}>
        Make the contest
      </Button>
    </div>
  );
}

function ContestCard({ site, contest, changes }: { site: Site; contest: Contest; changes: Changes }): JSX.Element {
  const { name, title, state } = contest;
  const [showsStandings, setShowsStandings] = useState(false);
  const { value } = useReview<{ standings: Standing[] }>(
    showsStandings && contestRoute(name, "standings"),
    changes.tried,
  );
  const link = makeAddress(site, contestLink(name));
  const remove = ({ name: entrant }: Standing): JSX.Element => (
    <Button
      aria-label={`Remove ${entrant}`}
      question={`Remove the entry of ${entrant}, with its answers? This cannot be undone.`}
      onClick={() => changes.make(`${contestRoute(name, "entries")}?${makeQuery({ entrant })}`)}
    >
      Remove
    </Button>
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
          <Button
            question="Cancel this contest? Its link stops working, and its puzzles stay reserved."
            onClick={() => changes.make(contestRoute(name))}
          >
            Cancel the contest
          </Button>
        )}
      </div>
      {value && <StandingsTable standings={value.standings} renderDetails={remove} />}
    </article>
  );
}

export function Contests({ site }: { site: Site }): JSX.Element {
  const changes = useChanges();
  const sets = useReview<{ reservations: Reservation[] }>("reservations", changes.tried);
  const { value, error = sets.error } = useReview<{ contests: Contest[] }>("contests", changes.tried);
  if (!value || !sets.value) return error ? <Problem text={error} /> : <Waiting />;
  const free = sets.value.reservations.filter(({ book }) => !value.contests.some(({ name }) => name === book));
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
