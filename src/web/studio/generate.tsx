import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OptionSpec } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { Working } from "../parts/messages.tsx";
import { useWork } from "../work/work.ts";
import { OptionsForm, withoutFlags } from "./options-form.tsx";

const SEED: OptionSpec = { name: "seed", kind: "text", help: "the same seed and options give the same puzzle" };

export function Generate({ family, onPuzzle }: { family: string; onPuzzle(puzzle: Puzzle): void }): JSX.Element {
  const work = useWork("generate");
  useLayoutEffect(() => work.value && onPuzzle(work.value), [work.value]);
  const error = work.error && withoutFlags(work.error.replace("Allow more --attempts; or ", "Try again, or "));
  return (
    <details>
      <summary>Generate</summary>
      <OptionsForm
        specs={[...familyNamed(family).generator.options, SEED]}
        family={family}
        action="Generate a puzzle"
        onSubmit={(settings) => work.start(family, settings)}
      />
      <Working work={{ ...work, error }} doing="Generating" />
    </details>
  );
}
