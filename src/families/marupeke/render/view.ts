import type { View } from "../../../core/contract/family.ts";
import type { NoSettings } from "../../../core/contract/settings.ts";
import type { MarkPlace } from "../../../core/grid/marks.ts";
import { createGridView } from "../../../core/grid/picture.ts";
import { element } from "../../../core/picture.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";

/** A clue is heavy and a mark of the answer is light, so the two differ in black and white too. */
export function drawMark(mark: string, { x, y, size, ink, isClue }: MarkPlace): string {
  const arm = size * 0.23;
  const pen = { fill: "none", stroke: ink, "stroke-width": size * (isClue ? 0.1 : 0.045), "stroke-linecap": "round" };
  const cross = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return mark === "O"
    ? element("circle", { cx: x, cy: y, r: size * 0.27, ...pen })
    : element("path", { d: cross, ...pen });
}

export const view: View<MarupekePuzzle, Rows, NoSettings> = createGridView({ title: "Marupeke", drawMark });
