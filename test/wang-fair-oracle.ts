// Stars and keys straight from their definitions, with no cleverness: every list is worked out again at every step.
import { beyond, lay, lookOf, mateOf } from "./wang-oracle.ts";

const range = (length) => [...Array(length).keys()];
const FORKS = [
  [0, 0],
  [2, 1],
  [3, 2],
  [4, 4],
  [6, 6],
];

/** Each kind has its copies, its area and its options. An option is a list of placements, with its cells and its look. */
function kindsOf(puzzle) {
  const { width, height, pieces, start = [], links = [], mode = "place" } = puzzle;
  const optionsFrom = (lists) => {
    const legal = lists.filter((placements) => lookOf(puzzle, placements));
    const cellsOf = (placements) => placements.flatMap((one) => lay(puzzle, one).map(({ cell }) => cell));
    const options = legal.map((placements) => ({
      placements,
      look: lookOf(puzzle, placements),
      cells: cellsOf(placements),
    }));
    return [...new Map(options.map((option) => [option.look, option])).values()];
  };
  if (mode === "rotation-only") {
    const groups = [
      ...links,
      ...range(start.length)
        .filter((k) => !links.flat().includes(k))
        .map((k) => [k]),
    ];
    return groups.map((group) => ({
      copies: 1,
      area: group.length,
      options: optionsFrom(
        range(4).map((by) => group.map((k) => ({ ...start[k], turns: ((start[k].turns ?? 0) + by) % 4 }))),
      ),
    }));
  }
  const kinds = new Map();
  for (const [piece, { count = Infinity, cells, sides }] of pieces.entries()) {
    const everywhere = range(width * height * (puzzle.rotations ? 4 : 1)).map((k) => [
      { piece, x: k % width, y: Math.floor(k / width) % height, turns: Math.floor(k / width / height) },
    ]);
    const options = optionsFrom(everywhere);
    const key = `${cells?.length}${options.map(({ look }) => look).sort()}`;
    if (!kinds.has(key)) kinds.set(key, { copies: 0, area: cells?.length ?? 1, options, tiles: cells ?? [{ sides }] });
    kinds.get(key).copies += mode === "place" ? count : start.filter((one) => one.piece === piece).length;
  }
  return [...kinds.values()].filter(({ copies }) => copies > 0);
}

function* subsets(items, size) {
  if (size === 0) yield [];
  else
    for (const [k, item] of items.entries())
      for (const rest of subsets(items.slice(k + 1), size - 1)) yield [item, ...rest];
}

/** The options that counts strike out on a board with these placements, of pieces with these sides left. */
function struckOut(puzzle, placements, sidesLeft, isExact, options) {
  const board = JSON.parse(lookOf(puzzle, placements));
  const sides = range(board.length).flatMap((cell) =>
    board[cell] ? [] : range(4).map((side) => ({ cell, side, ...beyond(puzzle, cell, side) })),
  );
  for (const one of sides) one.asked = one.wall ?? mateOf(puzzle, board[one.next]?.sides[(one.side + 2) % 4]);
  const faces = (one, side) => puzzle.rotations || one.side === side;
  const spare = (color, side) =>
    sidesLeft.reduce((sum, one) => sum + (one.color === color && faces(one, side) ? one.copies : 0), 0) -
    sides.filter((one) => one.asked === color && faces(one, side)).length;
  const partners = (color, side) => spare(mateOf(puzzle, color), (side + 2) % 4);
  const surplus = (color, side) => Math.max(0, spare(color, side) - partners(color, side));
  const free = sides.filter(({ asked }) => asked === undefined);
  const isFull = (side) =>
    [...new Set(sidesLeft.map(({ color }) => color))].reduce((sum, color) => sum + surplus(color, side), 0) ===
    free.filter((one) => one.side === side && one.next < 0).length;
  const isBarred = (color, { side, next }) => {
    if (spare(color, side) === 0) return true;
    if (next >= 0) return partners(color, side) < (puzzle.rotations && mateOf(puzzle, color) === color ? 2 : 1);
    return isExact && !puzzle.rotations && isFull(side) && surplus(color, side) === 0;
  };
  return options.filter(({ look }) => {
    const tiles = JSON.parse(look);
    return free.some((one) => tiles[one.cell] && isBarred(tiles[one.cell].sides[one.side], one));
  });
}

