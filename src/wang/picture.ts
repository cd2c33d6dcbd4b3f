import { element, INK, label, type Picture } from "../core/picture.ts";
import { cellsOf, DX, DY, extentOf, isBorder, isSeam, jointsOf, pointOf, SIDES } from "./geometry.ts";
import { badgeOf, type Scene, sceneOf } from "./scene.ts";
import { drawTile, edgePath, paperOf, symbolOf, TILE } from "./tile-picture.ts";
import type { Placements, WangPuzzle } from "./types.ts";

const MARGIN = 38;
const GAP = 14;
const LINE = 18;
const NARROWEST = 5 * (TILE + GAP) - GAP;
const FAINT = "#66646b";

function drawBadge(text: string, x: number, y: number, isDark = false): string {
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
function drawWall(color: number, x: number, y: number, side: number, isOutside: boolean): string {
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
    fill: paperOf(color),
    stroke: INK,
    "stroke-width": 2.2,
  };
  return (
    element("rect", bar) +
    (isOutside ? symbolOf(color, middleX, middleY) : label(`${color}`, middleX, middleY, 9, { "font-weight": "bold" }))
  );
}

function drawBoard(puzzle: WangPuzzle, { cells, walls }: Scene): string {
  const [grid, tiles, over]: string[][] = [[], [], []];
  for (const cell of cellsOf(puzzle)) {
    const point = pointOf(puzzle, cell);
    const [x, y, tile] = [MARGIN + point.x * TILE, MARGIN + point.y * TILE, cells[cell]];
    grid.push(element("rect", { x, y, width: TILE, height: TILE, fill: "#f6f4ef", stroke: "#a9a7ad" }));
    if (tile)
      tiles.push(
        drawTile(tile.sides, x, y, tile.joined),
        drawBadge(badgeOf(tile), x + TILE / 2, y + TILE / 2, tile.isGiven),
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
      if (color !== undefined && (isOutside || side % 3 === 0)) over.push(drawWall(color, x, y, side, isOutside));
    }
  }
  return [...grid, ...tiles, ...over].join("");
}

/** Rows of pieces from `top` down. Returns the markup and where it ends. */
function drawTray({ tray }: Scene, top: number, room: number): [markup: string, bottom: number] {
  const drawn: string[] = [];
  let [x, y, bottom] = [MARGIN, top, top];
  for (const { tiles, piece, count } of tray) {
    const { width, height } = extentOf(tiles);
    if (x > MARGIN && x + width * TILE > MARGIN + room) [x, y] = [MARGIN, bottom];
    const joints = jointsOf(tiles);
    for (const [k, tile] of tiles.entries()) {
      const [left, upper] = [x + tile.x * TILE, y + tile.y * TILE];
      drawn.push(
        drawTile(tile.sides, left, upper, joints[k]),
        drawBadge(`${piece}`, left + TILE / 2, upper + TILE / 2),
      );
    }
    if (count !== "×1") drawn.push(label(count, x + (width * TILE) / 2, y + height * TILE + 9, 11));
    bottom = Math.max(bottom, y + height * TILE + (count === "×1" ? GAP : GAP + 8));
    x += width * TILE + GAP;
  }
  return [drawn.join(""), bottom];
}

export function picture(puzzle: WangPuzzle, solution: Placements | undefined): Picture {
  const scene = sceneOf(puzzle, solution);
  const widths = scene.tray.map(({ tiles }) => extentOf(tiles).width * TILE);
  const squarish = Math.sqrt(widths.length) * (TILE + GAP);
  const room = Math.max(puzzle.width * TILE, ...(solution ? [] : [NARROWEST, squarish, ...widths]));
  const below = 2 * MARGIN + puzzle.height * TILE;
  const legend = scene.legend.map((text, k) => label(text, MARGIN, below + k * LINE, 12, { "text-anchor": "start" }));
  const [tray, bottom] = drawTray(scene, below + legend.length * LINE, room);
  return {
    width: Math.ceil(room) + 2 * MARGIN,
    height: bottom,
    description:
      `A Wang ${solution ? "solution" : "puzzle"}, ${puzzle.width} wide and ${puzzle.height} high. ${scene.legend.join(" ")}`.trimEnd(),
    markup: drawBoard(puzzle, scene) + legend.join("") + tray,
  };
}
