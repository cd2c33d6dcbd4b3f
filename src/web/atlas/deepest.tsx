import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DepthStates } from "../../census/atlas/depth-plan.ts";
import type { BoxTable } from "../../census/table.ts";
import { counted, grouped } from "../../core/words.ts";
import { makePuzzle } from "../../families/morajai/rules.ts";
import { BoxLinks } from "../parts/box-links.tsx";
import { Button } from "../parts/buttons.tsx";
import { Select } from "../parts/controls.tsx";
import { Working } from "../parts/messages.tsx";
import { useWork } from "../work/work.ts";

const MAX_SAMPLES = 6;
/** The page lists the deepest depth, and those before it while they have at most this many states. */
const MAX_STATES_A_DEPTH = 10_000;
const STATES_A_PAGE = 12;

/** By box, what has been listed and the depth that is shown, so that Back from playing a state needs no new search. */
const visited = new Map<string, { depth: number; lists: readonly DepthStates[] }>();

function openAtlasWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

function StateList({ box, depth, states, isLeaf }: DepthStates): JSX.Element {
  const [shown, setShown] = useState(STATES_A_PAGE);
  const leaves = isLeaf.reduce((sum, one) => sum + one, 0);
  const boxes = Array.from(states.subarray(0, shown), (state, k) => ({
    puzzle: { ...makePuzzle(Number(box), state), name: `Depth ${depth}, ${isLeaf[k] ? "leaf" : "state"} ${k + 1}` },
  }));
  return (
    <>
      <p role="status">
        Depth {depth} has {counted(states.length, "state")}, with {counted(leaves, "leaf", "leaves")}. A leaf lies on no
        deeper state's shortest solution.
      </p>
      <BoxLinks boxes={boxes} />
      {shown < states.length && (
        <button type="button" onClick={() => setShown(2 * shown)}>
          Show more ({grouped(states.length - shown)} left)
        </button>
      )}
    </>
  );
}

/** One box's deepest states: the atlas's samples at once, and all of a depth after a search. Key it by the box. */
export function DeepestStates({ table }: { table: BoxTable }): JSX.Element {
  const { box, depths, maxDepth, sampled = {} } = table;
  const work = useWork("listStates", openAtlasWorker);
  const [depth, setDepth] = useState(visited.get(box)?.depth ?? maxDepth);
  const lists = [...new Set([...(visited.get(box)?.lists ?? []), ...(work.value ?? [])])];
  visited.set(box, { depth, lists });
  const list = lists.find((one) => one.depth === depth);
  const from = Math.min(maxDepth, depths.findLastIndex((states) => states > MAX_STATES_A_DEPTH) + 1);
  const samples = Object.entries(sampled)
    .slice(-MAX_SAMPLES)
    .reverse()
    .map(([at, state]) => ({ puzzle: { ...makePuzzle(Number(box), state), name: `Depth ${at}` } }));
  const search = (): void => work.start(table, from, depth);
  // A search can take a minute of a phone's battery, so it starts unasked only where there is nothing else to show.
  useEffect(() => {
    if (!list && samples.length === 0) search();
  }, []);
  const isBusy = work.progress !== undefined;
  const chooseDepth = (typed: string): void => {
    work.clear();
    setDepth(Number(typed));
  };
  return (
    <section class="across" aria-label={`The deepest states of ${box}`}>
      <h3>The deepest states of {box}</h3>
      <div class="row ends">
        <Select
          label="Depth"
          value={depth}
          choices={[...depths.keys()]
            .slice(from)
            .reverse()
            .map((at) => [at, `${at} (${counted(depths[at], "state")})`])}
          onChange={chooseDepth}
        />
        {!list && !isBusy && <Button onClick={search}>List its states</Button>}
      </div>
      <Working work={work} doing={`Searching depth ${depth}`} />
      {list ? (
        <StateList key={depth} {...list} />
      ) : (
        samples.length > 0 && (
          <>
            <p class="faint">The atlas keeps one leaf of each depth from 15. These are its deepest.</p>
            <BoxLinks boxes={samples} />
          </>
        )
      )}
    </section>
  );
}
