import type { OptionSpec } from "../../core/contract/options.ts";
import { TROPE_NAMES } from "../../families/morajai/grade/tropes.ts";
import { DEPTHS } from "../mine/filter.ts";

// The options of the questions about graded leaves, beside those that choose boxes.

const GROUPINGS = ["color", "set", "corner", "box", "tile", "depth"] as const;
export type Grouping = (typeof GROUPINGS)[number];
export const DEFAULT_GROUPING: Grouping = "color";

export const TROPES_OPTION = {
  name: "tropes",
  kind: "text",
  help: `rank groups of boxes by the share of their graded leaves that have all the named patterns, which are ${TROPE_NAMES.join(", ")}`,
} as const satisfies OptionSpec;

export const DEPTH_OPTIONS = [
  { name: "minDepth", ...DEPTHS, help: "keep the graded leaves of this depth or more" },
  { name: "maxDepth", ...DEPTHS, help: "keep the graded leaves of this depth or less" },
] as const satisfies readonly OptionSpec[];

export const GROUP_OPTION = {
  name: "group",
  kind: "choice",
  choices: GROUPINGS,
  help: `with ‹tropes›: what the leaves of a group share (default: ${DEFAULT_GROUPING}, a colour among the goals)`,
} as const satisfies OptionSpec;
