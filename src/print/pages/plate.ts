import type { Frame } from "../../core/contract/print.ts";
import { BLACK, type Picture, WHITE } from "../../core/picture.ts";
import { describeTime, drawStars, type Entry, findCommon } from "../book/outline.ts";
import { measureOverflow, openPrintView, squeeze } from "../book/pictures.ts";
import type { Area } from "../pdf/canvas.ts";
import { addDots } from "./dots.ts";
import type { Pages } from "./pages.ts";

// A plate is one puzzle with its number and its labels, which stand above it or in a column beside it.

/** What is said of a puzzle. It leaves out what the whole chapter shares. */
export interface Labels {
  readonly name: string;
  readonly facts: readonly string[];
  readonly notes: string;
}

export interface Plate {
  readonly entry: Entry;
  readonly labels: Labels;
  readonly slot: Area;
  readonly isBeside: boolean;
  readonly frame: Frame;
  readonly picture: Picture;
  /** Above 1, the picture does not fit its frame. */
  readonly overflow: number;
}

const GAP = 7;
/** The column of labels and the least width of a heading, in multiples of the small type's size. */
const COLUMN = 9.5;
const HEADING = 28;

function listNotes({ family, puzzle }: Entry): string[] {
  return family.view.print?.notes?.(puzzle) ?? [];
}

export function listSharedNotes(entries: readonly Entry[]): string[] {
  const all = entries.map(listNotes);
  return all[0].filter((note) => all.every((notes) => notes.includes(note)));
}

/** `told` are the notes that the foot of the page gives. */
export function listLabels({ wording }: Pages, entries: readonly Entry[], told: readonly string[]): Labels[] {
  const { say } = wording;
  const varies = (read: (entry: Entry) => unknown): boolean => findCommon(entries, read) === undefined;
  const [hasFamily, hasStars] = [varies(({ family }) => family), varies(({ puzzle }) => puzzle.grade.stars)];
  const hasMode = varies(({ mode }) => mode);
  return entries.map((entry) => {
    const { puzzle, family, mode } = entry;
    const facts = [
      (hasStars || puzzle.grade.stars === null) && drawStars(puzzle.grade.stars, wording),
      say("Target {1}", describeTime(puzzle.grade.minutes)),
      hasMode && !family.view.print && say(mode),
      puzzle.author && say("by {1}", puzzle.author),
    ];
    const notes = listNotes(entry).filter((note) => !told.includes(note));
    return {
      name: puzzle.name || (hasFamily ? say(family.title) : ""),
      facts: facts.flatMap((fact) => fact || []),
      notes: notes.map((note) => say(note)).join(" "),
    };
  });
}

function measureBadge({ theme }: Pages, { number }: Entry): { width: number; height: number } {
  const height = 2.7 * theme.small.size;
  return { width: height * Math.max(1, 0.34 * `${number}`.length + 0.36), height };
}

/** The heights of what stands above the picture and below it. */
function measureBands(pages: Pages, entry: Entry, { name, facts, notes }: Labels, slot: Area): [number, number] {
  const { small } = pages.theme;
  const [badge, width] = [measureBadge(pages, entry), Math.min(slot.width, HEADING * small.size)];
  const lines =
    (name ? 1 : 0) + pages.set(facts.join(" · "), { ...small, lines: 2 }, width - badge.width - GAP).lines.length;
  const foot = pages.set(notes, small, width).height + 1.3 * small.size;
  return [Math.max(badge.height, lines * 1.35 * small.size) + GAP, foot + 5];
}

/** Tries the labels above and beside the picture, and keeps whichever leaves it larger. */
export function planPlate(pages: Pages, entry: Entry, labels: Labels, slot: Area, minCell: number): Plate {
  const { small } = pages.theme;
  const [head, foot] = measureBands(pages, entry, labels, slot);
  const plan = (isBeside: boolean, width: number, height: number): Plate => {
    const frame = pages.frame(width, height, { minCell, hasCoordinates: pages.design.hasHints });
    const picture = openPrintView(entry.family).puzzle(entry.puzzle, frame);
    return { entry, labels, slot, isBeside, frame, picture, overflow: Math.max(1, measureOverflow(picture, frame)) };
  };
  const above = plan(false, slot.width, slot.height - head - foot);
  const column = COLUMN * small.size;
  const texts = [...labels.facts, labels.notes].map((text) => pages.set(text, small, column).height + 2);
  if (slot.width < slot.height || texts.reduce((sum, height) => sum + height, 14 * small.size) > slot.height)
    return above;
  const beside = plan(true, slot.width - column - 2 * GAP, slot.height);
  if (beside.overflow !== above.overflow) return beside.overflow < above.overflow ? beside : above;
  const measure = ({ picture }: Plate): number => picture.width * picture.height;
  return measure(beside) > 1.1 * measure(above) ? beside : above;
}

