import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { RatedBox } from "../../families/morajai/game-ratings.ts";
import type { Site } from "../../site/description.ts";
import { DifficultyBadge } from "../parts/controls.tsx";
import { Trouble } from "../parts/messages.tsx";
import { Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { describeBest, readBest, recordBest } from "../state/best.ts";
import { COURSE, listChallengesOf, ROOMS } from "../state/challenges.ts";
import { unpackPuzzle } from "../state/link.ts";
import { Game } from "../state/records/game.ts";
import type { Result } from "../state/records/shapes.ts";
import type { PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";
import { WinCard } from "./win-card.tsx";

interface Link {
  readonly href: string;
  readonly text: string;
}

interface Props {
  readonly site: Site;
  readonly box: RatedBox;
  /** Where the box stands in its list. */
  readonly place: string;
  readonly lesson?: string;
  readonly list: Link;
  readonly next?: Link;
}

/** A box from one of the lists. A win leads to the next box, or back to the list. */
function ListedBox({ site, box, place, lesson, list, next }: Props): JSX.Element {
  const [store, { puzzle, depth, minutes }] = [useStore(), box];
  const [result, setResult] = useState<Result>();
  const best = useStored(store, () => readBest(store, puzzle));
  // The table also reports a win that it finds when it opens, which is no news.
  const [wasWon] = useState(() => new Game(store, puzzle).position.isWon);
  const isOldWin = useRef(wasWon);
  const onWin = (won: Result, _: unknown, moves: readonly unknown[]): void => {
    recordBest(store, puzzle, moves, won.hints);
    if (!isOldWin.current) setResult(won);
    isOldWin.current = false;
  };
  const bestLine = best && `Your best: ${describeBest(best, depth)}.`;
  const onward = [next, list]
    .filter((link) => link !== undefined)
    .map(({ href, text }, k) => (
      <a key={href} class={k === 0 ? "button primary" : "button"} href={href}>
        {text}
      </a>
    ));
  return (
    <>
      <div class="play-heading">
        <h1>
          {puzzle.name} <DifficultyBadge {...box} />
        </h1>
        <p class="eyebrow">{place}</p>
      </div>
      <Table puzzle={puzzle} report={{ depth }} lesson={lesson} onWin={onWin} fitsScreen>
        {onward}
      </Table>
      {result && (
        <WinCard
          site={site}
          puzzle={puzzle}
          result={{ ...result, minutes }}
          isFresh
          onClose={() => setResult(undefined)}
        >
          <p class="best">{bestLine}</p>
          {onward}
        </WinCard>
      )}
      <Rules family={puzzle.family} />
      <p>
        {bestLine} <a href={list.href}>Back to the list</a>
      </p>
    </>
  );
}

export function ChallengePage({ site, path: [name] }: PageProps): JSX.Element {
  const index = COURSE.findIndex(({ link }) => link === `#/challenge/${name}`);
  if (index < 0) return <Trouble title="There is no such challenge">The link may be cut short.</Trouble>;
  const [challenge, next] = [COURSE[index], COURSE.at(index + 1)];
  const { chapter } = challenge;
  const siblings = listChallengesOf(chapter);
  return (
    <ListedBox
      site={site}
      box={challenge}
      place={`${chapter.title} · ${siblings.indexOf(challenge) + 1} of ${siblings.length}`}
      lesson={chapter.idea}
      list={{ href: "#/boxes/challenges", text: "All the challenges" }}
      next={
        next && {
          href: next.link,
          text: siblings.includes(next) ? `Next: ${next.puzzle.name}` : `Next chapter: ${next.chapter.title}`,
        }
      }
    />
  );
}

export function RoomPage({ site, path: [packed = ""] }: PageProps): JSX.Element {
  const name = unpackPuzzle(packed)?.name;
  const index = ROOMS.findIndex(({ puzzle }) => puzzle.name === name);
  if (index < 0) return <Trouble title="There is no such room">The link may be cut short.</Trouble>;
  const next = ROOMS.at(index + 1);
  return (
    <ListedBox
      site={site}
      box={ROOMS[index]}
      place={`From the game · ${index + 1} of ${ROOMS.length}`}
      list={{ href: "#/boxes/rooms", text: "All the rooms" }}
      // The next room's name could spoil a place in the game.
      next={next && { href: next.link, text: "Next box" }}
    />
  );
}
