import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { element } from "../../core/picture.ts";
import { drawFigure, FIGURE_NAMES } from "../../families/marupeke/shapes/figures.ts";
import { drawText } from "../../families/marupeke/shapes/font.ts";
import type { Rows } from "../../families/marupeke/types.ts";
import type { Editor } from "../families/editor.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Art } from "../parts/art.tsx";
import { Button } from "../parts/buttons.tsx";
import { identifySheet } from "./draft-edits.ts";

interface Props {
  readonly editor: Editor;
  /** The draft as it was before any stamp. Each stamp replaces the one before. */
  readonly original: Puzzle;
  readonly brush: string;
  readonly onStamp: (puzzle: Puzzle) => void;
  readonly onClose: () => void;
}

function listDots(rows: Rows): number[] {
  return [...rows.join("")].flatMap((symbol, cell) => (symbol === "*" ? cell : []));
}

const FIGURES = FIGURE_NAMES.map((figure) => {
  const { name = figure, rows } = drawFigure(figure, undefined, false);
  const side = rows.length;
  const d = listDots(rows).map((cell) => `M${cell % side} ${Math.floor(cell / side)}h1v1h-1z`);
  return { figure, name, box: [0, 0, side, side], markup: element("path", { d: d.join(""), fill: "currentColor" }) };
});

/** The drawing on this board, or else on the least one that is larger and has room for it. */
function drawToFit(draw: (size: Size) => Rows, { width, height }: Size, maxSide: number): Rows | undefined {
  const sides = Array.from({ length: maxSide }, (_, k) => k + 1);
  const fits = (size: Size): boolean => !(attempt(() => draw(size)) instanceof InputError);
  const wider = [width, ...sides].find((side) => side >= width && fits({ width: side, height: maxSide }));
  const higher = wider && [height, ...sides].find((side) => side >= height && fits({ width: wider, height: side }));
  return wider && higher ? draw({ width: wider, height: higher }) : undefined;
}

/** A field for a text and a row of figures. The board shows each at once, and grows if it must. */
export function Stamps({ editor, original, brush, onStamp, onClose }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  // On a touch screen the keyboard would cover the figures.
  useLayoutEffect(() => void (matchMedia("(hover: hover)").matches && field.current?.focus()), []);
  const stamp = (draw: (size: Size) => Rows): void => {
    const rows = drawToFit(draw, editor.measure(original), editor.sizes?.maxSide ?? 0);
    const board = rows && editor.sizes?.resize(original, { width: rows[0].length, height: rows.length });
    if (rows && board) onStamp(editor.stamp?.(board, listDots(rows), brush) ?? board);
    setProblem(rows ? undefined : "That is too long for the largest board.");
  };
  /** A new board takes the shape that gives the text an even margin, if that makes it no larger. */
  const drawSuited = (typed: string, size: Size): Rows => {
    const rows = identifySheet({ puzzle: original }) === identifySheet({ puzzle: editor.blank }) && drawText(typed);
    const { width, height } = editor.measure(original);
    return rows && rows.join("").length <= width * height ? rows : drawText(typed, size);
  };
  const spell = (typed: string): void => {
    setText(typed);
    setProblem(/[^a-z\d ]/i.test(typed) ? "Only digits and the letters A to Z can be stamped." : undefined);
    if (!typed.trim()) onStamp(original);
    else if (!/[^a-z\d ]/i.test(typed)) stamp((size) => drawSuited(typed, size));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onClose();
  };
  return (
    <form class="stamps" aria-label="Stamps" onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <input
        ref={field}
        aria-label="Text to stamp"
        placeholder="Type a number or a word, or pick a figure"
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="done"
        value={text}
        onInput={(event) => spell(event.currentTarget.value)}
      />
      <Button onClick={onClose}>Done</Button>
      {problem ? (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      ) : (
        <fieldset class="stamp-figures" aria-label="Figures" onKeyDown={moveFocus}>
          {FIGURES.map(({ figure, name, box, markup }, k) => (
            <button
              key={figure}
              type="button"
              class="tool"
              aria-label={name}
              title={name}
              tabIndex={k === 0 ? 0 : -1}
              onClick={() => [setText(""), stamp((size) => drawFigure(figure, size, false).rows)]}
            >
              <Art markup={markup} box={box} />
            </button>
          ))}
        </fieldset>
      )}
    </form>
  );
}
