import type { Reading } from "../../../core/contract/family.ts";
import { readChoice, readSize, type Size } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { listed } from "../../../core/words.ts";
import { PROTOSET_SIDE } from "../classics.ts";
import { listTiles, WILD } from "../geometry.ts";
import { countCopies, LOOPS, MAX_SIDE, makePuzzle } from "../rules.ts";
import type { Sides, WangPuzzle } from "../types.ts";
import { checkPuzzle } from "./check.ts";
import type { NotationSettings } from "./options.ts";

/** One way to write Wang tiles as text. */
export interface Form {
  readonly name: string;
  readonly extensions: readonly string[];
  /** What it can hold besides unlimited, unturned single tiles on an open rectangle. */
  readonly holds: readonly Rule[];
  /** The puzzles in a passage. Throws `InputError` for a fault that spoils them all. */
  read(passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[];
  write(puzzle: WangPuzzle, notes: string[]): string;
}

const RULES = {
  "a loop": ({ loop = "none" }) => loop !== "none",
  "Linked Tiles": ({ pieces }) => pieces.some((piece) => listTiles(piece).length > 1),
  wildcards: ({ pieces }) => pieces.some((piece) => listTiles(piece)[0].sides.includes(WILD)),
  counts: ({ pieces }) => pieces.some(({ count }) => count !== undefined),
  rotations: ({ rotations }) => rotations === true,
  mates: ({ mates = [] }) => mates.length > 0,
  walls: ({ walls = [] }) => walls.length > 0,
  "a frame": ({ frame }) => frame !== undefined,
  "a start": ({ start = [] }) => start.length > 0,
  "its mode": ({ mode = "place" }) => mode !== "place",
  "Mental play": ({ mental }) => mental === true,
} satisfies Record<string, (puzzle: WangPuzzle) => boolean>;
export type Rule = keyof typeof RULES;

export function listRulesBeyond(puzzle: WangPuzzle, held: readonly Rule[]): Rule[] {
  return (Object.keys(RULES) as Rule[]).filter((rule) => !held.includes(rule) && RULES[rule](puzzle));
}

export function cannotHold(format: string, lost: readonly string[]): InputError {
  return new InputError(`the ${format} format cannot hold ${listed(lost, "or")}. Use ‹to› json.`);
}

export function readAskedSize({ size }: NotationSettings): Size | undefined {
  return size === undefined ? undefined : readSize("‹size›", size, MAX_SIDE);
}

export function makeProtosetPuzzle(tiles: readonly Sides[]): WangPuzzle {
  return checkPuzzle(
    makePuzzle({ width: PROTOSET_SIDE, height: PROTOSET_SIDE, pieces: tiles.map((sides) => ({ sides })) }),
  );
}

/** A protoset's tiles, with a note if its board is not the one that reading it back gives. */
export function listProtoset({ pieces, width, height }: WangPuzzle, notes: string[]): Sides[] {
  if (width !== PROTOSET_SIDE || height !== PROTOSET_SIDE)
    notes.push(`it has no board. Read it with ‹size› ${width}x${height}.`);
  return pieces.map((piece) => listTiles(piece)[0].sides);
}

/** Each copy of each tile, for a format that lists exactly what covers the board. */
export function listCopies(format: string, puzzle: WangPuzzle): Sides[] {
  const counts = countCopies(puzzle);
  if (counts.reduce((a, b) => a + b, 0) !== puzzle.width * puzzle.height)
    throw cannotHold(format, ["more or fewer tiles than cells"]);
  return puzzle.pieces.flatMap((piece, k) => new Array(counts[k]).fill(listTiles(piece)[0].sides));
}

/** Puts a protoset on the board that `--size` and `--loop` ask for. Any other puzzle has a board of its own. */
export function putOnBoard(puzzle: WangPuzzle, settings: NotationSettings): WangPuzzle {
  const loop =
    settings.loop === undefined
      ? undefined
      : readChoice("‹loop›", settings.loop === true ? "both" : String(settings.loop), LOOPS);
  const { width, height } = readAskedSize(settings) ?? puzzle;
  if (width === puzzle.width && height === puzzle.height && (loop === undefined || loop === (puzzle.loop ?? "none")))
    return puzzle;
  const own = (["walls", "a start", "its mode"] as const).filter((rule) => RULES[rule](puzzle));
  if (own.length > 0)
    throw new InputError(
      `‹size› and ‹loop› set the board for a set of tiles, and this puzzle has ${listed(own)}. Leave them out.`,
    );
  const { solution, grade, seed, ...rules } = puzzle;
  return { ...rules, width, height, ...(loop ? { loop } : {}) };
}
