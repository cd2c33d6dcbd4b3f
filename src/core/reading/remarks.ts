import { InputError } from "../errors.ts";
import { quoted } from "../words.ts";
import type { Line } from "./text.ts";

// Every line of an input is accounted for. It is passed over only if it is plainly a remark, and no family takes it
// for data. Any other line goes to a strict parser, which reads it or refuses it by its number.

/** What a spreadsheet shows in place of a value, in any of its languages: #REF!, #N/A, #¡VALOR! or ####. */
const SHEET_ERROR = /^#+([¡¿]?[A-Z][A-Z/0]+[!?]|N\/?[AVD]\b|##[,;\t]+\d)/;
const PADDING = /^[\s,;"]+|(?<![\s,;"])[\s,;"]+$/g;
const WORD = /\p{L}{2}|\p{Lo}/u;
/** A ruled line, a row of stars, or the brackets of some code. */
const ORNAMENT = /^[-=_*~#+|:•<>()[\]{},;"'\s\p{So}]*$/u;
/** A number, a date, a time, a score or a letter that labels something: "(12)", "2024-03-01 9:30", "3/5", "4x4", "B2." */
const LABEL =
  /^(?:[-*]+ |[([*]*)(\d{1,4}([-/.:x×]\d{1,4}){0,2}(,? \d\d?(:\d\d){1,2})?%?|\p{L}( ?\d{1,4}(\.\d+){0,2})?)(?: [-*]+|[*.:)\]]*)$/u;

export function isComment(text: string): boolean {
  return /^(#(?![._·])|\/\/)/.test(text) && !SHEET_ERROR.test(text);
}

/** A line without the comment at its end. */
export function removeComment(text: string): string {
  for (const { index } of text.matchAll(/(?<!#)#|\/\//g))
    if (!SHEET_ERROR.test(text.slice(index, index + 40))) return text.slice(0, index);
  return text;
}

/** Whether a line is plainly a title or a remark: a comment, words, an ornament or a label. */
export function isRemark(text: string): boolean {
  const bare = text.replace(PADDING, "");
  if (/^#|#[A-Z/0]{3,9}[!?]/.test(bare)) return isComment(bare);
  return WORD.test(bare) || ORNAMENT.test(bare) || (bare.length < 40 && LABEL.test(bare)) || isComment(bare);
}

/** The refusal of a line that is neither a remark nor part of a puzzle. */
export function refuseLine({ number, text }: Line): InputError {
  return new InputError(`${quoted(text)} is no part of a puzzle. Mend it, or start a remark with #.`, number);
}
