import { turnedSides } from "./geometry.ts";
import { makePuzzle } from "./rules.ts";
import type { Sides, WangPuzzle } from "./types.ts";

export const PROTOSET_SIDE = 8;

/** A tile is north, east, south and west, a hexadecimal digit each. */
const APERIODIC: readonly (readonly [name: string, author: string, tiles: string])[] = [
  ["Jeandel-Rao 11", "Emmanuel Jeandel and Michaël Rao", "1113 2123 1333 0212 2202 0010 1320 2021 2101 3321 1013"],
  [
    "Jeandel-Rao 11, five colours",
    "Emmanuel Jeandel and Michaël Rao",
    "4212 2202 1113 2123 1333 1013 0010 1320 2021 2141 3321",
  ],
  ["Culik 13", "Karel Culik II", "0333 1323 0413 3413 0434 1424 1314 2110 1210 2211 1001 2002 1102"],
  ["Kari 14", "Jarkko Kari", "1727 1017 0710 1020 2314 2513 2615 2425 2326 1413 1315 1516 1504 1603"],
  ["Ammann 16", "Robert Ammann", "0110 2030 5141 3041 2051 1415 5335 3235 4535 1403 5323 3223 0302 1502 5354 4554"],
  [
    "Labbe 19",
    "Sébastien Labbé",
    "0102 0134 5261 5781 6462 6494 8461 8467 0a0b 3c0d 3c3e 3f0b 6d6c 6d6b 6b8c 6b8b 8b5a 8b8f 9e6b",
  ],
];

/** Every tile of three colours, once for all of its turns. */
function macMahonSquares(): Sides[] {
  const all = Array.from({ length: 81 }, (_, code): Sides => [...code.toString(3).padStart(4, "0")].map(Number));
  return all.filter((sides) => [1, 2, 3].every((turns) => `${sides}` <= `${turnedSides(sides, turns)}`));
}

export const CLASSICS: readonly WangPuzzle[] = [
  ...APERIODIC.map(([name, author, tiles]) => {
    const pieces = tiles.split(" ").map((tile) => ({ sides: [...tile].map((digit) => Number.parseInt(digit, 16)) }));
    return makePuzzle({ name, author, width: PROTOSET_SIDE, height: PROTOSET_SIDE, pieces });
  }),
  makePuzzle({
    name: "MacMahon 24",
    author: "Percy MacMahon",
    width: 6,
    height: 4,
    rotations: true,
    frame: 0,
    pieces: macMahonSquares().map((sides) => ({ sides, count: 1 })),
  }),
];
