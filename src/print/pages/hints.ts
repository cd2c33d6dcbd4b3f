import type { Entry } from "../book/outline.ts";
import type { Pages } from "./pages.ts";

/** A line or two for each puzzle, beside its number. */
export function addHints(pages: Pages, hints: ReadonlyMap<Entry, readonly string[]>): void {
  const { theme, wording } = pages;
  const indent = 2.8 * theme.caption.size;
  pages.openPart(wording.say("Hints"));
  const advice = "Each hint says where to look, and then gives the move. Stop reading as soon as you have enough.";
  pages.flow(wording.say(advice));
  for (const [{ number }, texts] of hints) {
    if (texts.length === 0) continue;
    const block = pages.set(wording.sayAll(texts), theme.caption, pages.width - indent);
    pages.need(block.height);
    pages.place(pages.set(`${number}`, theme.numeral, indent), 0, pages.y);
    pages.y = pages.place(block, indent, pages.y) + 0.5 * theme.caption.size;
  }
}
