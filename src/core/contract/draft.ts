import { InputError } from "../errors.ts";
import { quoted } from "../words.ts";
import type { PuzzleGenerator } from "./generator.ts";
import type { SourceSettings } from "./settings.ts";

// A draft is a puzzle with parts that are left to the generator. It has its family's puzzle type, with marks such as
// `?` in those parts. Only a generator is ever given one.

/** A family offers drafts by having this among its generator's options. */
export const DRAFT_OPTION = {
  name: "draft",
  kind: "puzzle",
  help: "finish this draft, and keep all that it states",
} as const;

export function offersDrafts({ options }: PuzzleGenerator): boolean {
  return options.some(({ name }) => name === DRAFT_OPTION.name);
}

/** How the puzzle that is given for a generator's option is read: only a draft may have a draft's marks. */
export function chooseReading(option: string): SourceSettings {
  return { asDraft: option === DRAFT_OPTION.name };
}

/** What a notation throws for a draft's mark, unless it was told to read `asDraft`. */
export function refuseDraftMark(mark: string, line?: number): InputError {
  return new InputError(
    `${quoted(mark)} marks a draft, which is no puzzle yet. Finish it with generate ‹draft›.`,
    line,
  );
}
