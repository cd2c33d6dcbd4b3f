import { KEYS_OPTION, MINUTES_OPTION, readMinutes, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import { DRAFT_OPTION } from "../../../core/contract/draft.ts";
import { EFFORT_OPTION, LEVEL_OPTION, UnmetRequest } from "../../../core/contract/generator.ts";
import type { Level } from "../../../core/contract/grade.ts";
import {
  type GivenSettings,
  type OptionSpec,
  type ReadSettings,
  readSettings,
  type Settings,
  type Size,
} from "../../../core/contract/options.ts";
import { AVOIDS_OPTION, type TechniqueWishes, USES_OPTION } from "../../../core/contract/techniques.ts";
import { InputError } from "../../../core/errors.ts";
import { MAX_PLACEMENTS } from "../../../core/limits.ts";
import { grouped, mention } from "../../../core/words.ts";
import { listTiles, WILD } from "../geometry.ts";
import type { Technique } from "../grade/steps.ts";
import { keepUsedMates } from "../mates.ts";
import { checkPuzzle, collectColors } from "../notation/check.ts";
import { LOOPS, MAX_COLORS, MAX_PIECES, MAX_SIDE, MODES } from "../rules.ts";
import type { Loop, Mates, Mode, Sides, WangPuzzle } from "../types.ts";
import { describeClashes } from "./clashes.ts";
import { countArea, countGroups, countWanted, countWildcards, joinDraft, listColors } from "./draft.ts";
import { chooseGoal, type Goal, type Wishes } from "./goal.ts";
import { listFreeEdges } from "./slots.ts";
import { readTechniques } from "./techniques.ts";

export interface Request extends Size {
  /** The draft as the setter gave it. */
  readonly stated?: WangPuzzle;
  /** That draft, or the empty one, with the rules of the options. Its `mates` may have colours that will not be used. */
  readonly draft: WangPuzzle;
  readonly addsGivens: boolean;
  readonly colors?: number;
  readonly prototypes?: number;
  readonly loop: Loop;
  readonly rotations: boolean;
  /** The walls, wildcards and groups include the draft's. */
  readonly walls: number;
  readonly frame: boolean;
  readonly wildcards: number;
  readonly inventory: "finite" | "unlimited";
  readonly mode: Mode;
  readonly mental: boolean;
  readonly linked: number;
  readonly level?: Level;
  /** What was asked for with `stars`, `keys` and `minutes`. */
  readonly wishes: Wishes;
  readonly techniques: TechniqueWishes<Technique>;
  /** The fair puzzle to anneal toward. Without it, the puzzle is made for its level or its complexity. */
  readonly goal?: Goal;
  readonly effort: number;
  readonly minPeriod: number;
  readonly minArea: number;
  readonly protoset?: readonly Sides[];
}

const AMOUNT = { kind: "integer", least: 0, default: 0 } as const;
const FLAG = { kind: "flag", default: false } as const;

export const OPTIONS = [
  {
    name: "size",
    kind: "size",
    most: MAX_SIDE,
    help: "the board, as 5 or as width x height, 6x4 (default: 5x5, or as suits ‹minutes›)",
  },
  { ...STARS_OPTION, help: `${STARS_OPTION.help} (default: 3 where the rules allow)` },
  MINUTES_OPTION,
  { ...KEYS_OPTION, help: `${KEYS_OPTION.help} (default: one fewer than the stars)` },
  { ...DRAFT_OPTION, help: `${DRAFT_OPTION.help}; a side "?" is left to the generator` },
  {
    name: "add",
    kind: "choice",
    choices: ["pieces", "both"],
    default: "both",
    help: "what may be added: pieces alone, or both pieces and givens",
  },
  USES_OPTION,
  AVOIDS_OPTION,
  { ...LEVEL_OPTION, help: "the difficulty for a solving program; a person may need trial and error" },
  {
    name: "colors",
    kind: "integer",
    least: 1,
    most: MAX_COLORS,
    help: "the most colours, the frame's included (default: as suits the difficulty)",
  },
  { name: "prototypes", kind: "integer", least: 1, most: MAX_PIECES, help: "the most different pieces" },
  {
    name: "loop",
    kind: "choice",
    choices: LOOPS,
    bare: "both",
    default: "none",
    help: "make opposite borders touch: left and right (x), top and bottom (y), or both",
  },
  { name: "rotations", ...FLAG, help: "let pieces turn" },
  { name: "mates", ...FLAG, help: "pair the colours as heads and tails, so that each meets its mate and not itself" },
  {
    name: "walls",
    ...AMOUNT,
    most: 4 * MAX_SIDE ** 2,
    help: "the number of walls, each of which demands a colour of the tile beside it",
  },
  { name: "frame", ...FLAG, help: "a wall of colour 0 all round" },
  { name: "wildcards", ...AMOUNT, most: 4 * MAX_SIDE ** 2, help: "the number of sides that match any colour" },
  {
    name: "inventory",
    kind: "choice",
    choices: ["finite", "unlimited"],
    default: "finite",
    help: "whether each piece has a limited number of copies",
  },
  { name: "mode", kind: "choice", choices: MODES, default: "place", help: "how pieces get to their places" },
  { name: "mental", ...FLAG, help: "make placements final, and the puzzle solvable without a guess" },
  {
    name: "linked",
    ...AMOUNT,
    most: MAX_SIDE ** 2,
    help: "the number of pieces that are several tiles joined together",
  },
  EFFORT_OPTION,
  {
    name: "minPeriod",
    kind: "integer",
    least: 1,
    most: 5,
    default: 3,
    help: "reject tiles that can repeat after fewer columns or rows than this",
  },
  {
    name: "minArea",
    kind: "integer",
    least: 1,
    most: 13,
    default: 5,
    help: "reject tiles that can repeat a patch of fewer cells than this",
  },
  { name: "protoset", kind: "puzzle", help: "take the tiles from this set" },
] as const satisfies readonly OptionSpec[];

/** Some of the options, with new values. `undefined` leaves one out. */
export type Change = GivenSettings<typeof OPTIONS>;

type Asked = ReadSettings<typeof OPTIONS>;

function protosetFrom(asked: Asked): Sides[] | undefined {
  if (!asked.protoset) return undefined;
  const clash = OPTIONS.find(
    ({ name }) => ["colors", "prototypes", "wildcards", "mates"].includes(name) && asked[name],
  );
  if (clash) throw new InputError(`‹protoset› fixes the tiles, so ${mention(clash.name)} cannot. Keep one.`);
  const tiles =
    asked.protoset.family === "wang" ? (asked.protoset as WangPuzzle).pieces.map((piece) => listTiles(piece)) : [];
  if (tiles.length === 0 || tiles.some((piece) => piece.length > 1 || piece[0].sides.includes(WILD))) {
    throw new InputError("‹protoset› must be a set of single Wang tiles without wildcards.");
  }
  return [...new Map(tiles.map(([{ sides }]) => [`${sides}`, sides])).values()];
}

/** Neighbouring numbers are mates. The frame's colour has none, nor has the last of an odd number. */
function pairColors(draft: WangPuzzle, colors = MAX_COLORS): Mates {
  const paired = listColors(draft, colors).filter((color) => color !== draft.frame);
  return Array.from({ length: paired.length >> 1 }, (_, k) => [paired[2 * k], paired[2 * k + 1]]);
}

/** The draft with all the rules of the options. Their defaults give way to what it states. */
function readDraft(asked: Asked, settings: Settings, size: Size): WangPuzzle {
  const given = Object.entries(asked).filter(([name, value]) => settings[name] !== undefined && value !== false);
  const draft = joinDraft(asked.draft as WangPuzzle | undefined, Object.fromEntries(given), size);
  const own = (asked.protoset as WangPuzzle | undefined)?.mates;
  if (own && draft.mates && `${own}` !== `${draft.mates}`)
    throw new InputError("the draft and ‹protoset› pair their colours differently. Give both the same mates.");
  const mates = draft.mates ?? own ?? (asked.mates ? pairColors(draft, asked.colors) : undefined);
  if (!mates) return draft;
  checkPuzzle({ ...draft, mates: keepUsedMates(mates, collectColors(draft)) }, true);
  return { ...draft, mates };
}

function checkTogether(request: Request): void {
  const { draft, width, height, inventory, mode, walls, wildcards, linked } = request;
  const { mental, level, colors, prototypes, minPeriod, minArea, wishes } = request;
  const cells = width * height;
  const edges = listFreeEdges(draft).length + (draft.walls?.length ?? 0);
  if (request.frame && request.loop === "both" && request.stated?.frame === undefined)
    throw new InputError("a board that loops both ways has no border for ‹frame›. Keep one.");
  if (inventory === "unlimited" && mode !== "place")
    throw new InputError(`in ‹mode› ${mode} the board holds every piece, so ‹inventory› cannot be unlimited.`);
  const needsGuesses = level === "hard" || level === "expert";
  if (needsGuesses && wishes.stars !== undefined)
    throw new InputError(
      `‹level› ${level} asks for a puzzle that needs guesses, and ‹stars› for one that needs none. Keep one.`,
    );
  if ((wishes.stars === 1 || level === "easy") && (wishes.keys || (wishes.stars ?? 1) > 1))
    throw new InputError(
      `forced moves alone finish a puzzle of ${level === "easy" ? "‹level› easy" : "‹stars› 1"}, so it has one star and no keys. Keep one.`,
    );
  const uncovered = cells - countArea(draft, countWanted(draft));
  const kinds = draft.pieces.length + Math.min(Math.max(0, uncovered), request.protoset?.length ?? cells);
  const options = cells * Math.min(kinds, prototypes ?? kinds) * (request.rotations ? 4 : 1);
  const unmet = [
    mode !== "rotation-only" &&
      options > MAX_PLACEMENTS &&
      `cells × pieces × turns come to ${grouped(options)}, past the verifier's limit of ${grouped(MAX_PLACEMENTS)}. Lower ‹size› (to 26, or 18 with rotations) or ‹prototypes›`,
    walls > edges && `the board has ${edges} edges for walls. Lower ‹walls› to ${edges} or fewer`,
    wildcards > 4 * cells && `the pieces have at most ${4 * cells} sides. Lower ‹wildcards› to ${cells >> 1} or fewer`,
    2 * linked > cells &&
      `${linked} groups do not fit in ${cells} cells. Lower ‹linked› to ${Math.floor(cells / 3)} or fewer`,
    mental && needsGuesses && `a ${level} puzzle needs guesses, which Mental play forbids. Ask for ‹level› medium`,
    Math.min(colors ?? 2, prototypes ?? 2) === 1 &&
      cells > 1 &&
      draft.pieces.length === 0 &&
      Math.max(minPeriod, minArea) > 1 &&
      `one ${colors === 1 ? "colour" : "prototype"} repeats in every cell. Raise ${colors === 1 ? "‹colors›" : "‹prototypes›"}, or leave it out to let it choose itself`,
  ].find(Boolean);
  const obstacle = unmet || describeClashes(draft);
  if (obstacle) throw new UnmetRequest(`${obstacle}.`);
}

export function request(settings: Settings): Request {
  const asked = readSettings(OPTIONS, settings);
  const { keys, minutes, uses, avoids, level, effort, colors, prototypes, minPeriod, minArea } = asked;
  if (asked.draft && asked.draft.family !== "wang") throw new InputError("‹draft› must be a Wang puzzle.");
  const stated = asked.draft as WangPuzzle | undefined;
  const mode = stated?.mode ?? asked.mode;
  const wildcards = Math.max(asked.wildcards, stated ? countWildcards(stated) : 0);
  const { techniques, stars } = readTechniques({ ...asked, mode, wildcards });
  const askedSize = asked.size ?? (stated && { width: stated.width, height: stated.height });
  const wishes = { stars, keys, minutes: minutes === undefined ? undefined : readMinutes(minutes) };
  const isFair =
    (stars ?? keys ?? minutes ?? uses ?? avoids) === undefined
      ? !level && !effort
      : level !== "hard" && level !== "expert";
  const { goal, size } = chooseGoal(level === "easy" ? { ...wishes, stars: 1 } : wishes, askedSize);
  const draft = readDraft(asked, settings, size);
  const isEndless =
    mode === "place" && draft.pieces.length > 0 && draft.pieces.every(({ count }) => count === undefined);
  const checked = {
    ...size,
    ...{ stated, draft, mode, wildcards, wishes, techniques, level, effort, colors, prototypes, minPeriod, minArea },
    addsGivens: asked.add === "both",
    loop: draft.loop ?? "none",
    rotations: draft.rotations === true,
    mental: draft.mental === true,
    frame: draft.frame !== undefined,
    walls: Math.max(asked.walls, draft.walls?.length ?? 0),
    linked: Math.max(asked.linked, countGroups(draft)),
    inventory: isEndless ? "unlimited" : asked.inventory,
    goal: isFair ? goal : undefined,
    protoset: protosetFrom(asked),
  };
  checkTogether(checked);
  return checked;
}
