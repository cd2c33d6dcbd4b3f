import { type GivenSettings, readSettings } from "../../core/contract/options.ts";
import { InputError } from "../../core/errors.ts";
import type { Trope } from "../../families/morajai/grade/tropes.ts";
import { boxId } from "../../families/morajai/rules.ts";
import type { Presses } from "../../families/morajai/types.ts";
import { GOAL_OPTIONS, readSelection } from "../atlas/ranking.ts";
import { readTropes } from "../mine/filter.ts";
import type { Mined } from "../mine/grade-leaf.ts";
import { type CensusRequest, readScope } from "../request.ts";
import { DEPTH_OPTIONS, TROPES_OPTION } from "./options.ts";
import { readStoredLeaves, restoreLeaf, type StoredLeaf } from "./stored.ts";

const LEAF_OPTIONS = [TROPES_OPTION, ...DEPTH_OPTIONS, ...GOAL_OPTIONS] as const;

/** `boxes`, `goals`, `with` and `without` choose boxes, as they do for `atlas`. */
export type GradedLeafOptions = Pick<CensusRequest, "boxes"> & GivenSettings<typeof LEAF_OPTIONS>;

/** A puzzle with its grade. Its `solution` is the dullest of the shortest, which the grade describes. */
export type WeightedLeaf = Mined & {
  readonly solution: Presses;
  /** The id of its goals. */
  readonly box: string;
  /** How many leaves of the whole census it stands for. */
  readonly weight: number;
};

export function hasTropes({ measures }: StoredLeaf, tropes: readonly Trope[]): boolean {
  return tropes.every((trope) => measures.tropes.includes(trope));
}

/** The stored leaves of the boxes and depths that the options choose, and the tropes that they name. */
export async function selectLeaves(options: GradedLeafOptions): Promise<{ leaves: StoredLeaf[]; tropes: Trope[] }> {
  const { boxes = "all", ...settings } = options;
  const { tropes, minDepth = 0, maxDepth = Infinity, ...goals } = readSettings(LEAF_OPTIONS, settings);
  if (minDepth > maxDepth) throw new InputError("‹minDepth› is above ‹maxDepth›. Change it.");
  const [{ accepts }, asked] = [readSelection(goals), new Set(readScope({ boxes }).boxes)];
  const leaves = (await readStoredLeaves()).filter(
    ({ box, depth }) => depth >= minDepth && depth <= maxDepth && asked.has(box) && accepts(boxId(box)),
  );
  return { leaves, tropes: readTropes("tropes", tropes) };
}

/** The graded leaves that ship with the package and have all of `tropes`, by box and depth. Throws `InputError`. */
export async function gradedLeaves(options: GradedLeafOptions = {}): Promise<WeightedLeaf[]> {
  const { leaves, tropes } = await selectLeaves(options);
  return leaves
    .filter((leaf) => hasTropes(leaf, tropes))
    .map((leaf) => {
      const { puzzle, dullest } = restoreLeaf(leaf);
      return { ...puzzle, solution: dullest, box: boxId(leaf.box), weight: leaf.weight };
    });
}
