import { BLEED } from "../book/kdp.ts";
import type { Panel } from "../book/lessons.ts";
import { splitParagraphs } from "../book/manuscript.ts";
import { describeNumbers, describeSpan, type Section } from "../book/outline.ts";
import { addDots, addNotesPage } from "./notes.ts";
import type { Pages } from "./pages.ts";
import { addFigures, illustrate } from "./panels.ts";

const PADDING = 16;

/** "★☆☆☆☆ · Puzzles 1–25 · 2–6 minutes". */
export function describeSection({ wording }: Pages, { entries, stars }: Section): string {
  const times = entries.map(({ puzzle }) => Math.max(1, Math.round(puzzle.grade.minutes)));
  const span = describeSpan(Math.min(...times), Math.max(...times));
  const time = wording.say(span === "1" ? "{1} minute" : "{1} minutes", span);
  return [stars, describeNumbers(entries, wording), time].filter(Boolean).join("  ·  ");
}

/** The chapter's number, title and stars, in white on a band. With bleed, the band runs off the top and the edge. */
function addBand(pages: Pages, section: Section): void {
  const { theme, width, margin, headRoom, innerMargin, design, canvas } = pages;
  const inset = design.hasBleed ? 0 : PADDING;
  const [room, white] = [width - 2 * inset, { color: "#ffffff" }];
  const blocks = [
    pages.set(pages.wording.say("Chapter {1}", section.number), { ...theme.body, ...white, weight: "bold" }, room),
    canvas.typesetter.fit(
      section.title,
      room,
      0.15 * pages.height,
      { ...theme.heading, ...white, size: width / 10 },
      theme.minType,
    ),
    pages.set(describeSection(pages, section), { ...theme.body, ...white, leading: 1.8 }, room),
  ];
  const bottom = blocks.reduce((sum, block) => sum + block.height, inset + PADDING - headRoom - 4);
  const top = -headRoom - (design.hasBleed ? margin + BLEED : 0);
  const edge = pages.count % 2 === 1 ? -innerMargin : -margin - BLEED;
  const across = design.hasBleed ? { x: edge, width: design.trim.width + BLEED } : { x: 0, width };
  pages.fill({ ...across, y: top, height: bottom - top }, theme.accent, design.hasBleed ? 0 : 5);
  blocks.reduce((y, block) => pages.place(block, inset, y), inset - headRoom);
  pages.y = bottom + PADDING;
}

type Lesson = readonly (readonly Panel[])[];

function fillOpener(pages: Pages, section: Section, lesson?: Lesson): void {
  const [{ technique, entries }, { say }] = [section, pages.wording];
  addBand(pages, section);
  pages.headings.push({
    title: section.title,
    page: pages.count,
    chapter: section.number,
    detail: describeSection(pages, section),
  });
  for (const paragraph of splitParagraphs(section.introduction)) pages.flow(paragraph);
  if (technique) {
    pages.need(6 * pages.theme.body.size);
    pages.flow(say(lesson ? "New technique: {1}" : "Remember: {1}", say(technique.title)), pages.theme.subheading);
    pages.flow(`${say(technique.idea)} ${say("Every puzzle in this chapter calls for it at least twice.")}`);
  }
  if (lesson?.length) {
    const figures = lesson.flat().map((panel) => illustrate(pages, entries[0].family, panel));
    const numbers = lesson.flatMap((panels) => panels.map((_, k) => k + 1));
    addFigures(pages, say(lesson.length > 1 ? "Worked examples" : "A worked example"), figures, numbers);
  }
  pages.y += 10;
  addDots(pages, pages.rest);
}

/**
 * Opens a chapter, and teaches its technique if there is a `lesson`. An opener of two pages starts on the left, so
 * that it can be seen whole, and any other on the right.
 */
export function addOpener(pages: Pages, section: Section, lesson?: Lesson): void {
  const isSpread = pages.rehearse((trial) => fillOpener(trial, section, lesson)) === 2;
  if ((pages.count % 2 === 1) !== isSpread) addNotesPage(pages);
  pages.turn("", section.number);
  fillOpener(pages, section, lesson);
}
