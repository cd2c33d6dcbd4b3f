import type { Sketch } from "../../../core/contract/sketch.ts";
import { namePiece, spellIndex } from "../../../core/words.ts";
import { type Laid, layPiece, listCells, listTiles, makeLookKey, WILD, wallColors } from "../geometry.ts";
import type { WangMove } from "../play.ts";
import { countCopies, usesTray } from "../rules.ts";
import type { Placements, Tile, WangPuzzle } from "../types.ts";

export interface ShownTile extends Laid {
  readonly piece: number;
  readonly isGiven: boolean;
  /**
   * What is written in its middle: its piece's letter. In Rotation Only, where no piece is chosen or moved, it is the
   * small letter of the tile's link, if it has one.
   */
  readonly name: string;
}

/** What every picture of a puzzle or a solution shows. */
export interface Scene {
  readonly puzzle: WangPuzzle;
  readonly cells: readonly (ShownTile | undefined)[];
  readonly walls: readonly (number | undefined)[];
  readonly hasWalls: boolean;
  /** Each tile that is not given is drawn small, so that a solver can write its turned numbers around it. */
  readonly hasInsets?: boolean;
  /** The pieces that are not on the board. `count` is such as "×2", and is empty for a single copy. */
  readonly tray: readonly { readonly tiles: readonly Tile[]; readonly piece: number; readonly count: string }[];
}

const MATES_A_LINE = 4;
const TASKS = {
  place: "Place pieces from the tray",
  shuffle: "Swap the pieces",
  "rotation-only": "Turn each tile where it lies",
};
const SEAMS = { x: "left and right", y: "top and bottom", both: "left and right and also top and bottom" };

/** The rules that hold, a short sentence each. `given` tells how the picture marks a given. */
export function writeLegend({ puzzle, hasWalls }: Scene, given: string): string[] {
  const { mode = "place", loop = "none", rotations, mental, start, links, pieces, mates = [], walls } = puzzle;
  const pairs = mates.map(([head, tail]) => `${head} meets ${tail}`);
  return [
    `${TASKS[mode]}${mode === "rotation-only" ? "" : rotations ? "; they may turn" : ", unturned"}.`,
    loop !== "none" && `Dashed borders join: ${SEAMS[loop]}.`,
    mates.length > 0 && "A paired colour meets its mate, and not itself.",
    ...pairs.map((_, k) => k % MATES_A_LINE === 0 && `${pairs.slice(k, k + MATES_A_LINE).join(", ")}.`),
    hasWalls && (mates.length > 0 ? "A tile shows its wall's number." : "Tiles must match the walls they touch."),
    mates.length > 0 && walls?.length && "The tile above or left of an inner wall shows the mate.",
    start?.some(({ fixed }) => fixed) && `A piece ${given} is given, and stays.`,
    pieces.some((piece) => listTiles(piece).length > 1) && "Linked Tiles share an outline, and move as one.",
    links?.length && "Tiles with the same letter turn together.",
    pieces.some((piece) => listTiles(piece).some(({ sides }) => sides.includes(WILD))) && "A star matches anything.",
    mental && `Mental: every ${mode === "place" ? "placement" : "lock"} is final.`,
  ].filter((line) => typeof line === "string");
}

/** The puzzle at its start, or with a solution on its board and no tray. */
export function makeScene(puzzle: WangPuzzle, solution?: Placements): Scene {
  const { start = [], links = [], pieces, mode } = puzzle;
  const givens = new Set(start.filter(({ fixed }) => fixed).map((given) => makeLookKey(puzzle, given)));
  const linkNames = new Map(
    links.flatMap((link, k) => link.map((index) => [layPiece(puzzle, start[index])[0].cell, spellIndex(k)])),
  );
  const cells: (ShownTile | undefined)[] = listCells(puzzle).map(() => undefined);
  const left = countCopies(puzzle);
  for (const placement of solution ?? start.toSorted((a, b) => Number(a.fixed ?? false) - Number(b.fixed ?? false))) {
    const { piece } = placement;
    const isGiven = (solution ? true : placement.fixed === true) && givens.has(makeLookKey(puzzle, placement));
    for (const tile of layPiece(puzzle, placement)) {
      const name = mode === "rotation-only" ? (linkNames.get(tile.cell) ?? "") : namePiece(piece);
      cells[tile.cell] = { ...tile, piece, isGiven, name };
    }
    left[piece]--;
  }
  const tray = (solution || !usesTray(puzzle) ? [] : left).flatMap((copies, piece) => {
    const count = copies === 1 ? "" : `×${copies === Infinity ? "∞" : copies}`;
    return copies > 0 ? { tiles: listTiles(pieces[piece]), piece, count } : [];
  });
  const walls = wallColors(puzzle);
  return { puzzle, cells, walls, hasWalls: walls.some((color) => color !== undefined), tray };
}

/** By cell, the tiles that a hint supposes. */
export function showGhosts(puzzle: WangPuzzle, sketch?: Sketch<WangMove>): Scene["cells"] {
  const ghosts = sketch?.ghosts?.flatMap((move) => ("place" in move ? move.place : []));
  return ghosts ? makeScene(puzzle, ghosts).cells : [];
}
