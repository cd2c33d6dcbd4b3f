import type { Family, Reading } from "../contract/family.ts";
import type { Settings } from "../contract/options.ts";
import type { SourceSettings } from "../contract/settings.ts";
import { InputError } from "../errors.ts";
import { findExactly } from "./names.ts";
import { isRemark } from "./remarks.ts";
import type { Line } from "./text.ts";

const MAX_HELD = 100;

function holdsPuzzle(readings: readonly Reading[]): boolean {
  return readings.some((reading) => !(reading instanceof InputError));
}

/** Cuts a passage around each line that is a whole puzzle. */
function cutPassage({ notation }: Family, passage: readonly Line[]): Line[][] {
  const parts: Line[][] = [[]];
  for (const line of passage) {
    if (notation.standsAlone(line.text)) parts.push([line], []);
    else parts[parts.length - 1].push(line);
  }
  return parts.filter((part) => part.length > 0);
}

/**
 * Offers outside families the passages in which the built-in ones found no puzzle. An outside family may take a title
 * or a name for a broken puzzle of its own, so its errors are held back until it has read a puzzle in this input.
 */
export class OutsideReader {
  /** The errors that are held back. They stand if the input turns out to have no puzzle at all. */
  readonly held: Reading[] = [];
  readonly #families: readonly Family[];
  readonly #builtIn: readonly Family[];
  readonly #settings: Settings & SourceSettings;
  #hasRead = false;

  constructor(families: readonly Family[], builtIn: readonly Family[], settings: Settings & SourceSettings) {
    [this.#families, this.#builtIn, this.#settings] = [families, builtIn, settings];
  }

  /** The readings of a passage, given those of the surest built-in family and how sure it was. */
  read(passage: readonly Line[], builtIn: Reading[], score: number): Reading[] {
    if (this.#families.length === 0 || holdsPuzzle(builtIn)) return builtIn;
    const offers = this.#families.map((family) => {
      const parts = cutPassage(family, passage);
      return { family, parts, scores: parts.map((part) => family.notation.recognise(part, this.#settings)) };
    });
    const sureness = offers.map(({ scores }) => scores.reduce((most, one) => Math.max(most, one), 0));
    const best = Math.max(...sureness);
    if (best === 0 || passage.every((line) => findExactly(line, this.#builtIn))) return builtIn;
    const { family, parts, scores } = offers[sureness.indexOf(best)];
    const readings = parts.flatMap((part, k) => (scores[k] > 0 ? family.notation.read(part, this.#settings) : []));
    this.#hasRead ||= holdsPuzzle(readings);
    if (holdsPuzzle(readings) || (this.#hasRead && best > score)) return [...this.held.splice(0), ...readings];
    if (builtIn.length > 0) return builtIn;
    if (!passage.every(({ text }) => isRemark(text))) return readings;
    if (this.held.length < MAX_HELD) this.held.push(...readings);
    return [];
  }
}
