import type { HintPage } from "../../../core/contract/sketch.ts";
import { capitalise, counted, listed, nameCell, namePiece } from "../../../core/words.ts";
import { cellAt, pointOf, SIDES } from "../geometry.ts";
import { withCounts } from "../grade/counts.ts";
import type { Refutation } from "../grade/forks.ts";
import type { WangMove } from "../play.ts";
import { countCopies } from "../rules.ts";
import type { Model, Move, Tiling } from "../solve/model.ts";
import type { Need, Option, Position } from "../solve/position.ts";
import type { Placement } from "../types.ts";
import { describeCount, describeSides, describeTurn, describeWhere, nameCells } from "./phrases.ts";
import type { PlacementsByCell, Reason } from "./reasons.ts";

export type Page = HintPage<WangMove>;

/** Puts reasons into pages. It tells of the board as that is when it is called, and leaves it so. */
export class Narrator {
  readonly #board: Position;
  readonly #model: Model;
  readonly #answer: PlacementsByCell;
  /** The placements of the supposition that is being told. */
  #supposed: Placement[] = [];
  /** Said of whatever fits, once a count has ruled out some options that match. */
  #proviso = "";

  constructor(board: Position, answer: PlacementsByCell) {
    [this.#board, this.#model, this.#answer] = [board, board.model, answer];
  }

  /** The pages in paragraphs: the counts, what fits, each wrong option with its chain, and what is left. */
  tell(reason: Reason): Page[][] {
    const { technique, need, right, refutations, counts } = reason;
    if (technique === "guess" || technique === "choice") return [[this.#tellGuess(reason)]];
    const counting = counts.map((count) => [{ text: describeCount(count), cells: [] }]);
    this.#proviso = counts.length > 0 ? " within that count" : "";
    const paragraphs = withCounts(this.#board, counts, () => {
      const placements = this.#answerTo(right);
      if (refutations.length === 0)
        return [[this.#makePage(capitalise(this.#describeForced(need, right, placements)), right, placements)]];
      const trials = refutations.map((refutation) => this.tellRefutation(refutation, need));
      const text = `That leaves ${this.#describeOption(right, placements, need)}.`;
      return [[this.#tellOptions(need)], ...trials, [this.#makePage(text, right, placements)]];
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
      const page = this.#makePage(text, move, placements);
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
    return [this.#makePage(text, right, placements)];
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

  #answerTo(option: Option): Placement[] {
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

  /** "piece F (3 on top)", or in Rotation Only "the turn with 3 on top". */
  #describePiece(option: Option, placements: readonly Placement[], need: Need): string {
    const tiles = this.#tilesOf(option);
    const turn = describeTurn(this.#model, tiles.find(({ cell }) => cell === need) ?? tiles[0]);
    if (this.#model.isTurning) return `the turn with ${turn}`;
    return `piece ${namePiece(placements[0].piece)}${turn && ` (${turn})`}`;
  }

  #describeOption(option: Option, placements: readonly Placement[], need: Need): string {
    const { puzzle, isTurning } = this.#model;
    return `${this.#describePiece(option, placements, need)} ${describeWhere(puzzle, isTurning ? [need] : this.listCoveredCells(option))}`;
  }

  /** "r2c3 needs 3 on top, and only piece F fits", with the cell named at the end if it needs nothing. */
  #describeFit(cell: number, fit: string): string {
    const sides = describeSides(SIDES.map((side) => this.#board.askedColor(cell, side)));
    return (sides ? `${this.#name(cell)} needs ${sides}, and ${fit}` : `${fit} in ${this.#name(cell)}`) + this.#proviso;
  }

  #findForcingNeed(move: Option): Need {
    const kind = this.#model.cells + this.#model.faces[this.#board.decodeOption(move).face].stock;
    return this.listCoveredCells(move).find((cell) => this.#board.optionCount(cell) === 1) ?? kind;
  }

  #describeForced(need: Need, option: Option, placements: readonly Placement[]): string {
    const [model, move, cells] = [this.#model, this.#board.decodeOption(option), this.listCoveredCells(option)];
    const where = describeWhere(model.puzzle, cells);
    if (need >= model.cells) {
      const [piece, copies, turn] = [
        namePiece(placements[0].piece),
        this.#board.wanted(need),
        describeTurn(model, move),
      ];
      const how = `${where}${turn && `, with ${turn}`}`;
      return copies === 1
        ? `piece ${piece} must be used, and${this.#proviso} it fits only ${how}.`
        : `piece ${piece} has ${copies} copies left, and just ${copies} places${this.#proviso}. One is ${how}.`;
    }
    if (model.isTurning && model.stocks[model.faces[move.face].stock].forms.length === 1)
      return `the tile in ${this.#name(need)} looks the same in every turn.`;
    const only = model.isTurning ? "one turn" : this.#describePiece(option, placements, need);
    const [fit, others] = [this.#describeFit(need, `only ${only} fits`), cells.filter((cell) => cell !== need)];
    if (others.length === 0) return `${fit}.`;
    return `${fit}. ${model.isTurning ? `That also settles ${nameCells(model.puzzle, others)}` : `It lies ${where}`}.`;
  }

  #tellOptions(need: Need): Page {
    const { puzzle, cells, isTurning } = this.#model;
    const options = this.#board.listOptions(need);
    if (need >= cells) {
      const piece = this.pieceFor(need);
      const places = [...new Set(options.flatMap((option) => this.listCoveredCells(option)))];
      const text = `Piece ${namePiece(piece)} must be used, and fits in ${options.length} ways${this.#proviso}, at ${nameCells(puzzle, places)}.`;
      return { text, cells: places, pieces: [piece] };
    }
    const tell = (fit: string): string => capitalise(this.#describeFit(need, fit));
    if (isTurning) return { text: `${tell(`${options.length} turns fit`)}.`, cells: [need], pieces: [] };
    const pieces = [...new Set(options.map((option) => this.#placementsFor(option)[0].piece))].sort((a, b) => a - b);
    const names = listed(pieces.map(namePiece));
    const text = tell(pieces.length > 1 ? `only pieces ${names} fit` : `only piece ${names} fits`);
    const ways = pieces.length < options.length ? `, in ${options.length} ways` : "";
    return { text: `${text}${ways}.`, cells: [need], pieces };
  }

  #tellDeadEnd(need: Need): Page {
    const ghosts = this.#supposed.map((place) => ({ place }));
    if (need < this.#model.cells) {
      const text = `Dead end: ${this.#describeFit(need, this.#model.isTurning ? "no turn fits" : "no piece that is left fits")}.`;
      return { text, cells: [], ghosts, deadEnd: [need] };
    }
    const [piece, places] = [this.pieceFor(need), this.#board.optionCount(need)];
    const lack =
      places === 0
        ? "must be used, and fits nowhere"
        : `has ${this.#board.wanted(need)} copies left, and just ${counted(places, "place")}`;
    const text = `Dead end: piece ${namePiece(piece)} ${lack}${this.#proviso}.`;
    return { text, cells: [], ghosts, deadEnd: [], pieces: [piece] };
  }

  /** For a step that no short argument proves. */
  #tellGuess({ technique, need, right }: Reason): Page {
    const placements = this.#answerTo(right);
    const [name, option] = [this.#name(need), this.#describeOption(right, placements, need)];
    const text =
      technique === "choice"
        ? `${name} can be filled in more than one way, so the puzzle is not proper. Take ${option}.`
        : `No short argument is left, only trial and error. ${name} has ${this.#board.optionCount(need)} options, and a search leaves only ${option}.`;
    return this.#makePage(text, right, placements);
  }
}
