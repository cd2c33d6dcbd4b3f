import { capitalise } from "../../../core/words.ts";
import { COLORS } from "../colors.ts";
import type { TracedPress } from "../grade/press-trace.ts";
import { CENTRE, CORNERS, listCycle, PLACES } from "../rules.ts";
import { nameCorners, nameTile } from "./place-words.ts";

/** A sentence, and the places that it is about. */
export interface Remark {
  readonly text: string;
  readonly cells: readonly number[];
}

/** For each corner, how many presses of a solution pass before it has its goal's colour for good. */
export function countPressesToSettle(trace: readonly TracedPress[], goals: readonly number[]): number[] {
  return goals.map((goal, k) => 1 + trace.findLastIndex(({ before }) => before[CORNERS[k]] !== goal));
}

/** Where the tile at a place lies after these presses. */
function followTile(start: number, trace: readonly TracedPress[]): number {
  return trace.reduce((at, { acting, place }) => {
    const cycle = listCycle(acting, place);
    return cycle.includes(at) ? cycle[(cycle.indexOf(at) + 1) % cycle.length] : at;
  }, start);
}

/** The first press changes the centre, and blue is pressed before the centre changes again. */
function findCentreUse([first, ...later]: readonly TracedPress[]): Remark | undefined {
  const centre = first.after[CENTRE];
  const next = later.find(({ copies, after }) => copies || after[CENTRE] !== centre);
  if (first.before[CENTRE] === centre || !next?.copies) return undefined;
  return { text: `That lets blue act as ${COLORS[centre]}.`, cells: [CENTRE] };
}

/** The first press moves or recolours the tile that is pressed second. */
function findNextPress([first, second]: readonly TracedPress[]): Remark | undefined {
  if (first.before[second.place] === first.after[second.place]) return undefined;
  const color = COLORS[second.before[second.place]];
  const isSameTile = followTile(first.place, [first]) === second.place;
  return { text: isSameTile ? "You will press it again." : `Then ${color} is ready to press.`, cells: [] };
}

/** The first press moves or recolours a tile that goes on to settle a corner. The soonest of them is named. */
function findDelivery(trace: readonly TracedPress[], goals: readonly number[]): Remark | undefined {
  const [first] = trace;
  const touched = PLACES.filter((place) => first.before[place] !== first.after[place]);
  const deliveries = countPressesToSettle(trace, goals).flatMap((presses, k) => {
    const from = touched.find((place) => presses > 0 && followTile(place, trace.slice(0, presses)) === CORNERS[k]);
    return from === undefined || from === CORNERS[k] ? [] : [{ presses, from, k }];
  });
  if (deliveries.length === 0) return undefined;
  const [{ from, k }] = deliveries.sort((a, b) => a.presses - b.presses);
  // After the words for a swap, the other tile has just been named.
  const isSwap = listCycle(first.acting, first.place).length === 2;
  const tile =
    from === first.place ? "The pressed tile" : isSwap ? "That tile" : capitalise(nameTile(first.before, from));
  const color = first.before[from] === goals[k] ? "" : `, as ${COLORS[goals[k]]}`;
  return { text: `${tile} will end in ${nameCorners([CORNERS[k]])}${color}.`, cells: [from, CORNERS[k]] };
}

/** What the first press of a solution is for, if the later presses show that. */
export function findPurpose(trace: readonly TracedPress[], goals: readonly number[]): Remark | undefined {
  if (trace.length === 1) return { text: "Then all four corners match.", cells: [] };
  const [{ before, after }] = trace;
  const presses = countPressesToSettle(trace, goals);
  const settled = CORNERS.filter((_, k) => presses[k] === 1);
  if (settled.length > 0) return { text: `That settles ${nameCorners(settled)}.`, cells: settled };
  const lost = CORNERS.filter((corner, k) => before[corner] === goals[k] && after[corner] !== goals[k]);
  if (lost.length > 0) return { text: `That gives up ${nameCorners(lost)} for now.`, cells: lost };
  return findCentreUse(trace) ?? findDelivery(trace, goals) ?? findNextPress(trace);
}
