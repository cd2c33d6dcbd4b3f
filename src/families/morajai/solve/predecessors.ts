import { BLACK, BLUE, GRAY, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { applyPress, listCycle, PLACES, pack, SIDES, unpack } from "../rules.ts";

type Tiles = readonly number[];

function undoMove(tiles: Tiles, cycle: readonly number[]): Tiles {
  return tiles.map((color, place) =>
    cycle.includes(place) ? tiles[cycle[(cycle.indexOf(place) + 1) % cycle.length]] : color,
  );
}

function undoWhite(tiles: Tiles, place: number, own: number): Tiles {
  const toggle = (color: number): number => (color === own ? GRAY : color === GRAY ? own : color);
  return tiles.map((color, other) => (other === place || SIDES[place].includes(other) ? toggle(color) : color));
}

/** Each black tile was white, and each tile of the pressed colour may have been black. */
function undoRed(tiles: Tiles, own: number): Tiles[] {
  if (tiles.includes(WHITE) || !tiles.includes(RED)) return [];
  return PLACES.filter((place) => tiles[place] === own).reduce(
    (all, place) => all.flatMap((some) => [some, some.with(place, BLACK)]),
    [tiles.map((color) => (color === BLACK ? WHITE : color))],
  );
}

/** The other states from which one press leads to this one. It undoes each rule, and keeps what a press confirms. */
export function listPredecessors(state: number): number[] {
  const tiles = [...unpack(state)];
  const guesses = PLACES.flatMap((place) => [
    ...[GREEN, BLACK, PINK, VIOLET, YELLOW].map((color) => undoMove(tiles, listCycle(color, place))),
    ...[WHITE, BLUE].map((own) => undoWhite(tiles, place, own)),
    ...[ORANGE, BLUE].map((own) => tiles.with(place, own)),
  ]).concat(undoRed(tiles, RED), undoRed(tiles, BLUE));
  const before = new Uint8Array(9);
  return [...new Set(guesses.map(pack))].filter((guess) => {
    unpack(guess, before);
    return guess !== state && PLACES.some((place) => applyPress(guess, before, place) === state);
  });
}
