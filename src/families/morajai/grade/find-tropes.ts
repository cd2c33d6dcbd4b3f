import { Budget } from "../../../core/search/budget.ts";
import { BLACK, BLUE, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { CENTRE, CORNERS, decodeGoals, listCycle, PLACES, pack, recolors } from "../rules.ts";
import { countColors } from "../solve/obstacles.ts";
import type { Layers } from "../solve/search.ts";
import { findLeastCost, makeLossTest } from "./hazards.ts";
import { encodeEffect, type TracedPress, tracePressesInto } from "./press-trace.ts";
import type { Repeat } from "./repeats.ts";
import type { Trope } from "./tropes.ts";

type FoundTropes = Partial<Record<Trope, boolean>>;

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

/** The tropes that show in the presses themselves. */
export function findPressTropes(trace: readonly TracedPress[], repeats: readonly Repeat[]): FoundTropes {
  const roles = new Set(trace.filter(({ copies, acting }) => copies && acting !== BLUE).map(({ acting }) => acting));
  const turns = trace.filter(({ acting }) => acting === PINK).length;
  return {
    ...Object.fromEntries(repeats.map(({ trope }) => [trope, true])),
    shuttle: hasShuttle(trace),
    carousel: findRuns(trace, ({ acting }) => acting === PINK).some((run) => run.length >= MIN_CAROUSEL),
    grind: findRuns(trace, ({ acting }) => !recolors(acting)).some((run) => run.length >= MIN_GRIND),
    flood: hasFlood(trace),
    conversion: hasConversion(trace),
    mimic: roles.size >= 3,
    treadmill: repeats.some((repeat) => isTreadmill(repeat, trace)),
    whirl: turns >= MIN_WHIRL && 3 * turns >= trace.length,
    tour: PLACES.some((place) => new Set(followTile(place, trace)).size === PLACES.length),
    clone: hasClone(trace),
    bloom: trace.some(gainsBlue),
  };
}

/** The tropes of a shortest solution that depend on the box's goals. `layers` are those of its start. */
export function findGoalTropes(trace: readonly TracedPress[], layers: Layers, box: number): FoundTropes {
  const goals = decodeGoals(box);
  const countMatched = (tiles: Uint8Array): number => CORNERS.filter((corner, k) => tiles[corner] === goals[k]).length;
  const matched = trace.map(({ before }) => countMatched(before));
  const firstPair = matched.findIndex((corners) => corners >= 2);
  // Each proof has a bound of its own. They spend none of the caller's steps, on which a seed's puzzles depend.
  const isLost = makeLossTest(box, new Budget({ steps: Infinity }), layers);
  const losses = trace.map(({ before }) => tracePressesInto(pack(before), { has: isLost }));
  const risky = losses.filter((presses) => new Set(presses.map(({ state }) => state)).size >= 2);
  return {
    minefield: 2 * risky.length >= trace.length,
    bait: losses.some((presses, k) => presses.some(({ after }) => countMatched(after) > matched[k])),
    setback:
      findLeastCost(layers, ({ before, after }) => Number(countMatched(before) === 3 && countMatched(after) < 3)) > 0,
    teardown: firstPair >= 0 && matched.includes(0, firstPair),
    forge: goals.some((goal) => !trace[0].before.includes(goal)),
    finale: matched[matched.length - 1] <= 2,
  };
}
