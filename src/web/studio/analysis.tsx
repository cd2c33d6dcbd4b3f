import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { capitalise } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import { Figure } from "../parts/drawing.tsx";
import { useWorkOn } from "../state/work-on.ts";
import { adaptAdvice } from "./advice.ts";
import { OptionsForm } from "./options-form.tsx";

/** The form and the answer of one of a family's analyses, such as Wang's periods. */
export function Analysis({ puzzle, index }: { puzzle: Puzzle; index: number }): JSX.Element {
  const work = useWorkOn("analyse", puzzle);
  const { name, options, description } = (familyNamed(puzzle.family).analyses ?? [])[index];
  return (
    <OptionsForm
      title={capitalise(name)}
      specs={options}
      family={puzzle.family}
      action={capitalise(description)}
      work={work}
      onSubmit={(settings) => work.start(puzzle, index, settings)}
    >
      <div role="status">{work.value && <pre ref={scrollIntoView}>{adaptAdvice(work.value.text, options)}</pre>}</div>
      {work.value?.picture && <Figure picture={work.value.picture} />}
    </OptionsForm>
  );
}

function scrollIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
