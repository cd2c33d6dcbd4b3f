// Random puzzles under every mix of rules, and their solutions by trying everything.
import type { Random } from "../src/core/search/random.ts";

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const range = (length) => [...Array(length).keys()];

function cellAt({ width, height, loop }, x, y) {
  const [atX, atY] = [
    /x|both/.test(loop) ? (x + 9 * width) % width : x,
    /y|both/.test(loop) ? (y + 9 * height) % height : y,
  ];
  return atX < 0 || atY < 0 || atX >= width || atY >= height ? -1 : atY * width + atX;
}

const layings = new WeakMap();

/** The tiles of a placement. They are remembered, since brute force lays each placement thousands of times. */
export function lay(puzzle, placement) {
  if (layings.get(placement)?.puzzle !== puzzle)
    layings.set(placement, { puzzle, tiles: layAfresh(puzzle, placement) });
  return layings.get(placement).tiles;
}

function layAfresh(puzzle, { piece, x, y, turns = 0 }) {
  let tiles = puzzle.pieces[piece].cells ?? [{ x: 0, y: 0, sides: puzzle.pieces[piece].sides }];
  for (const _ of range(turns))
    tiles = tiles.map((t) => ({ x: -t.y, y: t.x, sides: [t.sides[3], ...t.sides.slice(0, 3)] }));
  const [left, top] = [Math.min(...tiles.map((t) => t.x)), Math.min(...tiles.map((t) => t.y))];
  return tiles.map((t) => ({
    cell: cellAt(puzzle, x + t.x - left, y + t.y - top),
    sides: t.sides,
    joined: STEPS.map(([dx, dy]) => tiles.some((other) => other.x === t.x + dx && other.y === t.y + dy)),
  }));
}

export const mateOf = ({ mates = [] }, color) =>
  mates.find((pair) => pair.includes(color))?.find((other) => other !== color) ?? color;

/** The cell across a side, or -1, and the colour that a wall asks of that side. */
export function beyond(puzzle, cell, side) {
  const wallAt = (cell, side) =>
    puzzle.walls?.find((wall) => cellAt(puzzle, wall.x, wall.y) === cell && wall.side === "nesw"[side])?.color;
  const [dx, dy] = STEPS[side];
  const next = cellAt(puzzle, (cell % puzzle.width) + dx, Math.floor(cell / puzzle.width) + dy);
  return { next, wall: wallAt(cell, side) ?? (next < 0 ? puzzle.frame : mateOf(puzzle, wallAt(next, (side + 2) % 4))) };
}

/** What the board shows, or undefined if a rule of matching or covering is broken. */
export function lookOf(puzzle, placements) {
  const board = Array(puzzle.width * puzzle.height).fill(null);
  for (const tile of placements.flatMap((placement) => lay(puzzle, placement))) {
    if (board[tile.cell] !== null) return undefined;
    board[tile.cell] = tile;
  }
  const fits = (a, b) => a === undefined || b === undefined || a === "*" || b === "*" || a === b;
  const matches = board.every(
    (tile, cell) =>
      tile === null ||
      STEPS.every((_, side) => {
        const { next, wall } = beyond(puzzle, cell, side);
        return (
          fits(tile?.sides[side], wall) && fits(mateOf(puzzle, tile?.sides[side]), board[next]?.sides[(side + 2) % 4])
        );
      }),
  );
  return matches ? JSON.stringify(board) : undefined;
}

