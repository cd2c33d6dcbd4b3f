import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { cellAt, OFF_BOARD, SIDES } from "../geometry.ts";
import { findFacingSlot, type Plan } from "./plan.ts";
import type { Request } from "./request.ts";

const GIVEN_SHARE = 1 / 8;
const WALL_SHARE = 1 / 16;
const COPY_SHARE = 1 / 4;
/** A tile is copied from the most similar of this many. */
const COPY_RIVALS = 6;
/** How many cells from a given count as near it. */
const NEAR = 2;

function isFree(request: Request, slot: number): boolean {
  return !request.frame || findFacingSlot(request, slot) !== slot;
}

/** Drops a given, adds one, or does both. */
function changeGivens(plan: Plan, random: Random): Plan {
  const draw = random.below(3);
  const kept = draw === 0 ? plan.givens : plan.givens.toSpliced(random.below(plan.givens.length), 1);
  return { ...plan, givens: draw === 1 ? kept : [...new Set([...kept, random.below(plan.groups.length)])] };
}

function moveWall(request: Request, plan: Plan, random: Random): Plan | undefined {
  const drawn = random.below(plan.colors.length);
  const slot = Math.min(drawn, findFacingSlot(request, drawn));
  if (!isFree(request, slot) || plan.walls.includes(slot)) return undefined;
  return { ...plan, walls: plan.walls.with(random.below(plan.walls.length), slot).sort((a, b) => a - b) };
}

/** Undefined if that changes nothing, changes the frame, or takes the last of a colour. */
function paint(
  request: Request,
  plan: Plan,
  strokes: readonly (readonly [slot: number, color: number])[],
): Plan | undefined {
  const changes = strokes.filter(([slot, color]) => plan.colors[slot] !== color);
  if (changes.length === 0 || !changes.every(([slot]) => isFree(request, slot))) return undefined;
  const colors = [...plan.colors];
  for (const [slot, color] of changes) colors[slot] = colors[findFacingSlot(request, slot)] = color;
  return changes.every(([slot]) => colors.includes(plan.colors[slot])) ? { ...plan, colors } : undefined;
}

/** Makes one tile a copy of a similar one, which keeps the number of prototypes down. */
function copyTile(request: Request, plan: Plan, random: Random): Plan | undefined {
  const { colors } = plan;
  const cell = random.below(colors.length / 4);
  const distance = (other: number): number =>
    SIDES.filter((side) => colors[4 * other + side] !== colors[4 * cell + side]).length || Infinity;
  const source = Array.from({ length: COPY_RIVALS }, () => random.below(colors.length / 4)).reduce((best, other) =>
    distance(other) < distance(best) ? other : best,
  );
  return paint(
    request,
    plan,
    SIDES.map((side) => [4 * cell + side, colors[4 * source + side]]),
  );
}

/** In Rotation Only, forced moves sweep the board once they start, so its forks lie near a given. */
function drawCell(request: Request, plan: Plan, random: Random): number {
  const anywhere = random.below(plan.colors.length / 4);
  if (request.mode !== "rotation-only" || plan.givens.length === 0 || random.below(4) === 0) return anywhere;
  const [{ x, y }] = plan.groups[random.pick(plan.givens)];
  const offset = (): number => random.below(2 * NEAR + 1) - NEAR;
  const near = cellAt(request, x + offset(), y + offset());
  return near === OFF_BOARD ? anywhere : near;
}

/** A plan one random move away, or undefined if the move that was drawn cannot be made. */
export function mutate(
  request: Request,
  plan: Plan,
  palette: readonly number[],
  random: Random,
  budget: Budget,
): Plan | undefined {
  budget.spend(plan.colors.length);
  if (plan.walls.length > 0 && random.fraction() < (request.protoset ? 1 / 2 : WALL_SHARE))
    return moveWall(request, plan, random);
  if (request.protoset || random.fraction() < GIVEN_SHARE) return changeGivens(plan, random);
  if (random.fraction() < COPY_SHARE) return copyTile(request, plan, random);
  const cell = drawCell(request, plan, random);
  const sides = Array.from({ length: 1 + random.below(2) }, () => random.below(4));
  // Half the time a colour is drawn as often as it occurs, since a few common colours make more pieces fit.
  // A tile that only turns fits in more ways if it repeats a colour of its own.
  const drawColor = (): number => {
    const common =
      request.mode === "rotation-only" ? plan.colors[4 * cell + random.below(4)] : random.pick(plan.colors);
    return random.below(2) === 0 && palette.includes(common) ? common : random.pick(palette);
  };
  return paint(
    request,
    plan,
    sides.map((side) => [4 * cell + side, drawColor()]),
  );
}
