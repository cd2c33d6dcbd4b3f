import { MINUTES_OPTION, type MinuteRange, readMinutes, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import { LEVEL_OPTION } from "../../../core/contract/generator.ts";
import type { Level } from "../../../core/contract/grade.ts";
import {
  type GivenSettings,
  type OptionSpec,
  readInteger,
  readSettings,
  type Settings,
} from "../../../core/contract/options.ts";
import { blameOption, InputError } from "../../../core/errors.ts";
import { quoted } from "../../../core/words.ts";
import { COLORS } from "../colors.ts";
import { GOALS_HELP, readColors } from "../notation/box-choice.ts";
import { GREATEST_DEPTH } from "../rules.ts";

export interface Request {
  readonly level?: Level;
  readonly stars?: number;
  readonly minutes?: MinuteRange;
  readonly depths: readonly [least: number, most: number];
  /** If not, and stars or minutes are asked, the generator chooses a depth to suit them. */
  readonly isDepthGiven: boolean;
  readonly palette: readonly number[];
  /** How many colours the tiles have at the start, if that is asked. */
  readonly colorCount?: number;
  readonly goals?: string;
  readonly maxRepeats: number;
}

/** Deeper boxes nearly all repeat themselves, so by default a request for them puts no limit on repeats. */
const MAX_DEPTH_WITH_REPEAT_LIMIT = 30;

export const OPTIONS = [
  STARS_OPTION,
  MINUTES_OPTION,
  { ...LEVEL_OPTION, help: "the exact level (default: any)" },
  {
    name: "depth",
    kind: "text",
    help: "the fewest presses, as 12 or 8-15 (default: as suits the difficulty, or 6-14)",
  },
  { name: "colors", kind: "text", help: "the colours that tiles may start with, or how many they have (default: any)" },
  { name: "goals", kind: "text", help: GOALS_HELP },
  {
    name: "maxRepeats",
    kind: "share",
    help: `the most of a solution that repeats may cover (default: 0.5 up to depth ${MAX_DEPTH_WITH_REPEAT_LIMIT}, and 1 beyond)`,
  },
] as const satisfies readonly OptionSpec[];

/** Some of the options, with new values. `undefined` leaves one out. */
export type Change = GivenSettings<typeof OPTIONS>;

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

/** Reads settings and fills in the defaults. Whether any box can meet them is for `findConflict` to say. */
export function readRequest(settings: Settings): Request {
  const { level, stars, depth, colors = "", goals, maxRepeats, ...asked } = readSettings(OPTIONS, settings);
  const minutes = asked.minutes === undefined ? undefined : readMinutes(asked.minutes);
  const usualDepths = isAimed({ stars, minutes }) ? ANY_DEPTH : level ? LEVEL_DEPTHS[level] : USUAL_DEPTHS;
  const depths = depth === undefined ? usualDepths : blameOption("depth", (name) => readDepths(name, depth));
  // A palette of one colour makes no puzzle, so a lone digit is a count.
  const colorCount = /^\s*\d\s*$/.test(colors)
    ? blameOption("colors", (name) => readInteger(name, colors, 2, 9))
    : undefined;
  const named = colorCount ? [] : [...new Set(readColors(colors))].sort();
  return {
    level,
    stars,
    minutes,
    depths,
    isDepthGiven: depth !== undefined,
    palette: named.length > 0 ? named : [...COLORS.keys()],
    colorCount,
    goals,
    maxRepeats: maxRepeats ?? (depths[0] > MAX_DEPTH_WITH_REPEAT_LIMIT ? 1 : 0.5),
  };
}
