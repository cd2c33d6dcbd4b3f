import type { Level } from "../../../core/contract/grade.ts";
import type { Random } from "../../../core/search/random.ts";
import { MAX_DEPTH } from "../grade/grade.ts";
import { MAX_COLORS } from "../rules.ts";
import type { Request } from "./request.ts";

/** With more, short periods are too many to remove. */
const MAX_RIVALS = 2.4;

/** How many of the other tiles fit a cell that has two neighbours, at each level, on a 5×5 with a free border. */
const RIVALS: Readonly<Record<Level, number>> = { easy: 0.45, medium: 0.55, hard: 0.8, expert: 1.15 };

/** With N tiles, R orientations and k colours, N·R/k² tiles fit such a cell. Rules that narrow the search leave room for more. */
export function paletteForLevel(request: Request, level: Level, random: Random): number[] {
  const { width, height, rotations, mode, frame, loop, prototypes = Infinity, colors } = request;
  const [tiles, isTurning] = [Math.min(width * height, prototypes), mode === "rotation-only"];
  const narrowing =
    level === "easy"
      ? 1
      : (frame ? (rotations && level !== "medium" ? 1.4 : 2.4) : 1) *
        (isTurning ? 1.7 : 1) *
        (loop === "none" ? 1 : 1.2);
  const scale = isTurning ? 1 : (25 / tiles) ** (level === "easy" || level === "medium" ? 0.5 : 0.25);
  const rivals =
    Math.min(MAX_RIVALS, RIVALS[level] * narrowing * Math.min(scale, 1.3)) * (0.8 + 0.4 * random.fraction());
  const suited = Math.sqrt((tiles * (rotations && !isTurning ? 4 : 1)) / rivals);
  const count =
    colors ?? Math.min(MAX_COLORS, Math.max(3, Math.round(suited)) + (frame && MAX_DEPTH[level] < 2 ? 1 : 0));
  // The frame's colour is kept off the inside, unless there are too few others or the puzzle is to need guesses.
  return Array.from({ length: count }, (_, color) => color).slice(frame && count > 3 && MAX_DEPTH[level] < 2 ? 1 : 0);
}

/** The same figure by stars. The annealer makes up for the rules, so they count for little here. */
const RIVALS_BY_STARS: Readonly<Record<number, number>> = { 1: 0.45, 2: 0.6, 3: 0.8, 4: 0.9, 5: 1.1 };
/** Tiles that stay in their cells are ambiguous only if they have few colours. */
const TURNING_RIVALS = 1.5;
/** More tiles than this need so many colours against short periods that none are ambiguous anyway. */
const MAX_AMBIGUOUS_TILES = 100;

export function paletteForStars(request: Request, stars: number, random: Random): number[] {
  const { width, height, rotations, mode, frame, prototypes = Infinity, colors } = request;
  const [tiles, isTurning] = [Math.min(width * height, prototypes), mode === "rotation-only"];
  const rivals =
    RIVALS_BY_STARS[stars] *
    (isTurning && tiles <= MAX_AMBIGUOUS_TILES ? TURNING_RIVALS : 1) *
    (0.8 + 0.4 * random.fraction());
  const suited = Math.max(3, Math.round(Math.sqrt((tiles * (rotations && !isTurning ? 4 : 1)) / rivals)));
  // The frame's colour is so common that, among few others, it makes short periods.
  const length = colors ?? Math.min(MAX_COLORS, suited + (frame && suited < 6 ? 1 : 0));
  return Array.from({ length }, (_, color) => color);
}
