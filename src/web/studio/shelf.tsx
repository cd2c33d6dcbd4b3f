import type { JSX, Ref } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { EDITORS } from "../families/editors.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge } from "../parts/controls.tsx";
import { removeSpoilers } from "../state/link.ts";
import { type Draft, deleteDraft, listDrafts } from "../state/records/drafts.ts";
import { identifyPuzzle } from "../state/records/identity.ts";
import { useStore, useStored } from "../state/storage.ts";
import { useWorkOn } from "../state/work-on.ts";
import type { Glance } from "../work/studio-tasks.ts";
import { saveDrafts } from "./export.tsx";
import { SEARCH, type Searches } from "./searches.ts";
import { describeSize } from "./size.tsx";
import { SubmitForm } from "./submit.tsx";
import { Thumbnail } from "./thumbnail.tsx";

/** By a puzzle's id, for as long as the page is open. */
const GLANCES = new Map<string, Glance>();

function readGlance(puzzle: Puzzle): Glance | undefined {
  return GLANCES.get(identifyPuzzle(puzzle).id);
}

/** Solves and grades the puzzles one after another in a worker, for `readGlance`. */
function useGlances(puzzles: readonly Puzzle[]): void {
  const next = puzzles.find((puzzle) => !EDITORS[puzzle.family].isOpen(puzzle) && !readGlance(puzzle));
  const id = next && identifyPuzzle(next).id;
  const [work, [, redraw]] = [useWorkOn("glance", id ?? null), useState({})];
  useEffect(() => void (next && work.start(removeSpoilers(next))), [id]);
  useEffect(() => {
    if (!id || !(work.value || work.error)) return;
    GLANCES.set(id, work.value ?? {});
    redraw({});
  }, [work.value, work.error]);
}

interface Props {
  readonly site: Site;
  /** The id of the draft that is open, and what is known of its puzzle. */
  readonly current: string;
  readonly glance?: Glance;
  readonly searches: Searches;
  readonly onDuplicate?: () => void;
  readonly frame: Ref<HTMLElement>;
}

/** Every draft, the latest first. Those that are ticked can be exported, submitted or deleted together. */
export function Shelf({ site, current, glance, searches, onDuplicate, frame }: Props): JSX.Element {
  const store = useStore();
  useStored(store, () => listDrafts(store).map(({ stamp }) => stamp));
  const drafts = listDrafts(store);
  const isRunning = (id: string): boolean => searches.states.read(SEARCH, id)?.progress !== undefined;
  useStored(searches.states, () => drafts.map(({ id }) => isRunning(id)));
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [isSubmitting, setSubmitting] = useState(false);
  const open = drafts.find(({ id }) => id === current);
  if (open && glance) GLANCES.set(identifyPuzzle(open.puzzle).id, glance);
  useGlances(drafts.filter((draft) => draft !== open).map(({ puzzle }) => puzzle));
  const chosen = drafts.filter(({ id }) => ticked.includes(id));
  const puzzles = chosen.map(({ puzzle }) => puzzle);
  const describe = ({ id, puzzle }: Draft): JSX.Element | string => {
    const found = readGlance(puzzle);
    if (isRunning(id)) return "searching…";
    if (EDITORS[puzzle.family].isOpen(puzzle)) return "unfinished";
    return found?.grade ? <DifficultyBadge stars={found.grade.stars} /> : found ? "no stars" : "";
  };
  const remove = (): void => {
    for (const { id } of chosen) deleteDraft(store, id);
  };
  return (
    <section class="draft-shelf" aria-labelledby="shelf-title" ref={frame}>
      <h2 id="shelf-title">Your drafts ({drafts.length})</h2>
      {drafts.length === 0 && <p class="faint small">Whatever you paint is saved here, in this browser.</p>}
      <ul class="plain" onKeyDown={moveFocus}>
        {drafts.map((draft) => {
          const { id, puzzle } = draft;
          const { name = familyNamed(puzzle.family).title } = puzzle;
          const tick = (isOn: boolean): void => setTicked(isOn ? [...ticked, id] : ticked.filter((one) => one !== id));
          return (
            <li key={id}>
              <a href={`#/studio/draft/${id}`} aria-current={id === current}>
                <Thumbnail puzzle={puzzle} draft={draft.draft} solution={readGlance(puzzle)?.solution} />
                <b>{name}</b>
                <small>
                  {describeSize(EDITORS[puzzle.family].measure(puzzle))} {describe(draft)}
                </small>
              </a>
              <label>
                <input
                  type="checkbox"
                  aria-label={`Choose ${name}`}
                  checked={ticked.includes(id)}
                  onChange={(event) => tick(event.currentTarget.checked)}
                />
              </label>
            </li>
          );
        })}
      </ul>
      <div class="row">
        {chosen.length > 0 && (
          <>
            <Button onClick={() => saveDrafts(puzzles)}>{`Export ${chosen.length}`}</Button>
            {site.takesSubmissions && (
              <Button aria-pressed={isSubmitting} onClick={() => setSubmitting(!isSubmitting)}>
                {`Submit ${chosen.length}`}
              </Button>
            )}
            <Button
              question={`Delete ${counted(chosen.length, "draft")}, with every version and completion?`}
              onClick={remove}
            >
              {`Delete ${chosen.length}`}
            </Button>
          </>
        )}
        {drafts.length > 1 && (
          <Button onClick={() => setTicked(chosen.length < drafts.length ? drafts.map(({ id }) => id) : [])}>
            {chosen.length < drafts.length ? "Choose all" : "Choose none"}
          </Button>
        )}
        {onDuplicate && chosen.length === 0 && <Button onClick={onDuplicate}>Duplicate</Button>}
      </div>
      {isSubmitting && chosen.length > 0 && (
        <SubmitForm
          puzzles={puzzles.filter((puzzle) => readGlance(puzzle)?.grade).map(removeSpoilers)}
          wanted={chosen.length}
        />
      )}
    </section>
  );
}
