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

/** Each puzzle's number, type and points, and their total. With `hasScores` it has a box in each row for a marker. */
export function addPointsTable(pages: Pages, tasks: readonly Task[], hasScores = false): void {
  const { theme, width, canvas } = pages;
  const { size } = theme.body;
  // Rows to write in are as tall as leaves the cover on one page, with two lines below the table.
  const room = (pages.rest.height - 2 * (1.4 * size + 1.5 * GAP) - GAP) / (tasks.length + 2);
  const height = hasScores ? Math.max(1.35 * size, Math.min(2.1 * size, room)) : 1.55 * size;
  const [first, last] = [3.5 * size, 5 * size];
  const widths = [first, width - first - last * (hasScores ? 2 : 1), last, ...(hasScores ? [last] : [])];
  const addRow = (texts: readonly (string | number)[], isBold = false): void => {
    pages.need(height);
    const { y } = pages;
    if (isBold) pages.fill({ x: 0, y, width, height }, TINT);
    widths.reduce((x, column, k) => {
      const style = { size, weight: isBold ? "bold" : "plain", align: k === 1 ? "left" : "right" } as const;
      const block = pages.set(`${texts[k] ?? ""}`, { ...style, lines: 1, leading: height / size }, column - GAP);
      pages.place(block, x + GAP / 2, y);
      return x + column;
    }, 0);
    for (const x of hasScores ? [width - last, width - 0.75] : []) pages.fill({ x, y, width: 0.75, height }, "#999999");
    pages.add(() => canvas.rule(0, y + height, width));
    pages.y += height;
  };
  addRow(["No.", "Puzzle", "Points", "Score"], true);
  for (const { number, type, points } of tasks) addRow([number, type, points]);
  addRow(["", "Total", sumPoints(tasks)], true);
  pages.y += GAP;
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
