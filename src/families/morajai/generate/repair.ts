import { MINUTES_OPTION, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import type { Repair } from "../../../core/contract/family.ts";
import { readSettings, type Settings } from "../../../core/contract/options.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { COLORS, encodeColor } from "../colors.ts";
import { BOX_COUNT, CORNER_NAMES, decodeGoals, encodeGoals, GREATEST_DEPTH, PLACES, pack } from "../rules.ts";
import { makeHopeTest } from "../solve/hope.ts";
import { listHopefulBoxes } from "../solve/obstacles.ts";
import { reachBoxes } from "../solve/reachable.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { climb } from "./climb.ts";
import { suitsDepth } from "./completions.ts";
import { findConflict } from "./conflicts.ts";
import { judge } from "./judge.ts";
import { changeTiles, type Space } from "./moves.ts";
import { type Request, readRequest } from "./request.ts";

export const REPAIR_OPTIONS = [STARS_OPTION, MINUTES_OPTION] as const;

const MAX_CHANGES = 13;
/** The steps for trying in turn the boxes that are no change away, or one, or two, or more. */
const STEPS_TO_SWEEP = [Infinity, 30_000_000, 6_000_000, 1_000_000];
/** The steps for climbing among them, if that does not settle it. */
const STEPS_TO_CLIMB = 2_000_000;
/** Most boxes are decided within this many states, so a first sweep goes no further, and leaves the rest to a second. */
const FEW_STATES = 2000;

/** The boxes within some number of changes of one box. */
class Neighbourhood implements Space {
  readonly #tiles: readonly number[];
  readonly #request: Request;
  /** For each number of goals from 0 to 4, the boxes that differ in at most that many. */
  readonly #boxes: number[][];
  changes = 0;

  constructor({ tiles, goals }: MoraJaiPuzzle, request: Request) {
    const wanted = decodeGoals(encodeGoals(goals));
    const distances = Array.from({ length: BOX_COUNT }, (_, box) => listDifferences(decodeGoals(box), wanted).length);
    this.#tiles = tiles.map(encodeColor);
    this.#request = request;
    this.#boxes = [0, 1, 2, 3, 4].map((most) => [...distances.keys()].filter((box) => distances[box] <= most));
  }

  drawStart(_: number, random: Random): number[] {
    return PLACES.slice(0, this.changes).reduce((tiles) => this.change(tiles, random), [...this.#tiles]);
  }

  /** A step too far puts some tiles back as they were, and now and then one more, which frees a goal. */
  change(tiles: readonly number[], random: Random): number[] {
    const changed = changeTiles(tiles, this.#request, random);
    const kept = random.below(4) === 0 ? random.below(this.changes + 1) : this.changes;
    for (const place of random.shuffle(listDifferences(changed, this.#tiles)).slice(kept))
      changed[place] = this.#tiles[place];
    return changed;
  }

  listBoxes(tiles: readonly number[]): readonly number[] {
    return this.#boxes[Math.min(4, this.changes - listDifferences(tiles, this.#tiles).length)];
  }

  /** Every start that changes exactly `count` tiles, none of them before place `first`. */
  *listStarts(count: number, tiles = this.#tiles, first = 0): Generator<readonly number[]> {
    if (count === 0) return yield tiles;
    for (const place of PLACES.slice(first))
      for (const color of COLORS.keys())
        if (color !== tiles[place]) yield* this.listStarts(count - 1, tiles.with(place, color), place + 1);
  }
}

function listDifferences<T>(one: readonly T[], other: readonly T[]): number[] {
  return [...one.keys()].filter((k) => one[k] !== other[k]);
}

/** Tries a neighbourhood's boxes in turn. It gives "none" only if it has tried them all, each to the end. */
function sweep(
  near: Neighbourhood,
  request: Request,
  maxStates: number,
  budget: Budget,
): MoraJaiPuzzle | "none" | undefined {
  const end = budget.spent + STEPS_TO_SWEEP[Math.min(near.changes, STEPS_TO_SWEEP.length - 1)];
  const hopeTests = new Map<readonly number[], (state: number) => boolean>();
  // A setter would rather keep the goals, so tiles are changed first, as long as there are few ways to do that.
  const counts = [...Array(Math.min(near.changes, PLACES.length) + 1).keys()];
  for (const count of near.changes <= 2 ? counts.reverse() : counts)
    for (const tiles of near.listStarts(count)) {
      budget.spend(10);
      if (budget.spent > end) return undefined;
      const [start, boxes] = [pack(tiles), near.listBoxes(tiles)];
      const hasHope = hopeTests.get(boxes) ?? makeHopeTest(...boxes);
      hopeTests.set(boxes, hasHope);
      if (!hasHope(start)) continue;
      budget.spend(5 * boxes.length);
      const reach = { maxDepth: GREATEST_DEPTH, maxStates, hasHope };
      for (const group of reachBoxes(start, listHopefulBoxes(tiles, boxes), reach, budget))
        for (const goals of suitsDepth(request, group[0].depth) ? group : []) {
          const { verdict } = judge(start, goals, request, budget);
          if ("puzzle" in verdict) return verdict.puzzle;
          if (budget.spent > end) return undefined;
        }
    }
  return "none";
}

function findNear(near: Neighbourhood, request: Request, random: Random, budget: Budget): MoraJaiPuzzle | undefined {
  const quick = sweep(near, request, FEW_STATES, budget);
  const swept = quick === "none" ? sweep(near, request, Infinity, budget) : quick;
  if (swept) return swept === "none" ? undefined : swept;
  for (const end = budget.spent + STEPS_TO_CLIMB; budget.spent < end; ) {
    const candidate = climb(request, near, random, budget);
    if ("puzzle" in candidate) return candidate.puzzle;
  }
  return undefined;
}

/** The nearest box found that can be solved, is not yet solved, and meets the settings. It tries one change, then two… */
export function repair(
  puzzle: MoraJaiPuzzle,
  budget = new Budget(),
  settings: Settings = {},
): Repair<MoraJaiPuzzle> | undefined {
  const asked = readRequest({ ...readSettings(REPAIR_OPTIONS, settings), maxRepeats: 1 });
  const request: Request = { ...asked, depths: [1, asked.depths[1]] };
  if (findConflict(request)) return undefined;
  const [near, random] = [new Neighbourhood(puzzle, request), new Random(puzzle.tiles.join())];
  for (; near.changes <= MAX_CHANGES; near.changes++) {
    const found = findNear(near, request, random, budget);
    if (!found) continue;
    const describe = (part: "tiles" | "goals", name: (k: number) => string): string[] =>
      listDifferences(puzzle[part], found[part]).map(
        (k) => `change ${name(k)} from ${puzzle[part][k]} to ${found[part][k]}`,
      );
    const { tiles, goals, solution, depth } = found;
    const { format, family, name, author } = puzzle;
    return {
      puzzle: { format, family, ...(name && { name }), ...(author && { author }), tiles, goals, solution, depth },
      changes: [
        ...describe("tiles", (k) => `tile ${k + 1}`),
        ...describe("goals", (k) => `the ${CORNER_NAMES[k]} goal`),
      ],
    };
  }
  return undefined;
}
