/** "1 press", "2,048 presses". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A whole number with commas. `Intl` would add tens of milliseconds to a command's start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "red, white and blue". */
export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A share as "18%". */
export function percent(share: number, places = 0): string {
  return `${(share * 100).toFixed(places)}%`;
}

/** A cell's name keeps its small r, even at the start of a sentence. */
export function capitalise(text: string): string {
  return /^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** A user's text on one line, with nothing that a terminal would obey or that XML forbids. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, " ");
}

export function shorten(text: string, most: number): string {
  const letters = [...printable(text.slice(0, 2 * most + 2))];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

/** Such as "Dawn, by Ann". A missing name or author is left out. */
export function writeCredit({ name, author }: { readonly name?: string; readonly author?: string }): string {
  return [name, author && `by ${author}`].filter(Boolean).join(", ");
}

/** A user's value as a message shows it. */
export function quoted(value: unknown): string {
  return typeof value === "string" ? `"${shorten(value, 48)}"` : shorten(JSON.stringify(value) ?? "nothing", 48);
}

/** An option's name as a message shows it, marked so that each front end can spell it: ‹maxFilled›. */
export function mention(option: string): string {
  return `‹${option}›`;
}

/** "r2c3" for the cell in row 2, column 3. Cells are numbered row by row from 0, on a board of this width. */
export function nameCell(width: number, cell: number): string {
  return `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`;
}

/** 0 is "a", 25 is "z" and 26 is "aa". */
export function spellIndex(index: number): string {
  return (index >= 26 ? spellIndex(Math.floor(index / 26) - 1) : "") + String.fromCharCode(97 + (index % 26));
}

/** "A" for the first piece. Pieces have letters so that they are not taken for colours, which have numbers. */
export function namePiece(piece: number): string {
  return spellIndex(piece).toUpperCase();
}
