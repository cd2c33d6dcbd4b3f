import { KEYS_OPTION, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import type { Repair } from "../../../core/contract/family.ts";
import { type OptionSpec, readSettings, type Settings } from "../../../core/contract/options.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { parseDraft } from "../generate/draft.ts";
import { prepare } from "../generate/generate.ts";
import { findObstacle } from "../generate/obstacles.ts";
import { PATTERN_SYMMETRIES } from "../generate/orbits.ts";
import { readRequest } from "../generate/request.ts";
import type { Workbench } from "../generate/workbench.ts";
import { nearestBrick } from "../grade/brick.ts";
import { LEVEL_BY_STARS } from "../grade/difficulty.ts";
import { makeForm, measureReasoning } from "../grade/grade.ts";
import { countKeys } from "../grade/keys.ts";
import { BLOCK, EMPTY, formatRows, type Grid, isMark, O, parseGrid, SYMBOLS, shapeOfRows, X } from "../grid.ts";
import { makePuzzle, namePlace } from "../rules.ts";
import { findTwoFillings } from "../solve/search.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { countChanges, makeProper } from "./proper.ts";
import { repairToOrder } from "./to-order.ts";

export const REPAIR_OPTIONS = [
  STARS_OPTION,
  KEYS_OPTION,
  { name: "symmetry", kind: "choice", choices: PATTERN_SYMMETRIES, help: "the symmetry of the blocks and the clues" },
  {
    name: "maxBrick",
    kind: "share",
    help: "the most of the answer that may follow the guessable brick pattern, OOXXOO over XXOOXX",
  },
] as const satisfies readonly OptionSpec[];

/** The steps for trying each single change. */
const MAX_TRIAL_STEPS = 30_000_000;

/** The generator's workbench, without the defaults that a setter's own puzzle need not meet. */
function prepareRepair(rows: Rows, settings: Settings, budget: Budget): Workbench {
  const { stars, keys = 0, symmetry, maxBrick = 1 } = readSettings(REPAIR_OPTIONS, settings);
  const { width, height } = shapeOfRows(rows);
  const request = readRequest({ size: { width, height }, stars, keys, symmetry, maxBrick, maxFilled: 1 });
  const level = stars ? LEVEL_BY_STARS[stars] : undefined;
  const bench = prepare({ ...request, plans: undefined, level }, new Random("repair"), budget);
  return { ...bench, level: level ?? "hard", maxBlocks: width * height, draft: { ...bench.draft, bindsClues: true } };
}

/** Whether a position is proper and fair, and meets the request. */
function isAsAsked({ request, shape, orbits, budget }: Workbench, position: Grid): boolean {
  const kindAt = (place: number): number => (isMark(position[place]) ? O : position[place]);
  if (!position.includes(EMPTY) || shape.places.some((place) => kindAt(place) !== kindAt(orbits[place][0])))
    return false;
  const [answer, second] = findTwoFillings(shape, position, budget);
  if (!answer || second || nearestBrick(shape, answer).share > request.maxBrick) return false;
  const form = makeForm(formatRows(shape, position), formatRows(shape, answer));
  const { stars } = measureReasoning(form, budget);
  const { stars: wanted = stars, keys = 0 } = request.goal ?? {};
  return (
    stars !== null && stars === wanted && countKeys(form.shape, form.position, form.answer, budget, keys).keys >= keys
  );
}

/** Tries each change of one cell: of a mark first, and then, if they may move, of a block. */
function findSingleChange(bench: Workbench, original: Grid, movesBlocks: boolean): Grid | undefined {
  const end = bench.budget.spent + MAX_TRIAL_STEPS;
  for (const ofBlock of movesBlocks ? [false, true] : [false]) {
    for (const place of bench.shape.places) {
      const values = [EMPTY, O, X, BLOCK].filter(
        (value) => value !== original[place] && [value, original[place]].includes(BLOCK) === ofBlock,
      );
      const found = values.map((value): Grid => original.with(place, value)).find((one) => isAsAsked(bench, one));
      if (found || bench.budget.spent > end) return found;
    }
  }
  return undefined;
}

function findNearest(bench: Workbench, original: Grid, isOrdered: boolean): Grid | undefined {
  const { shape, random, budget } = bench;
  if (isAsAsked(bench, original)) return original;
  const isProper = original.includes(EMPTY) && findTwoFillings(shape, original, budget).length === 1;
  const proper = isProper ? original : makeProper(shape, original, random, budget);
  const plain = proper && isAsAsked(bench, proper) ? proper : undefined;
  if (plain && countChanges(plain, original) === 1) return plain;
  const found = findSingleChange(bench, original, isOrdered) ?? plain;
  if (found || !(proper || isOrdered)) return found;
  // Blocks that leave nothing to deduce have no proper puzzle, and the search starts from any filling of them.
  const start = proper ?? original.map((value) => (value === BLOCK ? BLOCK : EMPTY));
  const [answer] = findTwoFillings(shape, start, budget);
  if (isOrdered) return repairToOrder(bench, original, start, answer);
  return repairToOrder(keepBlocks(bench, original), original, start, answer) ?? proper;
}

function keepBlocks(bench: Workbench, original: Grid): Workbench {
  const layout = formatRows(bench.shape, original).map((row) => row.replace(/[OX]/g, "."));
  return { ...bench, draft: parseDraft(bench.shape, layout, "clues") };
}

function describeChange(cell: string, was: number, now: number): string {
  const [before, after] = [was, now].map((value) => (value === BLOCK ? "block" : SYMBOLS[value]));
  if (was === EMPTY) return `add ${now === BLOCK ? "a " : ""}${after} in ${cell}`;
  return now === EMPTY ? `remove the ${before} in ${cell}` : `change ${cell} from ${before} to ${after}`;
}

/**
 * The fewest changes that a bounded search finds to make a puzzle proper, fair if it can be, and as `settings` ask.
 * Blocks stay unless something is asked.
 */
export function repair(
  puzzle: MarupekePuzzle,
  budget = new Budget(),
  settings: Settings = {},
): Repair<MarupekePuzzle> | undefined {
  const { rows, name, author } = puzzle;
  const [bench, original] = [prepareRepair(rows, settings, budget), parseGrid(rows)];
  const { shape, request } = bench;
  const isOrdered = Boolean(request.goal) || request.symmetry !== "none" || request.maxBrick < 1;
  const mended = isOrdered && findObstacle(request) ? undefined : findNearest(bench, original, isOrdered);
  if (!mended) return undefined;
  return {
    puzzle: { ...makePuzzle(formatRows(shape, mended)), ...(name && { name }), ...(author && { author }) },
    changes: shape.places
      .filter((place) => mended[place] !== original[place])
      .map((place) => describeChange(namePlace(shape, place), original[place], mended[place])),
  };
}
