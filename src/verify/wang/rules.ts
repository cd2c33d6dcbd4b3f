import type { Budget } from "../../core/search/budget.ts";
import type { Placement, Placements, Side, Tile, WangPuzzle } from "../../families/wang/types.ts";

// The rules again, in terms of edges rather than neighbours.

/** A tile on the board. */
export interface Square {
  readonly cell: number;
  /** The colour that it gives each edge: what is shown from that edge's south or east, so the mate of its own there. */
  readonly sides: readonly Side[];
  /** The board's edge along each side. */
  readonly edges: readonly number[];
}

/** One thing that a solution may hold: a placement, or in Rotation Only a turn of a group. */
export interface Option {
  readonly placements: Placements;
  readonly squares: readonly Square[];
  readonly supply: number;
}

/** Pieces that look alike. */
export interface Supply {
  readonly pieces: number[];
  count: number;
  readonly area: number;
}

/** A piece's tiles after its turns, from the top left of their bounding box. */
function turnShape({ pieces }: WangPuzzle, index: number, turns: number): Tile[] {
  const piece = pieces[index];
  let points: readonly Tile[] = "sides" in piece ? [{ x: 0, y: 0, sides: piece.sides }] : piece.cells;
  for (let k = 0; k < turns; k++)
    points = points.map(({ x, y, sides: [n, e, s, w] }) => ({ x: -y, y: x, sides: [w, n, e, s] }));
  const [left, top] = [Math.min(...points.map(({ x }) => x)), Math.min(...points.map(({ y }) => y))];
  return points.map(({ x, y, sides }) => ({ x: x - left, y: y - top, sides }));
}

function shapeKey(puzzle: WangPuzzle, piece: number, turns: number): string {
  return turnShape(puzzle, piece, turns)
    .map(({ x, y, sides }) => `${x} ${y} ${sides}`)
    .sort()
    .join(";");
}

export class Rules {
  readonly puzzle: WangPuzzle;
  readonly cells: number;
  readonly supplies: Supply[] = [];
  /** The colour of each edge that has a wall. */
  readonly walls = new Map<number, number>();
  /** The edges that only one side touches. */
  readonly border = new Set<number>();
  /** How often each piece may be used. */
  readonly counts: number[];
  readonly #mates = new Map<Side, number>();
  readonly #supplyOf: number[] = [];
  readonly #shapes: Tile[][] = [];
  readonly #edges: number[][] = [];
  readonly #wrapsX: boolean;
  readonly #wrapsY: boolean;

