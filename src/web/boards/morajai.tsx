import type { JSX } from "preact";
import { counted } from "../../core/words.ts";
import type { MoraJaiMove, MoraJaiState } from "../../morajai/play.ts";
import { replay } from "../../morajai/rules.ts";
import type { MoraJaiPuzzle, Presses } from "../../morajai/types.ts";
import { Box, FIRST_BUTTON } from "./box.tsx";
import type { BoardProps, FamilyView } from "./view.ts";

export function spotOf(move: MoraJaiMove): number {
  return "tile" in move ? move.tile - 1 : FIRST_BUTTON + move.button - 1;
}

function Board({ puzzle, state, onMove, advised }: BoardProps<MoraJaiPuzzle, MoraJaiState, MoraJaiMove>): JSX.Element {
  const onPress = (spot: number): void =>
    onMove?.(spot < FIRST_BUTTON ? { tile: spot + 1 } : { button: spot - FIRST_BUTTON + 1 });
  const onKey = (key: string): boolean => {
    const isTile = /^[1-9]$/.test(key);
    if (isTile) onPress(Number(key) - 1);
    return isTile;
  };
  return (
    <Box
      tiles={state.tiles}
      goals={puzzle.goals}
      lit={state.lit}
      ringed={advised && spotOf(advised)}
      onPress={onMove && onPress}
      onKey={onKey}
    />
  );
}

export const morajaiView: FamilyView<MoraJaiPuzzle, MoraJaiState, MoraJaiMove, Presses> = {
  Board,
  motto: "Press tiles until each corner matches its button.",
  controls: () =>
    "Tap a tile to press it. When a corner matches, press the round button beside it. Light all four to win. A button beside the wrong colour resets the box.",
  keys: "Move with the arrows and Tab, and press with Enter, or type a tile's number: 1 to 9, row by row.",
  lessons: [
    {
      topic: "basics",
      title: "The basics",
      puzzle: "Y../..Y/Y.Y:Y",
      text: "Yellow swaps with the tile above it. Three corners are yellow already: raise the yellow tile on the right into the fourth. Then press the four round buttons.",
    },
  ],
  stateAfter: ({ tiles }, solution, steps) => ({ tiles: replay(tiles, solution)[steps.length], lit: [] }),
  score(moves, { depth }) {
    const presses = counted(moves.filter((move) => "tile" in move).length, "press", "presses");
    return depth === undefined ? presses : `${presses}, par ${depth}`;
  },
};
