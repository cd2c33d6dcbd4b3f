import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { mapSides } from "../geometry.ts";
import { Model } from "../solve/model.ts";
import { drawTiling } from "../solve/restarts.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { countWanted, isUnlimited, poseLayout } from "./draft.ts";
import type { Workbench } from "./plan.ts";
import { bind, findFacingSlot, showColor } from "./slots.ts";

// Finds places for a draft's pieces. It is a Wang puzzle itself, in which a blank is a wildcard, and jokers stand for
// the pieces that are to be added.

/** What one search for places may spend: some seconds' worth. */
const MAX_LAYOUT_STEPS = 100_000_000;
/** With colours that were only guessed, another guess is better than a long search. */
const MAX_GUESSED_STEPS = 5_000_000;

/** Why no places were found. Only `unplaceable` is proven. */
export type LayoutFault = "unplaceable" | "layout";

function place(
  { random, budget }: Workbench,
  draft: WangPuzzle,
  counts: readonly (number | undefined)[],
  extra = 0,
  steps = MAX_LAYOUT_STEPS,
): Placements | LayoutFault {
  const own = new Budget({ steps, onProgress: () => budget.check() });
  const search = (): Placements | LayoutFault => {
    const model = new Model(poseLayout(draft, counts, extra), own);
    const tiling = drawTiling(model, random, own);
    if (!tiling) return "unplaceable";
    const pinned = new Set(model.findMoves(model.givens).map(({ cell }) => cell));
    const loose = model.listPlacements(tiling).flatMap((one, cell) => (one && !pinned.has(cell) ? [one] : []));
    return [...(draft.start ?? []), ...loose.filter(({ piece }) => piece < draft.pieces.length)];
  };
  const found = withinBudget(search, (): LayoutFault => "layout");
  budget.spend(own.spent);
  return found;
}

/** Copies of a piece must agree on a blank. Where they do not, it takes one of their colours, and the search begins anew. */
function placeAlike(...[bench, draft, counts, extra]: Parameters<typeof place>): Placements | LayoutFault {
  let [found, guessed] = [place(bench, draft, counts, extra), draft];
  while (typeof found !== "string") {
    const { clashes, colors, ties, slotsOf } = bind(guessed, found);
    if (clashes.length === 0) return found;
    const clash = bench.random.pick(clashes);
    const [first] = ties.get(clash) ?? ties.get(findFacingSlot(draft, clash)) ?? [];
    if (first === undefined) return "layout";
    const color = showColor(draft, first, colors.get(first) ?? bench.random.pick(bench.palette));
    const pieces = guessed.pieces.map((piece, k) =>
      mapSides(piece, (side, index) => (slotsOf.get(k)?.[index] === first ? color : side)),
    );
    guessed = { ...guessed, pieces };
    found = place(bench, guessed, counts, extra, MAX_GUESSED_STEPS);
  }
  return guessed === draft ? found : "layout";
}

/**
 * Random places for the draft's pieces, its own placements first. With `mayRepeat`, unlimited pieces cover the whole
 * board if they can. Otherwise they are laid once each, and left out only where they do not fit.
 */
export function layOut(bench: Workbench, mayRepeat: boolean): Placements | LayoutFault {
  const { draft } = bench.request;
  const { start = [], width, height } = draft;
  const wanted = countWanted(draft);
  if (wanted.reduce((sum, count) => sum + count, 0) === start.length) return start;
  if (!wanted.some((_, piece) => isUnlimited(draft, piece))) return placeAlike(bench, draft, wanted);
  const stated = draft.pieces.map(({ count }) => count);
  let found = mayRepeat ? placeAlike(bench, draft, stated) : "layout";
  for (let extra = 0; typeof found === "string" && extra < 2 * width * height; extra = 2 * extra + 1)
    found = placeAlike(bench, draft, wanted, extra);
  return typeof found === "string" ? "layout" : found;
}
