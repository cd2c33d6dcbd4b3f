import { element, INK, label } from "../../../core/picture.ts";
import { DX, DY, SIDES, WILD } from "../geometry.ts";
import type { Mates, Side, Sides } from "../types.ts";

export const TILE = 60;

/** The paints of the first colours. They are light enough for dark lettering, and easy to tell apart. */
const FIRST_COLORS = [
  "#d4d4d8",
  "#f58f8a",
  "#86c5f5",
  "#f7dc5c",
  "#8ed49a",
  "#c7a6ef",
  "#f9b267",
  "#6fd8d0",
  "#f7b3d7",
  "#c8dc72",
  "#c9a888",
  "#9fa9f2",
];
const GOLDEN_ANGLE = 137.508;

/** A colour's paint, as `#rrggbb`. Past the first colours, each hue is the golden angle on from the one before. */
export function choosePaint(color: Side): string {
  if (color === WILD) return "#ffffff";
  const channel = (k: number): string =>
    Math.round(
      185 + (color % 3) * 10 + 48 * Math.cos((((color % 4096) * GOLDEN_ANGLE - 120 * k) * Math.PI) / 180),
    ).toString(16);
  return FIRST_COLORS[color] ?? `#${channel(0)}${channel(1)}${channel(2)}`;
}

/** Mates share the paint of their head. */
export function choosePairedPaint(color: Side, mates: Mates = []): { paint: string; isTail: boolean } {
  const [head = color] = mates.find(([, tail]) => tail === color) ?? [];
  return { paint: choosePaint(head), isTail: head !== color };
}

/** The two ends of a side of the tile whose top left is at x, y. */
function locateEnds(x: number, y: number, side: number): string[] {
  const corners = [`${x} ${y}`, `${x + TILE} ${y}`, `${x + TILE} ${y + TILE}`, `${x} ${y + TILE}`];
  return [corners[side], corners[(side + 1) & 3]];
}

export function edgePath(x: number, y: number, side: number): string {
  return `M${locateEnds(x, y, side).join("L")}`;
}

export function drawSymbol(color: Side, x: number, y: number): string {
  const text = color === WILD ? "★" : String(color);
  return label(text, x, y, Math.min(13, 28 / text.length), { "font-weight": "bold" });
}

/** Four triangles, each with its colour's number. A tail is white, with a disc of paint. Sides in `joined` have no outline. */
export function drawTile(sides: Sides, x: number, y: number, joined = 0, mates?: Mates): string {
  const [middleX, middleY] = [x + TILE / 2, y + TILE / 2];
  const paints = sides.map((color) => choosePairedPaint(color, mates));
  const centres = SIDES.map((side) => [middleX + DX[side] * TILE * 0.345, middleY + DY[side] * TILE * 0.345] as const);
  const discs = SIDES.filter((side) => paints[side].isTail).map((side) =>
    element("circle", {
      cx: centres[side][0],
      cy: centres[side][1],
      r: 8.5,
      fill: paints[side].paint,
      stroke: INK,
      "stroke-width": 0.8,
    }),
  );
  const triangles = SIDES.map((side) =>
    element("path", {
      d: `${edgePath(x, y, side)}L${middleX} ${middleY}z`,
      fill: paints[side].isTail ? "#ffffff" : paints[side].paint,
      stroke: "#55535a",
      "stroke-width": 0.4,
    }),
  );
  const outline = SIDES.filter((side) => !(joined & (1 << side))).map((side) => edgePath(x, y, side));
  return [
    ...triangles,
    ...discs,
    element("path", {
      d: outline.join(""),
      fill: "none",
      stroke: INK,
      "stroke-width": joined ? 3.5 : 1.2,
      "stroke-linecap": "square",
    }),
    ...SIDES.map((side) => drawSymbol(sides[side], ...centres[side])),
  ].join("");
}

export function drawBadge(text: string, x: number, y: number, isDark = false): string {
  const half = Math.max(7.5, text.length * 3);
  const plate = {
    x: x - half,
    y: y - 7.5,
    width: 2 * half,
    height: 15,
    rx: isDark ? 2 : 7.5,
    fill: isDark ? INK : "#ffffff",
    stroke: INK,
    "stroke-width": 0.6,
  };
  return element("rect", plate) + label(text, x, y, 9, isDark ? { fill: "#ffffff" } : {});
}

/** A bar along a side: outside the board on the border, and astride the edge within it. */
export function drawWall(color: number, x: number, y: number, side: number, isOutside: boolean, mates?: Mates): string {
  const thickness = isOutside ? 17 : 11;
  const out = TILE / 2 + (isOutside ? thickness / 2 + 1 : 0);
  const [middleX, middleY] = [x + TILE / 2 + DX[side] * out, y + TILE / 2 + DY[side] * out];
  const [width, height] = side % 2 === 0 ? [TILE - 4, thickness] : [thickness, TILE - 4];
  const bar = {
    x: middleX - width / 2,
    y: middleY - height / 2,
    width,
    height,
    rx: 3,
    fill: choosePairedPaint(color, mates).paint,
    stroke: INK,
    "stroke-width": 2.2,
  };
  return (
    element("rect", bar) +
    (isOutside
      ? drawSymbol(color, middleX, middleY)
      : label(`${color}`, middleX, middleY, 9, { "font-weight": "bold" }))
  );
}
