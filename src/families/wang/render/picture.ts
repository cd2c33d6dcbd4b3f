import type { PictureSettings } from "../../../core/contract/settings.ts";
import { element, INK, label, type Picture, placePicture } from "../../../core/picture.ts";
import { DX, DY, isBorder, isSeam, listCells, pointOf, SIDES } from "../geometry.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { piecePicture } from "./cutouts.ts";
import { makeScene, type Scene, writeBadge } from "./scene.ts";
import { drawBadge, drawTile, drawWall, edgePath, TILE } from "./tile-picture.ts";

const MARGIN = 38;
const GAP = 14;
const LINE = 18;
const NARROWEST = 5 * (TILE + GAP) - GAP;
const FAINT = "#66646b";

function drawBoard(puzzle: WangPuzzle, { cells, walls }: Scene): string {
  const [grid, tiles, over]: string[][] = [[], [], []];
  for (const cell of listCells(puzzle)) {
    const point = pointOf(puzzle, cell);
    const [x, y, tile] = [MARGIN + point.x * TILE, MARGIN + point.y * TILE, cells[cell]];
    grid.push(element("rect", { x, y, width: TILE, height: TILE, fill: "#f6f4ef", stroke: "#a9a7ad" }));
    if (tile)
      tiles.push(
        drawTile(tile.sides, x, y, tile.joined, puzzle.mates),
        drawBadge(writeBadge(tile), x + TILE / 2, y + TILE / 2, tile.isGiven),
      );
    if (point.y === 0) grid.push(label(`${point.x}`, x + TILE / 2, 10, 10, { fill: FAINT }));
    if (point.x === 0) grid.push(label(`${point.y}`, 10, y + TILE / 2, 10, { fill: FAINT }));
    for (const side of SIDES) {
      const isOutside = isBorder(puzzle, cell, side);
      const pen = { fill: "none", stroke: INK, "stroke-width": 2.5 };
      if (isSeam(puzzle, cell, side))
        over.push(
          element("path", { d: edgePath(x + 5 * DX[side], y + 5 * DY[side], side), ...pen, "stroke-dasharray": "6 6" }),
        );
      else if (isOutside) grid.push(element("path", { d: edgePath(x, y, side), ...pen, "stroke-linecap": "square" }));
      const color = walls[4 * cell + side];
      if (color !== undefined && (isOutside || side % 3 === 0))
        over.push(drawWall(color, x, y, side, isOutside, puzzle.mates));
    }
  }
  return [...grid, ...tiles, ...over].join("");
}

/** Rows of pieces from `top` down. Returns the markup and where it ends. */
function drawTray(
  tray: readonly (Picture & { count: string })[],
  top: number,
  room: number,
): [markup: string, bottom: number] {
  const drawn: string[] = [];
  let [x, y, bottom] = [MARGIN, top, top];
  for (const piece of tray) {
    const { width, height, count } = piece;
    if (x > MARGIN && x + width > MARGIN + room) [x, y] = [MARGIN, bottom];
    drawn.push(placePicture(piece, x, y));
    if (count !== "×1") drawn.push(label(count, x + width / 2, y + height + 9, 11));
    bottom = Math.max(bottom, y + height + (count === "×1" ? GAP : GAP + 8));
    x += width + GAP;
  }
  return [drawn.join(""), bottom];
}

/** With `settings.wide`, the tray lies beside the board and not below it. */
export function picture(puzzle: WangPuzzle, solution: Placements | undefined, { wide }: PictureSettings = {}): Picture {
  const scene = makeScene(puzzle, solution);
  const pieces = scene.tray.map(({ piece, count }) => ({
    ...piecePicture(puzzle.pieces[piece], piece, 0, puzzle.mates),
    count,
  }));
  const widths = pieces.map(({ width }) => width);
  const squarish = Math.sqrt(widths.length) * (TILE + GAP);
  const isBeside = Boolean(wide) && pieces.length > 0;
  const left = isBeside ? puzzle.width * TILE + MARGIN : 0;
  const room = isBeside
    ? Math.max(NARROWEST - left, squarish + GAP, ...widths)
    : Math.max(puzzle.width * TILE, ...(solution ? [] : [NARROWEST, squarish, ...widths]));
  const [underBoard, legendHeight] = [2 * MARGIN + puzzle.height * TILE, scene.legend.length * LINE];
  const [tray, underTray] = drawTray(pieces, isBeside ? MARGIN : underBoard + legendHeight, room);
  const legendTop = isBeside ? Math.max(underBoard, underTray + GAP) : underBoard;
  const legend = scene.legend.map((text, k) =>
    label(text, MARGIN, legendTop + k * LINE, 12, { "text-anchor": "start" }),
  );
  return {
    width: Math.ceil(left + room) + 2 * MARGIN,
    height: Math.max(underTray, legendTop + legendHeight),
    description:
      `A Wang ${solution ? "solution" : "puzzle"}, ${puzzle.width} wide and ${puzzle.height} high. ${scene.legend.join(" ")}`.trimEnd(),
    markup: drawBoard(puzzle, scene) + legend.join("") + element("g", { transform: `translate(${left} 0)` }, tray),
  };
}
