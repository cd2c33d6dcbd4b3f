import { readChoice, readInteger, readSwitch, type Size } from "../../core/contract/options.ts";
import { InputError } from "../../core/errors.ts";
import { quoted } from "../../core/words.ts";
import { type CoverPicture, openCoverPicture } from "../cover/picture.ts";
import { type FontStack, openBookFonts } from "../pdf/fonts.ts";
import { INCH, MILLIMETRE, type Stock } from "./kdp.ts";

export const MAX_PER_PAGE = 12;

const COVER_DESIGNS = ["cards", "mosaic", "sunburst", "picture", "picture-only"] as const;
export type CoverDesign = (typeof COVER_DESIGNS)[number];

/** How a book is printed. */
export interface DesignOptions {
  /** "a4" (the default), "a5", "letter", or any size such as "6x9" in inches or "170x240mm". */
  readonly paper?: string;
  /** The extra margin at the spine, in millimetres. Default: it follows the page count. */
  readonly gutter?: number;
  /** Up to 12. Default: 2 on a4 and letter, otherwise 1. */
  readonly perPage?: number;
  /** Adds 0.125 inches at the cut edges, and tabs that run off them. */
  readonly bleed?: boolean;
  /** Default "color". */
  readonly ink?: "color" | "black";
  /** The paper, for the width of the spine. Default "white". */
  readonly stock?: Stock;
  readonly largePrint?: boolean;
  /** Default true. */
  readonly answers?: boolean;
  /** Adds a section with a first hint for each puzzle. */
  readonly hints?: boolean;
  /** Adds pieces to cut out, for puzzles that have pieces. Default true. */
  readonly pieces?: boolean;
  /** A .ttf or .otf file. */
  readonly font?: string;
  readonly boldFont?: string;
}

interface CoverOptions {
  /** Default "cards", or "picture" if there is one. */
  readonly coverDesign?: CoverDesign;
  /** A JPEG or PNG file. */
  readonly coverPicture?: string;
}

export const INTERIOR_KEYS = [
  ...["paper", "gutter", "perPage", "bleed", "ink", "stock"],
  ...["largePrint", "answers", "hints", "pieces", "font", "boldFont"],
] as const satisfies readonly (keyof DesignOptions)[];

export const DESIGN_KEYS = [...INTERIOR_KEYS, "coverDesign", "coverPicture"] as const;

/** The options as a program gives them, or as a person types them. */
export type TypedDesign = {
  readonly [Key in (typeof DESIGN_KEYS)[number]]?: (DesignOptions & CoverOptions)[Key] | string;
};

/** Lengths are in points. */
export interface Design {
  readonly trim: Size;
  readonly gutter?: number;
  readonly perPage?: number;
  readonly hasBleed: boolean;
  readonly isBlack: boolean;
  readonly stock: Stock;
  readonly isLargePrint: boolean;
  readonly hasAnswers: boolean;
  readonly hasHints: boolean;
  readonly hasPieces: boolean;
  readonly fonts: FontStack;
  readonly coverDesign: CoverDesign;
  readonly coverPicture?: CoverPicture;
}

const NAMED_PAPERS = new Map(Object.entries({ a4: "210x297mm", a5: "148x210mm", b5: "176x250mm", letter: "8.5x11" }));
const UNITS: Readonly<Record<string, number>> = { in: INCH, mm: MILLIMETRE, cm: 10 * MILLIMETRE };
/** In inches. */
const SIDES = [4, 20] as const;

function readPaper(what: string, typed: string): Size {
  const text = typed.trim().toLowerCase().replaceAll(",", ".").replaceAll('"', "in");
  const pattern = /^(\d+(?:\.\d+)?) ?(in|mm|cm)? ?[x×] ?(\d+(?:\.\d+)?) ?(in|mm|cm)?$/;
  const [, across, firstUnit, down, unit = firstUnit ?? "in"] = pattern.exec(NAMED_PAPERS.get(text) ?? text) ?? [];
  if (!across)
    throw new InputError(`${what} must be a4, a5, b5, letter, or a size like 6x9 or 170x240mm, not ${quoted(typed)}.`);
  const [width, height] = [Number(across) * UNITS[firstUnit ?? unit], Number(down) * UNITS[unit]];
  if (Math.min(width, height) < SIDES[0] * INCH || Math.max(width, height) > SIDES[1] * INCH)
    throw new InputError(
      `${what} ${quoted(typed)} must have sides of ${SIDES.join(" to ")} inches. For millimetres, end it in mm.`,
    );
  return { width: Number(width.toFixed(2)), height: Number(height.toFixed(2)) };
}

type Spell = (key: keyof TypedDesign) => string;

function readCover(typed: TypedDesign, trim: Size, spell: Spell): Pick<Design, "coverDesign" | "coverPicture"> {
  const { coverPicture: file, coverDesign: name = file === undefined ? "cards" : "picture" } = typed;
  const coverDesign = readChoice(spell("coverDesign"), name, COVER_DESIGNS);
  if (coverDesign.startsWith("picture") !== (file !== undefined))
    throw new InputError(
      file === undefined
        ? `${spell("coverDesign")} ${name} needs a picture. Name a JPEG or PNG file with ‹coverPicture›.`
        : `${spell("coverDesign")} ${name} has no place for a picture. Leave out either the design or the picture.`,
    );
  return { coverDesign, coverPicture: file === undefined ? undefined : openCoverPicture(file, trim) };
}

/** Checks the options and fills in their defaults. `spell` is how an error names an option. */
export function readDesign(typed: TypedDesign, spell: Spell = String): Design {
  const { paper = "a4", gutter, perPage, ink = "color", stock = "white" } = typed;
  const isOn = (key: "bleed" | "largePrint" | "answers" | "hints" | "pieces", usual: boolean): boolean =>
    readSwitch(spell(key), typed[key] ?? usual);
  const millimetres = String(gutter).replace(/ ?mm$/, "");
  const trim = readPaper(spell("paper"), String(paper));
  return {
    trim,
    ...readCover(typed, trim, spell),
    gutter: gutter === undefined ? undefined : readInteger(spell("gutter"), millimetres, 0, 40) * MILLIMETRE,
    perPage: perPage === undefined ? undefined : readInteger(spell("perPage"), perPage, 1, MAX_PER_PAGE),
    hasBleed: isOn("bleed", false),
    isBlack: readChoice(spell("ink"), ink.replace(/^colour$/i, "color"), ["color", "black"]) === "black",
    stock: readChoice<Stock>(spell("stock"), stock, ["white", "cream", "premium"]),
    isLargePrint: isOn("largePrint", false),
    hasAnswers: isOn("answers", true),
    hasHints: isOn("hints", false),
    hasPieces: isOn("pieces", true),
    fonts: openBookFonts(typed.font, typed.boldFont),
  };
}
