import type { PictureSettings } from "../../../core/contract/settings.ts";
import { addCaption, element, INK, label, type Picture, sheet } from "../../../core/picture.ts";
import { spellColors } from "../notation/letters.ts";
import { type NumberingSettings, shownNumber } from "../notation/numbering.ts";
import { PLACES, replay } from "../rules.ts";
import type { Color, MoraJaiPuzzle, Presses } from "../types.ts";
import { SWATCHES } from "./swatches.ts";

const TILE = 64;
const GAP = 6;
const MARGIN = 46;
const SIDE = 2 * MARGIN + 3 * TILE + 2 * GAP;
const GOAL_RADIUS = 23;

/** Every colour is shown by its letter and its name too, so that the picture reads in black and white. */
function drawLetter(color: Color, x: number, y: number, size: number): string {
  const [fill] = SWATCHES[color];
  const letter = color === "gray" ? "•" : spellColors([color]);
  const name = label(color, x, y + size * 0.56, Math.max(8.5, size * 0.42), { fill });
  return label(letter, x, y - size * 0.24, size, { fill, "font-weight": "bold" }) + name;
}

function drawTile(color: Color, place: number, marked: boolean): string {
  const [x, y] = [place % 3, Math.floor(place / 3)].map((k) => MARGIN + k * (TILE + GAP));
  const square = { x, y, width: TILE, height: TILE, rx: 7, fill: SWATCHES[color][1], stroke: INK, "stroke-width": 1.2 };
  const ring = { cx: x + TILE / 2, cy: y + TILE / 2, r: TILE / 2 - 3.5, fill: "none", "stroke-width": 3 };
  const mark = marked ? element("circle", { ...ring, stroke: SWATCHES[color][0] }) : "";
  return element("rect", square) + mark + drawLetter(color, x + TILE / 2, y + TILE / 2, 26);
}

function drawGoal(color: Color, k: number): string {
  const [near, far] = [GOAL_RADIUS + 4, SIDE - GOAL_RADIUS - 4];
  const [cx, cy] = [k === 1 || k === 2 ? far : near, k > 1 ? far : near];
  const disc = { cx, cy, r: GOAL_RADIUS, fill: SWATCHES[color][1], stroke: INK, "stroke-width": 1.2 };
  return element("circle", disc) + drawLetter(color, cx, cy, 17);
}

function drawBox(tiles: readonly Color[], goals: readonly Color[], marked?: number): Picture {
  const inset = GOAL_RADIUS + 4;
  const frame = { x: inset, y: inset, width: SIDE - 2 * inset, height: SIDE - 2 * inset, fill: "#f3eee4", stroke: INK };
  const drawn = tiles.map((color, place) => drawTile(color, place, place + 1 === marked));
  return {
    width: SIDE,
    height: SIDE,
    description: `A Mora Jai box. Tiles, row by row: ${tiles.join(", ")}. Goals, clockwise from the top left: ${goals.join(", ")}.`,
    markup: [element("rect", frame), ...drawn, ...goals.map(drawGoal)].join(""),
  };
}

const PRESSES_A_LINE = 10;

/** The presses as numbers, under a key to the tiles' numbers. */
function drawPresses(solution: Presses, settings: NumberingSettings): Picture {
  const cell = 34;
  const key = PLACES.map((place) => {
    const [x, y] = [(SIDE - 3 * cell) / 2 + (place % 3) * cell, 10 + Math.floor(place / 3) * cell];
    return (
      element("rect", { x, y, width: cell, height: cell, fill: "none", stroke: INK }) +
      label(`${shownNumber(place + 1, settings)}`, x + cell / 2, y + cell / 2, 14)
    );
  });
  const numbers = solution.map((tile) => shownNumber(tile, settings));
  const presses = numbers.map((number, k) => {
    const column = k % PRESSES_A_LINE;
    return label(
      `${number}`,
      28 + 25 * column + (column >= 5 ? 15 : 0),
      145 + 32 * Math.floor(k / PRESSES_A_LINE),
      22,
      { "font-weight": "bold" },
    );
  });
  const height = Math.max(SIDE, 145 + 32 * Math.ceil(solution.length / PRESSES_A_LINE));
  return { width: SIDE, height, description: `Press ${numbers.join(" ")}.`, markup: [...key, ...presses].join("") };
}

/** The box. Given a solution, it is drawn before each press, with a ring on the tile to press. */
export function picture(
  { tiles, goals }: MoraJaiPuzzle,
  solution: Presses | undefined,
  settings: NumberingSettings & PictureSettings,
): Picture {
  if (!solution) return drawBox(tiles, goals);
  if (settings.compact) return drawPresses(solution, settings);
  const caption = (k: number): string =>
    k < solution.length ? `${k + 1}. Press ${shownNumber(solution[k], settings)}` : "Solved";
  return sheet(replay(tiles, solution).map((board, k) => addCaption(drawBox(board, goals, solution[k]), caption(k))));
}
