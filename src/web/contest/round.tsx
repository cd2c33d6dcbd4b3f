import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { findCost } from "../../catalog/contests/scoring.ts";
import type { Contest } from "../../catalog/contests/shapes.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { VIEWS } from "../families/views.ts";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { Choices } from "../parts/controls.tsx";
import { Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { GAME_LOG } from "../state/records/game-log.ts";
import { formatClock } from "../state/share.ts";
import { makeAddress } from "../state/site.ts";
import { StoreContext, useStore, useStored } from "../state/storage.ts";
import { Store } from "../state/store.ts";
import { AnswerNotices, showInView } from "./answer-notices.tsx";
import { ENTRY, type SavedEntry } from "./entry.ts";
import { handIn, listAnswers } from "./outbox.ts";
import { contestLink } from "./routes.ts";

interface Props {
  readonly site: Site;
  readonly contest: Contest;
  readonly entry: SavedEntry;
  readonly secondsLeft: number;
}

/** Each entry has its own saved boards, so the next entrant at this browser does not find them solved. */
function openEntryStore(token: string): Store {
  const prefix = `puzzlewright/1 entry/${token.slice(0, 8)} `;
  return new Store({ prefix, kinds: [GAME_LOG], shared: () => localStorage, overflow: () => sessionStorage });
}

/** An entrant's puzzles while their clock runs. The server judges a board when it is handed in, and a box when it opens. */
export function Round({ site, contest, entry, secondsLeft }: Props): JSX.Element {
  const { token, puzzles, worth, earned } = entry;
  const [index, setIndex] = useState(Math.max(0, earned.indexOf(0)));
  const [store, boards] = [useStore(), useMemo(() => openEntryStore(token), [])];
  const puzzle = useMemo(() => puzzles[index], [index]);
  const view = VIEWS[puzzle.family];
  // The page that this one replaces, such as the entry form, may have been scrolled.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  // A verdict comes before the score that it changes.
  const isJudgedRight = useStored(store, () =>
    listAnswers(store).some((answer) => answer.token === token && answer.index === index && answer.status === "right"),
  );
  const isSolved = earned[index] > 0 || isJudgedRight;
  const next = [...earned.keys()].map((k) => (index + 1 + k) % earned.length).find((k) => k !== index && !earned[k]);
  const shorter = earned[index] < worth[index] ? " A shorter solution scores more: restart to try." : "";
  const send = (state: unknown, moves: readonly unknown[] = []): void =>
    handIn(store, entry, index, view.readAnswer(state, moves));
  const question = `Hand in the board as it is? If it is wrong, that costs ${counted(findCost(worth[index]), "point")}.`;
  const success = isSolved && (
    <div class="notice working" ref={showInView}>
      <span>
        {earned[index] > 0 ? `Counted: ${earned[index]} of ${counted(worth[index], "point")}.${shorter}` : "Counted."}
      </span>
      {next === undefined ? (
        <a href={contestLink(contest.name, "standings")}>See the standings</a>
      ) : (
        <Button class="primary" onClick={() => setIndex(next)}>
          Next puzzle
        </Button>
      )}
    </div>
  );
  const extension = entry.change === "extended" && (
    <p class="notice working" role="status">
      <span>The editor has given you more time. Your clock shows it.</span>
      <Button onClick={() => store.write(ENTRY, token, { ...entry, change: undefined })}>OK</Button>
    </p>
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
      <StoreContext.Provider value={boards}>
        <Table
          key={index}
          puzzle={puzzle}
          isUnaided
          fitsScreen
          onWin={(_, state, moves) => send(state, moves)}
          handIn={view.isFull && { question, onHandIn: isSolved ? undefined : send }}
          notice={
            <StoreContext.Provider value={store}>
              {extension}
              {success}
              <AnswerNotices />
            </StoreContext.Provider>
          }
        />
      </StoreContext.Provider>
      <Rules family={puzzle.family} />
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
