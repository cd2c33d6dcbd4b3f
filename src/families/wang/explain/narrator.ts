import type { Sketch } from "../../../core/contract/family.ts";
import { capitalise, counted, listed, namePiece } from "../../../core/words.ts";
import { cellAt, nameCell, pointOf, SIDES } from "../geometry.ts";
import type { Refutation } from "../grade/forks.ts";
import type { WangMove } from "../play.ts";
import { countCopies } from "../rules.ts";
import type { Move, Tiling } from "../solve/model.ts";
import type { Need, Option, Position } from "../solve/position.ts";
import type { Placement } from "../types.ts";
import { describeCount, describeSides, describeTurn, describeWhere, nameCells } from "./phrases.ts";
import type { PlacementsByCell, Reason } from "./reasons.ts";
import { withCounts } from "./side-counts.ts";

/** A sentence or two, and what to draw with them. */
export interface Page extends Sketch<WangMove> {
  readonly text: string;
}

/** Puts reasons into pages. It tells of the board as that is when it is called, and leaves it so. */
export class Narrator {
  readonly #board: Position;
  readonly #answer: PlacementsByCell;
  /** The placements of the supposition that is being told. */
  #supposed: Placement[] = [];
  /** Said of whatever fits, once a count has ruled out some options that match. */
  #proviso = "";

