import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeComparison, describeSize } from "../../census/atlas/findings.ts";
import type { BoxTable } from "../../census/table.ts";
import { capitalise } from "../../core/words.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { CORNER_NAMES } from "../../families/morajai/rules.ts";
import { depthChart, gapChart } from "../../print/charts.ts";
import type { Site } from "../../site/description.ts";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { makeAddress } from "../state/site.ts";
import { ChartFigure } from "./chart.tsx";
import { type Comparison, showComparison, writeComparison } from "./comparison.ts";
import { DeepestStates } from "./deepest.tsx";

const ID = /^\d{4}$/;

/** A box's id, which counts as soon as it is whole. With `onClear`, the field may be left empty. */
function IdField(props: { label: string; box?: string; onChange(box: string): void; onClear?(): void }): JSX.Element {
  const { label, box = "", onChange, onClear } = props;
  // What is half typed lapses when the box is changed in another way.
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const text = typed?.over === box ? typed.text : box;
  const type = (value: string): void => {
    const id = value.trim();
    const isWhole = ID.test(id) || (id === "" && onClear !== undefined);
    setTyped(isWhole ? undefined : { text: value, over: box });
    if (ID.test(id)) onChange(id);
    else if (isWhole) onClear?.();
  };
  return (
    <label class="field box-id">
      <span>{label}</span>
      <input
        value={text}
        inputMode="numeric"
        autocomplete="off"
        placeholder={onClear && "none"}
        aria-invalid={text !== box}
        aria-describedby="box-id-help"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}

function BoxPicker(props: { legend: string; box: string; onChange(box: string): void }): JSX.Element {
  const { legend, box, onChange } = props;
  return (
    <fieldset class="goals">
      <legend>
        {legend} {box}
      </legend>
      {[0, 1, 3, 2].map((k) => (
        <Select
          key={k}
          label={capitalise(CORNER_NAMES[k])}
          value={box[k]}
          choices={COLORS.map((color, digit) => [digit, `${digit} ${color}`])}
          onChange={(digit) => onChange([...box].with(k, digit).join(""))}
        />
      ))}
    </fieldset>
  );
}

interface Props {
  readonly site: Site;
  readonly tables: readonly BoxTable[];
  readonly comparison: Comparison;
}

/** The charts and the deepest states of one box, or of two that are compared. */
export function Explorer({ site, tables, comparison }: Props): JSX.Element {
  const { box, other, zoom = [0, Infinity] } = comparison;
  const setBox = (next: string): void => showComparison({ ...comparison, box: next });
  const setOther = (next?: string): void => showComparison({ ...comparison, other: next });
  const shown = [box, ...(other ? [other] : [])].map((id) => tables[Number(id)]);
  const [table, second] = shown;
  const deepest = Math.max(...shown.map(({ maxDepth }) => maxDepth));
  const [from, to] = [Math.max(0, Math.min(zoom[0], deepest - 1)), Math.min(zoom[1], deepest)];
  const setZoom = (first: number, last: number): void =>
    showComparison({ ...comparison, zoom: first === 0 && last === deepest ? undefined : [first, last] }, true);
  const setFrom = (typed: string): void => setZoom(Math.min(Number(typed), to - 1), to);
  const setTo = (typed: string): void => setZoom(from, Math.max(Number(typed), from + 1));
  const slider = { type: "range", min: 0, max: deepest } as const;
  const lines = second ? describeComparison(table, second) : [describeSize(table)];
  return (
    <div class="explorer">
      <div class="across">
        <div class="row ends">
          <IdField label="Box id" box={box} onChange={setBox} />
          <IdField label="Other id" box={other} onChange={setOther} onClear={() => setOther()} />
          <Button disabled={!other} onClick={() => other && showComparison({ ...comparison, box: other, other: box })}>
            Swap
          </Button>
          <CopyButton text={makeAddress(site, writeComparison(comparison))}>Copy link</CopyButton>
        </div>
        <p id="box-id-help" class="faint small">
          An id has a digit for each of the four goals.
        </p>
      </div>
      <div>
        <ChartFigure chart={depthChart(shown, [from, to])} />
        <div class="goals">
          <Field {...slider} label={`Zoom from depth ${from}`} value={from} onChange={setFrom} />
          <Field {...slider} label={`To depth ${to}`} value={to} onChange={setTo} />
        </div>
        {second && <ChartFigure chart={gapChart(table, second, [from, to])} />}
      </div>
      <div>
        <div role="status">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <BoxPicker legend="Box" box={box} onChange={setBox} />
        <Switch on={other !== undefined} onChange={(on) => setOther(on ? "6666" : undefined)}>
          Overlay another box
        </Switch>
        {other && <BoxPicker legend="Other box" box={other} onChange={setOther} />}
      </div>
      {[...new Set(shown)].map((one) => (
        <DeepestStates key={one.box} table={one} />
      ))}
    </div>
  );
}
