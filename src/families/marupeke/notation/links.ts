import type { OutsideLink } from "../../../core/contract/family.ts";
import type { MarupekePuzzle } from "../types.ts";

/** A writer is loaded when it is first used, so that a page can offer its link and not pay for it. */
export const links: readonly OutsideLink<MarupekePuzzle>[] = [
  {
    name: "penpa",
    title: "Penpa+",
    write: async (puzzle, budget) => (await import("./penpa.ts")).writePenpaLink(puzzle, budget),
  },
];
