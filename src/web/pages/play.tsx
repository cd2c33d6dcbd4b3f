import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { formatDay } from "../../core/days.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { CopyButton } from "../parts/buttons.tsx";
import { DifficultyBadge, type DifficultyProps } from "../parts/controls.tsx";
import { Problem, sentence, Trouble, Waiting, Working } from "../parts/messages.tsx";
import { Rules, writeCredit } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { TimeReportNotice, useTimeReport } from "../play/time-report.tsx";
import { packPuzzle, playLink, unpackPuzzle } from "../state/link.ts";
import { useLoaded } from "../state/loaded.ts";
import { identifyPuzzle } from "../state/records/identity.ts";
import { writeShareText } from "../state/share.ts";
import { loadDay, longDate, makeAddress, type PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";
import { useWork } from "../work/work.ts";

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

function DailyLinks({ site, day }: { site: Site; day: string }): JSX.Element {
  const store = useStore();
  return (
    <>
      <CopyButton text={useStored(store, () => writeShareText(store, site, day))} primary>
        Share result
      </CopyButton>
      <a href={`#/day/${day}`}>The day's other puzzles</a>
    </>
  );
}

function PlayPage({ site, puzzle, day, dailyId, difficulty, report, notice }: PlayPageProps): JSX.Element {
  const timedId = site.recordsTimes ? dailyId : undefined;
  const reportTime = useTimeReport(puzzle, timedId);
  return (
    <>
      <div class="play-heading">
        <h1>
          {familyNamed(puzzle.family).title} <DifficultyBadge {...difficulty} />
        </h1>
        <p class="eyebrow">
          {day ? longDate(day, { dateStyle: "medium" }) : "Free play"}
          {timedId && " · time recorded"}
        </p>
        {writeCredit(puzzle) && <p class="credit">{writeCredit(puzzle)}</p>}
      </div>
      <Table puzzle={puzzle} report={report} notice={notice} onWin={reportTime} fitsScreen>
        {day && <DailyLinks site={site} day={day} />}
      </Table>
      {timedId && <TimeReportNotice />}
      <Rules family={puzzle.family} />
      <div class="row">
        <CopyButton text={makeAddress(site, playLink(puzzle) + (day ? `/${day}` : ""))}>
          Copy a link to this puzzle
        </CopyButton>
        <a href={`#/studio/${packPuzzle(puzzle)}`}>Open in the Studio</a>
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
  const day = useMemo(() => linkedDay || formatDay(), []);
  const { value: dailies } = useLoaded(() => loadDay(store, site, day), [site.days.includes(day)]);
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
