import { createRequire } from "node:module";
import type { Bidi } from "bidi-js";
import { LineBreaker } from "linebreak";
import { printable, shorten } from "../../core/words.ts";
import { type Face, type FontStack, listMissing, type Weight } from "./fonts.ts";

export interface TextStyle {
  readonly size: number;
  readonly weight?: Weight;
  readonly color?: string;
  /** The default is the side on which the text's own script starts. */
  readonly align?: "left" | "center" | "right";
  /** The most lines. What is left over is cut, with an ellipsis. */
  readonly lines?: number;
  /** The distance between baselines, as a multiple of the size. */
  readonly leading?: number;
}

interface Glyph {
  readonly letter: string;
  readonly face: Face;
}

/** Text in one face and one direction, which the font shapes as a whole. */
interface Run {
  readonly text: string;
  readonly face: Face;
  readonly width: number;
}

export interface Line {
  /** From left to right. */
  readonly runs: readonly Run[];
  readonly width: number;
}

/** A paragraph that is broken into lines for a width. */
export interface Block {
  readonly lines: readonly Line[];
  readonly style: TextStyle;
  readonly isRightToLeft: boolean;
  readonly width: number;
  readonly lineHeight: number;
  readonly height: number;
}

// Its types declare a default export, which its CommonJS build does not have.
const bidi: Bidi = createRequire(import.meta.url)("bidi-js")();
const MAX_FITTED_LETTERS = 4000;
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

function splitGraphemes(text: string): string[] {
  return /^[ -~]*$/.test(text) ? [...text] : Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Breaks text into lines (Unicode Annex 14), orders each line (Annex 9), and finds a face for each letter. */
export class Typesetter {
  /** The letters that were set although no face has them. */
  readonly missing = new Set<string>();
  readonly #glyphs = new Map<string, Glyph>();
  readonly #fonts: FontStack;
  readonly #measure: (text: string, face: Face, size: number) => number;

  constructor(fonts: FontStack, measure: (text: string, face: Face, size: number) => number) {
    [this.#fonts, this.#measure] = [fonts, measure];
  }

  /** The first face that has every letter of the text. */
  chooseFace(text: string, weight: Weight = "plain"): Face {
    const faces = this.#fonts[weight];
    const face = faces.find((one) => listMissing(one, text).length === 0);
    if (face) return face;
    const last = faces[faces.length - 1];
    for (const letter of listMissing(last, text)) this.missing.add(letter);
    return last;
  }

  set(typed: string, width: number, style: TextStyle): Block {
    const text = printable(typed).trim();
    const isRightToLeft = bidi.getEmbeddingLevels(text).paragraphs[0]?.level === 1;
    const setLine = (line: string): Line => this.#setLine(line.trimEnd(), isRightToLeft, style);
    const fits = (line: string): boolean => setLine(line).width <= width + 0.01;
    const texts = fits(text) ? [text] : breakLines(text, fits);
    if (texts.length > (style.lines ?? Infinity)) {
      texts.length = style.lines ?? 1;
      const last = splitGraphemes(texts.pop() ?? "");
      while (last.length > 0 && !fits(`${last.join("")}…`)) last.pop();
      texts.push(`${last.join("").trimEnd()}…`);
    }
    const [lines, lineHeight] = [text === "" ? [] : texts.map(setLine), style.size * (style.leading ?? 1.3)];
    return { lines, style, isRightToLeft, width, lineHeight, height: lines.length * lineHeight };
  }

  /** At the largest size, from the style's own down to `least`, at which it fits the height with no word broken. */
  fit(whole: string, width: number, height: number, style: TextStyle, least: number): Block {
    const text = shorten(whole, MAX_FITTED_LETTERS);
    const words = Array.from(new LineBreaker(text), ({ substring }) => substring.trim());
    const widest = Math.max(0, ...words.map((word) => this.#setLine(word, false, style).width / style.size));
    for (let size = Math.min(style.size, width / widest); size > least; size *= 0.94) {
      const block = this.set(text, width, { ...style, size });
      if (block.height <= height) return style.align === "center" ? this.#balance(text, block, widest * size) : block;
    }
    const lines = Math.max(1, Math.floor(height / (least * (style.leading ?? 1.3))));
    return this.set(text, width, { ...style, size: least, lines });
  }

  /** A letter that no face has becomes a box. A font's own glyph for one would not do: PDFKit gives it a wrong width. */
  #findGlyph(typed: string, weight: Weight = "plain"): Glyph {
    const key = `${weight} ${typed}`;
    let glyph = this.#glyphs.get(key);
    if (!glyph) {
      const face = this.chooseFace(typed, weight);
      glyph = { face, letter: listMissing(face, typed).length > 0 ? "□" : typed };
      this.#glyphs.set(key, glyph);
    }
    return glyph;
  }

  /** The block with as many lines, but as even as they can be: it is set as narrow as adds no line. */
  #balance(text: string, block: Block, widestWord: number): Block {
    let best = block;
    for (let width = 0.95 * block.width; block.lines.length > 1 && width > widestWord; width *= 0.95) {
      const narrower = this.set(text, width, block.style);
      if (narrower.lines.length > block.lines.length) break;
      best = narrower;
    }
    return { ...best, width: block.width };
  }

  /**
   * fontkit reverses whatever is in a right-to-left script, and nothing else. So letters that run their script's way
   * are joined into runs, and any other character, such as a bracket in Hebrew or an Arabic digit, stands alone.
   */
  #setLine(text: string, isRightToLeft: boolean, { size, weight }: TextStyle): Line {
    const embedding = bidi.getEmbeddingLevels(text, isRightToLeft ? "rtl" : "ltr");
    const spans: { text: string; face: Face; level: number; joins: boolean; start: number }[] = [];
    let start = 0;
    for (const typed of splitGraphemes(text)) {
      const [level, { letter, face }, last] = [embedding.levels[start], this.#findGlyph(typed, weight), spans.at(-1)];
      const isReversed = level % 2 === 1;
      const joins = RIGHT_TO_LEFT.test(letter) === isReversed;
      if (joins && last?.joins && last.face === face && last.level === level) last.text += letter;
      else spans.push({ text: (isReversed && bidi.getMirroredCharacter(letter)) || letter, face, level, joins, start });
      start += typed.length;
    }
    if (spans.length > 1) {
      const places = new Map(bidi.getReorderedIndices(text, embedding).map((index, place) => [index, place]));
      spans.sort((a, b) => (places.get(a.start) ?? 0) - (places.get(b.start) ?? 0));
    }
    const runs = spans.map(({ text, face }) => ({ text, face, width: this.#measure(text, face, size) }));
    return { runs, width: runs.reduce((sum, run) => sum + run.width, 0) };
  }
}

/** First-fit line breaking. A word that is longer than a line is broken between its letters. */
function breakLines(text: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  for (const { substring: word } of new LineBreaker(text)) {
    if (fits(lines[lines.length - 1] + word)) lines[lines.length - 1] += word;
    else
      for (const part of fits(word) ? [word] : splitGraphemes(word)) {
        const line = lines[lines.length - 1];
        if (line === "" || fits(line + part)) lines[lines.length - 1] += part;
        else lines.push(part);
      }
  }
  return lines;
}
