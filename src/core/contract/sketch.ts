/** What to draw on the board while one text of a hint is shown. Cells are numbered row by row from 0. */
export interface Sketch<Move> {
  /** The cells that the text is about. */
  readonly cells: readonly number[];
  /** Moves that are drawn and not made, in their order. In a supposition, the first is the one supposed. */
  readonly ghosts?: readonly Move[];
  /** The cells where a supposition comes to its dead end. It is empty if the dead end is that `pieces` fit nowhere. */
  readonly deadEnd?: readonly number[];
  /** The pieces that the text is about, for a family that has pieces. */
  readonly pieces?: readonly number[];
  /** The cells whose contents the reasoning does not rest on. */
  readonly faded?: readonly number[];
}

/** One text of a hint, with what to draw while it is shown. */
export interface HintPage<Move> extends Sketch<Move> {
  readonly text: string;
}

/** A hint's pages as the two lists that `Hint` holds. */
export function splitPages<Move>(pages: readonly HintPage<Move>[]): { texts: string[]; sketches: Sketch<Move>[] } {
  return { texts: pages.map(({ text }) => text), sketches: pages.map(({ text, ...sketch }) => sketch) };
}
