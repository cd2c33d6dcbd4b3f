import { spellIndex } from "../../../core/grid/coordinates.ts";
import { listed } from "../../../core/words.ts";
import { type Laid, layPiece, listCells, listTiles, makeLookKey, wallColors } from "../geometry.ts";
import { countCopies, usesTray } from "../rules.ts";
import type { Placements, Tile, WangPuzzle } from "../types.ts";

export interface ShownTile extends Laid {
  readonly piece: number;
  readonly isGiven: boolean;
  /** In Rotation Only: the letter that it shares with the tiles that turn with it. */
  readonly link?: string;
}

/** What a picture of a puzzle or a solution shows, for the terminal and for SVG alike. */
export interface Scene {
  readonly cells: readonly (ShownTile | undefined)[];
  readonly walls: readonly (number | undefined)[];
  /** The pieces that are not on the board. */
  readonly tray: readonly { readonly tiles: readonly Tile[]; readonly piece: number; readonly count: string }[];
  /** The rules that hold, a short sentence each. */
  readonly legend: readonly string[];
}

const MATES_A_LINE = 5;

function describeMates({ mates = [] }: WangPuzzle): string[] {
  const lines = Array.from({ length: Math.ceil(mates.length / MATES_A_LINE) }, (_, line) =>
    mates.slice(line * MATES_A_LINE, (line + 1) * MATES_A_LINE).map(([head, tail]) => `${head} meets ${tail}`),
  );
  return mates.length > 0
    ? ["A paired colour meets its mate, and not itself.", ...lines.map((line) => `${line.join(", ")}.`)]
    : [];
}

function writeLegend(puzzle: WangPuzzle, hasWalls: boolean): string[] {
  const {
    mode = "place",
    loop = "none",
    rotations,
    mental,
    start = [],
    links = [],
    pieces,
    mates = [],
    walls = [],
  } = puzzle;
  const joined = { x: ["left and right"], y: ["top and bottom"], both: ["left and right", "top and bottom"], none: [] }[
    loop
  ];
  const tasks = {
    place: "Place pieces from the tray",
    shuffle: "Swap the pieces",
    "rotation-only": "Turn each tile where it lies",
  };
  return [
    `${tasks[mode]}${mode === "rotation-only" ? "" : rotations ? "; they may turn" : ", unturned"}.`,
    loop !== "none" && `Dashed borders join: ${listed(joined, "and also")}.`,
    ...describeMates(puzzle),
    hasWalls && (mates.length > 0 ? "A tile shows its wall's number." : "Tiles must match the walls they touch."),
    mates.length > 0 && walls.length > 0 && "The tile above or left of an inner wall shows the mate.",
    start.some(({ fixed }) => fixed) && "A piece numbered in [ ] is given, and stays.",
    pieces.some((piece) => listTiles(piece).length > 1) && "Linked Tiles share an outline, and move as one.",
    links.length > 0 && "Tiles with the same letter turn together.",
    pieces.some((piece) => listTiles(piece).some(({ sides }) => sides.includes("*"))) && "A star matches anything.",
    mental && `Mental: every ${mode === "place" ? "placement" : "lock"} is final.`,
  ].filter((line) => typeof line === "string");
}

export function makeScene(puzzle: WangPuzzle, solution: Placements | undefined): Scene {
  const { start = [], links = [], pieces } = puzzle;
  const givens = new Set(start.filter(({ fixed }) => fixed).map((given) => makeLookKey(puzzle, given)));
  const letters = new Map(
    links.flatMap((link, k) =>
      link.map((index) => [layPiece(puzzle, start[index])[0].cell, spellIndex(k).toUpperCase()]),
    ),
  );
  const cells: (ShownTile | undefined)[] = listCells(puzzle).map(() => undefined);
  const left = countCopies(puzzle);
  for (const placement of solution ?? start.toSorted((a, b) => Number(a.fixed ?? false) - Number(b.fixed ?? false))) {
    const isGiven = (solution ? true : placement.fixed === true) && givens.has(makeLookKey(puzzle, placement));
    for (const tile of layPiece(puzzle, placement))
      cells[tile.cell] = { ...tile, piece: placement.piece, isGiven, link: letters.get(tile.cell) };
    left[placement.piece]--;
  }
  const tray = pieces.flatMap((piece, k) =>
    solution || !usesTray(puzzle) || left[k] <= 0
      ? []
      : { tiles: listTiles(piece), piece: k, count: `×${left[k] === Infinity ? "∞" : left[k]}` },
  );
  const walls = wallColors(puzzle);
  return {
    cells,
    walls,
    tray,
    legend: solution
      ? []
      : writeLegend(
          puzzle,
          walls.some((color) => color !== undefined),
        ),
  };
}

/** What is written in the middle of a tile. */
export function writeBadge({ piece, isGiven, link = "" }: ShownTile): string {
  return isGiven ? `[${link || piece}]` : link || `${piece}`;
}
