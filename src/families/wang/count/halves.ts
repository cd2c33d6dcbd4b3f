import type { Share } from "../../../core/contract/puzzle.ts";
import { pointOf, SIDES } from "../geometry.ts";
import type { Position } from "../solve/position.ts";
import { scanOrders } from "../solve/row-scan.ts";
import type { Machine } from "./machine.ts";
import { countEntries, type Layer, MergedLayers } from "./merged-layers.ts";
import { chooseVariant, loadScan } from "./packed-scan.ts";

// Meeting in the middle, for a board that needs every tile. The seam is the edges between its two halves. Once those
// have colours, each half is tiled alone, and two half boards make a tiling if each uses the tiles that the other leaves.
// The colours are chosen one edge at a time, depth first. So memory holds the half boards of one colouring only, and
// threads take different colourings.

/** Threads part once there are this many colourings for each. */
const COLORINGS_A_SHARE = 12;

/** The cells of a half in the order of laying, and its sides on the seam, each as cell * 4 + side. */
interface Half {
  readonly order: readonly number[];
  readonly seam: readonly number[];
}

export interface Cut {
  readonly halves: readonly Half[];
  /** By edge of the seam: the colours that the first half can show there. */
  readonly colors: readonly (readonly number[])[];
}

/** A step of a half, with its cell's edges on the seam. It is taken once `stage` edges have their colours. */
interface SeamStep {
  readonly address: number;
  readonly edges: readonly number[];
  readonly stage: number;
}

/** Cuts the empty cells across the board's longer side. */
export function cutInHalves(position: Position): Cut {
  const { puzzle, neighbours, palette } = position.model;
  const [lines] = scanOrders(position);
  const [isWide, middle] = [puzzle.width > puzzle.height, lines.length >> 1];
  // Lines that end at the seam leave the fewest edges open, unless a half is deeper than the seam is long.
  const isShallow = Math.max(puzzle.width, puzzle.height) <= 2 * Math.min(puzzle.width, puzzle.height);
  const rankOf = (cell: number): number => (isShallow ? pointOf(puzzle, cell)[isWide ? "y" : "x"] : 0);
  const [first, second] = [lines.slice(0, middle), lines.slice(middle).reverse()].map((cells) =>
    cells.sort((a, b) => rankOf(a) - rankOf(b)),
  );
  const seam = first
    .flatMap((cell) => SIDES.map((side) => 4 * cell + side))
    .filter((at) => second.includes(neighbours[at]));
  return {
    halves: [
      { order: first, seam },
      { order: second, seam: seam.map((at) => 4 * neighbours[at] + ((at & 3) ^ 2)) },
    ],
    colors: seam.map((at) => [...new Set(position.facesAt(at >> 2).map((face) => palette.sides[face][at & 3]))]),
  };
}

function loadHalf(
  machine: Machine,
  { model }: Position,
  { order, seam }: Half,
  meets: boolean,
): SeamStep[] | undefined {
  let stage = 0;
  return loadScan(machine, model, order, { sides: seam, meets })?.map((address, step) => {
    const edges = [...seam.keys()].filter((edge) => seam[edge] >> 2 === order[step]);
    stage = Math.max(stage, ...edges.map((edge) => edge + 1));
    return { address, edges, stage };
  });
}

/** The tilings in lots, one for each colouring of the seam. Undefined if a half cannot be packed. */
export function countByHalves(
  machine: Machine,
  position: Position,
  { halves, colors }: Cut,
  share: Share,
  maxBytes: number,
): Iterable<number> | undefined {
  const [first, second] = halves.map((half, k) => loadHalf(machine, position, half, k === 1));
  if (!first || !second) return undefined;
  const layers = new MergedLayers(machine, maxBytes);
  const chosen: number[] = [];
  const addressOf = ({ address, edges }: SeamStep): number =>
    chooseVariant(
      address,
      edges.map((edge) => chosen[edge]),
      position.model.palette,
    );
  const listSteps = (half: SeamStep[], stage: number): number[] =>
    half.flatMap((step) => (step.stage === stage ? addressOf(step) : []));
  const isOurs = makeDealer(colors, share);

  function* countFrom(stage: number, one: Layer, other: Layer, free: number): Generator<number> {
    if (!first || !second || !isOurs(stage, countEntries(one) + countEntries(other))) return;
    for (const upper of layers.lay(listSteps(first, stage), one, free)) {
      for (const lower of layers.lay(listSteps(second, stage), other, Math.max(free, upper.end))) {
        const top = Math.max(free, upper.end, lower.end);
        if (stage === colors.length) yield layers.join(upper, lower, top);
        for (const color of colors[stage] ?? []) {
          chosen[stage] = color;
          yield* countFrom(stage + 1, upper, lower, top);
        }
      }
    }
  }
  return countFrom(0, layers.start, layers.start, machine.top);
}

/**
 * Says whether a branch is this thread's. All threads do the same work up to one stage, and so agree in dealing each
 * branch there to the thread that has least.
 */
function makeDealer(colors: Cut["colors"], { index, of }: Share): (stage: number, size: number) => boolean {
  let [parting, colorings] = [0, 1];
  // Parting at the last edge would leave each thread to do nearly all the work before it.
  while (parting < colors.length - 1 && colorings < COLORINGS_A_SHARE * of) colorings *= colors[parting++].length;
  const loads: number[] = new Array(of).fill(0);
  return (stage, size) => {
    if (stage !== parting) return true;
    const least = loads.indexOf(Math.min(...loads));
    loads[least] += size;
    return least === index;
  };
}
