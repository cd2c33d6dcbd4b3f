import type { Budget } from "../../../core/search/budget.ts";
import { cellAt, DX, DY, matches, neighbourOf, OFF_BOARD, pointOf, SIDES, wallColors } from "../geometry.ts";
import { type Meet, makeMeet } from "../mates.ts";
import { countCopies } from "../rules.ts";
import type { Placement, Placements, Side, Tile, WangPuzzle } from "../types.ts";
import { meets, numberColors, type Palette } from "./palette.ts";
import { listStocks, type Stock } from "./stock.ts";

/** What one cell can show: a tile of a stock in one of its forms. */
export interface Face extends Tile {
  readonly stock: number;
  readonly form: number;
  readonly part: number;
  /** All tiles of the form. */
  readonly tiles: readonly Tile[];
}

/** A face in a cell, and with it the rest of its form. */
export interface Move {
  readonly cell: number;
  readonly face: number;
}

/** The face in each cell. */
export type Tiling = Int32Array;

/**
 * A puzzle compiled for search. Every mode becomes the same thing: a set of faces for each cell, as bits, and stocks
 * that they draw on. Bit b of a cell is face `firstFace[cell] + b`.
 */
export class Model {
  readonly puzzle: WangPuzzle;
  readonly givens: Placements;
  readonly meet: Meet;
  readonly cells: number;
  readonly stocks: readonly Stock[];
  readonly faces: Face[] = [];
  readonly palette: Palette;
  /** Where each stock's faces start, and after the last, where they end. */
  readonly stockFaces = [0];
  /** 0, except in Rotation Only, where each cell has its own few faces. */
  readonly firstFace: Int32Array;
  /** The 32-bit words in a set of faces. */
  readonly words: number;
  /** By cell * 4 + side. */
  readonly neighbours: Int32Array;
  readonly walls: readonly (number | undefined)[];
  /** Sets of faces, one after another. `acceptsAt[4 * face + side]` is where the set that matches that side starts. */
  readonly accepts: Int32Array;
  readonly acceptsAt: Int32Array;
  /** By cell: the faces that suit its walls and the board. */
  readonly domains: Int32Array;
  /** By face: its stock, numbered after the cells as in `optionCounts`, or -1 for the later tiles of a form. */
  readonly kindOf: Int32Array;
  /** The options of each cell and then of each stock, on the empty board. */
  readonly optionCounts: Int32Array;
  /** Whether some form has several tiles. */
  readonly isLinked: boolean;
  /** Whether the puzzle is Rotation Only. */
  readonly isTurning: boolean;
  /** How many more tiles the stocks have than the board has cells. */
  readonly slack: number;
  /** By piece, outside Rotation Only: its stock, and the turns that bring it to form 0. */
  readonly #stockOf: { stock: number; turns: number }[] = [];

  constructor(puzzle: WangPuzzle, budget: Budget) {
    const { faces } = this;
    this.puzzle = puzzle;
    this.givens = (puzzle.start ?? []).filter(({ fixed }) => fixed);
    this.isTurning = puzzle.mode === "rotation-only";
    this.meet = makeMeet(puzzle.mates);
    this.cells = puzzle.width * puzzle.height;
    this.stocks = listStocks(puzzle);
    this.walls = wallColors(puzzle);
    this.neighbours = new Int32Array(4 * this.cells).map((_, at) => neighbourOf(puzzle, at >> 2, at & 3));
    this.slack = this.stocks.reduce((area, { count, forms }) => area + count * forms[0].length, -this.cells);
    this.firstFace = new Int32Array(this.cells);
    this.stocks.forEach(({ forms, members }, stock) => {
      forms[0].forEach(({ x, y }, part) => {
        if (this.isTurning) this.firstFace[cellAt(puzzle, x, y)] = faces.length;
        forms.forEach((tiles, form) => {
          faces.push({ x: tiles[part].x, y: tiles[part].y, sides: tiles[part].sides, stock, form, part, tiles });
        });
      });
      this.stockFaces.push(faces.length);
      for (const { index, turns } of members) this.#stockOf[index] = { stock, turns };
    });
    this.palette = numberColors(
      faces.map(({ sides }) => sides),
      puzzle.mates,
    );
    this.kindOf = new Int32Array(faces.map(({ stock, part }) => (part === 0 ? this.cells + stock : -1)));
    this.isLinked = faces.some(({ part }) => part > 0);
    this.words = this.isTurning ? 1 : Math.max(1, Math.ceil(faces.length / 32));
    budget.spend(40 * (faces.length + this.cells));
    [this.accepts, this.acceptsAt] = this.isTurning ? this.#matchTurns() : this.#matchColors();
    this.domains = new Int32Array(this.cells * this.words);
    this.optionCounts = new Int32Array(this.cells + this.stocks.length);
    for (let cell = 0; cell < this.cells; cell++) this.#addOptionsAt(cell, budget);
  }

