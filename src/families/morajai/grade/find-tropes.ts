import { Budget } from "../../../core/search/budget.ts";
import { BLACK, BLUE, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { CENTRE, CORNERS, decodeGoals, listCycle, PLACES, pack, recolors } from "../rules.ts";
import { countColors } from "../solve/obstacles.ts";
import type { Layers } from "../solve/search.ts";
import { countDetours, findLeastCost, makeLossTest } from "./hazards.ts";
import { encodeEffect, type TracedPress, tracePressesInto } from "./press-trace.ts";
import { measureConveyor, measureReprise, type Repeat } from "./repeats.ts";
import type { Trope } from "./tropes.ts";

/** A shortest solution, as the tropes read it. `layers` are those of its start, or at least the solution's own states. */
export interface Play {
  readonly trace: readonly TracedPress[];
  readonly repeats: readonly Repeat[];
  readonly layers: Layers;
  readonly box: number;
}

const MIN_SHUTTLE = 4;
const MIN_FLOOD = 3;
const MIN_ROLES = 3;
const MIN_WHIRL = 3;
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

function countShuttling(trace: readonly TracedPress[]): number {
  const swaps = findRuns(trace, ({ place, acting }) => place % 3 === 1 && [GREEN, VIOLET, YELLOW].includes(acting));
  const trips = swaps.filter(
    (run) =>
      run.some(({ acting }) => acting === GREEN) && run.some(({ before, after }) => before[CENTRE] !== after[CENTRE]),
  );
  return trips.flat().length;
}

function measureLongestRun(trace: readonly TracedPress[], holds: (press: TracedPress) => boolean): number {
  return Math.max(0, ...findRuns(trace, holds).map((run) => run.length));
}

/** The most tiles that a colour has gained through orange and white at any point. */
function measureFlood(trace: readonly TracedPress[]): number {
  const gains = countColors([]);
  let most = 0;
  for (const { acting, before, after } of trace) {
    if (acting !== ORANGE && acting !== WHITE) continue;
    for (const color of before) gains[color]--;
    for (const color of after) gains[color]++;
    most = Math.max(most, ...gains);
  }
  return most;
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

/** Where a tile is before each of these presses, and after the last. It may change colour on the way. */
function followTile(start: number, trace: readonly TracedPress[]): number[] {
  const path = [start];
  for (const { acting, place } of trace) {
    const [at, cycle] = [path[path.length - 1], listCycle(acting, place)];
    path.push(cycle.includes(at) ? cycle[(cycle.indexOf(at) + 1) % cycle.length] : at);
  }
  return path;
}

function hasClone(trace: readonly TracedPress[]): boolean {
  return trace.some(({ acting, place }, k) => {
    if (acting !== ORANGE) return false;
    const later = trace.slice(k + 1);
    const path = followTile(place, later);
    return later.some((press, step) => press.place === path[step]);
  });
}

/** One effect made six times over is a loop with a round of two as well, and does not count. */
function isTreadmill({ trope, first, fresh }: Repeat, trace: readonly TracedPress[]): boolean {
  return trope === "loop" && new Set(trace.slice(first, first + fresh).map(encodeEffect)).size >= 2;
}

function gainsBlue({ acting, before, after }: TracedPress): boolean {
  return acting === WHITE && countColors(after)[BLUE] > countColors(before)[BLUE];
}

function measureWhirl(trace: readonly TracedPress[]): number {
  const turns = trace.filter(({ acting }) => acting === PINK).length;
  return Math.min(turns / MIN_WHIRL, (3 * turns) / trace.length);
}

function countRoles(trace: readonly TracedPress[]): number {
  return new Set(trace.filter(({ copies, acting }) => copies && acting !== BLUE).map(({ acting }) => acting)).size;
}

/** A measure of how far a solution goes toward each trope. It has the trope if that is 1 or more. */
export function makeTropeMeasure({ trace, repeats, layers, box }: Play): (trope: Trope) => number {
  const goals = decodeGoals(box);
  const countMatched = (tiles: Uint8Array): number => CORNERS.filter((corner, k) => tiles[corner] === goals[k]).length;
  const matched = trace.map(({ before }) => countMatched(before));
  const firstPair = matched.findIndex((corners) => corners >= 2);
  let losses: TracedPress[][] | undefined;
  const listLosses = (): TracedPress[][] => {
    // Each proof has a bound of its own. They spend none of the caller's steps, on which a seed's puzzles depend.
    const isLost = makeLossTest(box, new Budget({ steps: Infinity }), layers);
    return trace.map(({ before }) => tracePressesInto(pack(before), { has: isLost }));
  };
  const countPoints = (holds: (losing: TracedPress[], k: number) => boolean): number => {
    losses ??= listLosses();
    return losses.filter(holds).length;
  };
  const measures: Record<Trope, () => number | boolean> = {
    loop: () => repeats.some(({ trope }) => trope === "loop"),
    reprise: () => measureReprise(trace),
    conveyor: () => measureConveyor(trace),
    shuttle: () => countShuttling(trace) / MIN_SHUTTLE,
    carousel: () => measureLongestRun(trace, ({ acting }) => acting === PINK) / MIN_CAROUSEL,
    grind: () => measureLongestRun(trace, ({ acting }) => !recolors(acting)) / MIN_GRIND,
    flood: () => measureFlood(trace) / MIN_FLOOD,
    conversion: () => hasConversion(trace),
    mimic: () => countRoles(trace) / MIN_ROLES,
    detour: () => countDetours(layers, box),
    trap: () => countPoints((losing) => losing.length > 0),
    minefield: () => (2 * countPoints((losing) => new Set(losing.map(({ state }) => state)).size >= 2)) / trace.length,
    bait: () => countPoints((losing, k) => losing.some(({ after }) => countMatched(after) > matched[k])),
    setback: () =>
      findLeastCost(layers, ({ before, after }) => Number(countMatched(before) === 3 && countMatched(after) < 3)),
    teardown: () => firstPair >= 0 && matched.includes(0, firstPair),
    treadmill: () => repeats.some((repeat) => isTreadmill(repeat, trace)),
    whirl: () => measureWhirl(trace),
    tour: () => Math.max(...PLACES.map((place) => new Set(followTile(place, trace)).size)) / PLACES.length,
    forge: () => goals.some((goal) => !trace[0].before.includes(goal)),
    clone: () => hasClone(trace),
    bloom: () => trace.some(gainsBlue),
    finale: () => matched[matched.length - 1] <= 2,
  };
  return (trope) => Number(measures[trope]());
}
