import { Cover } from "../cover/cover.ts";
import { addAnswers } from "../pages/answers.ts";
import { addContents } from "../pages/contents.ts";
import { addCutouts } from "../pages/cutouts.ts";
import { addCopyrightPage, addIntroduction, addTitlePage } from "../pages/front-matter.ts";
import { addHints } from "../pages/hints.ts";
import { addOpener, addTopic } from "../pages/opener.ts";
import { Pages } from "../pages/pages.ts";
import { paintPages } from "../pages/paint.ts";
import { addPuzzles } from "../pages/puzzles.ts";
import { addTutorial } from "../pages/tutorial.ts";
import { Canvas } from "../pdf/canvas.ts";
import { listBrokenRules, listWarnings } from "./check.ts";
import type { Design } from "./design.ts";
import { findLeastInnerMargin, measureSpine } from "./kdp.ts";
import { findHint, findTutorial, planTopics } from "./lessons.ts";
import type { Manuscript } from "./manuscript.ts";
import { listFamilies, listSections, type Section } from "./outline.ts";
import { Wording } from "./wording.ts";

export interface PrintedBook {
  readonly interior: Buffer;
  readonly cover?: Buffer;
  readonly pageCount: number;
  /** In points. */
  readonly spine: number;
  /** What came out badly, a sentence each. */
  readonly warnings: readonly string[];
  /** The rules of KDP that it breaks, a sentence each. */
  readonly brokenRules: readonly string[];
  /** Every phrase that the book adds to the setter's texts, with what was printed for it. */
  readonly phrases: ReadonlyMap<string, string>;
}

/** Does the searches for tutorials, lessons and hints once, and gives a function that lays the whole book out. */
function prepare(book: Manuscript, sections: readonly Section[], design: Design): (pages: Pages) => void {
  const entries = sections.flatMap((section) => section.entries);
  const taken = new Set(entries.map(({ puzzle }) => puzzle.grade.fingerprint));
  const tutorials = listFamilies(entries).map((family) => ({ family, example: findTutorial(family, taken) }));
  const topics = planTopics(sections, taken);
  const hints = new Map(
    (design.hasHints ? sections : []).flatMap(({ entries, technique }) =>
      entries.map((entry) => [entry.number, findHint(entry, technique)]),
    ),
  );
  return (pages) => {
    addTitlePage(pages, book, entries);
    addCopyrightPage(pages, book, entries);
    // Hints have two parts: the nudges, and their reasons.
    const others = [book.introduction, design.hasHints, design.hasHints, design.hasAnswers, design.hasPieces].filter(
      Boolean,
    );
    addContents(pages, tutorials.length + sections.length + others.length);
    addIntroduction(pages, book, entries);
    const plates = sections.flatMap((section, k) => {
      // With openers, a family's rules come just before its first chapter. Without, they and the techniques come first.
      const isDue = ({ family }: (typeof tutorials)[number]): boolean =>
        book.hasOpeners ? sections.find(({ entries }) => listFamilies(entries).includes(family)) === section : k === 0;
      for (const { family, example } of tutorials.filter(isDue)) {
        addTutorial(pages, family, entries, example);
        for (const topic of book.hasOpeners ? [] : topics.flat()) if (topic.family === family) addTopic(pages, topic);
      }
      if (book.hasOpeners) addOpener(pages, section, topics[k]);
      return addPuzzles(pages, section, book.hasOpeners);
    });
    if (design.hasHints) addHints(pages, hints);
    if (design.hasAnswers) addAnswers(pages, entries);
    if (design.hasPieces) addCutouts(pages, plates);
    if (pages.count % 2 === 1) pages.turn();
  };
}

/** The interior, which has an even number of pages, and if it is wanted the cover. */
export async function printBook(book: Manuscript, design: Design, hasCover = false): Promise<PrintedBook> {
  const wording = new Wording(book.words);
  // A fixed date makes the same book the same bytes.
  const info = {
    Title: book.title,
    ...(book.author && { Author: book.author }),
    CreationDate: new Date(Date.UTC(Number(book.year ?? 2000), 0)),
  };
  const canvas = new Canvas(design.fonts, info, design.isBlack);
  const sections = listSections(book, wording);
  const layOut = prepare(book, sections, design);
  // The gutter follows the page count, which follows the gutter. This ends, since it only widens, and has five widths.
  const settle = (expectedCount: number): Pages => {
    const laid = new Pages(canvas, design, wording, expectedCount);
    layOut(laid);
    const isTooNarrow = findLeastInnerMargin(laid.count) > findLeastInnerMargin(expectedCount);
    return isTooNarrow && design.gutter === undefined ? settle(laid.count) : laid;
  };
  const pages = settle(0);
  paintPages(pages, book.title);
  const spine = measureSpine(pages.count, design.stock);
  const cover = hasCover ? new Canvas(design.fonts, info) : undefined;
  if (cover) new Cover(cover, book, sections, pages, spine).paint();
  const picture = cover && design.coverPicture;
  const missing = new Set([...canvas.typesetter.missing, ...(cover?.typesetter.missing ?? [])]);
  return {
    interior: await canvas.finish(),
    cover: await cover?.finish(),
    pageCount: pages.count,
    spine,
    warnings: [...listWarnings(pages, [...missing], Boolean(book.words?.size)), ...(picture?.warnings ?? [])],
    brokenRules: [...listBrokenRules(design, pages), ...(picture?.brokenRules ?? [])],
    phrases: wording.said,
  };
}
