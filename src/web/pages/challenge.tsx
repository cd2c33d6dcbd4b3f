import type { JSX } from "preact";
import { DifficultyBadge } from "../parts/controls.tsx";
import { Trouble } from "../parts/messages.tsx";
import { Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import { COURSE, listChallengesOf } from "../state/challenges.ts";
import type { PageProps } from "../state/site.ts";

export function ChallengePage({ path: [name] }: PageProps): JSX.Element {
  const index = COURSE.findIndex(({ link }) => link === `#/challenge/${name}`);
  if (index < 0) return <Trouble title="There is no such challenge">The link may be cut short.</Trouble>;
  const [challenge, next] = [COURSE[index], COURSE.at(index + 1)];
  const { puzzle, chapter } = challenge;
  const siblings = listChallengesOf(chapter);
  return (
    <>
      <div class="play-heading">
        <h1>
          {puzzle.name} <DifficultyBadge {...challenge} />
        </h1>
        <p class="eyebrow">
          {chapter.title} · {siblings.indexOf(challenge) + 1} of {siblings.length}
        </p>
      </div>
      <Table puzzle={puzzle} lesson={chapter.idea} fitsScreen>
        <a class="button primary" href={next?.link ?? "#/boxes/challenges"}>
          {!next
            ? "Back to the course"
            : siblings.includes(next)
              ? `Next: ${next.puzzle.name}`
              : `Next chapter: ${next.chapter.title}`}
        </a>
      </Table>
      <Rules family={puzzle.family} />
      <p>
        <a href="#/boxes/challenges">All the challenges</a>
      </p>
    </>
  );
}
