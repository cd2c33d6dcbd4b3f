import { capitalise } from "../../../core/words.ts";
import { BLACK, COLORS, ORANGE } from "../colors.ts";
import type { TracedPress } from "../grade/press-trace.ts";
import { CENTRE, CORNERS, listCycle, PLACES, recolors, SIDES } from "../rules.ts";
import { describePlace, nameCorners, nameTile, PLACE_NAMES } from "./place-words.ts";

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

/** What a later press makes of a tile. */
interface Use extends Remark {
  /** The lowest is told: as a rule, that of the soonest press. */
  readonly rank: number;
}

/** The uses of a tile that the first press moves or recolours: it is pressed, copied, lends its colour or ends in a corner. */
function listUses(from: number, trace: readonly TracedPress[]): Use[] {
  const [first] = trace;
  // After the words for a swap, the other tile has just been named.
  const isSwap = listCycle(first.acting, first.place).length === 2;
  const tile =
    from === first.place ? "The pressed tile" : isSwap ? "That tile" : capitalise(nameTile(first.before, from));
  const as = (color: number): string => (color === first.before[from] ? "" : `, as ${COLORS[color]}`);
  const uses: Use[] = [];
  let [at, arrival] = [followTile(from, [first]), 0];
  for (const [time, press] of [...trace.entries()].slice(1)) {
    const { place, acting, copies, before, after } = press;
    const [when, color] = [time === 1 ? "next" : "later", before[at]];
    // A tile that is back as it was says little about this press, so that use comes last.
    const rank = at === from && color === first.before[from] ? time + trace.length : time;
    const add = (text: string): number => uses.push({ text, rank, cells: [from, at] });
    if (copies && at === CENTRE)
      add(
        arrival === 0
          ? `That lets blue act as ${COLORS[color]}.`
          : `${tile} will be in the centre${as(color)}, for blue to copy.`,
      );
    if (acting === ORANGE && SIDES[place].includes(at) && after[place] === color)
      add(`${tile} will ${time === 1 ? "then" : when} help to turn the ${PLACE_NAMES[place]} tile ${COLORS[color]}.`);
    // A row is shifted twice for the sake of its other tiles.
    if (at === place && !(acting === BLACK && first.acting === BLACK && from === first.place))
      add(`${tile} will be pressed ${when}, ${describePlace(at)}${as(color)}.`);
    const next = followTile(at, [press]);
    if (after[next] !== color || next !== at) [at, arrival] = [next, time];
  }
  const text = `${tile} will end in ${nameCorners([at])}${as(trace[trace.length - 1].after[at])}.`;
  return CORNERS.includes(at) ? [{ text, rank: arrival, cells: [from, at] }, ...uses] : uses;
}

/** The soonest use of a tile that the first press changes. If none has one, they matter as neighbours or in a row. */
function findUse(trace: readonly TracedPress[]): Remark | undefined {
  const [first] = trace;
  const changed = PLACES.filter((from) => {
    const to = followTile(from, [first]);
    return first.before[to] !== first.after[to];
  });
  const [use] = changed.flatMap((from) => listUses(from, trace)).sort((a, b) => a.rank - b.rank);
  if (use) return use;
  const later = trace.find(({ place, acting }, time) => {
    const read = [place, ...(recolors(acting) ? SIDES[place] : [])];
    return time > 0 && changed.some((from) => read.includes(followTile(from, trace.slice(0, time))));
  });
  if (!later) return undefined;
  const color = COLORS[later.before[later.place]];
  return { text: `That prepares a press of ${color} ${describePlace(later.place)}.`, cells: [later.place] };
}

/** What the first press of a shortest solution is for, as its later presses show. */
export function findPurpose(trace: readonly TracedPress[], goals: readonly number[]): Remark | undefined {
  if (trace.length === 1) return { text: "Then all four corners match.", cells: [] };
  const [{ before, after }] = trace;
  const presses = countPressesToSettle(trace, goals);
  const settled = CORNERS.filter((_, k) => presses[k] === 1);
  if (settled.length > 0) return { text: `That settles ${nameCorners(settled)}.`, cells: settled };
  const lost = CORNERS.filter((corner, k) => before[corner] === goals[k] && after[corner] !== goals[k]);
  const use = findUse(trace);
  if (!use || lost.length === 0) return use;
  return { text: `${use.text} The press gives up ${nameCorners(lost)} for now.`, cells: [...use.cells, ...lost] };
}
