// The published types of `puzzlewright/element`. Importing that module defines the element, and gives no values.

/** The `detail` of a `solved` event. */
export interface SolvedDetail {
  /** The family's name, such as "marupeke". */
  readonly family: string;
  /** The time on the board's clock. */
  readonly seconds: number;
  readonly hints: number;
  /** For Mora Jai, such as "7 presses". */
  readonly score?: string;
}

/** `<puzzle-board puzzle="…">`. */
export interface PuzzleBoardElement extends HTMLElement {
  /** One puzzle in any notation, or a known puzzle's name. It reflects the attribute, and a new text starts a new game. */
  puzzle: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "puzzle-board": PuzzleBoardElement;
  }

  // The event bubbles, so any ancestor can listen for it.
  interface GlobalEventHandlersEventMap {
    solved: CustomEvent<SolvedDetail>;
  }
}
