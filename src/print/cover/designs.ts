import type { CoverDesign } from "../book/design.ts";
import type { Entry } from "../book/outline.ts";
import type { Front } from "./front.ts";

// The designs of a front cover. All but the author's picture show puzzles from the book.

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
/** In degrees. */
const MOSAIC_TILT = -14;
const RAYS = 18;

/** A puzzle that is neither the smallest nor the most daunting. */
function chooseSample(entries: readonly Entry[]): Entry {
  return entries[Math.floor(0.4 * entries.length)];
}

/** A puzzle of each family on a tilted card, over squared paper. */
function paintCards(front: Front): void {
  const { canvas, palette } = front;
  const { panel, safe, bandTop } = front.areas;
  const [pitch, line] = [panel.width / 12, palette.shade(0.1)];
  for (let x = pitch / 2; x < panel.width; x += pitch)
    canvas.fill({ x: panel.x + x, y: 0, width: 1, height: bandTop }, line);
  for (let y = pitch / 2; y < bandTop - 1; y += pitch) canvas.fill({ ...panel, y, height: 1 }, line);
  const top = front.paintTitle(safe.y, false) + 18;
  const height = bandTop - top - 10;
  const families = front.listByFamily().slice(0, CARDS.length).reverse();
  for (const [k, own] of families.entries()) {
    const [across, down, share, tilt] = CARDS[families.length - 1][k];
    const entry = families.length > 1 ? own[0] : chooseSample(own);
    front.paintCard(
      entry,
      safe.x + across * safe.width,
      top + down * height,
      share * Math.min(safe.width, height),
      tilt,
    );
  }
  front.paintCount();
  front.paintByline(false);
}

/** A tilted wall of puzzles that runs off every edge, with the title on a plate across it. */
function paintMosaic(front: Front): void {
  const { panel, safe, bandTop } = front.areas;
  const [families, pitch] = [front.listByFamily(), panel.width / 2.7];
  const [columns, rows] = [5, Math.ceil(bandTop / pitch) + 2];
  front.clip(bandTop, () => {
    front.canvas.document.translate(panel.x + panel.width / 2, bandTop / 2).rotate(MOSAIC_TILT);
    for (let k = 0; k < columns * rows; k++) {
      const own = families[k % families.length];
      const [across, down] = [(k % columns) - (columns - 1) / 2, Math.floor(k / columns) - (rows - 1) / 2];
      front.paintCard(own[Math.floor(k / families.length) % own.length], across * pitch, down * pitch, 0.84 * pitch, 0);
    }
  });
  front.paintTitle(0.24 * safe.height + safe.y, true);
  front.paintCount();
  front.paintByline(false);
}

/** One large puzzle in a burst of rays, as on a poster. */
function paintSunburst(front: Front): void {
  const { canvas, palette } = front;
  const { panel, safe, bandTop } = front.areas;
  const [x, y, reach] = [safe.x + safe.width / 2, 0.68 * bandTop, panel.width + panel.height];
  const aim = (turns: number): number[] => [Math.cos, Math.sin].map((part) => reach * part(2 * Math.PI * turns));
  front.clip(bandTop, () => {
    canvas.document.translate(x, y);
    for (let ray = 0; ray < RAYS; ray++)
      canvas.document.polygon([0, 0], aim(ray / RAYS), aim((ray + 0.5) / RAYS)).fill(palette.shade(-0.22));
  });
  const top = front.paintTitle(safe.y, false) + 14;
  const size = Math.min(safe.width, bandTop - top - 14);
  const middle = Math.max(top + size / 2, Math.min(y, bandTop - 14 - size / 2));
  canvas.fill({ x: x - size / 2, y: middle - size / 2, width: size, height: size }, palette.dark, size / 2);
  front.paintCard(chooseSample(front.listByFamily()[0]), x, middle, 0.76 * size, 6);
  front.paintCount();
  front.paintByline(false);
}

/** The author's picture, upright and centred, as small as fills the front and its bleed. */
function paintPicture(front: Front): void {
  const [{ x, y, width, height }, { coverPicture }] = [front.areas.panel, front.interior.design];
  if (!coverPicture) return;
  front.clip(height, () =>
    front.canvas.document.image(coverPicture.bytes, x, y, {
      cover: [width, height],
      align: "center",
      valign: "center",
    }),
  );
}

function paintTitledPicture(front: Front): void {
  paintPicture(front);
  front.paintTitle(front.areas.safe.y + 16, true);
  front.paintByline(true);
}

/** Each design's usual colour, and how it is painted. */
export const FRONTS: Readonly<Record<CoverDesign, { readonly color: string; paint(front: Front): void }>> = {
  cards: { color: "#14507a", paint: paintCards },
  mosaic: { color: "#b5302a", paint: paintMosaic },
  sunburst: { color: "#ffb400", paint: paintSunburst },
  picture: { color: "#2f3b4a", paint: paintTitledPicture },
  "picture-only": { color: "#2f3b4a", paint: paintPicture },
};
