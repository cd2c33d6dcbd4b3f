import type { Random } from "../../../core/search/random.ts";
import { cellAt, OFF_BOARD, SIDES } from "../geometry.ts";
import type { Plan, Workbench } from "./plan.ts";
import type { Request } from "./request.ts";
import { listFreeEdges, spreadColor } from "./slots.ts";

// The changes that a local search makes to a plan. Each gives undefined if what it drew cannot be done.

const GIVEN_SHARE = 1 / 8;
const WALL_SHARE = 1 / 16;
const COPY_SHARE = 1 / 4;
/** A tile is copied from the most similar of this many. */
const COPY_RIVALS = 6;
/** How many cells from a given count as near it. */
const NEAR = 2;

/** Drops a given, adds one, or does both. */
export function changeGivens(plan: Plan, random: Random): Plan {
  const draw = random.below(3);
  const kept = draw === 0 ? plan.givens : plan.givens.toSpliced(random.below(plan.givens.length), 1);
  return { ...plan, givens: draw === 1 ? kept : [...new Set([...kept, random.below(plan.groups.length)])] };
}

function moveWall({ request, random }: Workbench, plan: Plan): Plan | undefined {
  const slot = random.pick(listFreeEdges(request.draft));
  if (plan.walls.includes(slot)) return undefined;
  return { ...plan, walls: plan.walls.with(random.below(plan.walls.length), slot).sort((a, b) => a - b) };
}

/** Gives edges new colours. It refuses to change nothing, to change a locked slot, or to take the last of a colour. */
export function paint(
  request: Request,
  plan: Plan,
  strokes: readonly (readonly [slot: number, color: number])[],
): Plan | undefined {
  const changes = strokes.filter(([slot, color]) => plan.colors[slot] !== color);
  if (changes.length === 0 || changes.some(([slot]) => plan.locked.has(slot))) return undefined;
  const colors = [...plan.colors];
  for (const [first, color] of changes) {
    const spread = spreadColor(request.draft, plan.ties, first, color);
    if (!spread) return undefined;
    for (const [slot, own] of spread) colors[slot] = own;
  }
  return changes.every(([slot]) => colors.includes(plan.colors[slot])) ? { ...plan, colors } : undefined;
}

/** Makes one tile a copy of a similar one, which keeps the number of prototypes down. */
export function copyTile({ request, random }: Workbench, plan: Plan, cell: number): Plan | undefined {
  const { colors } = plan;
  const distance = (other: number): number =>
    SIDES.filter((side) => colors[4 * other + side] !== colors[4 * cell + side]).length || Infinity;
  const rivals = Array.from({ length: COPY_RIVALS }, () => random.below(colors.length / 4));
  const source = rivals.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  const strokes = SIDES.map((side) => [4 * cell + side, colors[4 * source + side]] as const);
  return paint(request, plan, strokes);
}

/**
 * Recolours some sides of a cell. Half the time a colour is drawn as often as it occurs, since a few common colours
 * make more pieces fit. A tile that only turns fits in more ways if it repeats a colour of its own.
 */
export function recolor(
  { request, palette, random }: Workbench,
  plan: Plan,
  cell: number,
  sides = 1,
): Plan | undefined {
  const strokes = Array.from({ length: sides }, () => {
    const common =
      request.mode === "rotation-only" ? plan.colors[4 * cell + random.below(4)] : random.pick(plan.colors);
    const color = random.below(2) === 0 && palette.includes(common) ? common : random.pick(palette);
    return [4 * cell + random.below(4), color] as const;
  });
  return paint(request, plan, strokes);
}

/** In Rotation Only, forced moves sweep the board once they start, so its forks lie near a given. */
function drawCell({ request, random }: Workbench, plan: Plan): number {
  const anywhere = random.below(plan.colors.length / 4);
  if (request.mode !== "rotation-only" || plan.givens.length === 0 || random.below(4) === 0) return anywhere;
  const [{ x, y }] = plan.groups[random.pick(plan.givens)];
  const offset = (): number => random.below(2 * NEAR + 1) - NEAR;
  const near = cellAt(request, x + offset(), y + offset());
  return near === OFF_BOARD ? anywhere : near;
}

/** Any one of the changes above. */
export function mutate(bench: Workbench, plan: Plan): Plan | undefined {
  const { request, random, budget } = bench;
  const isAllLocked = plan.locked.size === plan.colors.length;
  budget.spend(plan.colors.length);
  if (plan.walls.length > 0 && random.fraction() < (isAllLocked ? 1 / 2 : WALL_SHARE)) return moveWall(bench, plan);
  if (request.addsGivens && (isAllLocked || random.fraction() < GIVEN_SHARE)) return changeGivens(plan, random);
  if (random.fraction() < COPY_SHARE) return copyTile(bench, plan, random.below(plan.colors.length / 4));
  return recolor(bench, plan, drawCell(bench, plan), 1 + random.below(2));
}
