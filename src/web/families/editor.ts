import type { ComponentType } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";

export interface EditorProps<P extends Puzzle = Puzzle> {
  /** It carries a `solution` where one is known. */
  readonly puzzle: P;
  readonly onChange: (puzzle: P) => void;
  /** The cells that a verdict points at. */
  readonly marked?: readonly number[];
}

export interface Editor<P extends Puzzle = Puzzle> {
  readonly Canvas: ComponentType<EditorProps<P>>;
  readonly blank: P;
}
