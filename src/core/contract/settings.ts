// What a caller may tell a notation or a view, besides the family's own options.

/** The settings of a notation or a view that has no options of its own. */
export type NoSettings = Record<never, never>;

/** Where a text comes from. */
export type SourceSettings = {
  /** Reads the text in this format. */
  readonly from?: string | undefined;
  /** The end of the file's name, without its dot, for formats that the text alone does not tell apart. */
  readonly extension?: string | undefined;
  /** Allows the marks of a draft, which are otherwise refused. */
  readonly asDraft?: boolean | undefined;
};

/** How `view.text` shows a puzzle. */
export type TextSettings = {
  /** Cells to set apart, numbered row by row from 0. */
  readonly marked?: readonly number[] | undefined;
  /** Shows a solution together with its puzzle. */
  readonly withPuzzle?: boolean | undefined;
};

/** How `view.picture` draws a puzzle. */
export type PictureSettings = {
  /** Draws a solution to be read at its puzzle's size. */
  readonly compact?: boolean | undefined;
  /** Asks for a flatter layout. */
  readonly wide?: boolean | undefined;
};
