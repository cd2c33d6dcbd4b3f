export type Reply =
  { readonly progress: string; readonly value?: unknown } | { readonly value: unknown } | { readonly error: string };

/** Reports a task's progress to the page, perhaps with something that it has found so far. */
export type Tell = (progress: string, found?: unknown) => void;

type Task = (tell: Tell, ...inputs: never[]) => unknown;

const MILLISECONDS_BETWEEN_REPORTS = 200;

/** Makes this worker answer each message, which holds a task's name and then its inputs. */
export function serveTasks(tasks: Readonly<Record<string, Task>>): void {
  addEventListener("message", async ({ data: [name, ...inputs] }: MessageEvent<[string, ...never[]]>) => {
    const reply = (message: Reply): void => postMessage(message);
    let told = performance.now();
    const tell: Tell = (progress, found) => {
      if (found !== undefined) return reply({ progress, value: found });
      if (performance.now() - told < MILLISECONDS_BETWEEN_REPORTS) return;
      told = performance.now();
      reply({ progress });
    };
    try {
      reply({ value: await tasks[name](tell, ...inputs) });
    } catch (error) {
      reply({ error: (error as Error).message });
    }
  });
}
