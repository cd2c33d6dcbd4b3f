import { addCaption, element, INK, type Picture, stroke } from "../../../core/picture.ts";
import { DX, DY, modulo, SIDES } from "../geometry.ts";
import { drawTile, styleForScreen, TILE, traceEdge } from "../render/tile-picture.ts";
import type { Mates, Sides } from "../types.ts";
import { type Period, patchCell } from "./periods.ts";
import { polyominoCells, polyominoFor } from "./polyomino.ts";

const MARGIN = 8;
const NARROWEST = 7;

/** One patch in full colour, among its paler copies. */
export function periodPicture(protoset: readonly Sides[], { signature, tiles }: Period, mates?: Mates): Picture {
  const [w, H, q] = signature;
  const polyomino = polyominoFor(signature);
  const patch = polyomino ? polyominoCells(polyomino) : tiles.map((_, cell) => [cell % w, Math.floor(cell / w)]);
  const own = new Map(patch.map(([x, y]) => [patchCell(signature, x, y), [x, y]]));
  const copyAt = (x: number, y: number): string => {
    const [ownX, ownY] = own.get(patchCell(signature, x, y)) ?? [0, 0];
    return `${x - ownX},${y - ownY}`;
  };
  const [left, top] = [Math.max(Math.min(w, 4), Math.ceil((NARROWEST - w) / 2)), Math.max(2, Math.min(H, 4))];
  const [across, down] = [w + 2 * left + (polyomino ? 1 : 0), H + 2 * top];
  const [drawn, outlines, ownOutline]: string[][] = [[], [], []];
  for (let cell = 0; cell < across * down; cell++) {
    const [column, row] = [modulo(cell, across), Math.floor(cell / across)];
    const [x, y, atX, atY] = [column - left, row - top, MARGIN + column * TILE, MARGIN + row * TILE];
    const isOwn = copyAt(x, y) === "0,0";
    drawn.push(
      element(
        "g",
        isOwn ? {} : { opacity: 0.45 },
        drawTile({ sides: protoset[tiles[patchCell(signature, x, y)]] }, atX, atY, styleForScreen(mates)),
      ),
    );
    for (const side of SIDES)
      if (copyAt(x + DX[side], y + DY[side]) !== copyAt(x, y))
        (isOwn ? ownOutline : outlines).push(traceEdge(atX, atY, side));
  }
  const line = (paths: readonly string[], width: number): string =>
    stroke(paths.join(""), INK, width, { "stroke-linecap": "square" });
  return addCaption(
    {
      width: across * TILE + 2 * MARGIN,
      height: down * TILE + 2 * MARGIN,
      description: `A patch of ${w * H} Wang tiles among its copies.`,
      markup: [...drawn, line(outlines, 2), line(ownOutline, 5)].join(""),
    },
    `Signature (${w}, ${H}, ${q}): it repeats by (${w}, 0) and (${q}, ${H})`,
  );
}
