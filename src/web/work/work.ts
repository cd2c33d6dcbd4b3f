import { useEffect, useRef, useState } from "preact/hooks";
import type { ATLAS_TASKS } from "../atlas/worker.ts";
import { RELOAD_ADVICE } from "../state/loaded.ts";
import { openWorker } from "./open-worker.ts";
import type { Reply, Tell } from "./serve.ts";
import type { TASKS } from "./tasks.ts";

type Tasks = typeof TASKS & typeof ATLAS_TASKS;
type Inputs<Name extends keyof Tasks> = Parameters<Tasks[Name]> extends [Tell, ...infer Rest] ? Rest : never;
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export interface WorkState<Value = unknown> {
  /** Set while it runs. */
  readonly progress?: string;
  /** A search that is still running may have given a part of it. */
  readonly value?: Value;
  readonly error?: string;
}

export interface Work<Name extends keyof Tasks> extends WorkState<Output<Name>> {
  /** Ends the run before it, if that is still going. */
  start(...inputs: Inputs<Name>): void;
  /** Ends the run, and forgets its outcome. */
  clear(): void;
  cancel(): void;
}

/** A worker that ran for longer may hold much memory, which only ending it gives back at once. */
const MAX_KEPT_MILLISECONDS = 500;

/** One kind of search, in a worker of the component's own. `open` starts a worker that serves the task. */
export function useWork<Name extends keyof Tasks>(name: Name, open = openWorker): Work<Name> {
  const [state, setState] = useState<WorkState<Output<Name>>>({});
  const held = useRef<{ worker?: Worker; isBusy?: boolean }>({}).current;
  const end = (): void => {
    held.worker?.terminate();
    Object.assign(held, { worker: undefined, isBusy: false });
  };
  const settle = (outcome: WorkState<Output<Name>>): void => {
    if (held.isBusy) end();
    setState(outcome);
  };
  useEffect(() => end, []);
  function start(...inputs: Inputs<Name>): void {
    settle({ progress: "" });
    const worker = held.worker ?? open();
    const started = performance.now();
    Object.assign(held, { worker, isBusy: true });
    worker.onerror = () => settle({ error: `the solver did not load. ${RELOAD_ADVICE}` });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== held.worker) return;
      if ("progress" in data) return setState((last) => ({ ...last, ...data }) as WorkState<Output<Name>>);
      held.isBusy = performance.now() - started > MAX_KEPT_MILLISECONDS;
      settle(data as WorkState<Output<Name>>);
    };
    worker.postMessage([name, ...inputs]);
  }
  return { ...state, start, clear: () => settle({}), cancel: () => settle({ error: "cancelled." }) };
}
