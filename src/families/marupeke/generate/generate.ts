import { findWorkingChange } from "../../../core/contract/advice.ts";
import {
  type Candidate,
  type PuzzleGenerator,
  STEPS_AN_EFFORT,
  UnmetRequest,
} from "../../../core/contract/generator.ts";
import type { Settings } from "../../../core/contract/options.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { nearestBrick } from "../grade/brick.ts";
import { gradeProper } from "../grade/grade.ts";
import { BLOCK, EMPTY, formatRows, type Grid, makeShape, parseGrid } from "../grid.ts";
import { makePuzzle } from "../rules.ts";
import type { MarupekePuzzle } from "../types.ts";
import { anneal, type CandidateContext } from "./anneal.ts";
import { CluePicker, countMarks, type Draft, makePosition } from "./clues.ts";
import { fillGreedily, fillLayout } from "./first-fill.ts";
import { findMiss, measureShortfall } from "./goal.ts";
import { Filling } from "./local-search.ts";
import { findObstacle, proposeChanges } from "./obstacles.ts";
import { listOrbits } from "./orbits.ts";
import { isSmall, OPTIONS, type Request, readRequest } from "./request.ts";

const SETTLING_MOVES_A_CELL = 200;
/** A draft with too many clues is annealed for this many steps, times the square of its number of cells. */
const RESCUE_STEPS = 60;
/** The same for a draft that misses its stars, keys or minutes, and a cap on the product. */
const GOAL_STEPS = 1000;
const MAX_GOAL_STEPS = STEPS_AN_EFFORT / 2;
/** The greedy fill makes about this share of blocks. Any more are opened. */
const USUAL_BLOCKS = 0.18;
/** Expert puzzles get fewer blocks, since nested suppositions are seldom needed where many runs are broken. */
const EXPERT_BLOCKS = 0.12;

function chooseBlockCount({ request, shape, random }: CandidateContext, made: number): number {
  const cells = shape.places.length;
  if (request.blocks !== undefined) return Math.round(request.blocks * cells);
  if (request.level !== "expert") return Math.min(made, Math.round(USUAL_BLOCKS * cells));
  return Math.round(EXPERT_BLOCKS * cells * (isSmall(shape) ? random.fraction() : 1));
}

function makeAnswer(context: CandidateContext): Grid | undefined {
  const { request, shape, orbits, random, budget } = context;
  if (request.layout) return fillLayout(shape, parseGrid(request.layout), request.maxBrick, random, budget);
  const filling = new Filling(shape, orbits, fillGreedily(shape, random), random);
  filling.resize(chooseBlockCount(context, filling.blocks));
  return filling.settle(SETTLING_MOVES_A_CELL * shape.places.length, true, budget) ? filling.grid : undefined;
}

/** Fills a grid, thins its clues, anneals if the request needs it, and grades the result. */
function candidate(asked: Request, random: Random, budget: Budget): Candidate<MarupekePuzzle> {
  const request: Request = asked.plans ? { ...asked, ...random.pick(asked.plans) } : asked;
  const shape = makeShape(request.width, request.height);
  const cells = shape.places.length;
  const orbits = listOrbits(shape, request.symmetry);
  const level = request.level ?? (request.effort > 0 ? "hard" : "medium");
  const context = { request, shape, orbits, level, random, budget };
  budget.spend(4 * cells);
  const answer = makeAnswer(context);
  if (!answer) return { dropped: "blocks" };
  if (nearestBrick(shape, answer).share > request.maxBrick) return { dropped: "brick" };

  // A clue that pairs and gaps deduce from the ones before it would be thinned away anyhow, at greater cost.
  const picker = new CluePicker(shape, answer, budget);
  const offered = random.shuffle(shape.places.filter((place) => answer[place] !== BLOCK)).map((place) => orbits[place]);
  let draft: Draft = { answer, clues: picker.thin([], picker.take([], offered, "easy") ?? [], level) };
  if (!makePosition(shape, draft).includes(EMPTY)) return { dropped: "solved" };

  const isCrowded = (): boolean => countMarks(draft.clues) / cells > request.maxFilled;
  if (request.effort > 0) draft = anneal(context, draft, request.effort * STEPS_AN_EFFORT);
  else if (isCrowded()) draft = anneal(context, draft, RESCUE_STEPS * cells ** 2);
  if (isCrowded()) return { dropped: "filled" };
  const last = draft.answer === answer ? picker : new CluePicker(shape, draft.answer, budget);
  if (request.level && last.rateLevel(draft.clues, level) !== level) return { dropped: "level" };
  if (request.goal) {
    if (request.effort === 0) draft = anneal(context, draft, Math.min(GOAL_STEPS * cells ** 2, MAX_GOAL_STEPS));
    const miss = findMiss(measureShortfall(shape, draft, request.goal, budget));
    if (miss) return { dropped: miss };
    if (isCrowded()) return { dropped: "filled" };
    if (new CluePicker(shape, draft.answer, budget).rateLevel(draft.clues, level) !== level)
      return { dropped: "level" };
  }

  const [rows, solution] = [formatRows(shape, makePosition(shape, draft)), formatRows(shape, draft.answer)];
  return { puzzle: { ...makePuzzle(rows), solution, grade: gradeProper(rows, solution, budget) } };
}

/** Refuses an impossible request at once, and suggests a change that has been tried and makes a puzzle. */
function request(settings: Settings): Request {
  const read = readRequest(settings);
  const obstacle = findObstacle(read);
  if (!obstacle) return read;
  const onTrial: typeof generator = {
    ...generator,
    request: readRequest,
    candidate(changed, random, budget) {
      const remaining = findObstacle(changed);
      if (remaining) throw new UnmetRequest(remaining);
      return candidate(changed, random, budget);
    },
  };
  const change = findWorkingChange(onTrial, settings, (k) => new Random(k));
  throw new UnmetRequest(change ? `${obstacle}. It works ${change}.` : `${obstacle}.`);
}

export const generator: PuzzleGenerator<MarupekePuzzle, Request, typeof OPTIONS> = {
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
  request,
  easier: proposeChanges,
  candidate,
};
