import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { OptionSpec } from "../../core/contract/options.ts";
import { familyNamed } from "../../registry.ts";
import { Button } from "../parts/buttons.tsx";
import { useStore } from "../state/storage.ts";
import { useWork } from "../work/work.ts";
import { startDraft } from "./draft-edits.ts";
import { OptionsForm } from "./options-form.tsx";

const SHARED_OPTIONS: readonly OptionSpec[] = [
  { name: "seed", kind: "text", help: "the same seed and options give the same puzzle" },
  { name: "attempts", kind: "integer", least: 1, most: 1_000_000_000, help: "the most candidates to try" },
  { name: "timeout", kind: "integer", least: 1, most: 3600, help: "the most seconds to search for" },
];

interface Props {
  readonly family: string;
  /** Changes whenever the setter edits the draft or opens another. */
  readonly revision: string;
  readonly onOpen: (id: string) => void;
}

/** Each puzzle that is found becomes a draft. It is opened only if the setter has not gone on working meanwhile. */
export function Generate({ family, revision, onOpen }: Props): JSX.Element {
  const [store, work, startedAt] = [useStore(), useWork("generate"), useRef("")];
  const [waiting, setWaiting] = useState<string>();
  const open = (id: string): void => {
    setWaiting(undefined);
    onOpen(id);
    scrollTo(0, 0);
  };
  useLayoutEffect(() => {
    if (!work.value) return;
    const id = startDraft(store, { puzzle: work.value });
    const isTyping = document.activeElement?.matches(":is(textarea, input):not(form *)");
    if (revision === startedAt.current && !isTyping) open(id);
    else setWaiting(id);
  }, [work.value]);
  return (
    <>
      <OptionsForm
        key={family}
        title="Generate"
        specs={[...familyNamed(family).generator.options.filter(({ name }) => name !== "level"), ...SHARED_OPTIONS]}
        family={family}
        action="Generate a puzzle"
        work={work}
        onSubmit={(settings) => {
          startedAt.current = revision;
          work.start(family, settings);
        }}
      />
      {waiting && (
        <p class="notice working">
          <span role="status">The new puzzle is among your drafts.</span>
          <Button onClick={() => open(waiting)}>Open it</Button>
        </p>
      )}
    </>
  );
}
