import type { GivenSettings, OptionSpec } from "../../../core/contract/options.ts";
import type { SourceSettings } from "../../../core/contract/settings.ts";
import { LOOPS, MAX_SIDE } from "../rules.ts";

export const NOTATION_OPTIONS = [
  { name: "size", kind: "size", most: MAX_SIDE, help: "the board for a set of tiles (default: 8x8)" },
  { name: "loop", kind: "choice", choices: LOOPS, help: "the borders of that board that join" },
  { name: "wangSet", kind: "text", help: "which set of a Tiled file to read" },
  { name: "sides", kind: "text", help: "the order of a tile's sides in a list, such as wnes" },
  { name: "frame", kind: "text", help: "the colour of the border around a list's board, or none" },
  { name: "rotations", kind: "flag", negation: "a list's tiles may not turn", help: "a list's tiles may turn" },
] as const satisfies readonly OptionSpec[];

export type NotationSettings = Omit<GivenSettings<typeof NOTATION_OPTIONS>, "loop"> &
  SourceSettings & {
    /** A program may give `true` for "both". */
    readonly loop?: string | true | undefined;
  };
