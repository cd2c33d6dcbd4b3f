import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { COLORS } from "../../../families/morajai/colors.ts";
import { PLACE_NAMES } from "../../../families/morajai/explain/place-words.ts";
import { CORNER_NAMES, encodeGoals, encodeState, makePuzzle } from "../../../families/morajai/rules.ts";
import type { Color, MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import { moveFocus } from "../../parts/arrow-keys.ts";
import { Button } from "../../parts/buttons.tsx";
import { Box, Face, FIRST_BUTTON, swatch } from "./box.tsx";

const GOAL_SPOTS = CORNER_NAMES.map((_, k) => FIRST_BUTTON + k);

interface Props<Goal> {
  readonly tiles: readonly Color[];
  readonly goals: readonly Goal[];
  onChange(tiles: readonly Color[], goals: readonly (Goal | Color)[]): void;
}

/**
 * Each tap on a colour fills the ringed spot and moves the ring on. The first goal fills all four, so that most boxes
 * take ten taps, and after it each goal is set alone.
 */
export function BoxForm<Goal extends Color | null>({ tiles, goals, onChange }: Props<Goal>): JSX.Element {
  const [spot, setSpot] = useState(tiles.findLastIndex((color) => color !== "gray") + 1);
  const [fillsAll, setFillsAll] = useState(goals.every((goal) => !goal));
  const ringed = spot >= FIRST_BUTTON && fillsAll ? GOAL_SPOTS : [spot];
  const aim = (next: number, all: boolean): void => {
    setSpot(Math.min(next, Math.max(...GOAL_SPOTS)));
    setFillsAll(all);
  };
  // A change that came from elsewhere, such as Undo, takes the ring to the first spot that it changed.
  const [colors, known] = [[...tiles, ...goals], useRef<readonly (Color | null)[]>([...tiles, ...goals])];
  useLayoutEffect(() => {
    const changed = colors.findIndex((color, k) => color !== known.current[k]);
    known.current = colors;
    if (changed >= 0)
      aim(
        changed,
        goals.every((goal) => !goal),
      );
  }, [`${colors}`]);
  const fill = (color: Color): void => {
    const filled = tiles.map((old, k) => (k === spot ? color : old));
    const wanted = goals.map((old, k) => (ringed.includes(GOAL_SPOTS[k]) ? color : old));
    known.current = [...filled, ...wanted];
    onChange(filled, wanted);
    aim(spot + 1, fillsAll && spot < FIRST_BUTTON);
  };
  const onPress = (next: number): void => aim(next, next < FIRST_BUTTON ? fillsAll : goals.every((goal) => !goal));
  const what = spot < FIRST_BUTTON ? `${PLACE_NAMES[spot]} tile` : `${CORNER_NAMES[spot - FIRST_BUTTON]} goal`;
  return (
    <>
      <Box tiles={tiles} goals={goals} ringed={ringed} onPress={onPress} isStill />
      <div class="row prompt">
        <span aria-live="polite">
          Colour of <b>the {ringed.length > 1 ? "goals" : what}</b>?
        </span>
        <Button aria-pressed={ringed.length > 1} onClick={() => aim(FIRST_BUTTON, ringed.length === 1)}>
          All goals
        </Button>
      </div>
      <fieldset class="palette" aria-label="Colours" onKeyDown={moveFocus}>
        {COLORS.map((color) => (
          <button key={color} type="button" style={swatch(color)} aria-label={color} onClick={() => fill(color)}>
            <Face color={color} />
          </button>
        ))}
      </fieldset>
    </>
  );
}

export function makeBox(tiles: readonly Color[], goals: readonly Color[]): MoraJaiPuzzle {
  return makePuzzle(encodeGoals(goals), encodeState(tiles));
}
