import { bitCount } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { COLORS } from "../colors.ts";
import { applyPress, CORNERS, decodeGoals, PLACES, unpack } from "../rules.ts";
import { countColors, describeObstacle, findObstacle, listDemands } from "../solve/obstacles.ts";
import { StateSet } from "../solve/state-set.ts";
import { nameCorners } from "./place-words.ts";
import type { Remark } from "./purpose.ts";

/** The search for the corners to blame gives up after this many states. */
const MAX_STATES = 200_000;
/** Each set of corners short of all four, as a bit for each, the smallest first. */
const CORNER_SETS = Array.from({ length: 14 }, (_, k) => k + 1).sort((a, b) => bitCount(a) - bitCount(b));

/** Breadth first over all that a state leads to. Returns the fewest corners that never match at once, if it can tell. */
function findBlockedCorners(start: number, goals: readonly number[], budget: Budget): number[] | undefined {
  const seen = new StateSet();
  seen.add(start, 0);
  const tiles = new Uint8Array(9);
  let blocked = CORNER_SETS;
  for (let at = 0; at < seen.size; at++) {
    budget.spend();
    const state = seen.states[at];
    unpack(state, tiles);
    const matched = CORNERS.reduce((bits, corner, k) => bits | (Number(tiles[corner] === goals[k]) << k), 0);
    blocked = blocked.filter((corners) => (corners & ~matched) !== 0);
    if (blocked.length === 0 || seen.size > MAX_STATES) return undefined;
    for (const place of PLACES) {
      const next = applyPress(state, tiles, place);
      if (seen.indexOf(next) < 0) seen.add(next, at);
    }
  }
  return CORNERS.filter((_, k) => (blocked[0] >> k) & 1);
}

/** Why a state that is known to be lost is so, as a clause, with the corners to blame. */
export function explainLoss(box: number, state: number, budget: Budget): Remark {
  const [tiles, goals] = [unpack(state), decodeGoals(box)];
  const isUnmatched = (corner: number, k: number): boolean => tiles[corner] !== goals[k];
  const obstacle = findObstacle(listDemands(goals), countColors(tiles));
  if (obstacle)
    return {
      text: describeObstacle(obstacle),
      cells: CORNERS.filter((corner, k) => isUnmatched(corner, k) && obstacle.colors.includes(goals[k])),
    };
  if (PLACES.every((place) => applyPress(state, tiles, place) === state))
    return { text: "no tile does anything any more", cells: CORNERS.filter(isUnmatched) };
  const cells = findBlockedCorners(state, goals, budget);
  if (!cells)
    return {
      text: "a computer search shows that no presses from here make all four corners match at once",
      cells: CORNERS,
    };
  const outcome = cells.length > 1 ? "match at once" : COLORS[goals[CORNERS.indexOf(cells[0])]];
  return { text: `a computer search shows that no presses from here make ${nameCorners(cells)} ${outcome}`, cells };
}
