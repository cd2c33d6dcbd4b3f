import { MAX_STARS } from "../../../core/contract/difficulty.ts";
import { type Candidate, type PuzzleGenerator, STEPS_AN_EFFORT } from "../../../core/contract/generator.ts";
import type { Best } from "../../../core/search/anneal.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { findGrade } from "../grade/grade.ts";
import { MAX_COLORS } from "../rules.ts";
import type { WangPuzzle } from "../types.ts";
import { findViolation, repair } from "./constraints.ts";
import { isUnlimited, listColors } from "./draft.ts";
import { canTile, drawPlan } from "./draw.ts";
import { aimAtGoal } from "./fair-cost.ts";
import { findUnmetWish } from "./goal.ts";
import { layOut } from "./layout.ts";
import { cutPuzzle, type Objective, type Plan, type Workbench } from "./plan.ts";
import { listRelaxations } from "./relaxations.ts";
import { OPTIONS, type Request, request } from "./request.ts";
import { scramble } from "./scramble.ts";
import { aimAtLevel } from "./solver-cost.ts";
import { meetsTechniques } from "./techniques.ts";
import { addGivens, unstick } from "./unstick.ts";

/** No further run begins after this many steps. */
const MAX_STEPS_OF_RUNS = 100_000_000;
const PERIOD_NOTE = "The draft's own tiles have a short period, so only the others are tested for one.";

/** With N tiles, R orientations and k colours, N·R/k² tiles fit a cell that has two neighbours. This solves that for k. */
function choosePalette(request: Request, { rivals }: Objective, random: Random): number[] {
  const { width, height, rotations, mode, frame, prototypes = Infinity, colors } = request;
  const faces = Math.min(width * height, prototypes) * (rotations && mode !== "rotation-only" ? 4 : 1);
  const suited = Math.max(3, Math.round(Math.sqrt(faces / (rivals * (0.8 + 0.4 * random.fraction())))));
  // The frame's colour is so common that, among few others, it makes short periods.
  const count = suited + (frame && suited < 6 ? 1 : 0);
  const draft = { ...request.draft, mates: request.stated?.mates };
  // Now and then a draft gets a colour that it lacks, which may be all that keeps its tiles from repeating.
  const least = draft.pieces.length > 0 && random.below(4) === 0 ? listColors(draft, 0).length + 1 : 0;
  // Without givens, a colour is kept back to mark a corner.
  const limit = colors && colors > 3 && !request.addsGivens && !frame ? colors - 1 : colors;
  return listColors(draft, limit ?? Math.min(MAX_COLORS, Math.max(count, least)));
}

/** One run, from a new board to the best plan that it leads to; or the stage that dropped it. */
function makePlan(bench: Workbench, objective: Objective, mayRepeat: boolean): Best<Plan> | string {
  const { request, budget } = bench;
  const stated = layOut(bench, mayRepeat);
  if (typeof stated === "string") return stated;
  const drawn = drawPlan(bench, stated);
  if (!drawn) return request.protoset && stated.length === 0 && !canTile(request, budget) ? "untileable" : "board";
  const plan = request.protoset ? drawn : repair(bench, drawn);
  const violation = findViolation(bench, plan);
  if (violation && (plan.locked.size === plan.colors.length || !request.goal)) return violation;
  const proper = (request.addsGivens ? addGivens : unstick)(bench, objective, plan);
  const best = proper && objective.improve(bench, proper);
  return best && best.cost < Infinity ? best : (violation ?? "givens");
}

/** The best plan of some runs. The first lets a draft's unlimited pieces cover the board, and later ones add pieces. */
function makeBestPlan(request: Request, objective: Objective, random: Random, budget: Budget): Best<Plan> | string {
  const end = budget.spent + MAX_STEPS_OF_RUNS;
  const run = (mayRepeat: boolean): Best<Plan> | string =>
    makePlan({ request, palette: choosePalette(request, objective, random), random, budget }, objective, mayRepeat);
  const isEndless = request.draft.pieces.some((_, piece) => isUnlimited(request.draft, piece));
  let best = run(true);
  for (let runs = 1; runs < Math.max(objective.runs, isEndless ? 2 : 1) && budget.spent < end; runs++) {
    if (typeof best === "string" ? !isEndless : best.cost === 0) break;
    const next = run(false);
    if (typeof next !== "string" && (typeof best === "string" || next.cost < best.cost)) best = next;
  }
  return best;
}

