import { capitalise, nameCell, namePiece } from "../../../core/words.ts";
import { cellAt, listTiles, makeTilesKey, SIDES } from "../geometry.ts";
import { cellsUnder, type WangMove } from "../play.ts";
import { countCopies, usesTray } from "../rules.ts";
import type { Model } from "../solve/model.ts";
import type { Placement, Placements, WangPuzzle } from "../types.ts";
import { listLinkedCells } from "./fit.ts";
import { describeWhere, nameCells } from "./phrases.ts";

/** A move, and words that are enough to make it. */
export interface Instruction {
  readonly move: WangMove;
  readonly text: string;
  /** The cells of the piece to pick up, if it is on the board. */
  readonly source: readonly number[];
}

const TURNS = ["", "one quarter turn clockwise", "two quarter turns", "three quarter turns clockwise"];

/** The fewest quarter turns that make a piece, as it lies, look as it does in a placement. */
function countTurns({ pieces }: WangPuzzle, from: number, { piece, turns }: Placement): number {
  const look = makeTilesKey(listTiles(pieces[piece], turns));
  return SIDES.findIndex((by) => makeTilesKey(listTiles(pieces[piece], (from + by) & 3)) === look);
}

function turnInPlace(model: Model, { x, y }: Placement, by: number): Instruction {
  const { puzzle } = model;
  const [cell, ...others] = listLinkedCells(model, cellAt(puzzle, x, y));
  const link = others.length > 0 ? ` Its link turns ${nameCells(puzzle, others)} too.` : "";
  const text = `Give the tile in ${nameCell(puzzle.width, cell)} ${TURNS[by]}.${link}`;
  return { move: { turn: cell, by }, text, source: [cell] };
}

/**
 * How to bring about a placement: by a turn, from the tray, or with one of the `misplaced` pieces of the `board`.
 * Turns are counted from how the piece lies now.
 */
export function instruct(model: Model, board: Placements, misplaced: Placements, target: Placement): Instruction {
  const { puzzle, isTurning } = model;
  const copies = misplaced.filter(({ piece }) => piece === target.piece);
  const cells = cellsUnder(puzzle, target);
  const inPlace = cells.length === 1 && copies.find(({ x, y }) => x === target.x && y === target.y);
  if (inPlace) {
    // A link may need more turns than one of its tiles shows.
    const from = inPlace.turns ?? 0;
    return turnInPlace(model, target, isTurning ? ((target.turns ?? 0) - from) & 3 : countTurns(puzzle, from, target));
  }
  const isInTray = board.filter(({ piece }) => piece === target.piece).length < countCopies(puzzle)[target.piece];
  const from = isInTray ? 0 : (copies[0].turns ?? 0);
  const by = countTurns(puzzle, from, target);
  const [place, source] = [{ ...target, turns: (from + by) & 3 }, isInTray ? [] : cellsUnder(puzzle, copies[0])];
  const noun = cells.length > 1 ? "linked piece" : "piece";
  const piece = isInTray
    ? `${noun} ${namePiece(target.piece)}${usesTray(puzzle) ? "" : " from the tray"}`
    : `the ${noun} in ${nameCell(puzzle.width, source[0])}`;
  const [verb, where] = isInTray ? ["put", describeWhere(puzzle, cells)] : ["move", `to ${nameCells(puzzle, cells)}`];
  const text =
    by === 0 ? `${capitalise(verb)} ${piece} ${where}.` : `Give ${piece} ${TURNS[by]}, and ${verb} it ${where}.`;
  return { move: isInTray ? { place } : { place, from: source[0] }, text, source };
}
