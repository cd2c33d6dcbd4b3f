import type { Step } from "../../../core/contract/puzzle.ts";
import { element } from "../../../core/picture.ts";
import { nameCell } from "../../../core/words.ts";
import { BLANK, layPiece, makeBlanksWild, SIDES, WILD } from "../../../families/wang/geometry.ts";
import { makeScene } from "../../../families/wang/render/scene.ts";
import { traceEdge } from "../../../families/wang/render/tile-picture.ts";
import { makePuzzle, mismatches } from "../../../families/wang/rules.ts";
import type { Mates, Side, Sides, WangPuzzle } from "../../../families/wang/types.ts";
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
import { drawFace, drawWalls, dressColor, type Face, measureRim, writeColor } from "./art.ts";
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
const MIN_RIM = 3;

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
function coverSides(sides: readonly number[], kind: string): string {
  const d = sides.map((side) => `${traceEdge(0, 0, side)}L${CELL / 2} ${CELL / 2}z`).join("");
  return d && element("path", { d, class: kind });
}

/** A tile as players see it, with a bare triangle for each side that is left open, and a veil over each that was added. */
function drawTile({ fastening, ...face }: Face, mates?: Mates, added: readonly number[] = []): string {
  const open = SIDES.filter((side) => face.sides[side] === BLANK);
  const pin = element("g", { class: "pin" }, element("circle", { cx: CELL / 2, cy: CELL / 2, r: 6.5 }));
  return element(
    "g",
    { class: "wang-tile" },
    open.length < SIDES.length ? drawFace(face, mates) : "",
    coverSides(open, "any-side"),
    coverSides(added, "veil"),
    fastening ? pin : "",
  );
}

function locateStep(puzzle: WangPuzzle, { technique, cells }: Step): number[] {
  const pieces = (puzzle.solution ?? []).map((placement) => layPiece(puzzle, placement).map(({ cell }) => cell));
  return technique === "counting" ? [] : (pieces.find((covered) => covered.includes(cells[0])) ?? []);
}

function draw({ puzzle, draft }: Sheet<WangPuzzle>, steps?: readonly Step[]): Drawing {
  const solved = new Set(steps?.flatMap((step) => locateStep(puzzle, step)));
  const tiles = makeScene(puzzle, findLayout(puzzle)).cells.map((tile, cell) =>
    steps && !solved.has(cell) && !tile?.isGiven ? undefined : tile,
  );
  const stated = draft && !steps ? makeScene(draft, findLayout(draft)).cells : undefined;
  // A piece to which a typed draft gives no place keeps its index in the completion.
  const typedPieces = draft && !readPainting(draft) ? draft.pieces.length : 0;
  const cells = placeCells(puzzle).map(({ x, y }, cell) => {
    const tile = tiles[cell];
    const { sides, isGiven } = tile ?? BLANK_TILE;
    const own = !stated || (tile && tile.piece < typedPieces) ? sides : (stated[cell] ?? BLANK_TILE).sides;
    const added = SIDES.filter((side) => sides[side] !== own[side]);
    const markup = element(
      "g",
      { transform: `translate(${x} ${y})` },
      drawTile(
        { ...tile, sides, name: steps && tile?.name, fastening: isGiven ? "pin" : undefined },
        puzzle.mates,
        added,
      ),
      element("rect", { width: CELL, height: CELL, class: "grout" }),
    );
    const words = tile ? sides.map((side) => (side === BLANK ? "any" : side)) : ["any tile"];
    const content = [...words, ...(isGiven ? ["given"] : [])].join(", ");
    return { x, y, name: nameCell(puzzle.width, cell), content, isAdded: added.length === SIDES.length, markup };
  });
  const rim = Math.max(MIN_RIM, CELL * measureRim(puzzle));
  // A border that loops echoes the sides against it, but none that is open.
  const echoed = tiles.map(
    (tile) => tile && { sides: tile.sides.map((side) => (side === BLANK ? undefined : side)) as Sides },
  );
  return {
    box: [-rim, -rim, puzzle.width * CELL + 2 * rim, puzzle.height * CELL + 2 * rim],
    cells,
    markup: cells.map(({ markup }) => markup).join("") + drawWalls(puzzle, echoed),
  };
}

function makeColorBrush(color: Side, label: string): Brush {
  const square = element("rect", { width: CELL, height: CELL, class: "ornament" });
  const number = element("text", { x: CELL / 2, y: CELL / 2, dy: "0.33em", style: "--type:36px" }, writeColor(color));
  const icon = element("g", dressColor(color), square, number);
  return { id: `${color}`, label, caption: "", keys: [`${color}`], icon };
}

export const wangEditor: Editor<WangPuzzle> = {
  blank: makePuzzle({ width: 4, height: 4, pieces: [] }),
  invitation: "Paint some sides of the solved board. Leave the rest open, and press Finish.",
  keys: "Move with the arrows. A digit chooses a colour, N, E, S and W paint that side, and Enter paints all four. A chooses any side, Delete any tile, and G a given.",
  brushes: [
    ...COLORS.map((color) => makeColorBrush(color, `Colour ${color}`)),
    makeColorBrush(WILD, "Wildcard"),
    { id: `${BLANK}`, label: "Any side", keys: ["a", "?"], icon: drawTile({ sides: [2, BLANK, 3, 4] }) },
    { id: ANY_TILE, label: "Any tile", keys: ["delete", "backspace"], icon: drawTile(BLANK_TILE) },
    { id: GIVEN, label: "Given", keys: ["g"], icon: drawTile({ ...BLANK_TILE, fastening: "pin" }), opposite: LOOSE },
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
