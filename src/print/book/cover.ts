import type { Frame } from "../../core/contract/print.ts";
import { type Area, type Canvas, measureLuma, readRgb } from "../pdf/canvas.ts";
import type { TextStyle } from "../pdf/typesetter.ts";
import type { Design } from "./design.ts";
import { BARCODE, BLEED, MIN_LINE, MIN_SPINE_TEXT_PAGES, MIN_TYPE, SPINE_CLEARANCE } from "./kdp.ts";
import { type Manuscript, splitParagraphs } from "./manuscript.ts";
import { describeNumbers, type Entry, listFamilies, type Section } from "./outline.ts";
import { measureOverflow, openPrintView, rescale } from "./pictures.ts";
import type { Wording } from "./wording.ts";

export interface CoverPlan {
  readonly book: Manuscript;
  readonly sections: readonly Section[];
  readonly design: Design;
  readonly wording: Wording;
  readonly spine: number;
  readonly pageCount: number;
}

interface Palette {
  readonly ground: string;
  /** A darker ground, for the pattern, the shadows and the band. */
  readonly shade: (amount: number) => string;
  readonly text: string;
  readonly accent: string;
  readonly onAccent: string;
}

const USUAL_COLOR = "#14507a";
const WHITE = "#ffffff";
const BYLINE_HEIGHT = 52;
const MAX_CARDS = 3;
const MAX_CHAPTERS_LISTED = 8;
/** For one, two and three cards: the centre of each and its side as shares of their room, and its tilt in degrees. */
const CARDS = [
  [[0.5, 0.5, 0.92, -4]],
  [
    [0.33, 0.36, 0.64, -7],
    [0.67, 0.63, 0.64, 5],
  ],
  [
    [0.25, 0.31, 0.54, -8],
    [0.75, 0.33, 0.54, 7],
    [0.5, 0.7, 0.56, -2],
  ],
] as const;

/** Tints are mixed here, since a printer wants no transparency. */
function makePalette(ground: string): Palette {
  const shade = (amount: number): string =>
    `#${readRgb(ground)
      .map((channel) =>
        Math.round(channel * (1 - amount))
          .toString(16)
          .padStart(2, "0"),
      )
      .join("")}`;
  return measureLuma(readRgb(ground)) < 140
    ? { ground, shade, text: WHITE, accent: "#ffd23f", onAccent: "#1a1a1a" }
    : { ground, shade, text: "#1a1a1a", accent: "#1a1a1a", onAccent: WHITE };
}

/** A puzzle of each family, on tilted white cards. */
function paintCards(canvas: Canvas, { sections, wording }: CoverPlan, room: Area, { shade }: Palette): void {
  const entries = sections.flatMap((section) => section.entries);
  const families = listFamilies(entries).slice(0, MAX_CARDS).reverse();
  for (const [k, family] of families.entries()) {
    const own: Entry[] = entries.filter((entry) => entry.family === family);
    const [across, down, share, tilt] = CARDS[families.length - 1][k];
    const side = share * Math.min(room.width, room.height);
    const inner = 0.88 * side;
    const frame: Frame = {
      width: inner,
      height: inner,
      isBlack: false,
      minType: MIN_TYPE,
      minLine: MIN_LINE,
      minCell: 0,
      hasCoordinates: false,
      say: wording.say,
    };
    const chosen = openPrintView(family).puzzle(
      own[families.length > 1 ? 0 : Math.floor(0.4 * own.length)].puzzle,
      frame,
    );
    const picture = rescale(chosen, 1 / measureOverflow(chosen, frame), frame);
    const [width, height] = [picture.width + side - inner, picture.height + side - inner];
    canvas.document
      .save()
      .translate(room.x + across * room.width, room.y + down * room.height)
      .rotate(tilt);
    canvas.fill({ x: 4 - width / 2, y: 6 - height / 2, width, height }, shade(0.4), 8);
    canvas.fill({ x: -width / 2, y: -height / 2, width, height }, WHITE, 8);
    canvas.draw(picture, -picture.width / 2, -picture.height / 2);
    canvas.document.restore();
  }
}

