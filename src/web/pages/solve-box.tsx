import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../core/words.ts";
import { describeEffect, PLACE_NAMES } from "../../families/morajai/explain/place-words.ts";
import { GAME_BOXES } from "../../families/morajai/game-boxes.ts";
import { tracePress } from "../../families/morajai/grade/press-trace.ts";
import { play } from "../../families/morajai/play.ts";
import { CORNER_NAMES, encodeState } from "../../families/morajai/rules.ts";
import type { MoraJaiMove, MoraJaiPuzzle, Presses } from "../../families/morajai/types.ts";
import { Box } from "../families/morajai/box.tsx";
import { morajaiEditor } from "../families/morajai/editor.tsx";
import { locateMove } from "../families/morajai/view.tsx";
import { Select } from "../parts/controls.tsx";
import { Problem, Working } from "../parts/messages.tsx";
import { playLink } from "../state/link.ts";
import { useSetting } from "../state/storage.ts";
import { useWork } from "../work/work.ts";

/** How far a player has followed a solution. It is kept, since their real box stays half pressed. */
interface Place {
  readonly solution: Presses;
  readonly done: number;
}

/** One press at a time, on the box as it then looks, so that a player can stop when they see the rest. */
function Reveal({
  puzzle,
  solution,
  done,
  setDone,
}: Place & { puzzle: MoraJaiPuzzle; setDone(done: number): void }): JSX.Element {
  const moves: MoraJaiMove[] = [
    ...solution.map((tile) => ({ tile })),
    ...CORNER_NAMES.map((_, k) => ({ button: k + 1 })),
  ];
  const { tiles, lit } = moves
    .slice(0, done)
    .reduce((state, move) => play.move(puzzle, state, move), play.start(puzzle));
  const move = moves.at(done);
  const moment = move && "tile" in move ? tracePress(encodeState(tiles), move.tile - 1) : undefined;
  const order = !move
    ? "The box opens."
    : "tile" in move
      ? `Press the ${PLACE_NAMES[move.tile - 1]} tile (${tiles[move.tile - 1]}).`
      : `Press the ${CORNER_NAMES[move.button - 1]} outer button.`;
  return (
    <>
      <Box tiles={tiles} goals={puzzle.goals} lit={lit} ringed={move && locateMove(move)} foreseen={moment?.place} />
      <div class="order" role="status">
        <p class="eyebrow">
          {done < solution.length
            ? `Press ${done + 1} of ${solution.length}`
            : move
              ? "All four corners match"
              : counted(solution.length, "press", "presses")}
        </p>
        <p class="lead">{order}</p>
        <p class="faint small">{moment && `Then ${describeEffect(moment)}.`}</p>
      </div>
      <div class="row tools">
        <button type="button" disabled={done === 0} onClick={() => setDone(done - 1)}>
          Back
        </button>
        <button type="button" class="primary" disabled={!move} onClick={() => setDone(done + 1)}>
          Next press
        </button>
      </div>
    </>
  );
}

export function SolveBox(): JSX.Element {
  const [puzzle, setPuzzle] = useSetting("my box", morajaiEditor.blank);
  const [clearings, setClearings] = useState(0);
  const work = useWork("solve");
  const answer = work.value;
  const [place, setPlace] = useSetting<Place | null>("my place", null);
  useEffect(() => {
    if (answer?.status !== "solved") return;
    setPlace({ solution: answer.solution as Presses, done: 0 });
    scrollTo(0, 0);
  }, [answer]);
  const advice = puzzle.goals.every((goal) => goal === "gray")
    ? "The goals are still gray: tap a round button, then the colour that the game wants there"
    : "Check each colour. If you have pressed tiles already, reset the box in the game and enter it again";
  const change = (next: MoraJaiPuzzle): void => {
    work.clear();
    setPuzzle(next);
  };
  const pick = (name: string): void => {
    const room = GAME_BOXES.find((box) => box.name === name);
    change(room ?? morajaiEditor.blank);
    setClearings(clearings + 1);
    if (room) work.start(room);
  };
  return (
    <section class="narrow">
      <h1>Solve my box</h1>
      {place ? (
        <>
          <Reveal puzzle={puzzle} {...place} setDone={(done) => setPlace({ ...place, done })} />
          <div class="row centred">
            <button type="button" onClick={() => setPlace(null)}>
              Change the box
            </button>
            <a href={playLink(puzzle)}>Try it yourself</a>
          </div>
        </>
      ) : (
        <>
          <Select
            label="Pick a room, or tap in the box as you see it"
            value={puzzle.name ?? ""}
            onChange={pick}
            choices={[["", "My own box"], ...GAME_BOXES.map(({ name = "" }) => [name, name] as const)]}
          />
          <morajaiEditor.Canvas key={clearings} puzzle={puzzle} onChange={change} />
          <div class="row tools">
            <button type="button" onClick={() => pick("")}>
              Clear
            </button>
            <button
              type="button"
              class="primary"
              disabled={puzzle.tiles.every((color) => color === "gray")}
              onClick={() => work.start(puzzle)}
            >
              Show the first press
            </button>
          </div>
          <Working work={work} doing="Searching" />
          {answer && answer.status !== "solved" && (
            <Problem
              text={
                answer.status === "unsolvable"
                  ? `this box cannot be solved: ${answer.reason}. ${advice}`
                  : `no answer: ${answer.reason}`
              }
            />
          )}
        </>
      )}
    </section>
  );
}
