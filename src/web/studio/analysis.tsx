import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { capitalise } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import { Figure } from "../parts/drawing.tsx";
import { Working } from "../parts/messages.tsx";
import { useWorkOn } from "../state/work-on.ts";
import { adaptAdvice } from "./advice.ts";
import { OptionsForm } from "./options-form.tsx";

/** The form and the answer of one of a family's analyses, such as Wang's periods. */
export function Analysis({ puzzle, index }: { puzzle: Puzzle; index: number }): JSX.Element | null {
  const work = useWorkOn("analyse", puzzle);
  const analysis = familyNamed(puzzle.family).analyses?.[index];
  if (!analysis) return null;
  return (
    <details>
      <summary>{capitalise(analysis.name)}</summary>
      <OptionsForm
        specs={analysis.options}
        family={puzzle.family}
        action={capitalise(analysis.description)}
        onSubmit={(settings) => work.start(puzzle, index, settings)}
      />
      <Working work={{ ...work, error: work.error && adaptAdvice(work.error, analysis.options) }} doing="Searching" />
      <div role="status">
        {work.value && <pre ref={scrollIntoView}>{adaptAdvice(work.value.text, analysis.options)}</pre>}
      </div>
      {work.value?.picture && <Figure picture={work.value.picture} />}
    </details>
  );
}

function scrollIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
