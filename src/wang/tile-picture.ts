import { element, INK, label } from "../core/picture.ts";
import { DX, DY, SIDES, WILD } from "./geometry.ts";
import type { Side, Sides } from "./types.ts";

export const TILE = 60;

/** Light enough for dark lettering, and far apart. */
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

/** As `#rrggbb`. Later colours go round the colour wheel, and are told apart by their numbers. */
export function paperOf(color: Side): string {
  if (color === WILD) return "#ffffff";
  const channel = (k: number): string =>
    Math.round(
      185 + (color % 3) * 10 + 48 * Math.cos((((color % 4096) * GOLDEN_ANGLE - 120 * k) * Math.PI) / 180),
    ).toString(16);
  return FIRST_COLORS[color] ?? `#${channel(0)}${channel(1)}${channel(2)}`;
}

/** The two ends of a side of the tile whose top left is at x, y. */
function endsOf(x: number, y: number, side: number): string[] {
  const corners = [`${x} ${y}`, `${x + TILE} ${y}`, `${x + TILE} ${y + TILE}`, `${x} ${y + TILE}`];
  return [corners[side], corners[(side + 1) & 3]];
}

export function edgePath(x: number, y: number, side: number): string {
  return `M${endsOf(x, y, side).join("L")}`;
}

export function symbolOf(color: Side, x: number, y: number): string {
  const text = color === WILD ? "★" : String(color);
  return label(text, x, y, Math.min(13, 28 / text.length), { "font-weight": "bold" });
}

/** Four triangles, each with its colour's number. Sides in `joined` have no outline. */
export function drawTile(sides: Sides, x: number, y: number, joined = 0): string {
  const [middleX, middleY] = [x + TILE / 2, y + TILE / 2];
  const triangles = SIDES.map((side) =>
    element("path", {
      d: `${edgePath(x, y, side)}L${middleX} ${middleY}z`,
      fill: paperOf(sides[side]),
      stroke: "#55535a",
      "stroke-width": 0.4,
    }),
  );
  const outline = SIDES.filter((side) => !(joined & (1 << side))).map((side) => edgePath(x, y, side));
  return [
    ...triangles,
    element("path", {
      d: outline.join(""),
      fill: "none",
      stroke: INK,
      "stroke-width": joined ? 3.5 : 1.2,
      "stroke-linecap": "square",
    }),
    ...SIDES.map((side) => symbolOf(sides[side], middleX + DX[side] * TILE * 0.345, middleY + DY[side] * TILE * 0.345)),
  ].join("");
}
