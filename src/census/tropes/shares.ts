import { type GivenSettings, readSettings } from "../../core/contract/options.ts";
import { InputError } from "../../core/errors.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { TROPE_NAMES, type Trope } from "../../families/morajai/grade/tropes.ts";
import { boxId, CORNER_NAMES, decodeGoals, unpack } from "../../families/morajai/rules.ts";
import { readSelection, type SelectionOptions } from "../atlas/ranking.ts";
import { type GradedLeafOptions, hasTropes, selectLeaves } from "./leaves.ts";
import { DEFAULT_GROUPING, GROUP_OPTION, type Grouping } from "./options.ts";
import type { StoredLeaf } from "./stored.ts";

export type TropeShareOptions = GradedLeafOptions &
  GivenSettings<[typeof GROUP_OPTION]> &
  Pick<SelectionOptions, "top" | "lowest">;

/** How many graded leaves of a group have some tropes. */
export interface TropeShare {
  readonly tropes: readonly Trope[];
  /** Such as "black" for the boxes with a black goal, or "all". */
  readonly group: string;
  readonly leaves: number;
  /** The leaves that have all the tropes. */
  readonly matches: number;
  readonly share: number;
  /** The ends of Wilson's 95% interval for the share. */
  readonly low: number;
  readonly high: number;
  /** The share that the group would have if each leaf were like all the chosen leaves of its depth. */
  readonly expected: number;
}

/** The standard normal quantile of 97.5%. */
const Z = 1.96;

const nameColors = (colors: Iterable<number>): string[] => [...new Set(colors)].sort().map((color) => COLORS[color]);

/** The groups that a leaf is in. */
const GROUPS: Readonly<Record<Grouping, (leaf: StoredLeaf) => string[]>> = {
  color: ({ box }) => nameColors(decodeGoals(box)),
  set: ({ box }) => [nameColors(decodeGoals(box)).join("+")],
  corner: ({ box }) => decodeGoals(box).map((goal, k) => `${COLORS[goal]} ${CORNER_NAMES[k]}`),
  box: ({ box }) => [boxId(box)],
  tile: ({ state }) => nameColors(unpack(state)),
  depth: ({ depth }) => [String(depth)],
};

export function findWilsonInterval(matches: number, trials: number): { low: number; high: number } {
  const centre = (matches + Z ** 2 / 2) / (trials + Z ** 2);
  const radius = (Z * Math.sqrt((matches * (trials - matches)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { low: matches === 0 ? 0 : centre - radius, high: matches === trials ? 1 : centre + radius };
}

/** `expected` is by indirect standardisation on depth. */
function countGroups(
  leaves: readonly StoredLeaf[],
  tropes: readonly Trope[],
  listGroups: (leaf: StoredLeaf) => string[],
): TropeShare[] {
  const marks = leaves.map((leaf) => Number(hasTropes(leaf, tropes)));
  const [atDepth, markedAtDepth]: number[][] = [[], []];
  for (const [k, { depth }] of leaves.entries()) {
    atDepth[depth] = (atDepth[depth] ?? 0) + 1;
    markedAtDepth[depth] = (markedAtDepth[depth] ?? 0) + marks[k];
  }
  const tallies = new Map<string, { size: number; matches: number; odds: number }>();
  for (const [k, leaf] of leaves.entries()) {
    for (const group of listGroups(leaf)) {
      const tally = tallies.get(group) ?? { size: 0, matches: 0, odds: 0 };
      tally.size++;
      tally.matches += marks[k];
      tally.odds += markedAtDepth[leaf.depth] / atDepth[leaf.depth];
      tallies.set(group, tally);
    }
  }
  return [...tallies].map(([group, { size, matches, odds }]) => ({
    tropes,
    group,
    leaves: size,
    matches,
    share: matches / size,
    ...findWilsonInterval(matches, size),
    expected: odds / size,
  }));
}

/**
 * With `tropes`: first the share of all the chosen leaves that have them, and then that of each group. Groups are
 * ranked by the low end of their interval, so a small one cannot lead by luck alone, but depths stay in order.
 * Without `tropes`: each trope's share of all the chosen leaves. Empty if none is chosen. Throws `InputError`.
 */
export async function tropeShares(options: TropeShareOptions = {}): Promise<TropeShare[]> {
  const { group: typed, top, lowest, ...choice } = options;
  const { group = DEFAULT_GROUPING } = readSettings([GROUP_OPTION], { group: typed });
  const { ranking } = readSelection({ top, lowest });
  const { leaves, tropes } = await selectLeaves(choice);
  const countAll = (some: readonly Trope[]): TropeShare[] => countGroups(leaves, some, () => ["all"]);
  if (tropes.length === 0) {
    if (typed !== undefined || ranking) throw new InputError("name ‹tropes› to group or rank by.");
    return TROPE_NAMES.flatMap((trope) => countAll([trope]));
  }
  const groups = countGroups(leaves, tropes, GROUPS[group]);
  if (group === "depth" && !ranking) groups.sort((a, b) => Number(a.group) - Number(b.group));
  else groups.sort((a, b) => (ranking?.lowest ? a.high - b.high : b.low - a.low));
  return [...countAll(tropes), ...groups.slice(0, top === undefined ? undefined : ranking?.top)];
}
