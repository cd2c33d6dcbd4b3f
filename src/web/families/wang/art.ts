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
  wallColors,
} from "../../../families/wang/geometry.ts";
import { markSides, ringSides, type WangSketch } from "../../../families/wang/render/count-marks.ts";
import type { ShownTile } from "../../../families/wang/render/scene.ts";
import {
  drawTile,
  drawWall,
  styleForScreen,
  TILE,
  type TileStyle,
  traceEdge,
} from "../../../families/wang/render/tile-picture.ts";
import type { WangPuzzle } from "../../../families/wang/types.ts";

interface BoardArt {
  readonly markup: string;
  /** The room around the cells, in the markup's units. */
  readonly rim: number;
}

/** What a hint changes in the picture. */
interface Overlay {
  /** By cell, the tiles that the hint supposes, which are not on the board. */
  readonly supposed: readonly (ShownTile | undefined)[];
  readonly faded: readonly number[];
  readonly sketch?: WangSketch;
}

const GHOST_SCALE = 0.86;

function drawSocket(x: number, y: number): string {
  return element("rect", { x, y, width: TILE, height: TILE, class: "socket" });
}

/** A tile that is a little too small for its cell, inside a dashed line. */
function drawGhost(tile: ShownTile, x: number, y: number, style: TileStyle): string {
  const margin = (TILE * (1 - GHOST_SCALE)) / 2;
  const transform = `translate(${x + margin} ${y + margin}) scale(${GHOST_SCALE})`;
  return (
    element("rect", { x: x + 1, y: y + 1, width: TILE - 2, height: TILE - 2, class: "ghost-plate" }) +
    element("g", { transform }, drawTile(tile, 0, 0, style))
  );
}

/** The tiles, the walls, and beyond each edge that loops, a faint copy of the tiles at the opposite edge. */
export function drawBoard(
  puzzle: WangPuzzle,
  cells: readonly (ShownTile | undefined)[],
  { supposed, faded, sketch }: Overlay,
): BoardArt {
  const [walls, style] = [wallColors(puzzle), styleForScreen(puzzle.mates)];
  const [under, tiles, echoes, over]: string[][] = [[], [], [], []];
  const marks = [markSides(puzzle, sketch, style)];
  for (const cell of listCells(puzzle)) {
    const [point, tile] = [pointOf(puzzle, cell), cells[cell]];
    const [x, y] = [point.x * TILE, point.y * TILE];
    under.push(drawSocket(x, y));
    const ghost = supposed[cell];
    if (ghost) tiles.push(drawGhost(ghost, x, y, style));
    else if (tile)
      tiles.push(element("g", faded.includes(cell) ? { class: "faded" } : {}, drawTile(tile, x, y, style)));
    // A faded tile is one of the pieces that are left, unless the hint has it lie elsewhere.
    if (tile && !ghost && faded.includes(cell) && !supposed.some((other) => other?.piece === tile.piece))
      marks.push(ringSides([{ ...point, sides: tile.sides }], sketch, style, 0));
    for (const side of SIDES) {
      const [isOutside, color] = [isBorder(puzzle, cell, side), walls[4 * cell + side]];
      if (color !== undefined) over.push(drawWall(color, x, y, side, isOutside, style));
      if (!isSeam(puzzle, cell, side)) continue;
      over.push(element("path", { d: traceEdge(x, y, side), class: "seam" }));
      const [opposite, left, top] = [neighbourOf(puzzle, cell, side), x + DX[side] * TILE, y + DY[side] * TILE];
      const echo = supposed[opposite] ?? (faded.includes(opposite) ? undefined : cells[opposite]);
      echoes.push(echo ? drawTile({ sides: echo.sides }, left, top, style) : drawSocket(left, top));
    }
  }
  const rim = echoes.length > 0 ? 0.42 * TILE : walls.some((color) => color !== undefined) ? 21 : 3;
  return {
    markup: [element("g", { class: "echoes" }, ...echoes, ""), ...under, ...tiles, ...over, ...marks].join(""),
    rim,
  };
}
