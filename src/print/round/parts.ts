import { readDepth, sumPoints } from "../../catalog/sets/points.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { BLACK, WHITE } from "../../core/picture.ts";
import { counted } from "../../core/words.ts";
import type { Pages } from "../pages/pages.ts";

// What the three papers of a round have in common.

/** A puzzle of a round. It comes with its solution and its grade. */
export interface Task {
  readonly id: string;
  /** From 1. */
  readonly number: number;
  readonly family: WholeFamily;
  readonly puzzle: Puzzle;
  /** Its family, and its mode where that changes the rules: "Wang: Shuffle". */
  readonly type: string;
  readonly points: number;
  /** Its time on a screen. */
  readonly minutes: number;
}

export interface PrintedRound {
  readonly title: string;
  readonly author?: string;
  /** The time allowed on paper, and on a screen. */
  readonly paperMinutes: number;
  readonly minutes: number;
  readonly tasks: readonly Task[];
}

export const GAP = 12;
const TINT = "#ececec";

/** The paper's title on a band, and under it the time, the number of puzzles and the points. */
export function addMasthead(pages: Pages, round: PrintedRound, paper: string): void {
  const { theme, width, height } = pages;
  const [padding, white] = [1.5 * GAP, { color: WHITE, align: "center" } as const];
  const room = width - 2 * padding;
  const blocks = [
    pages.fit(round.title, { ...theme.heading, ...white, size: width / 12, leading: 1.25 }, 0.14 * height, room),
    pages.set(paper, { ...theme.subheading, ...white, leading: 1.5 }, room),
    pages.set(round.author ? `Puzzles by ${round.author}` : "", { ...theme.body, ...white, lines: 2 }, room),
  ];
  const bottom = blocks.reduce((sum, block) => sum + block.height, 2 * padding);
  pages.fill({ x: 0, y: 0, width, height: bottom }, theme.accent, 5);
  blocks.reduce((y, block) => pages.place(block, padding, y), padding);
  const facts = [
    counted(round.paperMinutes, "minute"),
    counted(round.tasks.length, "puzzle"),
    counted(sumPoints(round.tasks), "point"),
  ];
  const line = pages.set(facts.join("   ·   "), { ...theme.subheading, align: "center" });
  pages.y = pages.place(line, 0, bottom + GAP) + 1.5 * GAP;
}

type Cell = string | number;

/** A column of the points table. Its width is in points. */
interface Column {
  readonly width: number;
  readonly isLeft?: boolean;
  /** It is left empty between two lines, for a marker to write in. */
  readonly isBox?: boolean;
}

/** The first and the last row are bold. */
function addTable(pages: Pages, columns: readonly Column[], rows: readonly (readonly Cell[])[], height: number): void {
  const { size } = pages.theme.body;
  for (const [number, cells] of rows.entries()) {
    pages.need(height);
    const [{ y }, isBold] = [pages, number === 0 || number === rows.length - 1];
    if (isBold) pages.fill({ x: 0, y, width: pages.width, height }, TINT);
    columns.reduce((x, { width, isLeft, isBox }, k) => {
      const align = isLeft ? "left" : "right";
      const style = { size, weight: isBold ? "bold" : "plain", align, lines: 1, leading: height / size } as const;
      pages.place(pages.set(`${cells[k] ?? ""}`, style, width - GAP), x + GAP / 2, y);
      for (const side of isBox ? [x, x + width - 0.75] : []) pages.fill({ x: side, y, width: 0.75, height }, "#999999");
      return x + width;
    }, 0);
    pages.add(() => pages.canvas.rule(0, y + height, pages.width));
    pages.y += height;
  }
  pages.y += GAP;
}

/** Each puzzle's number, type and points, and their total. With `scoreRow`, rows of that height have a box for a marker. */
export function addPointsTable(pages: Pages, tasks: readonly Task[], scoreRow?: number): void {
  const { size } = pages.theme.body;
  const last = [{ width: 5 * size }, ...(scoreRow ? [{ width: 5 * size, isBox: true }] : [])];
  const type = { width: pages.width - (3.5 + 5 * last.length) * size, isLeft: true };
  const rows = [
    ["No.", "Puzzle", "Points", "Score"],
    ...tasks.map(({ number, type, points }) => [number, type, points]),
    ["", "Total", sumPoints(tasks)],
  ];
  addTable(pages, [{ width: 3.5 * size }, type, ...last], rows, scoreRow ?? 1.55 * size);
}

/** The table for a marker, within `room` if that can be done. */
export function addScoreTable(pages: Pages, tasks: readonly Task[], room: number): void {
  const { size } = pages.theme.body;
  const [lowest, tallest] = [1.35 * size, 2.1 * size];
  const mostParts = Math.max(1, Math.floor(pages.width / (3 * (3 * size + GAP))));
  const fitting = Math.max(1, Math.floor((room - GAP) / lowest) - 2);
  const parts = Math.min(mostParts, Math.ceil(tasks.length / fitting));
  const rows = Math.ceil(tasks.length / parts) + 2;
  const height = Math.max(lowest, Math.min(tallest, (room - GAP) / rows));
  if (parts === 1) addPointsTable(pages, tasks, height);
  else addSplitTable(pages, tasks, height, parts);
}

/** Numbers, points and boxes for a marker, in several parts side by side. */
function addSplitTable(pages: Pages, tasks: readonly Task[], height: number, parts: number): void {
  const length = Math.ceil(tasks.length / parts);
  const across = <T>(cells: (part: number) => T[]): T[] => Array.from({ length: parts }, (_, k) => cells(k)).flat();
  const listCells = (task?: Task): Cell[] => [task?.number ?? "", task?.points ?? "", ""];
  const width = pages.width / parts / 3;
  const rows = [
    across(() => ["No.", "Points", "Score"]),
    ...Array.from({ length }, (_, row) => across((part) => listCells(tasks[part * length + row]))),
    across((part) => (part === parts - 1 ? ["Total", sumPoints(tasks), ""] : listCells())),
  ];
  const columns = across(() => [{ width }, { width }, { width, isBox: true }]);
  addTable(pages, columns, rows, height);
}

export function measureBar({ theme }: Pages): number {
  return 2 * theme.body.size;
}

/** A bar with a puzzle's number and type at its left, and its points at its right. Returns where it ends. */
export function addBar(pages: Pages, task: Task, x: number, y: number, width: number): number {
  const [{ theme }, height] = [pages, measureBar(pages)];
  const style = { size: 1.1 * theme.body.size, weight: "bold", lines: 1, leading: 2 / 1.1 } as const;
  const badge = height * Math.max(1, 0.4 * `${task.number}`.length + 0.3);
  pages.fill({ x, y, width, height }, TINT, 3);
  pages.fill({ x, y, width: badge, height }, theme.accent, 3);
  pages.place(pages.set(`${task.number}`, { ...style, weight: "heavy", color: WHITE, align: "center" }, badge), x, y);
  const points = pages.set(counted(task.points, "point"), { ...style, color: BLACK, align: "right" }, width - GAP / 2);
  const room = width - badge - points.lines[0].width - 1.5 * GAP;
  pages.place(pages.set(task.type, { ...style, color: theme.accent, align: "left" }, room), x + badge + GAP / 2, y);
  return pages.place(points, x, y);
}

/** Whether its solutions differ in length, so that a longer one earns less. */
export function hasDepth({ puzzle }: Task): boolean {
  return readDepth(puzzle) !== undefined;
}
