import { readInteger } from "../core/contract/options.ts";
import { InputError } from "../core/errors.ts";
import { listed, quoted } from "../core/words.ts";
import { BLACK, COLORS, GRAY, RED, readColor, WHITE } from "../families/morajai/colors.ts";
import { boxesFor } from "../families/morajai/notation/box-choice.ts";
import { boxId, decodeGoals, GREATEST_DEPTH } from "../families/morajai/rules.ts";

/** What to compute. */
export interface CensusRequest {
  /** Box ids, such as "7777" or 7777. Default: every box whose goals are in the palette. */
  readonly boxes?: "all" | readonly (string | number)[];
  /** The palette, as colours' names or digits. Default: all ten. */
  readonly colors?: readonly (string | number)[];
  /** Lists the leaves at each depth that has fewer than `listBelow`. */
  readonly list?: boolean;
  /** Default 2,000. Giving it turns `list` on. */
  readonly listBelow?: number | string;
  /** Draws one leaf at each depth from 15 up, or from the depth that is given. */
  readonly sample?: boolean | number | string;
}

/** A checked request, with its lists in ascending order. */
export interface Scope {
  readonly palette: readonly number[];
  readonly boxes: readonly number[];
  /** 0 lists no leaves. */
  readonly listBelow: number;
  /** 0 draws no leaves. */
  readonly sampleFrom: number;
}

const DEFAULT_LIST_BELOW = 2000;
const DEFAULT_SAMPLE_FROM = 15;
const MAX_LIST_BELOW = 1_000_000;

function sortAscending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

function readPalette(colors: CensusRequest["colors"] = COLORS): number[] {
  const palette = sortAscending(
    colors.flatMap((color) => (/^\d+$/.test(`${color}`) ? [...`${color}`].map(Number) : readColor(color))),
  );
  const open = (cause: string, missing: string): InputError =>
    new InputError(`a press can make a colour that is not in the palette: ${cause}. Add ${missing} to it.`);
  if (palette.length === 0) throw new InputError("the palette is empty. Name at least one colour.");
  const lacksBlack = palette.includes(RED) && palette.includes(WHITE) && !palette.includes(BLACK);
  if (palette.includes(WHITE) && !palette.includes(GRAY)) {
    throw lacksBlack
      ? open("white turns gray, and red turns it black", "gray and black")
      : open("white turns gray", "gray");
  }
  if (lacksBlack) throw open("red turns white tiles black", "black");
  return palette;
}

function readBox(id: string | number, palette: readonly number[]): number {
  // A tidy CSV writes an id as box_0012.
  const digits = `${id}`.replace(/^box_/, "");
  if (!/^\d{1,4}$/.test(digits)) {
    throw new InputError(`${quoted(id)} is not a box. A box is its four goals' digits, such as 7777 for all yellow.`);
  }
  const outside = sortAscending(decodeGoals(Number(digits))).filter((goal) => !palette.includes(goal));
  if (outside.length === 0) return Number(digits);
  const names = listed(outside.map((goal) => COLORS[goal]));
  throw new InputError(
    `box ${boxId(Number(digits))} has a goal outside the palette. Add ${names}, or choose another box.`,
  );
}

/** 0 if no list is asked for. */
export function readListBelow({ list, listBelow }: CensusRequest): number {
  const isAsked = list || listBelow !== undefined;
  return isAsked ? readInteger("‹listBelow›", listBelow ?? DEFAULT_LIST_BELOW, 1, MAX_LIST_BELOW) : 0;
}

export function readScope({ boxes = "all", colors, list, listBelow, sample }: CensusRequest): Scope {
  const palette = readPalette(colors);
  if (boxes.length === 0) throw new InputError("no box is named. Give ids such as 7777,6666, or all.");
  return {
    palette,
    boxes: boxes === "all" ? boxesFor(undefined, palette) : sortAscending(boxes.map((id) => readBox(id, palette))),
    listBelow: readListBelow({ list, listBelow }),
    sampleFrom: sample ? readInteger("‹sample›", sample === true ? DEFAULT_SAMPLE_FROM : sample, 1, GREATEST_DEPTH) : 0,
  };
}
