import { type Candidate, type PuzzleGenerator, STEPS_AN_EFFORT } from "../../../core/contract/generator.ts";
import type { Best } from "../../../core/search/anneal.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { findGrade } from "../grade/grade.ts";
import { MAX_COLORS } from "../rules.ts";
import type { WangPuzzle } from "../types.ts";
import { findViolation, repair } from "./constraints.ts";
import { aimAtGoal } from "./fair-cost.ts";
import { findUnmetWish } from "./goal.ts";
import { canTile, cutPuzzle, drawPlan, indexGroups, type Objective, type Plan, type Workbench } from "./plan.ts";
import { listRelaxations } from "./relaxations.ts";
import { OPTIONS, type Request, request } from "./request.ts";
import { scramble } from "./scramble.ts";
import { aimAtLevel } from "./solver-cost.ts";
import { meetsTechniques } from "./techniques.ts";

/** No further run begins after this many steps. */
const MAX_STEPS_OF_RUNS = 100_000_000;
/** Each try adds a given for this many pieces that are stuck, and only the first givens are tested for being needless. */
const STUCK_PIECES_A_GIVEN = 50;
const MAX_GIVENS_TESTED = 24;

/** With N tiles, R orientations and k colours, N·R/k² tiles fit a cell that has two neighbours. This solves that for k. */
function choosePalette(request: Request, { rivals }: Objective, random: Random): number[] {
  const { width, height, rotations, mode, frame, prototypes = Infinity, colors } = request;
  const faces = Math.min(width * height, prototypes) * (rotations && mode !== "rotation-only" ? 4 : 1);
  const suited = Math.max(3, Math.round(Math.sqrt(faces / (rivals * (0.8 + 0.4 * random.fraction())))));
  // The frame's colour is so common that, among few others, it makes short periods.
  return [...Array(colors ?? Math.min(MAX_COLORS, suited + (frame && suited < 6 ? 1 : 0))).keys()];
}

/** Adds givens until the objective's reasoning finishes the puzzle, and takes back those that later ones made needless. */
function addGivens(bench: Workbench, objective: Objective, start: Plan): Plan | undefined {
  const groupAt = indexGroups(bench.request, start.groups);
  const listStuck = (givens: readonly number[]): readonly number[] =>
    objective.listStuckCells(bench, { ...start, givens });
  // Without a given, a solver would try every piece in every cell, which is too slow on a large board.
  let givens = start.groups.length > STUCK_PIECES_A_GIVEN ? [bench.random.below(start.groups.length)] : [];
  for (let cells = listStuck(givens); cells.length > 0; cells = listStuck(givens)) {
    const groups = [...new Set(cells.map((cell) => groupAt.get(cell) ?? 0))].filter((group) => !givens.includes(group));
    if (groups.length === 0) return undefined;
    givens.push(...bench.random.shuffle(groups).slice(0, 1 + Math.floor(groups.length / STUCK_PIECES_A_GIVEN)));
  }
  for (const given of givens.length > 1 ? givens.slice(0, MAX_GIVENS_TESTED) : []) {
    const fewer = givens.filter((other) => other !== given);
    if (listStuck(fewer).length === 0) givens = fewer;
  }
  return givens.length < start.groups.length ? { ...start, givens } : undefined;
}

/** One run, from a new board to the best plan that it leads to; or the stage that dropped it. */
function makePlan(request: Request, objective: Objective, random: Random, budget: Budget): Best<Plan> | string {
  const bench = { request, palette: choosePalette(request, objective, random), random, budget };
  const drawn = drawPlan(bench);
  if (!drawn) return request.protoset && !canTile(request, budget) ? "untileable" : "board";
  const plan = request.protoset ? drawn : repair(bench, drawn);
  const violation = findViolation(bench, plan);
  if (violation && (request.protoset || !request.goal)) return violation;
  const proper = addGivens(bench, objective, plan);
  const best = proper && objective.improve(bench, proper);
  return best && best.cost < Infinity ? best : (violation ?? "givens");
}

function candidate(request: Request, random: Random, budget: Budget): Candidate<WangPuzzle> {
  const { goal, wishes, level } = request;
  const [objective, end] = [goal ? aimAtGoal(request, goal) : aimAtLevel(request), budget.spent + MAX_STEPS_OF_RUNS];
  let best = makePlan(request, objective, random, budget);
  if (typeof best === "string") return { dropped: best };
  for (let run = 1; run < objective.runs && best.cost > 0 && budget.spent < end; run++) {
    const next = makePlan(request, objective, random, budget);
    if (typeof next !== "string" && next.cost < best.cost) best = next;
  }
  const puzzle = scramble(cutPuzzle(request, best.state), random);
  const grade = findGrade(puzzle, budget);
  if (typeof grade === "string") return { dropped: "solved" };
  if ((level ?? grade.level) !== grade.level) return { dropped: "level" };
  const unmet = findUnmetWish(goal && wishes.stars ? goal : wishes, grade);
  if (unmet) return { dropped: unmet };
  return meetsTechniques(request.techniques, puzzle, budget)
    ? { puzzle: { ...puzzle, grade } }
    : { dropped: "techniques" };
}

export const generator: PuzzleGenerator<WangPuzzle, Request, typeof OPTIONS> = {
  options: OPTIONS,
  examples: [
    "--size 4x4",
    "--stars 5 --keys 4",
    "--size 6x6 --frame --rotations --minutes 20-30 --json",
    "--mode rotation-only --loop --linked 3",
    "--uses counting --avoids supposition",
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
    techniques: { fault: "missed the techniques", mend: "leave out ‹uses› or ‹avoids›, or ask for a larger ‹size›" },
    minutes: { fault: "missed the minutes", mend: "widen ‹minutes›" },
  },
  patience: 15 * STEPS_AN_EFFORT,
  request,
  relaxations: listRelaxations,
  candidate,
};
