// Marupeke from its definitions, as plainly as possible, for the real engine to be checked against.

const triplesByLayout = new Map<string, number[][]>();

function triplesOf(rows: readonly string[]) {
  const layout = rows.join("/").replace(/[OX]/g, ".");
  if (!triplesByLayout.has(layout)) triplesByLayout.set(layout, listTriples(rows));
  return triplesByLayout.get(layout) ?? [];
}

function listTriples(rows: readonly string[]) {
  const width = rows[0].length;
  const triples: number[][] = [];
  for (let cell = 0; cell < width * rows.length; cell++) {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ]) {
      const points = [0, 1, 2].map((k) => [(cell % width) + k * dx, Math.floor(cell / width) + k * dy]);
      if (points.every(([x, y]) => (rows[y]?.[x] ?? "#") !== "#")) triples.push(points.map(([x, y]) => y * width + x));
    }
  }
  return triples;
}

const other = (mark: string) => (mark === "O" ? "X" : "O");
const isRun = (cells: ArrayLike<string>, [a, b, c]: number[]) =>
  cells[a] !== "." && cells[a] === cells[b] && cells[a] === cells[c];

/** Every filling, as one string each. */
export function bruteForce(rows: readonly string[]) {
  const triples = triplesOf(rows);
  const from = (cells: string): string[] => {
    if (triples.some((triple) => isRun(cells, triple))) return [];
    return cells.includes(".") ? [...from(cells.replace(".", "O")), ...from(cells.replace(".", "X"))] : [cells];
  };
  return from(rows.join(""));
}

/** The level of a proper puzzle. */
export function levelByDefinition(rows: readonly string[]) {
  const cells = [...rows.join("")];
  const through = cells.map((): number[][] => []);
  for (const triple of triplesOf(rows)) for (const cell of triple) through[cell].push(triple);
  const forcedBy = (cell: number) =>
    through[cell].flatMap((triple): [number, string][] => {
      const empty = triple.filter((member) => cells[member] === ".");
      const same = triple.filter((member) => cells[member] === cells[cell]);
      return empty.length === 1 && same.length === 2 ? [[empty[0], other(cells[cell])]] : [];
    });
  const trying = (put: number[], test: () => boolean) => {
    const outcome = test();
    for (const cell of put) cells[cell] = ".";
    return outcome;
  };
  /** Whether the last of `put`, or some order of at most `left` further forced cells, makes a run. */
  const failsWithin = (put: number[], left: number): boolean =>
    through[put[put.length - 1]].some((triple) => isRun(cells, triple)) ||
    (left > 0 &&
      put.flatMap(forcedBy).some(([cell, mark]) => {
        cells[cell] = mark;
        return trying([cell], () => failsWithin([...put, cell], left - 1));
      }));
  const follow = (put: number[]) => {
    for (const cell of put) {
      if (through[cell].some((triple) => isRun(cells, triple))) return true;
      for (const [forced, mark] of forcedBy(cell)) {
        if (cells[forced] === ".") cells[put[put.push(forced) - 1]] = mark;
      }
    }
    return false;
  };
  const closeWith = (fails: (put: number[]) => boolean) => {
    for (let progress = true; progress; ) {
      progress = false;
      for (const cell of cells.keys()) {
        for (const mark of ["O", "X"]) {
          if (cells[cell] !== ".") continue;
          const put = [cell];
          cells[cell] = mark;
          if (!trying(put, () => fails(put))) continue;
          cells[cell] = other(mark);
          follow([cell]);
          progress = true;
        }
      }
    }
    return !cells.includes(".");
  };
  if (closeWith((put) => failsWithin(put, 0))) return "easy";
  if (closeWith((put) => failsWithin(put, 2))) return "medium";
  return closeWith(follow) ? "hard" : "expert";
}

/** The fewest marks of the solution after which pairs and gaps finish, by trying every set in order of size. */
export function keysByDefinition(rows: readonly string[], solution: readonly string[]) {
  const [triples, answer] = [triplesOf(rows), solution.join("")];
  const follow = (cells: string[]): string[] => {
    for (const triple of triples) {
      const [a, b] = triple.filter((cell) => cells[cell] !== ".");
      const empty = triple.filter((cell) => cells[cell] === ".");
      if (empty.length === 1 && cells[a] === cells[b]) return follow(cells.with(empty[0], other(cells[a])));
    }
    return cells;
  };
  const unlocks = (cells: string[], left: number, from: number): boolean =>
    left === 0
      ? !cells.includes(".")
      : cells.some(
          (symbol, cell) =>
            cell >= from && symbol === "." && unlocks(follow(cells.with(cell, answer[cell])), left - 1, cell + 1),
        );
  let keys = 0;
  while (!unlocks(follow([...rows.join("")]), keys, 0)) keys++;
  return keys;
}
