import type { PrintedHint } from "../book/lessons.ts";
import { addNotesPage } from "./dots.ts";
import type { Pages } from "./pages.ts";

/** A paragraph beside its puzzle's number. Only one that is longer than a third of a page is split between pages. */
function addNumbered(pages: Pages, number: number, text: string): void {
  const { caption, numeral } = pages.theme;
  const indent = 2.8 * caption.size;
  const block = pages.set(text, caption, pages.width - indent);
  pages.need(block.height < pages.height / 3 ? block.height : 2 * block.lineHeight);
  pages.place(pages.set(`${number}`, numeral, indent), 0, pages.y);
  pages.flowBlock(block, indent);
}

/** The nudges, by puzzle number, and then their reasons and moves, on pages that cannot be seen beside them. */
export function addHints(pages: Pages, hints: ReadonlyMap<number, PrintedHint | undefined>): void {
  const { wording } = pages;
  const { say } = wording;
  pages.openPart(say("Hints"));
  pages.flow(say("Each hint only says where to look. If that is not enough, the next part explains the step."));
  for (const [number, hint] of hints) {
    const lead = hint?.isLater ? ["When easier steps run out:"] : [];
    if (hint) addNumbered(pages, number, wording.sayAll([...lead, hint.nudge ?? "See the next part."]));
  }
  if (pages.count % 2 === 0) addNotesPage(pages);
  pages.openPart(say("Hints explained"));
  pages.flow(say("Each gives the reason for its step, and ends with the move. Stop reading as soon as you see it."));
  for (const [number, hint] of hints) if (hint) addNumbered(pages, number, wording.sayAll(hint.reasons));
}
