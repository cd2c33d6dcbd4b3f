import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "../../../core/contract/options.ts";

// How a board, its tray and its buttons share the room of a fitted table. Lengths are in pixels, and agree with board.css.

/** The smallest tile that a finger can pick, and whose numbers can be read when a hint shrinks it. */
export const MIN_TILE = 30;
const MAX_TILE = 104;
const MAX_PIECE = 68;
/** The tray's tiles are at least this share of the board's. */
const TRAY_SHARE = 0.8;
const GAP = 6;
/** The board's frame, and the margin in which a hint names rows and columns. */
const BOARD_MARGIN = 18;
const TRAY_MARGIN = 8;
const BUTTON = { width: 62, height: 34 };
const BUTTON_GAP = 4;

/** The buttons lie between the board and the tray, or in a column beside the board, or the tray lies beside it. */
const ARRANGEMENTS = ["stacked", "buttons-beside", "tray-beside"] as const;

export interface Contents {
  /** The board with its walls, in tiles. */
  readonly board: Size;
  /** The tray's pieces in tiles, the largest first. */
  readonly slots: readonly Size[];
  readonly buttons: number;
  /** The width of the table of colour counts, or 0. */
  readonly countsWidth: number;
}

export interface Layout {
  readonly arrangement: (typeof ARRANGEMENTS)[number] | "scrolling";
  readonly tile: number;
  /** The size of the tray's tiles, and how many lie in a row. */
  readonly piece: number;
  readonly columns: number;
  /** The width of the tray and the buttons, if they lie beside the board. */
  readonly sideWidth: number;
}

/** The rows that a tray needs, if each piece takes the first place where it fits, as in a dense CSS grid. */
function countRows(slots: readonly Size[], columns: number): number {
  if (slots.some(({ width }) => width > columns)) return Infinity;
  const taken: boolean[] = [];
  const large = slots.filter(({ width, height }) => width * height > 1);
  for (const { width, height } of large) {
    const offsets = Array.from({ length: width * height }, (_, k) => Math.floor(k / width) * columns + (k % width));
    let at = 0;
    while ((at % columns) + width > columns || offsets.some((offset) => taken[at + offset])) at++;
    for (const offset of offsets) taken[at + offset] = true;
  }
  const area = slots.reduce((sum, { width, height }) => sum + width * height, 0);
  return Math.ceil(Math.max(taken.length, area) / columns);
}

/** What is left for the tray beside or below a board with tiles of this size. A side is negative if the rest overflows. */
function measureTray(room: Size, contents: Contents, arrangement: Layout["arrangement"], tile: number): Size {
  const { board, buttons, countsWidth } = contents;
  const width = room.width - board.width * tile - BOARD_MARGIN - (countsWidth && countsWidth + GAP);
  const height = room.height - board.height * tile - BOARD_MARGIN;
  const buttonRow = buttons && BUTTON.height + GAP;
  if (arrangement === "stacked") return { width: width < 0 ? -1 : room.width, height: height - buttonRow - GAP };
  if (arrangement === "buttons-beside") {
    const below = Math.min(height, room.height - buttons * (BUTTON.height + BUTTON_GAP));
    return { width: width < BUTTON.width + GAP ? -1 : room.width, height: below - GAP };
  }
  const buttonsARow = Math.floor((width - GAP + BUTTON_GAP) / (BUTTON.width + BUTTON_GAP));
  if (height < 0 || buttonsARow < 1) return { width: -1, height: -1 };
  return { width: width - GAP, height: room.height - buttonRow * Math.ceil(buttons / buttonsARow) };
}

/** The layout with the largest tiles at which all is in view. If there is none, the board and the tray scroll. */
export function layOut(room: Size, contents: Contents): Layout {
  const { slots, buttons } = contents;
  const isWide = room.width > 1.2 * room.height && slots.length > 0;
  for (let tile = MAX_TILE; tile >= MIN_TILE; tile--) {
    const least = Math.max(MIN_TILE, Math.min(MAX_PIECE, TRAY_SHARE * tile));
    for (const arrangement of ARRANGEMENTS.slice(0, isWide ? 3 : 2)) {
      const { width, height } = measureTray(room, contents, arrangement, tile);
      if (width < 0 || height < 0) continue;
      if (slots.length === 0) return { arrangement, tile, piece: tile, columns: 1, sideWidth: 0 };
      for (let piece = Math.min(tile, MAX_PIECE); piece >= least; piece--) {
        const most = Math.floor((width - TRAY_MARGIN) / piece);
        const rows = countRows(slots, most);
        if (rows * piece + TRAY_MARGIN > height) continue;
        // As few columns as keep the rows, so that the last row is nearly full.
        let columns = most;
        while (countRows(slots, columns - 1) === rows) columns--;
        const wanted = Math.max(columns * piece + TRAY_MARGIN, buttons * (BUTTON.width + BUTTON_GAP));
        return { arrangement, tile, piece, columns, sideWidth: Math.min(width, wanted) };
      }
    }
  }
  const sideWidth = 0.4 * room.width;
  const columns = Math.floor(((isWide ? sideWidth : room.width) - 3 * TRAY_MARGIN) / MIN_TILE);
  return { arrangement: isWide ? "tray-beside" : "scrolling", tile: MIN_TILE, piece: MIN_TILE, columns, sideWidth };
}

/** The size of an element that fills a fitted table. Elsewhere the styles alone lay a board out, and it is undefined. */
export function useRoom(reference: RefObject<HTMLElement | null>): Size | undefined {
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const element = reference.current;
    if (!element?.closest(".fitted .felt")) return;
    const measure = (): void => setRoom({ width: element.clientWidth, height: element.clientHeight });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return room;
}