  constructor(puzzle: WangPuzzle) {
    const { width, height, loop, pieces, start = [], mode = "place", frame, walls = [] } = puzzle;
    [this.puzzle, this.cells] = [puzzle, width * height];
    for (const [one, other] of puzzle.mates ?? []) this.#mates.set(one, other).set(other, one);
    [this.#wrapsX, this.#wrapsY] = [loop === "x" || loop === "both", loop === "y" || loop === "both"];
    for (let cell = 0; cell < this.cells; cell++) {
      this.#edges.push(this.#edgesAt(cell % width, Math.floor(cell / width)));
      for (const edge of this.#edges[cell]) if (!this.border.delete(edge)) this.border.add(edge);
    }
    const build = (edges: readonly number[], side: number, color: number): void => {
      this.walls.set(edges[side], this.#colorEdge(color, side));
    };
    for (const edges of this.#edges)
      for (const side of edges.keys())
        if (frame !== undefined && this.border.has(edges[side])) build(edges, side, frame);
    for (const { x, y, side, color } of walls) build(this.#edgesAt(x, y), "nesw".indexOf(side), color);
    this.counts = pieces.map(({ count = Infinity }, k) =>
      mode === "place" ? count : start.filter(({ piece }) => piece === k).length,
    );
    const byLook = new Map<string, number>();
    for (const piece of pieces.keys()) {
      const [look] = this.turnsAllowed.map((turns) => shapeKey(puzzle, piece, turns)).sort();
      const supply =
        byLook.get(look) ?? this.supplies.push({ pieces: [], count: 0, area: turnShape(puzzle, piece, 0).length }) - 1;
      byLook.set(look, supply);
      this.#supplyOf.push(supply);
      this.supplies[supply].pieces.push(piece);
      this.supplies[supply].count += mode === "rotation-only" ? Infinity : this.counts[piece];
    }
  }

  get turnsAllowed(): number[] {
    return this.puzzle.rotations || this.puzzle.mode === "rotation-only" ? [0, 1, 2, 3] : [0];
  }

  /** How many tiles may stay unused. */
  get spare(): number {
    return this.supplies.reduce((area, supply) => area + supply.count * supply.area, 0) - this.cells;
  }

  /** The cell at the top left of a placement's bounding box. */
  cornerOf({ x, y }: Placement): number {
    return y * this.puzzle.width + x;
  }

  /** Two placements are the same in a solution exactly when this is. */
  lookOf({ piece, x, y, turns = 0 }: Placement): string {
    return `${x} ${y} ${shapeKey(this.puzzle, piece, turns)}`;
  }

  /** Undefined if the placement leaves the board. */
  squaresOf({ piece, x, y, turns = 0 }: Placement): Square[] | undefined {
    const { width, height } = this.puzzle;
    this.#shapes[4 * piece + turns] ??= turnShape(this.puzzle, piece, turns).map((point) => ({
      ...point,
      sides: point.sides.map((color, side) => this.#colorEdge(color, side)),
    }));
    const squares = this.#shapes[4 * piece + turns].map((point) => {
      const atX = this.#wrapsX ? (x + point.x) % width : x + point.x;
      const atY = this.#wrapsY ? (y + point.y) % height : y + point.y;
      const cell = atX < width && atY < height ? atY * width + atX : -1;
      return { cell, sides: point.sides, edges: this.#edges[cell] };
    });
    return x < 0 || y < 0 || x >= width || y >= height || squares.some(({ cell }) => cell < 0) ? undefined : squares;
  }

  /** A square that lies on another, or whose colour differs from another's or a wall's along an edge. */
  clashIn(squares: readonly Square[]): Square | undefined {
    const [taken, colors] = [new Set<number>(), new Map<number, Side>()];
    return squares.find(({ cell, sides, edges }) => {
      if (taken.size === taken.add(cell).size) return true;
      return sides.some((color, side) => {
        const other = this.walls.get(edges[side]) ?? colors.get(edges[side]) ?? color;
        if (color !== "*") colors.set(edges[side], color);
        return color !== "*" && other !== color;
      });
    });
  }

  /** Each way to lay something that breaks no rule by itself, once for each look. */
  options(budget: Budget): Option[] {
    const { width, start = [], links = [], mode } = this.puzzle;
    const options: Option[] = [];
    const offer = (placements: Placements): void => {
      const squares =
        placements.length === 1
          ? this.squaresOf(placements[0])
          : placements.flatMap((one) => this.squaresOf(one) ?? []);
      budget.spend(placements.length);
      if (!squares || this.clashIn(squares)) return;
      options.push({ placements, squares, supply: this.#supplyOf[placements[0].piece] });
    };
    const different = <T>(items: readonly T[], lookOf: (item: T) => string): T[] =>
      items.filter((item, k) => items.findIndex((other) => lookOf(other) === lookOf(item)) === k);
    if (mode === "rotation-only") {
      const linked = new Set(links.flat());
      const lone = [...start.keys()].filter((k) => !linked.has(k)).map((k) => [k]);
      for (const group of [...links.filter(({ length }) => length > 0), ...lone]) {
        const turned = (by: number): Placements =>
          group.map((k) => start[k]).map(({ piece, x, y, turns = 0 }) => ({ piece, x, y, turns: (turns + by) % 4 }));
        const ways = group.some((k) => start[k].fixed) ? [0] : this.turnsAllowed;
        const lookOf = (placements: Placements): string => placements.map((one) => this.lookOf(one)).join();
        different(ways.map(turned), lookOf).forEach(offer);
      }
      return options;
    }
    for (const piece of this.supplies.flatMap(({ pieces, count }) => (count > 0 ? pieces[0] : []))) {
      for (const turns of different(this.turnsAllowed, (by) => shapeKey(this.puzzle, piece, by))) {
        for (let cell = 0; cell < this.cells; cell++)
          offer([{ piece, x: cell % width, y: Math.floor(cell / width), turns }]);
      }
    }
    return options;
  }

  /** The placements of chosen options, with pieces that look alike shared out by their counts. */
  solutionOf(chosen: readonly Option[]): Placements {
    const left = [...this.counts];
    const givens = new Map(
      this.puzzle.start?.filter(({ fixed }) => fixed).map(({ fixed, ...given }) => [this.lookOf(given), given]),
    );
    for (const { piece } of givens.values()) left[piece]--;
    return chosen.flatMap(({ placements, supply }) => {
      const look = this.lookOf(placements[0]);
      if (this.puzzle.mode === "rotation-only") return placements;
      const given = givens.get(look);
      if (given) return [given];
      const [piece] = this.supplies[supply].pieces.filter((one) => left[one] > 0);
      left[piece]--;
      return this.turnsAllowed
        .map((turns) => ({ ...placements[0], piece, turns }))
        .filter((one) => this.lookOf(one) === look)
        .slice(0, 1);
    });
  }

  #colorEdge<Color extends Side>(color: Color, side: number): Color | number {
    return side === 1 || side === 2 ? (this.#mates.get(color) ?? color) : color;
  }

  /** The edges north, east, south and west of a cell. Those that run across are even. */
  #edgesAt(x: number, y: number): number[] {
    const { width, height } = this.puzzle;
    const corner = (atX: number, atY: number): number =>
      2 * ((this.#wrapsY ? atY % height : atY) * (width + 1) + (this.#wrapsX ? atX % width : atX));
    return [corner(x, y), corner(x + 1, y) + 1, corner(x, y + 1), corner(x, y) + 1];
  }
}
