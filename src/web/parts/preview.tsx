import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { PLAYABLE } from "../families/playable.ts";
import { VIEWS } from "../families/views.ts";

/** A puzzle's board as it starts. */
export function Preview({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { Board } = VIEWS[puzzle.family];
  return (
    <div class="preview">
      <Board puzzle={puzzle} state={PLAYABLE[puzzle.family].play.start(puzzle)} />
    </div>
  );
}

export function Rules({ family, isOpen }: { family: string; isOpen?: boolean }): JSX.Element {
  return (
    <details open={isOpen}>
      <summary>The rules</summary>
      <ul class="rules">
        {PLAYABLE[family].rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}
