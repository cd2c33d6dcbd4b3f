import { SCREEN } from "../../../core/contract/print.ts";
import type { PictureSettings } from "../../../core/contract/settings.ts";
import { addCaption, addMargin, type Picture, sheet } from "../../../core/picture.ts";
import { type NumberingSettings, shownNumber } from "../notation/numbering.ts";
import { replay } from "../rules.ts";
import type { Color, MoraJaiPuzzle, Presses } from "../types.ts";
import { drawBox, drawPresses } from "./print.ts";

const FRAME = { ...SCREEN, width: 280, minType: 9.5, minLine: 1 };
const TILE = 68;

/** The box. Given a solution, it is drawn before each press, with a ring on the tile to press. */
export function picture(
  { tiles, goals }: MoraJaiPuzzle,
  solution: Presses | undefined,
  settings: NumberingSettings & PictureSettings,
): Picture {
  const draw = (board: readonly Color[], pressed?: number): Picture =>
    addMargin(drawBox(board, goals, TILE, FRAME, { pressed }), 4);
  if (!solution) return draw(tiles);
  if (settings.compact) return addMargin(drawPresses(solution, { ...FRAME, minType: 13 }, settings));
  const caption = (k: number): string =>
    k < solution.length ? `${k + 1}. Press ${shownNumber(solution[k], settings)}` : "Solved";
  return sheet(replay(tiles, solution).map((board, k) => addCaption(draw(board, solution[k]), caption(k))));
}
