import type { Level } from "../../../core/contract/grade.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import type { Shape } from "../grid.ts";
import type { Search } from "../solve/search.ts";
import type { Draft } from "./draft.ts";
import type { Orbits } from "./orbits.ts";
import type { Request } from "./request.ts";

/** What the stages that make one candidate share. */
export interface Workbench {
  readonly request: Request;
  readonly shape: Shape;
  readonly draft: Draft;
  readonly orbits: Orbits;
  /** The highest level that the clues may need. */
  readonly level: Level;
  /** The most blocks, unless the request gives their share. */
  readonly maxBlocks: number;
  /** The complete search over the draft's fillings, where no block may be added. */
  readonly search?: Search;
  readonly random: Random;
  readonly budget: Budget;
}
