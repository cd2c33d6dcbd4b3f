import { LEVELS } from "../../../core/contract/grade.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { listed, namePiece } from "../../../core/words.ts";
import { BLANK, mapSides } from "../geometry.ts";
import { Model } from "../solve/model.ts";
import { findOneTiling } from "../solve/restarts.ts";
import type { WangPuzzle } from "../types.ts";
import { countGroups, countWanted, countWildcards, poseLayout } from "./draft.ts";
import type { Change, Request } from "./request.ts";

const STEPS_TO_BLAME = 40_000_000;

type Relaxation = (Change & { readonly inWords?: string }) | false | undefined;

function blankPieces(draft: WangPuzzle, blanked: readonly number[]): WangPuzzle {
  return { ...draft, pieces: draft.pieces.map((one, k) => (blanked.includes(k) ? mapSides(one, () => BLANK) : one)) };
}

/** Where a draft's pieces cannot lie together: one whose sides are in the way, if a short search finds one. */
function findCulprit(draft: WangPuzzle): number[] {
  const budget = new Budget({ steps: STEPS_TO_BLAME });
  const canLie = (blanked: number[]): boolean =>
    findOneTiling(new Model(poseLayout(blankPieces(draft, blanked), countWanted(draft)), budget), budget) !== undefined;
  const search = (): number | undefined =>
    canLie([]) ? undefined : [...draft.pieces.keys()].findLast((k) => canLie([k]));
  return [withinBudget(search, () => undefined) ?? []].flat();
}

/** Parts of a draft to let go, the smallest first. */
function listSmallerDrafts({ stated, draft }: Request): Relaxation[] {
  if (!stated) return [];
  const { width, height, start = [], pieces } = draft;
  const own = { ...stated, width, height, start };
  const blank = (blanked: number[]): Relaxation =>
    blanked.length > 0 && {
      draft: blankPieces(own, blanked),
      inWords: `with "${BLANK}" for the sides of ${blanked.length > 1 ? "pieces" : "piece"} ${listed(blanked.map(namePiece))}`,
    };
  return [
    blank(findCulprit(draft)),
    start.some(({ fixed }) => fixed) && {
      draft: { ...own, start: start.map(({ fixed: _, ...placement }) => placement) },
      inWords: 'with none of the draft\'s placements "fixed"',
    },
    blank([...pieces.keys()].slice(pieces.length >> 1)),
    start.length > 0 && { draft: { ...own, start: [], links: [] }, inWords: "without the draft's placements" },
  ];
}

/** Changes that might let an unmet request be met: first those that keep its difficulty, then those that keep its rules. */
export function listRelaxations(request: Request): Relaxation[] {
  const { width, height, colors, prototypes, protoset, level, wishes, goal, minPeriod, minArea, wildcards, linked } =
    request;
  const { stars, keys, minutes } = wishes;
  const { stated, draft } = request;
  return [
    !request.addsGivens && { add: undefined },
    colors !== undefined && colors < 6 && { colors: Math.max(colors + 1, 3) },
    { colors: undefined, prototypes: undefined },
    !stated && width * height < 25 && { size: Math.max(width, height, 4) + 1 },
    protoset && { frame: undefined, loop: undefined },
    protoset && { minPeriod: 1, minArea: 1 },
    protoset && { size: Math.max(1, Math.min(width, height) >> 1) },
    (minPeriod > 3 || minArea > 5) && { minPeriod: undefined, minArea: undefined },
    request.techniques.avoids.length > 0 && { avoids: undefined },
    request.techniques.uses.length > 0 && { uses: undefined },
    minutes && { minutes: undefined },
    goal && goal.keys > 1 && (stars ?? keys) !== undefined && { keys: Math.min(goal.keys - 1, 3) },
    stars !== undefined && stars > 1 && { stars: stars - 1, keys: undefined },
    wildcards > countWildcards(draft) && { wildcards: wildcards >> 1 || undefined },
    linked > countGroups(draft) && { linked: linked >> 1 || undefined },
    level && level !== "easy" && { level: LEVELS[LEVELS.indexOf(level) - 1] },
    { stars: undefined, keys: undefined, level: undefined },
    ...listSmallerDrafts(request),
    (prototypes ?? colors ?? protoset) !== undefined && { minPeriod: 1, minArea: 1 },
  ];
}
