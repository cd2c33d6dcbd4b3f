import type { Budget } from "../../../core/search/budget.ts";
import { BLACK, BLUE, COLORS, GRAY, ORANGE, RED, WHITE } from "../colors.ts";
import { type TracedPress, tracePressesInto } from "../grade/press-trace.ts";
import { boxSolvedBy, decodeGoals, PLACES, pack, unpack } from "../rules.ts";
import { makeHopeTest } from "../solve/hope.ts";
import { countColors } from "../solve/obstacles.ts";
import type { Layers } from "../solve/search.ts";

/** States and the presses between them. Its paths from the start to a won state stand for solutions. */
export interface PressGraph {
  readonly start: number;
  isWon(state: number): boolean;
  listPresses(state: number): readonly TracedPress[];
}

export type PressTest = (press: TracedPress) => boolean;

const MAX_SIDES = 4;

/** Its paths are all the solutions, of any length. */
export function makeFullGraph(box: number, start: number): PressGraph {
  const hasHope = makeHopeTest(box);
  return {
    start,
    isWon: (state) => boxSolvedBy(unpack(state)) === box,
    listPresses: (state) => tracePressesInto(state, { has: (next) => next !== state && hasHope(next) }),
  };
}

/** Its paths are the shortest solutions. */
export function makeShortestGraph(layers: Layers): PressGraph {
  const presses = new Map<number, TracedPress[]>();
  for (const [depth, layer] of layers.slice(0, -1).entries())
    for (const state of layer) presses.set(state, tracePressesInto(state, layers[depth + 1]));
  return {
    start: [...layers[0]][0],
    isWon: (state) => !presses.has(state),
    listPresses: (state) => presses.get(state) ?? [],
  };
}

/** The state with the same number of tiles of each colour, in order of colour. */
export function sortTiles(state: number): number {
  return pack(unpack(state).sort());
}

/** What a recolouring press could make of these tiles, if they could be laid out in any way first. */
function listOutcomes(tiles: Uint8Array, place: number, acting: number): Uint8Array[] {
  const own = tiles[place];
  const findOthers = (color: number): number[] => PLACES.filter((other) => other !== place && tiles[other] === color);
  if (acting === RED) return [tiles.map((color) => (color === WHITE ? BLACK : color === BLACK ? own : color))];
  if (acting === ORANGE)
    return COLORS.flatMap((_, color) => (findOthers(color).length > 1 ? [tiles.with(place, color)] : []));
  const [grays, alike] = [findOthers(GRAY), findOthers(own)];
  const outcomes: Uint8Array[] = [];
  for (let lit = 0; lit <= grays.length; lit++)
    for (let cleared = 0; cleared <= Math.min(alike.length, MAX_SIDES - lit); cleared++) {
      const after = tiles.with(place, GRAY);
      for (const other of grays.slice(0, lit)) after[other] = own;
      for (const other of alike.slice(0, cleared)) after[other] = GRAY;
      outcomes.push(after);
    }
  return outcomes;
}

function listRecolorings(mix: number): TracedPress[] {
  const before = unpack(mix);
  return [RED, WHITE, ORANGE]
    .filter((acting) => before.includes(acting))
    .flatMap((acting) =>
      [acting, BLUE].flatMap((own) => {
        const place = before.indexOf(own);
        return (place < 0 ? [] : listOutcomes(before, place, acting)).map((after) => ({
          place,
          acting,
          copies: own === BLUE,
          before,
          after,
          state: sortTiles(pack(after)),
        }));
      }),
    );
}

/**
 * An abstraction that forgets where the tiles lie: its states are sorted, and its presses only recolour. It is small, and
 * the recolourings of every solution are one of its paths. So what all its paths do to the colours, all solutions do.
 */
export function makeColorGraph(box: number, start: number): PressGraph {
  const [hasHope, wanted] = [makeHopeTest(box), countColors(decodeGoals(box))];
  const presses = new Map<number, TracedPress[]>();
  return {
    start: sortTiles(start),
    isWon: (mix) => countColors(unpack(mix)).every((count, color) => count >= wanted[color]),
    listPresses(mix) {
      const known = presses.get(mix) ?? listRecolorings(mix).filter(({ state }) => hasHope(state));
      presses.set(mix, known);
      return known;
    },
  };
}

/**
 * Whether every path to a won state has presses that pass these tests, in this order. Each test has a flood fill that
 * stops at the presses which pass it, and the next fill goes on from those. A state is filled once, since to reach it
 * with more tests passed opens no new way round the rest. With no path to a won state, this is true.
 */
export function forces(graph: PressGraph, tests: readonly PressTest[], budget: Budget): boolean {
  const filled = new Set<number>();
  let seeds = [graph.start];
  for (const passes of tests) {
    const queue = seeds;
    seeds = [];
    for (const state of queue) {
      if (filled.has(state)) continue;
      if (graph.isWon(state)) return false;
      budget.spend();
      filled.add(state);
      for (const press of graph.listPresses(state))
        if (!filled.has(press.state)) (passes(press) ? seeds : queue).push(press.state);
    }
  }
  return true;
}
