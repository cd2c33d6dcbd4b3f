import {
  BLACK,
  BLUE,
  GRAY,
  GREEN,
  ORANGE,
  PINK,
  RED,
  VIOLET,
  WHITE,
  YELLOW,
} from "../../src/families/morajai/colors.ts";
import { countGain } from "../../src/families/morajai/explain/actions.ts";
import { givesUpCorner } from "../../src/families/morajai/grade/hazards.ts";
import type { TracedPress } from "../../src/families/morajai/grade/press-trace.ts";
import { CORNERS, recolors } from "../../src/families/morajai/rules.ts";

type Trace = readonly TracedPress[];

export interface Chapter {
  readonly title: string;
  /** What a player is told. */
  readonly idea: string;
  /** For each of its boxes, how many colours the goals have: one, or two pairs. */
  readonly goalColors: readonly (1 | 2)[];
  /** The colours that no earlier chapter has. */
  readonly brings: readonly number[];
  /** Whether a solution uses the idea. */
  isUsedBy(trace: Trace, goals: readonly number[]): boolean;
}

function countPressesOf(color: number, trace: Trace): number {
  return trace.filter(({ before, place }) => before[place] === color).length;
}

/** A tile in a corner swaps with one of that corner's goal. */
function deliversPassenger({ acting, place, after }: TracedPress, goals: readonly number[]): boolean {
  return [YELLOW, VIOLET, GREEN].includes(acting) && after[place] === goals[CORNERS.indexOf(place)];
}

/** One rule makes more of a colour other than gray, and later another rule recolours that colour or copies it. */
function hasChainReaction(trace: Trace): boolean {
  const uses = (press: TracedPress, color: number): boolean =>
    press.acting === ORANGE ? press.after[press.place] === color : countGain(press, color) < 0;
  return trace.some((first, k) =>
    first.after.some(
      (color) =>
        color !== GRAY &&
        countGain(first, color) > 0 &&
        trace.slice(k + 1).some((later) => later.acting !== first.acting && uses(later, color)),
    ),
  );
}

function listRoles(trace: Trace): number[] {
  return [...new Set(trace.filter(({ copies }) => copies).map(({ acting }) => acting))];
}

export const CHAPTERS: readonly Chapter[] = [
  {
    title: "Passengers",
    idea: "Yellow swaps up, violet down and green across the centre, and the tile that comes the other way may be just what a corner wants.",
    goalColors: [1, 2, 2, 2],
    brings: [GRAY, YELLOW, VIOLET, GREEN],
    isUsedBy: (trace, goals) => trace.some((press) => deliversPassenger(press, goals)),
  },
  {
    title: "Sliding rows",
    idea: "Black moves its whole row one step right, and the last tile comes round, so a tile can reach any column.",
    goalColors: [1, 2, 1, 2, 1],
    brings: [BLACK],
    isUsedBy: (trace) => countPressesOf(BLACK, trace) > 0,
  },
  {
    title: "Letting go",
    idea: "A corner that matches may be in the way: give it up, and win it back later.",
    goalColors: [1, 2, 1, 2, 1],
    brings: [],
    isUsedBy: (trace, goals) => trace.some((press) => givesUpCorner(press, goals)),
  },
  {
    title: "Turning circles",
    idea: "Pink moves the tiles around it one step clockwise, so where it stands decides which tiles go round.",
    goalColors: [1, 2, 1, 2, 1],
    brings: [PINK],
    isUsedBy: (trace) => countPressesOf(PINK, trace) > 1,
  },
  {
    title: "Joining the crowd",
    idea: "Orange takes the commonest colour beside it, so bring it two neighbours of the colour that you want.",
    goalColors: [1, 2, 1, 2, 1],
    brings: [ORANGE],
    isUsedBy: (trace) => countPressesOf(ORANGE, trace) > 0,
  },
  {
    title: "Spreading white",
    idea: "White turns gray and flips the gray and white tiles beside it, so with two gray neighbours it multiplies.",
    goalColors: [1, 2, 1, 2, 1, 2],
    brings: [WHITE],
    isUsedBy: (trace) => trace.some((press) => press.acting === WHITE && countGain(press, WHITE) > 0),
  },
  {
    title: "Seeing red",
    idea: "Red turns every white tile black and every black tile red, all at once, so choose the moment with care.",
    goalColors: [1, 2, 1, 1, 2, 1],
    brings: [RED],
    isUsedBy: (trace) => countPressesOf(RED, trace) > 0,
  },
  {
    title: "Chain reactions",
    idea: "Make a colour by one rule so that another can use it: more white for red to blacken, or a second tile for orange to copy.",
    goalColors: [1, 2, 1, 2, 1, 2],
    brings: [],
    isUsedBy: hasChainReaction,
  },
  {
    title: "The mimic",
    idea: "Blue does what the centre's colour does, from its own place, so whatever moves the centre gives blue a new power.",
    goalColors: [1, 2, 1, 1, 2, 1],
    brings: [BLUE],
    isUsedBy: (trace) => countPressesOf(BLUE, trace) > 1,
  },
  {
    title: "Blue dye",
    idea: "Blue recolours as itself: as red it turns black tiles blue, as white it spreads or clears blue, and as orange it joins its neighbours.",
    goalColors: [1, 2, 1, 1, 2, 1],
    brings: [],
    isUsedBy: (trace) => listRoles(trace).some(recolors),
  },
  {
    title: "Quick changes",
    idea: "Blue plays three roles or more in each of these, so plan the order in which colours visit the centre.",
    goalColors: [1, 2, 1, 1, 2, 1],
    brings: [],
    isUsedBy: (trace) => listRoles(trace).length >= 3,
  },
];

/** The colours that a chapter and those before it bring in. */
export function listPalette(chapter: Chapter): number[] {
  return CHAPTERS.slice(0, CHAPTERS.indexOf(chapter) + 1).flatMap(({ brings }) => brings);
}

/** A solution should use its chapter's idea, and none that comes later. This counts the ways in which it fails to. */
export function countMisfits(chapter: Chapter, trace: Trace, goals: readonly number[]): number {
  const later = CHAPTERS.slice(CHAPTERS.indexOf(chapter) + 1);
  return Number(!chapter.isUsedBy(trace, goals)) + later.filter(({ isUsedBy }) => isUsedBy(trace, goals)).length;
}
