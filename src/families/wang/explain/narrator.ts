import { capitalise, counted, nameCell, namePiece } from "../../../core/words.ts";
import { cellAt, pointOf } from "../geometry.ts";
import type { Count } from "../grade/counts.ts";
import type { Refutation } from "../grade/forks.ts";
import type { CellSide } from "../render/count-marks.ts";
import { countCopies } from "../rules.ts";
import type { Model, Move } from "../solve/model.ts";
import type { Need, Option, Position } from "../solve/position.ts";
import type { Placement } from "../types.ts";
import { describeBarred, findStruckOptions, tellCount } from "./counting.ts";
import { describeFit, listLinkedCells, listNearMisses } from "./fit.ts";
import type { Page } from "./page.ts";
import { describeSide, describeTurn, describeWhere, nameCells, namePieces } from "./phrases.ts";
import type { PlacementsByCell, Reason } from "./reasons.ts";

/** A longer list of cells is drawn, and only counted in words. */
const MAX_CELLS_NAMED = 4;

/** Puts reasons into pages. It tells of the board as that is when it is called, and leaves it so. */
export class Narrator {
  readonly #board: Position;
  readonly #model: Model;
  readonly #answer: PlacementsByCell;
  /** The placements of the supposition that is being told. */
  #supposed: Placement[] = [];
  /** The options that match, but that the counts which were told last rule out. */
  #struck = new Map<Option, CellSide>();
  #countsTold = 0;

