import type { WholeFamily } from "../../core/contract/family.ts";
import type { PrintedRule } from "../../core/contract/print.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { WorkedPuzzle } from "../book/lessons.ts";
import type { Entry } from "../book/outline.ts";
import { openPrintView, squeeze } from "../book/pictures.ts";
import type { Pages } from "./pages.ts";
import { addFigures, type Figure, illustrate } from "./panels.ts";

const GAP = 16;
/** With more figures than this, or on a narrow page, they are small, and stand in columns. */
const MAX_LARGE_FIGURES = 4;

/** A rule with its figure at its left. */
function addLargeRule(pages: Pages, { text, figure }: Required<PrintedRule>): void {
  const frame = pages.frame(0.5 * pages.width, Math.min(0.22 * pages.height, 120));
  const picture = squeeze(figure(frame), frame);
  const indent = picture.width + 1.5 * GAP;
  const block = pages.set(pages.wording.say(text), pages.theme.body, pages.width - indent);
  const height = Math.max(picture.height, block.height);
  pages.need(height + 6);
  pages.draw(picture, 0, pages.y + 6);
  pages.place(block, indent, pages.y + 6 + (height - block.height) / 2);
  pages.y += height + 26;
}

/** Rules side by side, each under its figure. */
function addSmallRules(pages: Pages, rules: readonly Required<PrintedRule>[], across: number): void {
  const width = (pages.width + GAP) / across - GAP;
  const frame = pages.frame(width, 9 * pages.theme.minType);
  const cells = rules.map(({ text, figure }) => ({
    picture: squeeze(figure(frame), frame),
    block: pages.set(pages.wording.say(text), pages.theme.caption, width),
  }));
  const height = Math.max(...cells.map(({ picture, block }) => picture.height + 4 + block.height));
  pages.need(height + 4);
  for (const [k, { picture, block }] of cells.entries()) {
    pages.draw(picture, k * (width + GAP), pages.y + 4);
    pages.place(block, k * (width + GAP), pages.y + 8 + picture.height);
  }
  pages.y += height + 14;
}

/** The rules that a reader of some of a family's puzzles needs. */
export function addRules(pages: Pages, family: WholeFamily, puzzles: readonly Puzzle[]): void {
  const rules: PrintedRule[] = family.tutorial?.rules(puzzles) ?? family.rules.map((text) => ({ text }));
  const figured = rules.flatMap(({ text, figure }) => (figure ? { text, figure } : []));
  const areSmall = figured.length > MAX_LARGE_FIGURES || pages.width < 22 * pages.theme.body.size;
  for (const { text, figure } of rules) {
    if (!figure) pages.flow(pages.wording.say(text));
    else if (!areSmall) addLargeRule(pages, { text, figure });
  }
  const across = Math.max(1, Math.min(3, Math.floor((pages.width + GAP) / (14 * pages.theme.minType + GAP))));
  for (let k = 0; areSmall && k < figured.length; k += across)
    addSmallRules(pages, figured.slice(k, k + across), across);
}

/** A family's rules, and a small puzzle worked from its start to its answer. */
export function addTutorial(
  pages: Pages,
  family: WholeFamily,
  entries: readonly Entry[],
  example?: WorkedPuzzle,
): void {
  const { say } = pages.wording;
  const puzzles = entries.filter((entry) => entry.family === family).map(({ puzzle }) => puzzle);
  pages.openPart(say("How to play {1}", say(family.title)));
  addRules(pages, family, puzzles);
  if (!example) return;
  const [{ puzzle, moves }, view] = [example, openPrintView(family)];
  const ending = "Carry on to the end. This is how its answer is printed.";
  const figures: Figure[] = [
    { caption: say("Here is a small puzzle to start with."), draw: (frame) => view.puzzle(puzzle, frame) },
    ...moves.map((panel) => illustrate(pages, family, panel)),
    { caption: say(ending), draw: (frame) => view.answer(puzzle, puzzle.solution, frame) },
  ];
  addFigures(pages, say("A first puzzle, step by step"), [figures]);
}
