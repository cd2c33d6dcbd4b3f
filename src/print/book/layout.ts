import { readChoice, readInteger } from "../../core/contract/options.ts";
import { PAPERS, type Paper } from "./pages.ts";

export const MAX_BOOK_PUZZLES = 1000;

export interface Layout {
  readonly paper: Paper;
  /** In millimetres. */
  readonly gutter: number;
  readonly perPage: number;
}

/** Checks a book's layout, and fills in its defaults. `names` is how an error spells each option. */
export function readLayout(
  typed: { readonly paper?: string; readonly gutter?: number | string; readonly perPage?: number | string },
  names: Record<keyof Layout, string> = { paper: "paper", gutter: "gutter", perPage: "perPage" },
): Layout {
  const paper = readChoice(names.paper, (typed.paper ?? "a4").replace("×", "x"), Object.keys(PAPERS) as Paper[]);
  return {
    paper,
    perPage: readInteger(names.perPage, typed.perPage ?? (PAPERS[paper][0] > 500 ? 2 : 1), 1, 12),
    gutter: readInteger(names.gutter, String(typed.gutter ?? 8).replace(/ ?mm$/, ""), 0, 40),
  };
}
