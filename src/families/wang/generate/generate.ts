import { type Candidate, type PuzzleGenerator, STEPS_AN_EFFORT } from "../../../core/contract/generator.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { findGrade } from "../grade/grade.ts";
import type { WangPuzzle } from "../types.ts";
import { Annealer, type Attempt } from "./anneal.ts";
import { easier } from "./easier.ts";
import { climbByEstimate } from "./estimated-climb.ts";
import { countLostFeatures, periodicCells, removeFlaws, surplusCells } from "./flaws.ts";
import { findUnmetWish, type Goal } from "./goal.ts";
import { hillClimb, type Workbench, withGivens } from "./hill-climb.ts";
import { paletteForLevel, paletteForStars } from "./palette.ts";
import { canTile, type Plan, plainPuzzle, randomPlan } from "./plan.ts";
import { OPTIONS, type Request, request } from "./request.ts";
import { scramble } from "./scramble.ts";

/** What a candidate that is too easy may spend on reaching its level. */
const CLIMB_STEPS = 10_000_000;
const RECOLORINGS_A_CELL = 60;
/** A run of the annealer that has not met its goal by then seldom does, and a new board is the better bet. */
const RUN_STEPS_A_CELL_SQUARED = 50_000;
const MAX_RUN_STEPS = 60_000_000;
const MAX_RUNS = 4;
const MAX_STEPS_OF_RUNS = 100_000_000;
const MAX_SMALL_CELLS = 25;
/** A larger board has the usual stars at once or hardly ever, so unless they are asked for it gets one short run. */
const MAX_MEDIUM_CELLS = 100;
const LARGE_RUN_STEPS = 15_000_000;

/** A solved board within the request's limits, as near to flawless as some tries for each piece make it. */
function drawPlan(
  { request, palette, random, budget }: Omit<Workbench, "level">,
  triesAPiece: number,
): Plan | undefined {
  const drawn = randomPlan(request, palette, random, budget);
  const tries = request.protoset ? 0 : triesAPiece * (drawn?.groups.length ?? 0) * (request.prototypes ? 4 : 1);
  return drawn && removeFlaws(request, drawn, palette, tries, random, budget);
}

function findFlaw({ request, budget }: Omit<Workbench, "level">, plan: Plan): string | undefined {
  if (surplusCells(request, plan).length > 0) return "prototypes";
  return periodicCells(request, plan, budget).length > 0 ? "period" : undefined;
}

/** A plan of the level asked for, or as complex as the effort makes it; or the stage that dropped it. */
function planForLevel(request: Request, random: Random, budget: Budget): Plan | string {
  const level = request.level ?? (request.mental || request.goal ? "medium" : "expert");
  const bench = { request, palette: paletteForLevel(request, level, random), level, random, budget };
  const sound = drawPlan(bench, RECOLORINGS_A_CELL);
  if (!sound) return "board";
  const proper = findFlaw(bench, sound) ?? withGivens(bench, sound) ?? "givens";
  if (typeof proper === "string") return proper;
  const climb = request.effort > 0 && level === "expert" ? climbByEstimate : hillClimb;
  return climb(bench, proper, request.effort * STEPS_AN_EFFORT || CLIMB_STEPS);
}

/** Many keys take longer. A protoset leaves only givens and walls to move, which is soon done. */
function allowRunSteps({ width, height, protoset, wishes }: Request, { keys }: Goal): number {
  const cells = width * height;
  if (cells > MAX_MEDIUM_CELLS && wishes.stars === undefined) return LARGE_RUN_STEPS;
  return (Math.min(MAX_RUN_STEPS, RUN_STEPS_A_CELL_SQUARED * cells ** 2) * Math.max(1, keys - 3)) / (protoset ? 16 : 1);
}

/** One run of the annealer from a new board. Effort goes into more keys, one at a time. */
function annealOnce(request: Request, goal: Goal, random: Random, budget: Budget): Attempt | string {
  const bench = { request, palette: paletteForStars(request, goal.stars, random), random, budget };
  const cells = request.width * request.height;
  // On a small board the annealer removes short periods better than `flawless` does.
  const drawn = drawPlan(bench, cells > MAX_SMALL_CELLS || request.prototypes ? RECOLORINGS_A_CELL : 0);
  if (!drawn) return "board";
  const flaw = findFlaw(bench, drawn);
  if (flaw && request.protoset) return flaw;
  const annealer = new Annealer(request, bench.palette, random, budget);
  let best = annealer.anneal(annealer.addGivens(drawn, goal.stars), goal, allowRunSteps(request, goal));
  const end = budget.spent + request.effort * STEPS_AN_EFFORT;
  for (let keys = goal.keys + 1; best?.shortfall === 0 && goal.stars > 1 && budget.spent < end; keys++) {
    const harder = annealer.anneal(best.plan, { ...goal, keys }, end - budget.spent);
    if (harder?.shortfall === 0) best = harder;
  }
  return best ?? flaw ?? "givens";
}

/**
 * Where the stars were not asked for, the rules may not allow the usual ones, and the best of a few runs will do. If
 * annealing finds nothing at all, a plain board is made fair with givens.
 */
function planForGoal(request: Request, goal: Goal, random: Random, budget: Budget): Plan | string {
  const isOpen = request.wishes.stars === undefined;
  const [runs, end] = [
    isOpen && request.width * request.height <= MAX_MEDIUM_CELLS ? MAX_RUNS : 1,
    budget.spent + MAX_STEPS_OF_RUNS,
  ];
  let best = annealOnce(request, goal, random, budget);
  for (let run = 1; run < runs && budget.spent < end && typeof best !== "string" && best.shortfall > 0; run++) {
    const next = annealOnce(request, goal, random, budget);
    if (typeof next !== "string" && next.shortfall < best.shortfall) best = next;
  }
  if (typeof best !== "string") return best.plan;
  return isOpen && !request.protoset ? planForLevel(request, random, budget) : best;
}

function candidate(request: Request, random: Random, budget: Budget): Candidate<WangPuzzle> {
  const { goal, wishes, level } = request;
  const plan = goal ? planForGoal(request, goal, random, budget) : planForLevel(request, random, budget);
  if (plan === "board" && request.protoset && !canTile(request, budget)) return { dropped: "untileable" };
  if (typeof plan === "string") return { dropped: plan };
  if (countLostFeatures(request, plan) > 0) return { dropped: "merged" };
  const puzzle = scramble(plainPuzzle(request, plan), random);
  const grade = findGrade(puzzle, budget);
  if (typeof grade === "string") return { dropped: "solved" };
  if ((level ?? grade.level) !== grade.level) return { dropped: "level" };
  const unmet = findUnmetWish(goal && wishes.stars ? goal : wishes, grade);
  return unmet ? { dropped: unmet } : { puzzle: { ...puzzle, grade } };
}

export const generator: PuzzleGenerator<WangPuzzle, Request, typeof OPTIONS> = {
  options: OPTIONS,
  examples: [
    "--size 4x4",
    "--stars 5 --keys 4",
    "--size 6x6 --frame --rotations --minutes 20-30 --json",
    "--mode rotation-only --loop --linked 3",
    "--level expert --effort",
  ],
  stages: {
    board: {
      fault: "found no board for the tiles or the groups",
      mend: "with ‹protoset›, leave out ‹frame› and ‹loop›; with ‹linked›, ask for fewer",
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
    minutes: { fault: "missed the minutes", mend: "widen ‹minutes›" },
  },
  patience: 15 * STEPS_AN_EFFORT,
  request,
  easier,
  candidate,
};
