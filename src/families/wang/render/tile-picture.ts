import { type Frame, SCREEN } from "../../../core/contract/print.ts";
import { BLACK, element, label, type Picture, stroke, WHITE } from "../../../core/picture.ts";
import { DX, DY, findJoints, measureExtent, SIDES, WILD } from "../geometry.ts";
import type { Mates, Side, Sides, Tile } from "../types.ts";
import type { ShownTile } from "./scene.ts";

// One drawing of tiles and walls serves the web app, SVG files and books.

/** The side of a tile on a screen, in pixels. */
export const TILE = 60;
/** The size of a side's number, and the thickness of a wall, as shares of the tile. */
export const TYPE_SHARE = 0.215;
export const WALL_SHARE = 0.28;
/** An inner wall's thickness, the side of its tag, and how far that lies from the wall's middle, as shares of the tile. */
const INNER_WALL_SHARE = 0.085;
const TAG_SHARE = 0.24;
const TAG_OFFSET = 0.275;
/** How far a side's number lies from the middle, as a share of the tile. */
export const NUMBER_OFFSET = 0.335;
/** The room around a piece for its outline. */
export const OUTLINE = 1.5;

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
/** In black ink a side's number tells its colour, and these tints help the eye to find it. */
const GRAYS = ["#ffffff", "#c4c4c4", "#e4e4e4", "#a4a4a4"];

/** What all the tiles of one picture share. */
export interface TileStyle {
  readonly size: number;
  readonly frame: Frame;
  readonly mates?: Mates;
}

export function styleForScreen(mates?: Mates): TileStyle {
  return { size: TILE, frame: SCREEN, mates };
}

/**
 * A colour's paint, as `#rrggbb`. Mates share the paint of their head. Past the first colours, each hue is the golden
 * angle on from the one before.
 */
export function choosePaint(side: Side, mates: Mates = [], isBlack = false): string {
  if (side === WILD) return WHITE;
  const pair = mates.findIndex((both) => both.includes(side));
  if (isBlack) return GRAYS[(pair < 0 ? side : pair + 1) % GRAYS.length];
  const color = pair < 0 ? side : mates[pair][0];
  const channel = (k: number): string =>
    Math.round(
      185 + (color % 3) * 10 + 48 * Math.cos((((color % 4096) * GOLDEN_ANGLE - 120 * k) * Math.PI) / 180),
    ).toString(16);
  return FIRST_COLORS[color] ?? `#${channel(0)}${channel(1)}${channel(2)}`;
}

function drawStar(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 10 }, (_, k) => {
    const [reach, angle] = [radius * (k % 2 === 0 ? 1 : 0.42), (k * Math.PI) / 5];
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return element("path", { d: `M${points.join("L")}z`, fill: BLACK });
}

/** A side's number. A head has it on a black disc, and a tail in a white ring. A long number is set smaller. */
function drawSide(color: Side, x: number, y: number, { size, frame, mates = [] }: TileStyle): string {
  const type = Math.max(frame.minType, size * TYPE_SHARE * (mates.length > 0 ? 0.88 : 1));
  if (color === WILD) return drawStar(x, y, 0.6 * type);
  const pair = mates.find((both) => both.includes(color));
  const [fill, ink] = pair?.[0] === color ? [BLACK, WHITE] : [WHITE, BLACK];
  const disc = { cx: x, cy: y, r: 0.64 * type, fill, stroke: BLACK, "stroke-width": frame.minLine };
  const fitted = type * Math.min(1, (pair ? 1.6 : 2.1) / `${color}`.length);
  return (pair ? element("circle", disc) : "") + label(`${color}`, x, y, fitted, { fill: ink, "font-weight": "bold" });
}

/** One side of the tile whose top left is at x, y, as a path. */
export function traceEdge(x: number, y: number, side: number, size = TILE): string {
  const corners = [`${x} ${y}`, `${x + size} ${y}`, `${x + size} ${y + size}`, `${x} ${y + size}`];
  return `M${corners[side]}L${corners[(side + 1) & 3]}`;
}

export function traceDiagonals(x: number, y: number, size: number): string {
  return `M${x} ${y}l${size} ${size}m0 ${-size}l${-size} ${size}`;
}

