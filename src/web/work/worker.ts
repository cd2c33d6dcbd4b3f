import { TASKS, type Tell } from "./tasks.ts";

export type Reply = { readonly progress: string } | { readonly value: unknown } | { readonly error: string };

const MILLISECONDS_BETWEEN_REPORTS = 200;

addEventListener("message", async ({ data: [name, ...inputs] }: MessageEvent<[keyof typeof TASKS, ...unknown[]]>) => {
  const reply = (message: Reply): void => postMessage(message);
  let told = performance.now();
  const tell: Tell = (progress) => {
    if (performance.now() - told < MILLISECONDS_BETWEEN_REPORTS) return;
    told = performance.now();
    reply({ progress });
  };
  try {
    reply({ value: await (TASKS[name] as (...all: unknown[]) => unknown)(tell, ...inputs) });
  } catch (error) {
    reply({ error: (error as Error).message });
  }
});
