import type { Candidate } from "../../../core/contract/generator.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { LEVEL_FLOORS, measureShape, rateComplexity } from "../grade/complexity.ts";
import { tracePresses } from "../grade/press-trace.ts";
import { findRepeats } from "../grade/repeats.ts";
import { boxesFor } from "../notation/box-choice.ts";
import { pack } from "../rules.ts";
import { findEnds } from "../solve/ends.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { type Draft, gradeDraft, judge, NO_DRAFT } from "./draft.ts";
import type { Request } from "./request.ts";
import { changeTiles, randomTiles } from "./starts.ts";

// A seed must keep giving the same box, so the draws of this search and their order are fixed.

const MIN_CHANGES = 60;
const MAX_BOXES_READ = 12;
/** Typical values for the parts of a grade that need every solution, and so are too slow to measure on a draft. */
const USUAL_PARTS = { detours: 1, traps: 0, solutions: 40 };

function makeDraft(
  tiles: readonly number[],
  request: Request,
  allowed: readonly number[],
  depth: number,
  random: Random,
  budget: Budget,
): Draft {
  const boxes = findEnds(pack(tiles), allowed, depth, budget).at(-1) ?? [];
  const drafts = random
    .shuffle([...boxes])
    .slice(0, MAX_BOXES_READ)
    .map((end): Draft => {
      const solution = end.solution();
      const trace = tracePresses(pack(tiles), solution);
      const shape = measureShape(trace, findRepeats(trace));
      const shortfalls = [
        2 * (depth - shape.depth),
        (shape.repeats - request.maxRepeats) * depth,
        LEVEL_FLOORS[request.level ?? "easy"] - rateComplexity({ ...shape, ...USUAL_PARTS }),
      ];
      const shortfall = solution.length > 0 ? shortfalls.reduce((sum, part) => sum + Math.max(0, part), 0) : Infinity;
      return { tiles, box: end.box, solution, shortfall };
    });
  return drafts.reduce((best, draft) => (draft.shortfall < best.shortfall ? draft : best), { ...NO_DRAFT, tiles });
}

/** Hill climbing: changes a random start a tile or two at a time, and keeps each change that is no step back. */
export function climbToDepth(request: Request, random: Random, budget: Budget): Candidate<MoraJaiPuzzle> {
  const { depths, colorCount } = request;
  const allowed = boxesFor(request.goals, request.palette);
  const depth = depths[0] + random.below(depths[1] - depths[0] + 1);
  const start = randomTiles(request, random.pick(allowed), depth, random);
  if (colorCount && new Set(start).size !== colorCount) return { dropped: "colors" };
  let draft = makeDraft(start, request, allowed, depth, random, budget);
  for (let left = MIN_CHANGES + Math.max(0, depth - 20) ** 2; left > 0 && draft.shortfall > 0; left--) {
    const next = makeDraft(changeTiles(draft.tiles, request, random), request, allowed, depth, random, budget);
    if (next.shortfall <= draft.shortfall) draft = next;
  }
  if (draft.solution.length < depths[0]) return { dropped: "depth" };
  return judge(gradeDraft(draft, budget), request);
}
