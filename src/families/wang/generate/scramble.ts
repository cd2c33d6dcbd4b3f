import type { Random } from "../../../core/search/random.ts";
import { inReadingOrder, listCells, listTiles, makePiece, pointOf } from "../geometry.ts";
import { cellsUnder } from "../play.ts";
import { countCopies, mayTurn, turningGroups, usesTray } from "../rules.ts";
import { gatherPieces, type Stock } from "../solve/stock.ts";
import type { Placement, Placements, WangPuzzle } from "../types.ts";

const PACKING_TRIES = 200;

/** Lays the loose pieces anywhere, the large ones first. If they will not go in, they stay where they were. */
function shuffleStart(puzzle: WangPuzzle, start: Placements, random: Random): Placements {
  const givens = start.filter(({ fixed }) => fixed);
  const loose = start
    .filter(({ fixed }) => !fixed)
    .sort((a, b) => cellsUnder(puzzle, b).length - cellsUnder(puzzle, a).length);
  for (let tries = 0; tries < PACKING_TRIES; tries++) {
    const taken = new Set(givens.flatMap((given) => cellsUnder(puzzle, given)));
    const free = new Set(random.shuffle(listCells(puzzle).filter((cell) => !taken.has(cell))));
    const laid: Placement[] = [];
    for (const { piece } of loose) {
      const turns = mayTurn(puzzle) ? random.below(4) : 0;
      const at = (cell: number): Placement => ({ piece, ...pointOf(puzzle, cell), turns });
      const corner = [...free].find(
        (cell) =>
          new Set(cellsUnder(puzzle, at(cell)).filter((one) => free.has(one))).size ===
          listTiles(puzzle.pieces[piece]).length,
      );
      if (corner === undefined) break;
      laid.push(at(corner));
      for (const cell of cellsUnder(puzzle, at(corner))) free.delete(cell);
    }
    if (laid.length === loose.length) return [...givens, ...laid].sort(inReadingOrder);
  }
  return start;
}

function turnStart(puzzle: WangPuzzle, start: Placements, random: Random): Placements {
  const turned = [...start];
  for (const group of turningGroups(puzzle)) {
    const by = group.some((index) => start[index].fixed) ? 0 : random.below(4);
    for (const index of group) turned[index] = { ...start[index], turns: ((start[index].turns ?? 0) + by) & 3 };
  }
  return turned;
}

/** Mixes what the player may move in Shuffle or Rotation Only. */
export function mixStart(puzzle: WangPuzzle, start: Placements, random: Random): Placements {
  return (puzzle.mode === "shuffle" ? shuffleStart : turnStart)(puzzle, start, random);
}

/**
 * The stocks of the pieces after the first `kept`. A `host` is one of those first pieces that looks the same and has no
 * count, so it can stand for them.
 */
export function listAddedStocks(puzzle: WangPuzzle, kept: number): (Stock & { host?: Stock["members"][number] })[] {
  const copies = countCopies(puzzle);
  return gatherPieces(puzzle, mayTurn(puzzle)).flatMap(({ forms, members: all }) => {
    const members = all.filter(({ index }) => index >= kept);
    const host = all.find(({ index }) => index < kept && !(usesTray(puzzle) && copies[index] < Infinity));
    const count = members.reduce((sum, { index }) => sum + copies[index], 0);
    return members.length > 0 ? [{ count, forms, members, host }] : [];
  });
}

/**
 * Hides the answer: equal pieces are listed once, all in a random order and orientation, and the start is mixed. The
 * first `kept` pieces are a draft's, and stay as they are.
 */
export function scramble(puzzle: WangPuzzle, random: Random, kept = 0): WangPuzzle {
  const pieces = puzzle.pieces.slice(0, kept);
  const listedAs = pieces.map((_, piece) => ({ piece, turns: 0 }));
  for (const { count, forms, members, host } of random.shuffle(listAddedStocks(puzzle, kept))) {
    const [piece, form] = host ? [host.index, -host.turns] : [pieces.length, random.below(forms.length)];
    for (const { index, turns } of members) listedAs[index] = { piece, turns: turns + form };
    if (!host) pieces.push({ ...makePiece(forms[form]), ...(usesTray(puzzle) && count < Infinity ? { count } : {}) });
  }
  const relisted = (old: Placement): Placement => {
    const { piece, turns } = listedAs[old.piece];
    return { ...old, piece, turns: ((old.turns ?? 0) - turns) & 3 };
  };
  const listed = { ...puzzle, pieces, solution: puzzle.solution?.map(relisted).sort(inReadingOrder) };
  if (!puzzle.start) return listed;
  const start = puzzle.start.map(relisted);
  return { ...listed, start: usesTray(puzzle) ? start : mixStart(listed, start, random) };
}
