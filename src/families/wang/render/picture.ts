import { SCREEN } from "../../../core/contract/print.ts";
import type { PictureSettings } from "../../../core/contract/settings.ts";
import { addMargin, label, type Picture, placePicture } from "../../../core/picture.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { drawScene, layOut } from "./board-picture.ts";
import { makeScene, writeLegend } from "./scene.ts";
import { TILE } from "./tile-picture.ts";

const LINE = 18;
/** Room for the longest line of a legend. */
const NARROWEST = 390;

/** The board, its tray and its rules. With `wide`, the tray lies beside the board and not below it. */
export function picture(puzzle: WangPuzzle, solution: Placements | undefined, { wide }: PictureSettings = {}): Picture {
  const scene = makeScene(puzzle, solution);
  const legend = solution ? [] : writeLegend(scene, "with a black label");
  const [board, tray] = [(puzzle.width + 1.5) * TILE, (Math.sqrt(scene.tray.length) + 1) * 1.1 * TILE];
  const room = Math.max(NARROWEST, ...(wide ? [board + tray] : [board, tray]));
  const drawn = drawScene(scene, layOut(scene, { ...SCREEN, width: room }, TILE, Boolean(wide)));
  const width = solution ? drawn.width : Math.max(NARROWEST, drawn.width);
  const lines = legend.map((text, k) => label(text, width / 2, drawn.height + (k + 1.2) * LINE, 12));
  const title = `A Wang ${solution ? "solution" : "puzzle"}, ${puzzle.width} wide and ${puzzle.height} high.`;
  return addMargin({
    width,
    height: drawn.height + (solution ? 0 : (legend.length + 0.5) * LINE),
    description: [title, ...legend].join(" "),
    markup: placePicture(drawn, (width - drawn.width) / 2, 0) + lines.join(""),
  });
}
