import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Contest, ContestEntry } from "../../catalog/contests/shapes.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { VIEWS } from "../families/views.ts";
import { CopyButton } from "../parts/buttons.tsx";
import { Choices } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { GAME_LOG } from "../state/records/game-log.ts";
import { formatClock } from "../state/share.ts";
import { makeAddress } from "../state/site.ts";
import { StoreContext } from "../state/storage.ts";
import { Store } from "../state/store.ts";
import { askAsEntrant, contestLink } from "./routes.ts";

interface Props {
  readonly site: Site;
  readonly contest: Contest;
  readonly entry: ContestEntry;
  readonly secondsLeft: number;
  readonly onScored: () => void;
}

const RETRY_MILLISECONDS = 2000;

/** Each entry has its own saved boards, so the next entrant at this browser does not find them solved. */
function openEntryStore(token: string): Store {
  const prefix = `puzzlewright/1 entry/${token.slice(0, 8)} `;
  return new Store({ prefix, kinds: [GAME_LOG], shared: () => localStorage, overflow: () => sessionStorage });
}

/** Sends answers, and sends again any that fails. The server counts a repeated answer once. */
function useOutbox({ contest, entry, onScored }: Props): {
  problem?: string;
  send(index: number, solution: unknown): void;
} {
  const [failed, setFailed] = useState<readonly { index: number; solution: unknown; message: string }[]>([]);
  const send = async (index: number, solution: unknown): Promise<void> => {
    const message = await askAsEntrant(contest.name, entry.token, "answers", { index, solution }).then(
      () => void onScored(),
      (error: Error) => error.message,
    );
    setFailed((all) => [
      ...all.filter((one) => one.index !== index),
      ...(message ? [{ index, solution, message }] : []),
    ]);
  };
  useEffect(() => {
    const timer = setTimeout(() => failed.map(({ index, solution }) => send(index, solution)), RETRY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [failed]);
  const problem =
    failed[0] && `puzzle ${failed[0].index + 1} is not counted yet, and is being sent again: ${failed[0].message}`;
  return { problem, send };
}

/** An entrant's puzzles while their clock runs. A board that is solved is sent at once. */
export function Round(props: Props): JSX.Element {
  const { site, contest, entry, secondsLeft } = props;
  const { token, puzzles, worth, earned } = entry;
  const [index, setIndex] = useState(Math.max(0, earned.indexOf(0)));
  const outbox = useOutbox(props);
  const store = useMemo(() => openEntryStore(token), []);
  const puzzle = useMemo(() => puzzles[index], [index]);
  const next = [...earned.keys()].map((k) => (index + 1 + k) % earned.length).find((k) => k !== index && !earned[k]);
  const shorter = earned[index] < worth[index] ? " A shorter solution scores more: restart to try." : "";
  return (
    <>
      <div class="play-heading">
        <h1>{contest.title}</h1>
        <p class="eyebrow">
          <b role="timer" aria-label="Time left">
            {formatClock(secondsLeft)} left
          </b>{" "}
          · {counted(entry.points, "point")} · {familyNamed(puzzle.family).title}, worth {worth[index]}
        </p>
      </div>
      <Choices
        label="Puzzles"
        value={`${index}`}
        onChange={(choice) => setIndex(Number(choice))}
        choices={puzzles.map((_, k) => [`${k}`, `${k + 1}${earned[k] ? " ✓" : ""}`])}
      />
      <StoreContext.Provider value={store}>
        <Table
          key={index}
          puzzle={puzzle}
          isUnaided
          fitsScreen
          onWin={(_, state, moves) => outbox.send(index, VIEWS[puzzle.family].readAnswer(state, moves))}
          notice={
            <>
              <Problem text={outbox.problem} staysPut />
              {earned[index] > 0 && (
                <p class="notice">
                  Counted: {earned[index]} of {counted(worth[index], "point")}.{shorter}
                </p>
              )}
            </>
          }
        >
          {next === undefined ? (
            <a href={contestLink(contest.name, "standings")}>See the standings</a>
          ) : (
            <button type="button" class="primary" onClick={() => setIndex(next)}>
              Next puzzle
            </button>
          )}
        </Table>
      </StoreContext.Provider>
      <details>
        <summary>The rules</summary>
        <Rules family={puzzle.family} />
      </details>
      <div class="row">
        <CopyButton text={makeAddress(site, contestLink(contest.name, "entry", token))}>
          Copy my link for another device
        </CopyButton>
        <a href={contestLink(contest.name, "standings")}>Standings</a>
      </div>
      <p class="faint small">
        You are <bdi>{entry.name}</bdi>. Your link carries your clock and your solved puzzles, but no half-done board.
        Keep it to yourself.
      </p>
    </>
  );
}
