import type { Puzzle } from "../core/contract/puzzle.ts";
import { countUnmetWishes, readTechniqueWishes, type TechniqueWishes } from "../core/contract/techniques.ts";
import { Budget } from "../core/search/budget.ts";
import { families, findFamily } from "../registry.ts";
import { type Row, readSealed } from "./rows.ts";

export interface TechniqueQuery {
  /** Techniques that solving each puzzle must take, as a list or separated by commas. */
  readonly uses?: string | readonly string[];
  /** Techniques that it must not take. */
  readonly avoids?: string | readonly string[];
}

/** Without a family, the names may be those of any. Undefined if none is asked for. Throws `InputError`. */
export function readWishes({ uses = "", avoids = "" }: TechniqueQuery, family?: string): TechniqueWishes | undefined {
  const wanted = family ? [findFamily(family)] : families;
  const names = wanted.flatMap((one) => Object.keys(one?.techniques?.texts ?? {}));
  const wishes = readTechniqueWishes({ uses: `${uses}`, avoids: `${avoids}` }, names);
  return wishes.uses.length + wishes.avoids.length > 0 ? wishes : undefined;
}

/** Whether a verified puzzle meets the wishes. It uses no technique of another family. Throws `OutOfBudget`. */
export function meetsWishes(puzzle: Puzzle, wishes: TechniqueWishes): boolean {
  const { texts = {}, find } = findFamily(puzzle.family)?.techniques ?? {};
  const isOwn = (name: string): boolean => Object.hasOwn(texts, name);
  if (!wishes.uses.every(isOwn)) return false;
  if (wishes.uses.length === 0 && !wishes.avoids.some(isOwn)) return true;
  return countUnmetWishes(wishes, find?.(puzzle, new Budget()) ?? []) === 0;
}

/** An entry that is unverified or damaged, or whose grade is outdated, meets no wishes. */
export function rowMeetsWishes(row: Row, wishes: TechniqueWishes): boolean {
  const passed = readSealed(row);
  return passed !== undefined && !row.outdated && meetsWishes(passed.puzzle, wishes);
}