function candidate(request: Request, random: Random, budget: Budget): Candidate<WangPuzzle> {
  const { goal, wishes, level, draft } = request;
  let best = makeBestPlan(request, goal ? aimAtGoal(request, goal) : aimAtLevel(request), random, budget);
  // A draft that may get no givens can be too hard for the usual stars, and still be fair.
  if (best === "givens" && goal && request.stated && !request.addsGivens && wishes.stars === undefined)
    best = makeBestPlan(request, aimAtGoal(request, { ...goal, stars: MAX_STARS, orFewer: true }), random, budget);
  if (typeof best === "string") return { dropped: best };
  const puzzle = scramble(cutPuzzle(request, best.state), random, draft.pieces.length);
  const grade = findGrade(puzzle, budget);
  if (typeof grade === "string") return { dropped: "solved" };
  if ((level ?? grade.level) !== grade.level) return { dropped: "level" };
  const unmet = findUnmetWish(goal && wishes.stars ? goal : wishes, grade);
  if (unmet) return { dropped: unmet };
  if (!meetsTechniques(request.techniques, puzzle, budget)) return { dropped: "techniques" };
  return { puzzle: { ...puzzle, grade }, ...(best.state.excused.size > 0 ? { note: PERIOD_NOTE } : {}) };
}

export const generator: PuzzleGenerator<WangPuzzle, Request, typeof OPTIONS> = {
  options: OPTIONS,
  examples: [
    "--size 4x4",
    "--stars 5 --keys 4",
    "--size 6x6 --frame --rotations --minutes 20-30 --json",
    "--mode rotation-only --loop --linked 3",
    "--uses counting --avoids supposition",
    "--draft draft.json --add pieces",
    "--level expert --effort",
  ],
  stages: {
    board: {
      fault: "found no board for the tiles or the groups",
      mend: "with ‹protoset›, leave out ‹frame› and ‹loop›; with ‹linked›, ask for fewer",
    },
    layout: { fault: "found no places for the draft's pieces", mend: "state fewer pieces or sides" },
    unplaceable: {
      fault: "showed that the draft's pieces cannot lie on the board together, so none exists",
      mend: "state fewer pieces or sides",
      isFinal: true,
    },
    untileable: {
      fault: "showed that the tiles cannot cover this board",
      mend: "ask for a smaller ‹size›",
      isFinal: true,
    },
    prototypes: { fault: "needed too many prototypes", mend: "raise ‹prototypes› or lower ‹size›" },
    period: {
      fault: "had a short period",
      mend: "allow more ‹colors›, or lower ‹minPeriod› and ‹minArea›",
    },
    givens: { fault: "needed too many givens", mend: "raise ‹colors›, or lower ‹wildcards›" },
    merged: { fault: "lost a wildcard or a group among equal pieces", mend: "raise ‹colors› or ‹prototypes›" },
    solved: { fault: "were not proper", mend: "ask for a larger ‹size›" },
    level: {
      fault: "missed the level",
      mend: "ask for a lower ‹level› or a larger ‹size›",
    },
    stars: { fault: "missed the stars", mend: "ask for fewer ‹stars›" },
    keys: { fault: "had too few keys", mend: "ask for fewer ‹keys›" },
    techniques: { fault: "missed the techniques", mend: "leave out ‹uses› or ‹avoids›, or ask for a larger ‹size›" },
    minutes: { fault: "missed the minutes", mend: "widen ‹minutes›" },
  },
  patience: 15 * STEPS_AN_EFFORT,
  request,
  relaxations: listRelaxations,
  draftOf: ({ stated }) => stated,
  candidate,
};
