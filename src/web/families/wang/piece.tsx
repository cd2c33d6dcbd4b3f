import type { JSX } from "preact";
import { SIDE_NAMES } from "../../../families/wang/explain/phrases.ts";
import { findJoints, listTiles, measureExtent, SIDE_LETTERS } from "../../../families/wang/geometry.ts";
import { TILE } from "../../../families/wang/render/tile-picture.ts";
import type { Mates, Side, Sides, WangPuzzle } from "../../../families/wang/types.ts";
import { Art } from "../../parts/art.tsx";
import { drawFace, dressColor, type Face, writeColor } from "./art.ts";

/** A piece that is picked up. `grip` is the index of the tile by which it is held, which lands on the chosen cell. */
export interface Hand {
  readonly piece: number;
  readonly turns: number;
  readonly grip: number;
  /** The cell that it lies on, unless it is from the tray. */
  readonly from?: number;
}

export function describeSides(sides: readonly (Sides[number] | undefined)[], suffix = ""): string[] {
  return sides.flatMap((color, side) =>
    color === undefined ? [] : `${SIDE_NAMES[side]}${suffix} ${color === "*" ? "any" : color}`,
  );
}

/** A colour's number on its paint, for a line of text. */
export function ColorChip({ color, mates }: { color: Side; mates?: Mates }): JSX.Element {
  const dress = dressColor(color, mates);
  return (
    <span class={`side-chip ${dress.class}`} style={dress.style}>
      {writeColor(color)}
    </span>
  );
}

interface TileProps {
  readonly face: Face;
  readonly mates?: Mates;
  readonly class?: string;
  readonly style?: Record<string, string>;
}

/** One tile. It fills the square that it is put in. */
export function TileArt({ face, mates, class: kind = "", style }: TileProps): JSX.Element {
  const joints = SIDE_LETTERS.filter((_, side) => (face.joined ?? 0) & (1 << side));
  return (
    <span class={`wang-tile ${kind}`} style={style} data-joined={joints.join(" ") || undefined}>
      <Art markup={drawFace(face, mates)} box={[0, 0, TILE, TILE]} />
    </span>
  );
}

interface PieceProps extends Pick<Face, "name" | "counted"> {
  readonly puzzle: WangPuzzle;
  readonly piece: number;
  readonly turns: number;
  /** The tile to mark as the one by which it is held. */
  readonly grip?: number;
}

/** A piece alone, with tiles as wide as `--piece`. */
export function PieceArt({ puzzle, piece, turns, grip, name, counted }: PieceProps): JSX.Element {
  const tiles = listTiles(puzzle.pieces[piece], turns);
  const [{ width, height }, joints] = [measureExtent(tiles), findJoints(tiles)];
  return (
    <span class="wang-piece" style={{ "--across": width, "--down": height }}>
      {tiles.map(({ x, y, sides }, k) => (
        <TileArt
          key={k}
          face={{ sides, joined: joints[k], name, counted }}
          mates={puzzle.mates}
          class={k === grip && tiles.length > 1 ? "grip" : ""}
          style={{ gridArea: `${y + 1} / ${x + 1}` }}
        />
      ))}
    </span>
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
