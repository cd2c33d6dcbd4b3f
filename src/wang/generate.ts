import type { Budget } from "../core/budget.ts";
import type { Candidate, PuzzleGenerator } from "../core/generator.ts";
import type { Level } from "../core/grade.ts";
import type { Random } from "../core/random.ts";
import { climbed, withGivens } from "./climb.ts";
import { flawless, periodicCells, surplusCells } from "./flaws.ts";
import { tilesOf, WILD } from "./geometry.ts";
import { gradeOf, MOST_DEPTH } from "./grade.ts";
import { plainPuzzle, randomPlan } from "./plan.ts";
import { OPTIONS, type Request, request } from "./request.ts";
import { MOST_COLORS } from "./rules.ts";
import { scrambled } from "./scramble.ts";
import { steepened } from "./steepen.ts";
import type { WangPuzzle } from "./types.ts";

/** About a second. */
const STEPS_AN_EFFORT = 20_000_000;
/** What a candidate that is too easy may spend on reaching its level. */
const CLIMB_STEPS = 10_000_000;
/** With more, short periods are too many to remove. */
const MOST_RIVALS = 2.4;
const RECOLORINGS_A_CELL = 60;

/** How many of the other tiles fit a cell that has two neighbours, at each level, on a 5×5 with a free border. */
const RIVALS: Readonly<Record<Level, number>> = { easy: 0.45, medium: 0.55, hard: 0.8, expert: 1.15 };

/** With N tiles, R orientations and k colours, N·R/k² tiles fit such a cell. Rules that narrow the search leave room for more. */
function paletteFor(request: Request, level: Level, random: Random): number[] {
  const { width, height, rotations, mode, frame, loop, prototypes = Infinity, colors } = request;
  const [tiles, isTurning] = [Math.min(width * height, prototypes), mode === "rotation-only"];
  const narrowing =
    level === "easy"
      ? 1
      : (frame ? (rotations && level !== "medium" ? 1.4 : 2.4) : 1) *
        (isTurning ? 1.7 : 1) *
        (loop === "none" ? 1 : 1.2);
  const scale = isTurning ? 1 : (25 / tiles) ** (level === "easy" || level === "medium" ? 0.5 : 0.25);
  const rivals =
    Math.min(MOST_RIVALS, RIVALS[level] * narrowing * Math.min(scale, 1.3)) * (0.8 + 0.4 * random.fraction());
  const suited = Math.sqrt((tiles * (rotations && !isTurning ? 4 : 1)) / rivals);
  const count =
    colors ?? Math.min(MOST_COLORS, Math.max(3, Math.round(suited)) + (frame && MOST_DEPTH[level] < 2 ? 1 : 0));
  // The frame's colour is kept off the inside, unless there are too few others or the puzzle is to need guesses.
  return Array.from({ length: count }, (_, color) => color).slice(frame && count > 3 && MOST_DEPTH[level] < 2 ? 1 : 0);
}

/** Equal pieces are listed once, which can hide a wildcard or a group that was asked for. */
function hasEveryFeature({ wildcards, linked, mode }: Request, { pieces }: WangPuzzle): boolean {
  const tiles = pieces.map((piece) => tilesOf(piece));
  const wild = tiles
    .flat()
    .flatMap(({ sides }) => sides)
    .filter((side) => side === WILD).length;
  return wild === wildcards && (mode === "rotation-only" || tiles.filter(({ length }) => length > 1).length === linked);
}

function candidate(request: Request, random: Random, budget: Budget): Candidate<WangPuzzle> {
  const isOpen = !request.mental && (request.effort > 0 || request.colors !== undefined);
  const level = request.level ?? (isOpen ? "expert" : "medium");
  const palette = paletteFor(request, level, random);
  const bench = { request, palette, level, random, budget };
  const drawn = randomPlan(request, palette, random, budget);
  if (!drawn) return { dropped: "board" };
  const tries = request.protoset ? 0 : RECOLORINGS_A_CELL * drawn.groups.length * (request.prototypes ? 4 : 1);
  const sound = flawless(request, drawn, palette, tries, random, budget);
  if (surplusCells(request, sound).length > 0) return { dropped: "prototypes" };
  if (periodicCells(request, sound, budget).length > 0) return { dropped: "period" };
  const proper = withGivens(bench, sound);
  if (!proper) return { dropped: "givens" };
  const climb = request.effort > 0 && level === "expert" ? steepened : climbed;
  const puzzle = scrambled(
    plainPuzzle(request, climb(bench, proper, request.effort * STEPS_AN_EFFORT || CLIMB_STEPS)),
    random,
  );
  if (!hasEveryFeature(request, puzzle)) return { dropped: "merged" };
  const grade = gradeOf(puzzle, budget);
  if (typeof grade === "string") return { dropped: "solved" };
  if ((request.level ?? grade.level) !== grade.level || grade.guessDepth > MOST_DEPTH[level])
    return { dropped: "level" };
  return { puzzle: { ...puzzle, grade } };
}

export const generator: PuzzleGenerator<WangPuzzle, Request> = {
  options: OPTIONS,
  examples: [
    "--size 4x4",
    "--size 6x6 --frame --rotations --level hard --json",
    "--mode rotation-only --loop --linked 3",
    "--level expert --effort",
  ],
  stages: {
    board: {
      fault: "found no board for the tiles or the groups",
      mend: "with --protoset, leave out --frame and --loop; with --linked, ask for fewer",
    },
    prototypes: { fault: "needed too many prototypes", mend: "raise --prototypes or lower --size" },
    period: {
      fault: "had a short period",
      mend: "allow more --colors, or lower --min-period and --min-area",
    },
    givens: { fault: "needed too many givens", mend: "raise --colors or --level, or lower --wildcards" },
    merged: { fault: "lost a wildcard or a group among equal pieces", mend: "raise --colors or --prototypes" },
    solved: { fault: "started solved", mend: "ask for a larger --size" },
    level: {
      fault: "missed the level",
      mend: "ask for a lower --level, --rotations or a larger --size",
    },
  },
  patience: 10 * STEPS_AN_EFFORT,
  request,
  candidate,
};
