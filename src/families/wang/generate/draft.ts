import { InputError } from "../../../core/errors.ts";
import { counted, mention } from "../../../core/words.ts";
import { PROTOSET_SIDE } from "../classics.ts";
import { BLANK, cellAt, listSides, listTiles, makeBlanksWild, WILD } from "../geometry.ts";
import { checkPuzzle, collectColors } from "../notation/check.ts";
import { listRulesBeyond } from "../notation/form.ts";
import { isTiling, makePuzzle, mayTurn, mismatches, usesTray } from "../rules.ts";
import { gatherPieces } from "../solve/stock.ts";
import type { Board, Loop, Mode, Placements, Sides, WangPuzzle } from "../types.ts";

// Joins a setter's draft and the options. An option may add a rule that the draft leaves out, and may contradict none.

/** The options that a draft can state too. Those that were not given are undefined. */
export interface Rules {
  readonly size?: Board;
  readonly loop?: Loop;
  readonly mode?: Mode;
  readonly rotations?: boolean;
  readonly mental?: boolean;
  readonly frame?: boolean;
  readonly inventory?: "finite" | "unlimited";
  readonly colors?: number;
  readonly prototypes?: number;
  readonly walls?: number;
  readonly wildcards?: number;
  readonly linked?: number;
}

const FRAME_COLOR = 0;
const JOKER: Sides = [WILD, WILD, WILD, WILD];

export function countWildcards({ pieces }: Pick<WangPuzzle, "pieces">): number {
  return pieces.flatMap(listSides).filter((side) => side === WILD).length;
}

export function countGroups({ pieces, links = [] }: Pick<WangPuzzle, "pieces" | "links">): number {
  return [...pieces.map((piece) => listTiles(piece)), ...links].filter(({ length }) => length > 1).length;
}

export function isUnlimited(draft: WangPuzzle, piece: number): boolean {
  return usesTray(draft) && draft.pieces[piece].count === undefined;
}

/** How often each piece is to be laid, where there is room. One without a count is laid once, or as often as it is placed. */
export function countWanted(draft: WangPuzzle): number[] {
  const placed = draft.pieces.map(() => 0);
  for (const { piece } of draft.start ?? []) placed[piece]++;
  return draft.pieces.map(({ count }, k) =>
    usesTray(draft) && count !== undefined ? count : Math.max(count ?? 1, placed[k]),
  );
}

/** The cells that so many copies of each piece cover. Undefined is any number. */
export function countArea({ pieces }: WangPuzzle, counts: readonly (number | undefined)[]): number {
  return pieces.reduce((sum, piece, k) => sum + listTiles(piece).length * (counts[k] ?? Infinity), 0);
}

/** The draft as a puzzle with its placements given, and a joker for each cell that its pieces leave, or more. */
export function poseLayout(draft: WangPuzzle, counts: readonly (number | undefined)[], extra = 0): WangPuzzle {
  const { pieces, start = [], width, height } = makeBlanksWild(draft);
  const joker = { sides: JOKER, count: Math.max(0, width * height - countArea(draft, counts)) + extra };
  return {
    ...draft,
    mode: "place",
    links: [],
    rotations: mayTurn(draft),
    pieces: [...pieces.map((piece, k) => ({ ...piece, count: counts[k] })), joker],
    start: start.map((placement) => ({ ...placement, fixed: true })),
  };
}

/** Whether a draft is a set of tiles whose board nobody chose. */
function lacksBoard(draft: WangPuzzle): boolean {
  const { width, height, pieces } = draft;
  const isUsual = width === PROTOSET_SIDE && height === PROTOSET_SIDE;
  return isUsual && pieces.length > 0 && listRulesBeyond(draft, ["wildcards", "mates"]).length === 0;
}

