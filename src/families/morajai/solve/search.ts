import type { Budget } from "../../../core/search/budget.ts";
import { counted } from "../../../core/words.ts";
import { GRAY } from "../colors.ts";
import { actingColor, applyPress, boxSolvedBy, decodeGoals, PLACES, recolors, unpack } from "../rules.ts";
import { countColors, describeObstacle, findObstacle, listDemands, listSources } from "./obstacles.ts";
import { Links, StateSet } from "./state-set.ts";

/** The states on shortest solutions. Layer d holds those that are d presses from the start. */
export type Layers = readonly ReadonlySet<number>[];

export type Outcome =
  | {
      /** The shortest solution that comes first in dictionary order. */
      readonly first: number[];
      /** Available only if the search was run with `forLayers`. */
      layers(): Layers;
    }
  | { readonly reason: string };

/** For each row of three tiles, how many have each colour but gray, as a decimal digit each. The rows add up to a state's. */
const ROW_MIXES = Int32Array.from({ length: 1000 }, (_, row) =>
  unpack(row).reduce((mix, color) => (color === GRAY ? mix : mix + 10 ** (color - 1)), 0),
);

const sortGoals = (box: number): number => Number(decodeGoals(box).sort().join(""));

/**
 * A test of whether a state's colours can still meet the goals of one of these boxes. It is memoised on how many
 * tiles have each colour.
 */
export function makeHopeTest(...boxes: readonly number[]): (state: number) => boolean {
  const demands = [...new Set(boxes.map(sortGoals))].map((box) => listDemands(decodeGoals(box)));
  const mixes = new StateSet();
  const hopes: boolean[] = [];
  return (state) => {
    const mix = ROW_MIXES[state % 1000] + ROW_MIXES[((state / 1000) | 0) % 1000] + ROW_MIXES[(state / 1_000_000) | 0];
    const index = mixes.indexOf(mix);
    if (index >= 0) return hopes[index];
    mixes.add(mix, 0);
    const counts = countColors(unpack(state));
    const sources = listSources(counts);
    hopes.push(demands.some((ofBox) => !findObstacle(ofBox, counts, sources)));
    return hopes[hopes.length - 1];
  };
}

/** Keeps the states from which `links` lead to a solved one. They are in breadth-first order, so one pass back does it. */
function keepWinning(seen: StateSet, links: Links, starts: readonly number[], solved: readonly number[]): Layers {
  const wins = new Uint8Array(seen.size);
  for (const index of solved) wins[index] = 1;
  for (let at = links.size - 2; at >= 0; at -= 2) wins[links.indexes[at]] |= wins[links.indexes[at + 1]];
  return starts.map((first, depth) => {
    const layer = new Set<number>();
    for (let at = first; at < (starts[depth + 1] ?? seen.size); at++) if (wins[at]) layer.add(seen.states[at]);
    return layer;
  });
}

export function listPressesTo(end: number, { states, parents }: StateSet): number[] {
  const presses: number[] = [];
  for (let at = end; at > 0; at = parents[at]) {
    const parent = states[parents[at]];
    presses.unshift(1 + PLACES.findIndex((place) => applyPress(parent, unpack(parent), place) === states[at]));
  }
  return presses;
}

/** Breadth first from the start, with no cap on depth: the states are finite, and the budget is the bound. */
export function search(box: number, start: number, budget: Budget, forLayers = false): Outcome {
  const tiles = unpack(start);
  const obstacle = findObstacle(listDemands(decodeGoals(box)), countColors(tiles));
  if (obstacle) return { reason: describeObstacle(obstacle) };

  const hasHope = makeHopeTest(box);
  const seen = new StateSet();
  seen.add(start, 0);
  const [links, starts]: [Links, number[]] = [new Links(), []];
  const solved = boxSolvedBy(tiles) === box ? [0] : [];
  const [firstGoal] = decodeGoals(box);
  const after = new Uint8Array(9);
  const nexts = new Int32Array(9);
  let gaveUpSome = false;
  for (let at = 0; at < seen.size; ) {
    starts.push(at);
    if (solved.length > 0)
      return { first: listPressesTo(solved[0], seen), layers: () => keepWinning(seen, links, starts, solved) };
    for (const end = seen.size; at < end; at++) {
      budget.spend();
      const state = seen.states[at];
      unpack(state, tiles);
      for (let place = 0; place < 9; place++) nexts[place] = applyPress(state, tiles, place);
      for (let left = seen.flagPossiblyNew(nexts, end); left !== 0; left &= left - 1) {
        const place = 31 - Math.clz32(left & -left);
        const next = nexts[place];
        let index = seen.indexOf(next);
        if (index < 0 && recolors(actingColor(tiles, place)) && !hasHope(next)) gaveUpSome = true;
        else if (index < 0) {
          index = seen.size;
          seen.add(next, at);
          if (next % 10 === firstGoal && boxSolvedBy(unpack(next, after)) === box) solved.push(index);
        }
        if (forLayers && index >= end) links.add(at, index);
      }
    }
  }
  if (seen.size === 1 && !gaveUpSome) return { reason: "no press changes anything, so the search was exhaustive" };
  const kept = gaveUpSome ? " with the colours that the goals need" : "";
  return { reason: `an exhaustive search reached ${counted(seen.size, "state")}${kept}, and none is solved` };
}
