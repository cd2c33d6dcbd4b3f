import type { ComponentChildren, JSX, Ref } from "preact";
import type { Fault } from "../../core/contract/family.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { capitalise } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Editor } from "../families/editor.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge } from "../parts/controls.tsx";
import { sentence } from "../parts/messages.tsx";
import type { Appraisal, GradedRepair } from "../work/studio-tasks.ts";
import type { Judgement } from "./judgement.ts";
import { listChangedCells } from "./strokes.ts";
import type { Mark } from "./surface.tsx";

const CLASH: Mark = { class: "clash", words: "clashes" };
const DIFFERS: Mark = { class: "differs", words: "two solutions differ here" };
/** A repair of more changes is not marked on the board. */
const MAX_CHANGES_SHOWN = 3;

/** Gives each cell the marks that show why the puzzle is not proper, and the numbers of the repairs that change it. */
export function markFaults(
  editor: Editor,
  puzzle: Puzzle,
  clash: Fault | undefined,
  { appraising, repairing }: Judgement,
): (cell: number) => Mark[] {
  const { cells = [], solutions } = appraising.value?.verdict ?? {};
  const changed = (repairing.value ?? []).map((repair) =>
    repair.changes.length > MAX_CHANGES_SHOWN ? [] : listChangedCells(editor.draw({ puzzle }), editor.draw(repair)),
  );
  return (cell) => {
    const repairs = changed.flatMap((some, k) => (some.includes(cell) ? k + 1 : [])).join(" ");
    return [
      ...((clash?.cells ?? cells).includes(cell) ? [solutions && !clash ? DIFFERS : CLASH] : []),
      ...(repairs ? [{ class: "repair-number", words: `changed by repair ${repairs}`, text: repairs }] : []),
    ];
  };
}

function describeChanges(changes: readonly string[]): string {
  return changes.length === 1 ? capitalise(changes[0]) : `${changes.length} changes: ${changes.join(", ")}`;
}

function Repairs({ repairing, onRepair }: Pick<Props, "onRepair"> & Pick<Judgement, "repairing">): JSX.Element {
  const { value: repairs = [], progress } = repairing;
  return (
    <div class="repairs">
      {repairs.map(({ puzzle, changes, stars }, k) => (
        <button key={k} type="button" title={describeChanges(changes)} onClick={() => onRepair(puzzle)}>
          <span class="repair-number">
            <span class="unseen">Repair </span>
            {k + 1}
          </span>{" "}
          <span class="changes">{describeChanges(changes)}</span> <DifficultyBadge stars={stars} />
        </button>
      ))}
      {repairs.length === 0 && (
        <span class="faint">
          {progress === undefined && (repairing.value || repairing.error)
            ? "No repair was found."
            : "Looking for a repair…"}
        </span>
      )}
    </div>
  );
}

interface Props {
  readonly editor: Editor;
  readonly puzzle: Puzzle;
  /** What is wrong with the text. */
  readonly problem?: string;
  readonly clash?: Fault;
  readonly judgement: Judgement;
  readonly onRepair: (puzzle: Puzzle) => void;
  readonly onShare: () => void;
  /** Opens the report, since a reason may be too long for its line. */
  readonly onReport: () => void;
  /** The solving path of a proper puzzle. */
  readonly children: ComponentChildren;
}

function describeBoard({
  editor,
  puzzle,
  problem,
  clash,
  judgement,
}: Props): [kind: string, word: string, why: string] {
  const { value, error } = judgement.appraising;
  if (problem) return ["wrong", "Error in the text.", sentence(problem)];
  if (editor.isBlank(puzzle)) return ["", "", editor.invitation];
  if (editor.isOpen(puzzle))
    return clash ? ["wrong", "A clash.", clash.text] : ["", "A draft.", "Press Finish, and the rest is made for you."];
  if (error) return ["wrong", "No verdict.", sentence(error)];
  if (!value) return ["", "Checking…", clash?.text ?? ""];
  const { verified, undecided, problems, solutions } = value.verdict;
  if (verified) return ["proper", "Proper", ""];
  const why = solutions ? "Two solutions differ in the dashed cells." : sentence(problems[0]);
  return ["wrong", undecided ? "Undecided." : "Not proper.", clash?.text ?? why];
}

/** What stands under the board: how to begin, or why it is not proper and how to mend it, or its stars and its path. */
export function Status(props: Props): JSX.Element {
  const { judgement, onRepair, onShare, onReport, children } = props;
  const [[kind, word, why], { verdict, grade }] = [
    describeBoard(props),
    judgement.appraising.value ?? ({} as Appraisal),
  ];
  const isImproper = verdict && !verdict.verified && !verdict.undecided;
  return (
    <>
      <div class={`verdict ${kind} ${isImproper ? "brief" : ""}`}>
        <p role="status" title={why}>
          <b>{word}</b> {why} {grade && <DifficultyBadge {...grade} />}
        </p>
        {verdict?.verified && <Button onClick={onShare}>Share</Button>}
        {isImproper && (
          <Button class="quiet" onClick={onReport}>
            Details
          </Button>
        )}
      </div>
      {isImproper && <Repairs repairing={judgement.repairing} onRepair={onRepair} />}
      {children}
    </>
  );
}

interface ReportProps {
  readonly family: string;
  readonly appraisal: Appraisal;
  readonly repairs?: readonly GradedRepair[];
  readonly frame: Ref<HTMLDetailsElement>;
}

/** The verdict in full, with the repairs, or the parts of the grade and the puzzle's idea. */
export function Report({ family, appraisal, repairs = [], frame }: ReportProps): JSX.Element {
  const { verdict, grade, idea = [] } = appraisal;
  return (
    <details ref={frame}>
      <summary>{verdict.verified ? "The grade in detail" : "The verdict in detail"}</summary>
      {verdict.problems.map((problem) => (
        <p key={problem}>{sentence(problem)}</p>
      ))}
      {repairs.map(({ changes }, k) => (
        <p key={k}>
          <b>Repair {k + 1}.</b> {sentence(changes.join("; "))}
        </p>
      ))}
      {verdict.verified && (
        <p>
          A second solver has verified it.{" "}
          {grade ? `Its complexity is ${grade.complexity}.` : "Grading it ran out of time."}
        </p>
      )}
      {grade && <p>{familyNamed(family).grader.describe(grade).join(" ")}</p>}
      {idea.length > 0 && (
        <p>
          <b>The idea.</b> {idea.map(({ text }) => text).join(" ")}
        </p>
      )}
    </details>
  );
}
