import { listMentions, spellAsLabels } from "../../core/contract/option-text.ts";
import type { OptionSpec } from "../../core/contract/options.ts";

const SENTENCE_END = /(?<=\.)(?=\s)/;

/**
 * Spells the options that a message mentions as a form's fields, and leaves out advice about an option that has no
 * field. The first sentence says what is wrong, so it always stays.
 */
export function adaptAdvice(text: string, fields: readonly Pick<OptionSpec, "name">[]): string {
  const hasField = (name: string): boolean => fields.some((field) => field.name === name);
  const kept = text.split(SENTENCE_END).filter((sentence, k) => k === 0 || listMentions(sentence).every(hasField));
  return spellAsLabels(kept.join(""), hasField);
}