/** With `mayCount` false, the stars are those of forks alone. */
export function starsAndKeys(puzzle, solution, mayCount = true) {
  const cells = range(puzzle.width * puzzle.height);
  const kinds = kindsOf(puzzle);
  const all = kinds.flatMap(({ options }) => options);
  const isExact = kinds.reduce((area, kind) => area + kind.copies * kind.area, 0) === cells.length;
  const within = (placements) => {
    const board = JSON.parse(lookOf(puzzle, placements));
    return all.filter((option) =>
      JSON.parse(option.look).every((tile, cell) => !tile || JSON.stringify(tile) === JSON.stringify(board[cell])),
    );
  };
  const answer = within(solution);
  const isGiven = (option) =>
    (puzzle.start ?? []).some((one) => one.fixed && option.cells.includes(lay(puzzle, one)[0].cell));
  const agreements = new Map(all.map((option) => [option, new Map()]));
  const agree = (one, other) => {
    const known = agreements.get(one);
    if (!known.has(other)) known.set(other, Boolean(lookOf(puzzle, [...one.placements, ...other.placements])));
    return known.get(other);
  };

  const copiesLeft = ({ copies, options }, laid) => copies - laid.filter((one) => options.includes(one)).length;
  const hasCounts = mayCount && puzzle.mode !== "rotation-only" && !JSON.stringify(puzzle.pieces).includes("*");
  const count = (laid) => {
    const sidesLeft = kinds.flatMap((kind) =>
      kind.tiles.flatMap(({ sides }) => sides.map((color, side) => ({ color, side, copies: copiesLeft(kind, laid) }))),
    );
    const placements = laid.flatMap((one) => one.placements);
    return struckOut(puzzle, placements, sidesLeft, isExact, all);
  };

  const needsOf = (laid, struck) => {
    const left = kinds.map((kind) => ({
      wanted: copiesLeft(kind, laid),
      options: kind.options.filter((option) => !struck.has(option) && laid.every((one) => agree(one, option))),
    }));
    const supplies = left.filter(({ wanted }) => wanted > 0);
    const open = supplies.flatMap(({ options }) => options);
    const empty = cells.filter((cell) => !laid.some((one) => one.cells.includes(cell)));
    return [
      ...empty.map((cell) => ({ wanted: 1, options: open.filter((option) => option.cells.includes(cell)) })),
      ...(isExact ? supplies : []),
    ];
  };
  const forcedIn = (needs) => [
    ...new Set(needs.flatMap(({ wanted, options }) => (options.length === wanted ? options : []))),
  ];
  const fails = (laid, struck, depth, tried = new Set()) => {
    const key = laid
      .map((one) => all.indexOf(one))
      .sort()
      .join();
    if (tried.has(key)) return false;
    tried.add(key);
    const needs = needsOf(laid, struck);
    if (needs.some(({ wanted, options }) => options.length < wanted)) return true;
    return depth > 0 && forcedIn(needs).some((move) => fails([...laid, move], struck, depth - 1, tried));
  };
  const finishes = (laid, [width, depth], struck = new Set()) => {
    if (hasCounts && width >= 3) for (const option of count(laid)) struck.add(option);
    const needs = needsOf(laid, struck);
    if (needs.length === 0) return true;
    const isFork = ({ wanted, options }) =>
      wanted === 1 &&
      options.length <= width &&
      options.every((one) => answer.includes(one) || fails([...laid, one], struck, depth));
    const move = forcedIn(needs)[0] ?? needs.find(isFork)?.options.find((one) => answer.includes(one));
    return move !== undefined && finishes([...laid, move], [width, depth], struck);
  };

  const [givens, missing] = [answer.filter(isGiven), answer.filter((option) => !isGiven(option))];
  return {
    stars: FORKS.findIndex((fork) => finishes(givens, fork)) + 1 || null,
    keys: range(missing.length + 1).find((size) =>
      [...subsets(missing, size)].some((keys) => finishes([...givens, ...keys], FORKS[0])),
    ),
  };
}
