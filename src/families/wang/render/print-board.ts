import type { Sketch } from "../../../core/contract/sketch.ts";
import { drawCoordinates, measureCoordinates, spellIndex } from "../../../core/grid/coordinates.ts";
import { element, type Picture } from "../../../core/picture.ts";
import { DX, DY, isBorder, isSeam, layPiece, listCells, pointOf, SIDES } from "../geometry.ts";
import type { WangMove } from "../play.ts";
import type { WangPuzzle } from "../types.ts";
import { drawLetter, drawTile, drawWall, type TileStyle, traceEdge, WALL_SHARE } from "./print-tile.ts";
import type { Scene } from "./scene.ts";

const SEAM_OFFSET = 3.5;

/** In print, pieces have letters, since their sides already have numbers. */
export function spellPiece(piece: number): string {
  return spellIndex(piece).toUpperCase();
}

/** The room around the cells, for the border with its walls and seams. */
function measureRim({ loop = "none" }: WangPuzzle, { walls }: Scene, size: number): number {
  const hasWalls = walls.some((color) => color !== undefined);
  return 1.5 + Math.max(hasWalls ? WALL_SHARE * size : 0, loop === "none" ? 0 : SEAM_OFFSET);
}

export function measureBoard(puzzle: WangPuzzle, scene: Scene, { size, frame }: TileStyle): [number, number] {
  const around = measureCoordinates(frame) + 2 * measureRim(puzzle, scene, size);
  return [around + puzzle.width * size, around + puzzle.height * size];
}

/** An empty cell has faint diagonals, which make a corner for each number that the reader writes. */
export function drawBoard(puzzle: WangPuzzle, scene: Scene, style: TileStyle, sketch?: Sketch<WangMove>): Picture {
  const { size, frame } = style;
  const inset = measureCoordinates(frame) + measureRim(puzzle, scene, size);
  const locate = (cell: number): [number, number] => [
    inset + pointOf(puzzle, cell).x * size,
    inset + pointOf(puzzle, cell).y * size,
  ];
  const stroke = (d: string, color: string, width: number, more = {}): string =>
    element("path", { d, fill: "none", stroke: color, "stroke-width": width, ...more });
  const outline = (cell: number): string => `M${locate(cell).join(" ")}h${size}v${size}h${-size}z`;
  const cross = (cell: number): string => `M${locate(cell).join(" ")}l${size} ${size}m0 ${-size}l${-size} ${size}`;
  const [under, tiles, over]: string[][] = [[], [], []];
  for (const cell of listCells(puzzle)) {
    const [[x, y], tile] = [locate(cell), scene.cells[cell]];
    const letter = tile && (puzzle.mode === "rotation-only" ? (tile.link ?? "") : spellPiece(tile.piece));
    if (tile)
      tiles.push(drawTile(tile.sides, x, y, tile.joined, style), drawLetter(letter ?? "", x, y, tile.isGiven, style));
    else
      under.push(
        element("path", { d: outline(cell), fill: "#ffffff" }),
        stroke(cross(cell), "#cccccc", frame.minLine),
        stroke(outline(cell), "#555555", frame.minLine),
      );
    for (const side of SIDES) {
      const isOutside = isBorder(puzzle, cell, side);
      const seam = traceEdge(x + SEAM_OFFSET * DX[side], y + SEAM_OFFSET * DY[side], side, size);
      if (isSeam(puzzle, cell, side)) over.push(stroke(seam, "#000000", 1.8, { "stroke-dasharray": "4 3" }));
      else if (isOutside) tiles.push(stroke(traceEdge(x, y, side, size), "#000000", 2, { "stroke-linecap": "square" }));
      const color = scene.walls[4 * cell + side];
      // An inner wall belongs to two cells, and is drawn from its north or west side only.
      if (color !== undefined && (isOutside || side % 3 === 0))
        over.push(drawWall(color, x, y, side, isOutside, style));
    }
  }
  const ghosts = (sketch?.ghosts ?? []).flatMap((move) => ("place" in move ? move.place : []));
  for (const ghost of ghosts)
    for (const { cell, sides, joined } of layPiece(puzzle, ghost))
      tiles.push(
        drawTile(sides, ...locate(cell), joined, style),
        drawLetter(spellPiece(ghost.piece), ...locate(cell), false, style),
      );
  const ink = frame.isBlack ? "#000000" : "#b3261e";
  over.push(
    ...(sketch?.cells ?? []).map((cell) => stroke(outline(cell), ink, 3)),
    ...(sketch?.deadEnd ?? []).map((cell) => stroke(cross(cell), ink, 2.4, { "stroke-linecap": "round" })),
  );
  const [width, height] = measureBoard(puzzle, scene, style);
  return {
    width,
    height,
    description: `A Wang board, ${puzzle.width} wide and ${puzzle.height} high.`,
    markup: [...under, ...tiles, ...over, drawCoordinates(puzzle.width, puzzle.height, size, inset, frame)].join(""),
  };
}
