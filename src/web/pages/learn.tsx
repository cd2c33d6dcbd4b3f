import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parsePuzzle } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import { VIEWS } from "../families/views.ts";
import { LessonLinks } from "../parts/lesson-links.tsx";
import { Trouble } from "../parts/messages.tsx";
import { Rules } from "../parts/preview.tsx";
import { Table } from "../play/table.tsx";
import type { PageProps } from "../state/site.ts";

export function Learn({ path: [family = "", topic] }: PageProps): JSX.Element {
  const { name, title } = familyNamed(family);
  const { lessons, motto } = VIEWS[name];
  const index = topic ? lessons.findIndex((lesson) => lesson.topic === topic) : 0;
  const [lesson, next] = [lessons[index], lessons[index + 1]];
  const puzzle = useMemo(() => lesson && parsePuzzle(lesson.puzzle), []);
  if (!lesson) return <Trouble title="There is no such lesson">The link may be cut short.</Trouble>;
  return (
    <>
      <div class="play-heading">
        <h1>{index === 0 ? title : `${title}: ${lesson.title}`}</h1>
        <p class="eyebrow">How to play</p>
      </div>
      <Table puzzle={puzzle} lesson={index === 0 ? `${motto} ${lesson.text}` : lesson.text} isPractice fitsScreen>
        {next && (
          <a class="button primary" href={`#/learn/${name}/${next.topic}`}>
            Next: {next.title}
          </a>
        )}
        <a class={next ? "button" : "button primary"} href="#/">
          Try today's puzzles
        </a>
      </Table>
      <LessonLinks family={name} lessons={lessons.filter((other) => other !== lesson)} label="More lessons" />
      <Rules family={name} isOpen />
    </>
  );
}
