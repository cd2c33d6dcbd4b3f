import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Problem } from "../parts/messages.tsx";
import { READING_OPTIONS, readDraftText } from "./draft-text.ts";
import { OptionsForm } from "./options-form.tsx";

interface Props {
  readonly text: string;
  readonly family: string;
  readonly onRead: (puzzle: Puzzle) => void;
}

/** For text that can be read in more than one way. The messages about the text name these fields. */
export function ReadingOptions({ text, family, onRead }: Props): JSX.Element {
  const [failure, setFailure] = useState<{ text: string; problem?: string }>();
  return (
    <details class="inner">
      <summary>How to read the text</summary>
      <OptionsForm
        specs={READING_OPTIONS}
        family={family}
        action="Read it this way"
        onSubmit={(settings) => {
          const { puzzle, problem } = readDraftText(text, settings);
          setFailure({ text, problem });
          if (puzzle) onRead(puzzle);
        }}
      />
      <Problem text={failure?.text === text && failure.problem} />
    </details>
  );
}
