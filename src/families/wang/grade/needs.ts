import { lowestBit } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { cellAt, OFF_BOARD } from "../geometry.ts";
import type { Model, Move, Tiling } from "../solve/model.ts";

/** A way to lay a piece, as one number: the face of its first tile times the number of cells, plus that tile's cell. */
export type Option = number;

/** An empty cell, by its number, or a kind of piece that must be used, numbered after the cells. */
export type Need = number;

export const NONE = -1;
const UNLIMITED = 2 ** 30;

/**
 * A partly filled board that counts the options of every need, as an exact cover problem does. It knows only what a
 * player sees: an option is gone once it overlaps or mismatches a placed tile, or its kind has run out.
 */
export class NeedBoard {
  readonly model: Model;
  readonly budget: Budget;
  readonly needs: number;
  /** What a placement costs the budget. */
  readonly stepsToPlace: number;
  /** By cell, the faces that remain, laid out as in the model. */
  readonly #domains: Int32Array;
  /** By cell, the face that was laid last. It is stale where the cell is empty. */
  readonly #laid: Int32Array;
  /** Four tables in one array, which is copied to save a position. The fields below are where each starts. */
  readonly #tallies: Int32Array;
  readonly #wantedAt: number;
  readonly #copiesAt: number;
  readonly #emptyAt: number;
  /** Pairs of an index into the domains and the word that was there. */
  readonly #trail: number[] = [];
  #trailLength = 0;
  readonly #saved: { tallies: Int32Array; trailLength: number }[] = [];
  #depth = 0;

