import type { Size } from "../../../core/contract/options.ts";
import { optionError } from "../../../core/errors.ts";
import { makePuzzle } from "../rules.ts";
import type { MarupekePuzzle } from "../types.ts";
import { centreRows, type Drawing, measureDrawing, scaleDrawing } from "./drawing.ts";

/** The side of the board for which the figures are drawn, and of the least on which they keep their shape. */
const DRAWN_SIDE = 10;
const MIN_SIDE = 6;

const FIGURES: Readonly<Record<string, readonly [title: string, drawing: Drawing]>> = {
  anchor: ["Anchor", "....*..../....*..../..*****../....*..../....*..../*...*...*/*...*...*/.*..*..*./..*****.."],
  arrow: ["Arrow", "....*..../...*.*.../..*...*../.*.....*./****.****/...*.*.../...*.*.../...*.*.../...***..."],
  bell: ["Bell", "...**.../..*..*../.*....*./.*....*./.*....*./*......*/********/...**..."],
  boat: ["Sailing boat", "....*..../....**.../....*.*../....*..*./....****./....*..../*********/.*.....*./..*****.."],
  bow: ["Bow tie", "**.....**/*.*...*.*/*..*.*..*/*...*...*/*..*.*..*/*.*...*.*/**.....**"],
  cat: ["Cat", "*........*/**......**/*.******.*/*........*/*..*..*..*/*........*/*...**...*/.*......*./..******.."],
  cross: ["Cross", "...***.../...*.*.../...*.*.../****.****/*.......*/****.****/...*.*.../...*.*.../...***..."],
  crown: ["Crown", "*...*...*/**.*.*.**/*.*...*.*/*.......*/*.......*/*.......*/*********"],
  cup: ["Cup of tea", "..*.*..../..*.*..../........./*******../*.....***/*.....*.*/*.....***/.*...*.../..***...."],
  diamond: ["Diamond", "..******../.*......*./**********/.*......*./..*....*../...*..*.../....**...."],
  drop: ["Raindrop", "...*.../...*.../..*.*../.*...*./*.....*/*.....*/*.....*/.*...*./..***.."],
  fish: ["Fish", "..***....*/.*...*..**/*.*...**.*/*........*/*.....**.*/.*...*..**/..***....*"],
  flag: ["Flag", "*******./*.....*./*....*../*.....*./*******./*......./*......./*......./*......."],
  glass: ["Wine glass", "*******/*.....*/*.....*/.*...*./..***../...*.../...*.../...*.../.*****."],
  heart: ["Heart", ".**..**./*..**..*/*......*/*......*/.*....*./..*..*../...**..."],
  hourglass: ["Hourglass", "*******/*.....*/.*...*./..*.*../...*.../..*.*../.*...*./*.....*/*******"],
  house: ["House", "....*..../...*.*.../..*...*../.*.....*./*********/.*.....*./.*..*..*./.*..*..*./.*******."],
  key: ["Key", "****....../*..*....../*..*******/*..*...*.*/****...*.*"],
  moon: ["Crescent moon", "...****/..*..*./.*..*../*..*.../*..*.../*..*.../.*..*../..*..*./...****"],
  mushroom: ["Mushroom", "..****../.*....*./*......*/*......*/********/..*..*../..*..*../..****.."],
  note: ["Two notes", "...******/...*....*/...*....*/...*....*/...*....*/.***..***/.*.*..*.*/.***..***"],
  ring: ["Ring", "..****../.*....*./*......*/*......*/*......*/*......*/.*....*./..****.."],
  smile: [
    "Smile",
    "..******../.*......*./*..*..*..*/*........*/*........*/*.*....*.*/*..****..*/*........*/.*......*./..******..",
  ],
  spiral: ["Spiral", "*********/........*/******..*/*....*..*/*..***..*/*.......*/*.......*/*********"],
  star: ["Star", "....*..../...*.*.../****.****/*.......*/.*.....*./..*...*../.*..*..*./.*.*.*.*./.**...**."],
  tree: ["Fir tree", "....*..../...*.*.../..*...*../.***.***./..*...*../.*.....*./*********/....*..../....*...."],
  umbrella: ["Umbrella", "..*****../.*.....*./*.......*/*********/....*..../....*..../....*..../..*.*..../..***...."],
};

export const FIGURE_NAMES: readonly string[] = Object.keys(FIGURES);

/**
 * A draft whose clues draw a figure, named for it. On a small board the figure gives up its margin before it shrinks.
 * With `isCentred`, it is stretched by a cell where it would otherwise lie half a cell off the middle.
 */
export function drawFigure(figure: string, size: Size | undefined, isCentred: boolean): MarupekePuzzle {
  const [name, drawing] = FIGURES[figure];
  const [board, drawn] = [size ?? { width: DRAWN_SIDE, height: DRAWN_SIDE }, measureDrawing(drawing)];
  const side = Math.min(board.width, board.height);
  if (side < MIN_SIDE) throw optionError("figure", `needs a ‹size› of at least ${MIN_SIDE}.`);
  const scale = Math.min(Math.max(1, side / DRAWN_SIDE), board.width / drawn.width, board.height / drawn.height);
  const scaleSide = (length: number, room: number): number => {
    const [scaled, parity] = [Math.round(length * scale), isCentred ? room : length];
    if ((scaled + parity) % 2 === 0) return scaled;
    return scaled < room ? scaled + 1 : scaled - 1;
  };
  const rows = scaleDrawing(drawing, {
    width: scaleSide(drawn.width, board.width),
    height: scaleSide(drawn.height, board.height),
  });
  return { ...makePuzzle(centreRows(rows, board)), name };
}
