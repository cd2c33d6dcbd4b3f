import type { Step } from "../../../core/contract/puzzle.ts";
import { element, INK, label, stroke } from "../../../core/picture.ts";
import { nameCell } from "../../../core/words.ts";
import {
  BLANK,
  isBorder,
  isSeam,
  layPiece,
  makeBlanksWild,
  SIDES,
  WILD,
  wallColors,
} from "../../../families/wang/geometry.ts";
import { makeScene } from "../../../families/wang/render/scene.ts";
import {
  choosePaint,
  drawTile,
  drawWall,
  styleForScreen,
  traceEdge,
} from "../../../families/wang/render/tile-picture.ts";
import { makePuzzle, mismatches } from "../../../families/wang/rules.ts";
import type { Side, WangPuzzle } from "../../../families/wang/types.ts";
import {
  type Brush,
  CELL,
  type Drawing,
  type Editor,
  placeCells,
  resizeCells,
  type Sheet,
  type Spot,
} from "../editor.ts";
import { COLORS, Panel } from "./editor-panel.tsx";
import {
  BLANK_TILE,
  findLayout,
  isOpen,
  makePaintedDraft,
  makePaintedPuzzle,
  type Painting,
  paintSide,
  readPainting,
} from "./painting.ts";

const [ANY_TILE, GIVEN, LOOSE] = ["any tile", "given", "loose"];
/** The room around the cells, with and without walls. */
const [WALL_RIM, BARE_RIM] = [21, 3];

function repaint(puzzle: WangPuzzle, change: (painting: Painting) => Painting): WangPuzzle {
  const painting = readPainting(puzzle);
  return painting ? makePaintedPuzzle(change(painting)) : puzzle;
}

function paintSides(painting: Painting, cell: number, colorOf: (side: number) => Side, sides = SIDES): Painting {
  return sides.reduce((painted, side) => paintSide(painted, cell, side, colorOf(side)), painting);
}

function give(painting: Painting, cell: number, isGiven: boolean): Painting {
  return { ...painting, cells: painting.cells.with(cell, { ...painting.cells[cell], isGiven }) };
}

function paintSpot(painting: Painting, { cell, side }: Spot, brush: string): Painting {
  if (brush === GIVEN || brush === LOOSE) return give(painting, cell, brush === GIVEN);
  if (brush === ANY_TILE) return paintSides(give(painting, cell, false), cell, () => BLANK);
  const color = /\d/.test(brush) ? Number(brush) : (brush as Side);
  return paintSides(painting, cell, () => color, side === undefined ? SIDES : [side]);
}

function paint(puzzle: WangPuzzle, spots: readonly Spot[], brush: string): WangPuzzle {
  return repaint(puzzle, (painting) => spots.reduce((painted, spot) => paintSpot(painted, spot, brush), painting));
}

function keep(draft: WangPuzzle, completion: WangPuzzle, kept: readonly number[]): WangPuzzle {
  const { cells } = makeScene(completion, findLayout(completion));
  const keepCell = (painting: Painting, cell: number): Painting => {
    const { sides, isGiven } = cells[cell] ?? BLANK_TILE;
    return paintSides(give(painting, cell, isGiven), cell, (side) => sides[side]);
  };
  return repaint(draft, (painting) => kept.reduce(keepCell, painting));
}

/** The triangles of these sides of a tile. */
function coverSides(sides: readonly number[], x: number, y: number, kind: string): string {
  const d = sides.map((side) => `${traceEdge(x, y, side, CELL)}L${x + CELL / 2} ${y + CELL / 2}z`).join("");
  return d && element("path", { d, class: kind });
}

function locateStep(puzzle: WangPuzzle, { technique, cells }: Step): number[] {
  const pieces = (puzzle.solution ?? []).map((placement) => layPiece(puzzle, placement).map(({ cell }) => cell));
  return technique === "counting" ? [] : (pieces.find((covered) => covered.includes(cells[0])) ?? []);
}

