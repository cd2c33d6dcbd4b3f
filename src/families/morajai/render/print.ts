import type { Frame, PrintView } from "../../../core/contract/print.ts";
import type { Sketch } from "../../../core/contract/sketch.ts";
import { element, label, type Picture, placePicture } from "../../../core/picture.ts";
import { spellColors } from "../notation/letters.ts";
import { PLACES, press } from "../rules.ts";
import type { Color, MoraJaiMove, MoraJaiPuzzle, MoraJaiState, Presses } from "../types.ts";
import { SWATCHES } from "./swatches.ts";

const BLACK = "#000000";
const BOLD = { "font-weight": "bold" };
/** A box with its goals is this many tiles wide. */
const BOX_TILES = 4.4;
/** Beside blank boards, it is this many of them wide. */
const BOX_BLANKS = 3;
const MAX_BLANKS_NEEDED = 9;
/** In points. */
const MAX_TILE = 62;
const GAP = 10;

/** In black ink the seven hues are left white, and their letters and names tell them apart. */
function chooseSwatch(color: Color, { isBlack }: Frame): readonly [ink: string, fill: string] {
  if (!isBlack || color === "black" || color === "white") return SWATCHES[color];
  return [BLACK, color === "gray" ? "#d2d2d2" : "#ffffff"];
}

/** A colour's letter, and its name too where there is room. Gray does nothing, so it has a dot for a letter. */
function writeColor(color: Color, x: number, y: number, room: number, frame: Frame): string {
  const [fill] = chooseSwatch(color, frame);
  const [letter, name] = [color === "gray" ? "•" : frame.say(spellColors([color])), frame.say(color)];
  const small = Math.max(frame.minType, 0.19 * room);
  if (room < small * Math.max(4.4, 0.62 * name.length))
    return label(letter, x, y, Math.max(frame.minType, 0.58 * room), { fill, ...BOLD });
  return (
    label(letter, x, y - 0.12 * room, 0.44 * room, { fill, ...BOLD }) + label(name, x, y + 0.23 * room, small, { fill })
  );
}

