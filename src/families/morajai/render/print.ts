import { type Frame, hasWritingRoom, type PrintView } from "../../../core/contract/print.ts";
import type { Sketch } from "../../../core/contract/sketch.ts";
import { BLACK, element, label, type Picture, placePicture, stroke, WHITE } from "../../../core/picture.ts";
import { spellColors } from "../notation/letters.ts";
import { type NumberingSettings, shownNumber } from "../notation/numbering.ts";
import { PLACES, press } from "../rules.ts";
import type { Color, MoraJaiMove, MoraJaiPuzzle, MoraJaiState, Presses } from "../types.ts";
import { SWATCHES } from "./swatches.ts";
import { solutionLine } from "./text-picture.ts";

const BOLD = { "font-weight": "bold" };
/** A box with its goals is this many tiles wide. */
const BOX_TILES = 4.4;
/** Beside blank boards, it is this many of them wide. */
const BOX_BLANKS = 3;
const MAX_BLANKS_NEEDED = 9;
/** In points. */
const MAX_TILE = 62;
const GAP = 10;
/** The row for the answer has at least this many squares more than the fewest presses. */
const SPARE_PRESSES = 2;
const PENCIL = "#2f6fd0";

/** In black ink the seven hues are left white, and their letters and names tell them apart. */
function chooseSwatch(color: Color, { isBlack }: Frame): readonly [ink: string, fill: string] {
  if (!isBlack || color === "black" || color === "white") return SWATCHES[color];
  return [BLACK, color === "gray" ? "#d2d2d2" : WHITE];
}

/** Gray does nothing, so it has a dot for a letter. */
function spellColor(color: Color, { say }: Frame): string {
  return color === "gray" ? "•" : say(spellColors([color]));
}

/** A colour's letter, and its name too where there is room. */
function writeColor(color: Color, x: number, y: number, room: number, frame: Frame): string {
  const [fill] = chooseSwatch(color, frame);
  const [letter, name] = [spellColor(color, frame), frame.say(color)];
  const small = Math.max(frame.minType, 0.19 * room);
  if (room < small * Math.max(4.4, 0.62 * name.length))
    return label(letter, x, y, Math.max(frame.minType, 0.58 * room), { fill, ...BOLD });
  return (
    label(letter, x, y - 0.12 * room, 0.44 * room, { fill, ...BOLD }) + label(name, x, y + 0.23 * room, small, { fill })
  );
}

interface Highlights {
  /** The places that have a heavy outline. */
  readonly marked?: readonly number[];
  /** The number of the tile that has a ring. */
  readonly pressed?: number;
}

