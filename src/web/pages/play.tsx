import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { longDate } from "../../core/days.ts";
import { writeCredit } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { Emblem } from "../families/emblems.tsx";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { DifficultyBadge, type DifficultyProps } from "../parts/controls.tsx";
import { Problem, sentence, Trouble, Waiting, Working } from "../parts/messages.tsx";
import { OutsideLinks } from "../parts/outside-links.tsx";
import { Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { TimeReportNotice, useTimeReport } from "../play/time-report.tsx";
import { packPuzzle, playLink, unpackPuzzle } from "../state/link.ts";
import { useLoaded } from "../state/loaded.ts";
import { readToday } from "../state/records/clock.ts";
import { Game } from "../state/records/game.ts";
import { identifyPuzzle } from "../state/records/identity.ts";
import { WIN } from "../state/records/results.ts";
import type { Result } from "../state/records/shapes.ts";
import { describeResult } from "../state/share.ts";
import { loadDay, makeAddress, type PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";
import { useWork } from "../work/work.ts";
import { WinCard } from "./win-card.tsx";

interface PlayPageProps {
  readonly site: Site;
  readonly puzzle: Puzzle;
  /** The day whose daily it is, if any. */
  readonly day?: string;
  readonly dailyId?: string;
  readonly difficulty?: DifficultyProps;
  readonly report?: object;
  readonly notice?: ComponentChildren;
}

function PlayPage({ site, puzzle, day, dailyId, difficulty, report, notice }: PlayPageProps): JSX.Element {
  const [store, { family }] = [useStore(), puzzle];
  const timedId = site.recordsTimes ? dailyId : undefined;
  const reportTime = useTimeReport(puzzle, timedId);
  const [result, setResult] = useState<Result>();
  const [card, setCard] = useState<"fresh" | "recalled">();
  const game = useMemo(() => new Game(store, puzzle), []);
  // The table also reports a win that it finds when it opens, or that another tab made. Neither is news here.
  const lastSeen = useRef(game.position.last?.stamp);
  const onWin = (won: Result): void => {
    const stamp = game.position.last?.stamp;
    if (stamp !== lastSeen.current && stamp?.endsWith(store.tab)) setCard("fresh");
    lastSeen.current = stamp;
    setResult(won);
    reportTime(won);
  };
  const earlier = useStored(store, () => !game.position.last && store.read(WIN, identifyPuzzle(puzzle).id));
  return (
    <>
      <div class="play-heading">
        <h1>
          <Emblem family={family} /> {familyNamed(family).title} <DifficultyBadge {...difficulty} />
        </h1>
        <p>
          <span class="eyebrow">
            {day ? longDate(day, { dateStyle: "medium" }) : "Free play"}
            {timedId && " · time recorded"}
          </span>{" "}
          {writeCredit(puzzle) && <span class="credit">{writeCredit(puzzle)}</span>}
        </p>
      </div>
      <Table
        puzzle={puzzle}
        report={report}
        notice={
          <>
            {notice}
            {earlier && (
              <p class="notice">You solved this before ({describeResult(earlier)}), and that result stands.</p>
            )}
          </>
        }
        onWin={onWin}
        fitsScreen
      >
        <Button onClick={() => setCard("recalled")}>Result</Button>
        {day && <a href={`#/day/${day}`}>The day's other puzzles</a>}
      </Table>
      {card && result && (
        <WinCard
          site={site}
          puzzle={puzzle}
          day={day}
          result={{ ...result, minutes: difficulty?.minutes }}
          isFresh={card === "fresh"}
          onClose={() => setCard(undefined)}
        />
      )}
      {timedId && <TimeReportNotice />}
      <Rules family={family} />
      <div class="row">
        <CopyButton text={makeAddress(site, playLink(puzzle) + (day ? `/${day}` : ""))}>
          Copy a link to this puzzle
        </CopyButton>
        <OutsideLinks puzzle={puzzle} />
        {site.workshop !== false && <a href={`#/studio/${packPuzzle(puzzle)}`}>Open in the Studio</a>}
      </div>
    </>
  );
}

export function DailyPlay({ site, path: [day, family] }: PageProps): JSX.Element {
  const store = useStore();
  const { value: dailies, error, reload } = useLoaded(() => loadDay(store, site, day), [site.days.includes(day)]);
  if (!dailies && !error) return <Waiting />;
  if (!dailies)
    return (
      <Trouble title="The puzzle did not load" onRetry={reload}>
        {sentence(error ?? "")}
      </Trouble>
    );
  const daily = dailies.find((one) => one.family === family);
  if (!daily) return <Trouble title="That puzzle is not here">It is not published, or the link is cut short.</Trouble>;
  return <PlayPage site={site} puzzle={daily.puzzle} day={day} dailyId={daily.id} difficulty={daily} />;
}

/** A link that was copied from a daily names its day. One that does not may still hold a puzzle of today's. */
export function LinkedPlay({ site, path: [packed = "", linkedDay] }: PageProps): JSX.Element {
  const store = useStore();
  const puzzle = useMemo(() => unpackPuzzle(packed), []);
  // The site's clock may come after the link, but the day stays that of the moment at which the link was opened.
  const [openedAt] = useState(new Date());
  const day = linkedDay || readToday(store, openedAt);
  const { value: dailies } = useLoaded(() => loadDay(store, site, day), [day, site.days.includes(day)]);
  const [solving, grading] = [useWork("solve"), useWork("grade")];
  const answer = solving.value;
  useEffect(() => puzzle && solving.start(puzzle), []);
  // A link holds no grade, since anyone could forge one.
  useEffect(() => (puzzle && answer?.status === "solved" ? grading.start(puzzle) : undefined), [answer]);
  if (!puzzle)
    return (
      <Trouble title="This link is damaged">
        It holds no whole puzzle. Ask for the link again, and copy all of it.
      </Trouble>
    );
  const daily = dailies?.find((one) => identifyPuzzle(one.puzzle).id === identifyPuzzle(puzzle).id);
  const verdict =
    answer?.status === "unsolvable"
      ? "this puzzle has no solution"
      : "it is not known whether this puzzle has a solution";
  return (
    <PlayPage
      site={site}
      puzzle={puzzle}
      day={daily?.date}
      dailyId={daily?.id}
      difficulty={daily ?? grading.value}
      report={
        answer?.status === "solved"
          ? familyNamed(puzzle.family).view.report(answer.solution, {})
          : (daily?.puzzle ?? {})
      }
      notice={
        <>
          <Working work={solving} doing="Checking that it can be solved" />
          <Problem text={answer && answer.status !== "solved" && `${verdict}: ${answer.reason}`} />
        </>
      }
    />
  );
}
