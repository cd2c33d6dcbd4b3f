import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MAX_NAME } from "../../core/limits.ts";
import { families, familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { EDITORS } from "../families/editors.ts";
import { Button, UndoButtons } from "../parts/buttons.tsx";
import { Choices, Field } from "../parts/controls.tsx";
import { Problem, sentence, Trouble, Waiting } from "../parts/messages.tsx";
import { playLink, removeSpoilers, unpackPuzzle } from "../state/link.ts";
import { listDrafts, makeDraftId, readDraft, stepDraft } from "../state/records/drafts.ts";
import { navigate } from "../state/route.ts";
import type { PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";
import { useWorkOn } from "../state/work-on.ts";
import { Analysis } from "./analysis.tsx";
import { creditDraft, isBlank, openAsDraft, paintDraft, rereadDraft, typeDraft } from "./draft-edits.ts";
import { READING_OPTIONS, readDraftText, readWithOptions, removeCredit, writeDraftText } from "./draft-text.ts";
import { Export } from "./export.tsx";
import { Generate } from "./generate.tsx";
import { OptionsForm } from "./options-form.tsx";
import { Shelf } from "./shelf.tsx";
import { Submit } from "./submit.tsx";
import { VerdictBar, VerdictPanel } from "./verdict.tsx";

/** The verdict waits for a pause in the editing. */
const PAUSE_MILLISECONDS = 150;

/** A draft is stored from its first edit. Until then, the address says which family's blank board to show. */
function showDraft(id: string, blankFamily?: string): void {
  navigate(`#/studio/draft/${id}${blankFamily ? `/${blankFamily}` : ""}`, { replaces: true });
}

function DraftEditor({ site, id, blankFamily }: { site: Site; id: string; blankFamily?: string }): JSX.Element {
  const [store, selected] = [useStore(), useRef(0)];
  const draft = useStored(store, () => readDraft(store, id));
  const family = familyNamed(draft?.puzzle.family ?? blankFamily ?? families[0].name);
  const { Canvas, blank } = EDITORS[family.name];
  const puzzle = draft?.puzzle ?? blank;
  const rules = removeCredit(puzzle);
  const key = JSON.stringify(rules);
  const text = useMemo(() => draft?.text ?? writeDraftText(puzzle), [draft?.text, key]);
  const reading = useMemo(() => (draft?.text === undefined ? undefined : readDraftText(draft.text)), [draft?.text]);
  const [problem, isEmpty] = [reading?.problem, isBlank(puzzle)];

  const appraising = useWorkOn("appraise", rules);
  useEffect(() => {
    const timer = isEmpty ? undefined : setTimeout(() => appraising.start(rules), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [key]);
  const appraisal = problem ? undefined : appraising.value;
  const bare = removeSpoilers(puzzle);
  const graded = appraisal?.grade ? { ...puzzle, solution: appraisal.solution, grade: appraisal.grade } : bare;

  // Undo leads on from a draft's first version to the draft that it took the place of.
  const predecessors = useRef(new Map<string, string>()).current;
  const follow = (next: string): void => {
    if (next === id) return;
    if (draft) predecessors.set(next, id);
    showDraft(next);
  };
  const { at = 0, history = [] } = draft ?? {};
  const step = (by: number): void => (at + by < 0 ? showDraft(predecessors.get(id) ?? id) : stepDraft(store, id, by));
  const paint = (painted: typeof puzzle): void => {
    // The blank board is the first version, so that Undo can lead back to it.
    if (!draft) paintDraft(store, id, blank);
    paintDraft(store, id, painted);
  };
  const pickFamily = (name: string): void => {
    const latest = listDrafts(store).find((other) => other.puzzle.family === name);
    if (name !== family.name) showDraft(latest?.id ?? makeDraftId(), latest ? undefined : name);
  };
  return (
    <div>
      <div class="heading">
        <h1>Studio</h1>
        <Choices
          label="Family"
          value={family.name}
          onChange={pickFamily}
          choices={families.map(({ name, title }) => [name, title])}
        />
      </div>
      <div class="split even">
        <div>
          <div class="row tools">
            <UndoButtons canUndo={at > 0 || predecessors.has(id)} canRedo={at + 1 < history.length} onStep={step} />
            <Button disabled={!draft} onClick={() => showDraft(makeDraftId(), family.name)}>
              New
            </Button>
            <Button disabled={isEmpty || Boolean(problem)} onClick={() => navigate(playLink(puzzle))}>
              Play it
            </Button>
          </div>
          <Canvas
            key={`${family.name} ${id}`}
            puzzle={{ ...puzzle, solution: puzzle.solution ?? appraisal?.solution }}
            onChange={paint}
            marked={appraisal?.verdict.cells}
          />
          <label class="field">
            <span>As text: type or paste a puzzle of any family</span>
            <textarea
              rows={6}
              spellcheck={false}
              value={text}
              onBeforeInput={({ currentTarget: area }) => (selected.current = area.selectionEnd - area.selectionStart)}
              onInput={(event) => follow(typeDraft(store, id, blank, event.currentTarget.value, selected.current))}
            />
          </label>
          <Problem staysPut text={problem} />
          {reading?.notes?.map((note) => (
            <p key={note} class="notice">
              {sentence(note)}
            </p>
          ))}
          <OptionsForm
            title="How to read the text"
            specs={READING_OPTIONS}
            family={family.name}
            action="Read it this way"
            subject={text}
            onSubmit={(settings) => follow(rereadDraft(store, id, readWithOptions(text, settings)))}
          />
          {(!isEmpty || problem) && <VerdictBar work={appraising} problem={problem} />}
        </div>
        <div class="verdict-column">
          <div class="fields">
            {(["name", "author"] as const).map((field) => (
              <Field
                key={field}
                label={field === "name" ? "Title" : "Author"}
                value={puzzle[field] ?? ""}
                maxLength={MAX_NAME}
                onChange={(typed) => creditDraft(store, id, blank, field, typed)}
              />
            ))}
          </div>
          {isEmpty && (
            <p class="card">Paint, paste or generate a puzzle. Its verdict, grade and solution appear here.</p>
          )}
          {!problem && <VerdictPanel puzzle={puzzle} work={appraising} />}
          <Shelf current={id} />
          <Generate family={family.name} revision={`${id} ${draft?.stamp}`} onOpen={follow} />
          {!problem && family.analyses?.map(({ name }, index) => <Analysis key={name} puzzle={rules} index={index} />)}
          <Export site={site} puzzle={problem ? undefined : graded} />
          {site.takesSubmissions && <Submit site={site} puzzle={appraisal?.verdict.verified ? bare : undefined} />}
        </div>
      </div>
    </div>
  );
}

/**
 * Each tab's draft is named in its address, `#/studio/draft/ID`. A bare `#/studio` leads to the latest draft, and one
 * with a packed puzzle to a draft of that puzzle.
 */
export function Studio({ site, path: [first, id, blankFamily] }: PageProps): JSX.Element {
  const store = useStore();
  const isDraft = first === "draft" && Boolean(id);
  const linked = useMemo(() => (first && !isDraft ? unpackPuzzle(first) : undefined), [first, isDraft]);
  useLayoutEffect(() => {
    if (linked) showDraft(openAsDraft(store, linked));
    else if (!first) showDraft(listDrafts(store).at(0)?.id ?? makeDraftId());
  }, [first, id]);
  if (isDraft) return <DraftEditor site={site} id={id} blankFamily={blankFamily} />;
  if (linked || !first) return <Waiting />;
  return (
    <Trouble title="This link is damaged">It holds no whole puzzle. Your drafts in the Studio are unchanged.</Trouble>
  );
}
