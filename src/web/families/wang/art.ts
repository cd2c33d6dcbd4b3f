import { element } from "../../../core/picture.ts";
import {
  DX,
  DY,
  isBorder,
  isSeam,
  listCells,
  neighbourOf,
  pointOf,
  SIDES,
  WILD,
  wallColors,
} from "../../../families/wang/geometry.ts";
import type { WangSketch } from "../../../families/wang/render/count-marks.ts";
import { choosePaint, TILE, traceEdge } from "../../../families/wang/render/tile-picture.ts";
import type { Mates, Side, Sides, WangPuzzle } from "../../../families/wang/types.ts";

// Tiles as the screen shows them. Each colour has a paint and an ornament, and a side carries half of that ornament. So
// two sides that match make a whole one, and a finished board is a mosaic. tiles.css mixes the tints.

const HALF = TILE / 2;
/** The size of all lettering on a tile. It is 8 pixels on a tile of 26. */
export const TYPE = 19;
/** How far a number lies from the middle of its tile. */
const NUMBER_OFFSET = 18.8;
/** How far a wall, or the echo of the opposite border, reaches out from the board. */
const RIM = 24;

/** The first colours have the hues that they have on paper. */
const PAINTS = [
  "#8492a6",
  "#e2574c",
  "#3a8ddb",
  "#f2b827",
  "#3fa76a",
  "#9566d2",
  "#ef8232",
  "#1fadaa",
  "#e874ae",
  "#a0b836",
  "#a3714b",
  "#5b62cc",
];

/** Half of a star whose points and notches lie at these distances from its middle. */
function traceStar(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points + 1 }, (_, k) => {
    const [reach, angle] = [k % 2 === 0 ? outer : inner, (k * Math.PI) / points];
    return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
  });
  return `M${corners.join("L")}z`;
}

/** Half ornaments that hang from the line y = 0. Each fits in a side's triangle, and has room for its number. */
const ORNAMENTS = [
  "M-19.5 0a19.5 19.5 0 0 0 39 0z",
  "M-24 0a10 10 0 0 0 13 9.5a11.2 11.2 0 1 0 22 0a10 10 0 0 0 13-9.5z",
  "M-25 0L0 25L25 0z",
  traceStar(8, 23, 16.5),
  "M-16 0a7.4 7.4 0 0 0 8 13.9a8 8 0 0 0 16 0a7.4 7.4 0 0 0 8-13.9z",
  "M-23 0v5h13v15h20v-15h13v-5z",
  "M-22 0L-10 19H10L22 0z",
  "M-27 0Q-12 2-11 10T0 25Q10 18 11 10T27 0z",
  "M-18 0c0 14 12 16 18 24c6-8 18-10 18-24z",
  traceStar(16, 21, 17),
  "M-24 0L-11 8L-9 20L0 17L9 20L11 8L24 0z",
  "M-12 0v18h24v-18z",
];

/** The colour whose paint and ornament a colour has. Mates share those of their tail. */
function findLook(color: Side, mates: Mates = []): Side {
  return mates.find(([head]) => head === color)?.[1] ?? color;
}

/** The class and the style that give an element a colour's paint. */
export function dressColor(color: Side, mates: Mates = []): { class: string; style: string } {
  const look = findLook(color, mates);
  if (typeof look !== "number") return { class: "paint wild", style: "" };
  const role = look !== color ? " head" : mates.some(([, tail]) => tail === color) ? " tail" : "";
  return { class: `paint${role}`, style: `--paint:${PAINTS[look] ?? choosePaint(look)}` };
}

export function writeColor(color: Side): string {
  return color === WILD ? "★" : `${color}`;
}

/** A number or a name, centred on a point. A long one is narrowed, and keeps its height. */
function drawLabel(text: string, x: number, y: number): string {
  const narrowed: Record<string, string | number> =
    text.length > 1 ? { textLength: TYPE - 2, lengthAdjust: "spacingAndGlyphs" } : {};
  return element("text", { x, y, dy: "0.33em", ...narrowed }, text);
}

/** One side of the tile whose top left is at x, y: a `backdrop`, half an ornament and a number. */
function drawSide(color: Side, side: number, x: number, y: number, backdrop: string, mates?: Mates): string {
  const look = findLook(color, mates);
  const ornament = typeof look === "number" ? ORNAMENTS[look % ORNAMENTS.length] : "";
  return element(
    "g",
    dressColor(color, mates),
    element(
      "g",
      { transform: `translate(${x + HALF} ${y + HALF}) rotate(${90 * side}) translate(0 ${-HALF})` },
      element("path", { class: "backdrop", d: backdrop }),
      ornament && element("path", { class: "ornament", d: ornament }),
      ornament && element("path", { class: "heart", d: ornament }),
    ),
    drawLabel(writeColor(color), x + HALF + NUMBER_OFFSET * DX[side], y + HALF + NUMBER_OFFSET * DY[side]),
  );
}

