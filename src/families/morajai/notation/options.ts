import type { GivenSettings, OptionSpec } from "../../../core/contract/options.ts";
import type { SourceSettings } from "../../../core/contract/settings.ts";

export const GOAL_ORDERS = ["clockwise", "reading"] as const;

export const NOTATION_OPTIONS = [
  {
    name: "goalOrder",
    kind: "choice",
    choices: GOAL_ORDERS,
    help: "the order of four goals written as names (default reading) or codes (default clockwise)",
  },
] as const satisfies readonly OptionSpec[];

export type NotationSettings = GivenSettings<typeof NOTATION_OPTIONS> & SourceSettings;
