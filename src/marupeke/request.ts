import { InputError } from "../core/errors.ts";
import { EFFORT_OPTION, LEVEL_OPTION, UnmetRequest } from "../core/generator.ts";
import type { Level } from "../core/grade.ts";
import { type OptionSpec, readSettings, type Settings, type Size } from "../core/options.ts";
import { BLOCK, gridOf, shapeOfRows } from "./grid.ts";
import { orbitsOf, PATTERN_SYMMETRIES, type PatternSymmetry } from "./orbits.ts";
import { MOST_SIDE, nameOf } from "./rules.ts";
import type { MarupekePuzzle, Rows } from "./types.ts";

export interface Request extends Size {
  readonly level?: Level;
  readonly maxFilled: number;
  readonly maxBrick: number;
  readonly blocks?: number;
  /** The setter's blocks, on an otherwise empty board. */
  readonly layout?: Rows;
  readonly symmetry: PatternSymmetry;
  readonly effort: number;
  readonly aim: "clues" | "complexity";
}

export const OPTIONS: readonly OptionSpec[] = [
  { name: "size", kind: "size", most: MOST_SIDE, help: "the board, as 10 or as width x height, 12x8 (default: 10)" },
  { ...LEVEL_OPTION, help: "the exact level (default: easy or medium; with --effort, up to hard)" },
  { name: "maxFilled", kind: "share", help: "the most clues, as a share of all cells (default: 0.25 from 6x6 up)" },
  {
    name: "maxBrick",
    kind: "share",
    help: "the most that the answer may agree with the brick pattern (default: 0.75 from 6x6 up)",
  },
  { name: "blocks", kind: "share", help: "the share of cells that are blocks (default: 0.12 to 0.18)" },
  { name: "layout", kind: "puzzle", help: "a grid whose blocks to keep; its marks are ignored" },
  {
    name: "symmetry",
    kind: "choice",
    choices: PATTERN_SYMMETRIES,
    help: "the symmetry of the blocks and the clues (default: none)",
  },
  EFFORT_OPTION,
  {
    name: "aim",
    kind: "choice",
    choices: ["clues", "complexity"],
    help: "what --effort seeks: fewer clues (default) or a higher complexity",
  },
];

type Asked = Partial<Omit<Request, "layout"> & { size: Size; layout: MarupekePuzzle }>;

function layoutOf({ layout, size, blocks }: Asked): Rows | undefined {
  if (!layout) return undefined;
  if (layout.family !== "marupeke") throw new InputError("--layout must be a Marupeke grid.");
  if (blocks !== undefined) throw new InputError("--layout fixes the blocks, so --blocks cannot. Keep one.");
  const { width, height } = shapeOfRows(layout.rows);
  if (size && (size.width !== width || size.height !== height)) {
    throw new InputError(
      `the layout is ${width}x${height}, and --size asks for ${size.width}x${size.height}. Keep one.`,
    );
  }
  return layout.rows.map((row) => row.replace(/[OX]/g, "."));
}

function checkSymmetry({ width, height, symmetry, layout }: Request): void {
  if (width !== height && ["quarter-turn", "diagonal"].includes(symmetry)) {
    throw new InputError(`--symmetry ${symmetry} needs a square board, and this one is ${width}x${height}.`);
  }
  if (!layout) return;
  const [shape, grid] = [shapeOfRows(layout), gridOf(layout)];
  const orbits = orbitsOf(shape, symmetry);
  const odd = shape.places.find(
    (place) => grid[place] === BLOCK && orbits[place].some((other) => grid[other] !== BLOCK),
  );
  if (odd === undefined) return;
  throw new InputError(
    `the layout's block at ${nameOf(shape, odd)} breaks --symmetry ${symmetry}. Mend it, or leave the symmetry out.`,
  );
}

/** Refuses what no number of attempts could meet. */
function checkHope({ width, height, level = "easy", maxFilled, maxBrick }: Request): void {
  const board = `a ${width}x${height} board`;
  if (Math.max(width, height) < 3) {
    throw new UnmetRequest(
      `no three cells of ${board} lie in a line, so nothing on it can be deduced. Ask for a larger --size.`,
    );
  }
  // With fewer than three rows, each row is a line by itself, and pairs and gaps do all that can be done.
  if (Math.min(width, height) < 3 && level !== "easy") {
    throw new UnmetRequest(
      `every proper puzzle on ${board} is easy. Ask for --level easy, or a --size of 3 or more each way.`,
    );
  }
  if (maxFilled * width * height < 1)
    throw new UnmetRequest(`a puzzle needs a clue, and --max-filled ${maxFilled} allows ${board} none. Raise it.`);
  if (maxBrick < 0.5)
    throw new UnmetRequest(
      "every answer agrees with some brick pattern on half its cells. Raise --max-brick above 0.5.",
    );
}

/** Boards this small cannot keep to the usual limits on clues and on the brick pattern. */
export function isSmall({ width, height }: Size): boolean {
  return Math.min(width, height) < 6;
}

export function request(settings: Settings): Request {
  const asked: Asked = readSettings(OPTIONS, settings);
  const layout = layoutOf(asked);
  const { width, height } = layout ? shapeOfRows(layout) : (asked.size ?? { width: 10, height: 10 });
  const isFree = isSmall({ width, height });
  const {
    level,
    blocks,
    maxFilled = isFree ? 1 : 0.25,
    maxBrick = isFree ? 1 : 0.75,
    symmetry = "none",
    aim = "clues",
  } = asked;
  const effort = asked.effort ?? (asked.aim ? EFFORT_OPTION.bare : 0);
  const checked = { width, height, level, maxFilled, maxBrick, blocks, layout, symmetry, effort, aim };
  checkSymmetry(checked);
  checkHope(checked);
  return checked;
}