/** The puzzle's number, in white on the accent colour. */
function addBadge(pages: Pages, entry: Entry, x: number, y: number): { width: number; height: number } {
  const badge = measureBadge(pages, entry);
  const style = { size: 0.62 * badge.height, weight: "heavy", color: WHITE, align: "center" } as const;
  pages.fill({ x, y, ...badge }, pages.theme.accent, 3);
  pages.place(pages.set(`${entry.number}`, { ...style, leading: 1 / 0.62 }, badge.width), x, y);
  return badge;
}

function addAnswerPage(pages: Pages, entry: Entry, at: Omit<Area, "height">, align: "left" | "right"): void {
  if (!pages.design.hasAnswers) return;
  pages.add(() => {
    const text = pages.wording.say("Answer: page {1}", pages.answerPages.get(entry.number) ?? 0);
    pages.canvas.write(pages.set(text, { ...pages.theme.small, lines: 1, align }, at.width), at.x, at.y);
  });
}

/** "Your time", and a line to write it on. */
function addTimeLine(pages: Pages, x: number, y: number, width: number): void {
  const { wording, theme, canvas } = pages;
  const block = pages.set(wording.say("Your time"), { ...theme.small, lines: 1, align: "left" }, 0.7 * width);
  const [start, bottom] = [(block.lines[0]?.width ?? 0) + 4, pages.place(block, x, y) - 2];
  pages.add(() => canvas.rule(x + start, bottom, width - start));
}

function addBeside(pages: Pages, { entry, labels, slot }: Plate, picture: Picture): void {
  const { small } = pages.theme;
  const column = COLUMN * small.size;
  const x = slot.x + (slot.width - column - 2 * GAP - picture.width) / 2;
  pages.draw(picture, x + column + 2 * GAP, slot.y);
  let y = slot.y + addBadge(pages, entry, x, slot.y).height + GAP;
  y = pages.place(pages.set(labels.name, { ...small, weight: "bold", color: BLACK, lines: 3 }, column), x, y);
  for (const text of [...labels.facts, labels.notes]) y = pages.place(pages.set(text, small, column), x, y) + 2;
  const bottom =
    Math.min(slot.y + slot.height, Math.max(slot.y + picture.height, y + 5 * small.size)) - 1.3 * small.size;
  addTimeLine(pages, x, bottom - 2 * small.size, column);
  addAnswerPage(pages, entry, { x, y: bottom, width: column }, "left");
}

function addAbove(pages: Pages, { entry, labels, slot }: Plate, picture: Picture): void {
  const { small } = pages.theme;
  const [head] = measureBands(pages, entry, labels, slot);
  const width = Math.max(picture.width, Math.min(slot.width, HEADING * small.size));
  const x = slot.x + (slot.width - width) / 2;
  const badge = addBadge(pages, entry, x, slot.y);
  const room = width - badge.width - GAP;
  const bold = { size: 1.1 * small.size, weight: "bold", lines: 1, align: "left", leading: 1.25 } as const;
  const name = pages.set(labels.name, bold, room);
  const facts = pages.set(labels.facts.join(" · "), { ...small, lines: 2, align: "left" }, room);
  const top = slot.y + Math.max(0, badge.height - name.height - facts.height) / 2;
  pages.place(facts, x + badge.width + GAP, pages.place(name, x + badge.width + GAP, top));
  pages.draw(picture, x + (width - picture.width) / 2, slot.y + head);
  const y = pages.place(pages.set(labels.notes, small, width), x, slot.y + head + picture.height + 5);
  if (width > 19 * small.size) addTimeLine(pages, x, y, 10 * small.size);
  addAnswerPage(pages, entry, { x, y, width }, "right");
  const end = y + 1.3 * small.size + 2 * GAP;
  addDots(pages, { x, y: end, width, height: slot.y + slot.height - end });
}

export function addPlate(pages: Pages, plate: Plate): void {
  const { entry, picture, frame, isBeside, overflow } = plate;
  if (overflow > 1) pages.crowded.add(entry.number);
  pages.puzzlePages.set(entry.number, pages.count);
  (isBeside ? addBeside : addAbove)(pages, plate, squeeze(picture, frame));
}