function drawTiles(tiles: readonly Color[], size: number, frame: Frame, { marked, pressed }: Highlights = {}): Picture {
  const drawn = tiles.map((color, place) => {
    const [x, y, side] = [((place % 3) + 0.5) * size, (Math.floor(place / 3) + 0.5) * size, 0.92 * size];
    const [ink, fill] = chooseSwatch(color, frame);
    const pen = { stroke: BLACK, "stroke-width": marked?.includes(place) ? 2.2 : frame.minLine };
    const isPressed = place + 1 === pressed;
    return [
      element("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: size / 10, fill, ...pen }),
      isPressed
        ? element("circle", {
            cx: x,
            cy: y,
            r: 0.4 * size,
            fill: "none",
            stroke: ink,
            "stroke-width": Math.max(1.4, size / 28),
          })
        : "",
      writeColor(color, x, y, isPressed ? 0.85 * side : side, frame),
    ].join("");
  });
  return {
    width: 3 * size,
    height: 3 * size,
    description: `Tiles, row by row: ${tiles.join(", ")}.`,
    markup: drawn.join(""),
  };
}

/** Every colour is shown by its letter and its name too, so that the picture reads in black and white. */
export function drawBox(
  colors: readonly Color[],
  goals: readonly Color[],
  size: number,
  frame: Frame,
  highlights?: Highlights,
): Picture {
  const tiles = drawTiles(colors, size, frame, highlights);
  const [side, radius] = [BOX_TILES * size, 0.39 * size];
  const inset = radius + 0.5;
  const discs = goals.map((color, k) => {
    const [cx, cy] = [k === 1 || k === 2 ? side - inset : inset, k > 1 ? side - inset : inset];
    const disc = { cx, cy, r: radius, fill: chooseSwatch(color, frame)[1], stroke: BLACK, "stroke-width": 1 };
    return element("circle", disc) + writeColor(color, cx, cy, 1.75 * radius, frame);
  });
  const lid = { x: inset, y: inset, width: side - 2 * inset, height: side - 2 * inset };
  const margin = (side - tiles.width) / 2;
  return {
    width: side,
    height: side,
    description: `A Mora Jai box. ${tiles.description} Goals, clockwise from the top left: ${goals.join(", ")}.`,
    markup: [
      element("rect", { ...lid, fill: frame.isBlack ? WHITE : "#f3eee4", stroke: BLACK, "stroke-width": 1.5 }),
      placePicture(tiles, margin, margin),
      ...discs,
    ].join(""),
  };
}

function fitTile({ width, height, minType }: Frame): number {
  return Math.max(2.2 * minType, Math.min(MAX_TILE, Math.min(width, height) / BOX_TILES));
}

/** A board to copy the tiles into after a press. Each square shows its tile's number, and the colour of any `tiles`. */
function drawBlank(size: number, frame: Frame, tiles?: readonly Color[]): Picture {
  const squares = PLACES.map((place) => {
    const [x, y] = [0.5 + (place % 3) * size, 0.5 + Math.floor(place / 3) * size];
    const pen = { fill: "none", stroke: "#888888", "stroke-width": frame.minLine };
    const text = tiles
      ? label(spellColor(tiles[place], frame), x + size / 2, y + size / 2, 0.7 * size, { fill: PENCIL, ...BOLD })
      : label(`${place + 1}`, x + 0.55 * frame.minType, y + 0.7 * frame.minType, frame.minType, { fill: "#888888" });
    return element("rect", { x, y, width: size, height: size, ...pen }) + text;
  });
  return { width: 3 * size + 1, height: 3 * size + 1, description: "A board for working.", markup: squares.join("") };
}

/** A square for each of the fewest presses, and dashed ones for a longer answer, in rows as wide as the frame. */
function drawAnswerRow(depth: number, written: Presses, frame: Frame): Picture {
  const across = Math.floor((frame.width - 2) / frame.minCell);
  const [size, down] = [(frame.width - 2) / across, Math.ceil((depth + SPARE_PRESSES) / across)];
  const top = 1.6 * frame.minType;
  const squares = Array.from({ length: across * down }, (_, k) => {
    const [x, y] = [1 + (k % across) * size, top + Math.floor(k / across) * size];
    const outline = `M${x} ${y}h${size}v${size}h${-size}z`;
    const square =
      k < depth
        ? stroke(outline, BLACK, 1.4)
        : stroke(outline, "#888888", frame.minLine, { "stroke-dasharray": "2 2" });
    return (
      square +
      (written[k] ? label(`${written[k]}`, x + size / 2, y + size / 2, 0.7 * size, { fill: PENCIL, ...BOLD }) : "")
    );
  });
  const title = label(frame.say("Your presses"), 0, 0.6 * frame.minType, 1.15 * frame.minType, {
    ...BOLD,
    "text-anchor": "start",
  });
  // The dashed squares are drawn first, so that none breaks the line of a solid one.
  return {
    width: frame.width,
    height: top + down * size + 1,
    description: "",
    markup: title + squares.reverse().join(""),
  };
}

/**
 * The box, with blank boards in all the room around it and a row for the answer below. It asks for enough room to have
 * a board for each press. The presses that are `written` are filled in. Undefined if there is no room to write.
 */
function drawSheet(
  { tiles, goals, solution = [] }: MoraJaiPuzzle,
  written: Presses,
  frame: Frame,
): Picture | undefined {
  const leastPitch = 2.2 * frame.minCell + GAP;
  const across = Math.floor((frame.width + GAP) / leastPitch);
  if (!hasWritingRoom(frame) || across < BOX_BLANKS) return undefined;
  const row = drawAnswerRow(solution.length, written, frame);
  const [wanted, room] = [BOX_BLANKS ** 2 + Math.min(solution.length, MAX_BLANKS_NEEDED), frame.height - row.height];
  const down = Math.max(BOX_BLANKS, Math.ceil(wanted / across), Math.floor(room / leastPitch));
  const pitchX = (frame.width + GAP) / across;
  const pitch = Math.min(pitchX, Math.max(leastPitch, room / down));
  const states = written.map((_, k) => written.slice(0, k + 1).reduce((state, tile) => press(state, tile), tiles));
  const blanks = Array.from({ length: across * down }, (_, k) => [k % across, Math.floor(k / across)])
    .filter(([x, y]) => x >= BOX_BLANKS || y >= BOX_BLANKS)
    .map(([x, y], k) => placePicture(drawBlank((pitch - GAP - 1) / 3, frame, states[k]), x * pitchX, y * pitch));
  const box = drawBox(tiles, goals, (BOX_BLANKS * pitch - GAP) / BOX_TILES, frame);
  const markup = box.markup + blanks.join("") + placePicture(row, 0, down * pitch);
  return { ...box, width: frame.width, height: down * pitch + row.height, markup };
}

/** Each solution as a line of tile numbers, in columns. A long line is set in fours, to be compared at a glance. */
function drawKey(solutions: readonly Presses[], frame: Frame): Picture {
  const lines = solutions.map((solution) => solution.join("").replace(/....(?=...)/g, "$& ")).sort();
  const letters = 0.68 * lines[0].length;
  const size = Math.max(frame.minType, Math.min((lines.length > 8 ? 1.4 : 2.2) * frame.minType, frame.width / letters));
  const pitch = (letters + 1.5) * size;
  const across = Math.max(1, Math.floor((frame.width + 1.5 * size) / pitch));
  const down = Math.max(Math.min(lines.length, 8), Math.ceil(lines.length / across));
  const style = { ...BOLD, fill: BLACK, "text-anchor": "start" };
  return {
    width: Math.ceil(lines.length / down) * pitch - 1.5 * size,
    height: 1.4 * down * size,
    description: `Press ${lines.join(", or ")}.`,
    markup: lines
      .map((line, k) => label(line, Math.floor(k / down) * pitch, 1.4 * ((k % down) + 0.5) * size, size, style))
      .join(""),
  };
}

/** The presses in order, each as a small board with its tile filled in and numbered. */
export function drawPresses(solution: Presses, frame: Frame, settings: NumberingSettings = {}): Picture {
  const [size, gap] = [1.35 * frame.minType, 0.7 * frame.minType];
  const pitch = 3 * size + gap;
  const across = Math.min(solution.length || 1, Math.max(3, Math.floor((frame.width + gap - 1) / pitch)));
  const boards = solution.map((tile, k) => {
    const [left, top] = [0.5 + (k % across) * pitch, 0.5 + Math.floor(k / across) * pitch];
    const [x, y] = [left + ((tile - 1) % 3) * size, top + Math.floor((tile - 1) / 3) * size];
    const lines = [1, 2].map((n) => `M${left + n * size} ${top}v${3 * size}M${left} ${top + n * size}h${3 * size}`);
    return [
      stroke(lines.join(""), "#c4c4c4", frame.minLine),
      stroke(`M${left} ${top}h${3 * size}v${3 * size}H${left}z`, "#777777", frame.minLine),
      element("rect", { x, y, width: size, height: size, fill: BLACK }),
      label(`${shownNumber(tile, settings)}`, x + size / 2, y + size / 2, 1.15 * frame.minType, {
        fill: WHITE,
        ...BOLD,
      }),
    ].join("");
  });
  return {
    width: across * pitch - gap + 1,
    height: Math.ceil(solution.length / across) * pitch - gap + 1,
    description: `Press ${solutionLine(solution, settings)}.`,
    markup: boards.join(""),
  };
}

function drawStep(
  { goals }: MoraJaiPuzzle,
  { tiles }: MoraJaiState,
  sketch: Sketch<MoraJaiMove>,
  frame: Frame,
): Picture {
  const [pressed] = (sketch.ghosts ?? []).flatMap((move) => ("tile" in move ? move.tile : []));
  return drawBox(tiles, goals, fitTile(frame), frame, pressed ? { pressed } : { marked: sketch.cells });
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
      drawTiles(tiles, size, frame, { pressed: tile }).markup +
      element("path", { d: arrow, fill: BLACK }) +
      placePicture(drawTiles(after, size, frame), 4 * size, 0),
  };
}

export const print: PrintView<MoraJaiPuzzle, Presses> = {
  puzzle: (puzzle, frame) => drawSheet(puzzle, [], frame) ?? drawBox(puzzle.tiles, puzzle.goals, fitTile(frame), frame),
  answer: (puzzle, solution, frame) => drawSheet(puzzle, solution, frame) ?? drawPresses(solution, frame),
  key: (_, solutions, frame) => drawKey(solutions, frame),
  step: drawStep,
  // Every press that is tried has to be worked out and written down.
  slowdown: 2,
  notes: ({ solution }) => (solution ? [`Fewest presses: ${solution.length}.`] : []),
};
