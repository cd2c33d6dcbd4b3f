import type { Entry } from "../book/outline.ts";
import type { Pages } from "./pages.ts";

/** A line or two for each puzzle, beside its number. */
export function addHints(
  pages: Pages,
  hints: readonly { readonly entry: Entry; readonly texts: readonly string[] }[],
): void {
  const { theme, wording } = pages;
  const title = wording.say("Hints");
  const indent = 2.8 * theme.caption.size;
  pages.turn(title);
  pages.openPart(title);
  pages.flow(
    wording.say("Each hint says where to look, and then gives the move. Stop reading as soon as you have enough."),
  );
  for (const { entry, texts } of hints.filter(({ texts }) => texts.length > 0)) {
    const block = pages.set(wording.sayAll(texts), theme.caption, pages.width - indent);
    pages.need(block.height);
    pages.place(
      pages.set(`${entry.number}`, { ...theme.caption, weight: "heavy", color: theme.accent }, indent),
      0,
      pages.y,
    );
    pages.y = pages.place(block, indent, pages.y) + 0.5 * theme.caption.size;
  }
}
