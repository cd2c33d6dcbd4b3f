import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PLACE_NAMES } from "../../../families/morajai/explain/place-words.ts";
import { spellColors } from "../../../families/morajai/notation/letters.ts";
import { SWATCHES } from "../../../families/morajai/render/swatches.ts";
import { CORNER_NAMES, press } from "../../../families/morajai/rules.ts";
import type { Color } from "../../../families/morajai/types.ts";
import { CellGrid } from "../../parts/cell-grid.tsx";
import { type BoardProps, classifyCell, describeHighlights } from "../view.ts";
import { PressArrows } from "./box-arrows.tsx";

interface Props extends Pick<BoardProps, "marked" | "sketch"> {
  readonly tiles: readonly Color[];
  /** Null for a goal that has not been entered. */
  readonly goals: readonly (Color | null)[];
  readonly lit?: readonly boolean[];
  /** The spots to ring. 0 to 8 are the tiles, and 9 to 12 the outer buttons. */
  readonly ringed?: readonly number[];
  /** The tile, from 0 to 8, whose press is drawn and not made. */
  readonly foreseen?: number;
  readonly isNumbered?: boolean;
  readonly onPress?: (spot: number) => void;
  /** For each tile, the open trial in which it last changed. */
  readonly trials?: readonly number[];
  /** Changes are not animated. */
  readonly isStill?: boolean;
}

export const FIRST_BUTTON = 9;
const UNSET = "not entered";
const SLIDE = { duration: 220, easing: "ease-out" };

export function swatch(color: Color): Record<string, string> {
  return { color: SWATCHES[color][0], background: SWATCHES[color][1] };
}

function abbreviate(color: Color): string {
  return color === "gray" ? "•" : spellColors([color]);
}

/** A colour in a small square. The words beside it, or its tile's label, name it for a screen reader. */
export function Chip({ color }: { color: Color }): JSX.Element {
  return (
    <span class="color-chip" style={swatch(color)} aria-hidden="true">
      {abbreviate(color)}
    </span>
  );
}

export function Face({ color }: { color: Color | null }): JSX.Element {
  if (!color) return <b>?</b>;
  return (
    <>
      <b>{abbreviate(color)}</b>
      <small>{color}</small>
    </>
  );
}

/** If the colours only moved, each tile slides in from the nearest place that had its colour. Otherwise it flips. */
function animate(cells: readonly HTMLElement[], before: readonly Color[], after: readonly Color[]): void {
  const changed = [...after.keys()].filter((place) => before[place] !== after[place]);
  const isMove = `${before.toSorted()}` === `${after.toSorted()}`;
  const free = new Set(isMove ? changed : []);
  for (const place of changed) {
    const offset = (from: number): number[] => [
      cells[from].offsetLeft - cells[place].offsetLeft,
      cells[from].offsetTop - cells[place].offsetTop,
    ];
    const [from] = [...free]
      .filter((other) => before[other] === after[place])
      .sort((a, b) => Math.hypot(...offset(a)) - Math.hypot(...offset(b)));
    free.delete(from);
    const start = from === undefined ? "scaleX(0.1)" : `translate(${offset(from).join("px,")}px)`;
    cells[place].animate({ transform: [start, "none"] }, SLIDE);
  }
}

/** A Mora Jai box. Every colour is named as well as shown. */
export function Box({
  tiles,
  goals,
  lit = [],
  ringed = [],
  foreseen,
  isNumbered,
  onPress,
  trials,
  isStill,
  ...highlights
}: Props): JSX.Element {
  const [frame, shown] = [useRef<HTMLDivElement>(null), useRef(tiles)];
  useLayoutEffect(() => {
    if (frame.current && !isStill && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      animate([...frame.current.querySelectorAll<HTMLElement>(".cell")], shown.current, tiles);
    shown.current = tiles;
  }, [tiles]);
  const ring = (spot: number): string => (ringed.includes(spot) ? "ringed" : "");
  const after = foreseen === undefined ? tiles : press(tiles, foreseen + 1);
  const cells = tiles.map((color, place) => {
    const changes = after[place] !== color;
    const remark = `${ringed.includes(place) ? ", chosen" : describeHighlights(place, highlights)}${changes ? `, will be ${after[place]}` : ""}`;
    return {
      label: `Tile ${place + 1}, ${PLACE_NAMES[place]}: ${color}${remark}`,
      class: ring(place) || classifyCell(place, highlights),
      style: swatch(color),
      trial: trials?.[place],
      content: (
        <>
          <Face color={color} />
          {isNumbered && <span class="tile-number">{place + 1}</span>}
          {changes && <Chip color={after[place]} />}
        </>
      ),
    };
  });
  const Goal = onPress ? "button" : "span";
  const operate = (k: number): object => ({
    type: "button",
    "aria-label": `The ${CORNER_NAMES[k]} button: ${goals[k] ?? UNSET}${lit[k] ? ", lit" : ""}`,
    onClick: () => onPress?.(FIRST_BUTTON + k),
  });
  return (
    <div class="box-room">
      <div class="box" ref={frame}>
        <CellGrid
          label={`A Mora Jai box: ${tiles.join(", ")}. Goals, clockwise: ${goals.map((goal) => goal ?? UNSET).join(", ")}`}
          class="tiles"
          width={3}
          cells={cells}
          onPress={onPress}
        />
        {foreseen !== undefined && <PressArrows tiles={tiles} place={foreseen} />}
        {goals.map((color, k) => (
          <Goal
            key={k}
            {...(onPress ? operate(k) : { "aria-hidden": true })}
            class={`goal ${lit[k] ? "lit" : ""} ${ring(FIRST_BUTTON + k)}`}
            style={color ? swatch(color) : undefined}
            data-corner={k}
          >
            <Face color={color} />
          </Goal>
        ))}
      </div>
    </div>
  );
}
