import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { Problem, sentence } from "../parts/messages.tsx";
import { adaptAdvice } from "./advice.ts";
import { READING_OPTIONS, readWithOptions } from "./draft-text.ts";
import { OptionFields, readFields, type Typed } from "./options-form.tsx";

interface Props {
  readonly family: string;
  readonly text: string;
  readonly problem?: string;
  readonly notes: readonly string[];
  /** `selected` is the number of characters that the edit replaced. */
  readonly onType: (text: string, selected: number) => void;
  readonly onReread: (puzzle: Puzzle) => void;
}

/** The board as text, which can be typed or pasted over, with the options for reading it. */
export function TextPanel({ family, text, problem, notes, onType, onReread }: Props): JSX.Element {
  const selected = useRef(0);
  const [typed, setTyped] = useState<Typed>({});
  const [refusal, setRefusal] = useState<{ subject: string; error: string }>();
  const [isOpen, setOpen] = useState(Boolean(problem));
  const subject = JSON.stringify([text, typed]);
  const reread = (event: Event): void => {
    event.preventDefault();
    const puzzle = attempt(() => readWithOptions(text, readFields(READING_OPTIONS, typed, family)));
    if (puzzle instanceof InputError) setRefusal({ subject, error: adaptAdvice(puzzle.message, READING_OPTIONS) });
    else onReread(puzzle);
  };
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Type or paste a puzzle</summary>
      <label class="field">
        <span>As text: a puzzle, a draft or a link, of any family</span>
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onBeforeInput={({ currentTarget: area }) => (selected.current = area.selectionEnd - area.selectionStart)}
          onInput={(event) => onType(event.currentTarget.value, selected.current)}
        />
      </label>
      <Problem staysPut text={problem} />
      {notes.map((note) => (
        <p key={note} class="notice">
          {sentence(note)}
        </p>
      ))}
      <details class="inner">
        <summary>How to read the text</summary>
        <form onSubmit={reread}>
          <OptionFields specs={READING_OPTIONS} typed={typed} onChange={setTyped} />
          <Problem text={refusal?.subject === subject && refusal.error} />
          <button type="submit">Read it this way</button>
        </form>
      </details>
    </details>
  );
}
