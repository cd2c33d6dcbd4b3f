import { describeNumbers, type Section } from "../book/outline.ts";
import type { Area } from "../pdf/canvas.ts";
import { listSection } from "./opener.ts";
import type { Pages } from "./pages.ts";
import { addPlate, listLabels, listSharedNotes, type Plate, planPlate } from "./plate.ts";

const GAP = 20;
/** About the height of a puzzle's number and labels. */
const HEADING = 45;
/** In points. If even the fewest puzzles on a page leave no room for a pencil, cells may be as small as this. */
const ANY_CELL = 1;

/** The numbers of puzzles that a page may take, the most first. */
function listCounts({ design }: Pages, { perPage = design.perPage }: Section, isPlanned: boolean): number[] {
  if (perPage) return [perPage];
  if (design.trim.width <= 500) return isPlanned ? [2, 1] : [1];
  return isPlanned ? [4, 2, 1] : [2, 1];
}

/** `count` equal slots, in as many columns as leaves the most room for a square under a heading. */
function divideForSquares({ x, y, width, height }: Area, count: number): Area[] {
  const [best] = Array.from({ length: count }, (_, k) => ({
    across: k + 1,
    width: (width + GAP) / (k + 1) - GAP,
    height: (height + GAP) / Math.ceil(count / (k + 1)) - GAP,
  })).sort((a, b) => Math.min(b.width, b.height - HEADING) - Math.min(a.width, a.height - HEADING));
  return Array.from({ length: count }, (_, k) => ({
    ...best,
    x: x + (k % best.across) * (best.width + GAP),
    y: y + Math.floor(k / best.across) * (best.height + GAP),
  }));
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
    const slots = divideForSquares(pages.rest, counts.length > 1 ? some.length : count);
    return some.map((entry, k) => planPlate(pages, entry, labels[placed.length + k], slots[k], minCell));
  };
  const choose = (): Plate[] => {
    for (const count of counts) {
      const plates = plan(count, pages.theme.minCell);
      if (plates.every(({ overflow }) => overflow <= 1)) return plates;
    }
    // Smaller cells are better than the loss of a puzzle's room for working.
    const tight = plan(counts[counts.length - 1], 2 * pages.theme.minType);
    return tight.every(({ overflow }) => overflow <= 1) ? tight : plan(counts[counts.length - 1], ANY_CELL);
  };
  while (placed.length < entries.length) {
    pages.turn([title, stars].filter(Boolean).join("  "), number);
    if (placed.length === 0 && !hasOpener) listSection(pages, section);
    if (isInFoot) pages.page.reminder = reminder;
    const plates = choose();
    pages.page.guide = describeNumbers(entries.slice(placed.length, placed.length + plates.length), pages.wording);
    for (const plate of plates) addPlate(pages, plate);
    placed.push(...plates);
  }
  return placed;
}
