import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../core/words.ts";
import { describeEffect, PLACE_NAMES } from "../../families/morajai/explain/place-words.ts";
import { GAME_BOXES } from "../../families/morajai/game-boxes.ts";
import { tracePress } from "../../families/morajai/grade/press-trace.ts";
import { play } from "../../families/morajai/play.ts";
import { CORNER_NAMES, encodeState } from "../../families/morajai/rules.ts";
import type { MoraJaiMove, MoraJaiPuzzle, Presses } from "../../families/morajai/types.ts";
import { Box } from "../families/morajai/box.tsx";
import { BoxForm, makeBox } from "../families/morajai/box-form.tsx";
import { locateMove } from "../families/morajai/view.tsx";
import { Button, CopyButton, UndoButtons } from "../parts/buttons.tsx";
import { Select } from "../parts/controls.tsx";
import { Problem, Working } from "../parts/messages.tsx";
import { playLink } from "../state/link.ts";
import { BOX_ENTRY, EMPTY_BOX, enterBox, stepBox } from "../state/records/box-entry.ts";
import type { BoxEntry } from "../state/records/shapes.ts";
import { makeAddress, type PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";
import { useWorkOn } from "../state/work-on.ts";

type RevealProps = NonNullable<BoxEntry["guide"]> & { puzzle: MoraJaiPuzzle; setDone(done: number): void };

/** One press at a time, on the box as it then looks, so that a player can stop when they see the rest. */
function Reveal({ puzzle, solution, done, setDone }: RevealProps): JSX.Element {
  const moves: MoraJaiMove[] = [
    ...solution.map((tile) => ({ tile })),
    ...CORNER_NAMES.map((_, k) => ({ button: k + 1 })),
  ];
  const { tiles, lit } = moves
    .slice(0, done)
    .reduce((state, move) => play.move(puzzle, state, move), play.start(puzzle));
  const move = moves.at(done);
  const trace = move && "tile" in move ? tracePress(encodeState(tiles), move.tile - 1) : undefined;
  const order = !move
    ? "The box opens."
    : "tile" in move
      ? `Press the ${PLACE_NAMES[move.tile - 1]} tile (${tiles[move.tile - 1]}).`
      : `Press the ${CORNER_NAMES[move.button - 1]} outer button.`;
  return (
    <>
      <Box tiles={tiles} goals={puzzle.goals} lit={lit} ringed={move && [locateMove(move)]} foreseen={trace?.place} />
      <div class="order" role="status">
        <p class="eyebrow">
          {done < solution.length
            ? `Press ${done + 1} of ${solution.length}`
            : move
              ? "All four corners match"
              : counted(solution.length, "press", "presses")}
        </p>
        <p class="lead">{order}</p>
        <p class="faint small">{trace && `Then ${describeEffect(trace)}.`}</p>
      </div>
      <div class="row tools">
        <Button disabled={done === 0} onClick={() => setDone(done - 1)}>
          Back
        </Button>
        <Button class="primary" disabled={!move} onClick={() => setDone(done + 1)}>
          Next press
        </Button>
      </div>
    </>
  );
}

const NO_GOAL = "a goal is missing: tap a round button with a ?, then the colour that the game wants there";
const ADVICE = "Check each colour. If you have pressed tiles already, reset the box in the game and enter it again";

/** Undefined until every goal has been entered. */
function readPuzzle({ name, tiles, goals }: BoxEntry): MoraJaiPuzzle | undefined {
  return goals.every((goal) => goal !== null) ? { ...makeBox(tiles, goals), name } : undefined;
}

export function SolveBox({ site }: PageProps): JSX.Element {
  const store = useStore();
  const entry: BoxEntry = useStored(store, () => store.read(BOX_ENTRY)) ?? EMPTY_BOX;
  const save = (next: BoxEntry): void => store.write(BOX_ENTRY, undefined, next);
  const [{ name, tiles, goals, guide, earlier = [], later = [] }, puzzle] = [entry, readPuzzle(entry)];
  // The form starts anew, with its ring after the last tile, each time that the whole box is replaced.
  const [replacements, setReplacements] = useState(0);
  const [wasAsked, setAsked] = useState(false);
  const work = useWorkOn("solve", [tiles, goals]);
  const answer = work.value;
  useLayoutEffect(() => {
    if (answer?.status !== "solved") return;
    save({ ...entry, guide: { solution: answer.solution as Presses, done: 0 } });
    scrollTo(0, 0);
  }, [answer]);
  const replace = (next: BoxEntry): void => {
    save(next);
    setAsked(false);
    setReplacements(replacements + 1);
  };
  const pickRoom = (picked: string): void => {
    const room = GAME_BOXES.find((box) => box.name === picked);
    const own = [...later, ...earlier].findLast((box) => !box.name) ?? EMPTY_BOX;
    replace(enterBox(entry, room ? { name: picked, tiles: room.tiles, goals: room.goals } : own));
  };
  const solve = (): void => {
    setAsked(true);
    if (puzzle) work.start(puzzle);
  };
  const links = puzzle && (
    <>
      <a href={playLink(puzzle)}>Try it yourself</a>
      <CopyButton text={makeAddress(site, playLink(puzzle))}>Copy a link to this box</CopyButton>
    </>
  );
  if (puzzle && guide)
    return (
      <section class="narrow">
        <h1>Solve my box</h1>
        <Reveal puzzle={puzzle} {...guide} setDone={(done) => save({ ...entry, guide: { ...guide, done } })} />
        <div class="row centred">
          <Button onClick={() => save({ ...entry, guide: undefined })}>Change the box</Button>
          {links}
        </div>
      </section>
    );
  return (
    <section class="narrow">
      <h1>Solve my box</h1>
      <Select
        label="Pick a room, or tap in the box as you see it"
        value={name ?? ""}
        onChange={pickRoom}
        choices={[["", "My own box"], ...GAME_BOXES.map(({ name = "" }) => [name, name] as const)]}
      />
      <BoxForm
        key={replacements}
        tiles={tiles}
        goals={goals}
        onChange={(tiles, goals) => save(enterBox(entry, { tiles, goals }))}
      />
      <div class="row tools">
        <UndoButtons
          canUndo={earlier.length > 0}
          canRedo={later.length > 0}
          onStep={(step) => replace(stepBox(entry, step))}
        />
        <Button onClick={() => replace(enterBox(entry, EMPTY_BOX))}>Clear</Button>
        <Button class="primary wide" disabled={tiles.every((color) => color === "gray")} onClick={solve}>
          Show the first press
        </Button>
      </div>
      <Working work={work} doing="Searching" />
      <Problem text={wasAsked && !puzzle && NO_GOAL} />
      <Problem text={answer?.status === "unsolvable" && `this box cannot be solved: ${answer.reason}. ${ADVICE}`} />
      <Problem text={answer?.status === "undecided" && `no answer: ${answer.reason}`} />
      {answer?.status !== "unsolvable" && <div class="row centred">{links}</div>}
    </section>
  );
}
