import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLORS } from "../../../families/morajai/colors.ts";
import { PLACE_NAMES } from "../../../families/morajai/explain/place-words.ts";
import { CORNER_NAMES, encodeGoals, encodeState, makePuzzle } from "../../../families/morajai/rules.ts";
import type { Color, MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import { Switch } from "../../parts/controls.tsx";
import type { Editor, EditorProps } from "../editor.ts";
import { Box, Face, FIRST_BUTTON, swatch } from "./box.tsx";

const SPOTS = FIRST_BUTTON + CORNER_NAMES.length;

/** Each tap on a colour fills the ringed spot and moves the ring on, so that a box takes ten taps. */
function Canvas({ puzzle: { tiles, goals }, onChange }: EditorProps<MoraJaiPuzzle>): JSX.Element {
  const [spot, setSpot] = useState(tiles.findLastIndex((color) => color !== "gray") + 1);
  const [wantsMixed, setMixed] = useState(false);
  const isMixed = wantsMixed || new Set(goals).size > 1;
  const emit = (colors: readonly Color[]): void =>
    onChange(makePuzzle(encodeGoals(colors.slice(FIRST_BUTTON)), encodeState(colors.slice(0, FIRST_BUTTON))));
  const fill = (color: Color): void => {
    const fillsAll = spot >= FIRST_BUTTON && !isMixed;
    emit([...tiles, ...goals].map((old, k) => (k === spot || (fillsAll && k >= FIRST_BUTTON) ? color : old)));
    if (!fillsAll) setSpot(Math.min(spot + 1, SPOTS - 1));
  };
  // Picking out one goal of four that are set means that it differs from the others.
  const choose = (chosen: number): void => {
    if (chosen > FIRST_BUTTON && goals[0] !== "gray") setMixed(true);
    setSpot(chosen);
  };
  const mix = (on: boolean): void => {
    setMixed(on);
    if (!on) emit([...tiles, ...goals.map(() => goals[0])]);
  };
  const what =
    spot < FIRST_BUTTON
      ? `the ${PLACE_NAMES[spot]} tile`
      : isMixed
        ? `${CORNER_NAMES[spot - FIRST_BUTTON]} goal`
        : "the goals";
  return (
    <>
      <Box tiles={tiles} goals={goals} ringed={spot} onPress={choose} isStill />
      <div class="row prompt">
        <span aria-live="polite">
          Colour of <b>{what}</b>?
        </span>
        <Switch on={isMixed} onChange={mix}>
          Goals differ
        </Switch>
      </div>
      <fieldset class="palette" aria-label="Colours">
        {COLORS.map((color) => (
          <button key={color} type="button" style={swatch(color)} aria-label={color} onClick={() => fill(color)}>
            <Face color={color} />
          </button>
        ))}
      </fieldset>
    </>
  );
}

export const morajaiEditor: Editor<MoraJaiPuzzle> = { Canvas, blank: makePuzzle(0, 0) };
