import { KEYS_OPTION, MINUTES_OPTION, readMinutes, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import { DRAFT_OPTION } from "../../../core/contract/draft.ts";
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
import { AVOIDS_OPTION, readTechniqueWishes, USES_OPTION } from "../../../core/contract/techniques.ts";
import { InputError, optionError } from "../../../core/errors.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { mention } from "../../../core/words.ts";
import { TECHNIQUE_NAMES, type Wishes } from "../grade/techniques.ts";
import { formatRows, type Grid, parseGrid, shapeOfRows } from "../grid.ts";
import { MAX_SIDE, makePuzzle } from "../rules.ts";
import { drawFigure, FIGURE_NAMES } from "../shapes/figures.ts";
import { drawText } from "../shapes/font.ts";
import { findTwoFillings } from "../solve/search.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { ADDITIONS, type Addition, addsBlocks, loosen, makeSymmetric } from "./draft.ts";
import { PATTERN_SYMMETRIES, type PatternSymmetry } from "./orbits.ts";
import { choosePlans, DEFAULT_SIDE, type Goal, type Plan } from "./plans.ts";

export const MAX_FILLED = 0.25;
export const MAX_BRICK = 0.75;
/** The steps for what is proven of a draft before any search. */
export const MAX_PROOF_STEPS = 5_000_000;

interface Limits {
  readonly maxFilled: number;
  readonly maxBrick: number;
}

export interface Request extends Size, Limits, Wishes {
  readonly level?: Level;
  readonly goal?: Goal;
  /** For a goal: each candidate draws one of these, which then stands in for the fields of the same names. */
  readonly plans?: readonly (Plan & Limits)[];
  readonly blocks?: number;
  /** Whether `maxFilled` is the default, which gives way to a draft. */
  readonly isFilledUsual: boolean;
  /** It has the symmetry already. Without one, the draft is empty. */
  readonly draft?: MarupekePuzzle;
  /** The only solution of a draft that is proper as it stands. Such a draft is changed only to meet what is asked. */
  readonly solution?: Rows;
  /** The option that gave the draft. */
  readonly source?: Source;
  readonly add: Addition;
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
  {
    ...DRAFT_OPTION,
    help: `${DRAFT_OPTION.help}: O, X and #, with * for a clue of either mark and ! for an empty cell`,
  },
  { name: "spell", kind: "text", help: "draw these digits or capitals in clues" },
  { name: "figure", kind: "choice", choices: FIGURE_NAMES, help: "draw this figure in clues, scaled to ‹size›" },
  {
    name: "add",
    kind: "choice",
    choices: ADDITIONS,
    help: "what may be added to a draft (default: both; blocks with ‹spell› and ‹figure›)",
  },
  USES_OPTION,
  AVOIDS_OPTION,
  {
    ...LEVEL_OPTION,
    help: "the difficulty for a solving program (default: easy or medium; with ‹effort›, up to hard)",
  },
  {
    name: "maxFilled",
    kind: "share",
    help: `the most clues, as a share of all cells (default: ${MAX_FILLED} from 6x6 up)`,
  },
  {
    name: "maxBrick",
    kind: "share",
    help: `the most of the answer that may follow the guessable brick pattern, OOXXOO over XXOOXX (default: ${MAX_BRICK} from 6x6 up)`,
  },
  { name: "blocks", kind: "share", help: "the share of cells that are black blocks (default: 0.12 to 0.18)" },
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

/** The options that each give a draft, with what may be added to it unless ‹add› says otherwise. */
const SOURCES = { draft: "both", layout: "clues", spell: "blocks", figure: "blocks" } as const;
type Source = keyof typeof SOURCES;

function readDraft(asked: Asked, source: Source): MarupekePuzzle {
  const { size, spell = "", figure = "", symmetry } = asked;
  if (source === "spell") return makePuzzle(drawText(spell, size));
  if (source === "figure") return drawFigure(figure, size, symmetry !== "none");
  const { family, rows, name, author } = asked[source] as MarupekePuzzle;
  if (family !== "marupeke") throw optionError(source, "must be a Marupeke grid.");
  const { width, height } = shapeOfRows(rows);
  if (size && (size.width !== width || size.height !== height)) {
    throw new InputError(
      `the ${source} is ${width}x${height}, and ‹size› asks for ${size.width}x${size.height}. Keep one.`,
    );
  }
  if (source === "layout") return makePuzzle(rows.map((row) => row.replace(/[OX]/g, ".")));
  return { ...makePuzzle(rows), ...(name && { name }), ...(author && { author }) };
}

/** The draft, whichever option gives it, and what may be added to it. */
function readStart(asked: Asked): Pick<Request, "draft" | "add" | "source"> {
  const [source, second] = (Object.keys(SOURCES) as Source[]).filter((name) => asked[name] !== undefined);
  if (second) throw new InputError(`${mention(source)} and ${mention(second)} each give a draft. Keep one.`);
  const add = asked.add ?? SOURCES[source ?? "draft"];
  if (asked.blocks !== undefined && !addsBlocks(add))
    throw new InputError(`${asked.add ? `‹add› ${add}` : "‹layout›"} fixes the blocks, so ‹blocks› cannot. Keep one.`);
  return source ? { draft: readDraft(asked, source), add, source } : { add };
}

function findOnlySolution(draft: Rows): Rows | undefined {
  if (draft.some((row) => row.includes("*"))) return undefined;
  const [shape, position] = [shapeOfRows(draft), parseGrid(loosen(draft, "nothing"))];
  const solve = (): Grid[] => findTwoFillings(shape, position, new Budget({ steps: MAX_PROOF_STEPS }));
  const fillings = withinBudget(solve, () => []);
  return fillings.length === 1 ? formatRows(shape, fillings[0]) : undefined;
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
  const { draft: drawn, add, source } = readStart(asked);
  const given = drawn ? shapeOfRows(drawn.rows) : asked.size;
  const { width, height } = given ?? { width: DEFAULT_SIDE, height: DEFAULT_SIDE };
  const { blocks, stars, keys, symmetry, aim } = asked;
  if (width !== height && ["quarter-turn", "diagonal"].includes(symmetry))
    throw new InputError(`‹symmetry› ${symmetry} needs a square board, and this one is ${width}x${height}.`);
  const draft = drawn && { ...drawn, rows: makeSymmetric(drawn.rows, symmetry, add) };
  const solution = draft && findOnlySolution(draft.rows);
  const wishes = readTechniqueWishes(asked, TECHNIQUE_NAMES);
  const level = asked.level ?? (wishes.uses.includes("nested") && !stars ? "expert" : undefined);
  const effort = settings.effort === undefined && settings.aim !== undefined ? EFFORT_OPTION.bare : asked.effort;
  const limits = { ...chooseLimits(asked, { width, height }), isFilledUsual: asked.maxFilled === undefined };
  const plain = {
    width,
    height,
    level,
    ...limits,
    ...wishes,
    blocks,
    draft,
    solution,
    add,
    source,
    symmetry,
    effort,
    aim,
  };
  if (!stars && !keys && asked.minutes === undefined) return plain;
  const goal = {
    stars,
    keys: keys ?? (solution && 0),
    minutes: asked.minutes === undefined ? undefined : readMinutes(asked.minutes),
  };
  // With fewer than three rows, every puzzle is easy.
  const plans = choosePlans(goal, wishes, given && { width, height }, Math.min(width, height) < 3 ? "easy" : level);
  return { ...plain, goal, plans: plans.map((plan) => ({ ...plan, ...chooseLimits(asked, plan) })) };
}