function paintFront(canvas: Canvas, plan: CoverPlan, safe: Area, bandTop: number, palette: Palette): void {
  const { book, sections, design, wording } = plan;
  const { typesetter } = canvas;
  const { x, width, height } = safe;
  const write = (text: string, top: number, room: number, style: TextStyle): number =>
    canvas.write(typesetter.fit(text, width, room, { align: "center", ...style }, 9), x, top);
  let y = write(book.title, safe.y, 0.25 * height, {
    size: width / 4.6,
    weight: "heavy",
    color: palette.text,
    leading: 1.02,
  });
  const entries = sections.flatMap((section) => section.entries);
  const subtitle =
    book.subtitle ??
    listFamilies(entries)
      .map(({ title }) => wording.say(title))
      .join(" · ");
  y = write(subtitle, y + 6, 0.085 * height, {
    size: width / 18,
    weight: "bold",
    color: palette.accent,
    leading: 1.15,
  });
  const room = { x, y: y + 18, width, height: bandTop - y - 28 };
  paintCards(canvas, plan, room, palette);
  const badge = Math.min(0.27 * width, 0.2 * height, 116);
  const [left, top] = [x + width - badge, bandTop - 0.74 * badge];
  canvas.fill({ x: left, y: top, width: badge, height: badge }, palette.accent, badge / 2);
  const centred = { color: palette.onAccent, align: "center", leading: 1 } as const;
  const count = typesetter.fit(
    `${entries.length}`,
    0.7 * badge,
    badge,
    { ...centred, size: 0.42 * badge, weight: "heavy" },
    9,
  );
  const noun = wording.say(design.isLargePrint ? "large print puzzles" : entries.length > 1 ? "puzzles" : "puzzle");
  const under = typesetter.fit(
    noun,
    0.7 * badge,
    0.26 * badge,
    { ...centred, size: 0.16 * badge, weight: "bold" },
    MIN_TYPE,
  );
  const middle = canvas.write(count, left + 0.15 * badge, top + (0.96 * badge - count.height - under.height) / 2);
  canvas.write(under, left + 0.15 * badge, middle);
  const style = { size: width / 14, weight: "bold", color: WHITE, align: "center" } as const;
  const author = typesetter.fit(book.author ?? "", width, BYLINE_HEIGHT, style, 9);
  canvas.write(author, x, bandTop + 32 + (BYLINE_HEIGHT - author.height) / 2);
}

function paintBack(
  canvas: Canvas,
  { book, sections, wording }: CoverPlan,
  safe: Area,
  bottom: number,
  palette: Palette,
): void {
  const { typesetter } = canvas;
  const { x, width } = safe;
  const size = Math.max(9, Math.min(20, width / 24, safe.height / 34));
  const body = { size, color: palette.text, leading: 1.4 };
  const heading = { size: 2.3 * size, weight: "heavy", color: palette.accent, leading: 1.1 } as const;
  let y = canvas.write(typesetter.fit(book.title, width, 5.1 * size, heading, 9), x, safe.y + size) + size;
  const listed = book.hasOpeners && sections.length <= MAX_CHAPTERS_LISTED ? sections : [];
  const row = Math.min(2.7 * size, (0.45 * (bottom - y)) / Math.max(1, listed.length));
  const usual = (): string =>
    wording.say("The rules are inside, with worked examples, and every puzzle has been checked.");
  const paragraphs = splitParagraphs(book.blurb ?? usual());
  const [room, letters] = [
    bottom - y - listed.length * row - size * (paragraphs.length + 1),
    paragraphs.join("").length,
  ];
  const setAll = (scale: number): ReturnType<typeof typesetter.set>[] =>
    paragraphs.map((text) => typesetter.set(text, width, { ...body, size: Math.max(MIN_TYPE, scale * size) }));
  const blocks =
    [1, 0.9, 0.8, 0.7].map(setAll).find((all) => all.reduce((sum, block) => sum + block.height, 0) <= room) ??
    paragraphs.map((text) => typesetter.fit(text, width, (room * text.length) / letters, body, MIN_TYPE));
  for (const block of blocks) y = canvas.write(block, x, y) + 0.8 * size;
  y += size;
  for (const { title, stars = "", entries } of listed) {
    const style = { size: Math.max(MIN_TYPE, Math.min(0.88 * size, row / 1.6)), color: WHITE, lines: 1 };
    const top = y + (row - 3 - 1.3 * style.size) / 2;
    canvas.fill({ x, y, width, height: row - 3 }, palette.shade(0.45), 4);
    canvas.write(typesetter.set(title, 0.5 * width, { ...style, weight: "bold", align: "left" }), x + 10, top);
    canvas.write(typesetter.set(stars, 0.24 * width, { ...style, color: "#ffd23f" }), x + 0.54 * width, top);
    const numbers = { ...style, size: Math.max(MIN_TYPE, 0.85 * style.size), align: "right", leading: 1.53 } as const;
    canvas.write(typesetter.set(describeNumbers(entries, wording), 0.28 * width, numbers), x + 0.72 * width - 10, top);
    y += row;
  }
}