/** The nine tiles from the origin. `marked` tiles have a heavy outline, and the `pressed` one a ring. */
function drawTiles(
  tiles: readonly Color[],
  size: number,
  frame: Frame,
  marked: readonly number[] = [],
  pressed?: number,
): Picture {
  const drawn = tiles.map((color, place) => {
    const [x, y, side] = [((place % 3) + 0.5) * size, (Math.floor(place / 3) + 0.5) * size, 0.92 * size];
    const [ink, fill] = chooseSwatch(color, frame);
    const pen = { stroke: BLACK, "stroke-width": marked.includes(place) ? 2.2 : frame.minLine };
    const isPressed = place === pressed;
    return [
      element("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: size / 10, fill, ...pen }),
      isPressed
        ? element("circle", { cx: x, cy: y, r: 0.39 * size, fill: "none", stroke: ink, "stroke-width": 1.4 })
        : "",
      writeColor(color, x, y, isPressed ? 0.85 * side : side, frame),
    ].join("");
  });
  return { width: 3 * size, height: 3 * size, description: `Tiles: ${tiles.join(", ")}.`, markup: drawn.join("") };
}

function drawBox(tiles: Picture, goals: readonly Color[], frame: Frame): Picture {
  const size = tiles.width / 3;
  const [side, radius] = [BOX_TILES * size, 0.39 * size];
  const inset = radius + 0.5;
  const discs = goals.map((color, k) => {
    const [cx, cy] = [k === 1 || k === 2 ? side - inset : inset, k > 1 ? side - inset : inset];
    const disc = { cx, cy, r: radius, fill: chooseSwatch(color, frame)[1], stroke: BLACK, "stroke-width": 1 };
    return element("circle", disc) + writeColor(color, cx, cy, 1.75 * radius, frame);
  });
  const lid = { x: inset, y: inset, width: side - 2 * inset, height: side - 2 * inset, fill: "#ffffff" };
  const margin = (side - tiles.width) / 2;
  return {
    width: side,
    height: side,
    description: `A Mora Jai box. ${tiles.description} Goals: ${goals.join(", ")}.`,
    markup: [
      element("rect", { ...lid, stroke: BLACK, "stroke-width": 1.5 }),
      placePicture(tiles, margin, margin),
      ...discs,
    ].join(""),
  };
}

function fitTile({ width, height, minType }: Frame): number {
  return Math.max(2.2 * minType, Math.min(MAX_TILE, Math.min(width, height) / BOX_TILES));
}

/** An empty board to copy the tiles into after a press. Each square shows its tile's number. */
function drawBlank(size: number, frame: Frame): Picture {
  const squares = PLACES.map((place) => {
    const [x, y] = [0.5 + (place % 3) * size, 0.5 + Math.floor(place / 3) * size];
    const pen = { fill: "none", stroke: "#888888", "stroke-width": frame.minLine };
    return (
      element("rect", { x, y, width: size, height: size, ...pen }) +
      label(`${place + 1}`, x + 0.55 * frame.minType, y + 0.7 * frame.minType, frame.minType, { fill: "#888888" })
    );
  });
  return { width: 3 * size + 1, height: 3 * size + 1, description: "An empty board.", markup: squares.join("") };
}

/** The box, with blank boards in all the room around it. It asks for enough room to have one for each press. */
function drawPuzzle({ tiles, goals, solution = [] }: MoraJaiPuzzle, frame: Frame): Picture {
  const drawAt = (size: number): Picture => drawBox(drawTiles(tiles, size, frame), goals, frame);
  const leastPitch = 2.2 * frame.minCell + GAP;
  const across = Math.floor((frame.width + GAP) / leastPitch);
  if (frame.minCell < 2 * frame.minType || across < BOX_BLANKS) return drawAt(fitTile(frame));
  const wanted = BOX_BLANKS ** 2 + Math.min(solution.length, MAX_BLANKS_NEEDED);
  const down = Math.max(BOX_BLANKS, Math.ceil(wanted / across), Math.floor((frame.height + GAP) / leastPitch));
  const [pitchX, pitchY] = [(frame.width + GAP) / across, Math.max(leastPitch, (frame.height + GAP) / down)];
  const pitch = Math.min(pitchX, pitchY);
  const blank = drawBlank((pitch - GAP - 1) / 3, frame);
  const blanks = Array.from({ length: across * down }, (_, k) => [k % across, Math.floor(k / across)])
    .filter(([x, y]) => x >= BOX_BLANKS || y >= BOX_BLANKS)
    .map(([x, y]) => placePicture(blank, x * pitchX, y * pitchY));
  const box = drawAt((BOX_BLANKS * pitch - GAP) / BOX_TILES);
  const [width, height] = [(across - 1) * pitchX, (down - 1) * pitchY].map((start) => start + pitch - GAP);
  return { ...box, width, height, markup: box.markup + blanks.join("") };
}

/** The presses in order, each as a small board with its tile filled in and numbered. */
function drawAnswer(_: MoraJaiPuzzle, solution: Presses, frame: Frame): Picture {
  const [size, gap] = [1.35 * frame.minType, 0.7 * frame.minType];
  const pitch = 3 * size + gap;
  const across = Math.min(solution.length, Math.max(3, Math.floor((frame.width + gap - 1) / pitch)));
  const boards = solution.map((tile, k) => {
    const [left, top] = [0.5 + (k % across) * pitch, 0.5 + Math.floor(k / across) * pitch];
    const [x, y] = [left + ((tile - 1) % 3) * size, top + Math.floor((tile - 1) / 3) * size];
    const pen = { fill: "none", stroke: "#777777", "stroke-width": frame.minLine };
    const lines = [1, 2].map((n) => `M${left + n * size} ${top}v${3 * size}M${left} ${top + n * size}h${3 * size}`);
    return [
      element("path", { d: lines.join(""), ...pen, stroke: "#c4c4c4" }),
      element("rect", { x: left, y: top, width: 3 * size, height: 3 * size, ...pen }),
      element("rect", { x, y, width: size, height: size, fill: BLACK }),
      label(`${tile}`, x + size / 2, y + size / 2, 1.15 * frame.minType, { fill: "#ffffff", ...BOLD }),
    ].join("");
  });
  return {
    width: across * pitch - gap + 1,
    height: Math.ceil(solution.length / across) * pitch - gap + 1,
    description: `Press ${solution.join(" ")}.`,
    markup: boards.join(""),
  };
}

function drawStep(
  { goals }: MoraJaiPuzzle,
  { tiles }: MoraJaiState,
  sketch: Sketch<MoraJaiMove>,
  frame: Frame,
): Picture {
  const [pressed] = (sketch.ghosts ?? []).flatMap((move) => ("tile" in move ? move.tile - 1 : []));
  const marked = pressed === undefined ? sketch.cells : [];
  return drawBox(drawTiles(tiles, fitTile(frame), frame, marked, pressed), goals, frame);
}

/** The tiles before and after one press, with an arrow between them. */
export function drawPress(tiles: readonly Color[], tile: number, frame: Frame): Picture {
  const size = Math.max(1.9 * frame.minType, Math.min(frame.width / 7, frame.height / 3));
  const after = press(tiles, tile);
  const arrow = `M${3.25 * size} ${1.25 * size}l${size / 2} ${size / 4}l${-size / 2} ${size / 4}z`;
  return {
    width: 7 * size,
    height: 3 * size,
    description: `A press of tile ${tile}.`,
    markup:
      drawTiles(tiles, size, frame, [], tile - 1).markup +
      element("path", { d: arrow, fill: BLACK }) +
      placePicture(drawTiles(after, size, frame), 4 * size, 0),
  };
}

export const print: PrintView<MoraJaiPuzzle, Presses> = {
  puzzle: drawPuzzle,
  answer: drawAnswer,
  step: drawStep,
  notes: ({ solution }) => (solution ? [`Fewest presses: ${solution.length}.`] : []),
};
