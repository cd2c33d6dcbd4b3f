import { readFileSync } from "node:fs";
import { gradedLeaves } from "../../src/census/tropes/leaves.ts";
import { element, INK, label, type Picture, WHITE } from "../../src/core/picture.ts";
import { encodeColor, LETTERS } from "../../src/families/morajai/colors.ts";
import { morajai } from "../../src/families/morajai/family.ts";
import { GAME_BOXES } from "../../src/families/morajai/game-boxes.ts";
import { TROPE_NAMES } from "../../src/families/morajai/grade/tropes.ts";
import { SWATCHES } from "../../src/families/morajai/render/swatches.ts";
import { replay } from "../../src/families/morajai/rules.ts";
import type { Color, MoraJaiGrade, MoraJaiPuzzle } from "../../src/families/morajai/types.ts";
import { formatPuzzle } from "../../src/index.ts";
import { addText, arrange } from "./pictures.ts";

// Draws a solution for each Mora Jai trope as a film strip, which is far smaller than the picture of `render --solved`.

const [TILE, FRAMES_ACROSS] = [19, 11];

type Example = MoraJaiPuzzle & { readonly grade: MoraJaiGrade };

/** Nine tiles, with a ring on the one to press. */
function drawFrame(tiles: readonly Color[], pressed?: number): Picture {
  const drawn = tiles.map((color, place) => {
    const [x, y, [ink, fill]] = [(place % 3) * TILE, Math.floor(place / 3) * TILE, SWATCHES[color]];
    const [cx, cy] = [x + TILE / 2, y + TILE / 2];
    return [
      element("rect", { x, y, width: TILE, height: TILE, fill, stroke: fill === WHITE ? INK : WHITE }),
      color === "gray" ? "" : label(LETTERS[encodeColor(color)], cx, cy, 10, { fill: ink }),
      place + 1 === pressed
        ? element("circle", { cx, cy, r: TILE / 2 - 2, fill: "none", stroke: ink, "stroke-width": 2 })
        : "",
    ].join("");
  });
  return { width: 3 * TILE, height: 3 * TILE, description: "", markup: drawn.join("") };
}

function drawSolution(example: Example): Picture {
  const [presses = []] = example.solution ? [example.solution] : morajai.solutions(example);
  const frames = replay(example.tiles, presses).map((tiles, k) => drawFrame(tiles, presses[k]));
  const strip = arrange(frames, FRAMES_ACROSS);
  return addText(strip, formatPuzzle({ ...example, name: undefined }, "letters").trim());
}

/** Each trope's example is the shortest box that ships, has it, and whose dullest solution is known. */
export async function drawTropes(): Promise<[string, Picture][]> {
  const course = readFileSync("data/course.jsonl", "utf8").trim().split("\n");
  const named: Example[] = [
    ...course.map((line) => JSON.parse(line)),
    ...GAME_BOXES.map((box) => ({ ...box, ...morajai.grader.grade(box) })),
  ];
  const examples = [...named.filter(({ grade }) => grade.solutions === 1), ...(await gradedLeaves())];
  examples.sort((a, b) => a.grade.depth - b.grade.depth);
  return TROPE_NAMES.map((trope) => {
    const example = examples.find(({ grade }) => grade.tropes.includes(trope));
    if (!example) throw new Error(`no box shows ${trope}`);
    return [trope, drawSolution(example)];
  });
}
