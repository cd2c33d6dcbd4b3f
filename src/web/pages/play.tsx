import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/site.ts";
import { DifficultyBadge, type DifficultyProps } from "../parts/controls.tsx";
import { CopyButton, Problem, sentence, Trouble, Waiting, Working } from "../parts/messages.tsx";
import { Rules, writeCredit } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { packPuzzle, playLink, unpackPuzzle } from "../state/link.ts";
import { useLoaded } from "../state/loaded.ts";
import { recordWin, shareText } from "../state/results.ts";
import { loadDay, longDate, makeAddress, type PageProps } from "../state/site.ts";
import { useWork } from "../work/work.ts";

function PlayPage({
  site,
  puzzle,
  eyebrow,
  difficulty,
  children,
}: {
  site: Site;
  puzzle: Puzzle;
  eyebrow: string;
  difficulty?: DifficultyProps;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <p class="eyebrow">{eyebrow}</p>
      <h1>
        {familyNamed(puzzle.family).title} <DifficultyBadge {...difficulty} />
      </h1>
      {writeCredit(puzzle) && <p class="credit">{writeCredit(puzzle)}</p>}
      {children}
      <details>
        <summary>The rules</summary>
        <Rules family={puzzle.family} />
      </details>
      <div class="row">
        <CopyButton text={makeAddress(site, playLink(puzzle))}>Copy a link to this puzzle</CopyButton>
        <a href={`#/studio/${packPuzzle(puzzle)}`}>Open in the Studio</a>
      </div>
    </>
  );
}

export function DailyPlay({ site, path: [day, family] }: PageProps): JSX.Element {
  const { value: dailies, error } = useLoaded(() => loadDay(site, day), [day]);
  const [share, setShare] = useState("");
  const daily = dailies?.find((one) => one.family === family);
  if (!dailies && !error) return <Waiting />;
  if (!daily)
    return (
      <Trouble title="That puzzle is not here">
        {sentence(error ?? "it is not published, or the link is cut short")}
      </Trouble>
    );
  return (
    <PlayPage site={site} puzzle={daily.puzzle} eyebrow={longDate(day)} difficulty={daily}>
      <Table
        puzzle={daily.puzzle}
        onWin={(result) => {
          recordWin(day, family, result);
          setShare(shareText(site, day));
        }}
      >
        <CopyButton text={share} primary>
          Share result
        </CopyButton>
        <a href={`#/day/${day}`}>The day's other puzzles</a>
      </Table>
    </PlayPage>
  );
}

export function LinkedPlay({ site, path: [packed = ""] }: PageProps): JSX.Element {
  const puzzle = useMemo(() => unpackPuzzle(packed), []);
  const work = useWork("solve");
  const grading = useWork("grade");
  useEffect(() => puzzle && work.start(puzzle), []);
  // A link holds no grade, since anyone could forge one.
  useEffect(() => (puzzle && work.value?.status === "solved" ? grading.start(puzzle) : undefined), [work.value]);
  if (!puzzle)
    return (
      <Trouble title="This link is damaged">
        It holds no whole puzzle. Ask for the link again, and copy all of it.
      </Trouble>
    );
  const answer = work.value;
  return (
    <PlayPage site={site} puzzle={puzzle} eyebrow="Free play" difficulty={grading.value}>
      <Table
        puzzle={puzzle}
        report={answer?.status === "solved" ? familyNamed(puzzle.family).view.report(answer.solution, {}) : {}}
      />
      <Working work={work} doing="Checking that it can be solved" />
      {answer && answer.status !== "solved" && (
        <Problem
          text={`${answer.status === "unsolvable" ? "this puzzle has no solution" : "it is not known whether this puzzle has a solution"}: ${answer.reason}`}
        />
      )}
    </PlayPage>
  );
}
