/**
 * A kind of pure job: the same input gives the same output on any thread or machine, however often it runs.
 * Inputs and outputs are plain data.
 */
export interface JobKind<Input, Output> {
  /** Its key in the table of workers/jobs.ts, which says what function does the job. */
  readonly name: string;
  /** Never set: it only ties the two types to the kind. */
  readonly signature?: (input: Input) => Output;
}

/** Somewhere to run jobs. */
export interface JobRunner {
  /** Where jobs run, as words that follow "Jobs run on". */
  readonly name: string;
  /** How many jobs run at once. It may change as workers come and go. */
  readonly slots: number;
  /** How many of the slots work. The others hold jobs that wait. Default: all. */
  readonly threads?: number;
  /** How long a job should take at least, for handing it over to cost little. Default 50. */
  readonly jobMilliseconds?: number;
  run<Input, Output>(kind: JobKind<Input, Output>, input: Input): Promise<Output>;
  /** Ends whatever is still running. */
  close(): Promise<void>;
}

/** Enough that one slow job does not leave the other slots idle. */
const JOBS_AHEAD_PER_SLOT = 16;

type Results<Input, Output> = AsyncGenerator<{ input: Input; output: Output }>;

/** `next` gives the next job, if any is left. It is told of the job whose end has made room for it. */
async function* runSchedule<Input, Output>(
  runner: JobRunner,
  kind: JobKind<Input, Output>,
  next: (finished?: Input) => Input | undefined,
  mostUnderWay: () => number,
  signal?: AbortSignal,
): Results<Input, Output> {
  const finished: ({ input: Input; output: Output } | { error: unknown })[] = [];
  let underWay = 0;
  let wake = (): void => {};
  const onAbort = (): void => wake();
  const fillSlots = (after?: Input): void => {
    for (let last = after; underWay < mostUnderWay(); underWay++, last = undefined) {
      const input = next(last);
      if (input === undefined) return;
      runner
        .run(kind, input)
        .then((output) => finished.push({ input, output }))
        .catch((error) => finished.push({ error }))
        .then(() => wake());
    }
  };
  signal?.addEventListener("abort", onAbort);
  try {
    fillSlots();
    while (underWay > 0) {
      signal?.throwIfAborted();
      const result = finished.shift();
      if (!result) await new Promise<void>((resolve) => (wake = resolve));
      else if ("error" in result) throw result.error;
      else {
        underWay--;
        fillSlots(result.input);
        yield result;
      }
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

/**
 * Starts jobs in order and gives their results as they finish. One more job than there are slots is under way, so
 * the runner stays busy while the caller deals with a result, and results never pile up.
 */
export function runJobs<Input, Output>(
  runner: JobRunner,
  kind: JobKind<Input, Output>,
  inputs: Iterable<Input>,
  signal?: AbortSignal,
): Results<Input, Output> {
  const waiting = inputs[Symbol.iterator]();
  return runSchedule(
    runner,
    kind,
    () => waiting.next().value,
    () => runner.slots + 1,
    signal,
  );
}

/**
 * As `runJobs`, for chains of jobs that are cheaper one after another on one thread. No job waits for a thread, so the
 * next job of a chain goes to the thread that has just come free. Once every chain is begun, a free thread joins the longest.
 */
export function runChains<Input, Output>(
  runner: JobRunner,
  kind: JobKind<Input, Output>,
  chains: readonly (readonly Input[])[],
  signal?: AbortSignal,
): Results<Input, Output> {
  if (chains.every(({ length }) => length <= 1)) return runJobs(runner, kind, chains.flat(), signal);
  const waiting = chains.filter(({ length }) => length > 0).map((chain) => [...chain]);
  const chainOf = new Map(waiting.flatMap((chain) => chain.map((job): [Input | undefined, Input[]] => [job, chain])));
  let begun = 0;
  const next = (finished?: Input): Input | undefined =>
    chainOf.get(finished)?.shift() ??
    (waiting[begun++] ?? waiting.reduce((a, b) => (b.length > a.length ? b : a))).shift();
  return runSchedule(runner, kind, next, () => runner.threads ?? runner.slots, signal);
}

/** As `runJobs`, but in the order of the inputs, which may arrive over time. */
export async function* runInOrder<Input, Output>(
  runner: JobRunner,
  kind: JobKind<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  signal?: AbortSignal,
): Results<Input, Output> {
  const underWay: Promise<{ input: Input; output: Output }>[] = [];
  for await (const input of inputs) {
    signal?.throwIfAborted();
    const result = runner.run(kind, input).then((output) => ({ input, output }));
    // This prevents an unhandled rejection. The error is thrown when the caller reaches this result.
    result.catch(() => {});
    if (underWay.push(result) > JOBS_AHEAD_PER_SLOT * runner.slots) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}