/** The looks of all solutions. */
export function bruteForce(puzzle) {
  const { width, height, pieces, start = [], links = [], mode = "place" } = puzzle;
  const looks = new Set();
  const uses = (placements, piece) => placements.filter((one) => one.piece === piece).length;
  const allowed = (piece) => (mode === "place" ? (pieces[piece].count ?? Infinity) : uses(start, piece));
  const everyPlacement = range(pieces.length * width * height * (puzzle.rotations ? 4 : 1)).map((k) => {
    const [piece, rest] = [k % pieces.length, Math.floor(k / pieces.length)];
    return { piece, x: rest % width, y: Math.floor(rest / width) % height, turns: Math.floor(rest / width / height) };
  });
  const covering = range(width * height).map((cell) =>
    everyPlacement.filter((one) => lay(puzzle, one).some((tile) => tile.cell === cell)),
  );
  const seen = new Set();
  const extend = (placements) => {
    const look =
      placements.every(({ piece }) => uses(placements, piece) <= allowed(piece)) && lookOf(puzzle, placements);
    const key = `${look} ${placements.map(({ piece }) => piece).sort()}`;
    if (!look || seen.has(key)) return;
    seen.add(key);
    const empty = JSON.parse(look).indexOf(null);
    if (empty < 0) looks.add(look);
    else if (mode !== "rotation-only") for (const next of covering[empty]) extend([...placements, next]);
    else {
      const first = start.findIndex(({ x, y }) => y * width + x === empty);
      const group = (links.find((link) => link.includes(first)) ?? [first]).map((k) => start[k]);
      for (const by of range(group.some(({ fixed }) => fixed) ? 1 : 4))
        extend([...placements, ...group.map((one) => ({ ...one, turns: ((one.turns ?? 0) + by) % 4 }))]);
    }
  };
  extend(mode === "rotation-only" ? [] : start.filter(({ fixed }) => fixed));
  return [...looks].sort();
}

/** Mostly solvable: it starts from a matching board, and spoils it now and then. */
export function randomPuzzle(random: Random) {
  const chance = (share) => random.fraction() < share;
  const [width, height] = random.pick([
    [1, 1],
    [2, 1],
    [1, 3],
    [2, 2],
    [2, 2],
    [3, 2],
    [2, 3],
    [4, 1],
  ]);
  const board = { width, height, loop: random.pick(["none", "none", "x", "y", "both"]) };
  const [mode, rotations, frame] = [
    random.pick(["place", "place", "shuffle", "rotation-only"]),
    chance(0.4),
    chance(0.3),
  ];
  const colors = 2 + random.below(4);
  const mates = random.pick([
    undefined,
    undefined,
    undefined,
    [[1, 2]],
    [[0, 1]],
    [
      [3, 0],
      [1, 2],
    ],
  ]);
  const point = (cell) => ({ x: cell % width, y: Math.floor(cell / width) });
  const sides = range(width * height).map(() => range(4).map(() => random.below(colors)));
  const next = (cell, side) => cellAt(board, point(cell).x + STEPS[side][0], point(cell).y + STEPS[side][1]);
  for (const [cell, own] of sides.entries()) {
    for (const side of range(4))
      own[side] =
        next(cell, side) < 0 ? (frame ? 0 : own[side]) : mateOf({ mates }, sides[next(cell, side)][(side + 2) % 4]);
  }
  const wall = random.below(4 * width * height);
  const walls = chance(0.4)
    ? [{ ...point(wall >> 2), side: "nesw"[wall & 3], color: chance(0.9) ? sides[wall >> 2][wall & 3] : 1 }]
    : [];
  const [pieces, start, free] = [[], [], new Set(range(width * height))];
  for (const cell of free) {
    const side = random.pick([1, 2]);
    const own = sides[cell].map((color) => (chance(0.05) ? "*" : color));
    free.delete(cell);
    const partner = mode !== "rotation-only" && chance(0.25) && free.delete(next(cell, side));
    const cells = [
      { x: 0, y: 0, sides: own },
      { x: STEPS[side][0], y: STEPS[side][1], sides: sides[next(cell, side)] },
    ];
    const turns = mode === "rotation-only" || (rotations && !partner) ? random.below(4) : 0;
    start.push({ piece: pieces.length, ...point(cell), turns: chance(0.2) ? turns : 0, fixed: chance(0.15) });
    pieces.push({
      ...(partner ? { cells } : { sides: own }),
      ...(chance(0.8) ? { count: random.pick([1, 1, 1, 1, 2]) } : {}),
    });
  }
  const linked = random.shuffle(range(start.length)).slice(0, mode === "rotation-only" ? random.below(4) : 0);
  return {
    family: "wang",
    ...board,
    mode,
    rotations,
    ...(mates ? { mates } : {}),
    mental: chance(0.2),
    ...(frame ? { frame: 0 } : {}),
    pieces,
    walls,
    start: mode === "place" ? start.filter(({ fixed }) => fixed || chance(0.2)) : start,
    links: linked.length > 0 ? [linked] : [],
  };
}