  constructor(board: Position, answer: PlacementsByCell) {
    [this.#board, this.#model, this.#answer] = [board, board.model, answer];
  }

  /** The pages in paragraphs: each count, what fits, each wrong option with its chain, and what is left. */
  tell(reason: Reason): Page[][] {
    const { technique, need, right, refutations, counts } = reason;
    const [counting, placements] = [this.tellCounts(counts), this.answerTo(right)];
    if (technique === "guess" || technique === "choice") return [[this.#tellGuess(reason)]];
    const misses = this.#tellMisses(need);
    if (refutations.length === 0) {
      const text = capitalise(this.#describeForced(need, right, placements));
      return [...counting, [...misses, this.#makePage(text, right, placements)]];
    }
    const trials = refutations.map((refutation) => this.tellRefutation(refutation, need));
    const text = `That leaves ${this.#describeOption(right, placements, need)}.`;
    return [...counting, [...misses, this.#tellOptions(need)], ...trials, [this.#makePage(text, right, placements)]];
  }

  /** A paragraph for each count. Whatever is told next rests on these. */
  tellCounts(counts: readonly Count[]): Page[][] {
    [this.#struck, this.#countsTold] = [findStruckOptions(this.#board, counts), counts.length];
    return counts.map((count) => tellCount(this.#board, count));
  }

  /** A page for the supposition, one for each forced move, and one for the dead end. `lying` is a player's own move. */
  tellRefutation({ option, chain }: Refutation, need: Need, lying?: readonly Placement[]): Page[] {
    const [board, barred] = [this.#board, this.#struck.get(option)];
    if (barred) {
      const text = `That rules it out, since it has ${describeSide(barred.color, barred.side)} in ${this.#name(barred.cell)}.`;
      return [{ text, cells: [barred.cell], barred: [barred] }];
    }
    const pages: Page[] = [];
    board.save();
    for (const move of [option, ...chain]) {
      const placements = (move === option && lying) || this.#placementsFor(move);
      if (move === option) {
        const text = `Suppose ${this.#describeOption(move, placements, need)}${lying ? " stays" : ""}.`;
        pages.push(this.#makePage(text, move, placements));
      } else {
        const forcing = this.#findForcingNeed(move);
        const text = `Then ${this.#describeForced(forcing, move, placements)}`;
        pages.push(...this.#tellMisses(forcing), this.#makePage(text, move, placements));
      }
      this.#supposed.push(...placements);
      board.place(move);
    }
    const needs = Array.from({ length: board.needs }, (_, one) => one);
    const deadEnd = this.#choosePlainest(needs.filter((one) => this.#listOptions(one).length < board.wanted(one)));
    pages.push(...this.#tellMisses(deadEnd), this.#tellDeadEnd(deadEnd));
    this.#supposed = [];
    board.restore();
    return pages;
  }

  /** The piece by which the texts name a kind. */
  pieceFor(need: Need): number {
    return this.#memberLeft(need - this.#model.cells).index;
  }

  /** The cells that an option covers, in the order of its tiles. */
  listCoveredCells(option: Option): number[] {
    return this.#tilesOf(option).map(({ cell }) => cell);
  }

  #tilesOf(option: Option): Move[] {
    const { cell, face } = this.#board.decodeOption(option);
    return this.#model.spread(cell, face);
  }

  /** The answer's placements that make up one of its options. */
  answerTo(option: Option): Placement[] {
    return this.listCoveredCells(option).flatMap((cell) => this.#answer[cell] ?? []);
  }

  /** One of a kind's pieces that is neither on the board nor supposed. */
  #memberLeft(stock: number): { index: number; turns: number } {
    const { stocks, puzzle } = this.#model;
    const { members } = stocks[stock];
    if (members.length === 1) return members[0];
    const left = countCopies(puzzle);
    const laid = this.#answer.filter(
      (placement, cell) => placement && this.#board.faceIn(cell) === this.#model.findMove(placement)?.face,
    );
    for (const placement of [...laid, ...this.#supposed]) if (placement) left[placement.piece]--;
    return members.find(({ index }) => left[index] > 0) ?? members[0];
  }

  /** An option as the player would make it: one placement, or in Rotation Only one for each tile of its link. */
  #placementsFor(option: Option): Placement[] {
    const { puzzle, faces, stocks, isTurning } = this.#model;
    const { cell, face } = this.#board.decodeOption(option);
    const { stock, form, x, y } = faces[face];
    if (isTurning) {
      return stocks[stock].members.map(({ index, turns }) => {
        const { piece, x, y } = (puzzle.start ?? [])[index];
        return { piece, x, y, turns: (turns + form) & 3 };
      });
    }
    const [{ index, turns }, point] = [this.#memberLeft(stock), pointOf(puzzle, cell)];
    return [{ piece: index, ...pointOf(puzzle, cellAt(puzzle, point.x - x, point.y - y)), turns: (turns + form) & 3 }];
  }

  /** A page that draws an option's placements, after those that are already supposed. */
  #makePage(text: string, option: Option, placements: readonly Placement[]): Page {
    const ghosts = [...this.#supposed, ...placements].map((place) => ({ place }));
    const pieces = this.#model.isTurning ? [] : [placements[0].piece];
    return { text, cells: this.listCoveredCells(option), ghosts, pieces };
  }

  #name(cell: number): string {
    return nameCell(this.#model.puzzle.width, cell);
  }

  /** "piece F" or "the linked piece F". */
  #namePiece(piece: number): string {
    return `${"cells" in this.#model.puzzle.pieces[piece] ? "the linked " : ""}piece ${namePiece(piece)}`;
  }

  /** "piece F (3 on top)", or in Rotation Only "the turn with 3 on top". */
  #describePiece(option: Option, placements: readonly Placement[], need: Need): string {
    const tiles = this.#tilesOf(option);
    const turn = describeTurn(this.#model, tiles.find(({ cell }) => cell === need) ?? tiles[0]);
    if (this.#model.isTurning) return `the turn${tiles.length > 1 ? " of the link" : ""} with ${turn}`;
    return `${this.#namePiece(placements[0].piece)}${turn && ` (${turn})`}`;
  }

  #describeOption(option: Option, placements: readonly Placement[], need: Need): string {
    const { puzzle, isTurning } = this.#model;
    const [piece, cells] = [this.#describePiece(option, placements, need), this.listCoveredCells(option)];
    return isTurning && cells.length > 1 ? piece : `${piece} ${describeWhere(puzzle, cells)}`;
  }

  #listOptions(need: Need): Option[] {
    const options = this.#board.wanted(need) > 0 ? this.#board.listOptions(need) : [];
    return options.filter((option) => !this.#struck.has(option));
  }

  #listPieces(options: readonly Option[]): number[] {
    return [...new Set(options.map((option) => this.#placementsFor(option)[0].piece))].sort((a, b) => a - b);
  }

  #countStruck(need: Need): number {
    return this.#board.optionCount(need) - this.#listOptions(need).length;
  }

  /** Of needs that would all serve, the first that leans least on counts. */
  #choosePlainest(needs: readonly Need[]): Need {
    return needs.reduce((best, need) => (this.#countStruck(need) < this.#countStruck(best) ? need : best));
  }

  #findForcingNeed(move: Option): Need {
    const board = this.#board;
    const kind = this.#model.cells + this.#model.faces[board.decodeOption(move).face].stock;
    const needs = [...this.listCoveredCells(move), kind].filter((need) => board.wanted(need) > 0);
    return this.#choosePlainest(needs.filter((need) => this.#listOptions(need).length === board.wanted(need)));
  }

  /** What seems to serve a need and does not: linked pieces whose other tiles do not fit, and what counts rule out. */
  #tellMisses(need: Need): Page[] {
    const [board, ghosts] = [this.#board, this.#supposed.map((place) => ({ place }))];
    const { puzzle, cells } = this.#model;
    const isCell = need < cells;
    const pages: Page[] = [];
    const linked = isCell ? listNearMisses(board, need).map((stock) => this.pieceFor(cells + stock)) : [];
    if (linked.length > 0) {
      const rest = linked.length > 1 ? "the rest of each" : "the rest of it";
      const text = `Linked ${namePieces(linked.sort((a, b) => a - b))} cannot lie over ${this.#name(need)}, since ${rest} would not fit.`;
      pages.push({ text, cells: [need], ghosts, pieces: linked });
    }
    const struck = board.listOptions(need).filter((option) => this.#struck.has(option));
    if (struck.length === 0) return pages;
    const sides = struck.flatMap((option) => this.#struck.get(option) ?? []);
    const barred = [...new Map(sides.map((one) => [`${one.cell} ${one.side} ${one.color}`, one])).values()];
    const [pieces, places] = [this.#listPieces(struck), [...new Set(barred.map(({ cell }) => cell))]];
    const where = places.length > MAX_CELLS_NAMED ? counted(places.length, "cell") : nameCells(puzzle, places);
    const shown = describeBarred(barred);
    const rule = this.#countsTold > 1 ? "The counts rule" : "The count rules";
    const text = isCell
      ? `${rule} out ${namePieces(pieces)} in ${this.#name(need)} with ${shown}.`
      : `${rule} out ${namePieces(pieces)} with ${shown} in ${where}.`;
    return [...pages, { text, cells: isCell ? [need] : [], ghosts, pieces, barred }];
  }

  /** Goes before "fits" where counts have ruled out something that matches. */
  #qualify(need: Need): string {
    return this.#countStruck(need) > 0 ? "still " : "";
  }

  #describeForced(need: Need, option: Option, placements: readonly Placement[]): string {
    const [model, move, cells] = [this.#model, this.#board.decodeOption(option), this.listCoveredCells(option)];
    const [where, still] = [describeWhere(model.puzzle, cells), this.#qualify(need)];
    if (need >= model.cells) {
      const [copies, turn] = [this.#board.wanted(need), describeTurn(model, move)];
      const [piece, how] = [this.#namePiece(placements[0].piece), `${where}${turn && `, with ${turn}`}`];
      const places = this.#listOptions(need).map((one) => this.#board.decodeOption(one).cell);
      return copies === 1
        ? `${piece} must be used, and it ${still}fits only ${how}.`
        : `${piece} has ${copies} copies left, and ${still}fits in just ${copies} places, at ${nameCells(model.puzzle, [...new Set(places)])}. One is ${how}.`;
    }
    if (model.isTurning && model.stocks[model.faces[move.face].stock].forms.length === 1)
      return `${cells.length > 1 ? "each linked" : "the"} tile in ${nameCells(model.puzzle, cells)} looks the same in every turn.`;
    const only = model.isTurning ? "one turn" : this.#describePiece(option, placements, need);
    const fit = describeFit(this.#board, need, `only ${only} ${still}fits`);
    return cells.length === 1 || model.isTurning ? `${fit}.` : `${fit}. Its tiles lie ${where}.`;
  }

  #tellOptions(need: Need): Page {
    const { puzzle, cells, isTurning } = this.#model;
    const [options, still] = [this.#listOptions(need), this.#qualify(need)];
    if (need >= cells) {
      const piece = this.pieceFor(need);
      const places = [...new Set(options.flatMap((option) => this.listCoveredCells(option)))];
      const text = `${this.#namePiece(piece)} must be used, and ${still}fits in ${options.length} ways, at ${nameCells(puzzle, places)}.`;
      return { text: capitalise(text), cells: places, pieces: [piece] };
    }
    const pieces = isTurning ? [] : this.#listPieces(options);
    const named = `only ${namePieces(pieces)} ${still}${pieces.length > 1 ? "fit" : "fits"}`;
    const text = describeFit(this.#board, need, isTurning ? `${options.length} turns fit` : named);
    const ways = !isTurning && pieces.length < options.length ? `, in ${options.length} ways` : "";
    return { text: `${capitalise(text)}${ways}.`, cells: listLinkedCells(this.#model, need), pieces };
  }

  #tellDeadEnd(need: Need): Page {
    const [board, model, still] = [this.#board, this.#model, this.#qualify(need)];
    const ghosts = this.#supposed.map((place) => ({ place }));
    if (need < model.cells) {
      const none = model.isTurning ? "no turn" : still ? "no other piece" : "no piece that is left";
      const text = `Dead end: ${describeFit(board, need, `${none} fits`)}.`;
      return { text, cells: [], ghosts, deadEnd: listLinkedCells(model, need) };
    }
    const [piece, places] = [this.pieceFor(need), this.#listOptions(need).length];
    const lack =
      places === 0
        ? `must be used, and fits nowhere${still && " else"}`
        : `has ${board.wanted(need)} copies left, and ${still}fits in just ${counted(places, "place")}`;
    return { text: `Dead end: ${this.#namePiece(piece)} ${lack}.`, cells: [], ghosts, deadEnd: [], pieces: [piece] };
  }

  #tellGuess({ technique, need, right }: Reason): Page {
    const placements = this.answerTo(right);
    const [name, option] = [this.#name(need), this.#describeOption(right, placements, need)];
    const text =
      technique === "choice"
        ? `${name} can be filled in more than one way, so the puzzle is not proper. Take ${option}.`
        : `No short argument is left, only trial and error. ${name} has ${this.#board.optionCount(need)} options, and a search leaves only ${option}.`;
    return this.#makePage(text, right, placements);
  }
}
