import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sumPoints } from "../../catalog/sets/points.ts";
import type { Entry, Round } from "../../catalog/shapes.ts";
import { counted } from "../../core/words.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge, Field, Select } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { useFields } from "../parts/fields.ts";
import { sentence, Waiting } from "../parts/messages.tsx";
import { playLink } from "../state/link.ts";
import { describeChoice, nameEntry } from "./entry-text.ts";
import { Form, omitEmpty, Refusal } from "./parts.tsx";
import { useChanges, useDesk, useReview } from "./reviewer.ts";
import { useTasks } from "./tasks.tsx";
import { spellForDesk } from "./wording.ts";

/** Sends changes as `editRound` takes them. */
type Edit = (changes: object) => void;

const PAPERS = ["instructions", "booklet", "key"];
const SIZES = [
  ["a4", "A4"],
  ["letter", "Letter"],
] as const;

/** A number that is saved when the editor leaves its field, or presses Enter. */
function NumberField({
  label,
  value,
  onSave,
}: {
  label: string;
  value: number;
  onSave(typed: string): void;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const save = (): void => {
    if (typed !== undefined && typed !== `${value}`) onSave(typed);
  };
  return (
    <div onFocusOut={save}>
      <Form onSubmit={save}>
        <Field label={label} type="number" min={1} value={typed ?? value} onChange={setTyped} />
      </Form>
    </div>
  );
}

function Puzzles({ round, edit }: { round: Round; edit: Edit }): JSX.Element {
  const [{ by }, tasks] = [useDesk(), useTasks(["swap"], round.name)];
  const ids = round.entries.map(({ id }) => id);
  const move = (k: number, step: number): void => edit({ order: ids.toSpliced(k, 1).toSpliced(k + step, 0, ids[k]) });
  const renderTools = ({ id, points }: Round["entries"][number], k: number): JSX.Element => (
    <fieldset class="round-tools" aria-label={`Puzzle ${k + 1}`}>
      <NumberField key={points} label="Points" value={points} onSave={(typed) => edit({ points: { [id]: typed } })} />
      <Button aria-label="Earlier" disabled={k === 0} onClick={() => move(k, -1)}>
        ↑
      </Button>
      <Button aria-label="Later" disabled={k === ids.length - 1} onClick={() => move(k, 1)}>
        ↓
      </Button>
      <Button disabled={tasks.isRunning} onClick={() => tasks.start("swap", { by, round: round.name, puzzle: id })}>
        Swap
      </Button>
      <Button question="Take this puzzle out? It goes back to the stock." onClick={() => edit({ remove: [id] })}>
        Take out
      </Button>
    </fieldset>
  );
  return (
    <>
      <ol class="plain round-puzzles">
        {round.entries.map((entry, k) => (
          <li key={entry.id} data-family={entry.family}>
            {entry.damaged ? <span /> : <PuzzleFigure puzzle={entry.puzzle} />}
            <p>
              <a href={playLink(entry.puzzle)} target="_blank" rel="noreferrer">
                {k + 1}. {nameEntry(entry)}
              </a>{" "}
              <DifficultyBadge {...entry} />
              <small class="faint">
                {entry.mode} · {entry.id}
              </small>
            </p>
            {round.contest?.isFixed ? <b>{counted(entry.points, "point")}</b> : renderTools(entry, k)}
          </li>
        ))}
      </ol>
      {tasks.view}
    </>
  );
}

/** Puts a puzzle that the editor chooses at the end of a round, or in another's place. */
function StockPicker({ round, edit }: { round: Round; edit: Edit }): JSX.Element {
  const { value } = useReview<{ entries: Entry[] }>(
    "puzzles?status=accepted&limit=200",
    JSON.stringify(round.entries.map(({ id }) => id)),
  );
  const [{ picked, place }, bind] = useFields({ picked: "", place: "" });
  const stock = [...round.extras, ...(value?.entries ?? [])];
  const choice = stock.find(({ id }) => id === picked) ?? stock.at(0);
  if (!choice) return <p class="faint small">The stock has no accepted puzzle to put in.</p>;
  const places = round.entries.map((_, k) => [`${k + 1}`, `In place of ${k + 1}`] as const);
  return (
    <div class="row ends">
      <Select
        label="A puzzle from the stock"
        choices={stock.map((entry) => [entry.id, describeChoice(entry)])}
        {...bind("picked")}
        value={choice.id}
      />
      <Select label="Where" choices={[["", "At the end"], ...places]} {...bind("place")} />
      <Button onClick={() => edit(place ? { swap: { [place]: choice.id } } : { add: [choice.id] })}>Put it in</Button>
    </div>
  );
}

function Papers({ name }: { name: string }): JSX.Element {
  const { start, view } = useTasks(["print"], name);
  const [form, bind] = useFields({ size: "a4", author: "" });
  return (
    <>
      <h3>Print it for a hall</h3>
      <div class="row ends">
        <Select label="Paper size" choices={SIZES} {...bind("size")} />
        <Field label="Author" {...bind("author")} />
      </div>
      <div class="row">
        {PAPERS.map((paper) => (
          <Button key={paper} onClick={() => start("print", { round: name, paper, ...omitEmpty(form) })}>
            {`Print the ${paper}`}
          </Button>
        ))}
      </div>
      {view}
    </>
  );
}

export function RoundEditor({
  name,
  count,
  onChanged,
}: {
  name: string;
  count: number;
  onChanged(): void;
}): JSX.Element {
  const [{ by }, changes] = [useDesk(), useChanges()];
  const route = `round?${new URLSearchParams({ name })}`;
  const { value: round, error } = useReview<Round>(route, `${changes.tried} ${count}`);
  useEffect(() => void (changes.tried > 0 && onChanged()), [changes.tried]);
  if (!round) return error ? <Refusal text={error} /> : <Waiting />;
  const { contest, entries, minutes, paperMinutes, warnings } = round;
  const edit: Edit = (asked) => changes.make(route, { by, ...asked });
  const free = async (): Promise<void> => {
    for (const entry of entries) await changes.take(entry, "accept");
  };
  return (
    <>
      <p>
        {counted(sumPoints(entries), "point")} in all.{" "}
        {contest?.isFixed && "Its contest has been entered or is over, so its puzzles and points are fixed."}
        {contest?.isFixed === false && "Its contest changes with it, until somebody enters."}
        {!contest && <a href="#/review/contests">Make a contest of it</a>}
      </p>
      {round.extras.length > 0 && (
        <p class="notice warning">
          ⚠ {counted(round.extras.length, "puzzle was", "puzzles were")} reserved after the contest was made. The
          contest and the papers do not have what is not listed here.
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="notice warning">
          ⚠ {sentence(spellForDesk(warning))}
        </p>
      ))}
      <Puzzles round={round} edit={edit} />
      <Refusal text={changes.problem ?? error} />
      {!contest?.isFixed && <StockPicker round={round} edit={edit} />}
      <div class="fields">
        {!contest && (
          <NumberField
            key={minutes}
            label="Minutes on a screen"
            value={minutes}
            onSave={(typed) => edit({ minutes: typed })}
          />
        )}
        <NumberField
          key={`paper ${paperMinutes}`}
          label="Minutes on paper"
          value={paperMinutes}
          onSave={(typed) => edit({ paperMinutes: typed })}
        />
      </div>
      <Papers name={name} />
      {!contest && (
        <Button class="quiet" question="Give up this set? Its puzzles go back to the stock." onClick={free}>
          Free all its puzzles
        </Button>
      )}
    </>
  );
}
