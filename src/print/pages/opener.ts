import { BLEED } from "../book/kdp.ts";
import type { Topic } from "../book/lessons.ts";
import { splitParagraphs } from "../book/manuscript.ts";
import { describeNumbers, describeSpan, type Section } from "../book/outline.ts";
import { addDots, addNotesPage } from "./dots.ts";
import type { Pages } from "./pages.ts";
import { addFigures, illustrate } from "./panels.ts";

const PADDING = 16;

/** "★☆☆☆☆ · Puzzles 1–25 · 2–6 minutes". */
function describeSection({ wording }: Pages, { entries, stars }: Section): string {
  const times = entries.map(({ puzzle }) => Math.max(1, Math.round(puzzle.grade.minutes)));
  const span = describeSpan(Math.min(...times), Math.max(...times));
  const time = wording.say(span === "1" ? "{1} minute" : "{1} minutes", span);
  return [stars, describeNumbers(entries, wording), time].filter(Boolean).join("  ·  ");
}

/** Gives a section that starts on this page its line in the contents. */
export function listSection(pages: Pages, section: Section, chapter?: number): void {
  pages.headings.push({ title: section.title, page: pages.count, chapter, detail: describeSection(pages, section) });
}

/** The chapter's number, title and stars, in white on a band. With bleed, the band runs off the top and the edge. */
function addBand(pages: Pages, section: Section): void {
  const { theme, width, margin, headRoom, innerMargin, design } = pages;
  const inset = design.hasBleed ? 0 : PADDING;
  const [room, white] = [width - 2 * inset, { color: "#ffffff" }];
  const blocks = [
    pages.set(pages.wording.say("Chapter {1}", section.number), { ...theme.body, ...white, weight: "bold" }, room),
    pages.fit(section.title, { ...theme.heading, ...white, size: width / 10 }, 0.15 * pages.height, room),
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

/** A technique's idea, and its worked examples. With `isForAll`, each puzzle of the chapter is known to need it. */
export function addTopic(pages: Pages, { family, technique, lesson }: Topic, isForAll = false): void {
  const { say } = pages.wording;
  const use = say(
    isForAll ? "Every puzzle in this chapter calls for it at least twice." : "Puzzles from here on may call for it.",
  );
  // A new idea shares its page with the start of its example.
  pages.need(lesson ? 0.6 * pages.height : 6 * pages.theme.body.size);
  pages.flow(say(lesson ? "New technique: {1}" : "Remember: {1}", say(technique.title)), pages.theme.subheading);
  pages.flow(`${say(technique.idea)} ${use}`);
  if (!lesson?.length) return;
  const examples = lesson.map((panels) => panels.map((panel) => illustrate(pages, family, panel)));
  addFigures(pages, say(lesson.length > 1 ? "Worked examples" : "A worked example"), examples);
}

function fillOpener(pages: Pages, section: Section, topics: readonly Topic[]): void {
  addBand(pages, section);
  listSection(pages, section, section.number);
  for (const paragraph of splitParagraphs(section.introduction)) pages.flow(paragraph);
  for (const topic of topics) addTopic(pages, topic, topic.technique === section.technique && !section.hasOwnPuzzles);
  pages.y += 10;
  addDots(pages, pages.rest);
}

/**
 * Opens a chapter, and teaches or recalls its techniques. An opener of two pages starts on the left, so
 * that it can be seen whole, and any other on the right.
 */
export function addOpener(pages: Pages, section: Section, topics: readonly Topic[]): void {
  const isSpread = pages.rehearse((trial) => fillOpener(trial, section, topics)) === 2;
  if ((pages.count % 2 === 1) !== isSpread) addNotesPage(pages);
  pages.turn("", section.number);
  fillOpener(pages, section, topics);
}