function refuseContradiction(draft: WangPuzzle, rules: Rules): void {
  const { size, inventory, colors = Infinity, prototypes = Infinity } = rules;
  const isOtherSize = size && (size.width !== draft.width || size.height !== draft.height) && !lacksBoard(draft);
  const whole = draft.pieces.filter((piece) => !listSides(piece).includes(BLANK));
  const kinds = gatherPieces({ ...draft, mode: "place", pieces: whole }, mayTurn(draft) || rules.rotations).length;
  const isCounted = usesTray(draft) && draft.pieces.some(({ count }) => count !== undefined);
  const stated = {
    size: isOtherSize && `is ${draft.width}x${draft.height}`,
    ...Object.fromEntries(
      (["loop", "mode", "rotations", "mental"] as const).map((rule) => [
        rule,
        (rules[rule] ?? draft[rule]) !== (draft[rule] ?? rules[rule]) &&
          `has "${rule}": ${JSON.stringify(draft[rule])}`,
      ]),
    ),
    inventory: inventory === "unlimited" && isCounted && "gives its pieces counts",
    colors: collectColors(draft).size > colors && `has ${counted(collectColors(draft).size, "colour")}`,
    prototypes: kinds > prototypes && `has ${kinds} different pieces`,
    walls: (draft.walls?.length ?? 0) > (rules.walls ?? Infinity) && `has ${counted(draft.walls?.length ?? 0, "wall")}`,
    wildcards:
      countWildcards(draft) > (rules.wildcards ?? Infinity) && `has ${counted(countWildcards(draft), "wildcard")}`,
    linked: countGroups(draft) > (rules.linked ?? Infinity) && `has ${counted(countGroups(draft), "linked group")}`,
  };
  const [option, fact] = Object.entries(stated).find(([, fact]) => fact) ?? [];
  if (option) throw new InputError(`the draft ${fact}, which ${mention(option)} contradicts. Leave the option out.`);
}

/** A finished Shuffle or Rotation Only puzzle starts scrambled, so its `solution` says where its pieces belong. */
function unscramble(draft: WangPuzzle): Placements | undefined {
  const { start, solution, mode } = draft;
  const isLaidWell = ({ piece }: Placements[number]): boolean => piece < draft.pieces.length;
  if (!start || !solution?.every(isLaidWell) || usesTray(draft)) return start;
  const wild = makeBlanksWild(draft);
  if (mismatches(wild, start).length === 0 || !isTiling(wild, solution)) return start;
  const [before, after] = [start, solution].map((all) => new Map(all.map((one) => [cellAt(draft, one.x, one.y), one])));
  const cells = [...(mode === "shuffle" ? after : before).keys()];
  return cells.flatMap((cell) => (before.get(cell)?.fixed ? before : after).get(cell) ?? []);
}

/** The draft with the rules that the options add, and without its claims. Without a draft, it is the empty one. */
export function joinDraft(given: WangPuzzle | undefined, rules: Rules, size: Board): WangPuzzle {
  const { solution, grade, seed, ...draft } = given ?? makePuzzle({ ...size, pieces: [] });
  refuseContradiction(draft, rules);
  const { loop = "none", mode = "place", rotations, mental, frame, inventory } = rules;
  const start = given && unscramble(given);
  const countPlaced = (index: number): number => (start ?? []).filter(({ piece }) => piece === index).length;
  const joined = {
    ...draft,
    ...size,
    ...(loop === "none" ? {} : { loop }),
    ...(mode === "place" ? {} : { mode }),
    ...(rotations ? { rotations } : {}),
    ...(mental ? { mental } : {}),
    ...(frame ? { frame: draft.frame ?? FRAME_COLOR } : {}),
    ...(start ? { start } : {}),
  };
  if (joined.mode === "rotation-only" && draft.pieces.some((piece) => listTiles(piece).length > 1))
    throw new InputError("the draft has a piece of several tiles, and Rotation Only takes single ones.");
  const isToCount = inventory === "finite" && usesTray(joined);
  const pieces = draft.pieces.map((piece, k) => (isToCount ? { count: countPlaced(k) || 1, ...piece } : piece));
  return checkPuzzle({ ...joined, pieces }, true);
}

/** A draft's colours, and then the lowest other numbers, until there are `count`. */
export function listColors(draft: WangPuzzle, count: number): number[] {
  const colors = collectColors(draft);
  for (let color = 0; colors.size < count; color++) colors.add(color);
  return [...colors].sort((a, b) => a - b);
}
