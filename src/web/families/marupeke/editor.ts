import type { Settings, Size } from "../../../core/contract/options.ts";
import type { Step } from "../../../core/contract/puzzle.ts";
import { attempt } from "../../../core/errors.ts";
import { element, label, stroke } from "../../../core/picture.ts";
import { nameCell } from "../../../core/words.ts";
import { loosen, makeSymmetric } from "../../../families/marupeke/generate/draft.ts";
import type { PatternSymmetry } from "../../../families/marupeke/generate/orbits.ts";
import { play } from "../../../families/marupeke/play.ts";
import { drawMark } from "../../../families/marupeke/render/view.ts";
import { makePuzzle } from "../../../families/marupeke/rules.ts";
import type { MarupekePuzzle } from "../../../families/marupeke/types.ts";
import { CELL, type Drawing, type Editor, placeCells, resizeCells, type Sheet } from "../editor.ts";

const CONTENTS: Readonly<Record<string, string>> = {
  "*": "a clue of either mark",
  O: "O",
  X: "X",
  "#": "block",
  "!": "kept empty",
  ".": "empty",
};
/** A draft whose clues fill this share of the board is a drawing, which added clues would blur. */
const DRAWING_SHARE = 0.15;
/** How long to look for a completion of a drawing that adds only blocks. */
const DRAWING_SECONDS = 4;

function measure({ rows }: MarupekePuzzle): Size {
  return { width: rows[0].length, height: rows.length };
}

function listSymbols({ rows }: MarupekePuzzle): string[] {
  return [...rows.join("")];
}

function joinSymbols(symbols: readonly string[], { width, height }: Size): MarupekePuzzle {
  return makePuzzle(Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join("")));
}

function write(puzzle: MarupekePuzzle, cells: readonly number[], choose: (cell: number) => string): MarupekePuzzle {
  const symbols = listSymbols(puzzle);
  for (const cell of cells) symbols[cell] = choose(cell);
  return joinSymbols(symbols, measure(puzzle));
}

/** `origin` is the class that colours it: "stated", "added" or "solved". */
function drawSymbol(symbol: string, x: number, y: number, origin: string): string {
  const [square, middle] = [{ x, y, width: CELL, height: CELL }, CELL / 2];
  if (symbol === ".") return "";
  if (symbol === "#") return element("rect", { ...square, class: `block ${origin}` });
  if (symbol === "!") return element("circle", { cx: x + middle, cy: y + middle, r: 7, class: "kept-empty" });
  const place = { x: x + middle, y: y + middle, size: CELL, ink: "currentColor", isClue: origin === "stated" };
  const mark =
    symbol === "*"
      ? label("?", place.x, place.y, 38, { fill: place.ink, "font-weight": 700 })
      : drawMark(symbol, place);
  return element("g", { class: `clue ${origin}` }, element("rect", square), mark);
}

function draw({ puzzle, draft }: Sheet<MarupekePuzzle>, steps: readonly Step[] = []): Drawing {
  const [size, symbols, stated] = [measure(puzzle), listSymbols(puzzle), listSymbols(draft ?? puzzle)];
  const [width, height] = [size.width * CELL, size.height * CELL];
  const [answer, solved] = [puzzle.solution?.join("") ?? "", new Set(steps.map(({ cells }) => cells[0]))];
  const cells = placeCells(size).map(({ x, y }, cell) => {
    const own = symbols[cell] === "." && stated[cell] === "!" ? "!" : symbols[cell];
    const symbol = solved.has(cell) ? answer[cell] : own;
    const isAdded = own !== "." && own !== stated[cell] && !(stated[cell] === "*" && "OX".includes(own));
    const markup = drawSymbol(symbol, x, y, solved.has(cell) ? "solved" : isAdded ? "added" : "stated");
    return { x, y, name: nameCell(size.width, cell), content: CONTENTS[symbol], isAdded, markup };
  });
  const lines = cells.map(({ x, y }) => `M${x} ${y + CELL}h${CELL}v${-CELL}`).join("");
  return {
    box: [-3, -3, width + 6, height + 6],
    cells,
    markup: [
      element("rect", { width, height, class: "bare" }),
      ...cells.map(({ markup }) => markup),
      stroke(lines, "var(--edge)", 1, { opacity: 0.6 }),
      stroke(`M0 0H${width}V${height}H0z`, "var(--ink)", 4, { "stroke-linejoin": "round" }),
    ].join(""),
  };
}

function isBlank({ rows }: MarupekePuzzle): boolean {
  return !/[^.]/.test(rows.join(""));
}

function listRequests(draft: MarupekePuzzle, mirror: string): Settings[] {
  const [size, symbols] = [measure(draft), listSymbols(draft)];
  // What is added follows the brush's symmetry, unless the draft was painted without it.
  const isSymmetric =
    `${attempt(() => makeSymmetric(draft.rows, mirror as PatternSymmetry, "both"))}` === `${draft.rows}`;
  const request = { ...(isBlank(draft) ? { size } : { draft }), symmetry: isSymmetric ? mirror : undefined };
  const clues = symbols.filter((symbol) => "OX*".includes(symbol));
  const isDrawing = clues.includes("*") && clues.length >= DRAWING_SHARE * symbols.length;
  return isDrawing ? [{ ...request, add: "blocks", timeout: DRAWING_SECONDS }, request] : [request];
}

const BRUSHES = [
  { id: "*", label: "Clue", keys: ["c", "*"] },
  { id: "O", label: "O", keys: ["o"] },
  { id: "X", label: "X", keys: ["x"] },
  { id: "#", label: "Block", keys: ["b", "#"] },
  { id: "!", label: "Keep empty", caption: "Empty", keys: ["e", "!"] },
  { id: ".", label: "Erase", keys: ["delete", "backspace", "."] },
];

export const marupekeEditor: Editor<MarupekePuzzle> = {
  blank: makePuzzle(Array(10).fill(".".repeat(10))),
  invitation: "Draw a shape in clues, or stamp a figure or a text. Then press Finish.",
  keys: "Move with the arrows. Enter paints with the brush. C paints a clue of either mark, O and X that mark, B a block and E a cell to keep empty. Delete erases.",
  brushes: BRUSHES.map((brush) => ({
    ...brush,
    icon: element("rect", { width: CELL, height: CELL, class: "bare" }) + drawSymbol(brush.id, 0, 0, "stated"),
  })),
  eraser: ".",
  paint: (puzzle, spots, brush) =>
    write(
      puzzle,
      spots.map(({ cell }) => cell),
      () => brush,
    ),
  keep: (draft, completion, cells) => write(draft, cells, (cell) => listSymbols(completion)[cell].replace(".", "!")),
  stamp: (puzzle, cells) => write(puzzle, cells, () => "*"),
  measure,
  sizes: {
    sides: [4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20],
    maxSide: 30,
    resize: (puzzle, size) => joinSymbols(resizeCells(listSymbols(puzzle), measure(puzzle), size, "."), size),
  },
  isBlank,
  isOpen: (puzzle) => isBlank(puzzle) || /[*!]/.test(puzzle.rows.join("")),
  findClash(puzzle) {
    const position = makePuzzle(loosen(puzzle.rows, "nothing"));
    return play.fault?.(position, position);
  },
  listRequests,
  paintedOptions: ["spell", "figure", "layout"],
  draw,
  locateStep: (_, { cells }) => [cells[0]],
  routine: ["pair", "gap"],
};
