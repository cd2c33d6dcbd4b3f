import type { JSX } from "preact";
import type { Lesson } from "../families/view.ts";
import { moveFocus } from "./arrow-keys.ts";

interface Props {
  readonly family: string;
  readonly lessons: readonly Lesson[];
  readonly label: string;
}

export function LessonLinks({ family, lessons, label }: Props): JSX.Element | null {
  if (lessons.length === 0) return null;
  return (
    <p class="lessons small" onKeyDown={moveFocus}>
      <span class="faint">{label}:</span>
      {lessons.map(({ topic, title }) => (
        <a key={topic} href={`#/learn/${family}/${topic}`}>
          {title}
        </a>
      ))}
    </p>
  );
}
