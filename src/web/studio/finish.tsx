import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionSpec } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { capitalise, counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Editor, Sheet } from "../families/editor.ts";
import { Button } from "../parts/buttons.tsx";
import { Select } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { useStored } from "../state/storage.ts";
import { adaptAdvice } from "./advice.ts";
import { identifySheet } from "./draft-edits.ts";
import { removeCredit } from "./draft-text.ts";
import { OptionFields, readFields, type Typed } from "./options-form.tsx";
import { SEARCH, type Searches } from "./searches.ts";
import { SideFields, SquareField, useResize } from "./size.tsx";
import { canPaint } from "./strokes.ts";

const SHARED_OPTIONS: readonly OptionSpec[] = [
  { name: "seed", kind: "text", help: "the same seed, draft and options give the same completions" },
  { name: "attempts", kind: "integer", least: 1, most: 1_000_000_000, help: "the most attempts at one completion" },
  { name: "timeout", kind: "integer", least: 1, most: 3600, help: "the most seconds for one completion" },
];
/** The board stands for the size and the draft, and the stars for the level. */
const UNASKED_OPTIONS = ["size", "draft", "level"];
const STARS = ["1", "2", "3", "4", "5"];

interface Props {
  readonly id: string;
  readonly editor: Editor;
  readonly sheet: Sheet;
  /** The text has an error. */
  readonly disabled: boolean;
  readonly mirror: string;
  readonly searches: Searches;
  readonly onResize: (draft: Puzzle) => void;
  /** The strip of completions. */
  readonly children: ComponentChildren;
}

/** The main button, with stars, size and technique beside it and the generator's other options folded away. */
export function Finish({ id, editor, sheet, disabled, mirror, searches, onResize, children }: Props): JSX.Element {
  const [draft, family] = [removeCredit(sheet.draft ?? sheet.puzzle), familyNamed(sheet.puzzle.family)];
  const [byFamily, setByFamily] = useState<Readonly<Record<string, Typed>>>({});
  const [refusal, setRefusal] = useState<{ subject: string; error: string }>();
  const search = useStored(searches.states, () => searches.states.read(SEARCH, id));
  const typed = byFamily[family.name] ?? {};
  const setTyped = (next: Typed): void => setByFamily({ ...byFamily, [family.name]: next });
  const hidden = [...UNASKED_OPTIONS, ...editor.paintedOptions];
  const specs = [...family.generator.options.filter(({ name }) => !hidden.includes(name)), ...SHARED_OPTIONS];
  const subject = JSON.stringify([identifySheet({ puzzle: draft }), typed, mirror]);
  const start = (event: Event): void => {
    event.preventDefault();
    const settings = attempt(() => readFields(specs, typed, family.name));
    const requests = editor.listRequests(draft, mirror).map((request) => ({ ...request, ...settings }));
    if (settings instanceof InputError) setRefusal({ subject, error: settings.message });
    else searches.start(id, draft, requests, subject);
  };
  const choose = (name: string, label: string, values: readonly string[], spell = capitalise): JSX.Element => {
    const value = `${typed[name] ?? ""}`;
    const choices = [...new Set(["", ...values, value])].map((one) => [one, one ? spell(one) : "Any"] as const);
    return (
      <Select label={label} value={value} choices={choices} onChange={(one) => setTyped({ ...typed, [name]: one })} />
    );
  };

  const { sizes, sizeOption } = editor;
  const sizing = { size: editor.measure(draft), onChange: useResize(editor, draft, onResize) };
  const canResize = sizes && canPaint(editor, draft);
  const isRunning = search?.progress !== undefined && search.subject === subject;
  const failure = [refusal, search].find((one) => one?.subject === subject)?.error;
  const found = search?.subject === subject ? search.found : 0;
  const folded = specs.filter(({ name }) => name !== "stars");
  const setCount = folded.filter(({ name }) => typed[name] && name !== "uses" && name !== sizeOption?.name).length;
  return (
    <form class="finish" aria-label="Finish the board" onSubmit={start}>
      <div class="finish-row">
        {choose("stars", "Stars", STARS, (stars) => `${stars} ★`)}
        {canResize && <SquareField {...sizing} sides={sizes.sides} />}
        {sizeOption && choose(sizeOption.name, sizeOption.label, sizeOption.choices)}
        {choose("uses", "Technique", Object.keys(family.techniques?.texts ?? {}))}
        <button
          type={isRunning ? "button" : "submit"}
          class="primary"
          disabled={disabled && !isRunning}
          // The second click of a double click on Finish stops nothing.
          onClick={(event) => isRunning && [event.preventDefault(), event.detail < 2 && searches.stop(id)]}
        >
          {isRunning ? "Stop" : sheet.draft ? "Finish again" : "Finish"}
        </button>
      </div>
      <Problem text={found === 0 && failure && adaptAdvice(failure, [...specs, { name: "size" }])} />
      {children}
      {found > 0 && failure && <p class="faint small">The search ended after {counted(found, "completion")}.</p>}
      <details class="inner">
        <summary>More options{setCount > 0 && ` (${setCount} set)`}</summary>
        {typed.uses && <p class="faint">{family.techniques?.texts[`${typed.uses}`]}</p>}
        {canResize && <SideFields {...sizing} maxSide={sizes.maxSide} />}
        <OptionFields specs={folded} typed={typed} onChange={setTyped} />
        <Button onClick={() => setTyped({})}>Reset the options</Button>
      </details>
    </form>
  );
}
