import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatMeasure, remarkOnRanking } from "../../census/atlas/findings.ts";
import { MEASURE_NAMES, MEASURES, readSelection, type Selected, selectBoxes } from "../../census/atlas/ranking.ts";
import { type BoxTable, nameGoals } from "../../census/table.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { capitalise } from "../../core/words.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Select, Switch } from "../parts/controls.tsx";
import { type Bind, makeQuery } from "../parts/fields.ts";
import { Problem } from "../parts/messages.tsx";
import type { Comparison } from "./comparison.ts";

const TOPS = ["10", "25", "100"];
const MEASURE_CHOICES = MEASURE_NAMES.map((by) => [by, MEASURES[by].title] as const);
const ORDER_CHOICES = [
  ["", "Highest first"],
  ["1", "Lowest first"],
] as const;
const GOAL_CHOICES = Object.entries({ "": "Any", same: "All the same" });

interface Props {
  readonly tables: readonly BoxTable[];
  readonly comparison: Comparison;
  /** Gets the command's options as a query string, such as `by=leaves&with=18`. */
  onChange(query: string): void;
  /** Sends a box to one side of the comparison. */
  onShow(side: Pick<Comparison, "box"> | Pick<Comparison, "other">): void;
}

/** `value` is a run of the chosen colours' digits. */
function ColorToggles({ legend, value, onChange }: { legend: string } & ReturnType<Bind<string>>): JSX.Element {
  return (
    <fieldset class="choices" onKeyDown={moveFocus}>
      <legend>{legend}</legend>
      {COLORS.map((color, digit) => {
        const isOn = value.includes(`${digit}`);
        const toggled = isOn ? value.replaceAll(`${digit}`, "") : value + digit;
        return (
          <button key={color} type="button" aria-pressed={isOn} onClick={() => onChange(toggled)}>
            {capitalise(color)}
          </button>
        );
      })}
    </fieldset>
  );
}

function RankingTable({
  tables,
  ranking,
  comparison,
  onShow,
}: Selected & Pick<Props, "comparison" | "onShow">): JSX.Element {
  if (!ranking || tables.length === 0) return <p role="status">No box has such goals.</p>;
  // A narrow screen shows only the measure that ranks.
  const classFor = (by: string): string | undefined => (by === ranking.by ? undefined : "aside");
  return (
    <>
      <p role="status">{remarkOnRanking(tables, ranking).join(" ")}</p>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Box</th>
            {MEASURE_NAMES.map((by) => (
              <th key={by} scope="col" class={classFor(by)}>
                {MEASURES[by].title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tables.map((table) => (
            <tr key={table.box} aria-current={[comparison.box, comparison.other].includes(table.box) || undefined}>
              <td>{table.rank}</td>
              <td>
                <div class="ranked-box">
                  <button
                    type="button"
                    aria-label={`Explore box ${table.box}`}
                    onClick={() => onShow({ box: table.box })}
                  >
                    {table.box}
                  </button>
                  <button
                    type="button"
                    aria-label={`Overlay box ${table.box}`}
                    onClick={() => onShow({ other: table.box })}
                  >
                    Overlay
                  </button>
                  <span>
                    {nameGoals(table.box)}
                    {table.images?.[0] && <small class="faint">Images: {table.images.join(", ")}</small>}
                  </span>
                </div>
              </td>
              {MEASURE_NAMES.map((by) => (
                <td key={by} class={classFor(by)}>
                  {formatMeasure(table, by)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Ranks and filters the boxes, as `atlas --top` does. */
export function Ranking({ tables, comparison, onChange, onShow }: Props): JSX.Element {
  const { query } = comparison;
  const asked = new URLSearchParams(query);
  const read = (name: string): string => asked.get(name) ?? "";
  const change = (changes: Readonly<Record<string, string>>): void =>
    onChange(makeQuery({ ...Object.fromEntries(asked), ...changes }));
  const bind: Bind<string> = (name) => ({ value: read(name), onChange: (value) => change({ [name]: value }) });
  const settings = {
    top: TOPS.includes(read("top")) ? read("top") : TOPS[0],
    by: read("by") || "depth",
    lowest: asked.has("lowest"),
    goals: read("goals") || undefined,
    with: read("with"),
    without: read("without"),
    upToSymmetry: asked.has("upToSymmetry"),
  };
  const selected = useMemo(() => attempt(() => selectBoxes(tables, readSelection(settings))), [tables, query]);
  // A colour that is put in one list leaves the other.
  const omit = (digits: string, others: string): string => [...digits].filter((one) => !others.includes(one)).join("");
  return (
    <section class="ranking" aria-label="Ranking">
      <div class="row ends">
        <Select label="Rank by" choices={MEASURE_CHOICES} {...bind("by")} value={settings.by} />
        <Select label="Order" choices={ORDER_CHOICES} {...bind("lowest")} value={settings.lowest ? "1" : ""} />
        <Select label="Goals" choices={GOAL_CHOICES} {...bind("goals")} />
        <Select label="Rows" choices={TOPS.map((top) => [top, top])} {...bind("top")} value={settings.top} />
      </div>
      <ColorToggles
        legend="With these goal colours"
        value={settings.with}
        onChange={(digits) => change({ with: digits, without: omit(settings.without, digits) })}
      />
      <ColorToggles
        legend="Without these goal colours"
        value={settings.without}
        onChange={(digits) => change({ without: digits, with: omit(settings.with, digits) })}
      />
      <Switch on={settings.upToSymmetry} onChange={(on) => change({ upToSymmetry: on ? "1" : "" })}>
        Up to symmetry
      </Switch>
      {selected instanceof InputError ? (
        <Problem text={selected.message} staysPut />
      ) : (
        <RankingTable {...selected} comparison={comparison} onShow={onShow} />
      )}
    </section>
  );
}