/** The text reads from top to bottom. A spine that is too thin for the least type stays bare. */
function paintSpine(
  canvas: Canvas,
  { book, spine, pageCount }: CoverPlan,
  middle: number,
  safe: Area,
  bandTop: number,
  palette: Palette,
): void {
  const size = Math.min(20, (spine - 2 * SPINE_CLEARANCE) / 1.15);
  if (pageCount < MIN_SPINE_TEXT_PAGES || size < MIN_TYPE) return;
  const [length, style] = [bandTop - safe.y - 12, { size, leading: 1.15 }];
  const write = (text: string, share: number, more: Partial<TextStyle>): void => {
    const block = canvas.typesetter.fit(text, share * length, 1.15 * size, { ...style, ...more }, MIN_TYPE);
    canvas.write(block, more.align === "right" ? (1 - share) * length : 0, -block.height / 2);
  };
  canvas.document.save().translate(middle, safe.y).rotate(90);
  write(book.title, book.author ? 0.62 : 1, { weight: "heavy", color: palette.text, align: "left" });
  write(book.author ?? "", 0.35, { weight: "bold", color: palette.accent, align: "right" });
  canvas.document.restore();
}

/** One sheet with the back, the spine and the front from left to right, and bleed all round. */
export function paintCover(canvas: Canvas, plan: CoverPlan): void {
  const { book, design, spine } = plan;
  const { trim } = design;
  const sheet = { x: 0, y: 0, width: 2 * (BLEED + trim.width) + spine, height: 2 * BLEED + trim.height };
  const palette = makePalette(book.coverColor ?? USUAL_COLOR);
  canvas.addPage(sheet.width, sheet.height, {
    x: BLEED,
    y: BLEED,
    width: sheet.width - 2 * BLEED,
    height: trim.height,
  });
  canvas.fill(sheet, palette.ground);
  const pitch = trim.width / 12;
  for (let x = (sheet.width / 2 + pitch / 2) % pitch; x < sheet.width; x += pitch)
    canvas.fill({ ...sheet, x, width: 1 }, palette.shade(0.1));
  for (let y = pitch / 2; y < sheet.height; y += pitch) canvas.fill({ ...sheet, y, height: 1 }, palette.shade(0.1));
  const margin = Math.max(30, 0.08 * Math.min(trim.width, trim.height));
  const back = {
    x: BLEED + margin,
    y: BLEED + margin,
    width: trim.width - 2 * margin,
    height: trim.height - 2 * margin,
  };
  // The band is deep enough to hold the barcode.
  const bandTop = BLEED + trim.height - BARCODE.inset - BARCODE.height - 14;
  canvas.fill({ ...sheet, y: bandTop, height: sheet.height - bandTop }, palette.shade(0.55));
  canvas.fill({ ...sheet, y: bandTop, height: 3 }, palette.accent);
  const barcode = {
    ...BARCODE,
    x: BLEED + trim.width - BARCODE.inset - BARCODE.width,
    y: BLEED + trim.height - BARCODE.inset - BARCODE.height,
  };
  canvas.fill(barcode, WHITE);
  const imprint = { size: 14, weight: "bold", color: WHITE, lines: 3, align: "left" } as const;
  const publisher = canvas.typesetter.set(book.publisher ?? "", barcode.x - back.x - 12, imprint);
  canvas.write(publisher, back.x, barcode.y + (barcode.height - publisher.height) / 2);
  paintBack(canvas, plan, back, bandTop - 16, palette);
  paintSpine(canvas, plan, sheet.width / 2, back, bandTop, palette);
  paintFront(canvas, plan, { ...back, x: back.x + trim.width + spine }, bandTop, palette);
}
