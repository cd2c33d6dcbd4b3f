import { bitCount, lowestBit } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { OFF_BOARD, WILD } from "../geometry.ts";
import type { Side } from "../types.ts";
import type { Model, Move, Tiling } from "./model.ts";

/** A way to lay a piece, as one number: the face of its first tile times the number of cells, plus that tile's cell. */
export type Option = number;

/** An empty cell, by its number, or a kind of piece that must be used, numbered after the cells. */
export type Need = number;

export const NONE = -1;
const UNLIMITED = 2 ** 30;

/**
 * A partly filled board, on which every solver, grader and hint works. It counts the options of every need, as an
 * exact cover problem does. It knows only what a player sees: an option is gone once it overlaps or mismatches a
 * placed tile, or its kind has run out.
 */
export class Position {
  readonly model: Model;
  readonly budget: Budget;
  readonly needs: number;
  /** What a placement costs the budget. */
  readonly stepsToPlace: number;
  /** How many pieces were ever placed, those that were taken back included. */
  placements = 0;
  /** By cell, the faces that fit, laid out as in the model. Those that are out of stock are masked when it is read. */
  readonly #domains: Int32Array;
  /** By cell, the face that was laid last. It is stale where the cell is empty. */
  readonly #laid: Int32Array;
  /**
   * All that is copied to save a position: by need, its options; by need, how many it wants; by stock, its copies; the
   * faces in stock, as bits; and last the number of empty cells.
   */
  readonly #tallies: Int32Array;
  readonly #inStockAt: number;
  /** The undo trail: pairs of an index into the domains and the word that was there. */
  readonly #trail: number[] = [];
  #trailLength = 0;
  readonly #saved: { tallies: Int32Array; trailLength: number }[] = [];
  #depth = 0;
  #latestCell = 0;

  constructor(model: Model, budget: Budget) {
    const { cells, stocks, slack } = model;
    [this.model, this.budget, this.needs] = [model, budget, cells + stocks.length];
    this.stepsToPlace = 4 + ((cells + model.faces.length) >> 3);
    this.#domains = model.domains.slice();
    this.#laid = new Int32Array(cells);
    this.#inStockAt = 2 * this.needs + stocks.length;
    this.#tallies = new Int32Array(this.#inStockAt + model.words + 1).fill(1, this.needs, this.needs + cells);
    this.#tallies.fill(-1, this.#inStockAt).fill(cells, -1).set(model.optionCounts);
    stocks.forEach(({ count }, stock) => {
      this.#tallies[2 * this.needs + stock] = Math.min(count, UNLIMITED);
      if (slack === 0) this.#tallies[this.needs + cells + stock] = count;
    });
  }

  get emptyCells(): number {
    return this.#tallies[this.#tallies.length - 1];
  }

  get tiling(): Tiling {
    return this.#laid.map((_, cell) => this.faceIn(cell));
  }

  /** How many of a need's options must be taken. It is 0 for a filled cell, and for a kind that need not be used. */
  wanted(need: Need): number {
    return this.#tallies[this.needs + need];
  }

  optionCount(need: Need): number {
    return this.#tallies[need];
  }

  copiesLeft(stock: number): number {
    return this.#tallies[2 * this.needs + stock];
  }

  isEmpty(cell: number): boolean {
    return this.wanted(cell) > 0;
  }

