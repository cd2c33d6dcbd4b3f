import type { Notation } from "../../../core/contract/family.ts";
import { readChoice } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { parseJson } from "../../../core/reading/json.ts";
import { cleanLine } from "../../../core/reading/text.ts";
import { nameCell, namePiece, quoted } from "../../../core/words.ts";
import { CLASSICS } from "../classics.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { cannotHold, listRulesBeyond, putOnBoard } from "./form.ts";
import { FIELDS, fromJson, readPlacement, SYNONYMS } from "./json.ts";
import { readLink } from "./links.ts";
import { overrideRules } from "./list-rules.ts";
import { NOTATION_OPTIONS, type NotationSettings } from "./options.ts";
import { questionRules } from "./other-rules.ts";
import { continues, FORMS, read, recognise, standsAlone } from "./passages.ts";
import { fromTiledJson } from "./tiled.ts";

/** `H@r1c3+1` is piece H in row 1, column 3, after one quarter turn. */
export function solutionLine(solution: Placements): string {
  const width = Math.max(...solution.map(({ x }) => x)) + 1;
  return solution
    .map(({ piece, x, y, turns }) => `${namePiece(piece)}@${nameCell(width, y * width + x)}${turns ? `+${turns}` : ""}`)
    .join(" ");
}

/** Reads a placement by its names, as `H@r1c3+1`, or by the numbers that JSON has for it, as `7@2,0r1`. */
function readWord(word: string): unknown {
  const [, piece, x, y, turns = 0] = /^(\d+)@(\d+),(\d+)(?:r(\d))?,?$/i.exec(word) ?? [];
  if (piece) return { piece, x, y, turns };
  const [, letters, row, column, by = 0] = /^([a-z]{1,3})@r([1-9]\d*)c([1-9]\d*)(?:\+(\d))?,?$/i.exec(word) ?? [];
  if (!letters)
    throw new InputError(`${quoted(word)} is no placement. Write piece@cell, with +1 after it for one turn: H@r1c3+1.`);
  const number = [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
  return { piece: number - 1, x: Number(column) - 1, y: Number(row) - 1, turns: by };
}

function readSolution(text: string): Placements {
  const values = /^\s*\[/.test(text)
    ? (parseJson(text) as unknown[])
    : (cleanLine(text.replace(/\s+/g, " ")).match(/[^\s;]+/g) ?? []).map(readWord);
  return values.map((value, k) => readPlacement(`solution[${k}]`, value));
}

export const notation: Notation<WangPuzzle, Placements> = {
  formats: FORMS.map(({ name }) => name),
  example: "[(1, 0, 3, 2), (3, 2, 1, 0)]",
  options: NOTATION_OPTIONS,
  named: CLASSICS,
  fields: FIELDS,
  synonyms: SYNONYMS,
  fromJson,
  fromForeignJson: (value, settings) =>
    "wangsets" in value || value.type === "tileset" ? fromTiledJson(value, settings) : undefined,
  readLink,
  adapt: (puzzle, settings, assumed) => putOnBoard(assumed ? puzzle : overrideRules(puzzle, settings), settings),
  questionRules,
  standsAlone,
  continues,
  recognise,
  read,
  format(puzzle: WangPuzzle, format: string, _: NotationSettings, notes: string[]): string {
    const form = FORMS[notation.formats.indexOf(readChoice("the format of a Wang puzzle", format, notation.formats))];
    const lost = listRulesBeyond(puzzle, form.holds);
    if (lost.length > 0) throw cannotHold(form.name, lost);
    return form.write(puzzle, notes);
  },
  readSolution,
};
