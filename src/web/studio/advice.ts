import { spellFlag, spellLabel } from "../../core/contract/option-text.ts";
import type { OptionSpec } from "../../core/contract/options.ts";

const FLAG = /(?<![\w-])--[a-z]+(?:-[a-z]+)*/g;
const SENTENCE_END = /(?<=\.)(?=\s)/;

/**
 * The library's advice is prose that names the command's flags. This names a form's fields in their place, and leaves
 * out advice about a flag that has no field. The first sentence says what is wrong, so it always stays.
 */
export function adaptAdvice(text: string, fields: readonly OptionSpec[]): string {
  const labels = new Map(fields.map((field) => [spellFlag(field), `“${spellLabel(field)}”`]));
  return text
    .split(SENTENCE_END)
    .filter((sentence, k) => k === 0 || (sentence.match(FLAG) ?? []).every((flag) => labels.has(flag)))
    .join("")
    .replace(FLAG, (flag) => labels.get(flag) ?? flag.slice(2).replaceAll("-", " "));
}
