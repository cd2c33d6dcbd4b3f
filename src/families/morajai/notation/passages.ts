import type { Reading } from "../../../core/contract/family.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { isComment, isRemark, refuseLine } from "../../../core/reading/remarks.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { boxAndState, SHORT_NUMBERS } from "./box-and-state.ts";
import { codes, names } from "./color-words.ts";
import type { Form } from "./form.ts";
import { cutIntoBoxes, MAX_COLORS, sum } from "./layout.ts";
import { letters } from "./letters.ts";
import type { NotationSettings } from "./options.ts";

// Finds the boxes among a passage's titles and remarks.

export const FORMS: readonly Form[] = [letters, names, codes, boxAndState];
/** Words are tried before letters, since GY and OR are letters too. */
const READING_ORDER: readonly Form[] = [boxAndState, names, codes, letters];
/** The start of a line is enough to tell its form. */
const MAX_CHARACTERS_SEEN = 200;
const MAX_BOX_LINES = 16;

/** An empty row of a sheet, the rule under a table's heading, or a heading for the tiles. */
const FILLER = /^([\s,;"]*|[|:\s-]{7,}|\W*tiles\W*)$/i;
const GOALS_HEADING = /^[\s,;"|*]*(goal|corner|target)s?[\s,;:"|*]*$/i;
/** The usual form, which needs no comparing with the others. */
const PLAIN_LETTERS = /^([.RGKWPVYBO]{3}\/){2}[.RGKWPVYBO]{3}:[.RGKWPVYBO]{1,4}$/;
const ROW_OF_LETTERS = /^[\s,;"'|]*(\S{3}|\S\W\S\W\S)[\s,;"'|]*($|[/:])/u;
/** A list's marker, a name before a whole box, or a comment at the end. */
const DECORATION = /^(\d+[.)]|[*•]) (?=\S{4})|^[^/#]{2,60}: (?=\S{3}\/\S{3}\/\S{3} ?:)|\s(#|\/\/) .*$/g;

/** Lines that are meant as one box, or as several that touch. They have no form if they are no remarks and no box. */
interface Box {
  form: Form | undefined;
  readonly lines: readonly Line[];
}

function findForm(whole: string, current?: Form, from?: unknown): Form | undefined {
  const text = whole.slice(0, MAX_CHARACTERS_SEEN);
  if (isComment(text)) return undefined;
  if (!from && PLAIN_LETTERS.test(text)) return letters;
  if (current?.fits(text)) return current;
  const form = READING_ORDER.find((one) => (!from || one.name === from) && one.fits(text));
  return form === codes && !from && ROW_OF_LETTERS.test(text) && letters.fits(text) ? letters : form;
}

function countColors({ form, lines }: Box): number[] {
  return lines.map(({ text }) => form?.countColors(text) ?? 0);
}

/** The boxes of a passage. Every line that is no remark is in one, and so is a remark among the rows of a box. */
function findBoxes(passage: readonly Line[], from?: unknown): Box[] {
  const runs: { form: Form | undefined; lines: Line[] }[] = [];
  let open: (typeof runs)[number] | undefined;
  let [label, remark]: [string, Line?] = [""];
  for (const { number, text: typed } of passage) {
    if (FILLER.test(typed)) continue;
    // A label on a line of its own belongs to the next line.
    if (GOALS_HEADING.test(typed)) {
      label = "Goals: ";
      continue;
    }
    const bare = typed.replace(DECORATION, "");
    const text = label && !bare.includes(":") && findForm(label + bare, open?.form, from) ? label + bare : bare;
    const form = findForm(text, remark ? undefined : open?.form, from);
    label = "";
    if (!form && isRemark(typed)) {
      if (open && !isComment(typed)) remark ??= { number, text };
      continue;
    }
    const isWhole = form !== undefined && form.countColors(text) >= 10;
    const held = open && remark && open.lines.length < 10 ? sum(countColors(open)) : 0;
    const isInside = held >= 3 && held < 10;
    if (!open || isWhole || (form ?? open.form) !== (open.form ?? form) || (remark && !isInside)) {
      open = { form, lines: [] };
      runs.push(open);
    } else if (remark) open.lines.push(remark);
    open.form ??= form;
    open.lines.push({ number, text });
    [open, remark] = [isWhole ? undefined : open, undefined];
  }
  return runs.flatMap((run) =>
    run.lines.length < 6 ? run : cutIntoBoxes(run.lines, countColors(run)).map((lines) => ({ form: run.form, lines })),
  );
}

const rateCertainty = ({ form, lines }: Box): number => form?.rateCertainty(lines) ?? 0;

export function recogniseBoxes(passage: readonly Line[], { from }: NotationSettings): number {
  const certainties = findBoxes(passage, from).map(rateCertainty);
  const best = certainties.reduce((most, certainty) => Math.max(most, certainty), 0);
  if (from || best !== SHORT_NUMBERS) return best;
  // Two short numbers are a box only among others of their form, with a title and a remark at most.
  const others = passage.filter(({ text }) => !boxAndState.fits(text) && !isComment(text) && !FILLER.test(text));
  return others.length <= 2 && others.every(({ text }) => /\p{Ll}{2}/u.test(text) && /\p{Lu}| /u.test(text)) ? best : 0;
}

export function readBoxes(passage: readonly Line[], settings: NotationSettings): Reading<MoraJaiPuzzle>[] {
  const boxes = findBoxes(passage, settings.from).filter(
    (box) => rateCertainty(box) > 0 || !box.lines.every(({ text }) => isRemark(text)),
  );
  const hasOtherForms = boxes.some(({ form }) => form !== boxAndState);
  return boxes.flatMap((box) => {
    const { form, lines } = box;
    const [{ number: line, text }] = lines;
    if (!form) return refuseLine(lines[0]);
    if (hasOtherForms && rateCertainty(box) === SHORT_NUMBERS) {
      // Beside a box in another form, "3 3" is its size, and other numbers are in doubt.
      const doubt = `${quoted(text)} may be a box or a heading. Write its zeros in front, or start it with #.`;
      return /^3\W+3\W*$/.test(text) ? [] : new InputError(doubt, line);
    }
    const notes: string[] = [];
    return attempt(() => ({ line, puzzle: form.parse(lines, settings, notes), notes }), line);
  });
}

/** A link of joric's simulator holds 13 names after its #, with the goals in reading order. */
export function readLink(link: string): MoraJaiPuzzle | undefined {
  const [, text] = /#([a-z]+(?:(?:\+|%20|%2B)[a-z]*)+)/i.exec(link) ?? [];
  const words = text?.replace(/%2./g, "+");
  if (!words || !names.fits(words)) return undefined;
  if (names.countColors(words) === MAX_COLORS)
    return names.parse([{ number: 1, text: words }], { goalOrder: "reading" }, []);
  throw new InputError(`this link has ${names.countColors(words)} colours, and a whole one has 13. Copy it again.`);
}

export function standsAlone(typed: string): boolean {
  // A whole box has a colon, or a state's number, or at least ten codes. That passes over short lines at little cost.
  if (typed.length < 20 && !/:|\d{5}/.test(typed)) return false;
  const text = typed.replace(DECORATION, "");
  const form = findForm(text);
  return form !== undefined && form.countColors(text) >= 10 && form.rateCertainty([{ number: 1, text }]) === 1;
}

/** Whether the passage ends in an unfinished box, which has room for the next line. */
export function continues(passage: readonly Line[], next: Line): boolean {
  // What follows two short numbers tells whether they are a box or a size.
  if (passage.length <= 2 && /^\d\d?\W\d\d?$/.test(passage[0].text)) return true;
  const last = passage[passage.length - 1].text;
  if (GOALS_HEADING.test(last)) return !standsAlone(next.text);
  if (!FILLER.test(last) && !findForm(last.replace(DECORATION, ""))) return false;
  const box = findBoxes(passage.slice(-MAX_BOX_LINES)).at(-1);
  if (!box?.form) return false;
  const [held, text] = [sum(countColors(box)), next.text.replace(DECORATION, "")];
  if (GOALS_HEADING.test(text) || FILLER.test(text)) return held < 10;
  const more = box.form.fits(text) ? box.form.countColors(text) : Infinity;
  return held !== 10 && more < 10 && held + more <= MAX_COLORS && (held < 9 || more !== 3);
}
