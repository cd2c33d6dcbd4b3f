import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { InputError } from "../../core/errors.ts";
import { parsePuzzle } from "../../index.ts";
import { families, familyNamed } from "../../registry.ts";
import { Problem } from "../parts/messages.tsx";
import { Table } from "../play/table.tsx";
import { useKeptFocus } from "./focus.ts";
import type { SolvedDetail } from "./types.ts";

interface Props {
  readonly text: string;
  readonly onSolved: (detail: SolvedDetail) => void;
}

/** The puzzle, or the reason why it cannot be played. */
function readPlayable(text: string): Puzzle | string {
  if (text.trim() === "") return "this board has no puzzle. Give it one in its puzzle attribute.";
  try {
    const puzzle = parsePuzzle(text);
    const { play } = familyNamed(puzzle.family);
    return play.isFinished(puzzle, play.start(puzzle)) ? "this puzzle is already solved at the start." : puzzle;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const limit =
      families.length > 1 ? "" : ` This script plays only ${families[0].title}; element.js plays every kind.`;
    return `this puzzle cannot be played: ${error.message}${limit}`;
  }
}

/** All that is inside a `<puzzle-board>`. */
export function EmbeddedTable({ text, onSolved }: Props): JSX.Element {
  const puzzle = useMemo(() => readPlayable(text), [text]);
  const frame = useKeptFocus();
  return (
    <div class="frame" lang="en" tabIndex={-1} ref={frame}>
      {typeof puzzle === "string" ? (
        <Problem text={puzzle} />
      ) : (
        <Table
          key={text}
          puzzle={puzzle}
          isPractice
          isEmbedded
          onWin={(result) => onSolved({ family: puzzle.family, ...result })}
        />
      )}
    </div>
  );
}
