import { describeNumbers, type Section } from "../book/outline.ts";
import { describeSection } from "./opener.ts";
import type { Pages } from "./pages.ts";
import { addPlate, listLabels, listSharedNotes, type Plate, planPlate } from "./plate.ts";
import { divideForSquares } from "./slots.ts";

const GAP = 20;
/** In points. If even the fewest puzzles on a page leave no room for a pencil, cells may be as small as this. */
const ANY_CELL = 1;

/** The numbers of puzzles that a page may take, the most first. */
function listCounts({ design }: Pages, { perPage = design.perPage }: Section, isPlanned: boolean): number[] {
  if (perPage) return [perPage];
  if (design.trim.width <= 500) return isPlanned ? [2, 1] : [1];
  return isPlanned ? [4, 2, 1] : [2, 1];
}

/** A chapter's puzzles. Each page takes as many as leave room for a pencil, and the last ones share a whole page. */
export function addPuzzles(pages: Pages, section: Section, hasOpener: boolean): Plate[] {
  const { entries, title, number, stars } = section;
  const shared = listSharedNotes(entries);
  const reminder = shared.map((note) => pages.wording.say(note)).join(" ");
  const isInFoot = pages.set(reminder, pages.theme.small, 0.9 * pages.width).lines.length <= 1;
  const labels = listLabels(pages, entries, isInFoot ? shared : []);
  const counts = listCounts(pages, section, hasOpener);
  const placed: Plate[] = [];
  const plan = (count: number, minCell: number): Plate[] => {
    const some = entries.slice(placed.length, placed.length + count);
    const slots = divideForSquares(pages.rest, counts.length > 1 ? some.length : count, GAP, 45);
    return some.map((entry, k) => planPlate(pages, entry, labels[placed.length + k], slots[k], minCell));
  };
  const choose = (): Plate[] => {
    for (const count of counts) {
      const plates = plan(count, pages.theme.minCell);
      if (plates.every(({ overflow }) => overflow <= 1)) return plates;
    }
    return plan(counts[counts.length - 1], ANY_CELL);
  };
  while (placed.length < entries.length) {
    pages.turn([title, stars].filter(Boolean).join("  "), number);
    if (placed.length === 0 && !hasOpener)
      pages.headings.push({ title, page: pages.count, detail: describeSection(pages, section) });
    if (isInFoot) pages.page.reminder = reminder;
    const plates = choose();
    pages.page.guide = describeNumbers(
      plates.map(({ entry }) => entry),
      pages.wording,
    );
    for (const plate of plates) addPlate(pages, plate);
    placed.push(...plates);
  }
  return placed;
}