const TRIANGLE = `M${-HALF} 0H${HALF}L0 ${HALF}z`;
const BAND = `M${-HALF} 0H${HALF}v${RIM}H${-HALF}z`;

export interface Face {
  readonly sides: Sides;
  /** A bit for each side across which it is joined to its piece. */
  readonly joined?: number;
  /** A letter in its middle. */
  readonly name?: string;
  /** A given has a pin in its middle, and a locked tile a ring. */
  readonly fastening?: "pin" | "ring";
  /** The sides that a hint counts. */
  readonly counted?: WangSketch["counted"];
}

/** What a tile shows, in a square of `TILE` units. */
export function drawFace({ sides, joined = 0, name, fastening, counted = [] }: Face, mates?: Mates): string {
  const marks = SIDES.flatMap((side) => {
    const transform = `rotate(${90 * side} ${HALF} ${HALF})`;
    const isCounted = counted.some((one) => one.color === sides[side] && (one.side ?? side) === side);
    return [
      joined & (1 << side) ? element("path", { class: "staples", d: `M11 0v4M${TILE - 11} 0v4`, transform }) : "",
      isCounted ? element("circle", { class: "counted", cx: HALF, cy: HALF - NUMBER_OFFSET, r: 10.5, transform }) : "",
    ];
  });
  const disc = element("circle", { cx: HALF, cy: HALF, r: name ? 10 : 6.5 });
  const middle = disc + (name ? drawLabel(name, HALF, HALF) : "");
  return [
    ...SIDES.map((side) => drawSide(sides[side], side, 0, 0, TRIANGLE, mates)),
    ...marks,
    name || fastening ? element("g", { class: "middle", "data-fastening": fastening ?? "" }, middle) : "",
  ].join("");
}

/** A bar astride the top or the left side of a cell. Its number is near one end, clear of the tiles' own. */
function drawInnerWall(color: number, side: number, x: number, y: number, mates?: Mates): string {
  const [cx, cy] = side === 0 ? [x + 13, y] : [x, y + 13];
  return element(
    "g",
    dressColor(color, mates),
    element("path", { class: "wall-edge", d: traceEdge(x, y, side) }),
    element("path", { class: "wall", d: traceEdge(x, y, side) }),
    element("circle", { class: "ornament plate", cx, cy, r: 9.5 }),
    drawLabel(writeColor(color), cx, cy),
  );
}

/** The room round the cells that `drawWalls` needs, in tiles. */
export function measureRim(puzzle: WangPuzzle): number {
  const isOuter = (color: number | undefined, at: number): boolean =>
    color !== undefined && isBorder(puzzle, at >> 2, at & 3);
  return (puzzle.loop ?? "none") !== "none" || wallColors(puzzle).some(isOuter) ? RIM / TILE : 0;
}

/** The walls, and beyond each border that loops an echo of the side that lies against it from the opposite border. */
export function drawWalls(puzzle: WangPuzzle, cells: readonly (Face | undefined)[]): string {
  const [walls, { mates }] = [wallColors(puzzle), puzzle];
  const [outer, seams, inner]: string[][] = [[], [], []];
  for (const cell of listCells(puzzle)) {
    const point = pointOf(puzzle, cell);
    const [x, y] = [point.x * TILE, point.y * TILE];
    for (const side of SIDES) {
      const wall = walls[4 * cell + side];
      // An inner wall belongs to two cells, and is drawn from the one below it or to its right.
      if (!isBorder(puzzle, cell, side)) {
        if (wall !== undefined && side % 3 === 0) inner.push(drawInnerWall(wall, side, x, y, mates));
        continue;
      }
      const drawBeyond = (color: Side): string =>
        drawSide(color, side ^ 2, x + DX[side] * TILE, y + DY[side] * TILE, BAND, mates);
      const echo = cells[neighbourOf(puzzle, cell, side)]?.sides[side ^ 2];
      if (wall !== undefined) outer.push(drawBeyond(wall));
      else if (echo !== undefined) outer.push(element("g", { class: "echo" }, drawBeyond(echo)));
      if (isSeam(puzzle, cell, side)) seams.push(element("path", { class: "seam", d: traceEdge(x, y, side) }));
    }
  }
  return [...outer, ...seams, ...inner].join("");
}
