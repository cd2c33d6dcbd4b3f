import type { JSX } from "preact";
import { counted } from "../../../core/words.ts";
import { replay } from "../../../families/morajai/rules.ts";
import type { MoraJaiMove, MoraJaiPuzzle, MoraJaiState, Presses } from "../../../families/morajai/types.ts";
import { type BoardProps, type FamilyView, findTrialDepth } from "../view.ts";
import { Box, FIRST_BUTTON } from "./box.tsx";
import { ColorKey } from "./box-key.tsx";
import { MORAJAI_LESSONS } from "./lessons.ts";

/** An explanation names tiles by number, so the states that go with it show the numbers. */
type ShownState = MoraJaiState & { readonly isNumbered?: boolean };

export function locateMove(move: MoraJaiMove): number {
  return "tile" in move ? move.tile - 1 : FIRST_BUTTON + move.button - 1;
}

function Board(props: BoardProps<MoraJaiPuzzle, ShownState, MoraJaiMove>): JSX.Element {
  const { puzzle, state, onMove, advised, marked, sketch } = props;
  const ghost = sketch?.ghosts?.find((move) => "tile" in move);
  const onPress = (spot: number): void =>
    onMove?.(spot < FIRST_BUTTON ? { tile: spot + 1 } : { button: spot - FIRST_BUTTON + 1 });
  const trials = state.tiles.map((color, place) => findTrialDepth(props.trials, ({ tiles }) => tiles[place] === color));
  return (
    <Box
      tiles={state.tiles}
      goals={puzzle.goals}
      lit={state.lit}
      ringed={advised && [locateMove(advised)]}
      foreseen={ghost && locateMove(ghost)}
      marked={marked}
      sketch={sketch}
      isNumbered={state.isNumbered}
      onPress={onMove && onPress}
      trials={trials}
    />
  );
}

export const morajaiView: FamilyView<MoraJaiPuzzle, ShownState, MoraJaiMove, Presses> = {
  Board,
  Legend: ColorKey,
  motto: "Press tiles until each corner matches its button.",
  controls: (_, hasHints) =>
    `Tap a tile to press it. When a corner matches, press the round button beside it. Light all four to win. A button beside the wrong colour resets the box.${hasHints ? " In a hint, a small square shows the colour that comes next." : ""}`,
  keys: "Move with the arrows and Tab, and press with Enter, or type a tile's number: 1 to 9, row by row.",
  readKey: (key) => (/^[1-9]$/.test(key) ? { tile: Number(key) } : undefined),
  lessons: MORAJAI_LESSONS,
  readAnswer: (_, moves) => moves.flatMap((move) => ("tile" in move ? move.tile : [])),
  stateAfter: ({ tiles }, solution, steps) => ({
    tiles: replay(tiles, solution)[steps.length],
    lit: [],
    isNumbered: true,
  }),
  score(moves, { depth }) {
    const presses = counted(moves.filter((move) => "tile" in move).length, "press", "presses");
    return depth === undefined ? presses : `${presses}, par ${depth}`;
  },
};