  listEmptyCells(): number[] {
    return [...this.#laid.keys()].filter((cell) => this.isEmpty(cell));
  }

  /** The face that a cell shows, or `NONE`. */
  faceIn(cell: number): number {
    return this.isEmpty(cell) ? NONE : this.#laid[cell];
  }

  /** Whether a cell may still show a face, with room for the rest of its piece. */
  allows(cell: number, face: number): boolean {
    const bit = face - this.model.firstFace[cell];
    return (this.#readWord(cell, bit >> 5) & (1 << bit)) !== 0;
  }

  /** The faces that a cell may still show. */
  facesAt(cell: number): number[] {
    const { words, firstFace } = this.model;
    const faces: number[] = [];
    for (let word = 0; word < words; word++) {
      for (let bits = this.#readWord(cell, word); bits !== 0; bits &= bits - 1)
        faces.push(firstFace[cell] + 32 * word + lowestBit(bits));
    }
    return faces;
  }

  /** The colour that a wall or a placed tile asks of a side of an empty cell. */
  askedColor(cell: number, side: number): Side | undefined {
    const { walls, neighbours, faces, meet } = this.model;
    const beyond = neighbours[4 * cell + side];
    const facing = beyond === OFF_BOARD || this.isEmpty(beyond) ? WILD : faces[this.#laid[beyond]].sides[side ^ 2];
    return walls[4 * cell + side] ?? (facing === WILD ? undefined : meet(facing));
  }

  /** The option that shows a face in a cell. */
  optionAt(cell: number, face: number): Option {
    const { model } = this;
    if (model.faces[face].part === 0) return face * model.cells + cell;
    return model.partFace(face, 0) * model.cells + model.partCell(cell, face, 0);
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
    const { cell, face } = this.decodeOption(option);
    return this.allows(cell, face);
  }

  listOptions(need: Need): Option[] {
    const { cells, stockFaces, stocks } = this.model;
    const options = need < cells ? this.facesAt(need) : [];
    for (let k = 0; k < options.length; k++) options[k] = this.optionAt(need, options[k]);
    if (need < cells) return options;
    const [first, count] = [stockFaces[need - cells], this.#tallies[need]];
    for (let face = first; face < first + stocks[need - cells].forms.length; face++) {
      for (let cell = 0; cell < cells && options.length < count; cell++)
        if (this.allows(cell, face)) options.push(face * cells + cell);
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

  /** Makes forced moves until none is left. The board must be on the way to a tiling. */
  makeForcedMoves(): void {
    for (let need = this.findForcedNeed(); need !== NONE; need = this.findForcedNeed())
      this.place(this.listOptions(need)[0]);
  }

  /**
   * Where a backtracking search goes on, or `NONE` on a full board. It is a cell with one option or none, above all
   * beside the latest tile; or such a kind, if the board cannot do without it; or else the cell with fewest options.
   * The reference solver chooses so, and a change here changes every complexity.
   */
  findNarrowestNeed(): Need {
    const { cells, neighbours, stocks, slack } = this.model;
    const [tallies, needs] = [this.#tallies, this.needs];
    let narrowest = NONE;
    let fewest = 2;
    for (let side = 0; side < 4; side++) {
      const cell = neighbours[4 * this.#latestCell + side];
      if (cell === OFF_BOARD || tallies[needs + cell] === 0 || tallies[cell] >= fewest) continue;
      narrowest = cell;
      fewest = tallies[cell];
    }
    if (narrowest !== NONE) return narrowest;
    fewest = UNLIMITED;
    for (let need = 0; need < needs && fewest > 0; need++) {
      if (need === cells) {
        if (fewest < 2 || narrowest === NONE) break;
        fewest = 2;
      }
      if (tallies[need] >= fewest) continue;
      const isWanted =
        need < cells
          ? tallies[needs + need] > 0
          : this.copiesLeft(need - cells) * stocks[need - cells].forms[0].length > slack;
      if (!isWanted) continue;
      narrowest = need;
      fewest = tallies[need];
    }
    return narrowest;
  }

  /** Unit propagation: fills the narrowest need while it has one option. Returns the first that has none or several. */
  propagate(): Need {
    for (;;) {
      const need = this.findNarrowestNeed();
      if (need === NONE || this.#tallies[need] !== 1) return need;
      this.place(this.listOptions(need)[0]);
    }
  }

  /** Lays an open option. */
  place(option: Option): void {
    const { model, needs } = this;
    const { cells, words, faces, neighbours, accepts, acceptsAt, slack } = model;
    const tallies = this.#tallies;
    const anchor = option % cells;
    const anchorFace = (option - anchor) / cells;
    const { stock, tiles } = faces[anchorFace];
    if (slack === 0) tallies[needs + cells + stock]--;
    if (--tallies[2 * needs + stock] === 0) this.#removeStock(stock);
    for (let part = 0; part < tiles.length; part++) {
      const cell = part === 0 ? anchor : model.partCell(anchor, anchorFace, part);
      const face = part === 0 ? anchorFace : model.partFace(anchorFace, part);
      tallies[needs + cell] = 0;
      this.#laid[cell] = face;
      this.#latestCell = cell;
      for (let word = 0; word < words; word++) this.#keep(cell, word, 0);
      for (let side = 0; side < 4; side++) {
        const beyond = neighbours[4 * cell + side];
        if (beyond === OFF_BOARD || tallies[beyond] === 0) continue;
        for (let word = 0; word < words; word++) this.#keep(beyond, word, accepts[acceptsAt[4 * face + side] + word]);
      }
    }
    tallies[tallies.length - 1] -= tiles.length;
    this.placements++;
    this.budget.spend(this.stepsToPlace);
  }

  /** Rules out the option that shows a face in a cell. */
  exclude({ cell, face }: Move): void {
    const bit = face - this.model.firstFace[cell];
    this.#keep(cell, bit >> 5, ~(1 << bit));
  }

  /** Remembers the position, for one call of `restore`. Calls nest, and each returns its depth. */
  save(): number {
    this.#saved[this.#depth] ??= { tallies: new Int32Array(this.#tallies.length), trailLength: 0 };
    const saved = this.#saved[this.#depth];
    saved.tallies.set(this.#tallies);
    saved.trailLength = this.#trailLength;
    return this.#depth++;
  }

  /** Goes back to the last `save`, or to an earlier one. */
  restore(depth = this.#depth - 1): void {
    const { tallies, trailLength } = this.#saved[depth];
    const [trail, domains] = [this.#trail, this.#domains];
    this.#tallies.set(tallies);
    for (let at = this.#trailLength - 2; at >= trailLength; at -= 2) domains[trail[at]] = trail[at + 1];
    this.#trailLength = trailLength;
    this.#depth = depth;
  }

  /** What `look` finds with an option laid. The position is then as it was. */
  suppose<T>(option: Option, look: () => T): T {
    const depth = this.save();
    this.place(option);
    const seen = look();
    this.restore(depth);
    return seen;
  }

  #readWord(cell: number, word: number): number {
    return this.#domains[cell * this.model.words + word] & this.#tallies[this.#inStockAt + word];
  }

  /** Narrows one word of a cell's domain. A linked piece that loses one tile loses the others too. */
  #keep(cell: number, word: number, mask: number): void {
    const gone = this.#readWord(cell, word) & ~mask;
    if (gone === 0) return;
    const { words, firstFace, kindOf, isLinked } = this.model;
    const [tallies, at, first] = [this.#tallies, cell * words + word, firstFace[cell] + 32 * word];
    this.#trail[this.#trailLength++] = at;
    this.#trail[this.#trailLength++] = this.#domains[at];
    this.#domains[at] ^= gone;
    tallies[cell] -= bitCount(gone);
    for (let bits = gone; bits !== 0; bits &= bits - 1) {
      const kind = kindOf[first + lowestBit(bits)];
      if (kind !== NONE) tallies[kind]--;
    }
    if (isLinked) this.#excludeLinked(cell, first, gone);
  }

  #excludeLinked(cell: number, first: number, gone: number): void {
    for (let bits = gone; bits !== 0; bits &= bits - 1) {
      const face = first + lowestBit(bits);
      if (this.model.faces[face].tiles.length > 1) for (const tile of this.model.spread(cell, face)) this.exclude(tile);
    }
  }

  #removeStock(stock: number): void {
    const { cells, words, stockFaces } = this.model;
    const [tallies, domains] = [this.#tallies, this.#domains];
    tallies[cells + stock] = 0;
    for (let face = stockFaces[stock]; face < stockFaces[stock + 1]; face++) {
      tallies[this.#inStockAt + (face >> 5)] &= ~(1 << face);
      for (let cell = 0, at = face >> 5; cell < cells; cell++, at += words) tallies[cell] -= (domains[at] >>> face) & 1;
    }
  }
}
