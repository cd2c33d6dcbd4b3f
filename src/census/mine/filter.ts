import { STARS_OPTION } from "../../core/contract/difficulty.ts";
import { LEVEL_OPTION, UnmetRequest } from "../../core/contract/generator.ts";
import {
  type OptionSpec,
  type ReadSettings,
  readChoice,
  readSettings,
  type Settings,
  splitItems,
} from "../../core/contract/options.ts";
import { blameOption, InputError } from "../../core/errors.ts";
import { BLUE, COLORS, GREEN, ORANGE, PINK, RED, WHITE } from "../../families/morajai/colors.ts";
import { MAX_READ } from "../../families/morajai/grade/dullest.ts";
import { MAX_REPEATS } from "../../families/morajai/grade/grade.ts";
import { TROPE_NAMES, type Trope } from "../../families/morajai/grade/tropes.ts";
import { boxesFor, GOALS_HELP, readColors } from "../../families/morajai/notation/box-choice.ts";
import { GREATEST_DEPTH, unpack } from "../../families/morajai/rules.ts";
import type { MoraJaiGrade } from "../../families/morajai/types.ts";

/** A start for a puzzle, from the census: a state of a box, with the fewest presses that solve it. */
export interface Leaf {
  readonly box: number;
  readonly state: number;
  readonly depth: number;
}

/** The colours that a trope cannot do without. */
const NEEDS: Partial<Record<Trope, readonly number[]>> = {
  shuttle: [GREEN],
  carousel: [PINK],
  conversion: [RED, WHITE],
  mimic: [BLUE],
  whirl: [PINK],
  clone: [ORANGE],
  bloom: [BLUE, WHITE],
};
export const DEPTHS = { kind: "integer", least: 1, most: 1000 } as const;
const COUNTS = { kind: "integer", least: 1, most: Number.MAX_SAFE_INTEGER } as const;

export const FILTER_OPTIONS = [
  { name: "minDepth", ...DEPTHS, help: "the fewest presses (default: 15)" },
  { name: "maxDepth", ...DEPTHS, help: "the most presses" },
  { name: "with", kind: "text", help: "colours that the start must have" },
  { name: "without", kind: "text", help: "colours that neither the start nor the goals may have" },
  { name: "goals", kind: "text", help: GOALS_HELP },
  { name: "tropes", kind: "text", help: `patterns that the solution must have, of ${TROPE_NAMES.join(", ")}` },
  { name: "ban", kind: "text", help: "patterns that the solution must not have" },
  STARS_OPTION,
  LEVEL_OPTION,
  { name: "minSolutions", ...COUNTS, help: "the least number of shortest solutions" },
  {
    name: "maxSolutions",
    ...COUNTS,
    help: `the greatest number of shortest solutions (default: ${MAX_READ}, up to which the grade reads them all)`,
  },
  {
    name: "maxRepeats",
    kind: "share",
    help: "the largest share of the solution that may repeat itself (default: 0.25)",
  },
  { name: "everyColor", kind: "flag", help: "every colour but gray must be a goal, or be pressed or copied" },
] as const satisfies readonly OptionSpec[];

type Asked = ReadSettings<typeof FILTER_OPTIONS>;
type Limits = Required<Pick<Asked, "minDepth" | "maxDepth" | "minSolutions" | "maxSolutions" | "maxRepeats">>;

/** The checked options, with their defaults. */
export interface Filter extends Limits, Pick<Asked, "stars" | "level" | "everyColor"> {
  /** The colours that a start must have. */
  readonly needed: readonly number[];
  /** The colours that a start and its goals may have. */
  readonly palette: readonly number[];
  readonly boxes: readonly number[];
  readonly tropes: readonly Trope[];
  readonly banned: readonly Trope[];
}

export function readTropes(option: string, typed = ""): Trope[] {
  return blameOption(option, (what) => splitItems(typed).map((name) => readChoice(what, name, TROPE_NAMES)));
}

export function readFilter(settings: Settings): Filter {
  const asked = readSettings(FILTER_OPTIONS, settings);
  const { maxDepth = GREATEST_DEPTH, minSolutions = 1 } = asked;
  const [needed, absent] = [asked.with, asked.without].map((typed) => readColors(typed ?? ""));
  const [tropes, banned] = [readTropes("tropes", asked.tropes), readTropes("ban", asked.ban)];
  const minDepth = asked.minDepth ?? (maxDepth < 15 ? Math.ceil(maxDepth / 2) : 15);
  const maxSolutions = asked.maxSolutions ?? (minSolutions > MAX_READ ? COUNTS.most : MAX_READ);
  if (minDepth > GREATEST_DEPTH) throw new UnmetRequest(`no box is deeper than ${GREATEST_DEPTH}. Lower ‹minDepth›.`);
  const clash = [
    minDepth > maxDepth && "‹minDepth› is above ‹maxDepth›",
    minSolutions > maxSolutions && "‹minSolutions› is above ‹maxSolutions›",
    needed.some((color) => absent.includes(color)) && "‹with› and ‹without› name the same colour",
    tropes.some((trope) => banned.includes(trope)) && "‹tropes› and ‹ban› name the same trope",
    tropes.some((trope) => NEEDS[trope]?.some((color) => absent.includes(color))) &&
      "‹tropes› needs a colour that ‹without› leaves out",
    new Set(needed).size > 9 && "‹with› names ten colours, and a box has nine tiles",
    new Set(absent).size > COLORS.length - 2 && "‹without› leaves fewer than two colours",
  ].find(Boolean);
  if (clash) throw new InputError(`${clash}. Change it.`);
  const palette = [...COLORS.keys()].filter((color) => !absent.includes(color));
  // A conveyor is long, so asking for one under the usual limit would find nothing.
  const maxRepeats = asked.maxRepeats ?? (tropes.includes("conveyor") ? 1 : MAX_REPEATS);
  const limits = { minDepth, maxDepth, minSolutions, maxSolutions, maxRepeats };
  return { ...asked, ...limits, needed, palette, boxes: boxesFor(asked.goals, palette), tropes, banned };
}

/** The colours without which no start passes: those asked for, and those that the tropes need. */
export function listStartColors({ needed, tropes }: Filter): number[] {
  return [...new Set([...needed, ...tropes.flatMap((trope) => NEEDS[trope] ?? [])])];
}

/** What a filter asks of a start that needs no search to test. */
export type StartFilter = Pick<Filter, "minDepth" | "maxDepth" | "needed" | "palette">;

/** Whether a leaf passes those of the filter's tests that need no search. */
export function startFits({ minDepth, maxDepth, needed, palette }: StartFilter, { state, depth }: Leaf): boolean {
  const tiles = unpack(state);
  return (
    depth >= minDepth &&
    depth <= maxDepth &&
    needed.every((color) => tiles.includes(color)) &&
    tiles.every((color) => palette.includes(color))
  );
}

/** The first option of the filter that a grade fails, if any. */
export function findFailedOption(filter: Filter, grade: MoraJaiGrade): string | undefined {
  const failures = {
    maxRepeats: grade.repeats > filter.maxRepeats,
    maxSolutions: grade.solutions > filter.maxSolutions,
    minSolutions: grade.solutions < filter.minSolutions,
    tropes: filter.tropes.some((trope) => !grade.tropes.includes(trope)),
    ban: filter.banned.some((trope) => grade.tropes.includes(trope)),
    stars: filter.stars !== undefined && grade.stars !== filter.stars,
    level: filter.level !== undefined && grade.level !== filter.level,
    everyColor: filter.everyColor && grade.idleColors > 0,
  };
  return Object.entries(failures).find(([, fails]) => fails)?.[0];
}
