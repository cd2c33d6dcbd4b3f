import assert from "node:assert/strict";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { attempt, InputError } from "../core/errors.ts";
import { noPaint } from "../core/picture.ts";
import { Random } from "../core/search/random.ts";
import { formatPuzzle, parsePuzzle, readPuzzles, renderSvg } from "../index.ts";
import { families } from "../registry.ts";
import { type Checks, checkEach, type Samples, viaJson } from "./samples.ts";

const DAMAGED_TEXTS = 1500;
const MAX_EDITS = 4;
const PUNCTUATION = '\n\t/:,{}[]"|#';

interface Written {
  readonly puzzle: Puzzle;
  readonly text: string;
  /** False if the writer noted that the text could be mistaken. */
  readonly isPlain: boolean;
}

/** The samples that a format can hold, with their texts. A format refuses a puzzle whose rules it would lose. */
async function writeAll(samples: Samples, format: string): Promise<Written[]> {
  return (await samples.all()).flatMap((sample) => {
    const puzzle = samples.strip(sample);
    const notes: string[] = [];
    const text = attempt(() => formatPuzzle(puzzle, format, {}, notes));
    return text instanceof InputError ? [] : { puzzle, text, isPlain: notes.length === 0 };
  });
}

/** Replaces a few short stretches of a text with punctuation or random ASCII. */
function damage(clean: string, random: Random): string {
  const drawAscii = (): string =>
    String.fromCharCode(...Array.from({ length: random.below(11) }, () => 32 + random.below(95)));
  let text = clean;
  for (let edits = 1 + random.below(MAX_EDITS); edits > 0; edits--) {
    const at = random.below(text.length + 1);
    text =
      text.slice(0, at) + (random.below(2) ? random.pick(PUNCTUATION) : drawAscii()) + text.slice(at + random.below(4));
  }
  return text;
}

export const NOTATION_CHECKS: Checks = {
  async "every notation reads back, with or without being named"(samples: Samples): Promise<void> {
    const { family } = samples;
    await checkEach(await samples.all(), (puzzle) =>
      assert.deepEqual(viaJson(parsePuzzle(formatPuzzle(puzzle, "json"))), viaJson(puzzle)),
    );
    for (const from of family.notation.formats) {
      for (const { puzzle, text, isPlain } of await writeAll(samples, from)) {
        await checkEach([puzzle], () => {
          assert.deepEqual(viaJson(family.canonical(parsePuzzle(text, { from }))), viaJson(family.canonical(puzzle)));
          if (isPlain) assert.deepEqual(viaJson(parsePuzzle(text)), viaJson(puzzle));
        });
      }
    }
  },

  async "a file of many reads the same in every notation"(samples: Samples): Promise<void> {
    for (const format of ["json", ...samples.family.notation.formats]) {
      const plain = (await writeAll(samples, format)).filter(({ isPlain }) => isPlain);
      if (plain.length === 0) continue;
      const twice = [...plain, ...plain];
      const file = twice.map(({ text }, k) => `# Puzzle ${k + 1}\n${text}`).join("\n\n");
      const read = readPuzzles(file).map((reading) =>
        reading instanceof InputError ? reading.message : reading.puzzle,
      );
      assert.deepEqual(viaJson(read), viaJson(twice.map(({ puzzle }) => puzzle)));
    }
  },

  async "every family's example is still recognised as its own"(): Promise<void> {
    for (const { name, notation } of families) assert.equal(parsePuzzle(notation.example).family, name);
  },

  async "damaged text gives a puzzle or a clear error"(samples: Samples): Promise<void> {
    const formats = ["json", ...samples.family.notation.formats];
    const written = await Promise.all(formats.map((format) => writeAll(samples, format)));
    const texts = written.flatMap((all) => all.slice(-1)).map(({ text }) => text);
    const random = new Random(samples.options.seed);
    for (let k = 0; k < DAMAGED_TEXTS; k++) {
      const text = damage(random.pick(texts), random);
      const readings = readPuzzles(text);
      assert.ok(readings.length > 0, `${JSON.stringify(text)} gives neither a puzzle nor an error`);
      for (const reading of readings) {
        if (reading instanceof InputError) assert.match(reading.message, /[.?]$/);
        else assert.deepEqual(viaJson(parsePuzzle(JSON.stringify(reading.puzzle))), viaJson(reading.puzzle));
      }
    }
  },

  async "different puzzles look different without colour"(samples: Samples): Promise<void> {
    const byRules = new Map((await samples.proper()).map((puzzle) => [JSON.stringify(samples.strip(puzzle)), puzzle]));
    const puzzles = [...byRules.values()];
    const texts = puzzles.map((puzzle) => samples.family.view.text(puzzle, undefined, noPaint, {}));
    const shapes = puzzles.map((puzzle) => renderSvg(puzzle).replace(/<title>.*<\/title>|#[0-9a-f]{6}/g, ""));
    assert.equal(new Set(texts).size, puzzles.length, "two puzzles have the same text picture");
    assert.equal(new Set(shapes).size, puzzles.length, "two puzzles have the same picture but for its colours");
  },
};
