import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLORS } from "../../../families/morajai/colors.ts";
import { PLACE_NAMES } from "../../../families/morajai/explain/place-words.ts";
import { CORNER_NAMES, encodeGoals, encodeState, makePuzzle } from "../../../families/morajai/rules.ts";
import type { Color, MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import { moveFocus } from "../../parts/arrow-keys.ts";
import { Switch } from "../../parts/controls.tsx";
import type { Editor, EditorProps } from "../editor.ts";
import { Box, Face, FIRST_BUTTON, swatch } from "./box.tsx";

const GOAL_SPOTS = CORNER_NAMES.map((_, k) => FIRST_BUTTON + k);

interface Props<Goal> {
  readonly tiles: readonly Color[];
  readonly goals: readonly Goal[];
  onChange(tiles: readonly Color[], goals: readonly (Goal | Color)[]): void;
}

/**
 * Each tap on a colour fills the ringed spot and moves the ring on, so that a box takes ten taps. The four goals are one
 * spot, unless they differ.
 */
export function BoxForm<Goal extends Color | null>({ tiles, goals, onChange }: Props<Goal>): JSX.Element {
  const [spot, setSpot] = useState(tiles.findLastIndex((color) => color !== "gray") + 1);
  const [wantsMixed, setMixed] = useState(false);
  const isMixed = wantsMixed || new Set(goals).size > 1;
  const fillsAllGoals = spot >= FIRST_BUTTON && !isMixed;
  const ringed = fillsAllGoals ? GOAL_SPOTS : [spot];
  const fill = (color: Color): void => {
    onChange(
      tiles.map((old, k) => (k === spot ? color : old)),
      goals.map((old, k) => (ringed.includes(GOAL_SPOTS[k]) ? color : old)),
    );
    if (!fillsAllGoals) setSpot(Math.min(spot + 1, Math.max(...GOAL_SPOTS)));
  };
  const mix = (on: boolean): void => {
    setMixed(on);
    if (!on) onChange(tiles, Array(goals.length).fill(goals.find(Boolean) ?? goals[0]));
  };
  const what =
    spot < FIRST_BUTTON
      ? `the ${PLACE_NAMES[spot]} tile`
      : isMixed
        ? `the ${CORNER_NAMES[spot - FIRST_BUTTON]} goal`
        : "the goals";
  return (
    <>
      <Box tiles={tiles} goals={goals} ringed={ringed} onPress={setSpot} isStill />
      <div class="row prompt">
        <span aria-live="polite">
          Colour of <b>{what}</b>?
        </span>
        <Switch on={isMixed} onChange={mix}>
          Goals differ
        </Switch>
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

function Canvas({ puzzle, onChange }: EditorProps<MoraJaiPuzzle>): JSX.Element {
  return (
    <BoxForm tiles={puzzle.tiles} goals={puzzle.goals} onChange={(tiles, goals) => onChange(makeBox(tiles, goals))} />
  );
}

export const morajaiEditor: Editor<MoraJaiPuzzle> = { Canvas, blank: makePuzzle(0, 0) };
