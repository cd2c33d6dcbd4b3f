import { MINUTES_OPTION, type MinuteRange, readMinutes, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import { DRAFT_OPTION } from "../../../core/contract/draft.ts";
import { LEVEL_OPTION } from "../../../core/contract/generator.ts";
import type { Level } from "../../../core/contract/grade.ts";
import {
  type GivenSettings,
  type OptionSpec,
  readInteger,
  readSettings,
  type Settings,
} from "../../../core/contract/options.ts";
import {
  AVOIDS_OPTION,
  readTechniqueWishes,
  type TechniqueWishes,
  USES_OPTION,
} from "../../../core/contract/techniques.ts";
import { blameOption, InputError } from "../../../core/errors.ts";
import { quoted } from "../../../core/words.ts";
import { COLORS, encodeColor } from "../colors.ts";
import { TECHNIQUE_NAMES, type Technique } from "../grade/techniques.ts";
import { GOALS_HELP, readColors } from "../notation/box-choice.ts";
import { GREATEST_DEPTH, PLACES } from "../rules.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { isRepetitive, suggestDepthFor } from "./needs.ts";

export interface Request extends TechniqueWishes<Technique> {
  readonly draft?: MoraJaiPuzzle;
  /** The digit of each tile, or -1 where it is the generator's to choose. */
  readonly tiles: readonly number[];
  readonly level?: Level;
  readonly stars?: number;
  readonly minutes?: MinuteRange;
  readonly depths: readonly [least: number, most: number];
  /** If not, and stars or minutes are asked, the generator chooses a depth to suit them. */
  readonly isDepthGiven: boolean;
  /** The colours that the generator may choose. */
  readonly palette: readonly number[];
  /** How many colours the tiles have at the start, if that is asked. */
  readonly colorCount?: number;
  readonly goals?: string;
  readonly maxRepeats: number;
  /** With a draft, a default depth or limit on repeats is only preferred. These are then the limits that were asked. */
  readonly limits?: Pick<Request, "depths" | "maxRepeats">;
}

/** Deeper boxes nearly all repeat themselves, so by default a request for them puts no limit on repeats. */
const MAX_DEPTH_WITH_REPEAT_LIMIT = 30;

export const OPTIONS = [
  STARS_OPTION,
  MINUTES_OPTION,
  DRAFT_OPTION,
  USES_OPTION,
  AVOIDS_OPTION,
  { ...LEVEL_OPTION, help: "the difficulty for a solving program (default: any)" },
  {
    name: "depth",
    kind: "text",
    help: "the fewest presses, as 12 or 8-15 (default: as suits the difficulty and the techniques, or 6-14)",
  },
  { name: "colors", kind: "text", help: "the colours that tiles may start with, or how many they have (default: any)" },
  { name: "goals", kind: "text", help: GOALS_HELP },
  {
    name: "maxRepeats",
    kind: "share",
    help: `the largest share of the solution that may repeat itself (default: 0.5 up to depth ${MAX_DEPTH_WITH_REPEAT_LIMIT}, and 1 beyond or for a technique that repeats)`,
  },
] as const satisfies readonly OptionSpec[];

/** Some of the options, with new values. `undefined` leaves one out. */
export type Change = GivenSettings<typeof OPTIONS> & { readonly inWords?: string };

/** Why no box can meet a request, and changes that might mend it. */
export interface Conflict {
  readonly fault: string;
  readonly changes: Change[];
}

const LEVEL_DEPTHS: Readonly<Record<Level, Request["depths"]>> = {
  easy: [4, 8],
  medium: [8, 13],
  hard: [14, 19],
  expert: [20, 25],
};
const USUAL_DEPTHS = [6, 14] as const;
const ANY_DEPTH = [1, GREATEST_DEPTH] as const;

function readDepths(name: string, typed: string): Request["depths"] {
  const bounds = typed.split(/\s*(?:[-–]|\.\.)\s*(?=\d)/);
  const [least, most = least] = bounds.map((bound) => readInteger(name, bound, 1, Number.MAX_SAFE_INTEGER));
  if (bounds.length > 2 || least > most) throw new InputError(`${name} must be like 12 or 8-15, not ${quoted(typed)}.`);
  return [least, Math.min(most, GREATEST_DEPTH)];
}

/** Whether a request names stars or minutes. */
export function isAimed({ stars, minutes }: Pick<Request, "stars" | "minutes">): boolean {
  return stars !== undefined || minutes !== undefined;
}

/** A request without the defaults that it only prefers. */
export function applyLimits(request: Request): Request {
  return { ...request, ...request.limits, limits: undefined };
}

/** Reads settings and fills in the defaults. Whether any box can meet them is for `findConflict` to say. */
export function readRequest(settings: Settings): Request {
  const { level, stars, depth, colors = "", goals, maxRepeats, ...asked } = readSettings(OPTIONS, settings);
  const minutes = asked.minutes === undefined ? undefined : readMinutes(asked.minutes);
  const [draft, wishes] = [asked.draft as MoraJaiPuzzle | undefined, readTechniqueWishes(asked, TECHNIQUE_NAMES)];
  const [least, most] = isAimed({ stars, minutes }) ? ANY_DEPTH : level ? LEVEL_DEPTHS[level] : USUAL_DEPTHS;
  const usualDepths = [least, Math.max(most, suggestDepthFor(wishes.uses))] as const;
  const depths = depth === undefined ? usualDepths : blameOption("depth", (name) => readDepths(name, depth));
  // A palette of one colour makes no puzzle, so a lone digit is a count.
  const colorCount = /^\s*\d\s*$/.test(colors)
    ? blameOption("colors", (name) => readInteger(name, colors, 2, 9))
    : undefined;
  const named = colorCount ? [] : [...new Set(readColors(colors))].sort();
  const allowsRepeats = depths[0] > MAX_DEPTH_WITH_REPEAT_LIMIT || wishes.uses.some(isRepetitive);
  const hasDefaults = depth === undefined || maxRepeats === undefined;
  const limits = { depths: depth === undefined ? ANY_DEPTH : depths, maxRepeats: maxRepeats ?? 1 };
  return {
    ...wishes,
    draft,
    tiles: draft?.tiles.map(encodeColor) ?? PLACES.map(() => -1),
    level,
    stars,
    minutes,
    depths,
    isDepthGiven: depth !== undefined,
    palette: named.length > 0 ? named : [...COLORS.keys()],
    colorCount,
    goals,
    maxRepeats: maxRepeats ?? (allowsRepeats ? 1 : 0.5),
    limits: draft && hasDefaults ? limits : undefined,
  };
}