  /** Whether some stock could run out. */
  get isFinite(): boolean {
    return this.stocks.some(({ count, forms }) => (count + 1) * forms[0].length <= this.cells);
  }

  /** Another tile of the same form as a face. */
  partFace(face: number, part: number): number {
    const own = this.faces[face];
    return face + (part - own.part) * this.stocks[own.stock].forms.length;
  }

  /** Where that tile lies when the face is in a cell. It may be off the board. */
  partCell(cell: number, face: number, part: number): number {
    const [{ width }, own] = [this.puzzle, this.faces[face]];
    const { x, y } = own.tiles[part];
    return cellAt(this.puzzle, (cell % width) + x - own.x, Math.floor(cell / width) + y - own.y);
  }

  /** Each tile of the form that a move lays. */
  spread(cell: number, face: number): Move[] {
    return this.faces[face].tiles.map((_, part) => ({
      cell: this.partCell(cell, face, part),
      face: this.partFace(face, part),
    }));
  }

  /** The move that a placement makes. Undefined if it is none of this puzzle's. */
  findMove({ piece, x, y, turns = 0 }: Placement): Move | undefined {
    const { puzzle, stocks } = this;
    const own = this.isTurning ? this.faces[this.firstFace[cellAt(puzzle, x, y)]] : undefined;
    const member = own ? { stock: own.stock, turns: stocks[own.stock].members[own.part].turns } : this.#stockOf[piece];
    if (!member) return undefined;
    const { forms } = stocks[member.stock];
    const face =
      this.stockFaces[member.stock] + (own?.part ?? 0) * forms.length + (((turns - member.turns) & 3) % forms.length);
    return { cell: own ? cellAt(puzzle, x, y) : cellAt(puzzle, x + this.faces[face].x, y + this.faces[face].y), face };
  }

  findMoves(placements: Placements): Move[] {
    return placements.flatMap((placement) => this.findMove(placement) ?? []);
  }

  makeTiling(placements: Placements): Tiling {
    const tiling = new Int32Array(this.cells).fill(-1);
    for (const move of this.findMoves(placements)) {
      for (const { cell, face } of this.spread(move.cell, move.face)) tiling[cell] = face;
    }
    return tiling;
  }

  /** The placements of a tiling, by cell. Those of `kept` keep their pieces, and the rest take pieces that are left. */
  listPlacements(tiling: Tiling, kept = this.givens): (Placement | undefined)[] {
    const { puzzle } = this;
    const left = countCopies(puzzle);
    const placements: (Placement | undefined)[] = new Array(this.cells).fill(undefined);
    for (const { piece, x, y, turns = 0 } of kept) {
      placements[this.findMove({ piece, x, y, turns })?.cell ?? 0] = { piece, x, y, turns };
      left[piece]--;
    }
    return placements.map((given, cell) => {
      const face = this.faces[tiling[cell]];
      if (given || (face.part > 0 && !this.isTurning)) return given;
      const { members } = this.stocks[face.stock];
      const { index, turns } = this.isTurning
        ? members[face.part]
        : members.filter((member) => left[member.index] > 0)[0];
      const piece = this.isTurning ? (puzzle.start ?? [])[index].piece : index;
      const { x, y } = pointOf(puzzle, cell);
      left[piece]--;
      return {
        piece,
        ...pointOf(puzzle, this.isTurning ? cell : cellAt(puzzle, x - face.x, y - face.y)),
        turns: (turns + face.form) & 3,
      };
    });
  }

