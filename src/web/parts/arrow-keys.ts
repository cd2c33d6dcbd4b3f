export const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The item in the nearest row above or below that is nearest across. */
function findInNextRow(items: readonly HTMLElement[], from: HTMLElement, dy: number): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const beyond = items
    .map((item) => ({ item, box: item.getBoundingClientRect() }))
    .map(({ item, box }) => ({
      item,
      gap: Math.round(dy > 0 ? box.top - origin.bottom : origin.top - box.bottom),
      across: Math.abs(box.left + box.right - origin.left - origin.right),
    }))
    .filter(({ gap }) => gap >= -1);
  const nextRow = Math.min(...beyond.map(({ gap }) => gap)) + origin.height / 2;
  return beyond.filter(({ gap }) => gap < nextRow).sort((a, b) => a.across - b.across)[0]?.item;
}

/** A list's `onKeyDown`. The arrows, Home and End move the focus among its links and buttons, as they are laid out. */
export function moveFocus(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("a, button:enabled")];
  const at = items.indexOf(event.target as HTMLElement);
  if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  const [dx, dy] = ARROWS[event.key] ?? [0, 0];
  const ends: Record<string, HTMLElement | undefined> = { Home: items[0], End: items.at(-1) };
  const next = dx ? items[at + dx] : dy ? findInNextRow(items, items[at], dy) : ends[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
