import type { Step } from "../../../core/contract/puzzle.ts";
import { element, label } from "../../../core/picture.ts";
import { capitalise } from "../../../core/words.ts";
import { COLORS, LETTERS, OPEN } from "../../../families/morajai/colors.ts";
import { PLACE_NAMES } from "../../../families/morajai/explain/place-words.ts";
import { SWATCHES } from "../../../families/morajai/render/swatches.ts";
import { CORNER_NAMES, makePuzzle, PLACES, replay } from "../../../families/morajai/rules.ts";
import type { Color, MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import { CELL, type Drawing, type Editor, type Sheet } from "../editor.ts";

/** The cells are the nine tiles, and then the four goals. */
const GOALS = [9, 10, 11, 12];
const PITCH = CELL + 4;
const [NEAR, FAR] = [-0.8 * CELL, 2 * PITCH + 0.8 * CELL];
const CELLS = [
  ...PLACES.map((k) => ({
    x: (k % 3) * PITCH,
    y: Math.floor(k / 3) * PITCH,
    name: `Tile ${k + 1}, ${PLACE_NAMES[k]}`,
  })),
  ...CORNER_NAMES.map((corner, k) => ({ x: k % 3 ? FAR : NEAR, y: k < 2 ? NEAR : FAR, name: `The ${corner} goal` })),
];

function listColors({ tiles, goals }: MoraJaiPuzzle): Color[] {
  return [...tiles, ...GOALS.map((_, k) => goals[k] ?? goals[0])];
}

/** Four open goals are written as one, which asks for the same colour in every corner. */
function joinColors(colors: readonly Color[]): MoraJaiPuzzle {
  const [tiles, goals] = [colors.slice(0, GOALS[0]), colors.slice(GOALS[0])];
  return { ...makePuzzle(0, 0), tiles, goals: goals.every((goal) => goal === OPEN) ? [OPEN] : goals };
}

function write(puzzle: MoraJaiPuzzle, cells: readonly number[], choose: (cell: number) => Color): MoraJaiPuzzle {
  return joinColors(listColors(puzzle).map((color, cell) => (cells.includes(cell) ? choose(cell) : color)));
}

/** A tile, or a round goal. One that was added is smaller, inside the dashed outline of an open one. */
function drawColor(color: Color, x: number, y: number, isGoal = false, isAdded = false): string {
  const drawShape = (margin: number, style: Record<string, string>): string => {
    const side = CELL - 2 * (margin + (isGoal ? 7 : 1));
    const corner = (CELL - side) / 2;
    return element("rect", {
      x: x + corner,
      y: y + corner,
      width: side,
      height: side,
      rx: isGoal ? side : 7,
      ...style,
    });
  };
  const [ink, fill] = SWATCHES[color] ?? ["var(--faint)"];
  const letter = color === OPEN ? "?" : LETTERS[COLORS.indexOf(color)].replace(".", "•");
  return [
    color === OPEN || isAdded ? drawShape(0, { class: "open" }) : "",
    fill ? drawShape(isAdded ? 7 : 0, { fill, stroke: "var(--edge)" }) : "",
    label(letter, x + CELL / 2, y + CELL / 2, isAdded || isGoal ? 20 : 26, { fill: ink, "font-weight": 700 }),
  ].join("");
}

function draw({ puzzle, draft }: Sheet<MoraJaiPuzzle>, steps?: readonly Step[]): Drawing {
  const tiles = steps ? replay(puzzle.tiles, puzzle.solution ?? [])[steps.length] : puzzle.tiles;
  const [colors, stated] = [listColors({ ...puzzle, tiles }), draft && !steps && listColors(draft)];
  const cells = CELLS.map((place, k) => ({
    ...place,
    content: colors[k] === OPEN ? "any colour" : colors[k],
    isAdded: Boolean(stated) && (stated || [])[k] !== colors[k],
  }));
  const [corner, span] = [NEAR + CELL / 2, FAR - NEAR];
  return {
    box: [NEAR, NEAR, span + CELL, span + CELL],
    cells,
    markup:
      element("rect", { x: corner, y: corner, width: span, height: span, rx: 14, class: "case" }) +
      cells.map(({ x, y, isAdded }, k) => drawColor(colors[k], x, y, GOALS.includes(k), isAdded)).join(""),
  };
}

export const morajaiEditor: Editor<MoraJaiPuzzle> = {
  blank: joinColors(CELLS.map(() => OPEN)),
  invitation: "Tap a colour to fill the ringed tile. Leave the rest open, and press Finish.",
  keys: "Move with the arrows, and type a colour's first letter, with K for black and a full stop for gray. Delete leaves a tile open.",
  brushes: [
    ...COLORS.map((color, k) => ({
      id: color,
      label: capitalise(color),
      keys: [LETTERS[k].toLowerCase()],
      icon: drawColor(color, 0, 0),
    })),
    { id: OPEN, label: "Any colour", caption: "Any", keys: ["?", "delete", "backspace"], icon: drawColor(OPEN, 0, 0) },
  ],
  eraser: OPEN,
  // The first goal fills all four, so that most boxes take ten taps.
  aim: ({ goals }, cell) => (cell === GOALS[0] && goals.length === 1 ? GOALS : [cell]),
  paint: (puzzle, spots, brush) =>
    write(
      puzzle,
      spots.map(({ cell }) => cell),
      () => brush as Color,
    ),
  keep: (draft, completion, cells) => write(draft, cells, (cell) => listColors(completion)[cell]),
  measure: () => ({ width: 3, height: 3 }),
  sizeOption: { name: "depth", label: "Presses", choices: ["3-5", "6-9", "10-14", "15-19", "20-25"] },
  isBlank: (puzzle) => listColors(puzzle).every((color) => color === OPEN),
  isOpen: (puzzle) => listColors(puzzle).includes(OPEN),
  listRequests: (draft) => [morajaiEditor.isBlank(draft) ? {} : { draft }],
  paintedOptions: [],
  draw,
  locateStep: ({ solution = [] }, _, index) => [solution[index] - 1],
};
