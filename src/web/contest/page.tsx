import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Contest, ContestEntry, Results } from "../../catalog/contests/shapes.ts";
import { counted } from "../../core/words.ts";
import { Button } from "../parts/buttons.tsx";
import { LoadFailure, Problem, sentence, Trouble, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { navigate } from "../state/route.ts";
import { ignoreNotFound, type PageProps, Refused } from "../state/site.ts";
import { useSetting, useStore, useStored } from "../state/storage.ts";
import { AnswerNotices } from "./answer-notices.tsx";
import { ENTRY, refreshEntry, saveEntry } from "./entry.ts";
import { ContestRules, EntryForm, useRepeatKey } from "./entry-form.tsx";
import { LinkedEntry } from "./linked-entry.tsx";
import { PuzzleResults } from "./results.tsx";
import { Round } from "./round.tsx";
import { askContest, contestLink, usePolled } from "./routes.ts";
import { describeSchedule } from "./schedule.ts";
import { Standings } from "./standings.tsx";

function useSecondsLeft(end: number | undefined): number {
  const [, redraw] = useState({});
  const left = Math.max(0, Math.ceil(((end ?? 0) - Date.now()) / 1000));
  useEffect(() => {
    const timer = left > 0 ? setInterval(() => redraw({}), 1000) : undefined;
    return () => clearInterval(timer);
  }, [left > 0]);
  return left;
}

function ClosedPuzzles({ site, contest }: Pick<PageProps, "site"> & { contest: string }): JSX.Element {
  const { value, error, reload } = useLoaded(() => askContest<Results>(contest, "results"), [contest]);
  return (
    <>
      <h2>The puzzles</h2>
      {error && <LoadFailure what="the puzzles" error={error} onRetry={reload} />}
      {value && <PuzzleResults {...value} site={site} />}
    </>
  );
}

/** Links to the entries that this browser had before it opened someone else's link. */
function OtherEntries({ contest, token }: { contest: string; token: string }): JSX.Element {
  const store = useStore();
  const entries = store.listIds(ENTRY).flatMap((id) => (id !== token && store.read(ENTRY, id)) || []);
  return (
    <p class="row">
      {entries
        .filter((entry) => entry.contest === contest)
        .map((entry) => (
          <a key={entry.token} href={contestLink(contest, "entry", entry.token)}>
            Switch to the entry of <bdi>{entry.name}</bdi>
          </a>
        ))}
    </p>
  );
}

function ContestView({
  site,
  path: [, part, linkedToken = ""],
  contest,
}: PageProps & { contest: Contest }): JSX.Element {
  const { name, title, state } = contest;
  const store = useStore();
  const [token, saveToken] = useSetting(`contest ${name}`, "");
  const [, saveKey] = useRepeatKey(name);
  const entry = useStored(store, () => store.read(ENTRY, token));
  const secondsLeft = useSecondsLeft(entry?.localEnd);
  // The server is asked at once when the clock stops, in case there is more time, or the entry is gone.
  const load = async (): Promise<unknown> => token && refreshEntry(store, name, token);
  const { value, error, reload } = usePolled(load, [token], secondsLeft > 0);
  const isRemoved = value instanceof Refused;
  const keepToken = (kept: string): void => {
    saveToken(kept);
    // The address may be shared, so the token does not stay in it.
    navigate(contestLink(name), { replaces: true });
  };
  const enter = (entered: ContestEntry): void => {
    saveEntry(store, name, entered);
    keepToken(entered.token);
  };
  const forget = (): void => {
    store.remove(ENTRY, token);
    saveKey("");
    keepToken("");
  };
  const heading = (
    <>
      <p class="eyebrow">Contest</p>
      <h1>{title}</h1>
      <p class="lead">{describeSchedule(contest)}</p>
      <AnswerNotices />
    </>
  );
  if (part === "entry")
    return (
      <>
        {heading}
        <LinkedEntry contest={name} token={linkedToken} ownToken={token} onChosen={keepToken} />
      </>
    );
  if (token && !entry && !error && !isRemoved) return <Waiting />;
  if (entry && secondsLeft > 0 && part !== "standings")
    return (
      <>
        <Round key={token} site={site} contest={contest} entry={entry} secondsLeft={secondsLeft} />
        <OtherEntries contest={name} token={token} />
      </>
    );
  return (
    <>
      {heading}
      {error && !entry && <LoadFailure what="your entry" error={error} onRetry={reload} />}
      <Problem text={isRemoved && value.message} />
      {entry && (
        <p class="notice" role="status">
          {entry.change === "shortened" && "The editor closed the contest early. "}
          {secondsLeft > 0 ? "Your clock is running" : "Your time is up"}, <bdi>{entry.name}</bdi>. You have{" "}
          {counted(entry.points, "point")}. {secondsLeft > 0 && <a href={contestLink(name)}>Back to the puzzles</a>}
        </p>
      )}
      <OtherEntries contest={name} token={token} />
      {!token && ["upcoming", "open"].includes(state) && <ContestRules contest={contest} />}
      {!token && state === "open" && <EntryForm contest={contest} onEntered={enter} />}
      {state !== "upcoming" && (
        <>
          <h2>Standings</h2>
          <Standings contest={contest} own={entry?.name} points={entry?.points} />
        </>
      )}
      {state === "closed" && <ClosedPuzzles site={site} contest={name} />}
      {(entry ? secondsLeft === 0 : isRemoved) && state === "open" && (
        <Button question={entry && "Forget this entry in this browser? Its score stays."} onClick={forget}>
          Let someone else enter
        </Button>
      )}
    </>
  );
}

/** `NAME` is the contest, `NAME/standings` its table, and `NAME/entry/TOKEN` brings an entry to this device. */
export function ContestPage(props: PageProps): JSX.Element {
  const [name = ""] = props.path;
  // The saved copy stands in until the server answers, so that a reload needs no connection.
  const [copy, saveCopy] = useSetting<Contest | undefined>(`contest-copy ${name}`, undefined);
  const load = async (): Promise<Contest | null> => {
    const loaded = await askContest<Contest>(decodeURIComponent(name)).catch(ignoreNotFound);
    if (loaded) saveCopy({ ...loaded, puzzles: undefined });
    return loaded ?? null;
  };
  const { value: contest = copy, error, reload } = usePolled(load, [name]);
  if (contest) return <ContestView key={name} {...props} contest={contest} />;
  if (contest === null) return <Trouble title="There is no such contest">The link may be cut short.</Trouble>;
  return error ? (
    <Trouble title="The contest did not load" onRetry={reload}>
      {sentence(error)}
    </Trouble>
  ) : (
    <Waiting />
  );
}
