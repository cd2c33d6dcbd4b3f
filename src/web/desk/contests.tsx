import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contest, EntrantStanding, Results } from "../../catalog/contests/shapes.ts";
import type { Reservation } from "../../catalog/shapes.ts";
import { counted } from "../../core/words.ts";
import { PuzzleResults } from "../contest/results.tsx";
import { contestLink, contestRoute, usePolled } from "../contest/routes.ts";
import { describeSchedule, describeWithholding } from "../contest/schedule.ts";
import { StandingsTable } from "../contest/standings.tsx";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { Field, Select } from "../parts/controls.tsx";
import { makeQuery, useFields } from "../parts/fields.ts";
import { Waiting } from "../parts/messages.tsx";
import { makeAddress } from "../state/site.ts";
import { NewContest, SettingsForm } from "./contest-form.tsx";
import { Panel, Refusal } from "./parts.tsx";
import { ask, type Changes, useChanges, useDesk, useReview } from "./reviewer.ts";

interface PartProps {
  readonly contest: Contest;
  readonly changes: Changes;
}

/** Adds time for everyone, or for one entrant. */
function MoreTime({ contest, changes, entrants }: PartProps & { entrants: readonly EntrantStanding[] }): JSX.Element {
  const [form, bind] = useFields({ minutes: "10", entrant: "" });
  const [minutes, entrant] = [Number(form.minutes), entrants.find(({ name }) => name === form.entrant)?.name];
  const names = entrants.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  const route = contestRoute(contest.name, entrant ? "extra-time" : "extend");
  return (
    <div class="row ends">
      <Field label="More minutes" type="number" min={1} {...bind("minutes")} />
      <Select
        label="For"
        choices={[["", "Everyone"], ...names.map((name) => [name, name] as const)]}
        {...bind("entrant")}
        value={entrant ?? ""}
      />
      <Button
        question={`Give ${entrant ?? "everyone"} ${counted(minutes, "more minute")}? Time that is given cannot be taken back.`}
        onClick={() => changes.make(route, { minutes, entrant })}
      >
        Add the time
      </Button>
    </div>
  );
}

/** The true standings, which the editor sees even while the public ones are frozen or hidden. */
function Entrants({ contest, changes }: PartProps): JSX.Element {
  const [desk, { name, state, now }] = [useDesk(), contest];
  const load = (): Promise<{ standings: EntrantStanding[] }> => ask(desk, contestRoute(name, "standings"));
  const { value, error } = usePolled(load, [name], changes.tried);
  if (!value) return error ? <Refusal text={error} /> : <Waiting />;
  const renderDetails = ({ name: entrant, endsAt, extra }: EntrantStanding): JSX.Element => (
    <div class="entrant">
      <small class="faint">
        {endsAt > now ? `${Math.ceil((Date.parse(endsAt) - Date.parse(now)) / 60_000)} min left` : "Finished"}
        {extra > 0 && ", with extra time"}
      </small>
      <Button
        class="quiet"
        aria-label={`Remove ${entrant}`}
        question={`Remove the entry of ${entrant}, with its answers? Their page will say so. This cannot be undone.`}
        onClick={() => changes.make(`${contestRoute(name, "entries")}?${makeQuery({ entrant })}`)}
      >
        Remove
      </Button>
    </div>
  );
  return (
    <>
      {state !== "closed" && <MoreTime contest={contest} changes={changes} entrants={value.standings} />}
      <Refusal text={error} />
      <StandingsTable standings={value.standings} renderDetails={renderDetails} />
      {value.standings.length > 0 && (
        <div class="row">
          <Button onClick={() => changes.save(contestRoute(name, "standings.csv"), "standings.csv")}>
            Download as CSV
          </Button>
        </div>
      )}
    </>
  );
}

function Puzzles({ contest }: { contest: Contest }): JSX.Element {
  const { site } = useDesk();
  const { value, error } = useReview<Results>(contestRoute(contest.name, "results"), contest.now);
  return value ? <PuzzleResults {...value} site={site} /> : <Refusal text={error} />;
}

function ContestCard({ contest, onChanged }: { contest: Contest; onChanged(): void }): JSX.Element {
  const { name, title, state } = contest;
  const [{ site }, own] = [useDesk(), useChanges()];
  const changes: Changes = { ...own, make: (route, body) => own.make<never>(route, body).finally(onChanged) };
  const [isEditing, setEditing] = useState(false);
  const [link, withholding] = [makeAddress(site, contestLink(name)), describeWithholding(contest)];
  const finishEditing = (): void => {
    setEditing(false);
    onChanged();
  };
  return (
    <article class="card contest">
      <h2>
        {title} <span class={`badge ${state}`}>{state}</span>
      </h2>
      <p>{describeSchedule(contest, site.timeZone)}</p>
      {withholding && <p class="faint">{withholding} Here you see everything.</p>}
      <p>
        <a href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
      </p>
      <div class="row">
        <CopyButton text={link}>Copy the link</CopyButton>
        {state !== "closed" && (
          <button type="button" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
            Edit
          </button>
        )}
        {(state === "open" || state === "overtime") && (
          <Button
            question="Stop every clock now? The puzzles and the standings become public. This cannot be undone."
            onClick={() => changes.make(contestRoute(name, "close"), {})}
          >
            Close it now
          </Button>
        )}
        {(state === "open" || state === "upcoming") && (
          <Button
            question="Cancel this contest? Its link stops working, and its puzzles stay reserved."
            onClick={() => changes.make(contestRoute(name))}
          >
            Cancel the contest
          </Button>
        )}
      </div>
      {isEditing && state !== "closed" && (
        <SettingsForm
          before={contest}
          route={contestRoute(name, "edit")}
          action="Save the changes"
          onDone={finishEditing}
        />
      )}
      <Refusal text={changes.problem} />
      {state !== "upcoming" && (
        <>
          <Panel title="Entrants" hint={state !== "closed" && "and more time"} isOpen={state !== "closed"}>
            <Entrants contest={contest} changes={changes} />
          </Panel>
          <Panel title="Puzzles" hint="how many solved each, and how fast">
            <Puzzles contest={contest} />
          </Panel>
        </>
      )}
    </article>
  );
}

export function Contests(): JSX.Element {
  const desk = useDesk();
  const load = (): Promise<[{ contests: Contest[] }, { reservations: Reservation[] }]> =>
    Promise.all([ask<never>(desk, "contests"), ask<never>(desk, "reservations")]);
  const { value, error, reload } = usePolled(load, []);
  if (!value) return error ? <Refusal text={error} /> : <Waiting />;
  const [{ contests }, { reservations }] = value;
  const free = reservations.filter(({ book }) => !contests.some(({ name }) => name === book));
  return (
    <>
      {free.length > 0 ? (
        <NewContest sets={free} onDone={reload} />
      ) : (
        <p class="faint">
          A new contest needs a round of its own. Make one under <a href="#/review/rounds">Rounds</a>.
        </p>
      )}
      <Refusal text={error} />
      {contests.map((contest) => (
        <ContestCard key={contest.name} contest={contest} onChanged={reload} />
      ))}
    </>
  );
}
