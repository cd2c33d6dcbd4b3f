import type { TypedDesign } from "../../../print/book/design.ts";
import type { Paper } from "../../../print/round/papers.ts";
import type { PuzzleFlags } from "../../flags.ts";

type TextFlag = "output" | "cover" | "savePuzzles" | "recipe" | "seed" | "reserved" | "title" | "author" | "threads";

export type BookFlags = PuzzleFlags &
  TypedDesign & { readonly [Flag in TextFlag]?: string } & {
    readonly as?: Paper;
    readonly sort?: boolean;
    readonly init?: boolean;
    readonly phrases?: boolean;
    readonly exclude?: readonly string[];
  };
