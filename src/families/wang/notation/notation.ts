import type { Notation, Reading } from "../../../core/contract/family.ts";
import { readChoice, type Settings } from "../../../core/contract/options.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { parseJson } from "../../../core/reading/json.ts";
import { cleanLine, type Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { CLASSICS } from "../classics.ts";
import { LOOPS, MAX_PIECES, MAX_SIDE } from "../rules.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { cannotHold, type Form, onBoard, rulesBeyond } from "./form.ts";
import { FIELDS, fromJson, readPlacement, SYNONYMS } from "./json.ts";
import { hasFourWords, isListed, pieces, sizeIn, splitWords, TILES_HEADING, tetravex, tiles } from "./lists.ts";
import { joinLines, SAGE_START, sage, sageLists, sageTiles } from "./sage.ts";
import { orderIn, statedOrder } from "./side-order.ts";
import { fromTiledJson, tiled } from "./tiled.ts";

const FORMS = [sage, pieces, tetravex, tiles, tiled];

const isTileLine = (line: Line): boolean =>
  splitWords(line).length === 4 && splitWords(line).every((word) => /^(\d{1,3}|\*)$/.test(word));

/** The form that a passage shows by itself. */
function evidentForm(passage: readonly Line[]): Form | undefined {
  const text = joinLines(passage);
  if (/<(tileset|wangset)\s/.test(text)) return tiled;
  if (SAGE_START.test(text.replace(/\s#.*/g, ""))) return sage;
  const [first, second] = passage.filter(isListed);
  if (first && passage.some(({ text }) => text === TILES_HEADING)) return tiles;
  return second && sizeIn(first) && splitWords(second).length > 2 ? pieces : undefined;
}

function namedForm({ from, extension }: Settings): Form | undefined {
  return FORMS.find(({ name, extensions }) => (from ? name === from : extensions.includes(String(extension))));
}

function recognise(passage: readonly Line[], settings: Settings): number {
  if (evidentForm(passage)) return 0.8;
  const rows = passage.filter(isListed).map(splitWords);
  if (namedForm(settings) && (rows.length > 0 || passage.filter(hasFourWords).length > 1)) return 1;
  const words = rows.flat();
  // A small square of the digits 0 to 3 is more likely another family's grid.
  if (rows.length > 1 && rows.length === rows[0].length && words.every((word) => /^[0-3]$/.test(word))) return 0.12;
  if (rows.length > 1 && rows.every((row) => row.length > 2 || (row.length === 2 && /^\d{4},\d{4}$/.test(`${row}`))))
    return 0.3;
  return rows.some((row) => row.length > 2 || row[0].length === 4) ? 0.05 : 0;
}

function read(passage: readonly Line[], settings: Settings): Reading<WangPuzzle>[] {
  const later = passage.findLastIndex(({ text }) => text === TILES_HEADING);
  if (later > 0 && passage.slice(0, later).some(isListed))
    return [...read(passage.slice(0, later), settings), ...read(passage.slice(later), settings)];
  const [evident, first] = [
    evidentForm(passage),
    passage.find(isListed) ?? (passage.filter(hasFourWords).length > 1 ? passage[0] : undefined),
  ];
  const form = settings.from ? namedForm(settings) : (evident ?? namedForm(settings));
  if (!(form === sage || form === tiled ? evident : first)) return [];
  const line =
    (evident === sage || evident === tiled ? passage.find(({ text }) => /[[<]/.test(text)) : first)?.number ?? 1;
  if (form === sage && namedForm(settings) !== sage && /^[\d\s,[\]]*$/.test(joinLines(passage))) {
    return [
      new InputError(
        "lists of numbers differ in the order of a tile's sides. If these are east, north, west, south, add --from sage.",
        line,
      ),
    ];
  }
  if (form === sage) {
    const order = statedOrder(passage);
    const heading = { number: line, text: `# ${order ?? ""}` };
    const notes =
      order || namedForm(settings) === sage
        ? []
        : ["read in Sage's order of sides: east, north, west, south. A first line such as # N E S W gives another."];
    return sageLists(joinLines(passage)).map((text) =>
      attempt(() => ({ line, puzzle: sage.read([heading, { number: line, text }], settings), notes }), line),
    );
  }
  const choices =
    "--from pieces (north east south west), tetravex (the same, run together) or tiles (an unlimited set: north south west east, or as its heading says)";
  if (!form)
    return [
      new InputError(`lists of numbers differ in the order of a tile's sides. Say which this is: ${choices}.`, line),
    ];
  return [attempt(() => ({ line, puzzle: form.read(passage, settings), notes: [] }), line)];
}

/** Blank lines may stand inside a bracket, a tag, or a list of tiles. */
function continues(passage: readonly Line[], next: Line): boolean {
  const opening = passage.slice(0, 40);
  const form = evidentForm(opening);
  if (form === tiled || /^<\?xml/.test(passage[0].text))
    return !passage[passage.length - 1].text.includes("</tileset>");
  if (form === sage) return passage.length < 2 * MAX_PIECES && !sageTiles(sageLists(joinLines(passage)).at(-1) ?? "");
  // A heading that names the sides belongs to the tiles after it.
  if (orderIn(passage[passage.length - 1]) && (isTileLine(next) || /\[/.test(next.text))) return true;
  const last = passage.findLast((line) => splitWords(line).length > 0);
  if (!last || next.text === TILES_HEADING) return false;
  if (sizeIn(last)) return isTileLine(next);
  return (
    isTileLine(last) &&
    (isTileLine(next) || (form !== pieces && passage.length < MAX_PIECES && next.text.startsWith("#")))
  );
}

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
  ],
  named: CLASSICS,
  fields: FIELDS,
  synonyms: SYNONYMS,
  fromJson,
  fromForeignJson: (value, settings) =>
    "wangsets" in value || value.type === "tileset" ? fromTiledJson(value, settings) : undefined,
  adapt: onBoard,
  standsAlone: (text) => /^\[[(].*\)\]$/.test(text) && SAGE_START.test(text),
  continues,
  recognise,
  read,
  format(puzzle: WangPuzzle, format: string, _: Settings, notes: string[]): string {
    const form = FORMS[notation.formats.indexOf(readChoice("the format of a Wang puzzle", format, notation.formats))];
    const lost = rulesBeyond(puzzle, form.holds);
    if (lost.length > 0) throw cannotHold(form.name, lost);
    return form.write(puzzle, notes);
  },
  readSolution,
};
