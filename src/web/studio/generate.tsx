import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OptionSpec } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { Working } from "../parts/messages.tsx";
import { useWork } from "../work/work.ts";
import { adaptAdvice } from "./advice.ts";
import { OptionsForm } from "./options-form.tsx";

const SHARED_OPTIONS: readonly OptionSpec[] = [
  { name: "seed", kind: "text", help: "the same seed and options give the same puzzle" },
  { name: "attempts", kind: "integer", least: 1, most: 1_000_000_000, help: "the most candidates to try" },
  { name: "timeout", kind: "integer", least: 1, most: 3600, help: "the most seconds to search for" },
];

export function Generate({ family, onPuzzle }: { family: string; onPuzzle(puzzle: Puzzle): void }): JSX.Element {
  const work = useWork("generate");
  useLayoutEffect(() => work.value && onPuzzle(work.value), [work.value]);
  const specs = [...familyNamed(family).generator.options, ...SHARED_OPTIONS];
  const error = work.error && adaptAdvice(work.error, specs);
  return (
    <details>
      <summary>Generate</summary>
      <OptionsForm
        specs={specs}
        family={family}
        action="Generate a puzzle"
        onSubmit={(settings) => work.start(family, settings)}
      />
      <Working work={{ ...work, error }} doing="Generating" />
    </details>
  );
}
