import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Contest, ContestEntry } from "../../catalog/contests/shapes.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import { ConfirmButton } from "../parts/buttons.tsx";
import { LoadFailure, sentence, Trouble, Waiting } from "../parts/messages.tsx";
import { Preview } from "../parts/preview.tsx";
import { packPuzzle, playLink } from "../state/link.ts";
import { navigate } from "../state/route.ts";
import { ignoreNotFound, type PageProps, request } from "../state/site.ts";
import { useSetting } from "../state/storage.ts";
import { ContestRules, EntryForm } from "./entry-form.tsx";
import { Round } from "./round.tsx";
import { askAsEntrant, contestLink, contestRoute, usePolled } from "./routes.ts";
import { Standings } from "./standings.tsx";
import { describeWindow } from "./window.ts";

/** An entry, with the end of its time on this device's clock, which may differ from the server's. */
type TimedEntry = ContestEntry & { readonly localEnd: number };

async function loadEntry(name: string, token: string): Promise<TimedEntry | undefined> {
  if (!token) return undefined;
  const entry = await askAsEntrant<ContestEntry>(name, token, "entry");
  return { ...entry, localEnd: Date.now() + Date.parse(entry.endsAt) - Date.parse(entry.now) };
}

function useSecondsLeft(end: number | undefined): number {
  const [, redraw] = useState({});
  const left = Math.max(0, Math.ceil(((end ?? 0) - Date.now()) / 1000));
  useEffect(() => {
    const timer = left > 0 ? setInterval(() => redraw({}), 1000) : undefined;
    return () => clearInterval(timer);
  }, [left > 0]);
  return left;
}

function ClosedPuzzles({ puzzles }: { puzzles: readonly Puzzle[] }): JSX.Element {
  return (
    <>
      <h2>The puzzles</h2>
      <ol class="shelf">
        {puzzles.map((puzzle, k) => (
          <li key={playLink(puzzle)}>
            <div class="card">
              <Preview puzzle={puzzle} />
              <a href={playLink(puzzle)}>
                Play {k + 1}: {familyNamed(puzzle.family).title}
              </a>
              <a href={`#/studio/${packPuzzle(puzzle)}`}>Explanation</a>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

function ContestView({ site, path: [, part, linkedToken], contest }: PageProps & { contest: Contest }): JSX.Element {
  const { name, title, state, puzzles } = contest;
  const [savedToken, saveToken] = useSetting(`contest ${name}`, "");
  const token = (part === "entry" && linkedToken) || savedToken;
  const { value: entry, error, reload } = usePolled(() => loadEntry(name, token), [token]);
  const secondsLeft = useSecondsLeft(entry?.localEnd);
  const keepToken = (kept: string): void => {
    saveToken(kept);
    // The address may be shared, so the token does not stay in it.
    navigate(contestLink(name), { replaces: true });
  };
  useEffect(() => (entry && part === "entry" ? keepToken(token) : undefined), [entry, part]);
  if (token && !entry && !error) return <Waiting />;
  if (entry && secondsLeft > 0 && part !== "standings")
    return (
      <Round key={token} site={site} contest={contest} entry={entry} secondsLeft={secondsLeft} onScored={reload} />
    );
  return (
    <>
      <p class="eyebrow">Contest</p>
      <h1>{title}</h1>
      <p class="lead">{describeWindow(contest)}</p>
      {error && !entry && <LoadFailure what="your entry" error={error} onRetry={reload} />}
      {entry && (
        <p class="notice" role="status">
          {secondsLeft > 0 ? "Your clock is running" : "Your time is up"}, <bdi>{entry.name}</bdi>. You have{" "}
          {counted(entry.points, "point")}. {secondsLeft > 0 && <a href={contestLink(name)}>Back to the puzzles</a>}
        </p>
      )}
      {!token && state !== "closed" && <ContestRules />}
      {!token && state === "open" && <EntryForm contest={contest} onEntered={keepToken} />}
      {state !== "upcoming" && (
        <>
          <h2>Standings</h2>
          <Standings contest={name} own={entry?.name} revision={entry?.points} />
        </>
      )}
      {puzzles && <ClosedPuzzles puzzles={puzzles} />}
      {token && secondsLeft === 0 && state === "open" && (
        <ConfirmButton question="Forget this entry in this browser? Its score stays." onConfirm={() => keepToken("")}>
          Let someone else enter
        </ConfirmButton>
      )}
    </>
  );
}

/** `NAME` is the contest, `NAME/standings` its table, and `NAME/entry/TOKEN` brings an entry to this device. */
export function ContestPage(props: PageProps): JSX.Element {
  const [name = ""] = props.path;
  const load = async (): Promise<Contest | null> =>
    (await request<Contest>(contestRoute(decodeURIComponent(name))).catch(ignoreNotFound)) ?? null;
  const { value: contest, error, reload } = usePolled(load, [name]);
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
