import type { JSX } from "preact";
import { plainName } from "../../core/reading/names.ts";
import { BoxLinks } from "../parts/box-links.tsx";
import { Choices, Field } from "../parts/controls.tsx";
import { type Chapter, COURSE, listChallengesOf, ROOMS } from "../state/challenges.ts";
import { useSolved } from "../state/game.ts";
import { navigate } from "../state/route.ts";
import type { PageProps } from "../state/site.ts";
import { useSetting } from "../state/storage.ts";

const CHAPTERS = [...new Map(COURSE.map(({ chapter }) => [chapter.number, chapter])).values()];

function describeProgress(solved: readonly boolean[]): string {
  return `${solved.filter(Boolean).length} of ${solved.length} solved`;
}

function ChapterShelf({ chapter }: { chapter: Chapter }): JSX.Element {
  const challenges = listChallengesOf(chapter);
  return (
    <section class="chapter">
      <h2>
        {chapter.number}. {chapter.title}{" "}
        <small class="chapter-progress faint">{describeProgress(useSolved(challenges))}</small>
      </h2>
      <p>{chapter.idea}</p>
      <BoxLinks boxes={challenges} />
    </section>
  );
}

function Course(): JSX.Element {
  const solved = useSolved(COURSE);
  const next = COURSE.find((_, k) => !solved[k]);
  return (
    <>
      <p class="lead">
        A course in {CHAPTERS.length} chapters, each with one new idea. A search chose the boxes, and no person has
        rated them.
      </p>
      <p class="row">
        {next && (
          <a class="button primary" href={next.link}>
            {solved.includes(true) ? "Continue" : "Start"}: {next.puzzle.name}
          </a>
        )}
        <span>{describeProgress(solved)}</span>
        <a href="#/learn/morajai">How to play</a>
      </p>
      {CHAPTERS.map((chapter) => (
        <ChapterShelf key={chapter.number} chapter={chapter} />
      ))}
    </>
  );
}

function Rooms(): JSX.Element {
  const [typed, setTyped] = useSetting("room", "");
  const rooms = ROOMS.filter(({ puzzle: { name = "" } }) =>
    typed.split(" ").every((word) => plainName(name).includes(plainName(word))),
  );
  return (
    <>
      <p class="lead">
        The {ROOMS.length} boxes of Blue Prince, by room. The names may spoil places that you have not found.
      </p>
      <p>{describeProgress(useSolved(ROOMS))}. Par is the fewest presses that open a box.</p>
      <Field label="Find a room" type="search" value={typed} onChange={setTyped} />
      {rooms.length > 0 ? <BoxLinks boxes={rooms} /> : <p role="status">No room has that in its name.</p>}
    </>
  );
}

export function Boxes({ path: [shelf = "rooms"] }: PageProps): JSX.Element {
  return (
    <>
      <h1>Mora Jai boxes</h1>
      <Choices
        label="Collection"
        value={shelf === "rooms" ? shelf : "challenges"}
        onChange={(next) => navigate(`#/boxes/${next}`)}
        choices={[
          ["rooms", "From the game"],
          ["challenges", "Challenges"],
        ]}
      />
      {shelf === "rooms" ? <Rooms /> : <Course />}
    </>
  );
}
