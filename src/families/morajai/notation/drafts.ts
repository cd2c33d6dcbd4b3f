import { refuseDraftMark } from "../../../core/contract/draft.ts";
import type { Reading } from "../../../core/contract/family.ts";
import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { OPEN } from "../colors.ts";
import type { Color, MoraJaiPuzzle } from "../types.ts";
import type { NotationSettings } from "./options.ts";
import { readBoxes, recogniseBoxes } from "./passages.ts";

// A draft is read twice, as two ordinary boxes, with other colours standing in for its marks each time. What differs
// between the two is open. So a question mark that is no part of a box, as in a title, changes nothing.

/** For each form: how it marks an open colour, and three colours to stand in for it. */
const MARKS = [
  { from: "letters", mark: /\?/g, standIns: ["W", "K", "R"] },
  { from: "names", mark: /(?<![\p{L}?])\?(?![\p{L}?])/gu, standIns: ["white", "black", "green"] },
  { from: "codes", mark: /\?\??/g, standIns: ["WH", "BK", "GN"] },
  { from: "state", mark: /\?/g, standIns: ["4", "3", "1"] },
] as const;
/** Below this certainty, lines with marks are not taken for a draft. */
const MIN_CERTAINTY = 0.8;

/** The draft that states what two boxes share. */
export function openDifferences(one: MoraJaiPuzzle, other: MoraJaiPuzzle, hasOneOpenGoal: boolean): MoraJaiPuzzle {
  const compare = (part: "tiles" | "goals"): Color[] =>
    one[part].map((color, k) => (color === other[part][k] ? color : OPEN));
  return { ...one, tiles: compare("tiles"), goals: hasOneOpenGoal ? [OPEN] : compare("goals") };
}

/** The message of a fault, with a mark again wherever it quotes a letter that stood in for one. */
function describeFault({ message }: InputError, again?: Reading): string {
  if (!(again instanceof InputError) || again.message.length !== message.length) return message;
  return message.replace(/./g, (letter, at) => (letter === again.message[at] ? letter : OPEN));
}

function readInForm(
  passage: readonly Line[],
  settings: NotationSettings,
  { from, mark, standIns }: (typeof MARKS)[number],
): Reading<MoraJaiPuzzle>[] {
  const fill = (standIn: () => string): Line[] =>
    passage.map(({ number, text }) => ({ number, text: text.replace(mark, standIn) }));
  const [filled, inForm] = [fill(() => standIns[0]), { ...settings, from }];
  if (recogniseBoxes(filled, inForm) < MIN_CERTAINTY) return [];
  // The second filling takes turns, so four open goals come out alike only if one mark stands for them all.
  let marks = 0;
  const refilled = fill(() => standIns[1 + (marks++ % 2)]);
  const others = readBoxes(refilled, inForm);
  return readBoxes(filled, inForm).map((reading, k) => {
    if (reading instanceof InputError) return new InputError(describeFault(reading, others[k]), reading.line);
    const other = others[k] ?? reading;
    if (other instanceof InputError) return other;
    const { goals } = other.puzzle;
    const hasOneOpenGoal =
      reading.puzzle.goals.every((goal, corner) => goal !== goals[corner]) && new Set(goals).size === 1;
    // A note on the case of letters may be about a stand-in.
    const notes = other.notes?.filter((note) => from !== "letters" || reading.notes?.includes(note));
    return { ...other, notes, puzzle: openDifferences(reading.puzzle, other.puzzle, hasOneOpenGoal) };
  });
}

function isDraft(reading: Reading<MoraJaiPuzzle>): boolean {
  return !(reading instanceof InputError) && [...reading.puzzle.tiles, ...reading.puzzle.goals].includes(OPEN);
}

/** The readings of a passage that has a draft in it. Where a draft is expected, they may be the faults of one. */
function readDrafts(passage: readonly Line[], settings: NotationSettings): Reading<MoraJaiPuzzle>[] | undefined {
  if (!passage.some(({ text }) => text.includes(OPEN))) return undefined;
  const forms = MARKS.filter(({ from }) => !settings.from || from === settings.from);
  const attempts = forms.map((form) => readInForm(passage, settings, form));
  const isFault = (reading: Reading): boolean => reading instanceof InputError;
  const found = attempts.find((readings) => readings.some(isDraft));
  if (found || !settings.asDraft || !readBoxes(passage, settings).every(isFault)) return found;
  return attempts.find((readings) => readings.some(isFault));
}

export function recognise(passage: readonly Line[], settings: NotationSettings): number {
  return readDrafts(passage, settings) ? 1 : recogniseBoxes(passage, settings);
}

export function read(passage: readonly Line[], settings: NotationSettings): Reading<MoraJaiPuzzle>[] {
  const readings = readDrafts(passage, settings);
  if (!readings) return readBoxes(passage, settings);
  return readings.map((reading) =>
    isDraft(reading) && !settings.asDraft ? refuseDraftMark(OPEN, reading.line) : reading,
  );
}
