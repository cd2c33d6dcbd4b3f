import { listSides, WILD } from "../../../families/wang/geometry.ts";
import { countCopies } from "../../../families/wang/rules.ts";
import type { WangPuzzle } from "../../../families/wang/types.ts";

/** For each rule that only some puzzles have, whether a puzzle has it. The keys are the topics of their lessons. */
export const HAS_RULE = {
  walls: ({ walls = [] }) => walls.length > 0,
  turning: ({ rotations, mode }) => rotations === true && mode !== "rotation-only",
  unlimited: (puzzle) => countCopies(puzzle).includes(Infinity),
  wildcards: ({ pieces }) => pieces.some((piece) => listSides(piece).includes(WILD)),
  mates: ({ mates = [] }) => mates.length > 0,
  loops: ({ loop = "none" }) => loop !== "none",
  linked: ({ pieces }) => pieces.some((piece) => "cells" in piece),
  shuffle: ({ mode }) => mode === "shuffle",
  rotation: ({ mode }) => mode === "rotation-only",
  links: ({ links = [] }) => links.length > 0,
  mental: ({ mental }) => mental === true,
} satisfies Record<string, (puzzle: WangPuzzle) => boolean>;
