import { BLACK, COLORS, GRAY, ORANGE, RED, WHITE } from "../colors.ts";
import type { TracedPress } from "../grade/press-trace.ts";
import { CENTRE, CORNERS, PLACES, recolors } from "../rules.ts";
import { nameCorners, PLACE_NAMES, ROW_NAMES } from "./place-words.ts";
import type { PressTest } from "./press-graphs.ts";

/** The kinds of deed, those that tell a player most first. */
export const DEED_KINDS = ["recolor", "give up", "copy", "bring"] as const;

export const COPY_ORDER = "have blue copy ";

/** Something that one press can do. */
export interface Deed {
  readonly kind: (typeof DEED_KINDS)[number];
  /** An order, such as "turn white into black". No two deeds have the same. */
  readonly text: string;
  readonly isDoneBy: PressTest;
  /** The places to look at, in the position from which the solution starts. */
  readonly cells: readonly number[];
}

function findPlaces(tiles: Uint8Array, ...colors: number[]): number[] {
  return PLACES.filter((place) => colors.includes(tiles[place]));
}

/** How many more tiles have a colour after a press than before it. */
export function countGain({ before, after }: TracedPress, color: number): number {
  return findPlaces(after, color).length - findPlaces(before, color).length;
}

function makeMore(color: number, start: Uint8Array): Deed {
  return {
    kind: "recolor",
    text: `make more ${COLORS[color]}`,
    isDoneBy: (press) => recolors(press.acting) && countGain(press, color) > 0,
    cells: findPlaces(start, color),
  };
}

function turnInto(from: number, to: number, start: Uint8Array): Deed {
  return {
    kind: "recolor",
    text: `turn ${COLORS[from]} into ${COLORS[to]}`,
    isDoneBy: ({ acting, before, after }) =>
      recolors(acting) && PLACES.some((place) => before[place] === from && after[place] === to),
    cells: findPlaces(start, from),
  };
}

/** The changes of colour that a press makes. Those that name the old colour too come first. */
export function listRecolorDeeds(press: TracedPress, start: Uint8Array): Deed[] {
  const { acting, place, before, after } = press;
  const [own, gained] = [before[place], [...new Set(after)].filter((color) => countGain(press, color) > 0)];
  const byRule: Record<number, Deed[] | undefined> = {
    [RED]: [turnInto(WHITE, BLACK, start), turnInto(BLACK, own, start)],
    [ORANGE]: [turnInto(own, after[place], start)],
    [WHITE]: gained.includes(GRAY) ? [turnInto(own, GRAY, start)] : [],
  };
  const deeds = [...(byRule[acting] ?? []), ...gained.map((color) => makeMore(color, start))];
  return deeds.filter(({ isDoneBy }) => isDoneBy(press));
}

function giveUp(corner: number, goal: number): Deed {
  return {
    kind: "give up",
    text: `give up ${nameCorners([corner])}`,
    isDoneBy: ({ before, after }) => before[corner] === goal && after[corner] !== goal,
    cells: [corner],
  };
}

function copy(role: number, start: Uint8Array): Deed {
  return {
    kind: "copy",
    text: COPY_ORDER + COLORS[role],
    isDoneBy: ({ copies, acting }) => copies && acting === role,
    cells: [...new Set([CENTRE, ...findPlaces(start, role)])],
  };
}

/** Pressing a colour where no tile has it at the start. Black does the same anywhere in its row. */
function listBringDeeds({ place, before, copies, acting }: TracedPress, start: Uint8Array): Deed[] {
  const [color, row] = [before[place], Math.floor(place / 3)];
  const cells = color === BLACK ? PLACES.slice(3 * row, 3 * row + 3) : [place];
  if (copies || recolors(acting) || cells.some((other) => start[other] === color)) return [];
  const where =
    color === BLACK ? `in the ${ROW_NAMES[row]} row` : `${place === CENTRE ? "in" : "at"} the ${PLACE_NAMES[place]}`;
  const isDoneBy: PressTest = (press) => cells.includes(press.place) && press.before[press.place] === color;
  return [{ kind: "bring", text: `press ${COLORS[color]} ${where}`, isDoneBy, cells }];
}

/** What a press of a solution does that is worth telling. Only corners that match at the start count as given up. */
export function listDeeds(press: TracedPress, start: Uint8Array, goals: readonly number[]): Deed[] {
  const losses = CORNERS.flatMap((corner, k) => (start[corner] === goals[k] ? [giveUp(corner, goals[k])] : []));
  return [
    ...listRecolorDeeds(press, start),
    ...losses.filter(({ isDoneBy }) => isDoneBy(press)),
    ...(press.copies ? [copy(press.acting, start)] : []),
    ...listBringDeeds(press, start),
  ];
}

/** Tells once the orders that follow each other and are alike: "make more white twice". */
export function countRuns(texts: readonly string[]): string[] {
  return texts.flatMap((text, k) => {
    if (text === texts[k - 1]) return [];
    const times = [...texts.slice(k), ""].findIndex((other) => other !== text);
    return times === 1 ? text : text.replace(/( \(.*\))?$/, ` ${times === 2 ? "twice" : `${times} times`}$1`);
  });
}

/** An order may have an "and" of its own, so a comma comes before the last. */
export function listOrders(texts: readonly string[]): string {
  return texts.map((text, k) => (k > 0 && k === texts.length - 1 ? `and ${text}` : text)).join(", ");
}
