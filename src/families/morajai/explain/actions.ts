import { BLACK, COLORS, GRAY, ORANGE, RED, WHITE } from "../colors.ts";
import type { TracedPress } from "../grade/press-trace.ts";
import { CENTRE, CORNERS, PLACES, recolors } from "../rules.ts";
import { describePlace, nameCorners, ROW_NAMES } from "./place-words.ts";
import type { PressTest } from "./press-graphs.ts";

/** The kinds of action, those that tell a player most first. */
export const ACTION_KINDS = ["recolor", "give up", "copy", "bring"] as const;

export const HAVE_BLUE_COPY = "have blue copy ";

/** Something that one press can do, and that a landmark may demand. */
export interface Action {
  readonly kind: (typeof ACTION_KINDS)[number];
  /** An instruction, such as "turn white into black". No two actions have the same. */
  readonly text: string;
  readonly isDoneBy: PressTest;
  /** The places to look at, in the position from which the solution starts. */
  readonly cells: readonly number[];
}

function findPlaces(tiles: Uint8Array, color: number): number[] {
  return PLACES.filter((place) => tiles[place] === color);
}

/** How many more tiles have a colour after a press than before it. */
export function countGain({ before, after }: TracedPress, color: number): number {
  return findPlaces(after, color).length - findPlaces(before, color).length;
}

/** The changes of colour that a press makes. Those that name the old colour too come first. */
export function listRecolorActions(press: TracedPress, start: Uint8Array): Action[] {
  const recolor = (text: string, color: number, changes: PressTest): Action => ({
    kind: "recolor",
    text,
    isDoneBy: (other) => recolors(other.acting) && changes(other),
    cells: findPlaces(start, color),
  });
  const makeMore = (color: number): Action =>
    recolor(`make more ${COLORS[color]}`, color, (other) => countGain(other, color) > 0);
  const turnInto = (from: number, to: number): Action =>
    recolor(`turn ${COLORS[from]} into ${COLORS[to]}`, from, ({ before, after }) =>
      PLACES.some((place) => before[place] === from && after[place] === to),
    );
  const { acting, place, before, after } = press;
  const [own, gained] = [before[place], [...new Set(after)].filter((color) => countGain(press, color) > 0)];
  const byRule: Record<number, Action[] | undefined> = {
    [RED]: [turnInto(WHITE, BLACK), turnInto(BLACK, own)],
    [ORANGE]: [turnInto(own, after[place])],
    [WHITE]: gained.includes(GRAY) ? [turnInto(own, GRAY)] : [],
  };
  return [...(byRule[acting] ?? []), ...gained.map(makeMore)].filter(({ isDoneBy }) => isDoneBy(press));
}

function giveUp(corner: number, goal: number): Action {
  const isDoneBy: PressTest = ({ before, after }) => before[corner] === goal && after[corner] !== goal;
  return { kind: "give up", text: `give up ${nameCorners([corner])}`, isDoneBy, cells: [corner] };
}

function copy(role: number, start: Uint8Array): Action {
  const cells = [...new Set([CENTRE, ...findPlaces(start, role)])];
  const isDoneBy: PressTest = ({ copies, acting }) => copies && acting === role;
  return { kind: "copy", text: HAVE_BLUE_COPY + COLORS[role], isDoneBy, cells };
}

/** Pressing a colour where no tile has it at the start. Black does the same anywhere in its row. */
function listBringActions({ place, before, copies, acting }: TracedPress, start: Uint8Array): Action[] {
  const [color, row] = [before[place], Math.floor(place / 3)];
  const cells = color === BLACK ? PLACES.slice(3 * row, 3 * row + 3) : [place];
  if (copies || recolors(acting) || cells.some((other) => start[other] === color)) return [];
  const where = color === BLACK ? `in the ${ROW_NAMES[row]} row` : describePlace(place);
  const isDoneBy: PressTest = (press) => cells.includes(press.place) && press.before[press.place] === color;
  return [{ kind: "bring", text: `press ${COLORS[color]} ${where}`, isDoneBy, cells }];
}

/** What a press of a solution does that is worth telling. Only corners that match at the start count as given up. */
export function listActions(press: TracedPress, start: Uint8Array, goals: readonly number[]): Action[] {
  const losses = CORNERS.flatMap((corner, k) => (start[corner] === goals[k] ? [giveUp(corner, goals[k])] : []));
  return [
    ...listRecolorActions(press, start),
    ...losses.filter(({ isDoneBy }) => isDoneBy(press)),
    ...(press.copies ? [copy(press.acting, start)] : []),
    ...listBringActions(press, start),
  ];
}

/** Tells once the instructions that follow each other and are alike: "make more white twice". */
export function countRuns(texts: readonly string[]): string[] {
  return texts.flatMap((text, k) => {
    if (text === texts[k - 1]) return [];
    const times = [...texts.slice(k), ""].findIndex((other) => other !== text);
    return times === 1 ? text : text.replace(/( \(.*\))?$/, ` ${times === 2 ? "twice" : `${times} times`}$1`);
  });
}

/** An instruction may have an "and" of its own, so a comma comes before the last. */
export function listInstructions(texts: readonly string[]): string {
  return texts.map((text, k) => (k > 0 && k === texts.length - 1 ? `and ${text}` : text)).join(", ");
}
