import type { Notation } from "../../../core/contract/family.ts";
import { readChoice, type Settings } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { parseJson } from "../../../core/reading/json.ts";
import { cleanLine } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { CLASSICS } from "../classics.ts";
import { LOOPS, MAX_SIDE } from "../rules.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { cannotHold, listRulesBeyond, putOnBoard } from "./form.ts";
import { FIELDS, fromJson, readPlacement, SYNONYMS } from "./json.ts";
import { overrideRules } from "./list-rules.ts";
import { questionRules } from "./other-rules.ts";
import { continues, FORMS, read, recognise, standsAlone } from "./passages.ts";
import { fromTiledJson } from "./tiled.ts";

/** `7@2,0r1` is piece 7 at (2,0) after one turn. */
export function solutionLine(solution: Placements): string {
  return solution.map(({ piece, x, y, turns }) => `${piece}@${x},${y}${turns ? `r${turns}` : ""}`).join(" ");
}

function readSolution(text: string): Placements {
  const values = /^\s*\[/.test(text)
    ? (parseJson(text) as unknown[])
    : (cleanLine(text.replace(/\s+/g, " ")).match(/[^\s;]+/g) ?? []).map((word) => {
        const [, piece, x, y, turns = 0] = /^(\d+)@(\d+),(\d+)(?:r(\d))?,?$/i.exec(word) ?? [];
        if (!piece)
          throw new InputError(
            `${quoted(word)} is no placement. Write piece@x,y, with r1 after it for one turn: 7@2,0r1.`,
          );
        return { piece, x, y, turns };
      });
  return values.map((value, k) => readPlacement(`solution[${k}]`, value));
}

export const notation: Notation<WangPuzzle, Placements> = {
  formats: FORMS.map(({ name }) => name),
  example: "[(1, 0, 3, 2), (3, 2, 1, 0)]",
  options: [
    { name: "size", kind: "size", most: MAX_SIDE, help: "the board for a set of tiles (default: 8x8)" },
    { name: "loop", kind: "choice", choices: LOOPS, help: "the borders of that board that join" },
    { name: "wangSet", kind: "text", help: "which set of a Tiled file to read" },
    { name: "sides", kind: "text", help: "the order of a tile's sides in a list, such as wnes" },
    { name: "frame", kind: "text", help: "the colour of the border around a list's board, or none" },
    { name: "rotations", kind: "flag", negation: "a list's tiles may not turn", help: "a list's tiles may turn" },
  ],
  named: CLASSICS,
  fields: FIELDS,
  synonyms: SYNONYMS,
  fromJson,
  fromForeignJson: (value, settings) =>
    "wangsets" in value || value.type === "tileset" ? fromTiledJson(value, settings) : undefined,
  adapt: (puzzle, settings, assumed) => putOnBoard(assumed ? puzzle : overrideRules(puzzle, settings), settings),
  questionRules,
  standsAlone,
  continues,
  recognise,
  read,
  format(puzzle: WangPuzzle, format: string, _: Settings, notes: string[]): string {
    const form = FORMS[notation.formats.indexOf(readChoice("the format of a Wang puzzle", format, notation.formats))];
    const lost = listRulesBeyond(puzzle, form.holds);
    if (lost.length > 0) throw cannotHold(form.name, lost);
    return form.write(puzzle, notes);
  },
  readSolution,
};
