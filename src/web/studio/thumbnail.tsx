import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Sheet } from "../families/editor.ts";
import { EDITORS } from "../families/editors.ts";
import { Art } from "../parts/art.tsx";
import { drawSheet } from "./strokes.ts";

export function Thumbnail({ puzzle, draft }: Sheet): JSX.Element {
  const { markup, box } = useMemo(() => drawSheet(EDITORS[puzzle.family], { puzzle, draft }), [puzzle, draft]);
  return (
    <span class="thumbnail" data-family={puzzle.family}>
      <Art markup={markup} box={box} />
    </span>
  );
}
