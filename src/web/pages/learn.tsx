import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parsePuzzle } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import type { Lesson } from "../families/view.ts";
import { VIEWS } from "../families/views.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Trouble } from "../parts/messages.tsx";
import { Preview, Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import type { PageProps } from "../state/site.ts";
import { useSetting } from "../state/storage.ts";
import "./learn.css";

/** The topics of a family's lessons that have been solved in this browser. */
function useSolvedLessons(family: string): [readonly string[], (topics: readonly string[]) => void] {
  return useSetting<readonly string[]>(`lessons ${family}`, []);
}

function LessonList({ family, current }: { family: string; current?: Lesson }): JSX.Element {
  const [solved] = useSolvedLessons(family);
  return (
    <ol class="plain lesson-list" onKeyDown={moveFocus}>
      {VIEWS[family].lessons.map((lesson) => (
        <li key={lesson.topic}>
          <a href={`#/learn/${family}/${lesson.topic}`} aria-current={lesson === current ? "page" : undefined}>
            {lesson.title}
            {solved.includes(lesson.topic) && (
              <span role="img" aria-label="solved">
                ✓
              </span>
            )}
          </a>
        </li>
      ))}
    </ol>
  );
}

function FamilyCard({ family }: { family: string }): JSX.Element {
  const { lessons, motto } = VIEWS[family];
  const [solved] = useSolvedLessons(family);
  const next = lessons.find(({ topic }) => !solved.includes(topic));
  const puzzle = useMemo(() => parsePuzzle(lessons[0].puzzle), []);
  return (
    <section class="card course" data-family={family}>
      <div aria-hidden="true">
        <Preview puzzle={puzzle} />
      </div>
      <div>
        <h2>{familyNamed(family).title}</h2>
        <p>{motto}</p>
        {next ? (
          <a class="button primary" href={`#/learn/${family}/${next.topic}`}>
            {solved.length > 0 ? "Continue" : "Start"}: {next.title}
          </a>
        ) : (
          <p>You have solved every lesson.</p>
        )}
      </div>
      <LessonList family={family} />
    </section>
  );
}

function LessonPage({ family, topic }: { family: string; topic?: string }): JSX.Element {
  const { title } = familyNamed(family);
  const { lessons, motto } = VIEWS[family];
  const [solved, setSolved] = useSolvedLessons(family);
  const index = topic ? lessons.findIndex((lesson) => lesson.topic === topic) : 0;
  const [lesson, next] = [lessons[index], lessons[index + 1]];
  const puzzle = useMemo(() => lesson && parsePuzzle(lesson.puzzle), []);
  if (!lesson) return <Trouble title="There is no such lesson">The link may be cut short.</Trouble>;
  return (
    <>
      <div class="play-heading" data-family={family}>
        <h1>{index === 0 ? title : `${title}: ${lesson.title}`}</h1>
        <p class="eyebrow">
          Lesson {index + 1} of {lessons.length}
        </p>
      </div>
      <Table
        puzzle={puzzle}
        lesson={index === 0 ? `${motto} ${lesson.text}` : lesson.text}
        onWin={() => setSolved([...new Set([...solved, lesson.topic])])}
        isPractice
        fitsScreen
      >
        {next && (
          <a class="button primary" href={`#/learn/${family}/${next.topic}`}>
            Next: {next.title}
          </a>
        )}
        <a class={next ? "button" : "button primary"} href="#/">
          Try today's puzzles
        </a>
      </Table>
      <section data-family={family}>
        <h2>All the lessons of {title}</h2>
        <LessonList family={family} current={lesson} />
      </section>
      <Rules family={family} isOpen />
    </>
  );
}

export function Learn({ path: [family, topic] }: PageProps): JSX.Element {
  if (family) return <LessonPage family={familyNamed(family).name} topic={topic} />;
  return (
    <>
      <h1>Learn</h1>
      <p class="lead">Each lesson is a small puzzle that teaches one thing. Start with the basics of any kind.</p>
      <div class="courses">
        {Object.keys(VIEWS).map((name) => (
          <FamilyCard key={name} family={name} />
        ))}
      </div>
    </>
  );
}