function draw({ puzzle, draft }: Sheet<WangPuzzle>, steps?: readonly Step[]): Drawing {
  const [tiles, walls] = [makeScene(puzzle, findLayout(puzzle)).cells, wallColors(puzzle)];
  const stated = draft && makeScene(draft, findLayout(draft)).cells;
  const solved = new Set(steps?.flatMap((step) => locateStep(puzzle, step)));
  const style = { ...styleForScreen(puzzle.mates), size: CELL };
  const cells = placeCells(puzzle).map(({ x, y }, cell) => {
    const tile = steps && !solved.has(cell) && !tiles[cell]?.isGiven ? undefined : tiles[cell];
    const { sides, isGiven } = tile ?? BLANK_TILE;
    // A piece of the draft that has no place there keeps its index.
    const isLoose = tile && draft && !readPainting(draft) && tile.piece < draft.pieces.length;
    const added = SIDES.filter(
      (k) => stated && !steps && !isLoose && sides[k] !== (stated[cell] ?? BLANK_TILE).sides[k],
    );
    const open = SIDES.filter((k) => sides[k] === BLANK);
    const face = { ...tile, name: steps ? tile?.name : "", sides: sides.map((side) => (side === BLANK ? WILD : side)) };
    const markup = [
      tile ? drawTile({ ...face, isGiven: false }, x, y, style) : "",
      coverSides(open, x, y, "any-side"),
      coverSides(added, x, y, "veil"),
      isGiven ? element("rect", { x: x + 21, y: y + 21, width: 18, height: 18, rx: 3, class: "pin" }) : "",
    ].join("");
    const content = `${tile ? sides.map((side) => (side === BLANK ? "any" : side)).join(", ") : "any tile"}${isGiven ? ", given" : ""}`;
    return { x, y, name: nameCell(puzzle.width, cell), content, isAdded: added.length === SIDES.length, markup };
  });
  const edges = cells.flatMap(({ x, y }, cell) =>
    SIDES.map((side) => {
      const color = walls[4 * cell + side];
      const seam = isSeam(puzzle, cell, side) && { "stroke-dasharray": "5 5", "stroke-width": 4 };
      const line = stroke(traceEdge(x, y, side, CELL), seam ? "var(--ink)" : "var(--edge)", 1, seam || {});
      return line + (color === undefined ? "" : drawWall(color, x, y, side, isBorder(puzzle, cell, side), style));
    }),
  );
  const rim = walls.some((color) => color !== undefined) ? WALL_RIM : BARE_RIM;
  return {
    box: [-rim, -rim, puzzle.width * CELL + 2 * rim, puzzle.height * CELL + 2 * rim],
    cells,
    markup: [...cells.map(({ markup }) => markup), ...edges].join(""),
  };
}

function makeColorBrush(color: Side, text: string, name: string): Brush {
  const disc = element("rect", { width: CELL, height: CELL, fill: choosePaint(color) });
  const icon = disc + label(text, CELL / 2, CELL / 2, 36, { fill: INK, "font-weight": 700 });
  return { id: `${color}`, label: name, caption: "", keys: [`${color}`], icon };
}

const PAINTED = element("rect", { width: CELL, height: CELL, fill: choosePaint(2) });
const PIN = element("rect", { x: 19, y: 19, width: 22, height: 22, rx: 3, class: "pin" });

export const wangEditor: Editor<WangPuzzle> = {
  blank: makePuzzle({ width: 4, height: 4, pieces: [] }),
  invitation: "Paint some sides of the solved board. Leave the rest open, and press Finish.",
  keys: "Move with the arrows. A digit chooses a colour, N, E, S and W paint that side, and Enter paints all four. A chooses any side, Delete any tile, and G a given.",
  brushes: [
    ...COLORS.map((color) => makeColorBrush(color, `${color}`, `Colour ${color}`)),
    makeColorBrush(WILD, "★", "Wildcard"),
    { id: `${BLANK}`, label: "Any side", keys: ["a", "?"], icon: PAINTED + coverSides([1], 0, 0, "any-side") },
    { id: ANY_TILE, label: "Any tile", keys: ["delete", "backspace"], icon: coverSides(SIDES, 0, 0, "any-side") },
    { id: GIVEN, label: "Given", keys: ["g"], icon: PAINTED + PIN, opposite: LOOSE },
  ],
  eraser: `${BLANK}`,
  hasSides: true,
  canPaint: (puzzle) => readPainting(puzzle) !== undefined,
  paint,
  keep,
  // A tile of one colour would repeat by itself, so each dot of a figure is the diamond that two touching sides make.
  stamp: (puzzle, cells, brush) =>
    paint(
      puzzle,
      cells.map((cell) => ({ cell, side: 1 })),
      /\d/.test(brush) ? brush : `${COLORS[0]}`,
    ),
  measure: ({ width, height }) => ({ width, height }),
  sizes: {
    sides: [2, 3, 4, 5, 6, 7, 8],
    maxSide: 12,
    resize: (puzzle, size) =>
      repaint(puzzle, (old) => ({ ...old, ...size, cells: resizeCells(old.cells, old, size, BLANK_TILE) })),
  },
  isBlank: ({ pieces }) => pieces.length === 0,
  isOpen,
  findClash(puzzle) {
    const sides = readPainting(puzzle) ? mismatches(makeBlanksWild(puzzle), findLayout(puzzle)) : [];
    return sides.length > 0 ? { text: "Sides that touch do not match.", cells: sides.map((k) => k >> 2) } : undefined;
  },
  listRequests(draft) {
    const painting = readPainting(draft);
    return [{ draft: painting ? makePaintedDraft(painting) : draft }];
  },
  paintedOptions: ["loop", "frame", "rotations"],
  draw,
  locateStep,
  routine: ["forced-cell", "forced-piece"],
  Panel,
};
