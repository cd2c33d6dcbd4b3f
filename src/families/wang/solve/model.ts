import type { Budget } from "../../../core/search/budget.ts";
import {
  cellAt,
  DX,
  DY,
  listCells,
  listTiles,
  matches,
  neighbourOf,
  OFF_BOARD,
  pointOf,
  SIDES,
  WILD,
  wallColors,
} from "../geometry.ts";
import { type Meet, makeMeet } from "../mates.ts";
import { countCopies } from "../rules.ts";
import type { Placement, Placements, Side, Tile, WangPuzzle } from "../types.ts";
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
  readonly meet: Meet;
  readonly cells: number;
  readonly stocks: readonly Stock[];
  readonly faces: readonly Face[];
  /** Where each stock's faces start, and after the last, where they end. */
  readonly stockFaces: readonly number[];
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
  /** By cell: the faces that belong to forms of several tiles. Undefined if there are none. */
  readonly linked: Int32Array | undefined;
  /** How many more tiles the stocks have than the board has cells. */
  readonly slack: number;
  /** By face: the faces of all parts of its form. */
  readonly #partFaces: readonly (readonly number[])[];

  /** Given `stocks`, it takes only the board and the rules from the puzzle. */
  constructor(puzzle: WangPuzzle, budget: Budget, stocks = listStocks(puzzle)) {
    this.puzzle = puzzle;
    this.meet = makeMeet(puzzle.mates);
    this.cells = puzzle.width * puzzle.height;
    this.stocks = stocks;
    this.walls = wallColors(puzzle);
    this.neighbours = new Int32Array(4 * this.cells).map((_, at) => neighbourOf(puzzle, at >> 2, at & 3));
    this.slack = this.stocks.reduce((area, { count, forms }) => area + count * forms[0].length, -this.cells);
    this.firstFace = new Int32Array(this.cells);
    const [faces, stockFaces, partFaces]: [Face[], number[], number[][]] = [[], [], []];
    this.stocks.forEach(({ forms }, stock) => {
      const first = faces.length;
      const formFaces = forms.map((tiles, form) => tiles.map((_, part) => first + part * forms.length + form));
      stockFaces.push(first);
      forms[0].forEach(({ x, y }, part) => {
        if (this.isTurning) this.firstFace[cellAt(puzzle, x, y)] = faces.length;
        forms.forEach((tiles, form) => {
          faces.push({ x: tiles[part].x, y: tiles[part].y, sides: tiles[part].sides, stock, form, part, tiles });
          partFaces.push(formFaces[form]);
        });
      });
    });
    [this.faces, this.stockFaces, this.#partFaces] = [faces, [...stockFaces, faces.length], partFaces];
    this.words = this.isTurning ? 1 : Math.max(1, Math.ceil(faces.length / 32));
    budget.spend(40 * (faces.length + this.cells));
    [this.accepts, this.acceptsAt] = this.#matchTables();
    this.domains = new Int32Array(this.cells * this.words);
    this.linked = faces.some(({ part }) => part > 0) ? new Int32Array(this.domains.length) : undefined;
    this.#fillDomains(budget);
  }

  get isTurning(): boolean {
    return this.puzzle.mode === "rotation-only";
  }

  /** Whether some stock could run out. */
  get isFinite(): boolean {
    return this.stocks.some(({ count, forms }) => (count + 1) * forms[0].length <= this.cells);
  }

  /** Each tile of the form that a move lays. A cell may be off the board. */
  spread(cell: number, face: number): Move[] {
    const own = this.faces[face];
    const { x, y } = pointOf(this.puzzle, cell);
    return own.tiles.map((tile, part) => ({
      cell: cellAt(this.puzzle, x + tile.x - own.x, y + tile.y - own.y),
      face: this.#partFaces[face][part],
    }));
  }

  /** The move that a placement makes. Undefined if it is none of this puzzle's. */
  findMove({ piece, x, y, turns = 0 }: Placement): Move | undefined {
    const { puzzle, stocks } = this;
    const stock = this.isTurning
      ? this.faces[this.firstFace[cellAt(puzzle, x, y)]].stock
      : stocks.findIndex(({ members }) => members.some(({ index }) => index === piece));
    if (stock < 0) return undefined;
    const { forms, members } = stocks[stock];
    const part = this.isTurning ? this.faces[this.firstFace[cellAt(puzzle, x, y)]].part : 0;
    const member = this.isTurning ? members[part] : members.filter(({ index }) => index === piece)[0];
    const face = this.stockFaces[stock] + part * forms.length + (((turns - member.turns) & 3) % forms.length);
    const [first] = listTiles(puzzle.pieces[piece], turns);
    return { cell: cellAt(puzzle, x + first.x, y + first.y), face };
  }

  /** The moves of some placements, by default the givens. */
  findMoves(placements: Placements = (this.puzzle.start ?? []).filter(({ fixed }) => fixed)): Move[] {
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
  listPlacements(
    tiling: Tiling,
    kept: Placements = (this.puzzle.start ?? []).filter(({ fixed }) => fixed),
  ): (Placement | undefined)[] {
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

  /** The faces that a cell has bits for. */
  #facesAt(cell: number): number[] {
    const first = this.firstFace[cell];
    const length = this.isTurning ? this.stocks[this.faces[first].stock].forms.length : this.faces.length;
    return Array.from({ length }, (_, bit) => first + bit);
  }

  #matchTables(): [Int32Array, Int32Array] {
    const { faces, words, meet } = this;
    const acceptsAt = new Int32Array(4 * faces.length).map((_, at) => at);
    if (this.isTurning) {
      const accepted = (at: number): number => {
        const [{ x, y, sides }, side] = [faces[at >> 2], at & 3];
        const beyond = cellAt(this.puzzle, x + DX[side], y + DY[side]);
        const across = beyond === OFF_BOARD ? [] : this.#facesAt(beyond);
        return across.reduce(
          (bits, face, bit) => bits | (matches(meet(sides[side]), faces[face].sides[side ^ 2]) ? 1 << bit : 0),
          0,
        );
      };
      return [acceptsAt.map(accepted), acceptsAt];
    }
    const numbers = new Map<Side, number>([[WILD, 0]]);
    for (const { sides } of faces)
      for (const color of sides) {
        if (!numbers.has(color)) numbers.set(color, numbers.size);
        if (!numbers.has(meet(color))) numbers.set(meet(color), numbers.size);
      }
    const rowOf = (color: Side, side: number): number => (4 * (numbers.get(color) ?? 0) + side) * words;
    const accepts = new Int32Array(4 * numbers.size * words);
    faces.forEach(({ sides }, face) => {
      for (const side of SIDES) {
        acceptsAt[4 * face + side] = rowOf(meet(sides[side]), side);
        for (const color of sides[side] === WILD ? numbers.keys() : [sides[side], WILD as Side])
          accepts[rowOf(color, side ^ 2) + (face >> 5)] |= 1 << face;
      }
    });
    return [accepts, acceptsAt];
  }

  /** Whether a form stays on the board, without lying on itself, and matches itself where it meets. */
  #liesWell(moves: readonly Move[]): boolean {
    const laid = new Map(moves.map(({ cell, face }) => [cell, this.faces[face].sides]));
    if (laid.size < moves.length || laid.has(OFF_BOARD)) return false;
    return [...laid].every(([cell, sides]) =>
      SIDES.every((side) => matches(this.meet(sides[side]), laid.get(this.neighbours[4 * cell + side])?.[side ^ 2])),
    );
  }

  #fillDomains(budget: Budget): void {
    const { faces, words, walls, neighbours, domains, linked } = this;
    // Cells with the same walls and the same contacts with themselves suit the same single tiles.
    const alike = new Map<string, number>();
    for (const cell of listCells(this.puzzle)) {
      const around = SIDES.map((side) => `${walls[4 * cell + side]}${neighbours[4 * cell + side] === cell}`).join();
      const twin = linked || this.isTurning ? undefined : alike.get(around);
      if (twin !== undefined) {
        domains.copyWithin(cell * words, twin * words, (twin + 1) * words);
        continue;
      }
      alike.set(around, cell);
      this.#facesAt(cell).forEach((face, bit) => {
        const { sides, tiles } = faces[face];
        const suits = SIDES.every(
          (side) =>
            matches(sides[side], walls[4 * cell + side]) &&
            (neighbours[4 * cell + side] !== cell || matches(this.meet(sides[side]), sides[side ^ 2])),
        );
        budget.spend(tiles.length ** 2);
        if (suits && (tiles.length === 1 || this.#liesWell(this.spread(cell, face))))
          domains[cell * words + (bit >> 5)] |= 1 << bit;
        if (linked && tiles.length > 1) linked[cell * words + (bit >> 5)] |= 1 << bit;
      });
    }
  }
}