  constructor(model: Model, budget: Budget) {
    const { cells, stocks, slack } = model;
    [this.model, this.budget, this.needs] = [model, budget, cells + stocks.length];
    [this.#wantedAt, this.#copiesAt] = [this.needs, 2 * this.needs];
    this.#emptyAt = this.#copiesAt + stocks.length;
    this.stepsToPlace = 4 + ((cells + model.faces.length) >> 3);
    this.#domains = model.domains.slice();
    this.#laid = new Int32Array(cells);
    this.#tallies = new Int32Array(this.#emptyAt + 1).fill(1, this.#wantedAt, this.#wantedAt + cells);
    this.#tallies[this.#emptyAt] = cells;
    stocks.forEach(({ count }, stock) => {
      this.#tallies[this.#copiesAt + stock] = Math.min(count, UNLIMITED);
      if (slack === 0) this.#tallies[this.#wantedAt + cells + stock] = count;
    });
    this.#countOptions();
  }

  get emptyCells(): number {
    return this.#tallies[this.#emptyAt];
  }

  /** How many of a need's options must be taken. It is 0 for a filled cell, and for a kind that need not be used. */
  wanted(need: Need): number {
    return this.#tallies[this.#wantedAt + need];
  }

  optionCount(need: Need): number {
    return this.#tallies[need];
  }

  copiesLeft(stock: number): number {
    return this.#tallies[this.#copiesAt + stock];
  }

  isEmpty(cell: number): boolean {
    return this.wanted(cell) > 0;
  }

  /** The face that a cell shows, or `NONE`. */
  faceIn(cell: number): number {
    return this.isEmpty(cell) ? NONE : this.#laid[cell];
  }

  /** The faces that an empty cell may still show. */
  facesAt(cell: number): number[] {
    const { words, firstFace } = this.model;
    const faces: number[] = [];
    for (let word = 0; word < words; word++) {
      for (let bits = this.#domains[cell * words + word]; bits !== 0; bits &= bits - 1)
        faces.push(firstFace[cell] + 32 * word + lowestBit(bits));
    }
    return faces;
  }

  /** The option that shows a face in a cell. */
  optionAt(cell: number, face: number): Option {
    const { part } = this.model.faces[face];
    if (part === 0) return face * this.model.cells + cell;
    return this.#partFace(face, 0) * this.model.cells + this.#partCell(cell, face, 0);
  }

  /** The first tile that an option lays. */
  decodeOption(option: Option): Move {
    return { cell: option % this.model.cells, face: Math.floor(option / this.model.cells) };
  }

  isPartOf(option: Option, tiling: Tiling): boolean {
    const cell = option % this.model.cells;
    return tiling[cell] * this.model.cells + cell === option;
  }

  isOpen(option: Option): boolean {
    const cell = option % this.model.cells;
    return this.#has(cell, (option - cell) / this.model.cells);
  }

  listOptions(need: Need): Option[] {
    const { cells, stockFaces, stocks } = this.model;
    if (need < cells) return this.facesAt(need).map((face) => this.optionAt(need, face));
    const options: Option[] = [];
    const [first, count] = [stockFaces[need - cells], this.#tallies[need]];
    for (let face = first; face < first + stocks[need - cells].forms.length; face++) {
      for (let cell = 0; cell < cells && options.length < count; cell++)
        if (this.#has(cell, face)) options.push(face * cells + cell);
    }
    return options;
  }

  /** The first need that has too few options, or `NONE`. */
  findDeadEnd(): Need {
    const [tallies, needs] = [this.#tallies, this.needs];
    for (let need = 0; need < needs; need++) if (tallies[need] < tallies[needs + need]) return need;
    return NONE;
  }

  /** The first need from `from` on that has just enough options, or `NONE`. */
  findForcedNeed(from = 0): Need {
    const [tallies, needs] = [this.#tallies, this.needs];
    for (let need = from; need < needs; need++)
      if (tallies[need] === tallies[needs + need] && tallies[need] > 0) return need;
    return NONE;
  }

  /** The options of all needs that have just enough, each once. */
  listForcedMoves(): Option[] {
    const moves: Option[] = [];
    for (let need = this.findForcedNeed(); need !== NONE; need = this.findForcedNeed(need + 1))
      for (const option of this.listOptions(need)) if (!moves.includes(option)) moves.push(option);
    return moves;
  }

  /** Lays an open option. */
  place(option: Option): void {
    const { cells, words, faces, stockFaces, neighbours, accepts, acceptsAt, slack } = this.model;
    const tallies = this.#tallies;
    const anchor = option % cells;
    const anchorFace = (option - anchor) / cells;
    const { stock, tiles } = faces[anchorFace];
    for (let part = 0; part < tiles.length; part++) {
      const cell = part === 0 ? anchor : this.#partCell(anchor, anchorFace, part);
      const face = part === 0 ? anchorFace : this.#partFace(anchorFace, part);
      tallies[this.#wantedAt + cell] = 0;
      this.#laid[cell] = face;
      for (let word = 0; word < words; word++) this.#keep(cell, word, 0);
      for (let side = 0; side < 4; side++) {
        const [beyond, row] = [neighbours[4 * cell + side], acceptsAt[4 * face + side]];
        if (beyond !== OFF_BOARD)
          for (let word = 0; word < words; word++) this.#keep(beyond, word, accepts[row + word]);
      }
    }
    tallies[this.#emptyAt] -= tiles.length;
    if (slack === 0) tallies[this.#wantedAt + cells + stock]--;
    if (--tallies[this.#copiesAt + stock] === 0) this.#removeFaces(stockFaces[stock], stockFaces[stock + 1]);
    this.budget.spend(this.stepsToPlace);
  }

  /** Rules out an option. */
  exclude(option: Option): void {
    const { cell, face } = this.decodeOption(option);
    const bit = face - this.model.firstFace[cell];
    this.#keep(cell, bit >> 5, ~(1 << bit));
  }

  /** Remembers the position, for one call of `restore`. Calls nest. */
  save(): void {
    this.#saved[this.#depth] ??= { tallies: new Int32Array(this.#tallies.length), trailLength: 0 };
    const saved = this.#saved[this.#depth++];
    saved.tallies.set(this.#tallies);
    saved.trailLength = this.#trailLength;
  }

  restore(): void {
    const { tallies, trailLength } = this.#saved[--this.#depth];
    const [trail, domains] = [this.#trail, this.#domains];
    this.#tallies.set(tallies);
    for (let at = this.#trailLength - 2; at >= trailLength; at -= 2) domains[trail[at]] = trail[at + 1];
    this.#trailLength = trailLength;
  }

  #has(cell: number, face: number): boolean {
    const bit = face - this.model.firstFace[cell];
    return (this.#domains[cell * this.model.words + (bit >> 5)] & (1 << bit)) !== 0;
  }

  #partFace(face: number, part: number): number {
    const own = this.model.faces[face];
    return face + (part - own.part) * this.model.stocks[own.stock].forms.length;
  }

  /** Where another tile of a piece lies, when one of its faces is in a cell. */
  #partCell(cell: number, face: number, part: number): number {
    const { puzzle, faces } = this.model;
    const [own, tile] = [faces[face], faces[face].tiles[part]];
    return cellAt(puzzle, (cell % puzzle.width) + tile.x - own.x, Math.floor(cell / puzzle.width) + tile.y - own.y);
  }

  /** Narrows one word of a cell's faces. A linked piece that loses one tile loses the others too. */
  #keep(cell: number, word: number, mask: number): void {
    const { cells, words, firstFace, faces } = this.model;
    const at = cell * words + word;
    const before = this.#domains[at];
    if ((before & ~mask) === 0) return;
    const [tallies, first] = [this.#tallies, firstFace[cell] + 32 * word];
    this.#trail[this.#trailLength++] = at;
    this.#trail[this.#trailLength++] = before;
    this.#domains[at] = before & mask;
    for (let gone = before & ~mask; gone !== 0; gone &= gone - 1) {
      const face = first + lowestBit(gone);
      const { stock, part, tiles } = faces[face];
      tallies[cell]--;
      if (part === 0) tallies[cells + stock]--;
      if (tiles.length > 1) this.#removeParts(cell, face);
    }
  }

  #removeParts(cell: number, face: number): void {
    for (let part = 0; part < this.model.faces[face].tiles.length; part++) {
      const other = this.#partCell(cell, face, part);
      const bit = this.#partFace(face, part) - this.model.firstFace[other];
      this.#keep(other, bit >> 5, ~(1 << bit));
    }
  }

  /** Takes a run of faces out of every cell. */
  #removeFaces(first: number, end: number): void {
    const { cells, words } = this.model;
    for (let word = first >> 5; 32 * word < end; word++) {
      const fromFirst = first > 32 * word ? -1 << first : -1;
      const mask = end < 32 * word + 32 ? fromFirst & ~(-1 << end) : fromFirst;
      for (let cell = 0; cell < cells; cell++)
        if ((this.#domains[cell * words + word] & mask) !== 0) this.#keep(cell, word, ~mask);
    }
  }

  /** Counts what the model allows, and then drops each linked piece of which a wall bars one tile. */
  #countOptions(): void {
    const { cells, words, firstFace, faces } = this.model;
    const barred: Move[] = [];
    for (let at = 0; at < cells * words; at++) {
      const cell = Math.floor(at / words);
      for (let bits = this.#domains[at]; bits !== 0; bits &= bits - 1) {
        const face = firstFace[cell] + 32 * (at - cell * words) + lowestBit(bits);
        const { stock, part, tiles } = faces[face];
        this.#tallies[cell]++;
        if (part === 0) this.#tallies[cells + stock]++;
        if (tiles.length > 1 && !this.#isWhole(cell, face)) barred.push({ cell, face });
      }
      if (at % words === words - 1) this.budget.spend(this.#tallies[cell] >> 3);
    }
    for (const { cell, face } of barred) this.#removeParts(cell, face);
  }

  #isWhole(cell: number, face: number): boolean {
    return this.model.faces[face].tiles.every((_, part) =>
      this.#has(this.#partCell(cell, face, part), this.#partFace(face, part)),
    );
  }
}

/** The board with some moves made. They must be part of one tiling; one that is made already is passed over. */
export function openNeedBoard(model: Model, moves: readonly Move[], budget: Budget): NeedBoard {
  const board = new NeedBoard(model, budget);
  for (const { cell, face } of moves) if (board.isEmpty(cell)) board.place(board.optionAt(cell, face));
  return board;
}

/** Makes forced moves until none is left. The board must be on the way to a tiling. */
export function makeForcedMoves(board: NeedBoard): void {
  for (let need = board.findForcedNeed(); need !== NONE; need = board.findForcedNeed())
    board.place(board.listOptions(need)[0]);
}
