import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Sheet } from "../families/editor.ts";
import { EDITORS } from "../families/editors.ts";
import { Art } from "../parts/art.tsx";
import { drawSheet } from "./strokes.ts";

/** `solution` is for a family whose board is drawn solved, if the puzzle does not carry its own. */
export function Thumbnail({ puzzle, draft, solution }: Sheet & { solution?: unknown }): JSX.Element {
  const { markup, box } = useMemo(
    () => drawSheet(EDITORS[puzzle.family], { puzzle: { ...puzzle, solution: puzzle.solution ?? solution }, draft }),
    [puzzle, draft, solution],
  );
  return (
    <span class="thumbnail" data-family={puzzle.family}>
      <Art markup={markup} box={box} />
    </span>
  );
}
