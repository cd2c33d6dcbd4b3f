import { BLACK, BLUE, encodeColor, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { isTrope, type Technique } from "../grade/techniques.ts";
import type { Trope } from "../grade/tropes.ts";

/** What a technique takes. */
interface Needs {
  /** Colours that the tiles must have at the start, since no press makes them from nothing. */
  readonly colors: readonly number[];
  /** Colours that it often goes with. */
  readonly helpers: readonly number[];
  /** No shorter solution has it. */
  readonly leastDepth: number;
  /** The depth within which a climb soon finds it. */
  readonly usualDepth: number;
}

const NO_NEEDS: Needs = { colors: [], helpers: [], leastDepth: 1, usualDepth: 0 };
const TROPE_NEEDS: Readonly<Partial<Record<Trope, Partial<Needs>>>> = {
  loop: { leastDepth: 3, usualDepth: 6 },
  reprise: { leastDepth: 10, usualDepth: 20, helpers: [GREEN, YELLOW, BLACK] },
  conveyor: { leastDepth: 10, usualDepth: 14, helpers: [BLACK, YELLOW, VIOLET] },
  shuttle: { leastDepth: 4, usualDepth: 9, colors: [GREEN] },
  carousel: { leastDepth: 6, usualDepth: 10, colors: [PINK] },
  grind: { leastDepth: 16, usualDepth: 20 },
  flood: { helpers: [WHITE] },
  conversion: { leastDepth: 2, colors: [RED, WHITE] },
  mimic: { leastDepth: 3, usualDepth: 9, colors: [BLUE] },
  treadmill: { leastDepth: 6, usualDepth: 12 },
  whirl: { leastDepth: 3, colors: [PINK] },
  tour: { leastDepth: 8, usualDepth: 16, helpers: [PINK] },
  forge: { helpers: [RED, WHITE] },
  clone: { leastDepth: 2, colors: [ORANGE] },
  bloom: { colors: [BLUE, WHITE] },
};

/** The techniques that come with another, by their definitions. */
export const IMPLIED: Readonly<Partial<Record<Technique, readonly Technique[]>>> = {
  treadmill: ["loop"],
  minefield: ["trap"],
  bait: ["trap"],
  setback: ["detour"],
};

export function listNeeds(name: Technique): Needs {
  if (isTrope(name)) return { ...NO_NEEDS, ...TROPE_NEEDS[name] };
  // Black alone can be missing at the start, since red makes it of white.
  return { ...NO_NEEDS, [name === "black" ? "helpers" : "colors"]: [encodeColor(name)] };
}

export function suggestDepthFor(uses: readonly Technique[]): number {
  return Math.max(0, ...uses.map((name) => listNeeds(name).usualDepth));
}

/** Whether a technique is a long repeat, which the default limit on repeats would nearly always bar. */
export function isRepetitive(name: Technique): boolean {
  return ["reprise", "conveyor", "carousel", "treadmill"].includes(name);
}

/** Whether finding a technique takes a search for the presses that lose. */
export function isSlowToFind(name: Technique): boolean {
  return ["trap", "minefield", "bait"].includes(name);
}
