import type { Frame } from "../../../core/contract/print.ts";
import { drawRulers, measureRulers } from "../../../core/grid/rulers.ts";
import { BLACK, element, label, type Picture, placePicture, stroke, WHITE } from "../../../core/picture.ts";
import { namePiece } from "../../../core/words.ts";
import { DX, DY, isBorder, isSeam, listCells, measureExtent, pointOf, SIDES } from "../geometry.ts";
import type { Mates } from "../types.ts";
import { markSides, ringSides, type WangSketch } from "./count-marks.ts";
import { type Scene, showGhosts } from "./scene.ts";
import {
  drawPiece,
  drawTile,
  drawWall,
  OUTLINE,
  type TileStyle,
  TYPE_SHARE,
  traceDiagonals,
  traceEdge,
  WALL_SHARE,
} from "./tile-picture.ts";

const SEAM_OFFSET = 3.5;
/** The tray's tiles are only looked at, so they may be this much smaller than the board's. */
export const TRAY_SHARE = 0.8;
/** The side of an inset tile, as a share of its cell. */
export const INSET_SHARE = 0.5;

/** Where the board and the tray's pieces lie in a picture. */
export interface Layout {
  readonly board: TileStyle;
  readonly tray: TileStyle;
  /** The top left of each piece of the tray. */
  readonly places: readonly (readonly [x: number, y: number])[];
  readonly boardLeft: number;
  readonly width: number;
  readonly height: number;
}

/** The smallest tile whose numbers can be read. */
export function findLeastTile(mates: Mates | undefined, { minType }: Frame): number {
  return (minType / TYPE_SHARE) * (mates?.length ? 1.14 : 1);
}

/** The room around the cells, for the border with its walls and seams. */
function measureRim({ puzzle: { loop = "none" }, hasWalls }: Scene, size: number): number {
  return OUTLINE + Math.max(hasWalls ? WALL_SHARE * size : 0, loop === "none" ? 0 : SEAM_OFFSET);
}

/** Shelf packing: the tray's pieces in rows within the frame's width, beside a board of tiles of this size or below it. */
export function layOut(scene: Scene, frame: Frame, size: number, isBeside: boolean): Layout {
  const { puzzle } = scene;
  const board = { size, frame, mates: puzzle.mates };
  const tray = { ...board, size: Math.max(findLeastTile(puzzle.mates, frame), TRAY_SHARE * size) };
  const [around, gap] = [measureRulers(frame) + 2 * measureRim(scene, size), 0.16 * tray.size];
  const [boardWidth, boardHeight] = [around + puzzle.width * size, around + puzzle.height * size];
  const left = isBeside ? boardWidth + 2 * gap : 0;
  const places: [number, number][] = [];
  let [x, y] = [left, isBeside ? 0 : boardHeight + 2 * gap];
  let [right, bottom] = [0, 0];
  for (const { tiles, count } of scene.tray) {
    const extent = measureExtent(tiles);
    const [width, height] = [extent.width, extent.height].map((side) => side * tray.size + 2 * OUTLINE);
    if (x > left && x + width > frame.width) [x, y] = [left, bottom + gap];
    places.push([x, y]);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height + (count ? 1.5 * frame.minType : 0));
    x += width + gap;
  }
  const width = Math.max(boardWidth, right);
  const shift = isBeside ? 0 : (width - right) / 2;
  return {
    board,
    tray,
    places: places.map(([x, y]) => [x + shift, y]),
    boardLeft: isBeside ? 0 : (width - boardWidth) / 2,
    width,
    height: Math.max(boardHeight, bottom),
  };
}

/** An empty cell has faint diagonals, which make a corner for each number that a solver writes. */
function drawBoard(scene: Scene, style: TileStyle, sketch?: WangSketch): string {
  const [{ puzzle }, { size, frame }] = [scene, style];
  const inset = measureRulers(frame) + measureRim(scene, size);
  const ghosts = showGhosts(puzzle, sketch);
  const ink = frame.isBlack ? BLACK : "#b3261e";
  const [under, tiles, over, marks]: string[][] = [[], [], [], []];
  for (const cell of listCells(puzzle)) {
    const [point, tile] = [pointOf(puzzle, cell), ghosts[cell] ?? scene.cells[cell]];
    const [x, y] = [inset + point.x * size, inset + point.y * size];
    const [outline, cross] = [`M${x} ${y}h${size}v${size}h${-size}z`, traceDiagonals(x, y, size)];
    const share = scene.hasInsets && !tile?.isGiven ? INSET_SHARE : 1;
    const margin = ((1 - share) * size) / 2;
    if (tile) tiles.push(drawTile(tile, x + margin, y + margin, { ...style, size: share * size }));
    if (!tile || share < 1)
      under.push(stroke(outline, "#555555", frame.minLine, { fill: WHITE }), stroke(cross, "#cccccc", frame.minLine));
    for (const side of SIDES) {
      const [isOutside, color] = [isBorder(puzzle, cell, side), scene.walls[4 * cell + side]];
      const seam = traceEdge(x + SEAM_OFFSET * DX[side], y + SEAM_OFFSET * DY[side], side, size);
      if (isSeam(puzzle, cell, side)) over.push(stroke(seam, BLACK, 1.8, { "stroke-dasharray": "4 3" }));
      else if (isOutside) tiles.push(stroke(traceEdge(x, y, side, size), BLACK, 2, { "stroke-linecap": "square" }));
      if (color !== undefined) over.push(drawWall(color, x, y, side, isOutside, style));
    }
    if (sketch?.cells.includes(cell)) marks.push(stroke(outline, ink, 3));
    if (sketch?.deadEnd?.includes(cell)) marks.push(stroke(cross, ink, 2.4, { "stroke-linecap": "round" }));
  }
  marks.push(markSides(puzzle, sketch, style, inset));
  return [...under, ...tiles, ...over, ...marks, drawRulers(puzzle.width, puzzle.height, size, inset, frame)].join("");
}

/** The board and its tray, perhaps under the sketch of a hint. */
export function drawScene(scene: Scene, layout: Layout, sketch?: WangSketch): Picture {
  const { board, tray, places, boardLeft, width, height } = layout;
  const { minType } = board.frame;
  const pieces = scene.tray.map(({ tiles, piece, count }, k) => {
    const [[x, y], picture] = [places[k], drawPiece(tiles, namePiece(piece), tray)];
    const outline = `M${x + OUTLINE} ${y + OUTLINE}H${x + picture.width - OUTLINE}V${y + picture.height - OUTLINE}H${x + OUTLINE}z`;
    return [
      placePicture({ ...picture, markup: picture.markup + ringSides(tiles, sketch, tray) }, x, y),
      sketch?.pieces?.includes(piece) ? stroke(outline, BLACK, 2 * OUTLINE) : "",
      count && label(count, x + picture.width / 2, y + picture.height + 0.7 * minType, 1.3 * minType),
    ].join("");
  });
  return {
    width,
    height,
    description: `A Wang board, ${scene.puzzle.width} wide and ${scene.puzzle.height} high.`,
    markup: element("g", { transform: `translate(${boardLeft} 0)` }, drawBoard(scene, board, sketch)) + pieces.join(""),
  };
}
