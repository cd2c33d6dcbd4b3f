import type { Family, Notation, Play } from "../../core/contract/family.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { marupeke } from "../../families/marupeke/family.ts";
import { morajai } from "../../families/morajai/family.ts";
import { wang } from "../../families/wang/family.ts";
import type { FamilyName } from "../../registry.ts";

/**
 * What it takes to show a puzzle and to replay a game. Today uses the families through this module and not through the
 * registry, and the build cuts them down to these members (see vite.lean-families.ts), so it loads no grader or reader.
 */
export interface Playable extends Pick<Family, "name" | "title" | "rules"> {
  readonly notation: Pick<Notation<Puzzle, unknown>, "claims" | "fromJson">;
  readonly play: Omit<Play<Puzzle, unknown, unknown>, "hint">;
}

/** By name, in the order in which a day lists them. */
export const PLAYABLE: Readonly<Record<string, Playable>> = {
  marupeke,
  wang,
  morajai,
} satisfies Record<FamilyName, Playable>;
