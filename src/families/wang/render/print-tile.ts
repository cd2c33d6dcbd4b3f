import type { Frame } from "../../../core/contract/print.ts";
import { element, label } from "../../../core/picture.ts";
import { DX, DY, SIDES, WILD } from "../geometry.ts";
import type { Mates, Side, Sides } from "../types.ts";
import { choosePaint } from "./tile-picture.ts";

const BLACK = "#000000";
const WHITE = "#ffffff";
/** In black ink a side's number tells its colour, and these tints help the eye to find it. */
const GRAYS = ["#ffffff", "#c4c4c4", "#e4e4e4", "#a4a4a4"];
/** The size of a side's number, as a share of the tile. */
export const TYPE_SHARE = 0.215;

/** What all the tiles of one picture share. */
export interface TileStyle {
  readonly size: number;
  readonly frame: Frame;
  readonly mates?: Mates;
}

/** Mates share the paint of their head. */
function pickPaint(color: Side, { frame, mates = [] }: TileStyle): string {
  if (color === WILD) return WHITE;
  const pair = mates.findIndex((both) => both.includes(color));
  if (frame.isBlack) return GRAYS[(pair < 0 ? color : pair + 1) % GRAYS.length];
  return choosePaint(pair < 0 ? color : mates[pair][0]);
}

function drawStar(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 10 }, (_, k) => {
    const [reach, angle] = [radius * (k % 2 === 0 ? 1 : 0.42), (k * Math.PI) / 5];
    return `${(x + reach * Math.sin(angle)).toFixed(2)} ${(y - reach * Math.cos(angle)).toFixed(2)}`;
  });
  return element("path", { d: `M${points.join("L")}z`, fill: BLACK });
}

/** A side's number. A head has it on a black disc, and a tail in a white ring. */
export function drawSide(color: Side, x: number, y: number, { size, frame, mates = [] }: TileStyle): string {
  const type = Math.max(frame.minType, size * TYPE_SHARE * (mates.length > 0 ? 0.88 : 1));
  if (color === WILD) return drawStar(x, y, 0.6 * type);
  const pair = mates.find((both) => both.includes(color));
  const isHead = pair?.[0] === color;
  const disc = { cx: x, cy: y, r: 0.64 * type, fill: isHead ? BLACK : WHITE, stroke: BLACK };
  return (
    (pair ? element("circle", { ...disc, "stroke-width": frame.minLine }) : "") +
    label(`${color}`, x, y, type, { fill: isHead ? WHITE : BLACK, "font-weight": "bold" })
  );
}

/** One side of the tile whose top left is at x, y, as a path. */
export function traceEdge(x: number, y: number, side: number, size: number): string {
  const corners = [0, 1, 2, 3].map((k) => `${x + (k === 1 || k === 2 ? size : 0)} ${y + (k > 1 ? size : 0)}`);
  return `M${corners[side]}L${corners[(side + 1) & 3]}`;
}

/** Four triangles with their numbers. Sides in the bit set `joined` have no outline. */
export function drawTile(sides: Sides, x: number, y: number, joined: number, style: TileStyle): string {
  const { size, frame } = style;
  const [middleX, middleY] = [x + size / 2, y + size / 2];
  const triangles = SIDES.map((side) =>
    element("path", {
      d: `${traceEdge(x, y, side, size)}L${middleX} ${middleY}z`,
      fill: pickPaint(sides[side], style),
    }),
  );
  const diagonals = `M${x} ${y}l${size} ${size}m0 ${-size}l${-size} ${size}`;
  const outline = SIDES.filter((side) => !(joined & (1 << side))).map((side) => traceEdge(x, y, side, size));
  const pen = { fill: "none", stroke: BLACK, "stroke-width": joined ? 2.6 : 1.2, "stroke-linecap": "round" };
  return [
    ...triangles,
    element("path", { d: diagonals, fill: "none", stroke: "#666666", "stroke-width": frame.minLine }),
    element("path", { d: outline.join(""), ...pen }),
    ...SIDES.map((side) =>
      drawSide(sides[side], middleX + DX[side] * size * 0.335, middleY + DY[side] * size * 0.335, style),
    ),
  ].join("");
}

/** A piece's letter in the middle of a tile, on a square that is black if the piece is given. */
export function drawLetter(text: string, x: number, y: number, isGiven: boolean, { size, frame }: TileStyle): string {
  if (text === "" && !isGiven) return "";
  const type = Math.max(frame.minType, 0.21 * size);
  const [width, height] = [type * Math.max(1.25, 0.72 * text.length), 1.25 * type];
  const [middleX, middleY] = [x + size / 2, y + size / 2];
  const plate = { x: middleX - width / 2, y: middleY - height / 2, width, height, rx: 1.2 };
  return (
    element("rect", { ...plate, fill: isGiven ? BLACK : WHITE, stroke: BLACK, "stroke-width": frame.minLine }) +
    label(text, middleX, middleY, type, { fill: isGiven ? WHITE : BLACK })
  );
}

/** The thickness of a wall, as a share of the tile. */
export const WALL_SHARE = 0.28;

/** A bar along a side: outside the board on the border, and astride the edge within it. */
export function drawWall(
  color: number,
  x: number,
  y: number,
  side: number,
  isOutside: boolean,
  style: TileStyle,
): string {
  const { size } = style;
  const thickness = size * (isOutside ? WALL_SHARE : 0.19);
  const out = size / 2 + (isOutside ? thickness / 2 : 0);
  const [middleX, middleY] = [x + size / 2 + DX[side] * out, y + size / 2 + DY[side] * out];
  const [width, height] = side % 2 === 0 ? [0.86 * size, thickness] : [thickness, 0.86 * size];
  const bar = { x: middleX - width / 2, y: middleY - height / 2, width, height, rx: 2, fill: pickPaint(color, style) };
  return element("rect", { ...bar, stroke: BLACK, "stroke-width": 1.5 }) + drawSide(color, middleX, middleY, style);
}