  constructor(board: Position, answer: PlacementsByCell) {
    [this.#board, this.#answer] = [board, answer];
  }

  /** The pages in paragraphs: the counts, what fits, each wrong option with its chain, and what is left. */
  tell(reason: Reason): Page[][] {
    const { technique, need, right, refutations, counts } = reason;
    if (technique === "guess" || technique === "choice") return [[this.#tellDeadlock(reason)]];
    const counting = counts.map((count) => [{ text: describeCount(count), cells: [] }]);
    this.#proviso = counts.length > 0 ? " within that count" : "";
    const paragraphs = withCounts(this.#board, counts, () => {
      const placements = this.#answerTo(right);
      if (refutations.length === 0)
        return [
          [{ ...this.#sketch(right, placements), text: capitalise(this.#describeForced(need, right, placements)) }],
        ];
      const trials = refutations.map((refutation) => this.tellRefutation(refutation, need));
      const text = `That leaves ${this.#describeOption(right, placements, need)}.`;
      return [[this.#tellOptions(need)], ...trials, [{ ...this.#sketch(right, placements), text }]];
    });
    return [...counting, ...paragraphs];
  }

  /** A page for the supposition, one for each forced move, and one for the dead end. `lying` is a player's own move. */
  tellRefutation({ option, chain }: Refutation, need: Need, lying?: readonly Placement[]): Page[] {
    const board = this.#board;
    board.save();
    const pages = [option, ...chain].map((move, k) => {
      const placements = k === 0 && lying ? lying : this.#placementsFor(move);
      const text =
        k > 0
          ? `Then ${this.#describeForced(this.#findForcingNeed(move), move, placements)}`
          : `Suppose ${this.#describeOption(move, placements, need)}${lying ? " stays" : ""}.`;
      const page = { ...this.#sketch(move, placements), text };
      this.#supposed.push(...placements);
      board.place(move);
      return page;
    });
    pages.push(this.#tellDeadEnd(board.findDeadEnd()));
    this.#supposed = [];
    board.restore();
    return pages;
  }

  /** For a wrong move in a cell that meets no dead end soon: what belongs there instead. */
  tellLateFailure(cell: number, answer: Tiling): Page[] {
    const right = this.#board.optionAt(cell, answer[cell]);
    const placements = this.#answerTo(right);
    const text = `It meets no dead end soon, but the steps from the other pieces lead to ${this.#describeOption(right, placements, cell)}. Later hints show how.`;
    return [{ ...this.#sketch(right, placements), text }];
  }

  /** The piece by which the texts name a kind. */
  pieceFor(need: Need): number {
    return this.#memberLeft(need - this.#board.model.cells).index;
  }

  /** The cells that an option covers, in the order of its tiles. */
  listCoveredCells(option: Option): number[] {
    return this.#tilesOf(option).map(({ cell }) => cell);
  }

  #tilesOf(option: Option): Move[] {
    const { cell, face } = this.#board.decodeOption(option);
    return this.#board.model.spread(cell, face);
  }

  #answerTo(option: Option): Placement[] {
    return this.listCoveredCells(option).flatMap((cell) => this.#answer[cell] ?? []);
  }

  /** One of a kind's pieces that is neither on the board nor supposed. */
  #memberLeft(stock: number): { index: number; turns: number } {
    const { stocks, puzzle } = this.#board.model;
    const { members } = stocks[stock];
    if (members.length === 1) return members[0];
    const left = countCopies(puzzle);
    const laid = this.#answer.filter(
      (placement, cell) => placement && this.#board.faceIn(cell) === this.#board.model.findMove(placement)?.face,
    );
    for (const placement of [...laid, ...this.#supposed]) if (placement) left[placement.piece]--;
    return members.find(({ index }) => left[index] > 0) ?? members[0];
  }

  /** An option as the player would make it: one placement, or in Rotation Only one for each tile of its link. */
  #placementsFor(option: Option): Placement[] {
    const { puzzle, faces, stocks, isTurning } = this.#board.model;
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

  #sketch(option: Option, placements: readonly Placement[]): Sketch<WangMove> {
    return {
      cells: this.listCoveredCells(option),
      ghosts: [...this.#supposed, ...placements].map((place) => ({ place })),
      pieces: this.#board.model.isTurning ? [] : [placements[0].piece],
    };
  }

  /** "piece F (3 on top)", or in Rotation Only "the turn with 3 on top". */
  #describePiece(option: Option, placements: readonly Placement[], need: Need): string {
    const { model } = this.#board;
    const tiles = this.#tilesOf(option);
    const turn = describeTurn(model, tiles.find(({ cell }) => cell === need) ?? tiles[0]);
    if (model.isTurning) return `the turn with ${turn}`;
    return `piece ${namePiece(placements[0].piece)}${turn && ` (${turn})`}`;
  }

  #describeOption(option: Option, placements: readonly Placement[], need: Need): string {
    const { puzzle, isTurning } = this.#board.model;
    return `${this.#describePiece(option, placements, need)} ${describeWhere(puzzle, isTurning ? [need] : this.listCoveredCells(option))}`;
  }

  /** "r2c3 needs 3 on top", or nothing if its neighbours ask for nothing. */
  #describeCell(cell: number): string {
    const sides = describeSides(SIDES.map((side) => this.#board.askedColor(cell, side)));
    return sides && `${nameCell(this.#board.model.puzzle, cell)} needs ${sides}`;
  }

  /** "r2c3 needs 3 on top, and only piece F fits", with the cell named at the end if it needs nothing. */
  #describeFit(cell: number, fit: string): string {
    const needs = this.#describeCell(cell);
    return `${needs ? `${needs}, and ${fit}` : `${fit} in ${nameCell(this.#board.model.puzzle, cell)}`}${this.#proviso}`;
  }

  #findForcingNeed(move: Option): Need {
    const board = this.#board;
    const kind = board.model.cells + board.model.faces[board.decodeOption(move).face].stock;
    return this.listCoveredCells(move).find((cell) => board.optionCount(cell) === 1) ?? kind;
  }

  #describeForced(need: Need, option: Option, placements: readonly Placement[]): string {
    const { model } = this.#board;
    const cells = this.listCoveredCells(option);
    const where = describeWhere(model.puzzle, cells);
    if (need < model.cells) {
      if (model.isTurning && model.stocks[model.faces[this.#board.decodeOption(option).face].stock].forms.length === 1)
        return `the tile in ${nameCell(model.puzzle, need)} looks the same in every turn.`;
      const fit = this.#describeFit(
        need,
        `only ${model.isTurning ? "one turn" : this.#describePiece(option, placements, need)} fits`,
      );
      if (cells.length === 1) return `${fit}.`;
      return model.isTurning
        ? `${fit}. That also settles ${nameCells(
            model.puzzle,
            cells.filter((cell) => cell !== need),
          )}.`
        : `${fit}. It lies ${where}.`;
    }
    const [copies, turn] = [this.#board.wanted(need), describeTurn(model, this.#board.decodeOption(option))];
    const how = `${where}${turn && `, with ${turn}`}`;
    return copies === 1
      ? `piece ${namePiece(placements[0].piece)} must be used, and${this.#proviso} it fits only ${how}.`
      : `piece ${namePiece(placements[0].piece)} has ${copies} copies left, and just ${copies} places${this.#proviso}. One is ${how}.`;
  }

  #tellOptions(need: Need): Page {
    const { puzzle, cells, isTurning } = this.#board.model;
    const options = this.#board.listOptions(need);
    if (need >= cells) {
      const [piece, places] = [
        this.pieceFor(need),
        [...new Set(options.flatMap((option) => this.listCoveredCells(option)))],
      ];
      const text = `Piece ${namePiece(piece)} must be used, and fits in ${options.length} ways${this.#proviso}, at ${nameCells(puzzle, places)}.`;
      return { text, cells: places, pieces: [piece] };
    }
    const pieces = isTurning
      ? []
      : [...new Set(options.map((option) => this.#placementsFor(option)[0].piece))].sort((a, b) => a - b);
    const named = `${pieces.length > 1 ? "pieces" : "piece"} ${listed(pieces.map(namePiece))} ${pieces.length > 1 ? "fit" : "fits"}`;
    const text = this.#describeFit(need, isTurning ? `${options.length} turns fit` : `only ${named}`);
    const ways = !isTurning && pieces.length < options.length ? `, in ${options.length} ways` : "";
    return { text: `${capitalise(text)}${ways}.`, cells: [need], pieces };
  }

  #tellDeadEnd(need: Need): Page {
    const board = this.#board;
    const ghosts = this.#supposed.map((place) => ({ place }));
    if (need < board.model.cells) {
      const text = `Dead end: ${this.#describeFit(need, board.model.isTurning ? "no turn fits" : "no piece that is left fits")}.`;
      return { text, cells: [], ghosts, deadEnd: [need] };
    }
    const [piece, places] = [this.pieceFor(need), board.optionCount(need)];
    const lack =
      places === 0
        ? "must be used, and fits nowhere"
        : `has ${board.wanted(need)} copies left, and just ${counted(places, "place")}`;
    return {
      text: `Dead end: piece ${namePiece(piece)} ${lack}${this.#proviso}.`,
      cells: [],
      ghosts,
      deadEnd: [],
      pieces: [piece],
    };
  }

  #tellDeadlock({ technique, need, right }: Reason): Page {
    const placements = this.#answerTo(right);
    const [name, option] = [nameCell(this.#board.model.puzzle, need), this.#describeOption(right, placements, need)];
    const text =
      technique === "choice"
        ? `${name} can be filled in more than one way, so the puzzle is not proper. Take ${option}.`
        : `No short argument is left, only trial and error. ${name} has ${this.#board.optionCount(need)} options, and a search leaves only ${option}.`;
    return { ...this.#sketch(right, placements), text };
  }
}
