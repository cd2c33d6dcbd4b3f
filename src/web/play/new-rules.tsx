import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Lesson } from "../families/view.ts";
import { LessonLinks } from "../parts/lesson-links.tsx";
import { identifyPuzzle } from "../state/records/identity.ts";
import { useSetting } from "../state/storage.ts";

/** For each rule's topic, the id of the puzzle beside which it is offered. It is empty once the rule is known. */
type RulesMet = Readonly<Record<string, string>>;

interface NewRules {
  readonly lessons: readonly Lesson[];
  dismiss(): void;
}

/**
 * The lessons of the rules that this browser first met in this puzzle. `taught` is the text of the lesson that is being
 * taken, if any: its rule counts as known from then on, and no other is offered.
 */
export function useNewRules(puzzle: Puzzle, lessons: readonly Lesson[], taught?: string): NewRules {
  const [met, setMet] = useSetting<RulesMet>(`rules met in ${puzzle.family}`, {});
  const { id } = identifyPuzzle(puzzle);
  const isNew = ({ topic, text }: Lesson): boolean => (taught ? taught.includes(text) : (met[topic] ?? id) === id);
  const fresh = lessons.filter((lesson) => lesson.isRule && isNew(lesson));
  const record = (place: string): void => {
    if (fresh.length > 0) setMet({ ...met, ...Object.fromEntries(fresh.map(({ topic }) => [topic, place])) });
  };
  useLayoutEffect(() => record(taught ? "" : id), []);
  return { lessons: taught ? [] : fresh, dismiss: () => record("") };
}

/** Offers the lessons of new rules. It asks for no answer. */
export function NewRulesOffer({ family, lessons, dismiss }: NewRules & { family: string }): JSX.Element {
  const label = lessons.length > 1 ? "Learn new rules" : "Learn a new rule";
  return (
    <div class="notice new-rules">
      <LessonLinks family={family} lessons={lessons} label={label} />
      <button type="button" class="quiet" onClick={dismiss}>
        Got it
      </button>
    </div>
  );
}
