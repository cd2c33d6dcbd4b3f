import type { PublicPuzzle } from "../catalog/public.ts";
import { longDate } from "../core/days.ts";
import { element, label, type Picture, WHITE } from "../core/picture.ts";
import { shorten } from "../core/words.ts";
import { familyNamed } from "../registry.ts";
import { drawUnsolved, type PublicDay } from "../site/pages/day-page.ts";
import { PREVIEW_SIZE } from "../site/pages/markup.ts";
import { toPng } from "./png.ts";

// The picture that a chat app shows for a link to a day: the site's name, the date, and a card for each puzzle.

const { width: WIDTH, height: HEIGHT } = PREVIEW_SIZE;
const [MARGIN, GAP, TOP, CAPTION, PADDING] = [40, 24, 150, 62, 10];
const MAX_CARD_WIDTH = 520;
const MAX_TITLE_LETTERS = 34;
/** The app's light colours. */
const [PAPER, LINE, NIGHT, GOLD] = ["#f7f2e7", "#ddd4bf", "#232b47", "#a87000"];
const BOLD = { "font-weight": "bold" };

function drawCard(daily: PublicPuzzle, x: number, width: number): string {
  const [picture, height] = [drawUnsolved(daily), HEIGHT - MARGIN - TOP];
  const room = { x: x + PADDING, y: TOP + CAPTION, width: width - 2 * PADDING, height: height - CAPTION - PADDING };
  const line = TOP + 0.6 * CAPTION;
  return [
    element("rect", { x, y: TOP, width, height, rx: 20, fill: WHITE, stroke: LINE, "stroke-width": 2 }),
    label(familyNamed(daily.family).title, x + GAP, line, 28, { ...BOLD, fill: NIGHT, "text-anchor": "start" }),
    label("★".repeat(daily.stars ?? 0), x + width - GAP, line, 26, { fill: GOLD, "text-anchor": "end" }),
    element("svg", { ...room, viewBox: `0 0 ${picture.width} ${picture.height}` }, picture.markup),
  ].join("");
}

function drawPreview({ date, puzzles }: PublicDay, title: string): Picture {
  const pitch = Math.min(MAX_CARD_WIDTH, (WIDTH - 2 * MARGIN + GAP) / puzzles.length);
  const left = (WIDTH - puzzles.length * pitch + GAP) / 2;
  const markup = [
    element("rect", { width: WIDTH, height: HEIGHT, fill: PAPER }),
    element("rect", { width: WIDTH, height: 0.5 * HEIGHT, fill: NIGHT }),
    label(shorten(title, MAX_TITLE_LETTERS), WIDTH / 2, 56, 46, { ...BOLD, fill: WHITE }),
    label(longDate(date), WIDTH / 2, 110, 28, { fill: PAPER }),
    ...puzzles.map((daily, k) => drawCard(daily, left + k * pitch, pitch - GAP)),
  ];
  return { ...PREVIEW_SIZE, description: "", markup: markup.join("") };
}

/** The site's host name stands in for a title with letters that the font lacks. */
export function makePreview(day: PublicDay): Uint8Array {
  const { bytes, missing } = toPng(drawPreview(day, day.site.title), 1);
  return missing.length === 0 ? bytes : toPng(drawPreview(day, new URL(day.site.address).host), 1).bytes;
}
