import { refuseImpossible } from "../../../core/contract/advice.ts";
import { type Candidate, type PuzzleGenerator, STEPS_AN_EFFORT } from "../../../core/contract/generator.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { nearestBrick } from "../grade/brick.ts";
import { gradeProper } from "../grade/grade.ts";
import { BLOCK, formatRows, type Grid, makeShape, parseGrid } from "../grid.ts";
import { makePuzzle } from "../rules.ts";
import type { MarupekePuzzle } from "../types.ts";
import { CluePicker, type Design, makePosition } from "./clues.ts";
import { findMiss, type Workbench } from "./costs.ts";
import { Filling } from "./filling.ts";
import { fillGreedily, fillLayout } from "./first-fill.ts";
import { meetRequest, pursueAim } from "./improve.ts";
import { findObstacle, listRelaxations } from "./obstacles.ts";
import { listOrbits } from "./orbits.ts";
import { isSmall, OPTIONS, type Request, readRequest } from "./request.ts";

const SETTLING_MOVES_A_CELL = 200;
/** A design with too many clues is annealed for this many steps, times the square of its number of cells. */
const RESCUE_STEPS = 60;
/** The same for a design that misses its stars, keys or minutes, and a cap on the product. */
const GOAL_STEPS = 1000;
const MAX_GOAL_STEPS = STEPS_AN_EFFORT / 2;
/** The greedy fill makes about this share of blocks. Any more are opened. */
const USUAL_BLOCKS = 0.18;
/** Expert puzzles get fewer blocks, since nested suppositions are seldom needed where many runs are broken. */
const EXPERT_BLOCKS = 0.12;

function chooseBlockCount({ request, shape, random }: Workbench, made: number): number {
  const cells = shape.places.length;
  if (request.blocks !== undefined) return Math.round(request.blocks * cells);
  if (request.level !== "expert") return Math.min(made, Math.round(USUAL_BLOCKS * cells));
  return Math.round(EXPERT_BLOCKS * cells * (isSmall(shape) ? random.fraction() : 1));
}

function makeAnswer(bench: Workbench): Grid | undefined {
  const { request, shape, orbits, random, budget } = bench;
  if (request.layout) return fillLayout(shape, parseGrid(request.layout), request.maxBrick, random, budget);
  const filling = new Filling(shape, orbits, fillGreedily(shape, random), random);
  filling.resize(chooseBlockCount(bench, filling.blocks));
  return filling.settle(SETTLING_MOVES_A_CELL * shape.places.length, true, budget) ? filling.grid : undefined;
}

/** Anneals a design that misses the request, and then spends any effort on it. Or it names the part that stays unmet. */
function finish(bench: Workbench, first: Design): Design | string {
  const { request, shape, level, budget } = bench;
  const [miss, squared, effort] = [findMiss(bench, first), shape.places.length ** 2, request.effort * STEPS_AN_EFFORT];
  if (!miss && effort === 0) return first;
  // A new board is the quicker way to another level.
  if (miss === "solved" || (miss === "level" && effort === 0)) return miss;
  const steps = effort || RESCUE_STEPS * squared + (request.goal ? Math.min(GOAL_STEPS * squared, MAX_GOAL_STEPS) : 0);
  const end = budget.spent + steps;
  const { state: met, cost } = meetRequest(bench, first, steps);
  if (cost > 0) return findMiss(bench, met) ?? met;
  const best = effort > 0 ? pursueAim(bench, met, end - budget.spent) : met;
  // Annealing tests only the clues near a change. But removing others would change a complexity or a goal that was reached.
  return request.aim === "complexity" || request.goal
    ? best
    : { ...best, clues: best.picker.thin([], best.clues, level) };
}

/** Fills a grid, thins its clues, anneals if the request needs it, and grades the result. */
function candidate(asked: Request, random: Random, budget: Budget): Candidate<MarupekePuzzle> {
  const request: Request = asked.plans ? { ...asked, ...random.pick(asked.plans) } : asked;
  const shape = makeShape(request.width, request.height);
  const cells = shape.places.length;
  const orbits = listOrbits(shape, request.symmetry);
  const level = request.level ?? (request.effort > 0 ? "hard" : "medium");
  const bench = { request, shape, orbits, level, random, budget };
  budget.spend(4 * cells);
  const answer = makeAnswer(bench);
  if (!answer) return { dropped: "blocks" };
  if (nearestBrick(shape, answer).share > request.maxBrick) return { dropped: "brick" };

  // A clue that pairs and gaps deduce from the ones before it would be thinned away anyhow, at greater cost.
  const picker = new CluePicker(shape, answer, budget);
  const offered = random.shuffle(shape.places.filter((place) => answer[place] !== BLOCK)).map((place) => orbits[place]);
  const first = { answer, clues: picker.thin([], picker.take([], offered, "easy") ?? [], level), picker };
  const design = finish(bench, first);
  if (typeof design === "string") return { dropped: design };
  const [rows, solution] = [formatRows(shape, makePosition(shape, design)), formatRows(shape, design.answer)];
  return { puzzle: { ...makePuzzle(rows), solution, grade: gradeProper(rows, solution, budget) } };
}

const searching: PuzzleGenerator<MarupekePuzzle, Request, typeof OPTIONS> = {
  options: OPTIONS,
  examples: [
    "--stars 3",
    "--level medium --size 8 --keys 2",
    "--minutes 20-30 --count 10",
    "--size 12x8 --symmetry half-turn --count 20 --json",
    "--effort --seed 7",
  ],
  stages: {
    blocks: { fault: "had too few blocks to be filled", mend: "raise ‹blocks›" },
    brick: { fault: "had an answer too near the brick pattern", mend: "raise ‹maxBrick›, or use more blocks" },
    solved: { fault: "left nothing to deduce", mend: "use fewer blocks or a larger ‹size›" },
    filled: { fault: "needed too many clues", mend: "raise ‹maxFilled› or ‹level›, or add ‹effort›" },
    level: { fault: "were too easy", mend: "ask for a lower ‹level›, a larger ‹size› or fewer blocks" },
    stars: { fault: "had other stars", mend: "ask for other ‹stars›, or leave ‹size› out" },
    keys: { fault: "had too few keys", mend: "ask for fewer ‹keys› or a larger ‹size›" },
    minutes: { fault: "took too long or too short a time", mend: "widen ‹minutes›, or leave ‹size› out" },
  },
  patience: 10 * STEPS_AN_EFFORT,
  request: readRequest,
  relaxations: listRelaxations,
  candidate,
};

export const generator: typeof searching = refuseImpossible(searching, findObstacle);
