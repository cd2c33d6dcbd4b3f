import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { PatternSymmetry } from "../../families/marupeke/generate/orbits.ts";
import { families, familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import type { Sheet } from "../families/editor.ts";
import { EDITORS } from "../families/editors.ts";
import { Button } from "../parts/buttons.tsx";
import { Choices } from "../parts/controls.tsx";
import { Trouble, Waiting } from "../parts/messages.tsx";
import { removeSpoilers, unpackPuzzle } from "../state/link.ts";
import { listDrafts, makeDraftId, readDraft, stepDraft } from "../state/records/drafts.ts";
import { navigate } from "../state/route.ts";
import type { PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";
import type { Store } from "../state/store.ts";
import { openWorker } from "../work/open-worker.ts";
import { Canvas } from "./canvas.tsx";
import {
  creditDraft,
  identifySheet,
  openAsDraft,
  paintDraft,
  rereadDraft,
  startDraft,
  typeDraft,
} from "./draft-edits.ts";
import { readDraftText, writeDraftText } from "./draft-text.ts";
import { Export, Share } from "./export.tsx";
import { Finish } from "./finish.tsx";
import { useJudgement } from "./judgement.ts";
import { markPath, Path, tracePath } from "./path.tsx";
import { useScreenKeyboard } from "./screen-keyboard.ts";
import { Searches } from "./searches.ts";
import { Shelf } from "./shelf.tsx";
import { Strip } from "./strip.tsx";
import { drawSheet, listMirrors } from "./strokes.ts";
import { Submit } from "./submit.tsx";
import { TextPanel } from "./text-panel.tsx";
import { markFaults, Report, Status } from "./verdict.tsx";
import "./canvas.css";
import "./studio.css";

const SHELVED_NOTE = "this is a new draft. The one before it is among your drafts";

/** They outlast the page, so that a search goes on while the setter plays. */
let searches: Searches | undefined;

function useSearches(store: Store): Searches {
  searches ??= new Searches(store, openWorker, () => document.querySelector("textarea:focus, .stroking") !== null);
  useEffect(() => searches?.prepare(), []);
  return searches;
}

/** A draft is stored from its first edit. Until then, the address says which family's blank board to show. */
function showDraft(id: string, blankFamily?: string): void {
  navigate(`#/studio/draft/${id}${blankFamily ? `/${blankFamily}` : ""}`, { replaces: true });
}

function DraftEditor({ site, id, blankFamily }: { site: Site; id: string; blankFamily?: string }): JSX.Element {
  const store = useStore();
  const [searches, isTyping] = [useSearches(store), useScreenKeyboard()];
  useStored(store, () => readDraft(store, id)?.stamp);
  const stored = readDraft(store, id);
  const family = familyNamed(stored?.puzzle.family ?? blankFamily ?? families[0].name);
  const editor = EDITORS[family.name];
  const { puzzle = editor.blank, draft, at = 0, history = [] } = stored ?? {};
  const key = identifySheet({ puzzle });
  const text = useMemo(() => stored?.text ?? writeDraftText(puzzle), [stored?.text, key]);
  const { problem, notes = [] } = useMemo(
    () => (stored?.text === undefined ? {} : readDraftText(text)),
    [stored?.text],
  );

  const judgement = useJudgement(editor, problem ? undefined : puzzle);
  const appraisal = judgement.appraising.value;
  const { solution, grade, verdict } = appraisal ?? {};
  const solved = useMemo(() => ({ ...puzzle, solution: puzzle.solution ?? solution }), [puzzle, solution]);
  const [sheet, bare, clash] = [{ puzzle: solved, draft }, removeSpoilers(puzzle), editor.findClash?.(solved)];
  const path = useMemo(() => tracePath(editor, puzzle, appraisal), [appraisal]);
  const [isNumbered, setNumbered] = useState(true);
  const [replay, setReplay] = useState({ key, done: 0 });
  const done = replay.key === key ? Math.min(replay.done, path.length) : 0;
  const replayed =
    done > 0 ? drawSheet(editor, { puzzle: { ...puzzle, solution }, draft }, path.slice(0, done)) : undefined;
  const listFaults = markFaults(editor, solved, clash, judgement);
  const [chosenMirror, setMirror] = useState<PatternSymmetry>("none");
  const mirror = listMirrors(editor.measure(puzzle)).includes(chosenMirror) ? chosenMirror : "none";

  // Undo leads on from a draft's first version to the draft that it took the place of.
  const predecessors = useRef(new Map<string, string>()).current;
  const follow = (next: string): void => {
    if (next === id) return;
    if (stored) predecessors.set(next, id);
    showDraft(next);
  };
  const onStep = (by: number): void => (at + by < 0 ? showDraft(predecessors.get(id) ?? id) : stepDraft(store, id, by));
  const edit = (next: Sheet, joinsRun?: boolean): void => paintDraft(store, id, next, joinsRun);
  const editStated = (stated: Puzzle): void => edit({ puzzle: stated });
  const pickFamily = (name: string): void => {
    const latest = listDrafts(store).find((other) => other.puzzle.family === name);
    if (name !== family.name) showDraft(latest?.id ?? makeDraftId(), latest ? undefined : name);
  };
  const [shelf, share] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const shelve = (next: string, blank?: string): void => {
    showDraft(next, blank);
    requestAnimationFrame(() => {
      shelf.current?.querySelector("ul")?.scrollTo(0, 0);
      shelf.current?.querySelector("li")?.scrollIntoView({ block: "nearest" });
    });
  };
  const report = useRef<HTMLDetailsElement>(null);
  const showReport = (): void => {
    report.current?.setAttribute("open", "");
    report.current?.querySelector("summary")?.focus({ preventScroll: true });
    report.current?.scrollIntoView({ block: "nearest" });
  };
  const showShare = (): void => {
    share.current?.scrollIntoView({ block: "nearest" });
    share.current?.focus({ preventScroll: true });
  };
  return (
    <>
      <div class="play-heading studio-head">
        <h1>Studio</h1>
        <Choices
          label="Family"
          value={family.name}
          onChange={pickFamily}
          choices={families.map(({ name, title }) => [name, title])}
        />
        <Button disabled={!stored} onClick={() => shelve(makeDraftId(), family.name)}>
          New
        </Button>
      </div>
      <div class={`studio ${isTyping ? "typing" : ""}`} data-family={family.name}>
        <Canvas
          key={`${family.name} ${id}`}
          editor={editor}
          sheet={sheet}
          replayed={replayed}
          listMarks={(cell) => [...listFaults(cell), ...(isNumbered || done > 0 ? markPath(path, done, cell) : [])]}
          history={{ canUndo: at > 0 || predecessors.has(id), canRedo: at + 1 < history.length, onStep }}
          mirror={mirror}
          onMirror={setMirror}
          onEdit={edit}
        >
          <Status
            {...{ editor, puzzle, problem, clash, judgement }}
            onRepair={(repaired) => edit({ puzzle: repaired, draft })}
            onShare={showShare}
            onReport={showReport}
          >
            {path.length > 0 && (
              <Path
                {...{ path, done, isNumbered }}
                onNumbered={setNumbered}
                onChange={(done) => setReplay({ key, done })}
              />
            )}
          </Status>
        </Canvas>
        <Finish {...{ id, editor, sheet, mirror, searches }} disabled={Boolean(problem)} onResize={editStated}>
          <Strip id={id} sheet={{ puzzle, draft }} searches={searches} />
        </Finish>
        <Shelf
          site={site}
          current={id}
          glance={appraisal && { grade, solution }}
          searches={searches}
          onDuplicate={stored && (() => shelve(startDraft(store, { puzzle, draft, text: stored.text })))}
          frame={shelf}
        />
        <div class="studio-more">
          <Share
            site={site}
            puzzle={bare}
            disabled={Boolean(problem)}
            onCredit={(field, typed) => creditDraft(store, id, editor.blank, field, typed)}
            frame={share}
          />
          {appraisal && (
            <Report family={family.name} appraisal={appraisal} repairs={judgement.repairing.value} frame={report} />
          )}
          {editor.Panel && !problem && <editor.Panel puzzle={solved} stated={draft ?? solved} onChange={editStated} />}
          <TextPanel
            family={family.name}
            text={text}
            problem={problem}
            notes={predecessors.has(id) && stored?.text !== undefined ? [SHELVED_NOTE, ...notes] : notes}
            onType={(typed, selected) => follow(typeDraft(store, id, editor.blank, typed, selected))}
            onReread={(read) => follow(rereadDraft(store, id, read))}
          />
          <Export puzzle={problem ? undefined : grade ? { ...puzzle, solution, grade } : bare} />
          {site.takesSubmissions && <Submit site={site} puzzle={verdict?.verified ? bare : undefined} />}
          <details>
            <summary>Keys</summary>
            <p id="studio-keys">{editor.keys} Ctrl+Z undoes, and Ctrl+Y redoes.</p>
          </details>
        </div>
      </div>
    </>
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
