import type { JSX } from "preact";
import { namePiece } from "../../../core/words.ts";
import { listTiles } from "../../../families/wang/geometry.ts";
import { ringSides, type WangSketch } from "../../../families/wang/render/count-marks.ts";
import { drawPiece, OUTLINE, styleForScreen, TILE } from "../../../families/wang/render/tile-picture.ts";
import type { Sides, WangPuzzle } from "../../../families/wang/types.ts";
import { Art } from "../../parts/drawing.tsx";

/** A piece that is picked up. `grip` is the index of the tile by which it is held, which lands on the chosen cell. */
export interface Hand {
  readonly piece: number;
  readonly turns: number;
  readonly grip: number;
  /** The cell that it lies on, unless it is from the tray. */
  readonly from?: number;
}

export const SIDE_NAMES = ["top", "right", "bottom", "left"];

export function describeSides(sides: readonly (Sides[number] | undefined)[], suffix = ""): string[] {
  return sides.flatMap((color, side) =>
    color === undefined ? [] : `${SIDE_NAMES[side]}${suffix} ${color === "*" ? "any" : color}`,
  );
}

export function PieceArt({
  puzzle,
  piece,
  turns,
  grip,
  sketch,
}: {
  puzzle: WangPuzzle;
  piece: number;
  turns: number;
  grip?: number;
  sketch?: WangSketch;
}): JSX.Element {
  const tiles = listTiles(puzzle.pieces[piece], turns);
  const style = styleForScreen(puzzle.mates);
  const { width, height, markup } = drawPiece(tiles, namePiece(piece), style);
  const held =
    grip !== undefined && tiles.length > 1
      ? `<circle class="grip" r="13" cx="${OUTLINE + (tiles[grip].x + 0.5) * TILE}" cy="${OUTLINE + (tiles[grip].y + 0.5) * TILE}"/>`
      : "";
  return (
    <Art
      markup={markup + ringSides(tiles, sketch, style) + held}
      box={[0, 0, width, height]}
      width={`calc(var(--piece) * ${Math.floor(width / TILE)})`}
    />
  );
}

/** In the top layer, no ancestor's transform can displace an element, and no ancestor's overflow can clip it. */
function raiseToTopLayer(element: HTMLElement | null): void {
  element?.showPopover();
}

export function Dragged({ puzzle, load, x, y }: { puzzle: WangPuzzle; load: Hand; x: number; y: number }): JSX.Element {
  const tile = listTiles(puzzle.pieces[load.piece], load.turns)[load.grip];
  const at = (pointer: number, offset: number): string => `calc(${pointer}px - var(--piece) * ${offset + 0.5})`;
  return (
    <div class="dragged" popover="manual" ref={raiseToTopLayer} style={{ left: at(x, tile.x), top: at(y, tile.y) }}>
      <PieceArt puzzle={puzzle} piece={load.piece} turns={load.turns} />
    </div>
  );
}
