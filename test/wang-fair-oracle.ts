// Stars and keys straight from their definitions, with no cleverness: every list is worked out again at every step.
import { lay, lookOf } from "./wang-oracle.ts";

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
  for (const [piece, { count = Infinity, cells }] of pieces.entries()) {
    const everywhere = range(width * height * (puzzle.rotations ? 4 : 1)).map((k) => [
      { piece, x: k % width, y: Math.floor(k / width) % height, turns: Math.floor(k / width / height) },
    ]);
    const options = optionsFrom(everywhere);
    const key = `${cells?.length}${options.map(({ look }) => look).sort()}`;
    if (!kinds.has(key)) kinds.set(key, { copies: 0, area: cells?.length ?? 1, options });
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

export function starsAndKeys(puzzle, solution) {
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

  const needsOf = (laid) => {
    const left = kinds.map(({ copies, options }) => ({
      wanted: copies - laid.filter((one) => options.includes(one)).length,
      options: options.filter((option) => laid.every((one) => agree(one, option))),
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
  const fails = (laid, depth, tried = new Set()) => {
    const key = laid
      .map((one) => all.indexOf(one))
      .sort()
      .join();
    if (tried.has(key)) return false;
    tried.add(key);
    const needs = needsOf(laid);
    if (needs.some(({ wanted, options }) => options.length < wanted)) return true;
    return depth > 0 && forcedIn(needs).some((move) => fails([...laid, move], depth - 1, tried));
  };
  const finishes = (laid, [width, depth]) => {
    const needs = needsOf(laid);
    if (needs.length === 0) return true;
    const isFork = ({ wanted, options }) =>
      wanted === 1 &&
      options.length <= width &&
      options.every((one) => answer.includes(one) || fails([...laid, one], depth));
    const move = forcedIn(needs)[0] ?? needs.find(isFork)?.options.find((one) => answer.includes(one));
    return move !== undefined && finishes([...laid, move], [width, depth]);
  };

  const [givens, missing] = [answer.filter(isGiven), answer.filter((option) => !isGiven(option))];
  return {
    stars: FORKS.findIndex((fork) => finishes(givens, fork)) + 1 || null,
    keys: range(missing.length + 1).find((size) =>
      [...subsets(missing, size)].some((keys) => finishes([...givens, ...keys], FORKS[0])),
    ),
  };
}