  makeSolution(tiling: Tiling): Placements {
    return this.listPlacements(tiling).filter((placement) => placement !== undefined);
  }

  /** How many faces a cell has bits for. */
  #countFacesAt(cell: number): number {
    return this.isTurning ? this.stocks[this.faces[this.firstFace[cell]].stock].forms.length : this.faces.length;
  }

  /** In Rotation Only, each side of each face has a set of its own, of the turns of the tile across it. */
  #matchTurns(): [Int32Array, Int32Array] {
    const { sides } = this.palette;
    const acceptsAt = new Int32Array(4 * this.faces.length).map((_, at) => at);
    const accepts = acceptsAt.map((at) => {
      const [{ x, y }, side] = [this.faces[at >> 2], at & 3];
      const beyond = cellAt(this.puzzle, x + DX[side], y + DY[side]);
      let bits = 0;
      for (let bit = 0; beyond !== OFF_BOARD && bit < this.#countFacesAt(beyond); bit++)
        if (meets(sides[at >> 2][side], sides[this.firstFace[beyond] + bit][side ^ 2])) bits |= 1 << bit;
      return bits;
    });
    return [accepts, acceptsAt];
  }

  /** Otherwise all sides with one colour and direction share a set. */
  #matchColors(): [Int32Array, Int32Array] {
    const { palette, words } = this;
    const [accepts, acceptsAt] = [new Int32Array(4 * palette.size * words), new Int32Array(4 * this.faces.length)];
    for (let at = 0; at < acceptsAt.length; at++) {
      const [face, side] = [at >> 2, at & 3];
      const own = palette.sides[face][side];
      acceptsAt[at] = (4 * own + side) * words;
      // A wildcard is in every colour's set. Another colour is in its own and the wildcard's.
      for (let color = 0; color <= (own || palette.size - 1); color += own || 1)
        accepts[(4 * color + (side ^ 2)) * words + (face >> 5)] |= 1 << face;
    }
    return [accepts, acceptsAt];
  }

  /** Whether some tiles lie on the board and apart, and match the walls and each other. */
  #liesWell(moves: readonly Move[]): boolean {
    const { faces, walls, neighbours, meet } = this;
    const laid = new Map(moves.map(({ cell, face }) => [cell, faces[face].sides]));
    const suits = (at: number, color: Side): boolean =>
      matches(color, walls[at]) && matches(meet(color), laid.get(neighbours[at])?.[(at & 3) ^ 2]);
    if (laid.size < moves.length || laid.has(OFF_BOARD)) return false;
    return [...laid].every(([cell, sides]) => sides.every((color, side) => suits(4 * cell + side, color)));
  }

  /** Enters each option whose first tile lies in a cell. */
  #addOptionsAt(cell: number, budget: Budget): void {
    const { faces, walls, neighbours, firstFace } = this;
    const end = firstFace[cell] + this.#countFacesAt(cell);
    const walled = SIDES.filter((side) => walls[4 * cell + side] !== undefined);
    const touchesItself = SIDES.some((side) => neighbours[4 * cell + side] === cell);
    budget.spend(this.#countFacesAt(cell) >> 3);
    for (let face = firstFace[cell]; face < end; face++) {
      const { stock, part, sides, tiles } = faces[face];
      if (part > 0 || (walled.length > 0 && !walled.every((side) => matches(sides[side], walls[4 * cell + side]))))
        continue;
      if (tiles.length === 1 && !touchesItself) this.#addFace(cell, face);
      else {
        const moves = this.spread(cell, face);
        budget.spend(tiles.length ** 2);
        if (!this.#liesWell(moves)) continue;
        for (const move of moves) this.#addFace(move.cell, move.face);
      }
      this.optionCounts[this.cells + stock]++;
    }
  }

  #addFace(cell: number, face: number): void {
    const bit = face - this.firstFace[cell];
    this.domains[cell * this.words + (bit >> 5)] |= 1 << bit;
    this.optionCounts[cell]++;
  }
}
