import { Budget } from "../../../core/search/budget.ts";
import { BLUE, ORANGE, PINK, WHITE } from "../colors.ts";
import { CORNERS, decodeGoals, listCycle, PLACES, pack } from "../rules.ts";
import { countColors } from "../solve/obstacles.ts";
import type { Layers } from "../solve/search.ts";
import type { SharpTrope } from "../types.ts";
import { findLeastCost, makeLossTest } from "./hazards.ts";
import { encodeEffect, type TracedPress, tracePressesInto } from "./press-trace.ts";
import { findRepeats, type Repeat } from "./repeats.ts";

/** Each sharp trope, and what a solution that has it does. Unlike `trap`, `detour` and `loop`, none marks most boxes. */
export const SHARP_TROPES: Readonly<Record<SharpTrope, string>> = {
  minefield: "passes two different losing presses at half of its steps or more",
  bait: "passes a press that matches more corners, and loses for good",
  setback: "has to give up a corner when three are matched",
  teardown: "has two corners matched, and later none",
  treadmill: "makes a round of two effects or more, three times over",
  whirl: "turns tiles with pink in a third of its presses or more",
  tour: "takes one tile to all nine places",
  forge: "makes a goal's colour that no tile has at the start",
  clone: "presses a tile that orange's rule has recoloured",
  bloom: "gains blue tiles by copying white",
  finale: "matches two corners or more with its last press",
};

const MIN_WHIRL = 3;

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

/** The sharp tropes of a shortest solution. `layers` are those of its start. */
export function findSharpTropes(trace: readonly TracedPress[], layers: Layers, box: number): SharpTrope[] {
  const goals = decodeGoals(box);
  const countMatched = (tiles: Uint8Array): number => CORNERS.filter((corner, k) => tiles[corner] === goals[k]).length;
  const matched = trace.map(({ before }) => countMatched(before));
  const firstPair = matched.findIndex((corners) => corners >= 2);
  // Each proof has a bound of its own. They spend none of the caller's steps, on which a seed's puzzles depend.
  const isLost = makeLossTest(
    box,
    new Budget({ steps: Infinity }),
    layers.flatMap((layer) => [...layer]),
  );
  const losses = trace.map(({ before }) => tracePressesInto(pack(before), { has: isLost }));
  const risky = losses.filter((presses) => new Set(presses.map(({ state }) => state)).size >= 2);
  const turns = trace.filter(({ acting }) => acting === PINK).length;
  const found: Record<SharpTrope, boolean> = {
    minefield: 2 * risky.length >= trace.length,
    bait: losses.some((presses, k) => presses.some(({ after }) => countMatched(after) > matched[k])),
    setback:
      findLeastCost(layers, ({ before, after }) => Number(countMatched(before) === 3 && countMatched(after) < 3)) > 0,
    teardown: firstPair >= 0 && matched.includes(0, firstPair),
    treadmill: findRepeats(trace).some((repeat) => isTreadmill(repeat, trace)),
    whirl: turns >= MIN_WHIRL && 3 * turns >= trace.length,
    tour: PLACES.some((place) => new Set(followTile(place, trace)).size === PLACES.length),
    forge: goals.some((goal) => !trace[0].before.includes(goal)),
    clone: hasClone(trace),
    bloom: trace.some(gainsBlue),
    finale: matched[matched.length - 1] <= 2,
  };
  return (Object.keys(SHARP_TROPES) as SharpTrope[]).filter((trope) => found[trope]);
}
