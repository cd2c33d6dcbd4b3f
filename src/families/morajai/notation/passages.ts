import type { Reading } from "../../../core/contract/family.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { boxAndState, SHORT_NUMBERS } from "./box-and-state.ts";
import { codes, names } from "./color-words.ts";
import type { Form } from "./form.ts";
import { letters } from "./letters.ts";
import type { NotationSettings } from "./options.ts";

// Finds the boxes among a passage's titles and remarks.

export const FORMS = [letters, names, codes, boxAndState];
/** Words are tried before letters, since GY and OR are letters too. */
const READING_ORDER = [boxAndState, names, codes, letters];
/** The start of a line is enough to tell its form. */
const MAX_CHARACTERS_SEEN = 160;
const MAX_BOX_LINES = 16;

/** An empty row of a sheet, or the rule under a table's heading. */
const FILLER = /^([\s,;"]*|[|:\s-]{7,})$/;
const LONE_LABEL = /^[\s,;"|*]*(goal|corner|target)s?[\s,;:"|*]*$/i;
/** The usual form, which needs no comparing with the others. */
const PLAIN_LETTERS = /^([.RGKWPVYBO]{3}\/){2}[.RGKWPVYBO]{3}:[.RGKWPVYBO]{1,4}$/;
const ROW_OF_LETTERS = /^[\s,;"'|]*(\S{3}|\S\W\S\W\S)[\s,;"'|]*($|[/:])/u;

/** Consecutive lines in one form. */
interface Run {
  readonly form: Form;
  readonly numbers: number[];
  readonly texts: string[];
}

/** A line without its list marker, a remark at its end, and a spreadsheet's padding. */
function stripDecoration(text: string): string {
  return text.replace(/^(\d+[.)]|[*•]) (?=\S{4})|\s(#|\/\/) .*$/g, "").replace(/([,;\t])[,;\t]+/g, "$1");
}

function findForm(whole: string, current: Form | undefined, from: unknown): Form | undefined {
  const text = whole.slice(0, MAX_CHARACTERS_SEEN);
  if (text.startsWith("#")) return undefined;
  if (!from && PLAIN_LETTERS.test(text)) return letters;
  if (current?.fits(text, true)) return current;
  const form = READING_ORDER.find((one) => (!from || one.name === from) && one.fits(text, false));
  return form === codes && !from && ROW_OF_LETTERS.test(text) && letters.fits(text, false) ? letters : form;
}

function findRuns(passage: readonly Line[], from?: unknown): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  let label = "";
  for (const { number, text: typed } of passage) {
    if (FILLER.test(typed)) continue;
    // A label on a line of its own belongs to the next line.
    if (LONE_LABEL.test(typed)) {
      label = "Goals: ";
      continue;
    }
    const bare = stripDecoration(typed);
    const labelled = label && !bare.includes(":") && findForm(label + bare, open?.form, from) ? label + bare : bare;
    const form = findForm(labelled, open?.form, from);
    const isWhole = form?.isWhole(labelled);
    label = "";
    if (form && (open?.form !== form || isWhole)) {
      open = { form, numbers: [], texts: [] };
      runs.push(open);
    }
    if (form) {
      open?.numbers.push(number);
      open?.texts.push(labelled);
    }
    if (!form || isWhole) open = undefined;
  }
  return runs;
}

/** The lines of one box, and how sure it is that they are meant as one. */
interface Box {
  readonly form: Form;
  readonly line: number;
  readonly texts: readonly string[];
  readonly certainty: number;
}

function cutRun({ form, numbers, texts: all }: Run): Box[] {
  let end = 0;
  return (all.length === 1 ? [1] : form.measureBoxes(all)).map((length) => {
    const [line, texts] = [numbers[end], all.slice(end, end + length)];
    end += length;
    return { form, line, texts, certainty: form.rateCertainty(texts) };
  });
}

function findBoxes(passage: readonly Line[], { from }: NotationSettings): Box[] {
  const boxes = findRuns(passage, from)
    .flatMap(cutRun)
    .filter(({ certainty }) => certainty > 0);
  if (from || !boxes.some(({ certainty }) => certainty === SHORT_NUMBERS)) return boxes;
  // Two short numbers are a box only among others of their form, with a title and a remark at most.
  const states = new Set(boxes.filter(({ form }) => form === boxAndState).map(({ line }) => line));
  const others = passage.filter(
    ({ number, text }) => !states.has(number) && !text.startsWith("#") && !FILLER.test(text),
  );
  const isList = others.length <= 2 && others.every(({ text }) => /\p{Ll}{2}/u.test(text) && /\p{Lu}| /u.test(text));
  if (isList && states.size === boxes.length) return boxes;
  // Beside a box in another form, "3 3" is its size, and other numbers are in doubt.
  const sure = boxes.some(({ certainty }) => certainty === 1);
  return boxes
    .filter(({ certainty, texts }) => certainty !== SHORT_NUMBERS || (sure && !/^3\W+3\W*$/.test(texts[0])))
    .map((box) => (box.certainty === SHORT_NUMBERS && states.size < boxes.length ? { ...box, form: IN_DOUBT } : box));
}

const IN_DOUBT: Form = {
  ...boxAndState,
  parse([text]) {
    throw new InputError(`${quoted(text)} may be a box or a heading. Write its zeros in front, or start it with #.`);
  },
};

/** The boxes of the passage that was last recognised, since `read` is asked for the same one next. */
let recognised: { passage: readonly Line[]; settings: NotationSettings; boxes: readonly Box[] } | undefined;

export function recognise(passage: readonly Line[], settings: NotationSettings): number {
  recognised = { passage, settings, boxes: findBoxes(passage, settings) };
  return recognised.boxes.reduce((most, { certainty }) => Math.max(most, certainty), 0);
}

export function read(passage: readonly Line[], settings: NotationSettings): Reading<MoraJaiPuzzle>[] {
  const known = recognised?.passage === passage && recognised.settings === settings ? recognised.boxes : undefined;
  recognised = undefined;
  return (known ?? findBoxes(passage, settings)).map(({ form, line, texts }) => {
    const notes: string[] = [];
    return attempt(() => ({ line, puzzle: form.parse(texts, settings, notes), notes }), line);
  });
}

export function standsAlone(typed: string): boolean {
  // A whole box has a colon, or a state's number, or at least ten codes. That passes over short lines at little cost.
  if (typed.length < 20 && !/:|\d{5}/.test(typed)) return false;
  const text = stripDecoration(typed);
  const form = findForm(text, undefined, undefined);
  return form?.isWhole(text) === true && form.rateCertainty([text]) === 1;
}

export function continues(passage: readonly Line[], next: Line): boolean {
  // What follows two short numbers tells whether they are a box or a size.
  if (passage.length <= 2 && /^\d\d?\W\d\d?$/.test(passage[0].text)) return true;
  const last = passage[passage.length - 1].text;
  if (LONE_LABEL.test(last)) return true;
  const text = stripDecoration(next.text.slice(0, MAX_CHARACTERS_SEEN));
  if (!FILLER.test(last) && !findForm(stripDecoration(last), undefined, undefined)) return false;
  const run = findRuns(passage.slice(-MAX_BOX_LINES)).at(-1);
  if (!run || run.form.isWhole(run.texts[0])) return false;
  const texts = cutRun(run).at(-1)?.texts ?? [];
  if (LONE_LABEL.test(text)) return run.form.awaits(texts, ":");
  return run.form.fits(text, true) && !run.form.isWhole(text) && run.form.awaits(texts, text);
}
