import type { Sketch } from "../../../core/contract/sketch.ts";
import { BLACK, element, label, stroke, WHITE } from "../../../core/picture.ts";
import { DX, DY, pointOf, SIDES } from "../geometry.ts";
import type { WangMove } from "../play.ts";
import type { Side, Tile, WangPuzzle } from "../types.ts";
import { NUMBER_OFFSET, OUTLINE, type TileStyle, TYPE_SHARE, traceEdge } from "./tile-picture.ts";

// What a hint draws when it counts sides, on a screen and in a book.

/** A side of a cell, and a colour. */
export interface CellSide {
  readonly cell: number;
  readonly side: number;
  readonly color: Side;
}

export interface WangSketch extends Sketch<WangMove> {
  /** These sides are ringed on every piece that is left. Without a `side`, the colour counts on all four. */
  readonly counted?: readonly { readonly color: Side; readonly side?: number }[];
  /** The sides of empty cells that ask for what is counted. Each gets a bar. */
  readonly asked?: readonly CellSide[];
  /** Colours that a count bars from sides of empty cells. Each is drawn there, and struck through. */
  readonly barred?: readonly CellSide[];
}

const chooseInk = ({ frame }: TileStyle): string => (frame.isBlack ? BLACK : "#b3261e");
const measureType = ({ size, frame }: TileStyle): number => Math.max(frame.minType, size * TYPE_SHARE);

/** A ring round each counted side of some tiles. `inset` is the distance to the corner of the tile at 0, 0. */
export function ringSides(
  tiles: readonly Tile[],
  sketch: WangSketch | undefined,
  style: TileStyle,
  inset = OUTLINE,
): string {
  const { size } = style;
  const rings = tiles.flatMap(({ x, y, sides }) =>
    SIDES.filter((side) =>
      sketch?.counted?.some((one) => one.color === sides[side] && (one.side ?? side) === side),
    ).map((side) =>
      element("circle", {
        class: "counted",
        cx: inset + size * (x + 0.5 + NUMBER_OFFSET * DX[side]),
        cy: inset + size * (y + 0.5 + NUMBER_OFFSET * DY[side]),
        r: 0.74 * measureType(style),
        fill: "none",
        stroke: chooseInk(style),
        "stroke-width": 0.05 * size,
      }),
    ),
  );
  return rings.join("");
}

/** A colour in a disc with a slash. Those of one side stand in a row along it, and shrink if they are many. */
function drawBarred(one: CellSide, all: readonly CellSide[], x: number, y: number, style: TileStyle): string {
  const [{ size }, { side }, ink] = [style, one, chooseInk(style)];
  const row = all.filter((other) => other.cell === one.cell && other.side === side);
  const r = Math.min(0.68 * measureType(style), (0.42 * size) / row.length);
  const [along, out] = [r * (2 * row.indexOf(one) + 1 - row.length), size * NUMBER_OFFSET];
  const [cx, cy] = [x + size / 2 + out * DX[side] + along * DY[side], y + size / 2 + out * DY[side] + along * DX[side]];
  const pen = 0.13 * r;
  return [
    element("circle", {
      class: "barred",
      cx,
      cy,
      r,
      fill: WHITE,
      stroke: ink,
      "stroke-width": Math.max(pen, style.frame.minLine),
    }),
    stroke(`M${cx - r} ${cy + r}L${cx + r} ${cy - r}`, ink, Math.max(pen, style.frame.minLine)),
    label(`${one.color}`, cx, cy, Math.max(style.frame.minType, r / 0.68), { "font-weight": "bold" }),
  ].join("");
}

/** The asked and the barred sides of a board whose first cell lies `inset` from the corner. */
export function markSides(puzzle: WangPuzzle, sketch: WangSketch | undefined, style: TileStyle, inset = 0): string {
  const [{ asked = [], barred = [] }, { size }] = [sketch ?? {}, style];
  const findCorner = (cell: number): [number, number] => {
    const { x, y } = pointOf(puzzle, cell);
    return [inset + x * size, inset + y * size];
  };
  const bars = asked.map(({ cell, side }) => {
    const [x, y] = findCorner(cell);
    const edge = traceEdge(x + size * (0.2 + 0.19 * DX[side]), y + size * (0.2 + 0.19 * DY[side]), side, 0.6 * size);
    return stroke(edge, chooseInk(style), 0.08 * size, { class: "asked", "stroke-linecap": "round" });
  });
  return [...bars, ...barred.map((one) => drawBarred(one, barred, ...findCorner(one.cell), style))].join("");
}