/** A tile's name in its middle, on a square that is black if the tile is given. */
function drawName(name: string, x: number, y: number, isGiven: boolean, { size, frame }: TileStyle): string {
  const type = Math.max(frame.minType, 0.2 * size);
  const [width, height] = [type * Math.max(1.25, 0.78 * name.length), 1.25 * type];
  const [fill, ink] = isGiven ? [BLACK, WHITE] : [WHITE, BLACK];
  const square = { x: x - width / 2, y: y - height / 2, width, height, rx: 1.2, fill, stroke: BLACK };
  return element("rect", { ...square, "stroke-width": frame.minLine }) + label(name, x, y, type, { fill: ink });
}

/** Four triangles with their numbers, and the tile's name. A side that is joined to its piece has no outline. */
export function drawTile(
  { sides, joined = 0, name = "", isGiven = false }: Partial<ShownTile> & { readonly sides: Sides },
  x: number,
  y: number,
  style: TileStyle,
): string {
  const { size, frame, mates } = style;
  const [middleX, middleY] = [x + size / 2, y + size / 2];
  const triangles = SIDES.map((side) =>
    element("path", {
      d: `${traceEdge(x, y, side, size)}L${middleX} ${middleY}z`,
      fill: choosePaint(sides[side], mates, frame.isBlack),
    }),
  );
  const outline = SIDES.filter((side) => !(joined & (1 << side))).map((side) => traceEdge(x, y, side, size));
  return [
    ...triangles,
    stroke(traceDiagonals(x, y, size), "#666666", frame.minLine),
    stroke(outline.join(""), BLACK, joined ? 2 * OUTLINE : 1.2, { "stroke-linecap": "round" }),
    ...SIDES.map((side) =>
      drawSide(
        sides[side],
        middleX + DX[side] * size * NUMBER_OFFSET,
        middleY + DY[side] * size * NUMBER_OFFSET,
        style,
      ),
    ),
    name || isGiven ? drawName(name, middleX, middleY, isGiven, style) : "",
  ].join("");
}

/** A piece alone, with room for its outline. */
export function drawPiece(tiles: readonly Tile[], name: string, style: TileStyle): Picture {
  const [{ width, height }, joints, { size }] = [measureExtent(tiles), findJoints(tiles), style];
  const drawn = tiles.map(({ x, y, sides }, k) =>
    drawTile({ sides, joined: joints[k], name }, OUTLINE + x * size, OUTLINE + y * size, style),
  );
  return {
    width: width * size + 2 * OUTLINE,
    height: height * size + 2 * OUTLINE,
    description: `Piece ${name}.`,
    markup: drawn.join(""),
  };
}

/**
 * A bar along a side: outside the board on the border, and astride the edge within it. An inner wall is thin, and has
 * its number on a tag near one end, where it is clear of the numbers of the tiles on both sides.
 */
export function drawWall(
  color: number,
  x: number,
  y: number,
  side: number,
  isOutside: boolean,
  style: TileStyle,
): string {
  // An inner wall belongs to two cells, and is drawn from its north or west side only.
  if (!isOutside && side % 3 !== 0) return "";
  const { size, mates, frame } = style;
  const thickness = size * (isOutside ? WALL_SHARE : INNER_WALL_SHARE);
  const out = size / 2 + (isOutside ? thickness / 2 : 0);
  const [middleX, middleY] = [x + size / 2 + DX[side] * out, y + size / 2 + DY[side] * out];
  const [width, height] = side % 2 === 0 ? [0.86 * size, thickness] : [thickness, 0.86 * size];
  const bar = { x: middleX - width / 2, y: middleY - height / 2, width, height, rx: 2 };
  const pen = { fill: choosePaint(color, mates, frame.isBlack), stroke: BLACK, "stroke-width": 1.5 };
  if (isOutside) return element("rect", { ...bar, ...pen }) + drawSide(color, middleX, middleY, style);
  const [tagX, tagY] = side === 0 ? [middleX + TAG_OFFSET * size, middleY] : [middleX, middleY - TAG_OFFSET * size];
  const half = TAG_SHARE * (size / 2);
  const tag = { x: tagX - half, y: tagY - half, width: 2 * half, height: 2 * half, rx: 1.5 };
  return [
    element("rect", { ...bar, fill: BLACK }),
    element("rect", { ...tag, ...pen, "stroke-width": 1 }),
    drawSide(color, tagX, tagY, { size: 0.9 * size, frame }),
  ].join("");
}
