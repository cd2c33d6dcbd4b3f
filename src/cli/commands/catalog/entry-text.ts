import type { Dossier, Entry } from "../../../catalog/shapes.ts";
import { describeStars } from "../../../core/contract/difficulty.ts";
import type { WholeFamily } from "../../../core/contract/family.ts";
import type { Grade } from "../../../core/contract/grade.ts";
import { spellAsFlags } from "../../../core/contract/option-text.ts";
import { dayAfter, type SiteClock, todayOf, weekdayName } from "../../../core/days.ts";
import { capitalise, counted, printable, shorten } from "../../../core/words.ts";
import { builtInFamilies, findFamily } from "../../../registry.ts";
import { terminalPaint } from "../../output.ts";
import { describeGrade } from "../grade/command.ts";

function describeStatus({ status, day, book, private: isPrivate }: Entry, today: string): string {
  if (status === "published") return `${(day ?? "") > today ? "scheduled" : status} ${day}`;
  return [status, book ? `for ${shorten(book, 24)}` : day && `for ${day}`, isPrivate && "(private)"]
    .filter(Boolean)
    .join(" ");
}

/** "3 stars" or "not fair", and "unrated" for an entry of version 0.2 that is not yet upgraded. */
export function describeRating({ stars, level }: Pick<Entry, "stars" | "level">): string {
  return stars !== undefined ? describeStars(stars) : level ? "unrated" : "-";
}

/** `standing` takes the place of its status. */
export function entryLine(entry: Entry, today: string, standing = describeStatus(entry, today).padEnd(23)): string {
  const { id, family, mode = "", minutes, keys, keysExact, puzzle } = entry;
  const credit = [puzzle.name, puzzle.author && `by ${puzzle.author}`].filter(Boolean).join(" ");
  const columns = [
    id,
    standing,
    (findFamily(family)?.title ?? family).padEnd(8),
    describeRating(entry).padEnd(8),
    (minutes ? `${minutes} min` : "").padStart(8),
    (keys ? (keysExact ? counted(keys, "key") : `${keys}+ keys`) : "").padEnd(7),
    mode,
    shorten(credit, 60),
  ];
  return columns.join("  ").trimEnd();
}

/** The problems, and the warnings or all of the checks, a line each. */
export function checkLines({ problems = [], checks }: Dossier, showsAll: boolean): string[] {
  return [
    ...problems.map((problem) => `  ✗ ${capitalise(spellAsFlags(problem))}.`),
    ...checks
      .filter(({ warning }) => warning || showsAll)
      .map(({ name, text, warning }) => `  ${warning ? "!" : "✓"} ${name.padEnd(10)}  ${text}`),
  ].map(printable);
}

function drawPuzzle({ puzzle, level, damaged }: Entry, family: WholeFamily | undefined): string {
  if (damaged) return "It cannot be shown.";
  if (!family) return `To see it, load the plugin of ${puzzle.family} with --plugin.`;
  return family.view.text(puzzle, level ? puzzle.solution : undefined, terminalPaint(), { withPuzzle: true });
}

export function describeDossier(dossier: Dossier, today: string): string {
  const { puzzle, level, history } = dossier;
  const family = findFamily(puzzle.family);
  const describe = (family: WholeFamily, grade: Grade): string =>
    dossier.stars === undefined
      ? `${capitalise(grade.level)}, complexity ${grade.complexity}. It has no stars yet: \`catalog upgrade\` gives them, or says why not.`
      : describeGrade(family, grade);
  return [
    entryLine(dossier, today),
    "",
    drawPuzzle(dossier, family),
    "",
    ...(level && family ? [describe(family, puzzle.grade as Grade), ""] : []),
    ...checkLines(dossier, true),
    "",
    ...history.map(({ status, who, at, why }) =>
      printable(`${at.slice(0, 16).replace("T", " ")} UTC  ${status} by ${who}${why && `: ${why}`}`),
    ),
  ].join("\n");
}

/** A line for each day, and under it the names of its puzzles, if any has one. */
export function describeCalendar(entries: readonly Entry[], first: string, days: number): string {
  const describe = (entry: Entry): string =>
    `${entry.id} ${describeRating(entry)}, ${Math.round(entry.minutes ?? 0) || "<1"} min${entry.status === "published" ? "" : ", waits"}`;
  const width = entries.reduce((most, entry) => Math.max(most, describe(entry).length), 28);
  const row = (head: string, cells: readonly string[]): string =>
    [head.padEnd(14), ...cells.map((cell) => cell.padEnd(width))].join("  ").trimEnd();
  const rows = Array.from({ length: days }, (_, k) => dayAfter(first, k)).flatMap((day) => {
    const shown = builtInFamilies.map(({ name }) => {
      const held = entries.filter((entry) => entry.day === day && entry.family === name);
      return held.find(({ status }) => status === "published") ?? held.at(0);
    });
    const cells = shown.map((entry) => (entry ? describe(entry) : "-"));
    const names = shown.map((entry) => shorten(entry?.puzzle.name ?? "", width));
    return [row(`${weekdayName(day).slice(0, 3)} ${day}`, cells), row("", names)].filter(Boolean);
  });
  return [
    row(
      "",
      builtInFamilies.map(({ title }) => title),
    ),
    ...rows,
  ].join("\n");
}

export function describeClock(clock: SiteClock, now: Date): string {
  const [today, local] = [todayOf(clock, now), todayOf({ timeZone: clock.timeZone }, now)];
  const isHeld = today !== local;
  return `Days begin at midnight in ${clock.timeZone}. Today is ${today}${isHeld ? `: it is still ${local} there, but a day that is public stays public` : ""}.`;
}
