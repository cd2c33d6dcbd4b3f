import { columnOf, rowOf, type Shape } from "../grid.ts";

export const PATTERN_SYMMETRIES = [
  "none",
  "half-turn",
  "quarter-turn",
  "mirror",
  "flip",
  "both-mirrors",
  "diagonal",
] as const;
export type PatternSymmetry = (typeof PATTERN_SYMMETRIES)[number];

/** For each place, its orbit: the places that the symmetry maps it to. Places of one orbit share one array. */
export type Orbits = readonly (readonly number[])[];

type Point = readonly [x: number, y: number];

/** The other images of a point, given its distances from all four sides. */
const IMAGES: Readonly<Record<PatternSymmetry, (x: number, y: number, right: number, bottom: number) => Point[]>> = {
  none: () => [],
  "half-turn": (_x, _y, right, bottom) => [[right, bottom]],
  "quarter-turn": (x, y, right, bottom) => [
    [bottom, x],
    [right, bottom],
    [y, right],
  ],
  mirror: (_x, y, right) => [[right, y]],
  flip: (x, _y, _right, bottom) => [[x, bottom]],
  "both-mirrors": (x, y, right, bottom) => [
    [right, y],
    [x, bottom],
    [right, bottom],
  ],
  diagonal: (x, y) => [[y, x]],
};

const known = new Map<string, Orbits>();

export function listOrbits(shape: Shape, symmetry: PatternSymmetry): Orbits {
  const { width, height, places } = shape;
  const key = `${width} ${height} ${symmetry}`;
  const cached = known.get(key);
  if (cached) return cached;
  const orbits: number[][] = new Array(shape.size).fill([]);
  for (const place of places) {
    const [x, y] = [columnOf(shape, place), rowOf(shape, place)];
    const images = IMAGES[symmetry](x, y, width - 1 - x, height - 1 - y);
    const orbit = [...new Set([place, ...images.map(([across, down]) => places[down * width + across])])];
    if (orbits[place].length === 0) for (const member of orbit) orbits[member] = orbit;
  }
  known.set(key, orbits);
  return orbits;
}
