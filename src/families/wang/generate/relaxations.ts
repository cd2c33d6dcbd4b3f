import { LEVELS } from "../../../core/contract/grade.ts";
import { listed, nameCell, namePiece } from "../../../core/words.ts";
import { BLANK, cellAt, mapSides } from "../geometry.ts";
import type { WangPuzzle } from "../types.ts";
import { listClashes, listMisfits } from "./clashes.ts";
import { countGroups, countWildcards } from "./draft.ts";
import type { Change, Request } from "./request.ts";

type Relaxation = (Change & { readonly inWords?: string }) | false | undefined;

/** A draft in which some placements are gone, and their pieces may lie anywhere. */
function lift(draft: WangPuzzle, lifted: readonly number[]): WangPuzzle {
  const { start = [], links } = draft;
  const kept = [...start.keys()].filter((k) => !lifted.includes(k));
  const relinked = links?.map((link) => link.map((k) => kept.indexOf(k)).filter((k) => k >= 0));
  return { ...draft, start: kept.map((k) => start[k]), links: relinked };
}

function liftInWords(draft: WangPuzzle, lifted: readonly number[]): Relaxation {
  const { start = [], width } = draft;
  const cells = lifted.map((k) => nameCell(width, cellAt(draft, start[k].x, start[k].y)));
  const which = cells.length === 1 ? "placement at" : "placements at";
  const inWords = `without the draft's ${cells.length > 1 && cells.length === start.length ? "placements" : `${which} ${listed(cells)}`}`;
  return lifted.length > 0 && { draft: lift(draft, lifted), inWords };
}

function blankInWords(draft: WangPuzzle, blanked: readonly number[]): Relaxation {
  const pieces = draft.pieces.map((piece, k) => (blanked.includes(k) ? mapSides(piece, () => BLANK) : piece));
  const inWords = `with "${BLANK}" for the sides of ${blanked.length > 1 ? "pieces" : "piece"} ${listed(blanked.map(namePiece))}`;
  return blanked.length > 0 && { draft: { ...draft, pieces }, inWords };
}

/** The placements whose lifting ends all clashes, found one at a time. */
function listClashing(draft: WangPuzzle): number[] {
  const lifted: number[] = [];
  for (let left = [...(draft.start ?? []).keys()]; ; ) {
    const [clash] = listClashes(lift(draft, lifted));
    if (!clash) return lifted.sort((a, b) => a - b);
    lifted.push(...left.splice(clash.placement, 1));
  }
}

/** Parts of a draft to let go. If it plainly clashes, nothing else can help. */
function listSmallerDrafts({ stated, draft }: Request): { needed: Relaxation[]; others: Relaxation[] } {
  if (!stated) return { needed: [], others: [] };
  const own = { ...stated, width: draft.width, height: draft.height, start: draft.start };
  const [start, pieces, clashing] = [draft.start ?? [], [...draft.pieces.keys()], listClashing(draft)];
  const misfits = clashing.length > 0 ? clashing.map((k) => start[k].piece) : listMisfits(draft);
  return {
    needed: [liftInWords(own, clashing), blankInWords(own, [...new Set(misfits)])].filter(Boolean),
    others: [
      start.some(({ fixed }) => fixed) && {
        draft: { ...own, start: start.map(({ fixed: _, ...placement }) => placement) },
        inWords: 'with none of the draft\'s placements "fixed"',
      },
      pieces.length > 3 && blankInWords(own, pieces.slice(-1)),
      blankInWords(own, pieces.slice(pieces.length >> 1)),
      liftInWords(own, [...start.keys()]),
    ],
  };
}

/** Changes that might let an unmet request be met: first those that keep its difficulty, then those that keep its rules. */
export function listRelaxations(request: Request): Relaxation[] {
  const { width, height, colors, prototypes, protoset, level, wishes, goal, minPeriod, minArea, wildcards, linked } =
    request;
  const { stars, keys, minutes } = wishes;
  const { needed, others } = listSmallerDrafts(request);
  if (needed.length > 0) return needed;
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
    ...others,
    (prototypes ?? colors ?? protoset) !== undefined && { minPeriod: 1, minArea: 1 },
  ];
}
