import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { findCost } from "../../catalog/contests/scoring.ts";
import type { Contest, ContestEntry } from "../../catalog/contests/shapes.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { VIEWS } from "../families/views.ts";
import { CopyButton, Question } from "../parts/buttons.tsx";
import { Choices } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { GAME_LOG } from "../state/records/game-log.ts";
import { formatClock } from "../state/share.ts";
import { makeAddress } from "../state/site.ts";
import { StoreContext } from "../state/storage.ts";
import { Store } from "../state/store.ts";
import { useOutbox } from "./outbox.ts";
import { contestLink } from "./routes.ts";

interface Props {
  readonly site: Site;
  readonly contest: Contest;
  readonly entry: ContestEntry;
  readonly secondsLeft: number;
  readonly onScored: () => void;
}

/** Each entry has its own saved boards, so the next entrant at this browser does not find them solved. */
function openEntryStore(token: string): Store {
  const prefix = `puzzlewright/1 entry/${token.slice(0, 8)} `;
  return new Store({ prefix, kinds: [GAME_LOG], shared: () => localStorage, overflow: () => sessionStorage });
}

/** An entrant's puzzles while their clock runs. The server judges a board when it is handed in, and a box when it opens. */
export function Round(props: Props): JSX.Element {
  const { site, contest, entry, secondsLeft, onScored } = props;
  const { token, puzzles, worth, earned } = entry;
  const [index, setIndex] = useState(Math.max(0, earned.indexOf(0)));
  const outbox = useOutbox(contest.name, token, onScored);
  const [unfinished, setUnfinished] = useState<{ index: number; solution: unknown }>();
  const store = useMemo(() => openEntryStore(token), []);
  const puzzle = useMemo(() => puzzles[index], [index]);
  const next = [...earned.keys()].map((k) => (index + 1 + k) % earned.length).find((k) => k !== index && !earned[k]);
  const shorter = earned[index] < worth[index] ? " A shorter solution scores more: restart to try." : "";
  const [view, cost] = [VIEWS[puzzle.family], counted(findCost(worth[index]), "point")];
  const handIn = (state: unknown): void => {
    const answer = { index, solution: view.readAnswer(state, []) };
    if (view.isFull?.(puzzle, state)) outbox.send(answer);
    else setUnfinished(answer);
  };
  const notice =
    earned[index] > 0 ? (
      <div class="notice working">
        <span>
          Counted: {earned[index]} of {counted(worth[index], "point")}.{shorter}
        </span>
        {next === undefined ? (
          <a href={contestLink(contest.name, "standings")}>See the standings</a>
        ) : (
          <button type="button" class="primary" onClick={() => setIndex(next)}>
            Next puzzle
          </button>
        )}
      </div>
    ) : unfinished?.index === index ? (
      <Question
        text={`Hand in the board as it is? If it is wrong, that costs ${cost}.`}
        action="Hand it in"
        onAnswer={(isConfirmed) => {
          setUnfinished(undefined);
          if (isConfirmed) outbox.send(unfinished);
        }}
      />
    ) : (
      outbox.wrong?.index === index && (
        <p class="notice bad">The board that you handed in was wrong, which cost {cost}.</p>
      )
    );
  return (
    <>
      <div class="play-heading">
        <h1>{contest.title}</h1>
        <b class="time-left" role="timer" aria-label="Time left">
          {formatClock(secondsLeft)} left
        </b>
        <p class="eyebrow">
          {familyNamed(puzzle.family).title}, worth {worth[index]} · You have {entry.points}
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
          onWin={(_, state, moves) => outbox.send({ index, solution: view.readAnswer(state, moves) })}
          onHandIn={view.isFull && handIn}
          notice={
            <>
              <Problem text={outbox.problem} staysPut />
              {notice}
            </>
          }
        />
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
