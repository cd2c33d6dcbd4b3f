import { printable } from "./words.ts";

/** One line, with single spaces and nothing that a terminal would obey. */
export function tidyName(typed: string): string {
  return printable(typed).replace(/\s+/g, " ").trim();
}

/**
 * The same text for names that differ only in case, width or invisible characters, as under Unicode's NFKC_Casefold.
 * The way through the capitals makes "ẞ", "ß" and "ss" one. The dotless "ı" is a letter of its own, and would become "i".
 */
export function foldName(name: string): string {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const folded = visible
    .normalize("NFD")
    .replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase());
  return tidyName(folded.normalize("NFKC"));
}
