import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OptionSpec } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { capitalise } from "../../core/words.ts";
import { formatPuzzle, parsePuzzle, readPuzzles } from "../../index.ts";
import { families, familyNamed } from "../../registry.ts";
import { EDITORS } from "../families/editors.ts";
import { Choices } from "../parts/controls.tsx";
import { Figure } from "../parts/drawing.tsx";
import { Problem, sentence, Working } from "../parts/messages.tsx";
import { playLink, removeSpoilers, unpackPuzzle } from "../state/link.ts";
import type { PageProps } from "../state/site.ts";
import { keep, recall } from "../state/storage.ts";
import { useWork } from "../work/work.ts";
import { Export } from "./export.tsx";
import { OptionsForm, withoutFlags } from "./options-form.tsx";
import { Submit } from "./submit.tsx";
import { VerdictPanel } from "./verdict.tsx";

const SEED: OptionSpec = { name: "seed", kind: "text", help: "the same seed and options give the same puzzle" };
const PAUSE_MILLISECONDS = 150;

interface Draft {
  readonly puzzle: Puzzle;
  readonly text: string;
  readonly problem?: string;
  readonly notes?: readonly string[];
}

/** With its text in a notation that loses nothing: one laid out in rows if there is one, and JSON at worst. */
function makeDraft(puzzle: Puzzle): Draft {
  const bare = removeSpoilers(puzzle);
  const whole = familyNamed(puzzle.family).notation.formats.flatMap((format) => {
    const text = attempt(() => formatPuzzle(bare, format));
    return typeof text === "string" && JSON.stringify(attempt(() => parsePuzzle(text))) === JSON.stringify(bare)
      ? text
      : [];
  });
  return { puzzle, text: whole.find((text) => text.includes("\n")) ?? whole[0] ?? formatPuzzle(bare, "json") };
}

function keptDraft(family: string): Draft {
  return makeDraft(recall<Puzzle>(`draft ${family}`).value ?? EDITORS[family].blank);
}

function firstDraft(packed: string | undefined): Draft {
  const linked = packed ? unpackPuzzle(packed) : undefined;
  const kept = keptDraft(recall<string>("studio").value ?? families[0].name);
  return linked
    ? makeDraft(linked)
    : { ...kept, notes: packed ? ["the link is damaged, so this is your last draft"] : [] };
}

function Analysis({ puzzle, index }: { puzzle: Puzzle; index: number }): JSX.Element | null {
  const work = useWork("analyse");
  useEffect(work.clear, [puzzle]);
  const analysis = familyNamed(puzzle.family).analyses?.[index];
  if (!analysis) return null;
  return (
    <details>
      <summary>{capitalise(analysis.name)}</summary>
      <OptionsForm
        specs={analysis.options}
        family={puzzle.family}
        action={capitalise(analysis.description)}
        onSubmit={(settings) => work.start(puzzle, index, settings)}
      />
      <Working work={work} doing="Searching" />
      <div role="status">{work.value && <pre>{work.value.text}</pre>}</div>
      {work.value?.picture && <Figure picture={work.value.picture} />}
    </details>
  );
}

export function Studio({ site, path: [packed] }: PageProps): JSX.Element {
  const [draft, setDraft] = useState(() => firstDraft(packed));
  const { puzzle, text, problem, notes = [] } = draft;
  const [family, { Canvas, blank }] = [familyNamed(puzzle.family), EDITORS[puzzle.family]];
  const [appraising, making] = [useWork("appraise"), useWork("generate")];
  const show = (next: Draft): void => {
    appraising.clear();
    setDraft(next);
    keep(`draft ${next.puzzle.family}`, next.puzzle);
    keep("studio", next.puzzle.family);
  };
  const isBlank = JSON.stringify(puzzle) === JSON.stringify(blank);
  useEffect(() => {
    const timer = isBlank ? undefined : setTimeout(() => appraising.start(puzzle), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [puzzle]);
  useEffect(() => {
    if (!making.value) return;
    show(makeDraft(making.value));
    scrollTo(0, 0);
  }, [making.value]);
  const type = (typed: string): void => {
    const [first, second] = readPuzzles(typed);
    if (first instanceof InputError)
      setDraft({
        puzzle,
        text: typed,
        problem: `${first.line ? `line ${first.line}: ` : ""}${withoutFlags(first.message)}`,
      });
    else
      show({
        puzzle: removeSpoilers(first.puzzle),
        text: typed,
        notes: [...first.notes, ...(second ? ["only the first puzzle of the text is used"] : [])],
      });
  };
  const appraisal = problem ? undefined : appraising.value;
  const solved = { ...puzzle, solution: puzzle.solution ?? appraisal?.solution };
  return (
    <>
      <div class="heading">
        <div class="row">
          <h1>Studio</h1>
          {!isBlank && (
            <a class="button" href={playLink(puzzle)}>
              Play it
            </a>
          )}
        </div>
        <Choices
          label="Family"
          value={family.name}
          onChange={(name) => {
            making.clear();
            if (name !== family.name) show(keptDraft(name));
          }}
          choices={families.map(({ name, title }) => [name, title])}
        />
      </div>
      <div class="split even">
        <div>
          <Canvas
            key={family.name}
            puzzle={solved}
            onChange={(next) => show(makeDraft(next))}
            marked={appraisal?.verdict.cells}
          />
          <label class="field">
            <span>As text: type or paste a puzzle of any family</span>
            <textarea rows={6} spellcheck={false} value={text} onInput={(event) => type(event.currentTarget.value)} />
          </label>
          <Problem text={problem} />
          {notes.map((note) => (
            <p key={note} class="notice">
              {sentence(withoutFlags(note))}
            </p>
          ))}
          <div class="row">
            <button type="button" onClick={() => show(makeDraft(blank))}>
              Clear
            </button>
          </div>
        </div>
        <div>
          {isBlank && (
            <p class="card">Paint, paste or generate a puzzle. Its verdict, grade and solution appear here.</p>
          )}
          <Working work={appraising} doing="Checking" />
          {appraisal && <VerdictPanel puzzle={puzzle} appraisal={appraisal} />}
          <details>
            <summary>Generate</summary>
            <OptionsForm
              key={family.name}
              specs={[...family.generator.options, SEED]}
              family={family.name}
              action="Generate a puzzle"
              onSubmit={(settings) => making.start(family.name, settings)}
            />
            <Working
              work={{
                ...making,
                error:
                  making.error && withoutFlags(making.error.replace("Allow more --attempts; or ", "Try again, or ")),
              }}
              doing="Generating"
            />
          </details>
          {family.analyses?.map(({ name }, index) => (
            <Analysis key={name} puzzle={puzzle} index={index} />
          ))}
          <Export
            site={site}
            puzzle={
              appraisal?.grade
                ? { ...puzzle, solution: appraisal.solution, grade: appraisal.grade }
                : removeSpoilers(puzzle)
            }
          />
          {site.takesSubmissions && (
            <Submit puzzle={appraisal?.verdict.verified ? removeSpoilers(puzzle) : undefined} />
          )}
        </div>
      </div>
    </>
  );
}
