import type { WholeFamily } from "../../src/core/contract/family.ts";
import type { Settings } from "../../src/core/contract/options.ts";
import { type Frame, SCREEN } from "../../src/core/contract/print.ts";
import type { Puzzle } from "../../src/core/contract/puzzle.ts";
import { addMargin, label, type Picture, placePicture } from "../../src/core/picture.ts";
import { Budget, familyNamed, generate } from "../../src/index.ts";
import { findLesson, followHints } from "../../src/print/book/lessons.ts";

// Draws the pictures of the manual's page on difficulty from real puzzles and their hints.

const FRAME: Frame = { ...SCREEN, minCell: 30, hasCoordinates: false };
const [GAP, LINE, TYPE, LETTER_WIDTH] = [18, 16, 12, 7];

/** The picture with some sentences under it, in lines as wide as it is. */
export function addText(picture: Picture, text: string, width = picture.width): Picture {
  const lines = text.match(new RegExp(`\\S.{0,${Math.floor(width / LETTER_WIDTH) - 1}}(?= |$)`, "g")) ?? [];
  const written = lines.map((line, k) => label(line, width / 2, picture.height + (k + 1) * LINE, TYPE));
  return {
    width,
    height: picture.height + (lines.length + 0.5) * LINE,
    description: text,
    markup: placePicture(picture, (width - picture.width) / 2, 0) + written.join(""),
  };
}

/** Pictures in rows of so many, to be read like the panels of a comic. */
export function arrange(panels: readonly Picture[], across: number): Picture {
  let [markup, top, width] = ["", 0, 0];
  for (let first = 0; first < panels.length; first += across) {
    const row = panels.slice(first, first + across);
    let left = 0;
    for (const panel of row) {
      markup += placePicture(panel, left, top);
      left += panel.width + GAP;
    }
    [width, top] = [Math.max(width, left - GAP), top + Math.max(...row.map(({ height }) => height)) + GAP];
  }
  return addMargin({
    width,
    height: top - GAP,
    description: panels.map(({ description }) => description).join(" "),
    markup,
  });
}

async function makeMarupeke(settings: Settings) {
  const { value } = await generate("marupeke", { ...settings, seed: "manual" }).next();
  if (!value) throw new Error("no puzzle was made");
  return value;
}

function drawStep(
  family: WholeFamily,
  ...step: Parameters<NonNullable<WholeFamily["view"]["print"]>["step"]>
): Picture {
  if (!family.view.print) throw new Error(`${family.name} cannot draw a step`);
  return family.view.print.step(...step);
}

function drawStart(puzzle: Puzzle, frame = FRAME): Picture {
  const family = familyNamed(puzzle.family);
  return drawStep(family, puzzle, family.play.start(puzzle), { cells: [] }, frame);
}

/** A hint that takes one kind of step, as the books show it. */
function drawTechnique(name: string, step: string, example: Settings): Picture {
  const family = familyNamed(name);
  const [panels] = findLesson(
    family,
    { name: step, title: step, idea: "", stars: 1, steps: [step], example },
    new Set(),
  );
  const frame = { ...FRAME, hasCoordinates: true };
  const drawn = panels.map(({ puzzle, state, sketch, texts }, k) => {
    const board = drawStep(family, puzzle, state, sketch, frame);
    return addText(board, `${k + 1}. ${texts.join(" ")}`, Math.max(board.width, 240));
  });
  return arrange(drawn, 3);
}

/** A puzzle, each time that pairs and gaps come to a halt, and then solved. */
function drawHalts(puzzle: Puzzle): Picture[] {
  const family = familyNamed(puzzle.family);
  const panels = [addText(drawStart(puzzle), "The puzzle.")];
  let solved: unknown;
  for (const { state, hint } of followHints(family, puzzle, new Budget())) {
    if (hint.technique !== "pair" && hint.technique !== "gap") {
      const board = drawStep(family, puzzle, state, { cells: hint.sketches?.at(-1)?.cells ?? [] }, FRAME);
      panels.push(addText(board, `Nothing is forced here. The shaded cell is key ${panels.length}.`));
    }
    solved = family.play.move(puzzle, state, hint.move);
  }
  return [...panels, addText(drawStep(family, puzzle, solved, { cells: [] }, FRAME), "Forced moves do the rest.")];
}

/** Hints may take more breakthroughs than the fewest, so this looks for a puzzle on which they take just its two keys. */
async function drawKeys(): Promise<Picture> {
  for await (const puzzle of generate("marupeke", { size: 6, stars: 2, keys: 2, count: 50, seed: "manual" })) {
    const panels = drawHalts(puzzle);
    if (panels.length === 4) return arrange(panels, 4);
  }
  throw new Error("no puzzle shows two keys");
}

async function drawGrades(requests: readonly Settings[]): Promise<Picture> {
  const panels: Picture[] = [];
  for (const request of requests) {
    const puzzle = await makeMarupeke(request);
    const { stars, minutes } = puzzle.grade;
    panels.push(addText(drawStart(puzzle, { ...FRAME, minCell: 24 }), `${"★".repeat(stars ?? 0)} ${minutes} min`));
  }
  return arrange(panels, panels.length);
}

export async function drawDifficulty(): Promise<[string, Picture][]> {
  const steps: [string, string, Settings][] = [
    ["marupeke", "pair", { size: 4, stars: 1 }],
    ["marupeke", "gap", { size: 4, stars: 1 }],
    ["marupeke", "triangle", { size: 5, stars: 2 }],
    ["marupeke", "corner", { size: 5, uses: "corner" }],
    ["marupeke", "chain", { size: 5, uses: "chain" }],
    ["marupeke", "nested", { size: 6, stars: 5 }],
    ["wang", "forced-cell", { size: "3x2", stars: 1 }],
    ["wang", "supposition", { size: 3, stars: 2 }],
    ["wang", "counting", { size: 3, uses: "counting", avoids: "supposition" }],
  ];
  return [
    ["stars", await drawGrades([1, 2, 3, 4, 5].map((stars) => ({ size: 6, stars })))],
    ["minutes", await drawGrades([5, 8, 12].map((size) => ({ size, stars: 2 })))],
    ["keys", await drawKeys()],
    ...steps.map(([family, step, example]): [string, Picture] => [step, drawTechnique(family, step, example)]),
  ];
}
