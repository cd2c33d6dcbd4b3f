import { BLACK, BLUE, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { CENTRE, listCycle, PLACES, recolors } from "../rules.ts";
import { countColors } from "../solve/obstacles.ts";
import type { MoraJaiGrade, SharpTrope, Trope } from "../types.ts";
import type { TracedPress } from "./press-trace.ts";
import type { Repeat } from "./repeats.ts";
import { SHARP_TROPES } from "./sharp-tropes.ts";

/** Each trope, and what a solution that has it does. */
export const TROPES: Readonly<Record<Trope, string>> = {
  loop: "makes a round of presses three or more times over",
  reprise: "plays five or more earlier presses again",
  conveyor: "ferries tiles a step at a time by row shifts and vertical swaps",
  shuttle: "cycles the middle column with green to change the centre",
  carousel: "turns tiles round and round with pink",
  grind: "only moves tiles about for 16 presses or more",
  flood: "spreads a colour",
  conversion: "turns a white tile black, and then red or blue",
  mimic: "makes blue play several roles",
  detour: "gives up a matched corner",
  trap: "passes presses that lose for good",
};

export type AnyTrope = Trope | SharpTrope;

export const ALL_TROPES: Readonly<Record<AnyTrope, string>> = { ...TROPES, ...SHARP_TROPES };
export const TROPE_NAMES = Object.keys(ALL_TROPES) as AnyTrope[];

/** A grade's tropes of both kinds. */
export function listTropes({ tropes, sharpTropes = [] }: Pick<MoraJaiGrade, "tropes" | "sharpTropes">): AnyTrope[] {
  return [...tropes, ...sharpTropes];
}

const MIN_CAROUSEL = 6;
const MIN_GRIND = 16;

/** The maximal runs of presses that all pass a test. */
function findRuns(trace: readonly TracedPress[], holds: (press: TracedPress) => boolean): TracedPress[][] {
  const runs: TracedPress[][] = [[]];
  for (const press of trace) {
    if (holds(press)) runs[runs.length - 1].push(press);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

function hasShuttle(trace: readonly TracedPress[]): boolean {
  const swaps = findRuns(trace, ({ place, acting }) => place % 3 === 1 && [GREEN, VIOLET, YELLOW].includes(acting));
  const trips = swaps.filter(
    (run) =>
      run.some(({ acting }) => acting === GREEN) && run.some(({ before, after }) => before[CENTRE] !== after[CENTRE]),
  );
  return trips.flat().length >= 4;
}

function hasFlood(trace: readonly TracedPress[]): boolean {
  const gains = countColors([]);
  return trace.some(({ acting, before, after }) => {
    if (acting !== ORANGE && acting !== WHITE) return false;
    for (const color of before) gains[color]--;
    for (const color of after) gains[color]++;
    return gains.some((gain) => gain >= 3);
  });
}

function hasConversion(trace: readonly TracedPress[]): boolean {
  let wereWhite = PLACES.map(() => false);
  return trace.some(({ acting, place, before, after }) => {
    if (acting === RED && PLACES.some((other) => wereWhite[other] && before[other] === BLACK)) return true;
    const cycle = listCycle(acting, place);
    wereWhite = PLACES.map((to) => {
      const from = cycle.includes(to) ? (cycle.at(cycle.indexOf(to) - 1) ?? to) : to;
      return after[to] === BLACK && (wereWhite[from] || before[from] === WHITE);
    });
    return false;
  });
}

/** The tropes that show in the presses themselves. Detours and traps need the box's other states too. */
export function findTropes(trace: readonly TracedPress[], repeats: readonly Repeat[]): Trope[] {
  const roles = new Set(trace.filter(({ copies, acting }) => copies && acting !== BLUE).map(({ acting }) => acting));
  const found: Partial<Record<Trope, boolean>> = {
    shuttle: hasShuttle(trace),
    carousel: findRuns(trace, ({ acting }) => acting === PINK).some((run) => run.length >= MIN_CAROUSEL),
    grind: findRuns(trace, ({ acting }) => !recolors(acting)).some((run) => run.length >= MIN_GRIND),
    flood: hasFlood(trace),
    conversion: hasConversion(trace),
    mimic: roles.size >= 3,
  };
  for (const { trope } of repeats) found[trope] = true;
  return (Object.keys(TROPES) as Trope[]).filter((trope) => found[trope]);
}
