import { decodeGoals, unpack } from "../rules.ts";
import { countColors, findObstacle, listDemands, listSources } from "./obstacles.ts";
import { StateSet } from "./state-set.ts";

/** A tile's part of a mix, by its colour. */
const TILE_MIXES = Int32Array.from({ length: 10 }, (_, color) => Math.floor(10 ** (color - 1)));
const ROW_MIXES = new Int32Array(1000).map(
  (_, row) => TILE_MIXES[row % 10] + TILE_MIXES[Math.floor(row / 10) % 10] + TILE_MIXES[Math.floor(row / 100)],
);

/** How many tiles of a state have each colour but gray, as a decimal digit each. */
export function encodeMix(state: number): number {
  return ROW_MIXES[state % 1000] + ROW_MIXES[((state / 1000) | 0) % 1000] + ROW_MIXES[(state / 1_000_000) | 0];
}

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
    const mix = encodeMix(state);
    const index = mixes.indexOf(mix);
    if (index >= 0) return hopes[index];
    mixes.add(mix, 0);
    const counts = countColors(unpack(state));
    const sources = listSources(counts);
    hopes.push(demands.some((ofBox) => !findObstacle(ofBox, counts, sources)));
    return hopes[hopes.length - 1];
  };
}

/** With more boxes to choose from than this, nearly any colours suit one of them, so asking does not pay. */
const MAX_BOXES_TO_PRUNE = 100;

/** The test of hope for a search that serves all these boxes, if one is worth making. */
export function makePruning(boxes: readonly number[]): ((state: number) => boolean) | undefined {
  return boxes.length <= MAX_BOXES_TO_PRUNE ? makeHopeTest(...boxes) : undefined;
}
