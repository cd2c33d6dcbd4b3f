import { KEYS_OPTION, MINUTES_OPTION, readMinutes, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import { EFFORT_OPTION, LEVEL_OPTION } from "../../../core/contract/generator.ts";
import type { Level } from "../../../core/contract/grade.ts";
import {
  type GivenSettings,
  type OptionSpec,
  type ReadSettings,
  readSettings,
  type Settings,
  type Size,
} from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { BLOCK, parseGrid, shapeOfRows } from "../grid.ts";
import { MAX_SIDE, namePlace } from "../rules.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { listOrbits, PATTERN_SYMMETRIES, type PatternSymmetry } from "./orbits.ts";
import { choosePlans, DEFAULT_SIDE, type Goal, type Plan } from "./plans.ts";

export const MAX_FILLED = 0.25;
export const MAX_BRICK = 0.75;

interface Limits {
  readonly maxFilled: number;
  readonly maxBrick: number;
}

export interface Request extends Size, Limits {
  readonly level?: Level;
  readonly goal?: Goal;
  /** For a goal: each candidate draws one of these, which then stands in for the fields of the same names. */
  readonly plans?: readonly (Plan & Limits)[];
  readonly blocks?: number;
  /** The setter's blocks, on an otherwise empty board. */
  readonly layout?: Rows;
  readonly symmetry: PatternSymmetry;
  readonly effort: number;
  readonly aim: "clues" | "complexity";
}

export const OPTIONS = [
  {
    name: "size",
    kind: "size",
    most: MAX_SIDE,
    help: "the board, as 10 or as width x height, 12x8 (default: 10, or what ‹keys› and ‹minutes› need)",
  },
  STARS_OPTION,
  { ...KEYS_OPTION, help: `${KEYS_OPTION.help} (default: 2 with ‹stars› 3 or more, from 6x6 up)` },
  MINUTES_OPTION,
  { ...LEVEL_OPTION, help: "the exact level (default: easy or medium; with ‹effort›, up to hard)" },
  {
    name: "maxFilled",
    kind: "share",
    help: `the most clues, as a share of all cells (default: ${MAX_FILLED} from 6x6 up)`,
  },
  {
    name: "maxBrick",
    kind: "share",
    help: `the most that the answer may agree with the brick pattern (default: ${MAX_BRICK} from 6x6 up)`,
  },
  { name: "blocks", kind: "share", help: "the share of cells that are blocks (default: 0.12 to 0.18)" },
  { name: "layout", kind: "puzzle", help: "a grid whose blocks to keep; its marks are ignored" },
  {
    name: "symmetry",
    kind: "choice",
    choices: PATTERN_SYMMETRIES,
    default: "none",
    help: "the symmetry of the blocks and the clues",
  },
  EFFORT_OPTION,
  {
    name: "aim",
    kind: "choice",
    choices: ["clues", "complexity"],
    default: "clues",
    help: "what ‹effort› seeks: fewer clues or a higher complexity",
  },
] as const satisfies readonly OptionSpec[];

/** Some of the options, with new values. `undefined` leaves one out. */
export type Change = GivenSettings<typeof OPTIONS>;

type Asked = ReadSettings<typeof OPTIONS>;

function readLayout({ layout: given, size, blocks }: Asked): Rows | undefined {
  const layout = given as MarupekePuzzle | undefined;
  if (!layout) return undefined;
  if (layout.family !== "marupeke") throw new InputError("‹layout› must be a Marupeke grid.");
  if (blocks !== undefined) throw new InputError("‹layout› fixes the blocks, so ‹blocks› cannot. Keep one.");
  const { width, height } = shapeOfRows(layout.rows);
  if (size && (size.width !== width || size.height !== height)) {
    throw new InputError(
      `the layout is ${width}x${height}, and ‹size› asks for ${size.width}x${size.height}. Keep one.`,
    );
  }
  return layout.rows.map((row) => row.replace(/[OX]/g, "."));
}

function checkSymmetry({ width, height, symmetry, layout }: Request): void {
  if (width !== height && ["quarter-turn", "diagonal"].includes(symmetry)) {
    throw new InputError(`‹symmetry› ${symmetry} needs a square board, and this one is ${width}x${height}.`);
  }
  if (!layout) return;
  const [shape, grid] = [shapeOfRows(layout), parseGrid(layout)];
  const orbits = listOrbits(shape, symmetry);
  const odd = shape.places.find(
    (place) => grid[place] === BLOCK && orbits[place].some((other) => grid[other] !== BLOCK),
  );
  if (odd === undefined) return;
  throw new InputError(
    `the layout's block at ${namePlace(shape, odd)} breaks ‹symmetry› ${symmetry}. Mend it, or leave the symmetry out.`,
  );
}

/** Boards this small cannot keep to the usual limits on clues and on the brick pattern. */
export function isSmall({ width, height }: Size): boolean {
  return Math.min(width, height) < 6;
}

/** The usual limits on clues and on the brick pattern, where the settings leave them open. */
function chooseLimits(asked: Asked, size: Size): Limits {
  const { maxFilled = isSmall(size) ? 1 : MAX_FILLED, maxBrick = isSmall(size) ? 1 : MAX_BRICK } = asked;
  return { maxFilled, maxBrick };
}

/** Checks settings and fills in the defaults. Whether they can be met is another matter. */
export function readRequest(settings: Settings): Request {
  const asked = readSettings(OPTIONS, settings);
  const layout = readLayout(asked);
  const given = layout ? shapeOfRows(layout) : asked.size;
  const { width, height } = given ?? { width: DEFAULT_SIDE, height: DEFAULT_SIDE };
  const { level, blocks, stars, keys, symmetry, aim } = asked;
  const effort = settings.effort === undefined && settings.aim !== undefined ? EFFORT_OPTION.bare : asked.effort;
  const limits = chooseLimits(asked, { width, height });
  const plain = { width, height, level, ...limits, blocks, layout, symmetry, effort, aim };
  checkSymmetry(plain);
  if (!stars && !keys && asked.minutes === undefined) return plain;
  const goal = { stars, keys, minutes: asked.minutes === undefined ? undefined : readMinutes(asked.minutes) };
  // With fewer than three rows, every puzzle is easy.
  const plans = choosePlans(goal, given && { width, height }, Math.min(width, height) < 3 ? "easy" : level);
  return { ...plain, goal, plans: plans.map((plan) => ({ ...plan, ...chooseLimits(asked, plan) })) };
}
